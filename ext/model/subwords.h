/*
 * Character n-grams, as fastText has them (Bojanowski, Grave, Joulin and Mikolov 2017). A word is
 * put between < and >, and each run of min_n to max_n characters is hashed to a bucket:
 *
 *     rana, with n from 3 to 4:     <ra  <ran  ran  rana  ana  ana>  na>
 *
 * An unseen word's vector is the mean of its buckets' vectors. A trained word's is the mean of
 * those and one of its own; a model holds that mean, from which the own vector follows.
 *
 * Only the buckets that some trained word has need a row. The others count as zero.
 */
#ifndef GV_MODEL_SUBWORDS_H
#define GV_MODEL_SUBWORDS_H

#include "base/cancel.h"
#include "base/string_table.h"
#include "formats/subword_hash.h"
#include "linalg/affine.h"
#include "linalg/matrix.h"

typedef struct {
    uint32_t bucket, row;
} gv_bucket_row;

/* A zeroed one stands for a model with no n-grams. */
typedef struct {
    gv_subword_scheme scheme;
    uint32_t folding;     /* a gv_folding: what training did to its words, and so to unseen ones */
    gv_bucket_row *index; /* in order of bucket; NULL if each bucket's row is its number */
    gv_matrix vectors;    /* has no values if they were left in storage */
    /* What has been done to the model since training: each map's `count` and then its `values`. */
    double *maps;
    size_t map_values;
} gv_subwords;

static inline bool gv_has_subwords(const gv_subwords *subwords) {
    return subwords->scheme.max_n > 0;
}

/* GV_NO_ID if it has none. */
uint32_t gv_subwords_row(const gv_subwords *subwords, uint32_t bucket);

/* Gives `dim` finite floats, which last until the next call, or NULL after an error. */
typedef struct {
    const float *(*row)(void *state, uint32_t row, gv_error *error);
    void *state;
} gv_row_fetcher;

/* The vector of an unseen word. `*found` is false if none of its n-grams has a row. */
bool gv_subwords_compose(const gv_subwords *subwords, gv_row_fetcher rows, gv_str word,
                         float *vector, bool *found, gv_error *error);

bool gv_subwords_add_map(gv_subwords *subwords, const gv_affine *map, gv_error *error);

/* Whether the index and the maps are well formed, as what was read from storage may not be. */
bool gv_subwords_valid(const gv_subwords *subwords);

/*
 * Applies the maps to the rows, and drops them; `absent` gets what a bucket with no row has become.
 * Fails for a map that rescales each vector, since a mean of n-grams does not survive that.
 */
bool gv_subwords_apply_maps(gv_subwords *subwords, float *absent, const gv_cancel *cancel,
                            gv_error *error);

void gv_subwords_free(gv_subwords *subwords);

#endif
