#include "base/rows.h"

#include <stdlib.h>

void gv_rows_free(gv_rows *rows) {
    free(rows);
}

bool gv_rows_each(gv_rows *rows, bool (*visit)(void *state, const gv_value *row, gv_error *error),
                  void *state, gv_error *error) {
    if (!rows)
        return false;
    while (gv_rows_next(rows, error)) {
        if (!visit(state, rows->values, error)) {
            gv_rows_locate(rows, error);
            break;
        }
    }
    gv_rows_close(rows);
    return !gv_failed(error);
}
