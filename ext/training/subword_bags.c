#include "training/subword_bags.h"

#include <float.h>

#include "base/sort.h"

typedef struct {
    float uses;
    uint32_t bucket;
} used_bucket;

/* A bucket's uses while they are counted, and then its row plus 1. Unused, it is 0 as both. */
typedef union {
    float uses;
    uint32_t rank;
} bucket_tally;

static int compare_uses(const void *left, const void *right) {
    const used_bucket *a = left, *b = right;
    return a->uses != b->uses ? (a->uses < b->uses) - (a->uses > b->uses)
                              : (a->bucket > b->bucket) - (a->bucket < b->bucket);
}

static bool count_buckets(gv_subword_bags *bags, const gv_ranked_words *words,
                          gv_subword_scheme scheme, bucket_tally *tallies, const gv_cancel *cancel,
                          gv_error *error) {
    gv_bucket_list list = {0};
    bool ok = (bags->starts = gv_alloc(words->count + 1, sizeof *bags->starts, error)) != NULL;
    for (size_t row = 0; ok && row < words->count; row++) {
        ok = gv_proceed_at(cancel, row, error) &&
             gv_hash_subwords(scheme, gv_ranked_word(words, row), &list, error);
        float uses = (float)gv_ranked_survivors(words, row) + FLT_MIN;
        for (size_t i = bags->starts[row]; i < list.count; i++)
            tallies[list.buckets[i]].uses += uses;
        bags->starts[row + 1] = list.count;
        bags->largest = gv_max_size(bags->largest, list.count - bags->starts[row]);
    }
    bags->rows = list.buckets;
    return ok;
}

static size_t count_used(const bucket_tally *tallies, uint32_t buckets) {
    size_t count = 0;
    for (uint32_t bucket = 0; bucket < buckets; bucket++)
        count += tallies[bucket].uses > 0;
    return count;
}

bool gv_count_used_buckets(const gv_ranked_words *words, gv_subword_scheme scheme, size_t *count,
                           const gv_cancel *cancel, gv_error *error) {
    gv_subword_bags bags = {0};
    bucket_tally *tallies = gv_alloc(scheme.buckets, sizeof *tallies, error);
    bool ok = tallies && count_buckets(&bags, words, scheme, tallies, cancel, error);
    *count = ok ? count_used(tallies, scheme.buckets) : 0;
    gv_subword_bags_free(&bags);
    free(tallies);
    return ok;
}

static bool rank_buckets(gv_subword_bags *bags, bucket_tally *tallies, size_t dim,
                         gv_subwords *subwords, const gv_cancel *cancel, gv_error *error) {
    uint32_t buckets = subwords->scheme.buckets;
    size_t count = count_used(tallies, buckets);
    used_bucket *used = gv_alloc(count, sizeof *used, error);
    bool ok = used && (bags->uses = gv_alloc(count, sizeof *bags->uses, error)) &&
              (subwords->index = gv_alloc(count, sizeof *subwords->index, error)) &&
              gv_matrix_init(&subwords->vectors, count, dim, error);
    for (uint32_t bucket = 0, at = 0; ok && bucket < buckets; bucket++)
        if (tallies[bucket].uses > 0)
            used[at++] = (used_bucket){tallies[bucket].uses, bucket};
    ok = ok && gv_sort(used, count, sizeof *used, compare_uses, cancel, error);
    for (uint32_t row = 0; ok && row < count; row++) {
        bags->uses[row] = used[row].uses;
        tallies[used[row].bucket].rank = row + 1;
    }
    for (uint32_t bucket = 0, at = 0; ok && bucket < buckets; bucket++)
        if (tallies[bucket].rank > 0)
            subwords->index[at++] = (gv_bucket_row){bucket, tallies[bucket].rank - 1};
    free(used);
    return ok;
}

bool gv_subword_bags_init(gv_subword_bags *bags, const gv_ranked_words *words, size_t dim,
                          const gv_subwords *kept, gv_subwords *subwords, const gv_cancel *cancel,
                          gv_error *error) {
    *bags = (gv_subword_bags){0};
    bucket_tally *tallies = gv_alloc(subwords->scheme.buckets, sizeof *tallies, error);
    for (size_t i = 0; tallies && kept && i < kept->vectors.rows; i++)
        tallies[kept->index ? kept->index[i].bucket : i].uses = FLT_MIN;
    bool ok = tallies && count_buckets(bags, words, subwords->scheme, tallies, cancel, error) &&
              rank_buckets(bags, tallies, dim, subwords, cancel, error);
    for (size_t i = 0; ok && bags->rows && i < bags->starts[words->count]; i++)
        bags->rows[i] = tallies[bags->rows[i]].rank - 1;
    free(tallies);
    return ok;
}

static float size_with_word(const gv_subword_bags *bags, size_t word) {
    return (float)(bags->starts[word + 1] - bags->starts[word] + 1);
}

static void add_bag(const gv_subword_bags *bags, const gv_matrix *subwords, size_t word,
                    float times, float *restrict vector) {
    for (size_t i = bags->starts[word]; i < bags->starts[word + 1]; i++) {
        const float *row = gv_matrix_row(subwords, bags->rows[i]);
        for (size_t at = 0; at < subwords->dim; at++)
            vector[at] += times * row[at];
    }
}

static void scale(float *vector, size_t dim, float times) {
    for (size_t at = 0; at < dim; at++)
        vector[at] *= times;
}

bool gv_subword_bags_compose(const gv_subword_bags *bags, const gv_matrix *subwords,
                             const gv_matrix *words, const gv_cancel *cancel, gv_error *error) {
    for (size_t word = 0; bags->starts && word < words->rows; word++) {
        add_bag(bags, subwords, word, 1, gv_matrix_row(words, word));
        scale(gv_matrix_row(words, word), words->dim, 1 / size_with_word(bags, word));
        if (!gv_proceed_at(cancel, word, error))
            return false;
    }
    return true;
}

void gv_subword_bags_separate(const gv_subword_bags *bags, const gv_matrix *subwords, size_t word,
                              float *vector) {
    if (!bags->starts)
        return;
    scale(vector, subwords->dim, size_with_word(bags, word));
    add_bag(bags, subwords, word, -1, vector);
}

void gv_subword_bags_free(gv_subword_bags *bags) {
    free(bags->starts);
    free(bags->rows);
    free(bags->uses);
    *bags = (gv_subword_bags){0};
}
