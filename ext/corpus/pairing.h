/*
 * What each token of a corpus stands for in training: the rows of the targets and of the
 * contexts that it is rewritten to. Rows are in order of frequency. Any number of threads may read
 * a pairing; pair_page.h applies it.
 */
#ifndef GV_CORPUS_PAIRING_H
#define GV_CORPUS_PAIRING_H

#include "corpus/encoded_corpus.h"
#include "morphology/context_map.h"

typedef struct {
    int64_t window;
    int64_t min_count;
    double sample;
    int64_t seed;
} gv_pairing_settings;

/* A row, and its chance of surviving subsampling: it does if 32 random bits are `keep` or less. */
typedef struct {
    uint32_t row; /* GV_NO_ID for a token that pairs with nothing */
    uint32_t keep;
} gv_sampled_row;

/*
 * A token under a map. Most have one row or none, which `only` holds. Otherwise `form` is the
 * token's form in the map, from which each occurrence draws its rows.
 */
typedef struct {
    gv_sampled_row only;
    uint32_t form; /* GV_NO_ID if `only` says it all */
} gv_context_role;

/* The words of a vocabulary that have rows. */
typedef struct {
    const gv_vocabulary *vocabulary;
    uint32_t *ids; /* by row */
    size_t count;
    double threshold; /* the count that subsampling measures against, or 0 if it is off */
} gv_ranked_words;

typedef struct {
    const gv_encoded_corpus *corpus;
    const gv_context_map *map, *target_map; /* either may be NULL */
    gv_pairing_settings settings;
    gv_vocabulary rewritten; /* the contexts, with their expected counts */
    gv_vocabulary merged;    /* the same of the targets, under a target map */
    gv_ranked_words targets, contexts;
    gv_sampled_row *target_roles;   /* by the corpus's word id */
    uint32_t *target_forms;         /* by the same, as a role's `form`; NULL if none is drawn */
    gv_context_role *context_roles; /* by the id among gv_context_tokens */
    gv_sampled_row *mapped_targets, *mapped_contexts; /* by each map's context id */
} gv_pairing;

/* The corpus and maps must outlive the pairing, which stays in place and always needs freeing. */
bool gv_pairing_init(gv_pairing *pairing, const gv_encoded_corpus *corpus,
                     const gv_context_map *map, const gv_context_map *target_map,
                     const gv_pairing_settings *settings, const gv_cancel *cancel, gv_error *error);

void gv_pairing_free(gv_pairing *pairing);

static inline gv_str gv_ranked_word(const gv_ranked_words *words, size_t row) {
    return words->vocabulary->words.strings[words->ids[row]];
}

static inline int64_t gv_ranked_count(const gv_ranked_words *words, size_t row) {
    return words->vocabulary->counts[words->ids[row]];
}

/* How many of a row's tokens are expected to survive subsampling. */
double gv_ranked_survivors(const gv_ranked_words *words, size_t row);

/* The most targets that one context pairs with. */
static inline size_t gv_pairing_reach(const gv_pairing *pairing) {
    return pairing->corpus->of_pairs ? 1 : 2 * (size_t)pairing->settings.window;
}

typedef enum { GV_FOR_REWRITING, GV_FOR_ROWS, GV_FOR_ORDER, GV_FOR_TASKS } gv_random_purpose;

/* One of the seed's streams. Those of different purposes are independent. */
static inline gv_random gv_pairing_random(const gv_pairing *pairing, gv_random_purpose purpose,
                                          uint64_t number) {
    return gv_random_stream((uint64_t)pairing->settings.seed, number << 2 | purpose);
}

#endif
