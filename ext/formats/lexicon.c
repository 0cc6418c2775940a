#include "formats/lexicon.h"

#include "base/row_list.h"
#include "base/string_table.h"
#include "formats/lexicon/table.h"
#include "formats/lexicon/treebank.h"

enum { SAMPLE_BYTES = 1 << 16, MOST_TAGS_KEPT = 1 << 16 };

/* The columns that a tag is translated into. */
enum { UD_WIDTH = GV_LEXICON_TAG - GV_LEXICON_POS };

/* In the order of GV_LEXICON_FORMAT_NAMES, between auto and conllu. The earlier wins a tie. */
static const gv_dialect *const DIALECTS[] = {
    &gv_ud_dialect,       &gv_morph_it_dialect, &gv_morphy_dialect,
    &gv_demorphy_dialect, &gv_unimorph_dialect, &gv_apertium_dialect,
};
enum { AUTO_FORMAT = 0, CONLLU_FORMAT = 1 + GV_COUNT(DIALECTS) };

typedef struct {
    const gv_dialect *dialect; /* NULL in a treebank */
    gv_sheet sheet;
    gv_line_parser parser;
    gv_form_analysis analysis;
    gv_buffer feats;
    gv_string_table tags; /* those met in this file, in the order of `translations` */
    gv_row_list *translations;
    gv_treebank_lexicon *treebank;
} lexicon_state;

static void forget_tags(lexicon_state *self) {
    gv_string_table_free(&self->tags);
    gv_row_list_finish(self->translations, false);
    self->translations = NULL;
}

/* Leaves `*format` alone for a table, whose columns tell its dialect. */
static bool detect_format(gv_str sample, int *format, gv_error *error) {
    bool found = gv_looks_like_treebank(sample);
    if (found)
        *format = CONLLU_FORMAT;
    for (size_t i = 0; i < GV_COUNT(DIALECTS) && !found; i++) {
        if (DIALECTS[i]->parse && !gv_dialect_fits(DIALECTS[i], sample, &found, error))
            return false;
        if (found)
            *format = (int)i + 1;
    }
    return true;
}

static bool find_dialect(lexicon_state *self, gv_file *file, int format, gv_str sample,
                         gv_error *error) {
    const gv_dialect *const *dialects = DIALECTS + (format == AUTO_FORMAT ? 0 : format - 1);
    size_t count = format == AUTO_FORMAT ? GV_COUNT(DIALECTS) : 1;
    /* A bad byte may come before the dialect is settled. */
    for (size_t i = 0; i < count && !file->lines.advice; i++)
        file->lines.advice =
            count == 1 ? dialects[i]->encoding_advice : gv_dialect_advice(dialects[i], sample);
    self->dialect = dialects[0]->parse
                        ? dialects[0]
                        : gv_lexicon_table_open(&self->sheet, file, dialects, count, error);
    if (!self->dialect)
        return false;
    file->lines.advice = self->dialect->encoding_advice;
    return true;
}

static bool begin_file(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    int format = file->settings.format;
    gv_str sample;
    if (!gv_line_reader_peek(&file->lines, SAMPLE_BYTES, &sample, error) ||
        (format == AUTO_FORMAT && !detect_format(sample, &format, error)))
        return false;
    if (format != CONLLU_FORMAT)
        return find_dialect(self, file, format, sample, error);
    return (self->treebank = gv_treebank_lexicon_new(error)) != NULL;
}

static bool analyse(lexicon_state *self, const gv_str *entry, gv_value *row, gv_error *error) {
    return gv_analyse_entry(self->dialect, entry, &self->analysis, error) &&
           gv_form_analysis_finish(&self->analysis, &self->feats, row, error);
}

/* The same, translating each native tag once. */
static bool analyse_tag(lexicon_state *self, const gv_str *entry, gv_value *row, gv_error *error) {
    uint32_t id = gv_string_table_find(&self->tags, entry[GV_LEXICON_TAG]);
    if (id != GV_NO_ID) {
        memcpy(row + GV_LEXICON_POS, gv_row_list_row(self->translations, id),
               UD_WIDTH * sizeof *row);
        return true;
    }
    if (self->tags.count == MOST_TAGS_KEPT)
        forget_tags(self);
    return analyse(self, entry, row, error) &&
           (self->translations || (self->translations = gv_row_list_new(UD_WIDTH, error))) &&
           gv_row_list_add(self->translations, row + GV_LEXICON_POS, error) &&
           gv_string_table_add(&self->tags, entry[GV_LEXICON_TAG], &id, error);
}

static bool parse_next_line(lexicon_state *self, gv_file *file, gv_str *entry, gv_error *error) {
    for (gv_str line; gv_file_next_line(file, &line, error);)
        if (self->dialect->parse(&self->parser, line, entry, error) || gv_failed(error))
            return !gv_failed(error);
    self->parser.form.size = 0; /* a line that is not text may have been the next form */
    return false;
}

static bool next_entry(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    const gv_dialect *dialect = self->dialect;
    gv_str entry[GV_LEXICON_TEXTS] = {0};
    if (!(dialect->parse ? parse_next_line(self, file, entry, error)
                         : gv_lexicon_table_next(&self->sheet, file, dialect, entry, error)))
        return false;
    gv_copy_entry(entry, file->values);
    return dialect->translate && entry[GV_LEXICON_TAG].data
               ? analyse_tag(self, entry, file->values, error)
               : analyse(self, entry, file->values, error);
}

static bool next_row(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    file->values[GV_LEXICON_COUNT] = self->dialect ? gv_null() : gv_integer(1);
    return (self->dialect ? next_entry(file, error)
                          : gv_treebank_lexicon_next(self->treebank, file, error)) &&
           gv_lexicon_check_sizes(file->values, error);
}

static void end_file(void *state) {
    lexicon_state *self = state;
    gv_sheet_close(&self->sheet);
    gv_line_parser_free(&self->parser);
    gv_buffer_free(&self->feats);
    forget_tags(self);
    gv_treebank_lexicon_free(self->treebank);
}

const gv_format gv_lexicon_format = {.width = GV_LEXICON_WIDTH,
                                     .state_size = sizeof(lexicon_state),
                                     .begin = begin_file,
                                     .next = next_row,
                                     .end = end_file};
