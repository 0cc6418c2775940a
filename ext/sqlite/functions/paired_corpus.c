#include "sqlite/functions/paired_corpus.h"

#include "base/hash.h"
#include "sqlite/tables/context_map_load.h"

enum { NOT_GIVEN = -1 };

static const gv_option PAIRING_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_pairing_settings, window, 4, 1, GV_MAX_WINDOW, "tokens on each side"),
    GV_INTEGER_OPTION(gv_pairing_settings, min_count, 10, 0, GV_MAX_TOKENS,
                      "a rarer token gets no vector and pairs with nothing"),
    GV_REAL_OPTION(gv_pairing_settings, sample, NOT_GIVEN, 0, 1,
                   "word2vec's subsampling of frequent words; 0 is off",
                   .computed = "chosen by corpus size"),
    GV_SEED_OPTION(gv_pairing_settings,
                   "with one thread, a seed gives the same vectors every time"),
    {0},
};

const gv_option gv_paired_options[] = {
    GV_OPTION_GROUP(gv_paired_settings, pairing, PAIRING_OPTIONS),
    GV_TEXT_OPTION(gv_paired_settings, context_map, NULL,
                   "a table of form, context and optionally weight that rewrites the contexts"),
    GV_TEXT_OPTION(gv_paired_settings, temp_dir, NULL, "where the corpus is kept as ids",
                   .computed = "$TMPDIR, else /tmp"),
    GV_OPTION_GROUP(gv_paired_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(gv_paired_settings, files, gv_file_options),
    {0},
};

static bool encode(const gv_call *call, const char *name, gv_paired_settings *settings,
                   size_t threads, gv_encoded_corpus *corpus, gv_error *error) {
    bool word, context, count;
    if (!gv_table_has_column(call, name, "word", &word, error) ||
        !gv_table_has_column(call, name, "context", &context, error) ||
        !gv_table_has_column(call, name, "count", &count, error))
        return false;
    if (!word || !context)
        return gv_encode_text(
            corpus, gv_read_corpus(call, name, &settings->tokens, &settings->files, error),
            &settings->tokens, threads, call->cancel, error);
    const gv_column columns[] = {{"word", GV_TEXT, GV_NOT_NULL},
                                 {"context", GV_TEXT, GV_NOT_NULL},
                                 {"count", GV_INTEGER, count ? GV_NOT_NULL : GV_OPTIONAL},
                                 {0}};
    return gv_encode_pairs(corpus, gv_read_table(call, name, columns, error), call->cancel, error);
}

bool gv_paired_read(const gv_call *call, int index, gv_paired_settings *settings, size_t threads,
                    gv_paired_corpus *input, gv_error *error) {
    const char *name = "";
    if (settings->temp_dir && call->scope->connection->query_only)
        return gv_fail(error, "option 'temp_dir': the query entry point reaches no file");
    if (settings->context_map && !(input->map = gv_load_context_map(call, settings->context_map,
                                                                    settings->tokens.fold, error)))
        return false;
    return gv_arg_string(call, index, &name, error) &&
           gv_encoded_corpus_init(&input->corpus, settings->temp_dir, error) &&
           encode(call, name, settings, threads, &input->corpus, error);
}

bool gv_paired_prepare(const gv_call *call, const gv_paired_settings *settings,
                       gv_paired_corpus *input, gv_error *error) {
    return gv_pairing_init(&input->pairing, &input->corpus, input->map, &settings->pairing,
                           call->cancel, error);
}

void gv_paired_report(const gv_paired_corpus *input, gv_json *report) {
    const gv_pairing *pairing = &input->pairing;
    gv_json_integer(report, "tokens", pairing->corpus->words.total);
    gv_json_integer(report, "skipped", pairing->corpus->skipped);
    gv_json_integer(report, "words", (int64_t)pairing->targets.count);
    gv_json_integer(report, "contexts", (int64_t)pairing->contexts.count);
}

uint64_t gv_paired_hash(const gv_paired_corpus *input) {
    uint64_t hash = input->corpus.hash;
    return input->map ? gv_hash(GV_KEY(input->map->hash), hash) : hash;
}

void gv_paired_free(gv_paired_corpus *input) {
    gv_pairing_free(&input->pairing);
    gv_encoded_corpus_free(&input->corpus);
}
