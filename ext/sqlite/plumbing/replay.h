/*
 * Remembers a source's rows so that the inner loop of a join can read them again without the work
 * being done twice. A zeroed replay has no source.
 */
#ifndef GV_SQLITE_REPLAY_H
#define GV_SQLITE_REPLAY_H

#include "base/row_list.h"

typedef struct {
    gv_rows *source;   /* what is not yet read; NULL once it has ended */
    gv_row_list *seen; /* what was read; NULL once that outgrew the memory allowed */
    size_t position;   /* rows given since the last rewind */
    bool once;         /* the source cannot be opened again */
} gv_replay;

/* Takes over `source`, whose rows have `width` values. */
bool gv_replay_start(gv_replay *replay, gv_rows *source, size_t width, gv_error *error);

/* The next row, or NULL at the end and on failure. */
const gv_value *gv_replay_next(gv_replay *replay, gv_error *error);

/* False if the rows were not kept. */
bool gv_replay_rewind(gv_replay *replay);

void gv_replay_clear(gv_replay *replay);

#endif
