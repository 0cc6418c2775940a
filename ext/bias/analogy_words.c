#include "bias/analogy_words.h"

#include "base/sort.h"
#include "text/fold.h"

typedef struct {
    int64_t rarity;
    uint32_t row;
} ranked_row;

static int compare_ranks(const void *left, const void *right) {
    const ranked_row *a = left, *b = right;
    if (a->rarity != b->rarity)
        return a->rarity < b->rarity ? -1 : 1;
    return a->row < b->row ? -1 : a->row > b->row;
}

static bool is_zero(const gv_matrix *vectors, size_t row) {
    const float *vector = gv_matrix_row(vectors, row);
    size_t at = 0;
    while (at < vectors->dim && vector[at] == 0)
        at++;
    return at == vectors->dim;
}

static bool add_candidate(gv_analogy_words *words, uint32_t row, gv_error *error) {
    words->rows[words->count++] = words->leaders[row] = row;
    if (!words->fold)
        return true;
    size_t before = words->folded.count;
    uint32_t id;
    if (!gv_fold(words->model->words.strings[row], &words->scratch, error) ||
        !gv_string_table_add(&words->folded, gv_buffer_str(&words->scratch), &id, error))
        return false;
    if (id == before)
        words->first_rows[id] = row;
    words->leaders[row] = words->first_rows[id];
    return true;
}

bool gv_analogy_words_choose(gv_analogy_words *words, const gv_model *model, size_t limit,
                             bool fold, const gv_cancel *cancel, gv_error *error) {
    size_t rows = model->vectors.rows, most = limit ? gv_min_size(limit, rows) : rows;
    *words = (gv_analogy_words){model, .fold = fold};
    ranked_row *order = gv_alloc(rows, sizeof *order, error);
    bool ok = order && (words->rows = gv_alloc(most, sizeof(uint32_t), error)) &&
              (words->first_rows = gv_alloc(most, sizeof(uint32_t), error)) &&
              (words->leaders = gv_alloc(rows, sizeof(uint32_t), error));
    for (uint32_t row = 0; ok && row < rows; row++) {
        order[row] = (ranked_row){~model->counts[row], row};
        words->leaders[row] = GV_NO_ID;
    }
    ok = ok && gv_sort(order, rows, sizeof *order, compare_ranks, cancel, error);
    for (size_t i = 0; ok && i < most; i++)
        ok = gv_proceed_at(cancel, i, error) &&
             (is_zero(&model->vectors, order[i].row) || add_candidate(words, order[i].row, error));
    free(order);
    return ok;
}

bool gv_analogy_words_find(gv_analogy_words *words, gv_str word, uint32_t *row,
                           const gv_cancel *cancel, gv_error *error) {
    if (words->fold) {
        if (!gv_fold_as(GV_FOLD_USUAL, word, &words->scratch, cancel, error))
            return false;
        uint32_t id = gv_string_table_find(&words->folded, gv_buffer_str(&words->scratch));
        if (id != GV_NO_ID) {
            *row = words->first_rows[id];
            return true;
        }
    }
    if (!gv_model_find(words->model, word, row, cancel, error))
        return false;
    if (*row != GV_NO_ID)
        *row = words->leaders[*row];
    return true;
}

void gv_analogy_words_free(gv_analogy_words *words) {
    free(words->rows);
    free(words->leaders);
    free(words->first_rows);
    gv_string_table_free(&words->folded);
    gv_buffer_free(&words->scratch);
    *words = (gv_analogy_words){0};
}
