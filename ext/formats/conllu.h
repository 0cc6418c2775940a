/*
 * CoNLL-U. A row is a word, a range or an empty node, with its fields as written, `_` included.
 * A sentence is checked whole before its first row is given, and on_error=skip drops all of it.
 */
#ifndef GV_FORMATS_CONLLU_H
#define GV_FORMATS_CONLLU_H

#include "formats/file_rows.h"

#define GV_CONLLU_FORMAT_NAMES "auto|conllu"

enum {
    GV_CONLLU_SENTENCE, /* an integer, from 1 across the files */
    GV_CONLLU_ID,       /* an integer, or text for a range or an empty node */
    GV_CONLLU_FORM,
    GV_CONLLU_LEMMA,
    GV_CONLLU_UPOS,
    GV_CONLLU_XPOS,
    GV_CONLLU_FEATS,
    GV_CONLLU_HEAD, /* an integer, or NULL for `_` */
    GV_CONLLU_DEPREL,
    GV_CONLLU_DEPS,
    GV_CONLLU_MISC,
    GV_CONLLU_SENT_ID, /* NULL if the sentence has no such comment */
    GV_CONLLU_WIDTH,
    GV_CONLLU_FILE = GV_CONLLU_WIDTH,
    GV_CONLLU_LINE,
};

extern const gv_format gv_conllu_format;

typedef enum { GV_ID_INVALID, GV_ID_WORD, GV_ID_RANGE, GV_ID_EMPTY_NODE } gv_conllu_id_kind;

/* The numbers of `3`, `3-4` or `3.1`. A word's `last` is its `first`. */
typedef struct {
    gv_conllu_id_kind kind;
    int64_t first, last;
} gv_conllu_id;

gv_conllu_id gv_conllu_parse_id(gv_str text);

/* The value of `key` in `Key=Value|...`, or NULL. */
gv_str gv_conllu_feature(gv_str feats, const char *key);

/*
 * Checks that words 1 to `count` hang from the root, and overwrites `heads` as it goes. A head is 0
 * for the root, and heads[0] is unused. The error is a GV_BAD_ROW about the word `*culprit`.
 */
bool gv_conllu_check_heads(int64_t *heads, size_t count, size_t *culprit, gv_error *error);

#endif
