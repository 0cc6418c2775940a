#include "sqlite/plumbing/replay.h"

enum { MOST_BYTES_KEPT = 32 << 20 };

bool gv_replay_start(gv_replay *replay, gv_rows *source, size_t width, gv_error *error) {
    gv_row_list *whole = gv_row_list_of(source);
    *replay = whole ? (gv_replay){.seen = whole}
                    : (gv_replay){.source = source, .seen = gv_row_list_new(width, error)};
    return replay->seen != NULL;
}

static void forget_rows(gv_replay *replay) {
    gv_row_list_finish(replay->seen, false);
    replay->seen = NULL;
}

static bool remember(gv_replay *replay, const gv_value *row, gv_error *error) {
    size_t bytes = gv_row_list_bytes(replay->seen);
    for (size_t i = 0; i < replay->seen->width; i++)
        bytes += row[i].bytes.size;
    if (bytes <= MOST_BYTES_KEPT)
        return gv_row_list_add(replay->seen, row, error);
    forget_rows(replay);
    return true;
}

const gv_value *gv_replay_next(gv_replay *replay, gv_error *error) {
    if (replay->seen && replay->position < replay->seen->count)
        return gv_row_list_row(replay->seen, replay->position++);
    if (!replay->source)
        return NULL;
    bool more = gv_rows_next(replay->source, error);
    replay->once = replay->source->once;
    if (more && (!replay->seen || remember(replay, replay->source->values, error))) {
        replay->position++;
        return replay->source->values;
    }
    gv_rows_close(replay->source);
    replay->source = NULL;
    if (gv_failed(error))
        forget_rows(replay);
    return NULL;
}

bool gv_replay_rewind(gv_replay *replay) {
    replay->position = 0;
    return replay->seen != NULL;
}

void gv_replay_clear(gv_replay *replay) {
    gv_rows_close(replay->source);
    forget_rows(replay);
    *replay = (gv_replay){0};
}
