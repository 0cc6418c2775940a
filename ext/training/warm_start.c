#include "training/warm_start.h"

#include "base/limits.h"

static void copy_row(const gv_matrix *to, size_t to_row, const gv_matrix *from, size_t from_row) {
    memcpy(gv_matrix_row(to, to_row), gv_matrix_row(from, from_row), to->dim * sizeof(float));
}

bool gv_warm_start(const gv_network *network, const gv_start *start, gv_trained *trained,
                   const gv_cancel *cancel, gv_error *error) {
    const gv_subwords *subwords = &trained->subwords;
    for (size_t i = 0; gv_has_subwords(start->subwords) && i < subwords->vectors.rows; i++) {
        uint32_t old = gv_subwords_row(start->subwords, subwords->index[i].bucket);
        if (old != GV_NO_ID)
            copy_row(&subwords->vectors, subwords->index[i].row, &start->subwords->vectors, old);
        if (!gv_proceed_at(cancel, i, error))
            return false;
    }
    const gv_model *words = &trained->words;
    size_t shared = 0;
    for (size_t row = 0; row < words->vectors.rows; row++) {
        uint32_t old;
        if (!gv_proceed_at(cancel, row, error) ||
            !gv_model_find(start->words, words->words.strings[row], &old, cancel, error))
            return false;
        if (old == GV_NO_ID)
            continue;
        shared++;
        copy_row(&words->vectors, row, &start->words->vectors, old);
        gv_subword_bags_separate(&network->bags, &subwords->vectors, row,
                                 gv_matrix_row(&words->vectors, row));
    }
    trained->new_words = (int64_t)(words->vectors.rows - shared);
    return true;
}

static bool has_counts(const gv_model *model) {
    for (size_t row = 0; row < model->vectors.rows; row++)
        if (model->counts[row] == GV_NO_COUNT)
            return false;
    return true;
}

/* A word that is there already gets the new vector, and the sum of the counts. */
static bool add_words(gv_model *all, const gv_model *more, bool counted, const gv_cancel *cancel,
                      gv_error *error) {
    for (size_t row = 0; row < more->vectors.rows; row++) {
        uint32_t id;
        if (!gv_proceed_at(cancel, row, error) ||
            !gv_string_table_add(&all->words, more->words.strings[row], &id, error))
            return false;
        copy_row(&all->vectors, id, &more->vectors, row);
        if (!counted)
            all->counts[id] = GV_NO_COUNT;
        else if (__builtin_add_overflow(all->counts[id], more->counts[row], &all->counts[id]))
            all->counts[id] = INT64_MAX;
    }
    return true;
}

bool gv_keep_old_words(const gv_model *old, gv_model *words, const gv_cancel *cancel,
                       gv_error *error) {
    gv_model all;
    bool counted = has_counts(old); /* or the new words would pass for the commonest */
    bool ok =
        gv_model_init(&all, old->vectors.rows + words->vectors.rows, old->vectors.dim, error) &&
        add_words(&all, old, counted, cancel, error) &&
        add_words(&all, words, counted, cancel, error) &&
        (all.words.count <= GV_MAX_WORDS ||
         gv_fail(error, "with the new words, the model passes the limit of 10^8 words"));
    all.vectors.rows = all.words.count;
    gv_model_free(words);
    *words = all;
    return ok;
}
