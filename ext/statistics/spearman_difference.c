/* Each column is sorted once. A resample only changes how often each item counts. */
#include "statistics/spearman_difference.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/sort.h"

typedef struct {
    double score;
    size_t item;
} entry;

typedef struct {
    size_t count;
    entry *sorted;         /* column after column */
    double *weights;       /* by item */
    gv_scored_item *ranks; /* by item, about the middle rank */
} sample;

static int compare_items(const void *left, const void *right) {
    const double *a = left, *b = right;
    size_t at = 0;
    while (at + 1 < GV_SCORE_COLUMNS && a[at] == b[at])
        at++;
    return (a[at] > b[at]) - (a[at] < b[at]);
}

static int compare_entries(const void *left, const void *right) {
    double a = ((const entry *)left)->score, b = ((const entry *)right)->score;
    return (a > b) - (a < b);
}

static void rank_column(const sample *self, size_t column) {
    const entry *sorted = self->sorted + column * self->count;
    double below = -(double)self->count / 2;
    for (size_t first = 0, end = 0; first < self->count;) {
        double tied = 0;
        while (end < self->count && sorted[end].score == sorted[first].score)
            tied += self->weights[sorted[end++].item];
        for (; first < end; first++)
            self->ranks[sorted[first].item].scores[column] = below + tied / 2;
        below += tied;
    }
}

static double difference_of(const sample *self) {
    double squares[GV_SCORE_COLUMNS] = {0}, with_gold[GV_SCORE_COLUMNS] = {0};
    for (size_t column = 0; column < GV_SCORE_COLUMNS; column++)
        rank_column(self, column);
    for (size_t item = 0; item < self->count; item++)
        for (size_t column = 0; column < GV_SCORE_COLUMNS; column++) {
            const double *ranks = self->ranks[item].scores;
            squares[column] += self->weights[item] * ranks[column] * ranks[column];
            with_gold[column] += self->weights[item] * ranks[column] * ranks[GV_GOLD];
        }
    if (squares[GV_GOLD] == 0 || squares[GV_FIRST] == 0 || squares[GV_SECOND] == 0)
        return NAN;
    return (with_gold[GV_FIRST] / sqrt(squares[GV_FIRST]) -
            with_gold[GV_SECOND] / sqrt(squares[GV_SECOND])) /
           sqrt(squares[GV_GOLD]);
}

static bool resample(const sample *self, const gv_resampling *settings, gv_test *difference,
                     const gv_cancel *cancel, gv_error *error) {
    size_t resamples = (size_t)settings->resamples;
    double *replicas = gv_alloc(resamples, sizeof *replicas, error);
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    bool ok = replicas != NULL;
    for (size_t done = 0, step = 0; ok && done < resamples; done++) {
        memset(self->weights, 0, self->count * sizeof *self->weights);
        for (size_t i = 0; ok && i < self->count; i++) {
            self->weights[gv_random_below(&random, self->count)]++;
            ok = gv_proceed_at(cancel, step++, error);
        }
        replicas[done] = difference_of(self);
    }
    if (ok)
        *difference = gv_percentile_test(difference->estimate.value, replicas, resamples);
    free(replicas);
    return ok;
}

bool gv_spearman_difference(gv_scored_item *items, size_t count, const gv_resampling *settings,
                            gv_test *difference, const gv_cancel *cancel, gv_error *error) {
    *difference = gv_untested(NAN);
    sample self = {count, .sorted = gv_alloc(count, GV_SCORE_COLUMNS * sizeof(entry), error)};
    bool ok = self.sorted && (self.weights = gv_alloc(count, sizeof *self.weights, error)) &&
              (self.ranks = gv_alloc(count, sizeof *self.ranks, error)) &&
              gv_sort(items, count, sizeof *items, compare_items, cancel, error);
    for (size_t column = 0; ok && column < GV_SCORE_COLUMNS; column++) {
        entry *entries = self.sorted + column * count;
        for (size_t item = 0; item < count; item++) {
            entries[item] = (entry){items[item].scores[column], item};
            self.weights[item] = 1;
        }
        ok = gv_sort(entries, count, sizeof *entries, compare_entries, cancel, error);
    }
    if (ok)
        *difference = gv_untested(difference_of(&self));
    if (ok && !isnan(difference->estimate.value))
        ok = resample(&self, settings, difference, cancel, error);
    free(self.sorted);
    free(self.weights);
    free(self.ranks);
    return ok;
}
