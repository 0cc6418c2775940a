/*
 * What the neutral scheme believes of each word, and the disjoint groups into which it gathers the
 * words. A group's leader is its commonest word.
 */
#ifndef GV_MORPHOLOGY_WORD_GROUPS_H
#define GV_MORPHOLOGY_WORD_GROUPS_H

#include "morphology/readings.h"

/* What first brought a word together with another. */
typedef enum {
    GV_UNLINKED,
    GV_LINKED_BY_LEXICON,
    GV_LINKED_BY_ALTERNATION,
    GV_LINKED_BY_LIKENESS,
} gv_group_link;

typedef struct {
    /*
     * In a treebank, the lemma and class of most of its tokens. A lexicon with no counts gives it
     * the lemma of its commonest agreeing slot, and takes it for a function word if it can be one.
     */
    uint32_t lemma; /* GV_NO_ID if the lexicon lacks the word */
    gv_word_class word_class;
    gv_value_set values; /* that it goes with; none if it is not known to agree */
    bool listed;         /* the lexicon says that it agrees */
    bool counted;        /* and has counts of it, so that it may have more readings than it lists */
    bool skewed;         /* the corpus shows that it avoids a value */
    bool even;           /* the corpus has it beside many nouns, and it avoids none */
    bool particle;       /* nearly all its tokens are of a reading that does not agree */
    gv_group_link link;
    uint32_t parent; /* a commoner word of its group; the leader's is itself */
    /* The rest holds for the whole group, and is read from its leader. */
    gv_value_set group_values;
    bool mixed; /* its words differ in their values, or those of one are unknown */
    int64_t group_count;
    gv_str beginning, end; /* that all its words share */
} gv_grouped_word;

typedef struct {
    const gv_readings *readings;
    gv_grouped_word *of; /* by word */
    size_t count;
    gv_value_set values; /* those that the language's words commonly agree with */
} gv_word_groups;

static inline bool gv_is_known(const gv_grouped_word *word) {
    return word->lemma != GV_NO_ID;
}

/* Puts each word in a group of its own. The groups need freeing even after a failure. */
bool gv_word_groups_init(gv_word_groups *groups, const gv_readings *readings, gv_error *error);

uint32_t gv_word_groups_leader(gv_word_groups *groups, uint32_t word);

static inline gv_grouped_word *gv_group_of(gv_word_groups *groups, uint32_t word) {
    return &groups->of[gv_word_groups_leader(groups, word)];
}

/* Whether the word's group goes with some of the language's values, but not with all. */
static inline bool gv_word_groups_partial(gv_word_groups *groups, uint32_t word) {
    gv_value_set values = gv_group_of(groups, word)->group_values;
    return values && (groups->values & ~values);
}

void gv_word_groups_merge(gv_word_groups *groups, uint32_t word, uint32_t other,
                          gv_group_link link);

/*
 * Merges the two only if one group has a value that the other lacks, or if the values of one are
 * unknown. So an ambiguous form or a bad guess cannot chain two whole paradigms together.
 */
void gv_word_groups_complete(gv_word_groups *groups, uint32_t word, uint32_t other,
                             gv_group_link link);

/*
 * Whether two words could be forms of one. Treebanks file "better" under "good" with no degree, so
 * content words must share their first letter, or all but a short prefix.
 */
bool gv_word_groups_akin(const gv_word_groups *groups, uint32_t word, uint32_t other);

/* Whether the word's group is as common as only articles and a few other function words are. */
bool gv_word_groups_very_common(gv_word_groups *groups, uint32_t word);

/* Ties go to the bytewise first. */
bool gv_word_groups_commoner(const gv_word_groups *groups, uint32_t word, uint32_t other);

static inline gv_str gv_word_groups_form(const gv_word_groups *groups, uint32_t word) {
    return groups->readings->words.words.strings[word];
}

void gv_word_groups_free(gv_word_groups *groups);

#endif
