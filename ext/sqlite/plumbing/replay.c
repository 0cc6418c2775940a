#include "sqlite/plumbing/replay.h"

enum { MOST_BYTES_LISTED = 32 << 20 };

/* What a store costs, in rows scanned: some for each row that it takes, and some to open it. */
enum { STORING_COST = 4, OPENING_COST = 4000 };

bool gv_replay_start(gv_replay *replay, gv_rows *source, const gv_scope *scope, uint64_t columns,
                     bool wanted_again, gv_error *error) {
    replay->scope = scope;
    replay->columns = columns;
    replay->wanted_again = wanted_again;
    replay->list = gv_row_list_of(source);
    replay->whole = replay->list != NULL;
    if (replay->whole) {
        replay->count = replay->list->count;
        return true;
    }
    replay->source = source;
    replay->list = gv_row_list_new((size_t)__builtin_popcountll(columns), error);
    return replay->list != NULL;
}

static const gv_value *listed_row(gv_replay *replay, size_t index) {
    const gv_value *values = gv_row_list_row(replay->list, index);
    if (replay->whole)
        return values;
    for (uint64_t rest = replay->columns; rest; rest &= rest - 1)
        replay->unpacked[__builtin_ctzll(rest)] = *values++;
    return replay->unpacked;
}

static void forget_list(gv_replay *replay) {
    gv_row_list_finish(replay->list, false);
    replay->list = NULL;
}

static bool move_to_store(gv_replay *replay, gv_error *error) {
    bool ok = (replay->store = gv_row_store_new(replay->scope, replay->columns, error)) != NULL;
    for (size_t i = 0; ok && i < replay->list->count; i++)
        ok = gv_proceed_at(&replay->scope->cancel, i, error) &&
             gv_row_store_add(replay->store, listed_row(replay, i), error);
    forget_list(replay);
    return ok;
}

static bool remember(gv_replay *replay, const gv_value *row, gv_error *error) {
    if (replay->list) {
        gv_value packed[GV_MOST_COLUMNS], *end = packed;
        size_t bytes = gv_row_list_bytes(replay->list);
        for (uint64_t rest = replay->columns; rest; rest &= rest - 1) {
            *end = row[__builtin_ctzll(rest)];
            bytes += end++->bytes.size;
        }
        if (bytes <= MOST_BYTES_LISTED)
            return gv_row_list_add(replay->list, packed, error);
        if (!replay->wanted_again)
            forget_list(replay);
        else if (!move_to_store(replay, error))
            return false;
    }
    return !replay->store || gv_row_store_add(replay->store, row, error);
}

static bool next_from_source(gv_replay *replay, gv_error *error) {
    bool more = gv_rows_next(replay->source, error);
    replay->once = replay->source->once;
    if (more && remember(replay, replay->source->values, error)) {
        replay->position = ++replay->count;
        replay->row = replay->source->values;
        return true;
    }
    gv_rows_close(replay->source);
    replay->source = NULL;
    return false;
}

bool gv_replay_next(gv_replay *replay, gv_error *error) {
    if (replay->in_store) {
        if ((replay->position = gv_row_store_next(replay->store, error)))
            return true;
        replay->in_store = false;
    } else if (replay->list && replay->position < replay->count) {
        replay->row = listed_row(replay, replay->position++);
        replay->scanned++;
        return true;
    }
    return replay->source && !gv_failed(error) && next_from_source(replay, error);
}

void gv_replay_result(const gv_replay *replay, int column, sqlite3_context *context) {
    if (replay->in_store)
        sqlite3_result_value(context, gv_row_store_value(replay->store, column));
    else
        gv_sql_result(context, replay->row[column]);
}

bool gv_replay_has(const gv_replay *replay, uint64_t columns) {
    return (replay->list || replay->store) && (columns & ~replay->columns) == 0;
}

bool gv_replay_rewind(gv_replay *replay, const gv_join_keys *keys, gv_error *error) {
    replay->position = 0;
    replay->wanted_again = true;
    if (replay->list && keys->count > 0 &&
        replay->scanned > STORING_COST * replay->count + OPENING_COST &&
        !move_to_store(replay, error))
        return false;
    replay->in_store = replay->store != NULL;
    return !replay->store || gv_row_store_find(replay->store, keys, error);
}

void gv_replay_clear(gv_replay *replay) {
    gv_rows_close(replay->source);
    forget_list(replay);
    gv_row_store_free(replay->store);
    memset(replay, 0, offsetof(gv_replay, unpacked));
}
