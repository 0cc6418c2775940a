/*
 *     SELECT form, context, weight, reason FROM gv_context_map('morph', 'vocab', 'feminine');
 *     SELECT word, gender, count FROM gv_nouns('morph', 'vocab');
 */
#include "base/embedded.h"
#include "formats/fixes.h"
#include "morphology/nouns.h"
#include "morphology/schemes.h"
#include "sqlite/functions/lexicon_readings.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

enum { SCHEME = 2, OPTIONS };

static const gv_column FIX_COLUMNS[] = {
    {"form", GV_TEXT, GV_NOT_NULL},
    {"gender", GV_TEXT, GV_NULLABLE},
    {"context", GV_TEXT, GV_NULLABLE},
    {0},
};

/* The `fixes` option when it is absent, told by its address from any table's name. */
static const char BUILT_IN[] = "built in";

typedef struct {
    int choose;
    int64_t seed;
    const char *language, *fixes, *corpus, *nouns, *feature;
    gv_token_settings tokens;
    gv_read_settings files;
} map_settings;

static const gv_option MAP_OPTIONS[] = {
    GV_CHOICE_OPTION(map_settings, choose, GV_CHOOSE_DEFAULT, GV_CHOOSE_NAMES,
                     "which of a form's several candidates to take",
                     .computed = "sample among lemmas, else frequency"),
    GV_SEED_OPTION(map_settings, "for the choice at random"),
    GV_TEXT_OPTION(map_settings, language, NULL, "whose built-in fixes to use; und for none",
                   .computed = "the lexicon's"),
    GV_TEXT_OPTION(map_settings, fixes, BUILT_IN,
                   "a table or file of more fixes, or null for none at all",
                   .computed = "built in"),
    GV_TEXT_OPTION(map_settings, corpus, NULL,
                   "neutral only: text from which to learn which forms agree"),
    GV_TEXT_OPTION(map_settings, nouns, NULL,
                   "neutral only: a table of word and gender to learn from",
                   .computed = "those of gv_nouns"),
    GV_FEATURE_OPTION(map_settings, "neutral only: the agreement to remove"),
    GV_OPTION_GROUP(map_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(map_settings, files, gv_file_options),
    {0},
};

static bool load_fixes(const gv_call *call, const map_settings *settings,
                       const gv_language *language, const gv_readings *readings, gv_fixes *fixes,
                       gv_error *error) {
    const gv_string_table *words = &readings->words.words;
    const char *built_in = gv_feature_is_gender(settings->feature)
                               ? gv_embedded_text("languages/%s/fixes.tsv", language->code)
                               : NULL;
    if (!settings->fixes)
        return true;
    return gv_fixes_add(fixes, gv_compiled_fixes(built_in, error), words, call->cancel, error) &&
           (settings->fixes == BUILT_IN ||
            gv_fixes_add(fixes,
                         gv_read_table_or_files(call, settings->fixes, FIX_COLUMNS,
                                                &gv_fixes_format, &settings->files, error),
                         words, call->cancel, error));
}

static gv_neutral_word *find_neutral(const gv_call *call, const map_settings *settings,
                                     const gv_readings *readings, gv_arena *strings,
                                     gv_error *error) {
    gv_noun_set nouns = {.folding = settings->tokens.fold, .feature = settings->feature};
    gv_corpus_evidence source = {.nouns = settings->nouns ? &nouns : NULL};
    bool ok = !settings->nouns || gv_read_noun_table(call, settings->nouns, NULL, &nouns, error);
    if (ok && settings->corpus) {
        source.text = gv_read_corpus_tokens(call, settings->corpus, settings->tokens,
                                            &settings->files, &source.tokenizer, error);
        ok = source.text != NULL;
    }
    gv_neutral_word *words =
        ok ? gv_neutral_words(readings, source.text ? &source : NULL, strings, error) : NULL;
    gv_noun_set_free(&nouns);
    return words;
}

static bool read_arguments(const gv_call *call, int *scheme, map_settings *settings,
                           gv_error *error) {
    if (!gv_arg_choice(call, SCHEME, GV_SCHEME_NAMES, scheme, error) ||
        !gv_arg_options(call, OPTIONS, settings, sizeof *settings, error))
        return false;
    if (*scheme != GV_SCHEME_NEUTRAL &&
        (settings->corpus || settings->nouns || !gv_feature_is_gender(settings->feature)))
        return gv_fail(error, "option '%s' belongs to the neutral scheme; leave it out",
                       settings->corpus  ? "corpus"
                       : settings->nouns ? "nouns"
                                         : "feature");
    return true;
}

static gv_rows *context_map(const gv_call *call, gv_error *error) {
    int scheme = 0;
    map_settings settings;
    if (!read_arguments(call, &scheme, &settings, error))
        return NULL;
    gv_readings readings = {.folding = settings.tokens.fold, .feature.name = settings.feature};
    gv_fixes fixes = {.folding = settings.tokens.fold};
    gv_arena strings = {0};
    gv_neutral_word *neutral = NULL;
    gv_language language = {""};
    bool ok =
        (settings.language ? gv_language_resolve(gv_str_of(settings.language), &language, error)
                           : gv_arg_lexicon_language(call, &language, error)) &&
        gv_arg_readings(call, gv_scheme_genders(scheme), &readings, error) &&
        (scheme != GV_SCHEME_NEUTRAL || gv_readings_check_feature(&readings, error)) &&
        load_fixes(call, &settings, &language, &readings, &fixes, error);
    if (ok && scheme == GV_SCHEME_NEUTRAL) {
        neutral = find_neutral(call, &settings, &readings, &strings, error);
        ok = neutral != NULL;
    }
    gv_scheme_input input = {scheme,
                             settings.choose,
                             (uint64_t)settings.seed,
                             &readings,
                             &fixes,
                             neutral,
                             .lacks_language = settings.fixes == BUILT_IN && !language.code[0]};
    gv_rows *rows = ok ? gv_scheme_rows(&input, call->cancel, error) : NULL;
    free(neutral);
    gv_arena_free(&strings);
    gv_fixes_free(&fixes);
    gv_readings_free(&readings);
    return rows;
}

typedef struct {
    const char *feature;
    gv_token_settings tokens;
} noun_settings;

static const gv_option NOUN_OPTIONS[] = {
    GV_FEATURE_OPTION(noun_settings, "the one whose value the nouns are listed with"),
    GV_OPTION_GROUP(noun_settings, tokens, gv_fold_options),
    {0},
};

static gv_rows *nouns(const gv_call *call, gv_error *error) {
    noun_settings settings;
    if (!gv_arg_options(call, 2, &settings, sizeof settings, error))
        return NULL;
    gv_readings readings = {.folding = settings.tokens.fold, .feature.name = settings.feature};
    bool ok =
        gv_arg_readings(call, 0, &readings, error) && gv_readings_check_feature(&readings, error);
    gv_rows *rows = ok ? gv_noun_rows(&readings, error) : NULL;
    gv_readings_free(&readings);
    return rows;
}

const gv_function gv_context_maps_functions[] = {
    {"gv_context_map", "lexicon, vocab, scheme, options", 3, GV_READS_TABLES, .rows = context_map,
     .columns = "form TEXT, context TEXT, weight REAL, reason TEXT", .options = MAP_OPTIONS,
     .summary = "A map from forms to the contexts that hide their gender, by a scheme."},
    {"gv_nouns", "lexicon, vocab, options", 2, GV_READS_TABLES, .rows = nouns,
     .columns = "word TEXT, gender TEXT, count INTEGER, lemma TEXT, animacy TEXT, value TEXT",
     .options = NOUN_OPTIONS,
     .summary = "The words of a vocabulary that are only nouns of one gender, or of one value of a "
                "feature."},
    {0},
};
