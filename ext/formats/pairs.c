#include "formats/pairs.h"

#include "formats/tabular/pair_table.h"

enum { ID, WORD1, WORD2, SCORE, GENDER1, GENDER2, WIDTH };

typedef struct {
    gv_pair_table table;
    bool two_lines; /* each pair has its genders on a line of their own */
    gv_buffer words[2];
} pairs_state;

static bool is_gender_line(const gv_pair_table *table, const gv_record *record) {
    return record->filled == 2 &&
           gv_cell_gender(&table->labels, gv_cell(&table->records, record, 0)) &&
           gv_cell_gender(&table->labels, gv_cell(&table->records, record, 1));
}

static bool begin(gv_file *file, gv_error *error) {
    pairs_state *self = file->state;
    gv_pair_table *table = &self->table;
    if (!gv_pair_table_open(table, file, error))
        return false;
    size_t gender_lines = 0, rows = table->records.count - table->position;
    for (size_t i = table->position; i < table->records.count; i++)
        gender_lines += is_gender_line(table, &table->records.items[i]);
    self->two_lines = table->columns.of[GV_SCORE] != GV_NO_COLUMN && 4 * gender_lines > rows;
    return !table->columns.doubt ||
           gv_fail(error, "%s; or name each column with the option columns, as in \"%s\"",
                   table->columns.doubt,
                   table->columns.of[GV_WORD1] > 0 ? "score,word1,word2" : "word1,word2,,score");
}

/* A comma or space inside a cell moves the score, and so may any cell that no header explains. */
static bool check_width(const gv_pair_table *table, bool named, gv_error *error) {
    size_t width = table->row->width, score = table->columns.of[GV_SCORE];
    bool short_row = table->separator && score != GV_NO_COLUMN && width <= score;
    bool strict = !table->has_header || table->separator == ',' || table->separator == ' ';
    while (!short_row && gv_cell(&table->records, table->row, width - 1).size == 0)
        width--;
    if (!short_row && (named || !strict || width <= gv_max_size(table->width, 2)))
        return true;
    return gv_fail_as(error, GV_BAD_ROW,
                      "the row has %zu cells where %s %zu, with the file read as %s; mend or quote "
                      "its cells, or set the option format, columns or on_error",
                      width, table->has_header ? "the header has" : "most have", table->width,
                      gv_pair_table_separator(table));
}

static bool read_score(const gv_pair_table *table, gv_value *score, gv_error *error) {
    gv_str cell = gv_pair_table_cell(table, GV_SCORE);
    double number;
    *score = gv_cell_number(cell, &number) ? gv_real(number) : gv_null();
    return score->type != GV_NULL || gv_cell_is_missing(cell) ||
           gv_fail_as(error, GV_BAD_ROW,
                      "the score '%.*s' in column %zu is not a number; mend it, or set the option "
                      "columns or on_error",
                      GV_SHOW(cell), table->columns.of[GV_SCORE] + 1);
}

static bool read_gender(const gv_pair_table *table, size_t column, gv_value *gender,
                        gv_error *error) {
    gv_str cell = gv_cell(&table->records, table->row, column);
    *gender = gv_text_of(gv_cell_gender(&table->labels, cell));
    return gender->type != GV_NULL || gv_cell_is_missing(cell) ||
           gv_fail_as(error, GV_BAD_ROW,
                      "'%.*s' in column %zu is not a gender; write Fem, Masc, Neut or Com, or 0, 1 "
                      "or 2 for the first three",
                      GV_SHOW(cell), column + 1);
}

static bool read_gender_line(gv_pair_table *table, gv_file *file, gv_error *error) {
    int64_t pair_line = file->row_line;
    bool more = gv_pair_table_next(table, file, error);
    if (gv_failed(error))
        return false;
    file->row_line = pair_line;
    if (more && is_gender_line(table, table->row))
        return read_gender(table, 0, &file->values[GENDER1], error) &&
               read_gender(table, 1, &file->values[GENDER2], error);
    if (more)
        gv_pair_table_unread(table);
    return gv_fail_as(error, GV_BAD_ROW,
                      "the pair has no line of two genders (0, 1 or 2) under it, as the others do");
}

static bool next_pair(gv_file *file, gv_error *error) {
    pairs_state *self = file->state;
    gv_pair_table *table = &self->table;
    gv_value *row = file->values;
    if (!gv_pair_table_next(table, file, error))
        return false;
    if (self->two_lines && is_gender_line(table, table->row))
        return gv_fail_as(error, GV_BAD_ROW, "the line of genders has no pair above it");
    if (!gv_pair_table_word(table, GV_WORD1, ' ', &self->words[0], error) ||
        !gv_pair_table_word(table, GV_WORD2, ' ', &self->words[1], error) ||
        !check_width(table, file->settings.columns != NULL, error) ||
        !read_score(table, &row[SCORE], error) ||
        !read_gender(table, table->columns.of[GV_GENDER1], &row[GENDER1], error) ||
        !read_gender(table, table->columns.of[GV_GENDER2], &row[GENDER2], error) ||
        (self->two_lines && !read_gender_line(table, file, error)))
        return false;
    row[ID] = gv_integer(++file->counter);
    row[WORD1] = gv_text(gv_buffer_str(&self->words[0]));
    row[WORD2] = gv_text(gv_buffer_str(&self->words[1]));
    return true;
}

static void end(void *state) {
    pairs_state *self = state;
    gv_pair_table_close(&self->table);
    gv_buffer_free(&self->words[0]);
    gv_buffer_free(&self->words[1]);
}

const gv_format gv_pairs_format = {.width = WIDTH,
                                   .state_size = sizeof(pairs_state),
                                   .begin = begin,
                                   .next = next_pair,
                                   .end = end};
