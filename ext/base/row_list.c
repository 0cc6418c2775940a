#include "base/row_list.h"

#include "base/memory.h"

static bool next_row(gv_rows *rows, gv_error *error) {
    (void)error;
    gv_row_list *list = (gv_row_list *)rows;
    if (list->position == list->count)
        return false;
    rows->values = gv_row_list_row(list, list->position++);
    return true;
}

static void close_list(gv_rows *rows) {
    gv_row_list *list = (gv_row_list *)rows;
    gv_arena_free(&list->arena);
    free(list->cells);
    free(list);
}

gv_row_list *gv_row_list_new(size_t width, gv_error *error) {
    gv_row_list *list = gv_alloc(1, sizeof *list, error);
    if (list)
        *list = (gv_row_list){.rows = {.next = next_row, .close = close_list}, .width = width};
    return list;
}

bool gv_row_list_add(gv_row_list *list, const gv_value *row, gv_error *error) {
    if (!GV_RESERVE(list->cells, list->capacity, (list->count + 1) * list->width, error))
        return false;
    gv_value *cells = gv_row_list_row(list, list->count);
    for (size_t i = 0; i < list->width; i++) {
        cells[i] = row[i];
        if (row[i].bytes.data &&
            !(cells[i].bytes.data = gv_arena_copy(&list->arena, row[i].bytes, error)))
            return false;
    }
    list->count++;
    return true;
}

gv_rows *gv_row_list_finish(gv_row_list *list, bool ok) {
    if (list && !ok)
        close_list(&list->rows);
    return list && ok ? &list->rows : NULL;
}

gv_row_list *gv_row_list_of(gv_rows *rows) {
    return rows->next == next_row ? (gv_row_list *)rows : NULL;
}
