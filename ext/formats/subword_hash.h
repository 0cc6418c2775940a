/* The buckets of a word's character n-grams, bit for bit as fastText's files need them. */
#ifndef GV_FORMATS_SUBWORD_HASH_H
#define GV_FORMATS_SUBWORD_HASH_H

#include <stdint.h>

#include "base/buffer.h"

enum { GV_MAX_SUBWORD_LENGTH = 32, GV_MAX_BUCKETS = 100000000 };

typedef struct {
    uint32_t min_n, max_n; /* characters; max_n is 0 if there are no n-grams */
    uint32_t buckets;
} gv_subword_scheme;

static inline bool gv_subword_scheme_valid(gv_subword_scheme scheme) {
    return scheme.min_n >= 1 && scheme.min_n <= scheme.max_n &&
           scheme.max_n <= GV_MAX_SUBWORD_LENGTH && scheme.buckets >= 1 &&
           scheme.buckets <= GV_MAX_BUCKETS;
}

/* A zeroed one is empty. */
typedef struct {
    uint32_t *buckets; /* to be freed */
    size_t count, capacity;
} gv_bucket_list;

/* Appends one for each n-gram, repeats included. */
bool gv_hash_any_subwords(gv_subword_scheme scheme, gv_str word, gv_bucket_list *list,
                          gv_error *error);

/* The same, but fastText's end of line has had none since 2017. */
static inline bool gv_hash_subwords(gv_subword_scheme scheme, gv_str word, gv_bucket_list *list,
                                    gv_error *error) {
    return gv_str_is(word, "</s>") || gv_hash_any_subwords(scheme, word, list, error);
}

#endif
