/*
 * The text of a corpus. Rows: text, one for each line of it that is not blank. A file's first
 * lines tell its format: wikiextractor's <doc> elements and JSON lines give the lines of their
 * texts, CoNLL-U gives each sentence's words, and anything else is text as it stands.
 */
#ifndef GV_FORMATS_CORPUS_FILE_H
#define GV_FORMATS_CORPUS_FILE_H

#include "formats/file_rows.h"

typedef enum {
    GV_CORPUS_AUTO,
    GV_CORPUS_TEXT,
    GV_CORPUS_WIKIEXTRACTOR,
    GV_CORPUS_JSONL,
    GV_CORPUS_CONLLU,
    GV_CORPUS_JSON_DOCUMENT, /* told only to be refused */
} gv_corpus_kind;
#define GV_CORPUS_FORMAT_NAMES "auto|text|wikiextractor|jsonl|conllu"

extern const gv_format gv_corpus_format;

#endif
