#include "formats/lexicon.h"

#include "base/row_list.h"
#include "base/string_table.h"
#include "formats/lexicon/dialect.h"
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
    gv_line_parser parser; /* has no dialect in a treebank */
    gv_form_analysis analysis;
    gv_buffer feats;
    gv_string_table tags; /* those met in this file, in the order of `translations` */
    gv_row_list *translations;
    gv_treebank_lexicon *treebank; /* kept from file to file */
} lexicon_state;

static void forget_tags(lexicon_state *self) {
    gv_string_table_free(&self->tags);
    gv_row_list_finish(self->translations, false);
    self->translations = NULL;
}

/* Leaves `*format` alone if no format fits. */
static bool detect_format(gv_str sample, int *format, gv_error *error) {
    if (gv_looks_like_treebank(sample)) {
        *format = CONLLU_FORMAT;
        return true;
    }
    size_t best = 0;
    for (size_t i = 0, score; i < GV_COUNT(DIALECTS); i++) {
        if (!gv_dialect_score(DIALECTS[i], sample, &score, error))
            return false;
        if (score > best) {
            best = score;
            *format = (int)i + 1;
        }
    }
    return true;
}

/* A file of nothing but comments is an empty lexicon. */
static bool refuse_unknown_format(gv_file *file, gv_error *error) {
    for (gv_str line; gv_file_next_line(file, &line, error);)
        if (line.data[0] != '#' || gv_str_contains(line, '\t'))
            return gv_fail(error,
                           "cannot tell the lexicon's format from '%.*s'; name the columns in a "
                           "header (form, lemma, pos, feats), or set the option format to ud, "
                           "morph-it, morphy, demorphy, unimorph, apertium or conllu",
                           GV_SHOW(line));
    return !gv_failed(error);
}

static bool begin_file(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    gv_line_parser_free(&self->parser);
    forget_tags(self);
    int format = file->settings.format;
    gv_str sample;
    if (format == AUTO_FORMAT &&
        !(gv_line_reader_peek(&file->lines, SAMPLE_BYTES, &sample, error) &&
          detect_format(sample, &format, error)))
        return false;
    if (format == CONLLU_FORMAT) {
        if (self->treebank)
            gv_treebank_lexicon_restart(self->treebank);
        return self->treebank || (self->treebank = gv_treebank_lexicon_new(error));
    }
    self->parser.dialect = format == AUTO_FORMAT ? &gv_ud_dialect : DIALECTS[format - 1];
    file->lines.advice = self->parser.dialect->encoding_advice;
    return format != AUTO_FORMAT || refuse_unknown_format(file, error);
}

static bool analyse(lexicon_state *self, const gv_str *entry, gv_value *row, gv_error *error) {
    return gv_analyse_entry(self->parser.dialect, entry, &self->analysis, error) &&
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

static bool next_entry(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    const gv_dialect *dialect = self->parser.dialect;
    for (gv_str line; gv_file_next_line(file, &line, error);) {
        gv_str entry[GV_LEXICON_WIDTH] = {0};
        if (dialect->parse(&self->parser, line, entry, error)) {
            gv_copy_entry(entry, file->values);
            return dialect->translate && entry[GV_LEXICON_TAG].data
                       ? analyse_tag(self, entry, file->values, error)
                       : analyse(self, entry, file->values, error);
        }
        if (gv_failed(error))
            return false;
    }
    self->parser.form.size = 0; /* a line that is not text may have been the next form */
    return false;
}

static bool next_row(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    return (self->parser.dialect ? next_entry(file, error)
                                 : gv_treebank_lexicon_next(self->treebank, file, error)) &&
           gv_lexicon_check_sizes(file->values, error);
}

static void end_files(void *state) {
    lexicon_state *self = state;
    gv_line_parser_free(&self->parser);
    gv_buffer_free(&self->feats);
    forget_tags(self);
    gv_treebank_lexicon_free(self->treebank);
}

const gv_format gv_lexicon_format = {.width = GV_LEXICON_WIDTH,
                                     .state_size = sizeof(lexicon_state),
                                     .begin = begin_file,
                                     .next = next_row,
                                     .end = end_files,
                                     .lasting = true};
