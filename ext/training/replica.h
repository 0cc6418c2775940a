/*
 * A thread's own copies of the commonest rows of a matrix. Cores that write one row hand it back
 * and forth, which at two threads already costs as much as the arithmetic. So each thread trains
 * its copy and, after some uses, adds what has changed to the shared row and takes that up again.
 */
#ifndef GV_TRAINING_REPLICA_H
#define GV_TRAINING_REPLICA_H

#include "linalg/matrix.h"

enum { GV_REPLICA_TIERS = 6 };

/* What one task is expected to do with a row. Neither rises from one row to the next. */
typedef struct {
    double fetches; /* separate times that it is needed */
    double pairs;   /* of the corpus that it is in */
} gv_row_use;

typedef struct {
    gv_row_use (*use_of)(const void *state, size_t row);
    const void *state;
    size_t threads;
    double tasks; /* of all threads and epochs */
    double alpha;
} gv_workload;

/* Which rows are copied, and how often they are merged. All threads share it. */
typedef struct {
    const gv_matrix *shared;
    size_t threads;
    size_t ends[GV_REPLICA_TIERS]; /* the rows below ends[t] are merged every 2^t tasks */
    float *pairs;                  /* by row: what a thread trains between merges; to be freed */
} gv_replica_plan;

typedef struct {
    const gv_replica_plan *plan;
    float *shared;       /* the plan's values */
    gv_matrix own, base; /* the copies, and what they were after their last merge */
    size_t tasks;        /* that the thread has done */
} gv_replica;

/* With one thread no row is copied. */
bool gv_replica_plan_init(gv_replica_plan *plan, const gv_matrix *shared, const gv_workload *work,
                          gv_error *error);

/* Copies the rows. The replica needs freeing even after a failure. */
bool gv_replica_init(gv_replica *replica, const gv_replica_plan *plan, gv_error *error);

/* The row that this thread trains. The even odds ask for a choice with no branch. */
static inline float *gv_replica_row(const gv_replica *replica, size_t row) {
    size_t offset = row * replica->own.stride;
    float *own = replica->own.values, *shared = replica->shared;
    return (__builtin_expect_with_probability(row < replica->own.rows, 1, 0.5) ? own : shared) +
           offset;
}

/* Call after each task, with its rate. `all` merges the rows that are not yet due too. */
void gv_replica_merge(gv_replica *replica, float alpha, bool all);

void gv_replica_free(gv_replica *replica);

#endif
