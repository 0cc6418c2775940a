/*
 * Which words belong together because they share a lemma. Forms of one lemma have like vectors, so
 * a measure that took them as independent would learn one form from another, and be too sure.
 *
 * A form of two lemmas ties them: with (porte, porta), (porta, porta), (porte, porto) and
 * (porto, porto), all three forms are one group.
 */
#ifndef GV_BIAS_LEMMA_GROUPS_H
#define GV_BIAS_LEMMA_GROUPS_H

#include "base/string_table.h"

/* A zeroed one is empty. */
typedef struct {
    gv_string_table nodes; /* each word and each lemma, after a letter that says which */
    uint32_t *parents;     /* by node; a group's root is its own */
    size_t capacity;
} gv_lemma_groups;

/* A lemma that is NULL, or a placeholder such as `_` or `NA`, ties nothing. */
bool gv_lemma_groups_add(gv_lemma_groups *groups, gv_str word, gv_str lemma, gv_error *error);

/* A number below `nodes.count` that the words of one group share, or GV_NO_ID with no lemma. */
bool gv_lemma_groups_find(gv_lemma_groups *groups, gv_str word, uint32_t *group, gv_error *error);

void gv_lemma_groups_free(gv_lemma_groups *groups);

#endif
