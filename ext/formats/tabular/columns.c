#include "formats/tabular/columns.h"

#include "base/memory.h"
#include "base/number.h"

static const char *const ROLE_NAMES[GV_ROLE_COUNT] = {"word1",   "word2",   "score",
                                                      "gender1", "gender2", "pos"};

typedef struct {
    const gv_sample *sample;
    const gv_record *header;
    size_t shift;
    size_t width;
    gv_columns columns;
} guess;

static gv_columns no_columns(void) {
    gv_columns columns = {0};
    for (size_t role = 0; role < GV_ROLE_COUNT; role++)
        columns.of[role] = GV_NO_COLUMN;
    return columns;
}

static gv_str sample_cell(const gv_sample *sample, size_t row, size_t column) {
    return gv_cell(sample->records, sample->rows[row], column);
}

gv_content gv_column_content(const gv_sample *sample, size_t column) {
    size_t present = 0, numbers = 0, genders = 0, tags = 0;
    for (size_t row = 0; row < sample->count; row++) {
        gv_str cell = sample_cell(sample, row, column);
        double number;
        if (gv_cell_is_missing(cell))
            continue;
        present++;
        numbers += gv_cell_number(cell, &number) || (!gv_cell_is_word(cell) && cell.size > 1);
        genders += gv_label(sample->labels, GV_LABEL_GENDER, cell) != NULL;
        tags += gv_label(sample->labels, GV_LABEL_POS, cell) != NULL;
    }
    if (present == 0)
        return GV_OF_NOTHING;
    if (2 * numbers >= present)
        return GV_OF_NUMBERS;
    if (2 * gv_max_size(genders, tags) < present)
        return GV_OF_WORDS;
    return genders > tags ? GV_OF_GENDERS : GV_OF_TAGS; /* N alone is a noun, not a neuter */
}

static bool holds_integers(const gv_sample *sample, size_t column, int64_t most) {
    for (size_t row = 0; row < sample->count; row++) {
        int64_t number;
        if (!gv_parse_integer(sample_cell(sample, row, column), &number) || number > most)
            return false;
    }
    return true;
}

static bool holds_repeats(const gv_sample *sample, size_t column) {
    for (size_t row = 0; row < sample->count; row++)
        for (size_t other = 0; other < row; other++)
            if (gv_str_equal(sample_cell(sample, row, column), sample_cell(sample, other, column)))
                return true;
    return false;
}

static gv_str heading(const guess *self, size_t column) {
    return self->header && column >= self->shift
               ? gv_cell(self->sample->records, self->header, column - self->shift)
               : gv_str_of("");
}

static bool is_free(const guess *self, size_t column) {
    for (size_t role = 0; role < GV_ROLE_COUNT; role++)
        if (self->columns.of[role] == column)
            return false;
    return true;
}

static bool is_index(const guess *self, size_t column) {
    gv_str name = heading(self, column);
    return self->header && self->width > 2 &&
           ((column == 0 && name.size == 0) || gv_heading_is(self->sample->labels, name, "index"));
}

static void take_heading(guess *self, gv_role role, const char *meaning) {
    for (size_t column = 0; column < self->width && self->columns.of[role] == GV_NO_COLUMN;
         column++)
        if (is_free(self, column) &&
            gv_heading_is(self->sample->labels, heading(self, column), meaning))
            self->columns.of[role] = column;
}

/* Gives `role` the first free column from `start` whose content is among the bits of `contents`. */
static void take_content(guess *self, gv_role role, size_t start, unsigned contents) {
    for (size_t column = start; column < self->width && self->columns.of[role] == GV_NO_COLUMN;
         column++)
        if (is_free(self, column) && !is_index(self, column) &&
            (contents >> gv_column_content(self->sample, column) & 1))
            self->columns.of[role] = column;
}

static void take_headings(guess *self) {
    size_t *of = self->columns.of;
    for (gv_role role = 0; role < GV_ROLE_COUNT; role++)
        if (role <= GV_WORD2 || self->width > 2)
            take_heading(self, role, ROLE_NAMES[role]);
    if (of[GV_WORD1] == GV_NO_COLUMN || of[GV_WORD2] == GV_NO_COLUMN)
        of[GV_WORD1] = of[GV_WORD2] = GV_NO_COLUMN;
    if (self->width > 2) {
        take_heading(self, GV_SCORE, "rating");
        take_heading(self, GV_GENDER1, "gender");
        take_heading(self, GV_GENDER2, "gender");
    }
}

