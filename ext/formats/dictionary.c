#include "formats/dictionary.h"

#include "formats/tabular/pair_table.h"

enum { SOURCE, TARGET, POS, WIDTH };

typedef struct {
    gv_pair_table table;
    gv_buffer words[2];
} dictionary_state;

static bool begin(gv_file *file, gv_error *error) {
    return gv_pair_table_open(&((dictionary_state *)file->state)->table, file, error);
}

/* compMT has a few rows with a space or @ for one of their tabs, which leaves the tag astray. */
static bool lost_a_tab(const gv_pair_table *table) {
    static const char *const spaced_tags[] = {" N", " V", " ADJ", " ADV"};
    gv_str source = gv_pair_table_cell(table, GV_WORD1);
    gv_str target = gv_pair_table_cell(table, GV_WORD2);
    if (table->separator != '\t' || table->columns.of[GV_POS] == GV_NO_COLUMN)
        return false;
    if (gv_pair_table_cell(table, GV_POS).size > 0)
        return target.size == 0 && gv_str_contains(source, '@');
    for (size_t i = 0; i < GV_COUNT(spaced_tags); i++) {
        const char *tag = spaced_tags[i];
        if (gv_str_is(target, tag + 1) ? gv_str_contains(source, ' ')
                                       : gv_str_ends(target, tag) && !gv_str_ends(source, tag))
            return true;
    }
    return false;
}

/* Between spaces, a further word may belong to either side. */
static bool check_extra_words(const gv_pair_table *table, gv_error *error) {
    for (size_t column = table->columns.of[GV_WORD2] + 1; column < table->row->width; column++) {
        gv_str cell = gv_cell(&table->records, table->row, column);
        if (gv_cell_is_word(cell) && !gv_cell_is_missing(cell) &&
            !gv_label(&table->labels, GV_LABEL_POS, cell) &&
            !(table->has_header && table->row->width <= table->width))
            return gv_fail_as(error, GV_BAD_ROW,
                              "spaces part more than two words, so it is unclear where '%.*s' "
                              "belongs; join a multiword with @, or set the option format, columns "
                              "or on_error",
                              GV_SHOW(cell));
    }
    return true;
}

static bool next_entry(gv_file *file, gv_error *error) {
    dictionary_state *self = file->state;
    gv_pair_table *table = &self->table;
    do {
        if (!gv_pair_table_next(table, file, error))
            return false;
    } while (lost_a_tab(table));
    if (!gv_pair_table_word(table, GV_WORD1, '@', &self->words[0], error) ||
        !gv_pair_table_word(table, GV_WORD2, '@', &self->words[1], error) ||
        (table->separator == ' ' && !file->settings.columns && !check_extra_words(table, error)))
        return false;
    file->values[SOURCE] = gv_text(gv_buffer_str(&self->words[0]));
    file->values[TARGET] = gv_text(gv_buffer_str(&self->words[1]));
    file->values[POS] =
        gv_text_of(gv_label(&table->labels, GV_LABEL_POS, gv_pair_table_cell(table, GV_POS)));
    return true;
}

static void end(void *state) {
    dictionary_state *self = state;
    gv_pair_table_close(&self->table);
    gv_buffer_free(&self->words[0]);
    gv_buffer_free(&self->words[1]);
}

const gv_format gv_dictionary_format = {.width = WIDTH,
                                        .state_size = sizeof(dictionary_state),
                                        .begin = begin,
                                        .next = next_entry,
                                        .end = end};
