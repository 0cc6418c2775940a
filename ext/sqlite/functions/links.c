/*
 *     SELECT sentence, id, target_id FROM gv_word_links('en.conllu', 'es.conllu');
 *     SELECT verb, target_verb, outcome FROM gv_passive_links('en.conllu', 'es.conllu', 'en-es');
 *     SELECT construction, outcome FROM gv_construction_links('links', 'gerunds', 'verb_forms');
 */
#include <stdio.h>

#include "formats/language_code.h"
#include "formats/language_data.h"
#include "sqlite/functions/treebank_argument.h"
#include "sqlite/registry.h"
#include "transfer/links/construction_links.h"
#include "transfer/links/link_rows.h"

enum { SOURCE_ARGUMENT, TARGET_ARGUMENT, LANGUAGES_ARGUMENT };

typedef struct {
    const char *segment, *dictionary;
    double min_probability;
    gv_syntax_settings syntax;
} link_settings;

static const gv_option FILE_OPTIONS[] = {
    GV_OPTION_GROUP(gv_syntax_settings, files, gv_file_options), {0}};

static const gv_option CLASS_OPTIONS[] = {
    GV_TEXT_OPTION(gv_syntax_settings, classes, NULL,
                   "a table of lemma and class, added to the built-in classes"),
    GV_OPTION_GROUP(gv_syntax_settings, files, gv_file_options),
    {0}};

#define LINK_OPTIONS(syntax_options)                                                               \
    {                                                                                              \
        GV_TEXT_OPTION(link_settings, segment, NULL,                                               \
                       "a PCRE2 pattern for the part of a sent_id that names its segment",         \
                       .computed = "all of it"),                                                   \
            GV_TEXT_OPTION(link_settings, dictionary, NULL,                                        \
                           "a table of source and target to start from"),                          \
            GV_REAL_OPTION(link_settings, min_probability, 0.2, 0, 1,                              \
                           "a less likely link is none"),                                          \
            GV_OPTION_GROUP(link_settings, syntax, syntax_options), {                              \
            0                                                                                      \
        }                                                                                          \
    }

static const gv_option WORD_LINK_OPTIONS[] = LINK_OPTIONS(FILE_OPTIONS);
static const gv_option PASSIVE_LINK_OPTIONS[] = LINK_OPTIONS(CLASS_OPTIONS);

/* `language` is NULL where it is not known. One that has no rules is read by its labels. */
static bool read_side(const gv_call *call, int index, const char *language,
                      const link_settings *settings, gv_parallel_text *text, gv_error *error) {
    const char *name = "";
    gv_token_settings pattern = {.pattern = settings->segment, .fold = GV_FOLD_NONE};
    gv_tokenizer *segmenter = pattern.pattern ? gv_call_tokenizer(call, &pattern, error) : NULL;
    if (gv_failed(error) || !gv_arg_string(call, index, &name, error))
        return false;
    bool has_rules = language && gv_language_data_exists(language, "function_words");
    gv_treebank *treebank =
        gv_open_treebank(call, name, has_rules ? language : "und", &settings->syntax, error);
    return gv_parallel_text_read(text, index == SOURCE_ARGUMENT ? &text->source : &text->target,
                                 name, treebank, segmenter, language, error);
}

/* `languages` is NULL for links between words, and else the two languages of the passives. */
static gv_rows *link_rows(const gv_call *call, const gv_language *languages, gv_error *error) {
    static const gv_column columns[] = {
        {"source", GV_TEXT, GV_NULLABLE}, {"target", GV_TEXT, GV_NULLABLE}, {0}};
    const char *from = languages ? languages[0].code : NULL,
               *to = languages ? languages[1].code : NULL;
    char pair[2 * sizeof(gv_language)] = "und";
    if (languages)
        snprintf(pair, sizeof pair, "%s-%s", from, to);
    link_settings settings = {0};
    gv_parallel_text text = {0};
    gv_listed_pairs dictionary = {0}, se_passives = {0};
    bool ok = gv_arg_options(call, LANGUAGES_ARGUMENT + (languages != NULL), &settings,
                             sizeof settings, error) &&
              read_side(call, SOURCE_ARGUMENT, from, &settings, &text, error) &&
              read_side(call, TARGET_ARGUMENT, to, &settings, &text, error) &&
              gv_parallel_text_pair(&text, error) &&
              (!settings.dictionary ||
               gv_listed_pairs_add(&dictionary, &text,
                                   gv_read_table(call, settings.dictionary, columns, error), false,
                                   error)) &&
              gv_listed_pairs_add(&se_passives, &text,
                                  gv_language_data(pair, "se_passives", 2, error), true, error);
    gv_link_list *lists = ok ? gv_link_words(&text, &dictionary, call->cancel, error) : NULL;
    gv_linked_text linked = {&text, lists, settings.min_probability, &se_passives};
    gv_rows *rows = NULL;
    if (lists)
        rows = languages ? gv_passive_link_rows(&linked, error) : gv_word_link_rows(&linked, error);
    gv_link_lists_free(lists, text.segments.count);
    gv_string_table_free(&dictionary.pairs);
    gv_string_table_free(&se_passives.pairs);
    gv_parallel_text_free(&text);
    return rows;
}

