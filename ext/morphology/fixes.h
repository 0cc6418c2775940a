/* Corrections to a lexicon: a form's candidates in a wanted gender, or for its lemma. */
#ifndef GV_MORPHOLOGY_FIXES_H
#define GV_MORPHOLOGY_FIXES_H

#include "morphology/agreement.h"
#include "text/vocabulary.h"

typedef struct {
    gv_str context; /* folded; NULL to drop it */
    uint32_t next;  /* another fix of the same form and gender, or GV_NO_ID */
} gv_fix;

/* A zeroed one is empty. */
typedef struct {
    gv_folding folding;
    gv_string_table keys; /* a word and a gender */
    uint32_t *heads;      /* by key, its first fix */
    gv_fix *fixes;
    size_t count, capacity, head_capacity;
    gv_arena contexts;
} gv_fixes;

/*
 * Reads and closes `rows` (form, gender, context), for the forms among the folded `words`. They
 * replace what an earlier call gave the same form and gender.
 */
bool gv_fixes_add(gv_fixes *fixes, gv_rows *rows, const gv_string_table *words,
                  const gv_cancel *cancel, gv_error *error);

/* The first fix of a word for one gender, or for its lemma if the set is empty; else GV_NO_ID. */
uint32_t gv_fixes_first(const gv_fixes *fixes, uint32_t word, gv_value_set gender);

void gv_fixes_free(gv_fixes *fixes);

#endif
