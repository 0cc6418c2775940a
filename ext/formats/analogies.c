#include "formats/analogies.h"

#include "formats/tabular/columns.h"
#include "formats/tabular/named_columns.h"

enum { ID, SECTION, FIRST_WORD, WORDS = 4, WIDTH = FIRST_WORD + WORDS };
enum { SECTION_ROLE = WORDS };

static gv_headings HEADINGS = {"a word1 w1", "b word2 w2", "c word3 w3",
                               "expected d word4 w4 answer target",
                               "section category type relation"};

typedef struct {
    gv_sheet sheet;
    gv_buffer section, words[WORDS];
} analogies_state;

/* ":) happy :( sad" is a question. */
static bool starts_section(const gv_sheet *sheet, const gv_record *row) {
    gv_str first = gv_cell(&sheet->records, row, 0);
    return gv_str_is(first, ":") || (gv_str_starts(first, ":") && row->filled < WORDS);
}

static bool choose(gv_sheet *sheet, gv_error *error) {
    const gv_record *top = sheet->records.items;
    if (!starts_section(sheet, top) && gv_take_named_header(sheet, HEADINGS))
        return true;
    if (gv_count_named_roles(sheet, top, HEADINGS) >= WORDS - 1) /* a header that lacks a word */
        return gv_ask_for_columns(sheet, "the four words", error);
    for (size_t at = 0; at < sheet->position; at++) /* a section is no title */
        if (starts_section(sheet, &sheet->records.items[at]))
            sheet->position = at;
    size_t first = sheet->width > WORDS ? gv_first_column(sheet) : 0;
    if (gv_word_columns(sheet, WORDS).count > WORDS)
        return gv_ask_for_columns(sheet, "the four words", error);
    sheet->width = gv_max_size(sheet->width, first + WORDS);
    return gv_assign_columns(sheet, "a,b,c,expected", first, error);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = "a b c expected/d section",
                                       .words = WORDS,
                                       .headings = {"word1", "word2"},
                                       .separators = "\t;, ",
                                       .example = "section,a,b,c,expected",
                                       .choose = choose};
    /* Any word may come first, `a` and `first` too, so only a whole header is taken for one. */
    if (file->settings.header == GV_HEADER_AUTO)
        file->settings.header = GV_HEADER_NO;
    return gv_sheet_open(&((analogies_state *)file->state)->sheet, &kind, file,
                         file->settings.format, error);
}

static bool read_section(analogies_state *self, gv_error *error) {
    const gv_sheet *sheet = &self->sheet;
    self->section.size = 0;
    for (size_t column = 0; column < sheet->row->reach; column++) {
        gv_str cell =
            gv_str_trim(gv_str_from(gv_cell(&sheet->records, sheet->row, column), column == 0));
        if (!gv_buffer_append(&self->section, gv_str_of(self->section.size ? " " : ""), error) ||
            !gv_buffer_append(&self->section, cell, error))
            return false;
    }
    return true;
}

static bool next(gv_file *file, gv_error *error) {
    analogies_state *self = file->state;
    gv_sheet *sheet = &self->sheet;
    for (bool question = false; !question;) {
        if (!gv_sheet_next(sheet, file, error))
            return false;
        bool section = starts_section(sheet, sheet->row);
        if (section && !read_section(self, error))
            return false;
        question = !section && !gv_sheet_at_header(sheet, HEADINGS);
    }
    for (int i = 0; i < WORDS; i++) {
        if (!gv_sheet_word(sheet, i, ' ', &self->words[i], error))
            return false;
        file->values[FIRST_WORD + i] = gv_text(gv_buffer_str(&self->words[i]));
    }
    if (!gv_sheet_check_width(sheet, error))
        return false;
    gv_str section = gv_sheet_cell(sheet, SECTION_ROLE);
    section = section.size ? section : gv_buffer_str(&self->section);
    file->values[SECTION] = section.size ? gv_text(section) : gv_null();
    file->values[ID] = gv_integer(++file->counter);
    return true;
}

static void end(void *state) {
    analogies_state *self = state;
    gv_sheet_close(&self->sheet);
    gv_buffer_free(&self->section);
    for (int i = 0; i < WORDS; i++)
        gv_buffer_free(&self->words[i]);
}

const gv_format gv_analogies_format = {.width = WIDTH,
                                       .state_size = sizeof(analogies_state),
                                       .begin = begin,
                                       .next = next,
                                       .end = end};
