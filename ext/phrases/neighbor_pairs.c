#include "phrases/neighbor_pairs.h"

#include <math.h>

#include "model/model_subset.h"
#include "search/search_batch.h"

enum { NEIGHBORS = 30 }; /* room for a verb's forms, and for a noun with its articles */
enum { BATCH_QUERIES = 1 << 14 };

static bool visit_hits(const gv_searched_rows sides[GV_BOTH_SIDES], int side, uint32_t row,
                       const gv_query *query, gv_neighbor_visitor *visit, void *state,
                       gv_error *error) {
    sides[side].bars[row] =
        query->found == NEIGHBORS ? query->hits[NEIGHBORS - 1].score : -INFINITY;
    for (const gv_hit *hit = query->hits; hit < query->hits + query->found; hit++) {
        gv_phrase_pair pair = {0};
        pair.phrase[side] = row;
        pair.phrase[!side] = sides[!side].rows[hit->row];
        bool seen = side == GV_TARGET_SIDE &&
                    hit->score >= sides[GV_SOURCE_SIDE].bars[pair.phrase[GV_SOURCE_SIDE]];
        if (!seen && !visit(state, pair, hit->score, error))
            return false;
    }
    return true;
}

bool gv_pair_neighbors(const gv_searched_rows sides[GV_BOTH_SIDES], const gv_search_means *means,
                       gv_neighbor_visitor *visit, void *state, gv_error *error) {
    size_t most = gv_min_size(BATCH_QUERIES, gv_max_size(sides[0].count, sides[1].count));
    gv_query *queries = gv_alloc(most, sizeof *queries, error);
    gv_hit *hits = queries ? gv_alloc(most, NEIGHBORS * sizeof *hits, error) : NULL;
    bool ok = hits != NULL;
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++) {
        const gv_searched_rows *own = &sides[side], *other = &sides[!side];
        const gv_matrix *vectors = &own->model->vectors;
        gv_model candidates = {0};
        ok = gv_model_select(&candidates, other->model, other->rows, other->count, error);
        for (size_t first = 0; ok && other->count > 0 && first < own->count; first += most) {
            size_t count = gv_min_size(most, own->count - first);
            for (size_t i = 0; i < count; i++)
                queries[i] =
                    gv_query_nearest(gv_matrix_row(vectors, own->rows[first + i]), vectors->dim,
                                     GV_NO_ID, hits + i * NEIGHBORS, NEIGHBORS);
            ok = gv_search_batch(&candidates, NULL, queries, count, means, error);
            for (size_t i = 0; ok && i < count; i++)
                ok = visit_hits(sides, side, own->rows[first + i], &queries[i], visit, state,
                                error) &&
                     gv_proceed_at(means->cancel, i, error);
        }
        gv_model_free(&candidates);
    }
    free(queries);
    free(hits);
    return ok;
}
