#include "search/csls.h"
#include "search/query_set.h"
#include "search/search_batch.h"

/* One language in gv_csls_mutual. The arrays are by its rows. */
typedef struct {
    const gv_model *model;
    gv_query_set nearest; /* in the other language, by cosine */
    double *penalties;
    gv_query_set best; /* in the other language, by CSLS */
} side;

static bool start_side(side *self, const gv_model *other, const gv_search_means *means,
                       gv_error *error) {
    size_t rows = self->model->vectors.rows;
    if (!gv_query_set_start(&self->nearest, rows, GV_CSLS_NEIGHBORS, error) ||
        !gv_query_set_start(&self->best, rows, 1, error) ||
        !(self->penalties = gv_alloc(rows, sizeof *self->penalties, error)))
        return false;
    for (size_t row = 0; row < rows; row++) {
        gv_query_set_add_row(&self->nearest, self->model, row);
        gv_query_set_add_row(&self->best, self->model, row);
    }
    if (!gv_search_batch(other, NULL, self->nearest.queries, rows, means, error))
        return false;
    for (size_t row = 0; row < rows; row++)
        self->penalties[row] = gv_csls_penalty(&self->nearest.queries[row]);
    return true;
}

/* Puts each pair of near words of this side to both of its words. */
static void offer_nearest(side *self, side *other) {
    for (uint32_t row = 0; row < self->nearest.count; row++) {
        const gv_query *nearest = &self->nearest.queries[row];
        for (const gv_hit *hit = nearest->hits; hit < nearest->hits + nearest->found; hit++) {
            gv_query_offer(&self->best.queries[row], other->model,
                           (gv_hit){hit->score - other->penalties[hit->row], hit->row});
            gv_query_offer(&other->best.queries[hit->row], self->model,
                           (gv_hit){hit->score - self->penalties[row], row});
        }
    }
}

/*
 * If neither of x and y is among the other's nearest, their cosine is at most c, that of x's last,
 * and at most hubness(y), so y scores at most c / 2. Only an x with no better offer needs a search.
 */
static bool in_doubt(const side *self, size_t row) {
    const double slack = 1e-12; /* for the rounding of a mean */
    const gv_query *nearest = &self->nearest.queries[row];
    return nearest->found == GV_CSLS_NEIGHBORS &&
           self->best.hits[row].score <= nearest->hits[GV_CSLS_NEIGHBORS - 1].score / 2 + slack;
}

static bool settle_doubts(side *self, const side *other, const gv_search_means *means,
                          gv_error *error) {
    size_t count = 0;
    gv_query *doubts = gv_alloc(self->best.count, sizeof *doubts, error);
    if (!doubts)
        return false;
    for (size_t row = 0; row < self->best.count; row++)
        if (in_doubt(self, row))
            doubts[count++] = self->best.queries[row]; /* shares its one hit, and improves on it */
    bool ok = gv_search_batch(other->model, other->penalties, doubts, count, means, error);
    free(doubts);
    return ok;
}

bool gv_csls_mutual(const gv_model *source, const gv_model *target, const gv_search_means *means,
                    gv_row_pair *pairs, size_t *count, gv_error *error) {
    side sides[] = {{.model = source}, {.model = target}}, *from = &sides[0], *to = &sides[1];
    bool ok = start_side(from, target, means, error) && start_side(to, source, means, error);
    if (ok) {
        offer_nearest(from, to);
        offer_nearest(to, from);
    }
    ok = ok && settle_doubts(from, to, means, error) && settle_doubts(to, from, means, error);
    *count = 0;
    for (uint32_t row = 0; ok && row < from->best.count; row++) {
        uint32_t partner = from->best.hits[row].row;
        if (from->best.queries[row].found && to->best.hits[partner].row == row)
            pairs[(*count)++] = (gv_row_pair){row, partner};
    }
    for (size_t i = 0; i < GV_COUNT(sides); i++) {
        gv_query_set_free(&sides[i].nearest);
        gv_query_set_free(&sides[i].best);
        free(sides[i].penalties);
    }
    return ok;
}
