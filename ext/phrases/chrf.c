#include "phrases/chrf.h"

#include <math.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "text/vocabulary.h"

#define BETA_SQUARED 4.0

typedef struct {
    int32_t *items;
    size_t count;
} characters;

static bool is_space(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return (c >= '\t' && c <= '\r') ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static bool read_characters(gv_str text, characters *read, const gv_cancel *cancel,
                            gv_error *error) {
    bool ok = (read->items = gv_alloc(text.size, sizeof *read->items, error)) != NULL;
    for (size_t at = 0, step = 0; ok && at < text.size; ok = gv_proceed_at(cancel, step++, error)) {
        read->items[read->count] = gv_utf8_next(text, &at);
        read->count += !is_space(read->items[read->count]);
    }
    return ok;
}

static gv_str ngram_at(const characters *text, size_t at, size_t n) {
    return (gv_str){(const char *)(text->items + at), n * sizeof *text->items};
}

static bool add_order(gv_chrf *counts, const characters *translation, const characters *reference,
                      size_t n, const gv_cancel *cancel, gv_error *error) {
    gv_vocabulary unmatched = {0};
    bool ok = true;
    for (size_t at = 0; ok && at + n <= reference->count; at++)
        ok = gv_vocabulary_add(&unmatched, ngram_at(reference, at, n), 1, NULL, error) &&
             gv_proceed_at(cancel, at, error);
    counts->expected[n - 1] += unmatched.total;
    for (size_t at = 0; ok && unmatched.total > 0 && at + n <= translation->count; at++) {
        uint32_t id = gv_string_table_find(&unmatched.words, ngram_at(translation, at, n));
        counts->translated[n - 1]++;
        counts->shared[n - 1] += id != GV_NO_ID && unmatched.counts[id]-- > 0;
        ok = gv_proceed_at(cancel, at, error);
    }
    gv_vocabulary_free(&unmatched);
    return ok;
}

bool gv_chrf_add(gv_chrf *counts, gv_str translation, gv_str reference, const gv_cancel *cancel,
                 gv_error *error) {
    characters translated = {0}, expected = {0};
    bool ok = read_characters(translation, &translated, cancel, error) &&
              read_characters(reference, &expected, cancel, error);
    for (size_t n = 1; ok && n <= GV_CHRF_ORDER; n++)
        ok = add_order(counts, &translated, &expected, n, cancel, error);
    free(translated.items);
    free(expected.items);
    return ok;
}

double gv_chrf_score(const gv_chrf *counts) {
    double precision = 0, recall = 0;
    size_t orders = 0;
    for (; orders < GV_CHRF_ORDER && counts->translated[orders] > 0; orders++) {
        precision += (double)counts->shared[orders] / (double)counts->translated[orders];
        recall += (double)counts->shared[orders] / (double)counts->expected[orders];
    }
    if (recall == 0)
        return counts->expected[0] > 0 ? 0 : NAN;
    return 100 * (1 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall) /
           (double)orders;
}
