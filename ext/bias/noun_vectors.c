#include "bias/noun_vectors.h"

bool gv_noun_vectors_gather(gv_noun_vectors *nouns, const gv_model *model, const gv_noun_set *set,
                            bool unit, gv_error *error) {
    size_t dim = model->vectors.dim, count = 0;
    *nouns = (gv_noun_vectors){.words = gv_alloc(set->words.count, sizeof(uint32_t), error),
                               .genders = gv_alloc(set->words.count, sizeof(uint8_t), error)};
    if (!nouns->words || !nouns->genders ||
        !gv_dense_init(&nouns->vectors, set->words.count, dim, error))
        return false;
    /* Genders are numbered as they are met, so no result depends on what they are called. */
    uint8_t numbers[GV_MAX_GENDERS] = {0};
    bool met[GV_MAX_GENDERS] = {0};
    for (size_t id = 0; id < set->words.count; id++) {
        uint32_t word = gv_string_table_find(&model->words, set->words.strings[id]);
        const float *vector = gv_matrix_row(&model->vectors, word);
        double *row = gv_dense_row(&nouns->vectors, count);
        if (!gv_dense_set_unit(row, vector, dim))
            continue;
        for (size_t i = 0; !unit && i < dim; i++)
            row[i] = vector[i];
        uint8_t label = set->genders[id];
        if (!met[label])
            numbers[label] = (uint8_t)nouns->gender_count++;
        met[label] = true;
        nouns->words[count] = (uint32_t)id;
        nouns->genders[count++] = numbers[label];
        nouns->sizes[numbers[label]]++;
    }
    nouns->vectors.rows = count;
    nouns->unknown = set->unknown + set->words.count - count;
    return true;
}

size_t gv_noun_vectors_drop_lone(gv_noun_vectors *nouns) {
    gv_noun_vectors all = *nouns;
    uint8_t numbers[GV_MAX_GENDERS] = {0};
    nouns->gender_count = nouns->vectors.rows = 0;
    for (size_t gender = 0; gender < all.gender_count; gender++)
        if (all.sizes[gender] > 1) {
            numbers[gender] = (uint8_t)nouns->gender_count;
            nouns->sizes[nouns->gender_count++] = all.sizes[gender];
        }
    for (size_t row = 0; row < all.vectors.rows; row++) {
        if (all.sizes[all.genders[row]] == 1)
            continue;
        size_t kept = nouns->vectors.rows++;
        memmove(gv_dense_row(&nouns->vectors, kept), gv_dense_row(&all.vectors, row),
                all.vectors.columns * sizeof(double));
        nouns->words[kept] = all.words[row];
        nouns->genders[kept] = numbers[all.genders[row]];
    }
    return all.vectors.rows - nouns->vectors.rows;
}

static bool list_forms(gv_noun_vectors *nouns, gv_error *error) {
    uint32_t *starts = nouns->form_starts = gv_alloc(nouns->lemma_count + 1, sizeof *starts, error);
    if (!starts || !(nouns->forms = gv_alloc(nouns->vectors.rows, sizeof(uint32_t), error)))
        return false;
    for (size_t row = 0; row < nouns->vectors.rows; row++)
        starts[nouns->lemmas[row]]++;
    for (size_t lemma = 0; lemma < nouns->lemma_count; lemma++)
        starts[lemma + 1] += starts[lemma];
    for (size_t row = nouns->vectors.rows; row-- > 0;)
        nouns->forms[--starts[nouns->lemmas[row]]] = (uint32_t)row;
    return true;
}

bool gv_noun_vectors_group(gv_noun_vectors *nouns, const gv_noun_set *set, gv_lemma_groups *groups,
                           gv_error *error) {
    uint32_t *numbers = gv_alloc(groups->nodes.count, sizeof *numbers, error); /* from 1 */
    bool ok = numbers && (nouns->lemmas = gv_alloc(nouns->vectors.rows, sizeof(uint32_t), error));
    for (size_t row = 0; ok && row < nouns->vectors.rows; row++) {
        uint32_t group, alone = 0;
        ok = gv_lemma_groups_find(groups, set->as_given[nouns->words[row]], &group, error);
        uint32_t *number = group == GV_NO_ID ? &alone : &numbers[group];
        if (*number == 0)
            *number = (uint32_t)++nouns->lemma_count;
        nouns->lemmas[row] = *number - 1;
    }
    free(numbers);
    return ok && list_forms(nouns, error);
}

static void *copy_of(const void *items, size_t count, size_t size, gv_error *error) {
    void *copy = gv_alloc(count, size, error);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

bool gv_noun_vectors_match(gv_noun_vectors *nouns, const gv_noun_vectors *first,
                           const gv_model *model, const gv_noun_set *set, const gv_cancel *cancel,
                           gv_error *error) {
    size_t count = first->vectors.rows, dim = model->vectors.dim;
    *nouns = *first;
    nouns->forms = nouns->form_starts = NULL;
    nouns->words = copy_of(first->words, count, sizeof *first->words, error);
    nouns->genders = copy_of(first->genders, count, sizeof *first->genders, error);
    nouns->lemmas = copy_of(first->lemmas, count, sizeof *first->lemmas, error);
    bool ok = gv_dense_init(&nouns->vectors, count, dim, error) && nouns->words && nouns->genders &&
              nouns->lemmas && list_forms(nouns, error);
    for (size_t row = 0; ok && row < count; row++) {
        uint32_t word = GV_NO_ID;
        ok = gv_proceed_at(cancel, row, error) &&
             gv_model_find(model, set->as_given[first->words[row]], &word, cancel, error);
        if (ok && word != GV_NO_ID)
            gv_dense_set_unit(gv_dense_row(&nouns->vectors, row),
                              gv_matrix_row(&model->vectors, word), dim);
    }
    return ok;
}

void gv_noun_vectors_means(const gv_noun_vectors *nouns, gv_dense *means) {
    for (size_t row = 0; row < nouns->vectors.rows; row++) {
        uint8_t gender = nouns->genders[row];
        gv_dense_add(gv_dense_row(means, gender), 1 / (double)nouns->sizes[gender],
                     gv_dense_row(&nouns->vectors, row), means->columns);
    }
}

void gv_noun_vectors_free(gv_noun_vectors *nouns) {
    gv_dense_free(&nouns->vectors);
    free(nouns->words);
    free(nouns->genders);
    free(nouns->lemmas);
    free(nouns->forms);
    free(nouns->form_starts);
    nouns->words = nouns->lemmas = nouns->forms = nouns->form_starts = NULL;
    nouns->genders = NULL;
}
