/*
 * Remembers a source's rows, so that the inner loop of a join reads them again without the work
 * being done twice. Only the columns that the query reads are kept, in one of three ways:
 *
 *   - At first in a list, which is scanned.
 *   - In a row store, once the list has been scanned often enough to pay for an index, or when rows
 *     that will be wanted again outgrow it.
 *   - Not at all, when they outgrow the list and nothing says that they will be wanted again. A
 *     single scan therefore streams.
 *
 * Each pass gives the kept rows and then goes on with the source, so a pass that stops early reads
 * no more than it needs. A zeroed replay has no rows.
 */
#ifndef GV_SQLITE_REPLAY_H
#define GV_SQLITE_REPLAY_H

#include "base/row_list.h"
#include "sqlite/plumbing/row_store.h"

typedef struct {
    const gv_scope *scope;
    uint64_t columns;    /* a bit for each that is kept */
    bool wanted_again;   /* so rows that outgrow the list go to the store */
    bool once;           /* the source cannot be opened again */
    gv_rows *source;     /* what is not yet read; NULL once it has ended */
    gv_row_list *list;   /* what was read, if it is in memory */
    bool whole;          /* the list is the source's own, with every column */
    gv_row_store *store; /* what was read, otherwise */
    bool in_store;       /* this pass is among the store's rows */
    size_t count;        /* rows read */
    size_t scanned;      /* rows given again from the list */
    size_t position;     /* the current row's number, from 1 */
    const gv_value *row; /* its values, unless it is in the store */
    gv_value unpacked[GV_MOST_COLUMNS];
} gv_replay;

/* Takes over `source`. */
bool gv_replay_start(gv_replay *replay, gv_rows *source, const gv_scope *scope, uint64_t columns,
                     bool wanted_again, gv_error *error);

/* False at the end and on failure. */
bool gv_replay_next(gv_replay *replay, gv_error *error);

/* Makes one of the current row's kept values the result. */
void gv_replay_result(const gv_replay *replay, int column, sqlite3_context *context);

/* Whether every row that was read is kept, with these columns. */
bool gv_replay_has(const gv_replay *replay, uint64_t columns);

/* Starts another pass, which may leave out rows that do not match `keys`. */
bool gv_replay_rewind(gv_replay *replay, const gv_join_keys *keys, gv_error *error);

void gv_replay_clear(gv_replay *replay);

#endif
