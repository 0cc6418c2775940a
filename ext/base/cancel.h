/* How long work asks its host whether to go on. Ask every few milliseconds, on the host's thread.
 */
#ifndef GV_BASE_CANCEL_H
#define GV_BASE_CANCEL_H

#include <stdint.h>
#include <time.h>

#include "base/error.h"

typedef struct {
    bool (*proceed)(void *state, gv_error *error); /* false, with the reason, to stop */
    void *state;
} gv_cancel;

/* A NULL `cancel` never stops. */
static inline bool gv_proceed(const gv_cancel *cancel, gv_error *error) {
    return !cancel || cancel->proceed(cancel->state, error);
}

/* For loops of cheap steps: asks once in 1,024. */
static inline bool gv_proceed_at(const gv_cancel *cancel, uint64_t step, gv_error *error) {
    return step % 1024 != 1023 || gv_proceed(cancel, error);
}

/* Seconds on a clock that never goes back. */
static inline double gv_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
