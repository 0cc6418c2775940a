/*
 * Rows kept in memory, for results that are computed whole.
 *
 *     gv_row_list *list = gv_row_list_new(2, error);
 *     bool ok = list && gv_row_list_add(list, (gv_value[]){gv_text(word), gv_integer(1)}, error);
 *     return gv_row_list_finish(list, ok);
 */
#ifndef GV_BASE_ROW_LIST_H
#define GV_BASE_ROW_LIST_H

#include "base/arena.h"
#include "base/rows.h"

typedef struct {
    gv_rows rows;
    size_t width;    /* values in a row */
    size_t count;    /* rows */
    size_t position; /* the row that comes next */
    gv_value *cells; /* row after row */
    size_t capacity; /* of cells */
    gv_arena arena;  /* owns the cells' bytes */
} gv_row_list;

gv_row_list *gv_row_list_new(size_t width, gv_error *error);

/* Copies `row`, its bytes too. */
bool gv_row_list_add(gv_row_list *list, const gv_value *row, gv_error *error);

/* The list as a row source if `ok`; otherwise frees it and gives NULL. Takes NULL. */
gv_rows *gv_row_list_finish(gv_row_list *list, bool ok);

/* `rows` as a list, or NULL if it is some other source. */
gv_row_list *gv_row_list_of(gv_rows *rows);

static inline gv_value *gv_row_list_row(const gv_row_list *list, size_t row) {
    return list->cells + row * list->width;
}

static inline size_t gv_row_list_bytes(const gv_row_list *list) {
    return list->capacity * sizeof *list->cells + list->arena.bytes;
}

#endif
