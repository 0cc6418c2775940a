/*
 * A corpus's commonest runs of two and three words, counted exactly without listing them all. A
 * first pass counts the runs by their hashes, which can only overstate. A second counts those whose
 * hashes came often enough, and is repeated with a lower bar if too few of them truly did.
 */
#ifndef GV_PHRASES_COMMON_PHRASES_H
#define GV_PHRASES_COMMON_PHRASES_H

#include "corpus/encoded_corpus.h"

enum { GV_LONGEST_RUN = 3 };

static inline gv_str gv_run_key(const uint32_t *ids, size_t length) {
    return (gv_str){(const char *)ids, length * sizeof *ids};
}

/*
 * Fills the empty `phrases` with the gv_run_key of at most `most` runs, commonest first. The start
 * of a longer one is among them too.
 */
bool gv_count_common_phrases(gv_vocabulary *phrases, const gv_encoded_corpus *corpus, size_t most,
                             int64_t min_count, const gv_cancel *cancel, gv_error *error);

#endif
