#include "formats/lexicon.h"

#include "base/row_list.h"
#include "base/string_table.h"
#include "formats/lexicon/table.h"
#include "formats/lexicon/treebank.h"

enum { SAMPLE_BYTES = 1 << 16, MOST_TAGS_KEPT = 1 << 16 };

/* The columns that a tag is translated into. */
enum { UD_WIDTH = GV_LEXICON_TAG - GV_LEXICON_POS };

#define TAG_LAST .orders = {"form,lemma,tag"}

/* In the order of GV_LEXICON_FORMAT_NAMES, between auto and conllu. The earlier wins a tie. */
static const gv_dialect DIALECTS[] = {
    {.orders = {"lemma,pos,feats,form"}},
    {"morph-it", "Morph-it!", TAG_LAST, .encoding_advice = "Morph-it! is published in Latin-1"},
    {"morphy", "Morphy", TAG_LAST},
    {"demorphy", "DEMorphy", .parse = gv_demorphy_parse},
    {"unimorph",
     "UniMorph",
     {"lemma,form,tag", "lemma,tag,form"},
     .translate = gv_unimorph_translate},
    {"apertium", "Apertium", .parse = gv_apertium_parse},
    {"dicollecte", "Dicollecte", TAG_LAST},
    {"aot", "AOT", TAG_LAST},
    {"morfologik", "Morfologik", TAG_LAST},
    {"eagles", "EAGLES", TAG_LAST},
};
enum { AUTO_FORMAT = 0, DIALECT_COUNT = GV_COUNT(DIALECTS), CONLLU_FORMAT = 1 + DIALECT_COUNT };

typedef struct {
    gv_dialect dialects[DIALECT_COUNT];
    gv_dialect *dialect;  /* NULL in a treebank */
    gv_tag_set *own_tags; /* the user's, which replaces every dialect's */
    gv_str entry[GV_LEXICON_TEXTS];
    int64_t entry_line;
    gv_str further; /* the entry's analyses that are still to come */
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
static bool detect_format(lexicon_state *self, gv_str sample, int *format, gv_error *error) {
    bool found = gv_looks_like_treebank(sample);
    if (found)
        *format = CONLLU_FORMAT;
    for (int i = 0; i < DIALECT_COUNT && !found; i++) {
        if (DIALECTS[i].parse && !gv_dialect_fits(&self->dialects[i], sample, &found, error))
            return false;
        if (found)
            *format = i + 1;
    }
    return true;
}

static bool find_dialect(lexicon_state *self, gv_file *file, int format, gv_str sample,
                         gv_error *error) {
    /* With the user's tag set, the first dialect is out: it has no tags. */
    size_t first = format == AUTO_FORMAT ? self->own_tags != NULL : (size_t)format - 1;
    size_t count = format == AUTO_FORMAT ? DIALECT_COUNT - first : 1;
    gv_dialect *dialects = self->dialects + first;
    if (self->own_tags && !dialects[0].table)
        return gv_fail(error, "the format ud has no native tags for the option tags to translate");
    /* A bad byte may come before the dialect is settled. */
    for (size_t i = 0; i < count && !file->lines.advice; i++)
        file->lines.advice = count == 1 ? dialects[i].encoding_advice
                                        : gv_dialect_advice(&dialects[i], sample, error);
    if (gv_failed(error))
        return false;
    self->dialect = dialects[0].parse
                        ? dialects
                        : gv_lexicon_table_open(&self->sheet, file, dialects, count, error);
    if (!self->dialect)
        return false;
    file->lines.advice = self->dialect->encoding_advice;
    return true;
}

static void prepare_dialects(lexicon_state *self, const gv_file *file) {
    self->own_tags = file->settings.companion;
    memcpy(self->dialects, DIALECTS, sizeof DIALECTS);
    for (gv_dialect *dialect = self->dialects; dialect < self->dialects + DIALECT_COUNT;
         dialect++) {
        dialect->cancel = file->cancel;
        dialect->tags = self->own_tags;
        if (self->own_tags) {
            dialect->translate = NULL;
            dialect->encoding_advice = NULL;
        }
    }
}

static bool begin_file(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    prepare_dialects(self, file);
    int format = file->settings.format;
    gv_str sample;
    if (!gv_line_reader_peek(&file->lines, SAMPLE_BYTES, &sample, error) ||
        (format == AUTO_FORMAT && !detect_format(self, sample, &format, error)))
        return false;
    if (format != CONLLU_FORMAT)
        return find_dialect(self, file, format, sample, error);
    return (self->treebank = gv_treebank_lexicon_new(self->own_tags, error)) != NULL;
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

/* FreeLing writes the contraction ao as a+o, SPS00+DA. Every other format has spaces there. */
static bool space_lemma(lexicon_state *self, gv_error *error) {
    gv_str *lemma = &self->entry[GV_LEXICON_LEMMA];
    gv_buffer *spaced = &self->parser.lemma;
    if (self->dialect->parse || !gv_str_contains(*lemma, '+') ||
        !gv_str_contains(self->entry[GV_LEXICON_TAG], '+') ||
        gv_str_contains(self->entry[GV_LEXICON_FORM], '+'))
        return true;
    if (!gv_buffer_set(spaced, *lemma, error))
        return false;
    for (size_t i = 0; i < spaced->size; i++)
        if (spaced->data[i] == '+')
            spaced->data[i] = ' ';
    *lemma = gv_buffer_str(spaced);
    return true;
}

static bool read_entry(lexicon_state *self, gv_file *file, gv_error *error) {
    memset(self->entry, 0, sizeof self->entry);
    if (!(self->dialect->parse
              ? parse_next_line(self, file, self->entry, error)
              : gv_lexicon_table_next(&self->sheet, file, self->dialect, self->entry, error)) ||
        !space_lemma(self, error))
        return false;
    self->further = self->entry[GV_LEXICON_TAG];
    self->entry_line = file->row_line;
    memset(file->values, 0, GV_LEXICON_TEXTS * sizeof *file->values);
    gv_copy_entry(self->entry, file->values);
    return gv_lexicon_check_sizes(file->values, error);
}

static bool next_analysis(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    gv_str *entry = self->entry;
    if (!self->further.data && !read_entry(self, file, error)) {
        self->further = (gv_str){0};
        return false;
    }
    file->row_line = self->entry_line;
    if (!gv_dialect_take_analysis(self->dialect, &self->further, &entry[GV_LEXICON_TAG], error))
        return false;
    gv_copy_entry(entry, file->values);
    return self->dialect->table && entry[GV_LEXICON_TAG].data
               ? analyse_tag(self, entry, file->values, error)
               : analyse(self, entry, file->values, error);
}

static bool next_row(gv_file *file, gv_error *error) {
    lexicon_state *self = file->state;
    file->values[GV_LEXICON_COUNT] = self->dialect ? gv_null() : gv_integer(1);
    return (self->dialect ? next_analysis(file, error)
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
    for (int i = 0; i < DIALECT_COUNT && !self->own_tags; i++)
        gv_tag_set_free(self->dialects[i].tags);
}

const gv_format gv_lexicon_format = {.width = GV_LEXICON_WIDTH,
                                     .state_size = sizeof(lexicon_state),
                                     .begin = begin_file,
                                     .next = next_row,
                                     .end = end_file};
