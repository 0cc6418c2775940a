/*
 *     SELECT context, gender, count, score
 *     FROM gv_leaks('it-*.txt.zst', 'nouns', '{"context_map": "to_fem"}') LIMIT 20;
 */
#include "bias/leaks.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "sqlite/tables/context_map_load.h"

typedef struct {
    const char *context_map, *feature;
    int64_t window, seed;
    gv_token_settings tokens;
    gv_read_settings files;
} leak_settings;

static const gv_option LEAK_OPTIONS[] = {
    GV_TEXT_OPTION(leak_settings, context_map, NULL, "a map that rewrites the contexts first"),
    GV_INTEGER_OPTION(leak_settings, window, 4, 1, GV_MAX_WINDOW, "tokens on each side"),
    GV_SEED_OPTION(leak_settings, "for the map's draws"),
    GV_FEATURE_OPTION(leak_settings, "the one whose values the nouns have"),
    GV_OPTION_GROUP(leak_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(leak_settings, files, gv_file_options),
    {0},
};

static gv_rows *leaks(const gv_call *call, gv_error *error) {
    const char *corpus = "";
    leak_settings settings;
    if (!gv_arg_string(call, 0, &corpus, error) ||
        !gv_arg_options(call, 2, &settings, sizeof settings, error))
        return NULL;
    gv_noun_set nouns = {.folding = settings.tokens.fold, .feature = settings.feature};
    gv_leak_input input = {&nouns, .window = (size_t)settings.window,
                           .seed = (uint64_t)settings.seed};
    if (settings.context_map &&
        !(input.map = gv_load_context_map(call, settings.context_map, settings.tokens.fold, error)))
        return NULL;
    gv_rows *rows = NULL;
    if (gv_arg_nouns(call, 1, NULL, &nouns, error)) {
        gv_rows *texts = gv_read_corpus_tokens(call, corpus, settings.tokens, &settings.files,
                                               &input.tokenizer, error);
        rows = gv_leak_rows(&input, texts, call->cancel, error);
    }
    gv_noun_set_free(&nouns);
    return rows;
}

const gv_function gv_leaks_functions[] = {
    {"gv_leaks", "corpus, nouns, options", 2, GV_READS_TABLES, .rows = leaks,
     .columns = "context TEXT, gender TEXT, count INTEGER, score REAL", .options = LEAK_OPTIONS,
     .summary = "The contexts that give away the gender of nouns, worst first."},
    {0},
};
