#include "formats/lexicon/treebank.h"

#include "formats/conllu.h"
#include "formats/language_data.h"
#include "formats/lexicon/dialect.h"

typedef struct {
    int64_t first, last; /* the ids of its words; 0 when no range is open */
    int64_t line;
    bool whole; /* its last word has been read */
    gv_buffer form, pos;
    gv_buffer lemma, feats, tag; /* the parts', joined by spaces, tabs and plus signs */
} contraction;

struct gv_treebank_lexicon {
    void *reader; /* the state of gv_conllu_format */
    gv_value token[GV_CONLLU_WIDTH];
    gv_tag_set *tags;
    contraction range;
    gv_form_analysis analysis;
    gv_buffer given_feats, feats;
};

bool gv_looks_like_treebank(gv_str sample) {
    enum { LEAST_FIELDS = 8, LINES_TRIED = 20 };
    gv_str line, id;
    for (int tried = 0; tried < LINES_TRIED && gv_sample_next_line(&sample, &line);) {
        if (gv_str_starts(line, "# sent_id") || gv_str_starts(line, "# global.columns"))
            return true;
        if (line.data[0] == '#')
            continue;
        if (gv_str_split(line, '\t', &id, 1) < LEAST_FIELDS)
            tried++;
        else
            return gv_conllu_parse_id(id).kind != GV_ID_INVALID;
    }
    return false;
}

gv_treebank_lexicon *gv_treebank_lexicon_new(gv_tag_set *tags, gv_error *error) {
    gv_treebank_lexicon *self = gv_alloc(1, sizeof *self, error);
    if (self)
        self->tags = tags;
    if (self && (self->reader = gv_alloc(1, gv_conllu_format.state_size, error)))
        return self;
    free(self);
    return NULL;
}

static bool read_token(gv_treebank_lexicon *self, gv_file *file, gv_error *error) {
    void *state = file->state;
    gv_value *values = file->values;
    file->state = self->reader;
    file->values = self->token;
    file->row_line = 0;
    bool found = gv_conllu_format.next(file, error);
    file->state = state;
    file->values = values;
    return found;
}

static bool open_range(contraction *range, const gv_value *token, int64_t line, gv_error *error) {
    gv_conllu_id id = gv_conllu_parse_id(token[GV_CONLLU_ID].bytes);
    if (id.kind != GV_ID_RANGE)
        return true;
    range->first = id.first;
    range->last = id.last;
    range->line = line;
    range->lemma.size = range->feats.size = range->tag.size = 0;
    return gv_buffer_set(&range->form, token[GV_CONLLU_FORM].bytes, error);
}

static bool join(gv_buffer *joined, const char *separator, gv_str part, gv_error *error) {
    return !part.data ||
           (gv_buffer_append(joined, gv_str_of(joined->size ? separator : ""), error) &&
            gv_buffer_append(joined, part, error));
}

static bool add_part(contraction *range, int64_t id, const gv_value *row, gv_error *error) {
    if (id < range->first || id > range->last)
        return true;
    range->whole = id == range->last;
    return (id > range->first || gv_buffer_set(&range->pos, row[GV_LEXICON_POS].bytes, error)) &&
           join(&range->lemma, " ", row[GV_LEXICON_LEMMA].bytes, error) &&
           join(&range->tag, "+", row[GV_LEXICON_TAG].bytes, error) &&
           gv_buffer_append(&range->feats, row[GV_LEXICON_FEATS].bytes, error) &&
           gv_buffer_append(&range->feats, gv_str_of("\t"), error);
}

/* UD's name for a Penn tag, or for any other of sql/languages/und/parts_of_speech.tsv. */
static gv_str pos_of(const gv_value *token) {
    gv_str given = token[GV_CONLLU_UPOS].bytes;
    if (!gv_unless_blank(given).data || gv_lexicon_check_tags(given, (gv_str){0}, &(gv_error){0}))
        return given;
    gv_str name = gv_language_data_key("und", "parts_of_speech", given);
    return name.data ? name : given;
}

