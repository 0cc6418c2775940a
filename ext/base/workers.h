/* Runs numbered tasks on threads that live no longer than the call. */
#ifndef GV_BASE_WORKERS_H
#define GV_BASE_WORKERS_H

#include <stddef.h>

#include "base/cancel.h"

/* `worker` is below the thread count, for indexing scratch space. Worker 0 is the caller. */
typedef bool gv_task(void *state, size_t task, size_t worker, gv_error *error);

/*
 * Starts tasks 0 to count - 1 in order, on up to `threads` threads, until one fails. The calling
 * thread works too, and asks `cancel` between its tasks, so a task should take milliseconds.
 */
bool gv_run_tasks(gv_task *task, void *state, size_t count, size_t threads, const gv_cancel *cancel,
                  gv_error *error);

/* The cores that this process may use, by its affinity mask and its container's quota. */
size_t gv_usable_cores(void);

/* The value of a `threads` option, where 0 stands for the usable cores. */
static inline size_t gv_thread_count(int64_t requested) {
    return requested > 0 ? (size_t)requested : gv_usable_cores();
}

#endif
