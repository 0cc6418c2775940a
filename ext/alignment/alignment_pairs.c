#include "alignment/alignment_pairs.h"

#include "linalg/vector.h"
#include "text/fold.h"

typedef struct {
    const gv_model *model;
    gv_string_table folded; /* of the words that folding changes */
    uint32_t *rows;         /* by folded word */
    size_t capacity;
} language;

static bool add_folded(language *self, gv_str word, uint32_t row, gv_error *error) {
    size_t before = self->folded.count;
    uint32_t id;
    if (!gv_string_table_add(&self->folded, word, &id, error) ||
        !GV_RESERVE(self->rows, self->capacity, self->folded.count, error))
        return false;
    if (id == before)
        self->rows[id] = row;
    return true;
}

static bool fold_words(language *self, const gv_cancel *cancel, gv_error *error) {
    const gv_string_table *words = &self->model->words;
    gv_buffer folded = {0};
    bool ok = true;
    for (uint32_t row = 0; ok && row < words->count; row++)
        ok = gv_proceed_at(cancel, row, error) && gv_fold(words->strings[row], &folded, error) &&
             (gv_str_equal(gv_buffer_str(&folded), words->strings[row]) ||
              add_folded(self, gv_buffer_str(&folded), row, error));
    gv_buffer_free(&folded);
    return ok;
}

/* `*row` is GV_NO_ID unless the word has a vector with a direction. */
static bool find_row(const language *self, gv_str word, uint32_t *row, gv_error *error) {
    const gv_matrix *vectors = &self->model->vectors;
    uint32_t id = GV_NO_ID;
    *row = GV_NO_ID;
    if (word.data && (!gv_find_word(&self->model->words, word, row, error) ||
                      (*row == GV_NO_ID && !gv_find_word(&self->folded, word, &id, error))))
        return false;
    if (id != GV_NO_ID)
        *row = self->rows[id];
    if (*row != GV_NO_ID && gv_norm(gv_matrix_row(vectors, *row), vectors->dim) == 0)
        *row = GV_NO_ID;
    return true;
}

typedef struct {
    language source, target;
    gv_alignment_pairs *found;
    size_t capacity;
} reader;

static bool add_entry(void *state, const gv_value *entry, gv_error *error) {
    reader *self = state;
    gv_alignment_pairs *found = self->found;
    gv_row_pair pair;
    found->entries++;
    if (!find_row(&self->source, entry[0].bytes, &pair.source, error) ||
        !find_row(&self->target, entry[1].bytes, &pair.target, error) ||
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

static void free_language(language *self) {
    gv_string_table_free(&self->folded);
    free(self->rows);
}

bool gv_alignment_pairs_read(gv_alignment_pairs *found, gv_rows *dictionary, const gv_model *source,
                             const gv_model *target, const gv_cancel *cancel, gv_error *error) {
    reader self = {.source.model = source, .target.model = target, .found = found};
    *found = (gv_alignment_pairs){0};
    bool ok = dictionary && fold_words(&self.source, cancel, error) &&
              fold_words(&self.target, cancel, error);
    if (ok)
        ok = gv_rows_each(dictionary, add_entry, &self, error);
    else
        gv_rows_close(dictionary);
    if (ok && found->covered > 0)
        keep_distinct(found);
    free_language(&self.source);
    free_language(&self.target);
    return ok;
}
