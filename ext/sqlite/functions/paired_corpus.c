#include "sqlite/functions/paired_corpus.h"

#include "base/hash.h"
#include "corpus/treebank_contexts.h"
#include "formats/conllu.h"
#include "sqlite/tables/context_map_load.h"

enum { NOT_GIVEN = -1 };
enum { WINDOW_CONTEXTS, DEPENDENCY_CONTEXTS, TAGGED_CONTEXTS };

/* A map that turns a token into more targets than this is a mistake, and each costs a pass. */
enum { MOST_TARGET_WORDS = 16 };

static const char DEFAULT_FEATURE[] = "Gender";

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
    GV_CHOICE_OPTION(
        gv_paired_settings, contexts, WINDOW_CONTEXTS, "window|dependency|tagged",
        "the words nearby; or in a treebank the arcs, or the lemmas and features nearby"),
    GV_TEXT_OPTION(gv_paired_settings, feature, DEFAULT_FEATURE,
                   "the feature that tagged contexts leave out; null keeps all"),
    GV_TEXT_OPTION(gv_paired_settings, context_map, NULL,
                   "a table of form, context and optionally weight that rewrites the contexts"),
    GV_TEXT_OPTION(gv_paired_settings, target_map, NULL,
                   "a table of the same kind that rewrites the words which get vectors"),
    GV_TEXT_OPTION(gv_paired_settings, temp_dir, NULL, "where the corpus is kept as ids",
                   .computed = "$TMPDIR, else /tmp"),
    GV_OPTION_GROUP(gv_paired_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(gv_paired_settings, files, gv_file_options),
    {0},
};

static bool encode_words(const gv_call *call, const char *name, gv_paired_settings *settings,
                         size_t threads, gv_paired_corpus *input, gv_error *error) {
    gv_encoded_corpus *corpus = &input->corpus;
    bool word, context, count;
    if (!gv_table_has_column(call, name, "word", &word, error) ||
        !gv_table_has_column(call, name, "context", &context, error) ||
        !gv_table_has_column(call, name, "count", &count, error))
        return false;
    if (!(input->as_given = word && context))
        return gv_encode_text(
            corpus, gv_read_corpus(call, name, &settings->tokens, &settings->files, error),
            &settings->tokens, threads, call->cancel, error);
    const gv_column columns[] = {{"word", GV_TEXT, GV_NOT_NULL},
                                 {"context", GV_TEXT, GV_NOT_NULL},
                                 {"count", GV_INTEGER, count ? GV_NOT_NULL : GV_OPTIONAL},
                                 {0}};
    return gv_encode_pairs(corpus, gv_read_table(call, name, columns, error), call->cancel, error);
}

/* The columns of formats/conllu.h, of which a table needs only those that its contexts use. */
#define TREEBANK_COLUMNS(tags, arcs)                                                               \
    {                                                                                              \
        {"sentence", GV_INTEGER, GV_NOT_NULL}, {"id", GV_NULL, GV_NOT_NULL},                       \
            {"form", GV_TEXT, GV_NULLABLE}, {"lemma", GV_TEXT, tags},                              \
            {"upos", GV_NULL, GV_OPTIONAL}, {"xpos", GV_NULL, GV_OPTIONAL},                        \
            {"feats", GV_TEXT, tags}, {"head", GV_NULL, arcs}, {"deprel", GV_TEXT, arcs},          \
            {"file", GV_TEXT, GV_OPTIONAL}, {                                                      \
            0                                                                                      \
        }                                                                                          \
    }

static gv_rows *read_treebank(const gv_call *call, const char *name,
                              const gv_paired_settings *settings, gv_error *error) {
    static const gv_column parsed[] = TREEBANK_COLUMNS(GV_OPTIONAL, GV_NULLABLE);
    static const gv_column tagged[] = TREEBANK_COLUMNS(GV_NULLABLE, GV_OPTIONAL);
    const gv_column *columns = settings->contexts == TAGGED_CONTEXTS ? tagged : parsed;
    bool is_treebank_table;
    if (!gv_table_has_column(call, name, "sentence", &is_treebank_table, error))
        return NULL;
    return is_treebank_table
               ? gv_read_sorted_table(call, name, columns, "10, 1, CAST(id AS INTEGER)", error)
               : gv_read_table_or_files(call, name, columns, &gv_conllu_format, &settings->files,
                                        error);
}

static bool encode_treebank(const gv_call *call, const char *name, gv_paired_settings *settings,
                            gv_paired_corpus *input, gv_error *error) {
    bool is_tagged = settings->contexts == TAGGED_CONTEXTS, found = false;
    gv_arc_rewriting arcs = {.map = input->map, .seed = (uint64_t)settings->pairing.seed};
    if (is_tagged && input->map)
        return gv_fail(error, "tagged contexts are lemmas and features, which a context_map of "
                              "forms cannot rewrite; leave one of the two out");
    settings->tokens.skip_long = settings->files.on_error == GV_ON_ERROR_SKIP;
    gv_rows *rows = read_treebank(call, name, settings, error);
    if (!(is_tagged ? gv_encode_tagged(&input->corpus, rows, &settings->tokens, settings->feature,
                                       &found, call->cancel, error)
                    : gv_encode_dependencies(&input->corpus, rows, &settings->tokens, &arcs,
                                             call->cancel, error))) {
        if (error->status == GV_INVALID || error->status == GV_BAD_ROW)
            gv_error_prefix(error, "%s contexts need a treebank",
                            is_tagged ? "tagged" : "dependency");
        return false;
    }
    input->effect = arcs.effect;
    /* The default may be absent: a language with no gender has tagged contexts too. */
    if (is_tagged && !found && settings->feature && input->corpus.words.total > 0 &&
        !gv_str_is(gv_str_of(settings->feature), DEFAULT_FEATURE))
        return gv_fail(error, "option 'feature': no word of the treebank has the feature '%.80s'",
                       settings->feature);
    return true;
}

