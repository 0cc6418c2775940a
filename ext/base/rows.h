/*
 * The row source: how files, SQL tables and computed results all hand over rows.
 *
 *     while (gv_rows_next(rows, error))
 *         use(rows->values[0].bytes);
 *     bool ok = !gv_failed(error);
 *     gv_rows_close(rows);
 *
 * An implementation puts a gv_rows first in its own struct.
 */
#ifndef GV_BASE_ROWS_H
#define GV_BASE_ROWS_H

#include <stdint.h>

#include "base/error.h"
#include "base/str.h"

typedef enum { GV_NULL, GV_INTEGER, GV_REAL, GV_TEXT, GV_BLOB } gv_type;

/* The fields that a type does not use are zero. */
typedef struct {
    gv_type type;
    int64_t integer;
    double real;
    gv_str bytes; /* text or blob */
} gv_value;

static inline gv_value gv_null(void) {
    return (gv_value){.type = GV_NULL};
}

static inline gv_value gv_integer(int64_t number) {
    return (gv_value){.type = GV_INTEGER, .integer = number};
}

/* NULL for NaN, which is how computations say "no answer". */
static inline gv_value gv_real(double number) {
    return __builtin_isnan(number) ? gv_null() : (gv_value){.type = GV_REAL, .real = number};
}

static inline gv_value gv_text(gv_str text) {
    return text.data ? (gv_value){.type = GV_TEXT, .bytes = text} : gv_null();
}

static inline gv_value gv_text_of(const char *text) {
    return gv_text(gv_str_of(text));
}

static inline gv_value gv_blob(const void *data, size_t size) {
    return (gv_value){.type = GV_BLOB, .bytes = {size ? data : "", size}};
}

typedef struct gv_rows gv_rows;

struct gv_rows {
    bool (*next)(gv_rows *rows, gv_error *error);
    void (*locate)(const gv_rows *rows, gv_error *error); /* prefixes the place; may be NULL */
    void (*close)(gv_rows *rows);
    gv_value *values; /* the current row, valid until the next call; its bytes may be unaligned */
    bool once;        /* read from a pipe, so opening it again would not give the same rows */
    int64_t skipped;  /* faults that on_error has passed over so far */
};

/* False at the end, and on failure; gv_failed tells which. Not to be called again after either. */
static inline bool gv_rows_next(gv_rows *rows, gv_error *error) {
    return rows->next(rows, error);
}

/* Takes NULL. */
static inline void gv_rows_close(gv_rows *rows) {
    if (rows)
        rows->close(rows);
}

/* The `close` of a source that is one allocation. */
void gv_rows_free(gv_rows *rows);

/* Puts the current row's place (file and line, or table and row) before an error about input. */
static inline void gv_rows_locate(const gv_rows *rows, gv_error *error) {
    if (rows->locate && (error->status == GV_INVALID || error->status == GV_BAD_ROW))
        rows->locate(rows, error);
}

/* For `return gv_rows_fail(rows, error, ...)`: an error about the current row. */
#define gv_rows_fail(rows, error, ...)                                                             \
    (gv_error_set(error, GV_INVALID, __VA_ARGS__), gv_rows_locate(rows, error), false)

/* Calls `visit` on each row, locating its errors, and closes `rows`. NULL rows have failed. */
bool gv_rows_each(gv_rows *rows, bool (*visit)(void *state, const gv_value *row, gv_error *error),
                  void *state, gv_error *error);

#endif
