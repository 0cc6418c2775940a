/* The fields of a CoNLL-U line: which is which, and what ids, features and heads mean. */
#ifndef GV_FORMATS_CONLLU_FIELDS_H
#define GV_FORMATS_CONLLU_FIELDS_H

#include <stdint.h>

#include "base/error.h"
#include "base/str.h"

enum { GV_CONLLU_FIELDS = 10 };

/* The columns that a CoNLL-U Plus file declares. Zeroed, it is the standard ten. */
typedef struct {
    size_t count;
    size_t places[GV_CONLLU_FIELDS]; /* of each standard field, from 1; 0 if it is absent */
} gv_conllu_layout;

/* `names` is the value of the comment `global.columns`. */
bool gv_conllu_read_layout(gv_conllu_layout *layout, gv_str names, gv_error *error);

/* The standard fields of a line, with `_` for those that the layout lacks. Else GV_BAD_ROW. */
bool gv_conllu_split(const gv_conllu_layout *layout, gv_str line, gv_str *fields, gv_error *error);

typedef enum { GV_ID_INVALID, GV_ID_WORD, GV_ID_RANGE, GV_ID_EMPTY_NODE } gv_conllu_id_kind;

/* The numbers of `3`, `3-4` or `3.1`. A word's `last` is its `first`. */
typedef struct {
    gv_conllu_id_kind kind;
    int64_t first, last;
} gv_conllu_id;

gv_conllu_id gv_conllu_parse_id(gv_str text);

/* The value of `key`, in any case, in `Key=Value|...`, or NULL. */
gv_str gv_conllu_feature(gv_str feats, const char *key);

/*
 * Whether a lemma is empty, or is what a tagger writes when it has none: `_`, `<unknown>`,
 * `@card@`,
 * `-PRON-`. They all start and end in ASCII punctuation, which no word's lemma does.
 */
bool gv_is_placeholder_lemma(gv_str lemma);

/*
 * Checks that words 1 to `count` hang from the root, and overwrites `heads` as it goes. A head is 0
 * for the root, and heads[0] is unused. The error is a GV_BAD_ROW about the word `*culprit`.
 */
bool gv_conllu_check_heads(int64_t *heads, size_t count, size_t *culprit, gv_error *error);

#endif
