/*
 *     CREATE TABLE en_es AS SELECT * FROM gv_phrase_table('en_in_es', 'es');
 *     SELECT text FROM gv_decode('en_es', 'spanish', 'news.txt');
 */
#include "formats/corpus_file.h"
#include "phrases/decoder.h"
#include "phrases/induction.h"
#include "phrases/refinement.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "sqlite/tables/ngrams.h"
#include "sqlite/tables/vectors_search.h"

#define TABLE_COLUMNS                                                                              \
    "source TEXT, target TEXT, forward REAL, backward REAL, forward_by_words REAL, "               \
    "backward_by_words REAL, later REAL, earlier REAL"

#define CANDIDATES_OPTION(settings, meaning)                                                       \
    GV_INTEGER_OPTION(settings, candidates, 10, 1, MOST_CANDIDATES, meaning)
#define KEPT_ROWS "the best rows of each phrase, of either language, that are kept"

/* With both at their most, a piece of a line still takes under a second. */
enum { MOST_CANDIDATES = 100, WIDEST_BEAM = 200 };

#define BOTH_WAYS(one, other, type, presence)                                                      \
    {one, type, presence}, {                                                                       \
        other, type, presence                                                                      \
    }

static gv_rows *read_phrase_table(const gv_call *call, bool reverse, gv_error *error) {
    static const gv_column columns[][GV_PAIR_WIDTH + 1] = {
        {BOTH_WAYS("source", "target", GV_TEXT, GV_NOT_NULL),
         BOTH_WAYS("forward", "backward", GV_REAL, GV_OPTIONAL),
         BOTH_WAYS("forward_by_words", "backward_by_words", GV_REAL, GV_OPTIONAL),
         BOTH_WAYS("later", "earlier", GV_REAL, GV_OPTIONAL)},
        {BOTH_WAYS("target", "source", GV_TEXT, GV_NOT_NULL),
         BOTH_WAYS("backward", "forward", GV_REAL, GV_OPTIONAL),
         BOTH_WAYS("backward_by_words", "forward_by_words", GV_REAL, GV_OPTIONAL),
         BOTH_WAYS("earlier", "later", GV_REAL, GV_OPTIONAL)}};
    return gv_arg_table(call, 0, columns[reverse], error);
}

typedef struct {
    gv_rows rows;
    gv_pair_list table;
    gv_pair_counts counts;
    size_t next;
    gv_value values[GV_PAIR_WIDTH];
} table_rows;

static bool next_pair(gv_rows *rows, gv_error *error) {
    table_rows *self = (table_rows *)rows;
    (void)error;
    if (self->next == self->table.count)
        return false;
    gv_pair_list_row(&self->table, self->next++, self->values);
    return true;
}

static void close_pairs(gv_rows *rows) {
    gv_pair_list_free(&((table_rows *)rows)->table);
    gv_pair_counts_free(&((table_rows *)rows)->counts);
    free(rows);
}

/* Takes NULL. */
static gv_rows *finish_table(table_rows *self, bool ok) {
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_pair, .close = close_pairs, .values = self->values};
    if (ok)
        return &self->rows;
    close_pairs(&self->rows);
    return NULL;
}

static const gv_option INDUCTION_OPTIONS[] = {
    CANDIDATES_OPTION(gv_induction_settings, KEPT_ROWS),
    GV_REAL_OPTION(gv_induction_settings, temperature, 0.03, 0.01, 10,
                   "the difference in cosine that makes a pair e times as likely"),
    GV_INTEGER_OPTION(gv_induction_settings, refinements, 3, 0, 100,
                      "rounds that scale each direction of the models by how well it carries over"),
    GV_BOOLEAN_OPTION(gv_induction_settings, spelling, true, "favours words that are spelt alike"),
    GV_THREADS_OPTION(gv_induction_settings),
    {0},
};

static gv_rows *phrase_table(const gv_call *call, gv_error *error) {
    gv_induction_settings settings;
    gv_searcher source, target;
    if (!gv_arg_options(call, 2, &settings, sizeof settings, error) ||
        !gv_arg_searcher(call, 0, NULL, settings.threads, &source, error) ||
        !gv_arg_searcher(call, 1, NULL, settings.threads, &target, error))
        return NULL;
    const gv_model *models[] = {source.model, target.model};
    const gv_matrix *a = &source.model->vectors, *b = &target.model->vectors;
    table_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self || a->rows == 0 || b->rows == 0)
        return finish_table(self, true);
    bool ok = a->dim == b->dim ||
              gv_fail(error,
                      "table '%s' has %zu dimensions and table '%s' has %zu; train both with "
                      "the same dim, and align them with gv_align",
                      source.table->name.name, a->dim, target.table->name.name, b->dim);
    return finish_table(
        self, ok && gv_induce_phrases(&self->table, models, &settings, &source.means, error));
}

typedef struct {
    int64_t candidates, longest;
} refinement_settings;

static const gv_option REFINEMENT_OPTIONS[] = {
    CANDIDATES_OPTION(refinement_settings, KEPT_ROWS),
    GV_INTEGER_OPTION(refinement_settings, longest, 4, 1, GV_LONGEST_PHRASE,
                      "the most words in a new phrase"),
    {0},
};

