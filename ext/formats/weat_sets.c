#include "formats/weat_sets.h"

#include "base/row_list.h"
#include "formats/language_data.h"
#include "formats/tabular/columns.h"
#include "formats/tabular/named_columns.h"

enum { TEST, ROLE, WORD, LANGUAGE, SET, WIDTH };
enum { SET_CELL, WORD_CELL, TEST_CELL, LANGUAGE_CELL };
enum { ROLES = 4 };

static gv_headings HEADINGS = {"role set", "word words", "test", "language lang"};

int gv_weat_role(gv_str name) {
    static const char *const NAMES[ROLES] = {"x target1 targets1 targ1", "y target2 targets2 targ2",
                                             "a attribute1 attributes1 attr1",
                                             "b attribute2 attributes2 attr2"};
    for (int role = 0; role < ROLES; role++)
        if (gv_is_named(name, NAMES[role]))
            return role;
    return -1;
}

const char *gv_weat_role_name(int role) {
    static const char *const NAMES[ROLES] = {"X", "Y", "A", "B"};
    return NAMES[role];
}

typedef struct {
    gv_sheet sheet;
    gv_row_list *waiting; /* what the current row of the file gives */
} sets_state;

static bool choose(gv_sheet *sheet, gv_error *error) {
    if (gv_take_named_header(sheet, HEADINGS))
        return true;
    for (size_t column = 0; sheet->sample_count > 0 && sheet->width == 2 && column < 2; column++)
        if (gv_weat_role(gv_cell(&sheet->records, sheet->sample[0], column)) >= 0)
            return gv_assign_columns(sheet, column ? "word,role" : "role,word", 0, error);
    return gv_ask_for_columns(sheet, "the set and its words", error);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = "role/set word/words test language",
                                       .words = 2,
                                       .headings = {"word1", "word2"},
                                       .separators = "\t;, ",
                                       .example = "test,role,word",
                                       .choose = choose};
    if (file->settings.header == GV_HEADER_AUTO) /* `choose` finds it, by its names */
        file->settings.header = GV_HEADER_NO;
    return gv_sheet_open(&((sets_state *)file->state)->sheet, &kind, file, file->settings.format,
                         error);
}

static gv_value cell_value(const gv_sheet *sheet, int cell) {
    gv_str text = gv_sheet_cell(sheet, cell);
    return text.size ? gv_text(text) : gv_null();
}

static bool add_words(sets_state *self, gv_value test, int role, gv_error *error) {
    gv_value row[WIDTH] = {[TEST] = test,
                           [ROLE] = role < 0 ? gv_null() : gv_text_of(gv_weat_role_name(role)),
                           [LANGUAGE] = cell_value(&self->sheet, LANGUAGE_CELL),
                           [SET] = cell_value(&self->sheet, SET_CELL)};
    gv_str rest = gv_sheet_cell(&self->sheet, WORD_CELL), word;
    while (gv_str_next(&rest, ',', &word)) {
        row[WORD] = gv_text(word = gv_str_trim(word));
        if (word.size > 0 &&
            !(gv_check_word_size(word, error) && gv_row_list_add(self->waiting, row, error)))
            return false;
    }
    return true;
}

static bool add_to_known_test(void *state, const gv_value *test, gv_error *error) {
    sets_state *self = state;
    for (int role = 0; role < ROLES; role++)
        if (gv_str_equal(test[1 + role].bytes, gv_sheet_cell(&self->sheet, SET_CELL)))
            return add_words(self, test[0], role, error);
    return true;
}

static bool read_set(sets_state *self, gv_error *error) {
    const gv_sheet *sheet = &self->sheet;
    if (gv_sheet_at_header(sheet, HEADINGS))
        return true;
    gv_str set = gv_sheet_cell(sheet, SET_CELL);
    if (set.size == 0 || gv_sheet_cell(sheet, WORD_CELL).size == 0)
        return gv_sheet_refuse(sheet, error, "the row has no %s", set.size ? "word" : "set");
    if (!gv_sheet_check_width(sheet, error))
        return false;
    gv_value test = cell_value(sheet, TEST_CELL);
    int role = gv_weat_role(set);
    if (role < 0 && test.type == GV_NULL &&
        !gv_rows_each(gv_language_data("und", "weat_tests", 1 + ROLES, error), add_to_known_test,
                      self, error))
        return false;
    return self->waiting->count > 0 || add_words(self, test, role, error);
}

static bool next(gv_file *file, gv_error *error) {
    sets_state *self = file->state;
    while (!self->waiting || !gv_rows_next(&self->waiting->rows, error)) {
        self->waiting = (gv_row_list *)gv_row_list_finish(self->waiting, false);
        if (!gv_sheet_next(&self->sheet, file, error) ||
            !(self->waiting = gv_row_list_new(WIDTH, error)))
            return false;
        if (!read_set(self, error)) {
            self->waiting->count = 0;
            return false;
        }
    }
    memcpy(file->values, self->waiting->rows.values, WIDTH * sizeof *file->values);
    file->row_line = self->sheet.row->line;
    return true;
}

static void end(void *state) {
    sets_state *self = state;
    gv_sheet_close(&self->sheet);
    gv_row_list_finish(self->waiting, false);
}

const gv_format gv_weat_sets_format = {
    .width = WIDTH, .state_size = sizeof(sets_state), .begin = begin, .next = next, .end = end};
