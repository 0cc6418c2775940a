/*
 * A share, and its 95% interval, when the cases come in clusters that go together.
 *
 * Resampling whole clusters gives the share's variance, and so the number of independent cases
 * that would vary as much. Wilson's interval for that number stays inside 0 to 1, and does not
 * shrink to a point at either end as a percentile interval does. Say that 100 cases in 25 clusters
 * have a share of .5 with a variance of .005: they count as .5 × .5 / .005 = 50, and as 45 once
 * Student's t has allowed for the few clusters, which gives .36 to .64.
 */
#ifndef GV_STATISTICS_SHARE_H
#define GV_STATISTICS_SHARE_H

#include "base/cancel.h"
#include "statistics/resampling.h"

typedef struct {
    uint64_t cases, hits;
} gv_cluster;

/* No cluster is empty. Sorts them. The bounds are NaN with fewer than two. */
bool gv_share_interval(gv_cluster *clusters, size_t count, const gv_resampling *settings,
                       gv_estimate *share, const gv_cancel *cancel, gv_error *error);

/*
 * The difference between two flags' shares of the same rows. Each row is two cases, which are hits
 * where the first flag is set and where the second is not, so the difference is twice that share,
 * less 1. The interval is Student's.
 */
bool gv_share_difference(gv_cluster *clusters, size_t count, const gv_resampling *settings,
                         gv_estimate *difference, const gv_cancel *cancel, gv_error *error);

#endif
