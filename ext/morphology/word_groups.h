/*
 * Words that differ only in gender, as disjoint groups. A group's leader is its commonest word.
 *
 * Slots are taken commonest first, and each groups those of its words that are still free. *Stato*
 * and *stata* fill a slot of essere and one of stare; the commoner groups them, and the other finds
 * nothing to do. Free words that lack a gender join the commonest word that the slot already has.
 */
#ifndef GV_MORPHOLOGY_WORD_GROUPS_H
#define GV_MORPHOLOGY_WORD_GROUPS_H

#include "morphology/readings.h"

typedef struct {
    uint32_t parent; /* a commoner word of the group; the leader's is itself */
    /* The rest holds for the whole group, and is read from its leader. */
    gv_value_set genders; /* that it agrees with */
    bool function_word;
    bool skewed; /* the corpus shows that it avoids a gender */
    int64_t count;
} gv_group_entry;

typedef struct {
    const gv_readings *readings;
    gv_group_entry *of;   /* by word */
    gv_value_set genders; /* those that the language's words commonly agree with */
} gv_word_groups;

/*
 * Groups the words that share a slot. A word follows only the commonest of its slots, so that one
 * ambiguous form or one wrong row cannot chain two paradigms together.
 */
bool gv_word_groups_build(gv_word_groups *groups, const gv_readings *readings,
                          const gv_cancel *cancel, gv_error *error);

uint32_t gv_word_groups_leader(gv_word_groups *groups, uint32_t word);

void gv_word_groups_merge(gv_word_groups *groups, uint32_t word, uint32_t other);

/* Whether the group with this leader agrees with some of the language's genders, but not all. */
static inline bool gv_word_groups_gendered(const gv_word_groups *groups, uint32_t leader) {
    gv_value_set genders = groups->of[leader].genders;
    return genders && (groups->genders & ~genders);
}

void gv_word_groups_free(gv_word_groups *groups);

#endif