static gv_rows *refine_phrases(const gv_call *call, gv_error *error) {
    static const gv_column columns[] = {{"source_tokens", GV_TEXT, GV_NULLABLE},
                                        {"target_tokens", GV_TEXT, GV_NULLABLE},
                                        {"links", GV_TEXT, GV_NULLABLE},
                                        {0}};
    refinement_settings settings;
    gv_rows *translations[GV_BOTH_SIDES] = {0};
    if (!gv_arg_options(call, 3, &settings, sizeof settings, error))
        return NULL;
    table_rows *self = gv_alloc(1, sizeof *self, error);
    bool ok = self &&
              gv_pair_counts_start(&self->counts, read_phrase_table(call, false, error),
                                   call->cancel, error) &&
              (translations[GV_TARGET_SIDE] = gv_arg_table(call, 1, columns, error)) &&
              (!gv_arg_given(call, 2) ||
               (translations[GV_SOURCE_SIDE] = gv_arg_table(call, 2, columns, error)));
    if (!ok)
        gv_rows_close(translations[GV_TARGET_SIDE]);
    return finish_table(self,
                        ok &&
                            gv_pair_counts_add(&self->counts, translations,
                                               (size_t)settings.longest, call->cancel, error) &&
                            gv_refine_phrases(&self->table, &self->counts,
                                              (size_t)settings.candidates, call->cancel, error));
}

static const gv_option SEARCH_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_decoding_settings, beam, 20, 1, WIDEST_BEAM,
                      "the partial translations that are kept for each number of words covered"),
    CANDIDATES_OPTION(gv_decoding_settings, "the best translations of each phrase that are tried"),
    GV_INTEGER_OPTION(gv_decoding_settings, reordering, 3, 0, GV_MOST_REORDERING,
                      "how far ahead of the first untranslated word a phrase may start"),
    GV_REAL_OPTION(gv_decoding_settings, table_weight, 0.5, 0, 100,
                   "the weight of each of the table's four probabilities"),
    GV_REAL_OPTION(gv_decoding_settings, word_bonus, 1, -100, 100,
                   "added for each token written; more makes translations longer"),
    GV_REAL_OPTION(gv_decoding_settings, distortion, 1.3, 0, 100,
                   "taken off for each word that a phrase jumps over"),
    GV_THREADS_OPTION(gv_decoding_settings),
    {0},
};

typedef struct {
    gv_decoding_settings search;
    bool reverse;
    const char *capitals;
    gv_token_settings tokens;
    gv_read_settings files;
} decode_settings;

static const gv_option DECODE_OPTIONS[] = {
    GV_OPTION_GROUP(decode_settings, search, SEARCH_OPTIONS),
    GV_BOOLEAN_OPTION(decode_settings, reverse, false,
                      "translates from the table's target into its source"),
    GV_TEXT_OPTION(decode_settings, capitals, NULL,
                   "a table of word and count: the target's words as they are written"),
    GV_OPTION_GROUP(decode_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(decode_settings, files, gv_file_options),
    {0},
};

/* Lines keep their numbers, so that they can be joined to a reference. A treebank has none. */
static gv_rows *read_lines(const gv_call *call, decode_settings *settings, bool *numbered,
                           gv_error *error) {
    static const gv_column columns[] = {{"text", GV_TEXT, GV_NULLABLE},
                                        {"file", GV_NULL, GV_OPTIONAL},
                                        {"line", GV_INTEGER, GV_OPTIONAL},
                                        {0}};
    const char *name = "";
    bool text = false, form = false;
    if (!gv_arg_string(call, 2, &name, error) ||
        !gv_table_has_column(call, name, "text", &text, error) ||
        !gv_table_has_column(call, name, "form", &form, error))
        return NULL;
    *numbered = text || !form;
    settings->tokens.skip_long = settings->files.on_error == GV_ON_ERROR_SKIP;
    return *numbered ? gv_read_table_or_files(call, name, columns, &gv_corpus_format,
                                              &settings->files, error)
                     : gv_read_corpus(call, name, &settings->tokens, &settings->files, error);
}

static gv_rows *decode(const gv_call *call, gv_error *error) {
    static const gv_column vocab[] = {
        {"word", GV_TEXT, GV_NOT_NULL}, {"count", GV_REAL, GV_NOT_NULL}, {0}};
    decode_settings settings;
    const gv_stored_ngrams *ngrams;
    if (!gv_arg_options(call, 3, &settings, sizeof settings, error) ||
        !(ngrams = gv_arg_ngrams(call, 1, error)))
        return NULL;
    gv_decoding job = {.model = &ngrams->model,
                       .target_fold = (gv_folding)ngrams->header.tokens.fold,
                       .scores_marks = ngrams->header.punctuation || ngrams->header.tokens.pattern,
                       .settings = settings.search};
    if ((job.corpus = read_lines(call, &settings, &job.numbered, error)) &&
        (job.table = read_phrase_table(call, settings.reverse, error)) &&
        (!settings.capitals ||
         (job.capitals = gv_read_table(call, settings.capitals, vocab, error)))) {
        job.tokens = settings.tokens;
        return gv_decode(&job, call->cancel, error);
    }
    gv_rows_close(job.corpus);
    gv_rows_close(job.table);
    return NULL;
}

const gv_function gv_phrases_functions[] = {
    {"gv_phrase_table", "model, target, options", 2, GV_READS_STORED, .rows = phrase_table,
     .columns = TABLE_COLUMNS, .options = INDUCTION_OPTIONS,
     .summary = "The likely translations of each word and phrase, from two aligned models."},
    {"gv_refine_phrases", "phrase_table, translated_target, translated_source, options", 2,
     GV_READS_TABLES, .rows = refine_phrases, .columns = TABLE_COLUMNS,
     .options = REFINEMENT_OPTIONS,
     .summary = "A better phrase table, learnt from back-translations."},
    {"gv_decode", "phrase_table, ngrams, corpus, options", 3, GV_READS_TABLES, .rows = decode,
     .columns = "line INTEGER, text TEXT, score REAL, source_tokens TEXT, target_tokens TEXT, "
                "links TEXT",
     .options = DECODE_OPTIONS,
     .summary = "Each line translated by a phrase table and a language model."},
    {0},
};
