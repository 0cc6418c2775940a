/*
 * Learns which word translates which from a parallel text itself, in a few rounds. Take "The mill
 * was razed in 1850" and "En 1850 se derribó el molino", with no dictionary.
 *
 *   1. Each pair of words gets odds. *1850* is spelt alike (hints.h), and other segments have
 * linked *mill* to *molino* (link_counts.h). Nothing is known of *raze*, but verbs go with verbs.
 *   2. Words whose neighbours in the trees are linked gain: *mill* and *1850* hang from *razed*,
 * and their translations from *derribó*.
 *   3. Word order turns the odds into probabilities (word_order.h), once from each side. A link's
 *      probability is the geometric mean of the two, so both must agree.
 *
 * A segment's own links are left out of the counts while it is linked again. Otherwise a word that
 * occurs once would only ever confirm its first guess.
 */
#ifndef GV_TRANSFER_LINKS_WORD_LINKS_H
#define GV_TRANSFER_LINKS_WORD_LINKS_H

#include "transfer/links/hints.h"

typedef struct {
    uint16_t source, target; /* places in the segment's two passages */
    float weight;
} gv_word_link;

/* In the order of the source's words. */
typedef struct {
    gv_word_link *links;
    size_t count, capacity;
} gv_link_list;

/* A list for each segment, whose weights are probabilities. The least likely links are left out. */
gv_link_list *gv_link_words(const gv_parallel_text *text, const gv_listed_pairs *dictionary,
                            const gv_cancel *cancel, gv_error *error);

/* Takes NULL. */
void gv_link_lists_free(gv_link_list *lists, size_t count);

#endif
