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
    nouns->words = NULL;
    nouns->genders = NULL;
}
