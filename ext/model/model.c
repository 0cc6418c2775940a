#include "model/model.h"

#include "base/hash.h"

bool gv_model_init(gv_model *model, size_t rows, size_t dim, gv_error *error) {
    *model = (gv_model){.counts = gv_alloc(rows, sizeof *model->counts, error)};
    return model->counts && gv_matrix_init(&model->vectors, rows, dim, error);
}

bool gv_model_copy(gv_model *copy, const gv_model *model, const gv_cancel *cancel,
                   gv_error *error) {
    size_t rows = model->vectors.rows;
    if (!gv_model_init(copy, rows, model->vectors.dim, error))
        return false;
    memcpy(copy->counts, model->counts, rows * sizeof *model->counts);
    uint32_t id;
    for (size_t row = 0; row < rows; row++) {
        memcpy(gv_matrix_row(&copy->vectors, row), gv_matrix_row(&model->vectors, row),
               model->vectors.dim * sizeof(float));
        if (!gv_string_table_add(&copy->words, model->words.strings[row], &id, error) ||
            !gv_proceed_at(cancel, row, error))
            return false;
    }
    return true;
}

uint64_t gv_model_hash(const gv_model *model, uint64_t seed) {
    for (size_t row = 0; row < model->vectors.rows; row++) {
        gv_str vector = {(const char *)gv_matrix_row(&model->vectors, row),
                         model->vectors.dim * sizeof(float)};
        seed = gv_hash(vector, gv_hash(model->words.strings[row], seed));
    }
    return seed;
}

void gv_model_free(gv_model *model) {
    gv_string_table_free(&model->words);
    gv_matrix_free(&model->vectors);
    free(model->counts);
    model->counts = NULL;
}
