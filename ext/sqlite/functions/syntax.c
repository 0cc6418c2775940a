/*
 *     SELECT sentence, id, form, head, deprel FROM gv_read_conllu('es_*.conllu.zst');
 *     SELECT sentence, id, head, deprel FROM gv_to_ud('spacy.conllu');
 *     SELECT verb, rel, patient FROM gv_passives('es_*.conllu.zst', 'es', '{"se": "rules"}');
 *     SELECT sentence, rel, head, dep FROM gv_triples('treebank', 'en');
 *     SELECT rel, head, dep, count FROM gv_triple_counts('en_*.conllu.zst', 'en');
 */
#include "formats/conllu.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/plumbing/table_name.h"
#include "sqlite/registry.h"
#include "syntax/multiwords.h"
#include "syntax/triple_counts.h"
#include "syntax/triples.h"
#include "syntax/ud_rows.h"

enum { TREEBANK_ARGUMENT, LANGUAGE_ARGUMENT, OPTIONS_ARGUMENT };

typedef struct {
    const char *classes, *multiwords;
    int se;
    gv_read_settings files;
} syntax_settings;

static const gv_option SYNTAX_OPTIONS[] = {
    GV_TEXT_OPTION(syntax_settings, classes, NULL,
                   "a table of lemma and class, added to the built-in classes"),
    GV_TEXT_OPTION(syntax_settings, multiwords, NULL,
                   "a dictionary whose multiword verbs become single lemmas"),
    GV_CHOICE_OPTION(syntax_settings, se, GV_SE_AUTO, GV_SE_MODE_NAMES,
                     "whether the treebank's labels or the rules tell the uses of se"),
    GV_OPTION_GROUP(syntax_settings, files, gv_file_options),
    {0},
};

static const gv_column TREEBANK_COLUMNS[] = {
    [GV_CONLLU_SENTENCE] = {"sentence", GV_INTEGER, GV_NOT_NULL},
    [GV_CONLLU_ID] = {"id", GV_NULL, GV_NOT_NULL},
    [GV_CONLLU_FORM] = {"form", GV_TEXT, GV_NULLABLE},
    [GV_CONLLU_LEMMA] = {"lemma", GV_TEXT, GV_NULLABLE},
    [GV_CONLLU_UPOS] = {"upos", GV_TEXT, GV_NULLABLE},
    [GV_CONLLU_XPOS] = {"xpos", GV_TEXT, GV_OPTIONAL},
    [GV_CONLLU_FEATS] = {"feats", GV_TEXT, GV_OPTIONAL},
    [GV_CONLLU_HEAD] = {"head", GV_NULL, GV_NULLABLE},
    [GV_CONLLU_DEPREL] = {"deprel", GV_TEXT, GV_NULLABLE},
    [GV_CONLLU_DEPS] = {"deps", GV_NULL, GV_OPTIONAL},
    [GV_CONLLU_MISC] = {"misc", GV_NULL, GV_OPTIONAL},
    [GV_CONLLU_SENT_ID] = {"sent_id", GV_TEXT, GV_OPTIONAL},
    [GV_CONLLU_FILE] = {"file", GV_TEXT, GV_OPTIONAL},
    [GV_CONLLU_LINE] = {"line", GV_INTEGER, GV_OPTIONAL},
    {0},
};
#define BY_FILE_AND_SENTENCE "13, 1"

static const gv_option CONLLU_OPTIONS[] = GV_READER_OPTIONS(GV_CONLLU_FORMAT_NAMES);

static gv_rows *read_conllu(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_conllu_format, error);
}

static void release_grammar(void *grammar) {
    gv_grammar_free(grammar);
}

static gv_grammar *load_grammar(const gv_call *call, const char *language,
                                const syntax_settings *settings, gv_error *error) {
    static const gv_column classes[] = {
        {"lemma", GV_TEXT, GV_NOT_NULL}, {"class", GV_TEXT, GV_NOT_NULL}, {0}};
    static const gv_column dictionary[] = {{"source", GV_TEXT, GV_NULLABLE},
                                           {"target", GV_TEXT, GV_NULLABLE},
                                           {"pos", GV_TEXT, GV_OPTIONAL},
                                           {0}};
    gv_grammar *grammar = gv_grammar_new(language, error);
    if (grammar &&
        (!settings->classes ||
         gv_classes_add_rows(&grammar->classes,
                             gv_read_table(call, settings->classes, classes, error), error)) &&
        (!settings->multiwords ||
         gv_multiwords_add_rows(
             grammar, gv_read_table(call, settings->multiwords, dictionary, error), error)))
        return grammar;
    gv_grammar_free(grammar);
    return NULL;
}

/* Kept for the statement, as a join may call the function once for each shard. */
static const gv_grammar *call_grammar(const gv_call *call, const char *language,
                                      const syntax_settings *settings, gv_error *error) {
    static const char kind;
    char *key = sqlite3_mprintf("%Q%Q,%Q", language, settings->classes, settings->multiwords);
    if (!key) {
        gv_error_set(error, GV_NO_MEMORY, "out of memory");
        return NULL;
    }
    gv_grammar *grammar = gv_scope_find(call->scope, &kind, gv_str_of(key));
    if (!grammar)
        grammar =
            gv_scope_keep(call->scope, &kind, gv_str_of(key),
                          load_grammar(call, language, settings, error), release_grammar, error);
    sqlite3_free(key);
    return grammar;
}