static bool load_map(const gv_call *call, const char *name, const gv_paired_settings *settings,
                     const gv_context_map **map, gv_error *error) {
    return !name || (*map = gv_load_context_map(call, name, settings->tokens.fold, error));
}

static bool check_target_words(const gv_context_map *map, gv_error *error) {
    for (size_t form = 0; map && form < map->forms.count; form++)
        for (uint32_t i = map->starts[form]; i < map->starts[form + 1]; i++)
            if (map->alternatives[i].count > MOST_TARGET_WORDS)
                return gv_fail(
                    error, "option 'target_map': '%.*s' becomes more words than the limit of %d",
                    GV_SHOW(map->forms.strings[form]), MOST_TARGET_WORDS);
    return true;
}

bool gv_paired_read(const gv_call *call, int index, gv_paired_settings *settings, size_t threads,
                    gv_paired_corpus *input, gv_error *error) {
    const char *name = "";
    if (settings->temp_dir && call->scope->connection->query_only)
        return gv_fail(error, "option 'temp_dir': the query entry point reaches no file");
    return load_map(call, settings->context_map, settings, &input->map, error) &&
           load_map(call, settings->target_map, settings, &input->target_map, error) &&
           check_target_words(input->target_map, error) &&
           gv_arg_string(call, index, &name, error) &&
           gv_encoded_corpus_init(&input->corpus, settings->temp_dir, error) &&
           (settings->contexts == WINDOW_CONTEXTS
                ? encode_words(call, name, settings, threads, input, error)
                : encode_treebank(call, name, settings, input, error));
}

static bool tally(const gv_call *call, const gv_context_map *map, const gv_vocabulary *tokens,
                  gv_map_effect *effect, gv_error *error) {
    for (size_t id = 0; map && id < tokens->words.count; id++) {
        gv_map_effect_add(effect, map, tokens->words.strings[id], tokens->counts[id]);
        if (!gv_proceed_at(call->cancel, id, error))
            return false;
    }
    return true;
}

/* Training on would give the original model under another name. */
static bool check_matched(const char *option, const gv_context_map *map,
                          const gv_map_effect *effect, const gv_vocabulary *words,
                          gv_error *error) {
    if (!map || effect->matched > 0 || words->total == 0)
        return true;
    if (map->forms.count == 0)
        return gv_fail(
            error, "option '%s': the map has no rows, so it matches no token; leave the option out",
            option);
    return gv_fail(error,
                   "option '%s': the map matches no token. It has forms such as '%.*s', and the "
                   "corpus has '%.*s'; are they of one language, and folded alike?",
                   option, GV_SHOW(map->forms.strings[0]), GV_SHOW(words->words.strings[0]));
}

bool gv_paired_prepare(const gv_call *call, const gv_paired_settings *settings,
                       gv_paired_corpus *input, gv_error *error) {
    const gv_encoded_corpus *corpus = &input->corpus;
    /* Arcs were rewritten as they were read. */
    const gv_context_map *map = settings->contexts == DEPENDENCY_CONTEXTS ? NULL : input->map;
    gv_map_effect on_targets = {0};
    return tally(call, map, gv_context_tokens(corpus), &input->effect, error) &&
           tally(call, input->target_map, &corpus->words, &on_targets, error) &&
           (input->only_shown ||
            (check_matched("context_map", input->map, &input->effect,
                           map ? gv_context_tokens(corpus) : &corpus->words, error) &&
             check_matched("target_map", input->target_map, &on_targets, &corpus->words, error))) &&
           gv_pairing_init(&input->pairing, corpus, map, input->target_map, &settings->pairing,
                           call->cancel, error);
}

void gv_paired_report(const gv_paired_corpus *input, gv_json *report) {
    const gv_pairing *pairing = &input->pairing;
    double tokens = input->effect.tokens ? (double)input->effect.tokens : 1;
    gv_json_integer(report, "tokens", pairing->corpus->words.total);
    gv_json_integer(report, "skipped", pairing->corpus->skipped);
    gv_json_integer(report, "words", (int64_t)pairing->targets.count);
    gv_json_integer(report, "contexts", (int64_t)pairing->contexts.count);
    gv_json_real(report, "rewritten", input->effect.rewritten / tokens);
    gv_json_real(report, "dropped", input->effect.dropped / tokens);
}

uint64_t gv_paired_hash(const gv_paired_corpus *input) {
    uint64_t hash = input->corpus.hash;
    if (input->map)
        hash = gv_hash(GV_KEY(input->map->hash), hash);
    if (input->target_map)
        hash = gv_hash(GV_KEY(input->target_map->hash), gv_hash(gv_str_of("target_map"), hash));
    return hash;
}

void gv_paired_free(gv_paired_corpus *input) {
    gv_pairing_free(&input->pairing);
    gv_encoded_corpus_free(&input->corpus);
}
