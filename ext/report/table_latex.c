#include "report/table.h"

/* Text with more bytes than this is set as a paragraph, in a share of the line. */
enum { LONGEST_ON_ONE_LINE = 30 };
/* What the paragraphs of a table share, in hundredths of the line. The figures get the rest. */
enum { PARAGRAPHS_WIDTH = 45 };

static bool is_paragraph(const gv_layout_column *column) {
    return !column->figures && column->longest > LONGEST_ON_ONE_LINE;
}

static void open_tabular(gv_document *out, const gv_table_layout *layout) {
    int paragraphs = 0;
    for (size_t i = 0; i < layout->count; i++)
        paragraphs += is_paragraph(&layout->columns[i]);
    gv_write(out, "\\begin{tabular}{");
    for (size_t i = 0; i < layout->count; i++) {
        if (is_paragraph(&layout->columns[i]))
            gv_write(out, "p{%s\\linewidth}",
                     gv_format_fixed(PARAGRAPHS_WIDTH / 100.0 / paragraphs, 2).text);
        else
            gv_write(out, layout->columns[i].figures ? "r" : "l");
    }
    gv_write(out, "}\n\\hline\n");
}

/* A word to a line, since the headings of figures are wider than the figures. */
static void write_heading(gv_document *out, const gv_layout_column *column) {
    gv_str rest = column->heading, word;
    if (!column->figures || !gv_str_contains(rest, ' ')) {
        gv_write(out, "%t", rest);
        return;
    }
    for (bool first = true; gv_str_next(&rest, ' ', &word); first = false)
        gv_write(out, first ? "\\shortstack[r]{\\strut{}%t" : "\\\\%t", word);
    gv_write(out, "}");
}

static void write_value(gv_document *out, const gv_table_layout *layout, size_t row,
                        const gv_layout_column *column) {
    gv_str value = gv_cell_text(layout, row, column, GV_CELL_VALUE);
    gv_str note = gv_cell_text(layout, row, column, GV_CELL_NOTE);
    if (row == 0) {
        write_heading(out, column);
        return;
    }
    if (column->figures)
        gv_write_figures(out, value);
    else
        gv_write(out, "%t", value);
    if (note.data)
        gv_write(out, "%s\\textsuperscript{%s}", value.data ? "" : "--",
                 gv_note_letter(layout, note).text);
}

static gv_str below(const gv_table_layout *layout, size_t row, size_t i) {
    const gv_layout_column *column = &layout->columns[i];
    return row == 0 ? gv_str_of(column->below) : gv_cell_text(layout, row, column, GV_CELL_BELOW);
}

static void write_row(gv_document *out, const gv_table_layout *layout, size_t row) {
    bool second_line = false;
    for (size_t i = 0; i < layout->count; i++) {
        write_value(out, layout, row, &layout->columns[i]);
        gv_write(out, i + 1 < layout->count ? " & " : " \\\\\n");
        second_line |= below(layout, row, i).data != NULL;
    }
    for (size_t i = 0; second_line && i < layout->count; i++) {
        if (below(layout, row, i).data) {
            gv_write(out, "{\\scriptsize ");
            gv_write_figures(out, below(layout, row, i));
            gv_write(out, "}");
        }
        gv_write(out, i + 1 < layout->count ? " & " : " \\\\\n");
    }
}

void gv_write_latex_table(gv_document *out, const gv_table_layout *layout) {
    open_tabular(out, layout);
    for (size_t row = 0; row < layout->table->count; row++) {
        write_row(out, layout, row);
        if (row == 0 || row + 1 == layout->table->count)
            gv_write(out, "\\hline\n");
    }
    for (uint32_t id = 0; id < layout->notes.count; id++) {
        gv_str note = layout->notes.strings[id];
        gv_write(out,
                 "\\multicolumn{%d}{p{0.9\\linewidth}}{\\footnotesize\\textsuperscript{%s} %t} "
                 "\\\\\n",
                 (int)layout->count, gv_note_letter(layout, note).text, note);
    }
    gv_write(out, "\\end{tabular}\n");
}
