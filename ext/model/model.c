#include "model/model.h"

#include "base/hash.h"
#include "model/spellings.h"

struct gv_model_spellings {
    gv_spellings index;
    size_t rows; /* that it covers */
};

bool gv_model_init(gv_model *model, size_t rows, size_t dim, gv_error *error) {
    *model = (gv_model){.counts = gv_alloc(rows, sizeof *model->counts, error)};
    return model->counts && (model->spellings = gv_alloc(1, sizeof *model->spellings, error)) &&
           gv_matrix_init(&model->vectors, rows, dim, error);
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

static bool find_exactly(const void *object, gv_str word, gv_word_match *match, gv_error *error) {
    (void)error;
    const gv_model *model = object;
    uint32_t row = gv_string_table_find(&model->words, word);
    if (row != GV_NO_ID)
        *match = (gv_word_match){.found = true, .row = row, .count = model->counts[row]};
    return true;
}

bool gv_model_find(const gv_model *model, gv_str word, uint32_t *row, const gv_cancel *cancel,
                   gv_error *error) {
    if ((*row = gv_string_table_find(&model->words, word)) != GV_NO_ID)
        return true;
    struct gv_model_spellings *spellings = model->spellings;
    for (; spellings->rows < model->words.count; spellings->rows++)
        if (!gv_proceed_at(cancel, spellings->rows, error) ||
            !gv_spellings_add(&spellings->index, model->words.strings[spellings->rows], error))
            return false;
    gv_buffer folded = {0};
    gv_word_match best;
    bool ok =
        gv_spellings_choose(&spellings->index, word, find_exactly, model, &folded, &best, error);
    if (ok && best.found)
        *row = (uint32_t)best.row;
    gv_buffer_free(&folded);
    return ok;
}

size_t gv_model_bytes(const gv_model *model) {
    return gv_matrix_bytes(&model->vectors) + gv_string_table_bytes(&model->words) +
           model->vectors.rows * sizeof *model->counts +
           gv_spellings_bytes(&model->spellings->index);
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
    if (model->spellings)
        gv_spellings_free(&model->spellings->index);
    free(model->spellings);
    model->spellings = NULL;
}