static gv_treebank *open_treebank(const gv_call *call, const char *language,
                                  const syntax_settings *settings, gv_error *error) {
    const char *name = "";
    if (!gv_arg_string(call, TREEBANK_ARGUMENT, &name, error))
        return NULL;
    const gv_grammar *grammar = call_grammar(call, language, settings, error);
    gv_table_name table;
    if (!grammar || !gv_table_find(call->db, name, &table, error))
        return NULL;
    bool is_table = table.name != NULL;
    gv_table_name_free(&table);
    gv_rows *rows =
        is_table ? gv_read_sorted_table(call, name, TREEBANK_COLUMNS, BY_FILE_AND_SENTENCE, error)
                 : gv_read_table_or_files(call, name, TREEBANK_COLUMNS, &gv_conllu_format,
                                          &settings->files, error);
    return gv_treebank_open(rows, is_table ? name : NULL, grammar, error);
}

static gv_treebank *call_treebank(const gv_call *call, gv_se_mode *mode, gv_error *error) {
    const char *language = "";
    syntax_settings settings;
    if (!gv_arg_string(call, LANGUAGE_ARGUMENT, &language, error) ||
        !gv_arg_options(call, OPTIONS_ARGUMENT, &settings, sizeof settings, error))
        return NULL;
    *mode = (gv_se_mode)settings.se;
    return open_treebank(call, language, &settings, error);
}

static const gv_option TO_UD_OPTIONS[] = {GV_OPTION_GROUP(syntax_settings, files, gv_file_options),
                                          {0}};

/* spaCy's scheme is that of its English models. */
static gv_rows *to_ud(const gv_call *call, gv_error *error) {
    syntax_settings settings = {0};
    if (!gv_arg_options(call, TREEBANK_ARGUMENT + 1, &settings, sizeof settings, error))
        return NULL;
    return gv_ud_rows(open_treebank(call, "en", &settings, error), error);
}

static gv_rows *extract(const gv_call *call, const gv_extractor *extractor, gv_error *error) {
    gv_se_mode mode = GV_SE_AUTO;
    gv_treebank *treebank = call_treebank(call, &mode, error);
    return gv_extract_rows(treebank, extractor, mode, error);
}

static gv_rows *passives(const gv_call *call, gv_error *error) {
    return extract(call, &gv_passive_extractor, error);
}

static gv_rows *triples(const gv_call *call, gv_error *error) {
    return extract(call, &gv_triple_extractor, error);
}

static gv_rows *triple_counts(const gv_call *call, gv_error *error) {
    gv_se_mode mode = GV_SE_AUTO;
    gv_treebank *treebank = call_treebank(call, &mode, error);
    return gv_count_triples(treebank, mode, error);
}

const gv_function gv_syntax_functions[] = {
    /* `id` has no type, as INTEGER would store the empty node 8.10 as the real 8.1. */
    {"gv_read_conllu", "path, options", 1, GV_UNTRUSTED, .rows = read_conllu,
     .columns = "sentence INTEGER, id, form TEXT, lemma TEXT, upos TEXT, xpos TEXT, "
                "feats TEXT, head INTEGER, deprel TEXT, deps TEXT, misc TEXT, sent_id TEXT, "
                "file TEXT, line INTEGER",
     .options = CONLLU_OPTIONS, .summary = "The words, ranges and empty nodes of a CoNLL-U file."},
    {"gv_to_ud", "treebank, options", 1, GV_READS_TABLES, .rows = to_ud,
     .columns = "sentence INTEGER, id INTEGER, head INTEGER, deprel TEXT", .options = TO_UD_OPTIONS,
     .summary = "A treebank's heads and relations in the terms of UD v2."},
    {"gv_passives", "treebank, language, options", 2, GV_READS_TABLES, .rows = passives,
     .columns = "sentence INTEGER, verb_id INTEGER, verb TEXT, rel TEXT, patient TEXT, "
                "patient_id INTEGER, agent TEXT, agent_id INTEGER, tense TEXT, number TEXT, "
                "sent_id TEXT",
     .options = SYNTAX_OPTIONS,
     .summary = "Every passive in a treebank, with its construction, patient and agent."},
    {"gv_triples", "treebank, language, options", 2, GV_READS_TABLES, .rows = triples,
     .columns = "sentence INTEGER, rel TEXT, head TEXT, head_pos TEXT, dep TEXT, dep_pos TEXT, "
                "head_id INTEGER, dep_id INTEGER, has_agent INTEGER",
     .options = SYNTAX_OPTIONS, .summary = "The dependencies between content words in a treebank."},
    {"gv_triple_counts", "treebank, language, options", 2, GV_READS_TABLES, .rows = triple_counts,
     .columns = "rel TEXT, head TEXT, head_pos TEXT, dep TEXT, dep_pos TEXT, has_agent INTEGER, "
                "count INTEGER",
     .options = SYNTAX_OPTIONS,
     .summary = "How often each dependency triple occurs in a treebank."},
    {0},
};
