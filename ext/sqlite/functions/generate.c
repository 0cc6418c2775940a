/*
 *     SELECT text FROM gv_generate('en_es', 'spanish', 'english.conllu');
 *     SELECT form, reason FROM gv_generate_tree('en_es', 'spanish', 'english.conllu');
 */
#include "generation/generate.h"

#include "formats/language_code.h"
#include "generation/given_rules.h"
#include "sqlite/functions/treebank_argument.h"
#include "sqlite/registry.h"
#include "sqlite/tables/grammar.h"
#include "sqlite/tables/space.h"

enum { SPACE_ARGUMENT, GRAMMAR_ARGUMENT, TREEBANK_ARGUMENT, OPTIONS_ARGUMENT };

typedef struct {
    int scoring;      /* a gv_word_scoring */
    int construction; /* the position in GV_PASSIVE_NAMES, or -1 */
    gv_read_settings files;
} generate_settings;

static const gv_option GENERATE_OPTIONS[] = {
    GV_CHOICE_OPTION(generate_settings, scoring, GV_CHOOSE_PRIOR, GV_WORD_SCORING_NAMES,
                     "whether words are chosen by CT and counts, by CT alone, or by counts alone"),
    GV_CHOICE_OPTION(generate_settings, construction, -1, GV_PASSIVE_NAMES,
                     "the passive to use wherever the sentence allows it",
                     .computed = "chosen for each clause"),
    GV_OPTION_GROUP(generate_settings, files, gv_file_options),
    {0},
};

static bool read_languages(const gv_rule_store *rules, gv_language languages[static GV_SIDES],
                           gv_error *error) {
    gv_rulebook book = {.store = *rules, .error = error};
    for (gv_side side = 0; side < GV_SIDES; side++) {
        const char *code = gv_rule_best(&book, "language", "", gv_side_name(side));
        if (!gv_failed(error) && !gv_language_resolve(gv_str_of(code), &languages[side], error))
            gv_error_prefix(error, "table '%s' is damaged", rules->name);
    }
    gv_rulebook_free(&book);
    return !gv_failed(error);
}

static gv_rows *generate(const gv_call *call, bool as_trees, gv_error *error) {
    generate_settings settings;
    gv_generation job = {.as_trees = as_trees};
    gv_language languages[GV_SIDES];
    const char *treebank = "";
    if (!gv_arg_options(call, OPTIONS_ARGUMENT, &settings, sizeof settings, error) ||
        !gv_arg_space(call, SPACE_ARGUMENT, &job.space, error) ||
        !gv_arg_rules(call, GRAMMAR_ARGUMENT, &job.rules, error) ||
        !gv_arg_string(call, TREEBANK_ARGUMENT, &treebank, error) ||
        !read_languages(&job.rules, languages, error))
        return NULL;
    gv_syntax_settings syntax = {.files = settings.files};
    job.language = languages[GV_SIDE_TARGET].code;
    job.scoring = (gv_word_scoring)settings.scoring;
    job.forced = (gv_construction)(settings.construction + 1);
    if (!(job.target = gv_call_grammar(call, gv_syntax_language(job.language), &syntax, error)))
        return NULL;
    return gv_generate_rows(
        &job, gv_open_treebank(call, treebank, languages[GV_SIDE_SOURCE].code, &syntax, error),
        error);
}

static gv_rows *generate_text(const gv_call *call, gv_error *error) {
    return generate(call, false, error);
}

static gv_rows *generate_tree(const gv_call *call, gv_error *error) {
    return generate(call, true, error);
}

const gv_function gv_generate_functions[] = {
    {"gv_generate", "space, grammar, treebank, options", 3, GV_READS_TABLES, .rows = generate_text,
     .columns = "sentence INTEGER, sent_id TEXT, text TEXT, untranslated TEXT",
     .options = GENERATE_OPTIONS, .summary = "Each parsed sentence, translated."},
    {"gv_generate_tree", "space, grammar, treebank, options", 3, GV_READS_TABLES,
     .rows = generate_tree,
     .columns = "sentence INTEGER, id, form TEXT, lemma TEXT, upos TEXT, xpos TEXT, feats TEXT,"
                " head INTEGER, deprel TEXT, deps TEXT, misc TEXT, sent_id TEXT,"
                " source_id INTEGER, reason TEXT",
     .options = GENERATE_OPTIONS,
     .summary = "The translations as CoNLL-U rows, with each word's source and the reason for it."},
    {0},
};
