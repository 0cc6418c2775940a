#include "formats/pairs.h"

#include <math.h>

#include "formats/tabular/columns.h"

enum { ID, WORD1, WORD2, SCORE, GENDER1, GENDER2, WIDTH };

static bool is_among(gv_matches matches, size_t column) {
    return matches.count > 0 && (matches.at[0] == column || matches.last == column);
}

/* `a`, `n` and `1848` are words too, where there are no others. */
static gv_matches find_words(const gv_sheet *sheet) {
    gv_matches found = gv_columns_named(sheet, "word1 word2");
    if (found.count != 2)
        found = gv_columns_named(sheet, GV_WORD_HEADINGS " code");
    if (found.count != 2)
        found = gv_word_columns(sheet, 2);
    if (found.count >= 2)
        return found;
    gv_matches text = gv_columns_of(sheet, GV_OF_WORDS | GV_OF_TAGS | GV_OF_GENDERS);
    gv_matches all = gv_columns_of(sheet, ~0U);
    text.count = gv_min_size(text.count, 2);
    /* A word with a number, tag or gender is no pair, but a row or two prove nothing. */
    gv_profile last = gv_profile_column(sheet, all.last);
    if (found.count == 1 && all.last != found.last &&
        (last.content == GV_OF_NUMBERS ? text.count < 2 : all.count == 2 && last.present > 2))
        return found;
    return text.count == 2 ? text : all;
}

bool gv_choose_words(gv_sheet *sheet, gv_error *error) {
    gv_matches tags = gv_columns_named(sheet, "pos tag"); /* each word may have its own */
    sheet->columns[GV_POS] = tags.count > 0 ? tags.at[0] : GV_NO_COLUMN;
    gv_matches words = find_words(sheet);
    if (words.count != 2)
        return gv_ask_for_columns(sheet, "the two words", error);
    bool swapped = is_among(gv_columns_named(sheet, "word2 translation"), words.at[0]) ||
                   is_among(gv_columns_named(sheet, "word1"), words.at[1]);
    sheet->columns[GV_WORD1] = words.at[swapped];
    sheet->columns[GV_WORD2] = words.at[!swapped];
    return true;
}

/* With no header, two columns of codes may follow the score. */
bool gv_choose_genders(gv_sheet *sheet, gv_error *error) {
    size_t *columns = sheet->columns;
    if (!gv_take_only(sheet, GV_GENDER1, gv_columns_named(sheet, "gender1"), error) ||
        !gv_take_only(sheet, GV_GENDER2, gv_columns_named(sheet, "gender2"), error))
        return false;
    gv_matches found = gv_columns_named(sheet, "gender");
    if (found.count == 0)
        found = gv_columns_of(sheet, GV_OF_GENDERS);
    gv_matches numbers = gv_columns_of(sheet, GV_OF_NUMBERS);
    if (found.count == 0 && numbers.count == 3 && !sheet->header &&
        !gv_profile_column(sheet, numbers.at[0]).codes &&
        gv_profile_column(sheet, numbers.at[1]).codes &&
        gv_profile_column(sheet, numbers.at[2]).codes)
        found = (gv_matches){2, {numbers.at[1], numbers.at[2]}, numbers.at[2]};
    size_t taken = 0;
    for (int role = GV_GENDER1; role <= GV_GENDER2; role++)
        if (columns[role] == GV_NO_COLUMN && taken < found.count)
            columns[role] = found.at[taken++];
    return found.count <= 2 || taken == 0 || gv_ask_for_columns(sheet, "the two genders", error);
}

/* Whether a column has the mean of three or more ratings after the words, in nine rows of ten. */
static bool is_mean(const gv_sheet *sheet, size_t column) {
    const double rounding = 0.25; /* to the nearest half */
    size_t rows = 0;
    for (size_t row = 0; row < sheet->sample_count; row++) {
        const gv_record *record = sheet->sample[row];
        double sum = 0, count = 0, number;
        for (size_t at = sheet->columns[GV_WORD2] + 1; at < record->width; at++)
            if (gv_cell_number(gv_cell(&sheet->records, record, at), &number))
                sum += number, count++;
        rows += count > 3 && gv_cell_number(gv_cell(&sheet->records, record, column), &number) &&
                fabs(sum - count * number) <= rounding * (count - 1);
    }
    return 10 * rows >= 9 * sheet->sample_count;
}

