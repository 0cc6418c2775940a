/*
 *     SELECT gv_rewrite('Il viaggio è stato lungo', 'to_fem');
 */
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "sqlite/tables/context_map_load.h"

typedef struct {
    int64_t seed;
    gv_token_settings tokens;
} rewrite_settings;

static const gv_option REWRITE_OPTIONS[] = {
    GV_SEED_OPTION(rewrite_settings, "the draws depend only on it and the text"),
    GV_OPTION_GROUP(rewrite_settings, tokens, gv_token_options),
    {0},
};

static bool rewrite(const gv_call *call, gv_error *error) {
    gv_str text = {0};
    const char *table = "";
    rewrite_settings settings;
    if (!gv_arg_text(call, 0, &text, error) || !gv_arg_string(call, 1, &table, error) ||
        !gv_arg_options(call, 2, &settings, sizeof settings, error))
        return false;
    const gv_context_map *map = gv_load_context_map(call, table, settings.tokens.fold, error);
    gv_tokenizer *tokenizer = map ? gv_call_tokenizer(call, &settings.tokens, error) : NULL;
    gv_buffer rewritten = {0};
    bool ok = tokenizer &&
              gv_context_map_rewrite(map, tokenizer, text, (uint64_t)settings.seed, call->cancel,
                                     &rewritten, error) &&
              gv_return(call, gv_text(gv_buffer_str(&rewritten)));
    gv_buffer_free(&rewritten);
    return ok;
}

const gv_function gv_rewrite_functions[] = {
    {"gv_rewrite", "text, context_map, options", 2, GV_READS_TABLES, .scalar = rewrite,
     .options = REWRITE_OPTIONS,
     .summary = "A text's tokens, each replaced by its context in a map."},
    {0},
};
