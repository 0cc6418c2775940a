/* Arguments that name a table or else files, and the options of what reads or tokenises text. */
#ifndef GV_SQLITE_CORPUS_H
#define GV_SQLITE_CORPUS_H

#include "formats/file_rows.h"
#include "sqlite/plumbing/options.h"
#include "sqlite/plumbing/table_reader.h"
#include "text/tokenizer.h"

extern const gv_option gv_fold_options[];  /* gv_token_settings: fold */
extern const gv_option gv_token_options[]; /* gv_token_settings: pattern, fold */
extern const gv_option gv_file_options[];  /* gv_read_settings: encoding, on_error */

/* The options of a file reader, whose settings are a gv_read_settings. */
#define GV_READER_OPTIONS(format_names)                                                            \
    {                                                                                              \
        GV_CHOICE_OPTION(gv_read_settings, format, 0, format_names, "how the file is written"),    \
            {.name = "file", .type = GV_OPTION_MEMBERS, .group = gv_file_options}, {0},            \
    }

/* The same, for a reader of rows and columns. */
#define GV_SHEET_OPTIONS(format_names)                                                             \
    {                                                                                              \
        GV_CHOICE_OPTION(gv_read_settings, format, 0, format_names, "how the file is written"),    \
            GV_CHOICE_OPTION(gv_read_settings, header, GV_HEADER_AUTO, GV_HEADER_NAMES,            \
                             "whether the first row names the columns"),                           \
            GV_TEXT_OPTION(gv_read_settings, columns, NULL,                                        \
                           "what each column holds, with commas between", .computed = "detected"), \
            {.name = "file", .type = GV_OPTION_MEMBERS, .group = gv_file_options}, {0},            \
    }

/* Every path that users give goes through here, which refuses it under the query entry point. */
gv_rows *gv_read_files(const gv_call *call, const gv_format *format, const char *pattern,
                       const gv_read_settings *settings, gv_error *error);

/* The whole of a table function f(path [, options]). */
gv_rows *gv_call_reader(const gv_call *call, const gv_format *format, gv_error *error);

/* The table `name` or, when there is none, the files that it matches, read as `format`. */
gv_rows *gv_read_table_or_files(const gv_call *call, const char *name, const gv_column *columns,
                                const gv_format *format, const gv_read_settings *settings,
                                gv_error *error);

/*
 * Rows: text, which may be NULL in a table and then has no tokens. `name` is a table of text, a
 * treebank table, or files (formats/corpus_file.h). It also hands `on_error` on to `tokens`, so
 * make the tokenizer after it.
 */
gv_rows *gv_read_corpus(const gv_call *call, const char *name, gv_token_settings *tokens,
                        const gv_read_settings *settings, gv_error *error);

/* The same with its tokenizer, as gv_call_tokenizer gives it. NULL if either fails. */
gv_rows *gv_read_corpus_tokens(const gv_call *call, const char *name, gv_token_settings tokens,
                               const gv_read_settings *settings, gv_tokenizer **tokenizer,
                               gv_error *error);

/* A tokenizer that the statement owns and shares, for work that ends within the call. */
gv_tokenizer *gv_call_tokenizer(const gv_call *call, const gv_token_settings *settings,
                                gv_error *error);

#endif
