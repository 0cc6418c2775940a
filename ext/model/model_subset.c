#include "model/model_subset.h"

static bool append(gv_model *subset, const gv_model *model, uint32_t row, gv_error *error) {
    uint32_t id;
    if (!gv_string_table_add(&subset->words, model->words.strings[row], &id, error))
        return false;
    subset->counts[id] = model->counts[row];
    memcpy(gv_matrix_row(&subset->vectors, id), gv_matrix_row(&model->vectors, row),
           model->vectors.dim * sizeof(float));
    return true;
}

bool gv_model_select(gv_model *subset, const gv_model *model, const uint32_t *rows, size_t count,
                     gv_error *error) {
    bool ok = gv_model_init(subset, count, model->vectors.dim, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = append(subset, model, rows[i], error);
    return ok;
}

typedef struct {
    int64_t count;
    uint32_t row;
} counted_row;

static int commoner_first(const void *left, const void *right) {
    const counted_row *a = left, *b = right;
    return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                                : (a->row > b->row) - (a->row < b->row);
}

bool gv_model_commonest(gv_model *subset, const gv_model *model, size_t most, gv_error *error) {
    size_t rows = model->vectors.rows, count = gv_min_size(most, rows);
    counted_row *order = NULL;
    bool ok = gv_model_init(subset, count, model->vectors.dim, error) &&
              (order = gv_alloc(rows, sizeof *order, error));
    for (size_t row = 0; ok && row < rows; row++)
        order[row] = (counted_row){model->counts[row], (uint32_t)row};
    if (ok)
        qsort(order, rows, sizeof *order, commoner_first);
    for (size_t i = 0; ok && i < count; i++)
        ok = append(subset, model, order[i].row, error);
    free(order);
    return ok;
}
