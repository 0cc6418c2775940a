/* Nouns with one gender each, in an order that does not depend on how they were given. */
#ifndef GV_MORPHOLOGY_NOUN_SET_H
#define GV_MORPHOLOGY_NOUN_SET_H

#include "base/cancel.h"
#include "base/rows.h"
#include "model/model.h"
#include "text/fold.h"

/* Room for the noun classes of any language. */
enum { GV_MAX_GENDERS = 64 };

/* A zeroed set is empty. */
typedef struct {
    gv_folding folding;     /* set before reading: of the words that no model spells */
    const char *feature;    /* likewise: whose values the genders are; NULL for Gender */
    gv_string_table words;  /* ids follow bytewise order */
    gv_string_table labels; /* the genders that those words have, also in bytewise order */
    uint8_t *genders;       /* by word: an id in `labels` */
    gv_str *as_given;       /* by word: the first in bytewise order of the rows' spellings */
    gv_arena spellings;     /* owns those */
    size_t missing;         /* words that were given no gender */
    size_t dropped;         /* words that were given several genders */
    size_t unknown;         /* other words that `known` lacks */
} gv_noun_set;

/*
 * Reads and closes `rows` (word, gender, both text). Repeats collapse. Genders are told apart by
 * neither ASCII case nor the spaces around them, and NULL, '', NA and the like are none.
 * A word takes the spelling that it has in `known`, found by gv_model_find; with no
 * `known`, every word is folded and kept. The set needs freeing even after a failure.
 */
bool gv_noun_set_read(gv_noun_set *set, gv_rows *rows, const gv_model *known,
                      const gv_cancel *cancel, gv_error *error);

void gv_noun_set_free(gv_noun_set *set);

#endif
