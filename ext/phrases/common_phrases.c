#include "phrases/common_phrases.h"

#include "base/hash.h"

enum { PAGE = 4096, MOST_BUCKETS = 1 << 27, FULL_BUCKET = UINT16_MAX };

typedef struct {
    const gv_encoded_corpus *corpus;
    const gv_cancel *cancel;
    uint16_t *buckets;
    size_t bucket_count;
    int64_t bar; /* 0 in the first pass */
    gv_vocabulary counted;
} run_counter;

static bool count_run(run_counter *self, gv_str key, gv_error *error) {
    uint16_t *bucket = &self->buckets[(__uint128_t)gv_hash(key, 0) * self->bucket_count >> 64];
    if (self->bar == 0) {
        *bucket += *bucket < FULL_BUCKET;
        return true;
    }
    return (*bucket < self->bar && *bucket < FULL_BUCKET) ||
           gv_vocabulary_add(&self->counted, key, 1, NULL, error);
}

static bool count_runs(run_counter *self, gv_error *error) {
    uint32_t ids[PAGE + GV_LONGEST_RUN - 1];
    uint64_t size = gv_id_file_size(&self->corpus->ids);
    for (uint64_t first = 0; first < size; first += PAGE) {
        size_t loaded = gv_min_size(GV_COUNT(ids), size - first);
        if (!gv_id_file_read(&self->corpus->ids, first, loaded, ids, error) ||
            !gv_proceed(self->cancel, error))
            return false;
        for (size_t at = 0; at < gv_min_size(PAGE, loaded); at++) {
            size_t longest = gv_min_size(GV_LONGEST_RUN, loaded - at);
            for (size_t n = 1; n <= longest && ids[at + n - 1] != GV_END_OF_LINE; n++)
                if (n > 1 && !count_run(self, gv_run_key(ids + at, n), error))
                    return false;
        }
    }
    return true;
}

/* The count that twice as many buckets reach as there are phrases to find. */
static bool set_first_bar(run_counter *self, size_t most, int64_t min_count, gv_error *error) {
    size_t *with_count = gv_alloc(FULL_BUCKET + 1, sizeof *with_count, error), reached = 0;
    bool ok = with_count != NULL;
    for (size_t i = 0; ok && i < self->bucket_count; ok = gv_proceed_at(self->cancel, i++, error))
        with_count[self->buckets[i]]++;
    self->bar = FULL_BUCKET;
    while (ok && self->bar > 0 && (reached += with_count[self->bar]) < 2 * most)
        self->bar--;
    self->bar = self->bar > min_count ? self->bar : min_count;
    free(with_count);
    return ok;
}

bool gv_count_common_phrases(gv_vocabulary *phrases, const gv_encoded_corpus *corpus, size_t most,
                             int64_t min_count, const gv_cancel *cancel, gv_error *error) {
    run_counter self = {.corpus = corpus,
                        .cancel = cancel,
                        .bucket_count = gv_min_size((size_t)corpus->words.total + 1, MOST_BUCKETS)};
    uint32_t *ranking = NULL;
    size_t found = 0;
    min_count = min_count > 1 ? min_count : 1;
    bool ok = (self.buckets = gv_alloc_aligned(self.bucket_count, sizeof *self.buckets, error)) &&
              count_runs(&self, error) && set_first_bar(&self, most, min_count, error);
    while (ok) {
        ok = count_runs(&self, error) &&
             (ranking = gv_vocabulary_ranking(&self.counted, self.bar, &found, cancel, error));
        if (!ok || found >= most || self.bar == min_count)
            break;
        self.bar = self.bar / 2 > min_count ? self.bar / 2 : min_count;
        gv_vocabulary_free(&self.counted);
        free(ranking);
        ranking = NULL;
    }
    for (size_t i = 0; ok && i < gv_min_size(found, most);
         ok = ok && gv_proceed_at(cancel, i++, error))
        ok = gv_vocabulary_add(phrases, self.counted.words.strings[ranking[i]],
                               self.counted.counts[ranking[i]], NULL, error);
    gv_vocabulary_free(&self.counted);
    free(self.buckets);
    free(ranking);
    return ok;
}
