#include "report/table.h"

/* Text with more bytes than this may break inside a word, so that no table outgrows the page. */
enum { LONGEST_UNBROKEN = 22 };

static void open_cell(gv_document *out, const char *tag, const gv_layout_column *column) {
    gv_str heading = column->heading;
    bool code = gv_str_is(heading, "statement") || gv_str_is(heading, "settings") ||
                gv_str_ends(heading, "hash");
    gv_write(out, "<%s class=\"%s%s%s\">", tag,
             column->figures                      ? "figure"
             : column->longest > LONGEST_UNBROKEN ? "long"
                                                  : "text",
             gv_str_starts(heading, "published") ? " published" : "", code ? " code" : "");
}

static void write_cell(gv_document *out, const gv_table_layout *layout, size_t row,
                       const gv_layout_column *column) {
    gv_str value = gv_cell_text(layout, row, column, GV_CELL_VALUE);
    gv_str mark = gv_cell_text(layout, row, column, GV_CELL_MARK);
    gv_str tag = gv_cell_text(layout, row, column, GV_CELL_TAG);
    gv_str note = gv_cell_text(layout, row, column, GV_CELL_NOTE);
    gv_str below = gv_cell_text(layout, row, column, GV_CELL_BELOW);
    open_cell(out, "td", column);
    if (mark.data)
        gv_write(out, gv_str_is(mark, "went") ? "<del>%t</del>" : "<ins>%t</ins>", value);
    else if (column->figures)
        gv_write_figures(out, value);
    else
        gv_write(out, "%t", value);
    if (tag.data)
        gv_write(out, " <small>%t</small>", tag);
    if (note.data)
        gv_write(out, "%s<sup>%s</sup>", value.data ? "" : "–", gv_note_letter(layout, note).text);
    if (below.data) {
        gv_write(out, " <small class=\"below\">");
        gv_write_figures(out, below);
        gv_write(out, "</small>");
    }
    gv_write(out, "</td>");
}

static void open_table(gv_document *out, const gv_table_layout *layout, gv_str caption) {
    gv_write(out, caption.data ? "<table><caption>%t</caption>" : "<table>", caption);
    gv_write(out, "<thead><tr>");
    for (size_t i = 0; i < layout->count; i++) {
        const gv_layout_column *column = &layout->columns[i];
        open_cell(out, "th", column);
        gv_write(out, column->below ? "%t <small class=\"below\">%s</small></th>" : "%t</th>",
                 column->heading, column->below);
    }
    gv_write(out, "</tr></thead><tbody>\n");
}

void gv_write_html_table(gv_document *out, const gv_table_layout *layout) {
    gv_write(out, "<div class=\"%s\">", layout->card < 0 ? "scroll" : "cards");
    for (size_t row = 1; row < layout->table->count;) {
        open_table(out, layout, gv_card_of(layout, row));
        for (size_t end = gv_card_end(layout, row); row < end; row++) {
            gv_write(out, "<tr>");
            for (size_t i = 0; i < layout->count; i++)
                write_cell(out, layout, row, &layout->columns[i]);
            gv_write(out, "</tr>\n");
        }
        gv_write(out, "</tbody></table>");
    }
    gv_write(out, "</div>\n");
    for (uint32_t id = 0; id < layout->notes.count; id++) {
        gv_str note = layout->notes.strings[id];
        gv_write(out, "<p class=\"footnote\"><sup>%s</sup> %t</p>\n",
                 gv_note_letter(layout, note).text, note);
    }
}