/* Prefers columns of words, but `a`, `n` and `1848` are words too where there are no others. */
static void take_words(guess *self) {
    const unsigned words = 1U << GV_OF_WORDS, any = ~0U, filled = ~(1U << GV_OF_NOTHING);
    const unsigned text = filled & ~(1U << GV_OF_NUMBERS);
    const unsigned tries[][2] = {{words, words}, {text, words},    {words, text},
                                 {text, text},   {filled, filled}, {any, any}};
    size_t *of = self->columns.of;
    for (size_t i = 0; i < GV_COUNT(tries) && of[GV_WORD2] == GV_NO_COLUMN; i++) {
        of[GV_WORD1] = GV_NO_COLUMN;
        take_content(self, GV_WORD1, 0, tries[i][0]);
        take_content(self, GV_WORD2, of[GV_WORD1], tries[i][1]);
    }
}

/* The last number. One before the words may be a row number instead. */
static void take_score(guess *self) {
    const gv_sample *sample = self->sample;
    size_t *of = self->columns.of, found[3] = {0}, count = 0; /* found[0] is the last */
    for (size_t column = self->width; column-- > 0;)
        if (is_free(self, column) && !is_index(self, column) &&
            gv_column_content(sample, column) == GV_OF_NUMBERS &&
            (column > of[GV_WORD1] || count == 0) && count++ < GV_COUNT(found))
            found[count - 1] = column;
    if (count == 0)
        return;
    bool whole = holds_integers(sample, found[0], INT64_MAX);
    if (found[0] < of[GV_WORD1] && whole) {
        if (holds_repeats(sample, found[0]))
            self->columns.doubt = "the numbers before the words may be scores or row numbers";
    } else if (count == 3 && of[GV_GENDER1] == GV_NO_COLUMN &&
               holds_integers(sample, found[0], 2) && holds_integers(sample, found[1], 2) &&
               !holds_integers(sample, found[2], 2)) {
        of[GV_SCORE] = found[2], of[GV_GENDER1] = found[1], of[GV_GENDER2] = found[0];
    } else {
        of[GV_SCORE] = found[0];
        if (count == 2 && !self->header && sample->separator == ',' && whole &&
            holds_integers(sample, found[1], INT64_MAX))
            self->columns.doubt = "the last comma may be a decimal comma, which needs quotes";
    }
}

gv_columns gv_guess_columns(const gv_sample *sample, const gv_record *header, size_t shift) {
    size_t width = gv_max_size(gv_max_size(sample->width, 2), header ? header->width + shift : 0);
    guess self = {sample, header, shift, width, no_columns()};
    size_t *of = self.columns.of;
    take_headings(&self);
    take_words(&self);
    take_content(&self, GV_GENDER1, 0, 1U << GV_OF_GENDERS);
    take_content(&self, GV_GENDER2, 0, 1U << GV_OF_GENDERS);
    take_content(&self, GV_POS, 0, 1U << GV_OF_TAGS);
    if (of[GV_SCORE] == GV_NO_COLUMN)
        take_score(&self);
    if (gv_column_content(sample, of[GV_WORD2]) == GV_OF_NUMBERS &&
        gv_column_content(sample, of[GV_WORD1]) == GV_OF_WORDS)
        self.columns.doubt = "it has only one column of words, so check the option format";
    return self.columns;
}

static gv_role role_named(gv_str name) {
    if (gv_str_is_nocase(name, "source") || gv_str_is_nocase(name, "target"))
        return gv_str_is_nocase(name, "source") ? GV_WORD1 : GV_WORD2;
    gv_role role = 0;
    while (role < GV_ROLE_COUNT && !gv_str_is_nocase(name, ROLE_NAMES[role]))
        role++;
    return role;
}

bool gv_parse_columns(const char *names, gv_columns *columns, gv_error *error) {
    *columns = no_columns();
    gv_str rest = gv_str_of(names), name;
    for (size_t column = 0; gv_str_next(&rest, ',', &name); column++) {
        name = gv_str_trim(name);
        gv_role role = role_named(name);
        if (role < GV_ROLE_COUNT && columns->of[role] == GV_NO_COLUMN)
            columns->of[role] = column;
        else if (name.size > 0)
            return gv_fail(error,
                           "option 'columns' cannot take '%.*s' there; it takes word1 or source, "
                           "word2 or target, score, gender1, gender2 and pos once each, and an "
                           "empty name for a column to leave out",
                           GV_SHOW(name));
    }
    return (columns->of[GV_WORD1] != GV_NO_COLUMN && columns->of[GV_WORD2] != GV_NO_COLUMN) ||
           gv_fail(error, "option 'columns' must name both words, as \"word1,word2,,score\" does");
}
