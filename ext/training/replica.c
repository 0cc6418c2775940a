#include "training/replica.h"

#include <stdint.h>
#include <string.h>

enum {
    MOST_COPIED_BYTES = 2 << 20,
    FETCHES_A_MERGE = 6,
    AMPLE_PAIRS = 10000, /* after which a row has settled */
};

/*
 * How much of a thread's change goes into the shared row. A few pairs move a row a small part of
 * the way to where they would settle it, and the threads' changes add up, as they do with no
 * copies. After many, every thread has gone the whole way, and only their mean does not overshoot.
 */
static float weight_of(float pairs, float alpha, size_t threads) {
    float others = (float)(threads - 1), way = pairs * alpha / 2;
    float weight = others * way > 1 ? 1 / (others * way) : 1, least = 1 / (float)threads;
    return weight > least ? weight : least;
}

bool gv_replica_plan_init(gv_replica_plan *plan, const gv_matrix *shared, const gv_workload *work,
                          gv_error *error) {
    size_t most = gv_min_size(shared->rows, MOST_COPIED_BYTES / sizeof(float) / shared->stride);
    *plan = (gv_replica_plan){.shared = shared, .threads = work->threads};
    plan->pairs = gv_alloc(most, sizeof *plan->pairs, error);
    size_t row = 0;
    for (size_t tier = 0; plan->pairs && work->threads > 1 && tier < GV_REPLICA_TIERS; tier++) {
        double period = (double)(1 << tier);
        for (; row < most; row++) {
            gv_row_use use = work->use_of(work->state, row);
            plan->pairs[row] = (float)(use.pairs * period);
            float weight = weight_of(plan->pairs[row], (float)work->alpha, work->threads);
            /* A row learns more slowly from a part of its changes, so it must have enough. */
            if (weight < 1 && weight * use.pairs * work->tasks < AMPLE_PAIRS)
                most = row;
            if (row == most || use.fetches * period < FETCHES_A_MERGE)
                break;
        }
        plan->ends[tier] = row;
    }
    return plan->pairs != NULL;
}

bool gv_replica_init(gv_replica *replica, const gv_replica_plan *plan, gv_error *error) {
    size_t rows = plan->ends[GV_REPLICA_TIERS - 1];
    *replica = (gv_replica){.plan = plan, .shared = plan->shared->values};
    if (!gv_matrix_init(&replica->own, rows, plan->shared->dim, error) ||
        !gv_matrix_init(&replica->base, rows, plan->shared->dim, error))
        return false;
    memcpy(replica->own.values, plan->shared->values, gv_matrix_bytes(&replica->own));
    memcpy(replica->base.values, plan->shared->values, gv_matrix_bytes(&replica->own));
    return true;
}

/* Takes no lock (Hogwild): with the kernels, the only code that a race detector must suppress. */
static void merge_shared_row(float *restrict shared, float *restrict own, float *restrict base,
                             size_t count, float weight) {
    for (size_t i = 0; i < count; i++)
        base[i] = own[i] = shared[i] = shared[i] + weight * (own[i] - base[i]);
}

void gv_replica_merge(gv_replica *replica, float alpha, bool all) {
    const gv_replica_plan *plan = replica->plan;
    size_t tier = all ? SIZE_MAX : (size_t)__builtin_ctzll(++replica->tasks);
    size_t end = plan->ends[gv_min_size(tier, GV_REPLICA_TIERS - 1)];
    for (size_t row = 0; row < end; row++)
        merge_shared_row(gv_matrix_row(plan->shared, row), gv_matrix_row(&replica->own, row),
                         gv_matrix_row(&replica->base, row), replica->own.stride,
                         weight_of(plan->pairs[row], alpha, plan->threads));
}

void gv_replica_free(gv_replica *replica) {
    gv_matrix_free(&replica->own);
    gv_matrix_free(&replica->base);
}
