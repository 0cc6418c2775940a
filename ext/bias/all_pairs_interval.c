#include "bias/all_pairs_interval.h"

#include <math.h>

#include "bias/gap_replicas.h"

/* Halvings of the range of gaps, which leave a bound good to nine decimals. */
enum { BISECTIONS = 32 };

/* The share of the resamples whose gap passes the measured one, if `gap` is the true one. */
static double share_above(const gv_all_pairs *pairs, const gv_gap_replicas *all, double gap) {
    double distance = gap / (1 - gap) * pairs->within, measured = pairs->between - pairs->within;
    double growth = distance > 0 && pairs->separation > 0 ? sqrt(distance / pairs->separation) : 0;
    size_t above = 0;
    for (const gv_gap_replica *one = all->items; one < all->items + all->count; one++)
        above += distance + one->constant + all->widening * growth * one->growing >
                 measured * exp(all->widening * one->within / pairs->within);
    return (double)above / (double)all->count;
}

/* Moves `*bound` to where `share` of the resamples pass the measured gap, but not beyond `limit`.
 */
static bool find_bound(const gv_all_pairs *pairs, const gv_gap_replicas *all, double share,
                       double limit, double *bound, const gv_cancel *cancel, gv_error *error) {
    double low = fmin(*bound, limit), high = fmax(*bound, limit);
    for (int step = 0; step < BISECTIONS && low < high; step++) {
        if (!gv_proceed(cancel, error))
            return false;
        *bound = (low + high) / 2;
        if (share_above(pairs, all, *bound) < share)
            low = *bound;
        else
            high = *bound;
    }
    return true;
}

bool gv_all_pairs_interval(const gv_all_pairs *pairs, const gv_resampling *settings,
                           gv_estimate *gap, const gv_cancel *cancel, gv_error *error) {
    *gap = (gv_estimate){pairs->gap, NAN, NAN};
    if (isnan(pairs->gap) || settings->resamples == 0)
        return true;
    gap->low = gap->high = pairs->gap;
    if (pairs->within == 0)
        return true;
    gv_gap_replicas all;
    bool ok = gv_gap_replicas_draw(&all, pairs, settings, cancel, error) &&
              find_bound(pairs, &all, GV_TAIL, -1, &gap->low, cancel, error) &&
              find_bound(pairs, &all, 1 - GV_TAIL, 1, &gap->high, cancel, error);
    free(all.items);
    return ok;
}