static bool choose_score(gv_sheet *sheet, gv_error *error) {
    gv_matches numbers = gv_columns_of(sheet, GV_OF_NUMBERS);
    if (sheet->columns[GV_SCORE] != GV_NO_COLUMN || numbers.count == 0)
        return true;
    /* A mean stands before or after whole ratings. */
    bool first_whole = gv_profile_column(sheet, numbers.at[0]).whole;
    size_t mean = first_whole ? numbers.last : numbers.at[0];
    if (first_whole != gv_profile_column(sheet, numbers.last).whole && is_mean(sheet, mean))
        sheet->columns[GV_SCORE] = mean;
    /* Whole numbers before the words may be row numbers. */
    if (numbers.count == 1 && !sheet->header && numbers.last < sheet->columns[GV_WORD1] &&
        gv_profile_column(sheet, numbers.last).whole)
        numbers.count++;
    return gv_take_only(sheet, GV_SCORE, numbers, error);
}

static bool choose(gv_sheet *sheet, gv_error *error) {
    return gv_take_only(sheet, GV_SCORE, gv_columns_named(sheet, "score"), error) &&
           gv_take_only(sheet, GV_SCORE, gv_columns_named(sheet, "rating"), error) &&
           gv_take_only(sheet, GV_SCORE, gv_columns_named(sheet, "scores"), error) &&
           gv_choose_words(sheet, error) && gv_choose_genders(sheet, error) &&
           choose_score(sheet, error);
}

static const char *gender_of(const gv_sheet *sheet, gv_str cell) {
    double code;
    if (!gv_cell_number(cell, &code))
        return gv_label(sheet, GV_LABEL_GENDER, cell);
    return code == 0 ? "Fem" : code == 1 ? "Masc" : code == 2 ? "Neut" : NULL;
}

static bool is_gender_line(const gv_sheet *sheet, const gv_record *record) {
    return record->filled == 2 && !gv_count_words(&sheet->records, record) &&
           gender_of(sheet, gv_cell(&sheet->records, record, 0)) &&
           gender_of(sheet, gv_cell(&sheet->records, record, 1));
}

bool gv_pair_file_open(gv_file *file, const gv_sheet_kind *kind, gv_error *error) {
    gv_pair_file *self = file->state;
    gv_sheet *sheet = &self->sheet;
    if (!gv_sheet_open(sheet, kind, file, file->settings.format, error))
        return false;
    size_t gender_lines = 0, score = sheet->columns[GV_SCORE];
    for (size_t i = sheet->position; i < sheet->records.count; i++)
        gender_lines += is_gender_line(sheet, &sheet->records.items[i]);
    self->two_lines = 4 * gender_lines > sheet->records.count - sheet->position; /* half, ideally */
    /* Between commas, a whole score and the number after it may be one with a decimal comma. */
    self->ragged = score < sheet->width - 1 &&
                   (sheet->splitter.separator != ',' || !gv_profile_column(sheet, score).whole);
    return true;
}

static bool check_width(const gv_pair_file *self, gv_error *error) {
    const gv_sheet *sheet = &self->sheet;
    size_t score = sheet->columns[GV_SCORE], width = sheet->row->reach;
    if (sheet->splitter.separator && score != GV_NO_COLUMN && sheet->row->width <= score)
        return gv_sheet_refuse(sheet, error, "the row has %zu cells where %s %zu",
                               sheet->row->width,
                               sheet->header_end ? "the header has" : "most have", sheet->width);
    while (self->ragged && width > sheet->width &&
           !gv_cell_is_word(gv_cell(&sheet->records, sheet->row, width - 1)))
        width--;
    return width <= sheet->width || gv_sheet_check_width(sheet, error);
}

