#include "sqlite/plumbing/corpus.h"

#include "formats/corpus_file.h"
#include "formats/sentence_text.h"
#include "sqlite/plumbing/table_name.h"
#include "text/running_text.h"

const gv_option gv_fold_options[] = {
    GV_CHOICE_OPTION(
        gv_token_settings, fold, GV_FOLD_USUAL, GV_FOLDING_NAMES,
        "whether to compare words in lower case and NFC; turkic lowers I to a dotless i"),
    {0},
};

const gv_option gv_token_options[] = {
    GV_TEXT_OPTION(gv_token_settings, pattern, NULL,
                   "a PCRE2 pattern, each match of which is a token",
                   .computed = "the built-in rules"),
    {.name = "folding", .type = GV_OPTION_MEMBERS, .group = gv_fold_options},
    {0},
};

const gv_option gv_file_options[] = {
    GV_TEXT_OPTION(gv_read_settings, encoding, gv_utf8, "of files: any name that iconv knows"),
    GV_CHOICE_OPTION(gv_read_settings, on_error, GV_ON_ERROR_FAIL, GV_ON_ERROR_NAMES,
                     "whether a bad row stops the call or is passed over"),
    {0},
};

gv_rows *gv_read_files(const gv_call *call, const gv_format *format, const char *pattern,
                       const gv_read_settings *settings, gv_error *error) {
    if (!call->scope->connection->query_only)
        return gv_file_rows_open(format, pattern, settings, call->cancel, error);
    gv_error_set(error, GV_INVALID, "cannot read '%.200s': the query entry point reaches no file",
                 pattern);
    return NULL;
}

gv_rows *gv_call_reader(const gv_call *call, const gv_format *format, gv_error *error) {
    const char *path = "";
    gv_read_settings settings;
    if (!gv_arg_string(call, 0, &path, error) ||
        !gv_arg_options(call, 1, &settings, sizeof settings, error))
        return NULL;
    return gv_read_files(call, format, path, &settings, error);
}

gv_rows *gv_read_table_or_files(const gv_call *call, const char *name, const gv_column *columns,
                                const gv_format *format, const gv_read_settings *settings,
                                gv_error *error) {
    gv_table_name table;
    if (!gv_table_find(call->db, name, &table, error))
        return NULL;
    bool is_table = table.name != NULL;
    gv_table_name_free(&table);
    if (is_table)
        return gv_read_table(call, name, columns, error);
    if (call->scope->connection->query_only || gv_file_exists(name))
        return gv_read_files(call, format, name, settings, error);
    gv_error_set(error, GV_INVALID, "no table, view or file matches '%.400s'", name);
    return NULL;
}

static gv_rows *read_texts(const gv_call *call, const char *name, const gv_read_settings *settings,
                           gv_error *error) {
    static const gv_column texts[] = {{"text", GV_TEXT, GV_NULLABLE}, {0}};
    static const gv_column treebank[] = {{"sentence", GV_INTEGER, GV_NOT_NULL},
                                         {"id", GV_NULL, GV_NOT_NULL},
                                         {"form", GV_TEXT, GV_NULLABLE},
                                         {"file", GV_TEXT, GV_OPTIONAL},
                                         {0}};
    bool text = false, form = false, sentence = false;
    if (!gv_table_has_column(call, name, "text", &text, error) ||
        (!text && !gv_table_has_column(call, name, "form", &form, error)) ||
        (form && !gv_table_has_column(call, name, "sentence", &sentence, error)))
        return NULL;
    if (!sentence)
        return gv_read_table_or_files(call, name, texts, &gv_corpus_format, settings, error);
    return gv_sentence_text_rows(
        gv_read_sorted_table(call, name, treebank, "4, 1, CAST(id AS INTEGER)", error), error);
}

gv_rows *gv_read_corpus(const gv_call *call, const char *name, gv_token_settings *tokens,
                        const gv_read_settings *settings, gv_error *error) {
    tokens->skip_long = settings->on_error == GV_ON_ERROR_SKIP;
    gv_rows *rows = read_texts(call, name, settings, error);
    return tokens->pattern ? rows : gv_require_running_text(rows, error);
}

gv_rows *gv_read_corpus_tokens(const gv_call *call, const char *name, gv_token_settings tokens,
                               const gv_read_settings *settings, gv_tokenizer **tokenizer,
                               gv_error *error) {
    gv_rows *rows = gv_read_corpus(call, name, &tokens, settings, error);
    if (rows && (*tokenizer = gv_call_tokenizer(call, &tokens, error)))
        return rows;
    gv_rows_close(rows);
    return NULL;
}

static void release_tokenizer(void *tokenizer) {
    gv_tokenizer_free(tokenizer);
}

gv_tokenizer *gv_call_tokenizer(const gv_call *call, const gv_token_settings *settings,
                                gv_error *error) {
    static const char kinds[GV_FOLDINGS][2][2];
    const void *kind = &kinds[settings->fold][settings->skip_long][settings->pattern != NULL];
    gv_str key = gv_str_of(settings->pattern);
    gv_tokenizer *tokenizer = gv_scope_find(call->scope, kind, key);
    return tokenizer ? tokenizer
                     : gv_scope_keep(call->scope, kind, key,
                                     gv_tokenizer_new(settings, call->cancel, error),
                                     release_tokenizer, error);
}
