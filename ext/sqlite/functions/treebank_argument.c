#include "sqlite/functions/treebank_argument.h"

#include "formats/conllu.h"
#include "sqlite/plumbing/table_name.h"
#include "syntax/extraction.h"
#include "syntax/multiwords.h"

const gv_option gv_syntax_options[] = {
    GV_TEXT_OPTION(gv_syntax_settings, classes, NULL,
                   "a table of lemma and class, added to the built-in classes"),
    GV_TEXT_OPTION(gv_syntax_settings, multiwords, NULL,
                   "a dictionary whose multiword verbs become single lemmas"),
    GV_CHOICE_OPTION(gv_syntax_settings, se, GV_SE_AUTO, GV_SE_MODE_NAMES,
                     "whether the treebank's labels or the rules tell the uses of se"),
    GV_OPTION_GROUP(gv_syntax_settings, files, gv_file_options),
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

static void release_grammar(void *grammar) {
    gv_grammar_free(grammar);
}

static gv_grammar *load_grammar(const gv_call *call, const char *language,
                                const gv_syntax_settings *settings, gv_error *error) {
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
const gv_grammar *gv_call_grammar(const gv_call *call, const char *language,
                                  const gv_syntax_settings *settings, gv_error *error) {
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

gv_treebank *gv_open_treebank(const gv_call *call, const char *name, const char *language,
                              const gv_syntax_settings *settings, gv_error *error) {
    const gv_grammar *grammar = gv_call_grammar(call, language, settings, error);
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