static bool read_score(const gv_sheet *sheet, gv_value *score, gv_error *error) {
    gv_str cell = gv_sheet_cell(sheet, GV_SCORE);
    double number;
    *score = gv_cell_number(cell, &number) ? gv_real(number) : gv_null();
    return score->type != GV_NULL || gv_cell_is_missing(cell) ||
           gv_sheet_refuse(sheet, error, "the score '%.*s' in column %zu is not a number",
                           GV_SHOW(cell), sheet->columns[GV_SCORE] + 1);
}

bool gv_read_gender(const gv_sheet *sheet, size_t column, gv_value *gender, gv_error *error) {
    gv_str cell = gv_cell(&sheet->records, sheet->row, column);
    *gender = gv_text_of(gender_of(sheet, cell));
    return gender->type != GV_NULL || gv_cell_is_missing(cell) ||
           gv_sheet_refuse(sheet, error,
                           "'%.*s' in column %zu is not a gender (Fem, Masc, Neut or Com, or 0, 1 "
                           "or 2 for the first three)",
                           GV_SHOW(cell), column + 1);
}

static bool read_gender_line(gv_sheet *sheet, gv_file *file, gv_value genders[2], gv_error *error) {
    int64_t pair_line = file->row_line;
    bool more = gv_sheet_next(sheet, file, error);
    if (gv_failed(error))
        return false;
    file->row_line = pair_line;
    if (more && is_gender_line(sheet, sheet->row))
        return gv_read_gender(sheet, 0, &genders[0], error) &&
               gv_read_gender(sheet, 1, &genders[1], error);
    sheet->position -= more; /* that row is the next pair */
    return gv_fail_as(error, GV_BAD_ROW,
                      "the pair has no line of two genders (0, 1 or 2) under it, as the others do");
}

bool gv_next_pair(gv_file *file, gv_value *score, gv_value genders[2], gv_error *error) {
    gv_pair_file *self = file->state;
    gv_sheet *sheet = &self->sheet;
    if (!gv_sheet_next(sheet, file, error))
        return false;
    if (self->two_lines && is_gender_line(sheet, sheet->row))
        return gv_fail_as(error, GV_BAD_ROW, "the line of genders has no pair above it");
    return gv_sheet_word(sheet, GV_WORD1, ' ', &self->words[0], error) &&
           gv_sheet_word(sheet, GV_WORD2, ' ', &self->words[1], error) &&
           check_width(self, error) && read_score(sheet, score, error) &&
           gv_read_gender(sheet, sheet->columns[GV_GENDER1], &genders[0], error) &&
           gv_read_gender(sheet, sheet->columns[GV_GENDER2], &genders[1], error) &&
           (!self->two_lines || read_gender_line(sheet, file, genders, error));
}

void gv_pair_file_close(void *state) {
    gv_pair_file *self = state;
    gv_sheet_close(&self->sheet);
    gv_buffer_free(&self->words[0]);
    gv_buffer_free(&self->words[1]);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = GV_PAIR_ROLES,
                                       .words = 2,
                                       .headings = GV_PAIR_HEADINGS,
                                       .separators = GV_PAIR_SEPARATORS,
                                       .example = "word1,word2,,score",
                                       .choose = choose};
    return gv_pair_file_open(file, &kind, error);
}

static bool next(gv_file *file, gv_error *error) {
    gv_pair_file *self = file->state;
    gv_value *row = file->values;
    if (!gv_next_pair(file, &row[SCORE], &row[GENDER1], error))
        return false;
    row[ID] = gv_integer(++file->counter);
    row[WORD1] = gv_text(gv_buffer_str(&self->words[0]));
    row[WORD2] = gv_text(gv_buffer_str(&self->words[1]));
    return true;
}

const gv_format gv_pairs_format = {.width = WIDTH,
                                   .state_size = sizeof(gv_pair_file),
                                   .begin = begin,
                                   .next = next,
                                   .end = gv_pair_file_close};
