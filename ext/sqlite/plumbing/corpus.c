#include "sqlite/plumbing/corpus.h"

#include "formats/plain_text.h"
#include "sqlite/plumbing/table_name.h"

const gv_option gv_token_options[] = {
    GV_TEXT_OPTION(gv_token_settings, pattern, NULL),
    GV_BOOLEAN_OPTION(gv_token_settings, fold, true),
    {0},
};

const gv_option gv_file_options[] = {
    GV_TEXT_OPTION(gv_read_settings, encoding, gv_utf8),
    GV_CHOICE_OPTION(gv_read_settings, on_error, GV_ON_ERROR_FAIL, GV_ON_ERROR_NAMES),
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

gv_rows *gv_call_reader(const gv_call *call, const gv_format *format, const gv_option *options,
                        gv_error *error) {
    const char *path = "";
    gv_read_settings settings;
    if (!gv_arg_string(call, 0, &path, error) ||
        !gv_arg_options(call, 1, options, &settings, sizeof settings, error))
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

gv_rows *gv_read_corpus(const gv_call *call, const char *name, const gv_read_settings *settings,
                        gv_error *error) {
    static const gv_column columns[] = {{"text", GV_TEXT, GV_NULLABLE}, {0}};
    return gv_read_table_or_files(call, name, columns, &gv_text_format, settings, error);
}

static void release_tokenizer(void *tokenizer) {
    gv_tokenizer_free(tokenizer);
}

gv_tokenizer *gv_call_tokenizer(const gv_call *call, const gv_token_settings *settings,
                                gv_error *error) {
    static const char kinds[2][2]; /* by folding, and by having a pattern */
    const void *kind = &kinds[settings->fold][settings->pattern != NULL];
    gv_str key = gv_str_of(settings->pattern);
    gv_tokenizer *tokenizer = gv_scope_find(call->scope, kind, key);
    return tokenizer ? tokenizer
                     : gv_scope_keep(call->scope, kind, key, gv_tokenizer_new(settings, error),
                                     release_tokenizer, error);
}
