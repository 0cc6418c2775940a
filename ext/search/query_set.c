#include "search/query_set.h"

void gv_query_set_free(gv_query_set *set) {
    free(set->queries);
    free(set->hits);
    *set = (gv_query_set){0};
}

bool gv_query_set_start(gv_query_set *set, size_t most, size_t k, gv_error *error) {
    gv_query_set_free(set);
    set->k = k;
    return (set->queries = gv_alloc(most, sizeof *set->queries, error)) &&
           (set->hits = gv_alloc(most, k * sizeof *set->hits, error));
}

void gv_query_set_add(gv_query_set *set, const float *vector, size_t dim) {
    set->queries[set->count] =
        gv_query_nearest(vector, dim, GV_NO_ID, set->hits + set->count * set->k, set->k);
    set->count++;
}

void gv_query_set_add_row(gv_query_set *set, const gv_model *model, size_t row) {
    gv_query_set_add(set, gv_matrix_row(&model->vectors, row), model->vectors.dim);
}