/* Some parsers write gender=fem. */
static bool capitalize_features(gv_str feats, gv_buffer *capitalized, gv_error *error) {
    if (!gv_buffer_set(capitalized, feats, error))
        return false;
    for (size_t i = 0; i < feats.size; i++)
        if (i == 0 || feats.data[i - 1] == '=' || feats.data[i - 1] == '|' ||
            feats.data[i - 1] == ',')
            capitalized->data[i] = gv_ascii_upper(feats.data[i]);
    return true;
}

static bool word_row(gv_treebank_lexicon *self, gv_value *row, gv_error *error) {
    const gv_value *token = self->token;
    gv_str form = token[GV_CONLLU_FORM].bytes, lemma = token[GV_CONLLU_LEMMA].bytes;
    if (!capitalize_features(token[GV_CONLLU_FEATS].bytes, &self->given_feats, error))
        return false;
    gv_str entry[GV_LEXICON_TEXTS] = {
        [GV_LEXICON_FORM] = form,
        [GV_LEXICON_LEMMA] = gv_is_placeholder_lemma(lemma) ? form : lemma,
        [GV_LEXICON_POS] = pos_of(token),
        [GV_LEXICON_FEATS] = gv_buffer_str(&self->given_feats),
        [GV_LEXICON_TAG] = gv_unless_blank(token[GV_CONLLU_XPOS].bytes),
    };
    gv_copy_entry(entry, row);
    gv_dialect dialect = {self->tags && entry[GV_LEXICON_TAG].data ? "" : NULL, .tags = self->tags};
    return gv_analyse_entry(&dialect, entry, &self->analysis, error) &&
           gv_form_analysis_finish(&self->analysis, &self->feats, row, error) &&
           add_part(&self->range, token[GV_CONLLU_ID].integer, row, error);
}

static bool contraction_row(gv_treebank_lexicon *self, gv_value *row, gv_error *error) {
    contraction *range = &self->range;
    gv_form_analysis *analysis = &self->analysis;
    range->whole = false;
    range->last = 0;
    row[GV_LEXICON_FORM] = gv_text(gv_buffer_str(&range->form));
    row[GV_LEXICON_LEMMA] = gv_text(gv_buffer_str(&range->lemma));
    row[GV_LEXICON_TAG] = gv_text(gv_unless_blank(gv_buffer_str(&range->tag)));
    gv_form_analysis_start(analysis);
    analysis->pos = gv_unless_blank(gv_buffer_str(&range->pos));
    for (gv_str rest = gv_buffer_str(&range->feats), feats; gv_str_next(&rest, '\t', &feats);
         analysis->part++)
        if (!gv_form_analysis_add_feats(analysis, feats, error))
            return false;
    return gv_form_analysis_finish(analysis, &self->feats, row, error);
}

/* spaCy makes a token of it, which is no word. */
static bool is_white_space(const gv_value *token) {
    return gv_str_is(token[GV_CONLLU_UPOS].bytes, "SPACE") ||
           gv_str_trim(token[GV_CONLLU_FORM].bytes).size == 0;
}

bool gv_treebank_lexicon_next(gv_treebank_lexicon *self, gv_file *file, gv_error *error) {
    if (self->range.whole) {
        file->row_line = self->range.line;
        return contraction_row(self, file->values, error);
    }
    while (read_token(self, file, error)) {
        if (self->token[GV_CONLLU_ID].type != GV_INTEGER) {
            if (!open_range(&self->range, self->token, file->row_line, error))
                return false;
            continue;
        }
        if (is_white_space(self->token))
            continue;
        if (word_row(self, file->values, error))
            return true;
        self->range.last = 0; /* a contraction is skipped with its part */
        return false;
    }
    return false;
}

void gv_treebank_lexicon_free(gv_treebank_lexicon *self) {
    if (!self)
        return;
    gv_buffer *buffers[] = {&self->range.form,  &self->range.pos, &self->range.lemma,
                            &self->range.feats, &self->range.tag, &self->feats,
                            &self->given_feats};
    for (size_t i = 0; i < GV_COUNT(buffers); i++)
        gv_buffer_free(buffers[i]);
    gv_conllu_format.end(self->reader);
    free(self->reader);
    free(self);
}
