#include "report/layout.h"

#include "base/memory.h"

static const struct {
    const char *text;
    gv_cell_part part;
    const char *subheading;
} ENDINGS[] = {{"95% interval", GV_CELL_BELOW, "95% interval"},
               {" range", GV_CELL_BELOW, "range"},
               {" below", GV_CELL_BELOW, NULL},
               {" note", GV_CELL_NOTE, NULL},
               {" tag", GV_CELL_TAG, NULL},
               {" mark", GV_CELL_MARK, NULL}};

static gv_str text_at(const gv_row_list *table, size_t row, size_t column) {
    return gv_row_list_row(table, row)[column].bytes;
}

static size_t longest_in(const gv_row_list *table, size_t column) {
    size_t longest = 0;
    for (size_t row = 1; row < table->count; row++)
        longest = gv_max_size(longest, text_at(table, row, column).size);
    return longest;
}

/* Such as "-0.25", "93%", "[0.1, 0.2]" or "12 of 30", but not the word "-" or the hash "0f12". */
static bool is_figure(gv_str text) {
    bool has_digit = false;
    for (gv_str word; gv_str_next(&text, ' ', &word);)
        for (size_t i = 0; i < word.size && !gv_str_is(word, "of"); i++) {
            bool digit = word.data[i] >= '0' && word.data[i] <= '9';
            if (!digit && !gv_str_contains(gv_str_of("-.,%[]<"), word.data[i]))
                return false;
            has_digit |= digit;
        }
    return has_digit;
}

bool gv_column_holds_figures(const gv_row_list *table, size_t column) {
    for (size_t row = 1; row < table->count; row++)
        if (text_at(table, row, column).data && !is_figure(text_at(table, row, column)))
            return false;
    return true;
}

static void place_column(gv_table_layout *layout, size_t source) {
    const gv_row_list *table = layout->table;
    gv_str heading = text_at(table, 0, source);
    size_t longest = longest_in(table, source);
    if (gv_str_is(heading, "card")) {
        layout->card = (int)source;
        return;
    }
    for (size_t i = 0; layout->count > 0 && i < GV_COUNT(ENDINGS); i++) {
        gv_layout_column *column = &layout->columns[layout->count - 1];
        if (!gv_str_ends(heading, ENDINGS[i].text))
            continue;
        if (longest > 0)
            column->source[ENDINGS[i].part] = (int)source;
        if (longest > 0 && ENDINGS[i].part == GV_CELL_BELOW) {
            column->below = ENDINGS[i].subheading;
            column->longest_below = longest;
        }
        return;
    }
    layout->columns[layout->count++] =
        (gv_layout_column){.source = {(int)source, -1, -1, -1, -1},
                           .heading = heading,
                           .figures = gv_column_holds_figures(table, source),
                           .longest = longest};
}

bool gv_table_layout_plan(gv_table_layout *layout, const gv_row_list *table, gv_error *error) {
    *layout = (gv_table_layout){.table = table, .card = -1};
    if (!(layout->columns = gv_alloc(table->width, sizeof *layout->columns, error)))
        return false;
    for (size_t source = 0; source < table->width; source++)
        place_column(layout, source);
    size_t kept = 0;
    for (size_t i = 0; i < layout->count; i++)
        if (layout->columns[i].longest > 0 || layout->columns[i].source[GV_CELL_NOTE] >= 0)
            layout->columns[kept++] = layout->columns[i];
    layout->count = kept;
    for (size_t row = 1; row < table->count; row++)
        for (size_t i = 0; i < layout->count; i++) {
            gv_str note = gv_cell_text(layout, row, &layout->columns[i], GV_CELL_NOTE);
            uint32_t id;
            if (note.data && !gv_string_table_add(&layout->notes, note, &id, error))
                return false;
        }
    return true;
}

void gv_table_layout_free(gv_table_layout *layout) {
    free(layout->columns);
    gv_string_table_free(&layout->notes);
}

gv_str gv_cell_text(const gv_table_layout *layout, size_t row, const gv_layout_column *column,
                    gv_cell_part part) {
    int source = column->source[part];
    return source < 0 ? (gv_str){0} : text_at(layout->table, row, (size_t)source);
}

gv_str gv_card_of(const gv_table_layout *layout, size_t row) {
    return layout->card < 0 ? (gv_str){0} : text_at(layout->table, row, (size_t)layout->card);
}

size_t gv_card_end(const gv_table_layout *layout, size_t row) {
    gv_str card = gv_card_of(layout, row);
    while (row < layout->table->count && gv_str_equal(card, gv_card_of(layout, row)))
        row++;
    return row;
}

/* Letters, since a raised number after a figure reads as a power: a to z, then aa, ab... */
gv_number_text gv_note_letter(const gv_table_layout *layout, gv_str note) {
    gv_number_text letters = {""};
    for (size_t rest = (size_t)gv_string_table_find(&layout->notes, note) + 1; rest > 0;
         rest = (rest - 1) / 26) {
        memmove(letters.text + 1, letters.text, sizeof letters.text - 2);
        letters.text[0] = (char)('a' + (rest - 1) % 26);
    }
    return letters;
}
