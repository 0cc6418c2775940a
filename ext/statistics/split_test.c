#include "statistics/split_test.h"

#include <math.h>

#include "base/memory.h"
#include "base/random.h"

/* Values times sums, for one half: a tenth of a second, which is enough for 40 values. */
#define MOST_STEPS 0x1p25

/* The most values in a sum that so many steps allow. */
enum { MOST_CHOSEN = 24 };

/* Sums that differ by this share of all the values' size are the same sum in another order. */
#define ROUNDING 1e-12

/* The sums of j values, ascending, for each j. */
typedef struct {
    double *lists[MOST_CHOSEN + 1];
    size_t sizes[MOST_CHOSEN + 1];
} subset_sums;

static double ways(size_t count, size_t chosen) {
    double product = chosen <= count;
    for (size_t i = 0; i < gv_min_size(chosen, count); i++)
        product = product * (double)(count - i) / (double)(i + 1);
    return round(product);
}

static bool is_small(size_t half, size_t chosen) {
    double sums = 0;
    for (size_t j = 0; j <= gv_min_size(chosen, MOST_CHOSEN); j++)
        sums += ways(half, j);
    return chosen <= MOST_CHOSEN && sums * (double)half <= MOST_STEPS;
}

/* Merges into list j, from the top, the sums of list j - 1 with one more value. */
static void extend(subset_sums *sums, size_t j, double value) {
    double *list = sums->lists[j];
    const double *shorter = sums->lists[j - 1];
    size_t old = sums->sizes[j], added = sums->sizes[j - 1];
    sums->sizes[j] += added;
    for (size_t to = old + added; added > 0;) {
        double next = shorter[added - 1] + value;
        list[--to] = old > 0 && list[old - 1] > next ? list[--old] : (added--, next);
    }
}

static bool list_sums(subset_sums *sums, const double *values, size_t count, size_t chosen,
                      const gv_cancel *cancel, gv_error *error) {
    double total = 0;
    for (size_t j = 0; j <= chosen; j++)
        total += ways(count, j);
    if (!(sums->lists[0] = gv_alloc((size_t)total, sizeof(double), error)))
        return false;
    sums->sizes[0] = 1;
    for (size_t j = 1; j <= chosen; j++)
        sums->lists[j] = sums->lists[j - 1] + (size_t)ways(count, j - 1);
    for (size_t i = 0; i < count; i++) {
        if (!gv_proceed(cancel, error))
            return false;
        for (size_t j = chosen; j > 0; j--)
            extend(sums, j, values[i]);
    }
    return true;
}

static bool count_all(const double *values, size_t count, size_t chosen, double bar, double *p,
                      const gv_cancel *cancel, gv_error *error) {
    subset_sums left = {0}, right = {0};
    bool ok = list_sums(&left, values, count / 2, chosen, cancel, error) &&
              list_sums(&right, values + count / 2, count - count / 2, chosen, cancel, error);
    uint64_t reaching = 0;
    for (size_t j = 0; ok && j <= chosen; j++) {
        size_t size = right.sizes[chosen - j], below = size;
        for (size_t i = 0; i < left.sizes[j]; i++) {
            while (below > 0 && left.lists[j][i] + right.lists[chosen - j][below - 1] >= bar)
                below--;
            reaching += size - below;
        }
    }
    *p = (double)reaching / ways(count, chosen);
    free(left.lists[0]);
    free(right.lists[0]);
    return ok;
}

static bool count_some(double *values, size_t count, size_t chosen, double bar,
                       const gv_resampling *settings, double *p, const gv_cancel *cancel,
                       gv_error *error) {
    gv_random random = gv_random_stream((uint64_t)settings->seed, 0);
    uint64_t reaching = 0, step = 0;
    for (int64_t done = 0; done < settings->resamples; done++) {
        double sum = 0;
        for (size_t i = 0; i < chosen; i++) {
            if (!gv_proceed_at(cancel, step++, error))
                return false;
            size_t drawn = i + gv_random_below(&random, count - i);
            double value = values[drawn];
            values[drawn] = values[i];
            sum += values[i] = value;
        }
        reaching += sum >= bar;
    }
    *p = gv_resampled_p(reaching, settings);
    return true;
}

bool gv_split_test(double *values, size_t count, size_t chosen, const gv_resampling *settings,
                   gv_split_result *result, const gv_cancel *cancel, gv_error *error) {
    /* A high sum of the chosen is a low sum of the others, which may be fewer. */
    bool others = 2 * chosen > count;
    double bar = 0;
    for (size_t i = 0; i < count; i++) {
        values[i] = others ? -values[i] : values[i];
        bar += ((i < chosen) != others ? values[i] : 0) - ROUNDING * fabs(values[i]);
    }
    chosen = others ? count - chosen : chosen;
    result->exact = is_small(count - count / 2, chosen);
    return result->exact
               ? count_all(values, count, chosen, bar, &result->p, cancel, error)
               : count_some(values, count, chosen, bar, settings, &result->p, cancel, error);
}