static gv_rows *word_links(const gv_call *call, gv_error *error) {
    return link_rows(call, NULL, error);
}

static gv_rows *passive_links(const gv_call *call, gv_error *error) {
    gv_str pair = {0}, codes[2];
    gv_language languages[2];
    if (!gv_arg_text(call, LANGUAGES_ARGUMENT, &pair, error))
        return NULL;
    if (gv_str_split(pair, '-', codes, 2) == 2 &&
        gv_language_resolve(codes[0], &languages[0], error) &&
        gv_language_resolve(codes[1], &languages[1], error))
        return link_rows(call, languages, error);
    if (error->status != GV_NO_MEMORY)
        gv_error_set(error, GV_INVALID,
                     "argument 'languages' is '%.*s', but must be two codes, as in 'en-es'",
                     GV_SHOW(pair));
    return NULL;
}

static gv_rows *construction_links(const gv_call *call, gv_error *error) {
    static const gv_column links[] = {{"sentence", GV_INTEGER, GV_NOT_NULL},
                                      {"id", GV_INTEGER, GV_NOT_NULL},
                                      {"target_sentence", GV_INTEGER, GV_NOT_NULL},
                                      {"target_id", GV_INTEGER, GV_NOT_NULL},
                                      {"segment", GV_TEXT, GV_OPTIONAL},
                                      {"probability", GV_REAL, GV_OPTIONAL},
                                      {0}};
    static const gv_column constructions[] = {{"sentence", GV_INTEGER, GV_NOT_NULL},
                                              {"id", GV_INTEGER, GV_NOT_NULL},
                                              {"construction", GV_TEXT, GV_NOT_NULL},
                                              {0}};
    gv_construction_linker linker = {0};
    bool ok =
        gv_construction_linker_add_links(&linker, gv_arg_table(call, 0, links, error), error) &&
        gv_construction_linker_add_targets(&linker, gv_arg_table(call, 2, constructions, error),
                                           error);
    gv_rows *rows =
        ok ? gv_link_constructions(&linker, gv_arg_table(call, 1, constructions, error), error)
           : NULL;
    gv_construction_linker_free(&linker);
    return rows;
}

const gv_function gv_link_functions[] = {
    {"gv_word_links", "source, target, options", 2, GV_READS_TABLES, .rows = word_links,
     .columns = "segment TEXT, sentence INTEGER, id INTEGER, target_sentence INTEGER, "
                "target_id INTEGER, probability REAL, lemma TEXT, target_lemma TEXT",
     .options = WORD_LINK_OPTIONS,
     .summary = "The word that translates each word of a parallel treebank."},
    {"gv_passive_links", "source, target, languages, options", 3, GV_READS_TABLES,
     .rows = passive_links,
     .columns = "segment TEXT, sentence INTEGER, verb_id INTEGER, verb TEXT, has_agent INTEGER, "
                "target_sentence INTEGER, target_id INTEGER, target_verb TEXT, outcome TEXT, "
                "probability REAL, translated INTEGER",
     .options = PASSIVE_LINK_OPTIONS,
     .summary = "What became of each passive of a treebank in its translation."},
    {"gv_construction_links", "links, source_constructions, target_constructions", 3,
     GV_READS_TABLES, .rows = construction_links,
     .columns = "segment TEXT, sentence INTEGER, id INTEGER, construction TEXT, "
                "target_sentence INTEGER, target_id INTEGER, outcome TEXT, probability REAL",
     .summary = "What became of any constructions in a translation, by its word links."},
    {0},
};
