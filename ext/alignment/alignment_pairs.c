#include "alignment/alignment_pairs.h"

#include "linalg/vector.h"

/* `*row` is GV_NO_ID unless the word has a vector with a direction. */
static bool find_row(const gv_model *model, gv_str word, uint32_t *row, const gv_cancel *cancel,
                     gv_error *error) {
    const gv_matrix *vectors = &model->vectors;
    *row = GV_NO_ID;
    if (word.data && !gv_model_find(model, word, row, cancel, error))
        return false;
    if (*row != GV_NO_ID && gv_norm(gv_matrix_row(vectors, *row), vectors->dim) == 0)
        *row = GV_NO_ID;
    return true;
}

typedef struct {
    const gv_model *source, *target;
    const gv_cancel *cancel;
    gv_alignment_pairs *found;
    size_t capacity;
} reader;

static bool add_entry(void *state, const gv_value *entry, gv_error *error) {
    reader *self = state;
    gv_alignment_pairs *found = self->found;
    gv_row_pair pair;
    found->entries++;
    if (!find_row(self->source, entry[0].bytes, &pair.source, self->cancel, error) ||
        !find_row(self->target, entry[1].bytes, &pair.target, self->cancel, error) ||
        !GV_RESERVE(found->pairs, self->capacity, (size_t)found->covered + 1, error))
        return false;
    if (pair.source != GV_NO_ID && pair.target != GV_NO_ID)
        found->pairs[found->covered++] = pair;
    return true;
}

static int compare_pairs(const void *left, const void *right) {
    const gv_row_pair *a = left, *b = right;
    return a->source != b->source ? (a->source > b->source) - (a->source < b->source)
                                  : (a->target > b->target) - (a->target < b->target);
}

static void keep_distinct(gv_alignment_pairs *found) {
    qsort(found->pairs, (size_t)found->covered, sizeof *found->pairs, compare_pairs);
    found->count = 1;
    for (int64_t i = 1; i < found->covered; i++)
        if (compare_pairs(&found->pairs[found->count - 1], &found->pairs[i]) != 0)
            found->pairs[found->count++] = found->pairs[i];
}

bool gv_alignment_pairs_read(gv_alignment_pairs *found, gv_rows *dictionary, const gv_model *source,
                             const gv_model *target, const gv_cancel *cancel, gv_error *error) {
    reader self = {.source = source, .target = target, .cancel = cancel, .found = found};
    *found = (gv_alignment_pairs){0};
    bool ok = gv_rows_each(dictionary, add_entry, &self, error);
    if (ok && found->covered > 0)
        keep_distinct(found);
    return ok;
}
