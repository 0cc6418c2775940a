/*
 * For one x the order of the y is that of cos(x, y) - hubness(y) / 2, which is a search with
 * penalties. The cost lies in the hubness, so both functions work out no more than they must.
 */
#include "search/csls.h"

#include "model/model_subset.h"
#include "search/search_batch.h"

enum {
    BATCH_QUERIES = 1 << 14,
    SAMPLE_STEP = 16,       /* lower bounds come from one source word in so many */
    SOURCES_A_QUERY = 8,    /* with more queries than that allows, bounds save nothing */
    FIRST_EXTRA_WIDTH = 2,  /* candidates beyond k whose hubness the first round works out */
    MOST_EXTRA_WIDTH = 256, /* each round doubles it, and past this all are worked out */
};

/* Queries with their hits. A zeroed set is empty. */
typedef struct {
    gv_query *queries;
    gv_hit *hits;
    size_t count, k;
} query_set;

static void free_set(query_set *set) {
    free(set->queries);
    free(set->hits);
    *set = (query_set){0};
}

/* Empties the set and makes room for `most` queries. */
static bool start_set(query_set *set, size_t most, size_t k, gv_error *error) {
    free_set(set);
    set->k = k;
    return (set->queries = gv_alloc(most, sizeof *set->queries, error)) &&
           (set->hits = gv_alloc(most, k * sizeof *set->hits, error));
}

static void add_query(query_set *set, const float *vector, size_t dim) {
    set->queries[set->count] =
        gv_query_nearest(vector, dim, GV_NO_ID, set->hits + set->count * set->k, set->k);
    set->count++;
}

static void add_row(query_set *set, const gv_model *model, size_t row) {
    add_query(set, gv_matrix_row(&model->vectors, row), model->vectors.dim);
}

/* Half the mean cosine of a query's hits. */
static double penalty_of(const gv_query *query) {
    double sum = 0;
    for (size_t i = 0; i < query->found; i++)
        sum += query->hits[i].score;
    return query->found ? sum / (double)query->found / 2 : 0;
}

/*
 * Sets the penalties of the target's `rows`, or with NULL of its first `count`, by their nearest
 * among `sources`. The nearest in a sample are no nearer, so a sample gives lower bounds.
 */
static bool penalize(gv_csls *self, const gv_model *sources, const uint32_t *rows, size_t count,
                     gv_error *error) {
    bool exact = sources == self->source, ok = true;
    query_set set = {0};
    for (size_t first = 0; ok && first < count; first += BATCH_QUERIES) {
        size_t size = gv_min_size(count - first, BATCH_QUERIES);
        ok = start_set(&set, size, GV_CSLS_NEIGHBORS, error);
        for (size_t i = first; ok && i < first + size; i++)
            add_row(&set, self->target, rows ? rows[i] : i);
        ok = ok && gv_search_batch(sources, NULL, set.queries, size, &self->means, error);
        for (size_t i = 0; ok && i < size; i++) {
            size_t row = rows ? rows[first + i] : first + i;
            bool telling = exact || set.queries[i].found == GV_CSLS_NEIGHBORS;
            self->penalties[row] = telling ? penalty_of(&set.queries[i]) : -0.5;
            self->exact[row] = exact;
        }
    }
    free_set(&set);
    return ok;
}

static bool penalize_by_sample(gv_csls *self, gv_error *error) {
    size_t count = self->source->vectors.rows / SAMPLE_STEP;
    uint32_t *rows = gv_alloc(count, sizeof *rows, error);
    for (size_t i = 0; rows && i < count; i++)
        rows[i] = (uint32_t)(i * SAMPLE_STEP);
    gv_model sample = {0};
    bool ok = rows && gv_model_select(&sample, self->source, rows, count, error) &&
              penalize(self, &sample, NULL, self->target->vectors.rows, error);
    gv_model_free(&sample);
    free(rows);
    return ok;
}

static bool start_penalties(gv_csls *self, size_t queries, size_t k, gv_error *error) {
    size_t targets = self->target->vectors.rows;
    if (!(self->penalties = gv_alloc(targets, sizeof *self->penalties, error)) ||
        !(self->exact = gv_alloc(targets, sizeof *self->exact, error)))
        return false;
    return queries * SOURCES_A_QUERY < self->source->vectors.rows && queries * k < targets
               ? penalize_by_sample(self, error)
               : penalize(self, self->source, NULL, targets, error);
}

/* The state of gv_csls_search. */
typedef struct {
    gv_csls *csls;
    gv_query **open; /* the queries that have no answer yet */
    size_t open_count;
    query_set trial;  /* one for each of them */
    uint32_t *wanted; /* target rows whose exact penalty is to be worked out */
} rounds;

/* A bound only overrates a word, so the best k are final once their penalties are exact. */
static bool accept(const gv_csls *csls, const gv_query *trial, gv_query *query) {
    size_t found = gv_min_size(trial->found, query->k);
    for (size_t i = 0; i < found; i++)
        if (!csls->exact[trial->hits[i].row])
            return false;
    memcpy(query->hits, trial->hits, found * sizeof *query->hits);
    query->found = found;
    return true;
}

static bool play_round(rounds *self, size_t width, gv_error *error) {
    gv_csls *csls = self->csls;
    query_set *trial = &self->trial;
    if (!start_set(trial, self->open_count, width, error))
        return false;
    for (size_t i = 0; i < self->open_count; i++)
        add_query(trial, self->open[i]->vector, csls->source->vectors.dim);
    if (!gv_search_batch(csls->target, csls->penalties, trial->queries, trial->count, &csls->means,
                         error))
        return false;
    self->open_count = 0;
    for (size_t i = 0; i < trial->count; i++) {
        if (accept(csls, &trial->queries[i], self->open[i]))
            trial->queries[i].found = 0;
        else
            self->open[self->open_count++] = self->open[i];
    }
    size_t wanted = 0;
    for (const gv_query *query = trial->queries; query < trial->queries + trial->count; query++) {
        for (const gv_hit *hit = query->hits; hit < query->hits + query->found; hit++) {
            if (!csls->exact[hit->row])
                self->wanted[wanted++] = hit->row;
            csls->exact[hit->row] = true;
        }
    }
    return penalize(csls, csls->source, self->wanted, wanted, error);
}

/* Turns cos(x, y) - hubness(y) / 2 into CSLS. */
static bool complete_scores(const gv_csls *self, gv_query *queries, size_t count, gv_error *error) {
    query_set set = {0};
    bool ok = start_set(&set, count, GV_CSLS_NEIGHBORS, error);
    for (size_t q = 0; ok && q < count; q++)
        add_query(&set, queries[q].vector, self->source->vectors.dim);
    ok = ok && gv_search_batch(self->target, NULL, set.queries, count, &self->means, error);
    for (size_t q = 0; ok && q < count; q++) {
        double penalty = penalty_of(&set.queries[q]);
        for (size_t i = 0; i < queries[q].found; i++)
            queries[q].hits[i].score = 2 * (queries[q].hits[i].score - penalty);
    }
    free_set(&set);
    return ok;
}

bool gv_csls_search(gv_csls *csls, gv_query *queries, size_t count, gv_error *error) {
    size_t targets = csls->target->vectors.rows;
    if (count == 0 || targets == 0)
        return true;
    size_t k = queries[0].k;
    rounds self = {.csls = csls, .open_count = count};
    bool ok = (csls->penalties || start_penalties(csls, count, k, error)) &&
              (self.open = gv_alloc(count, sizeof *self.open, error)) &&
              (self.wanted = gv_alloc(targets, sizeof *self.wanted, error));
    for (size_t q = 0; ok && q < count; q++)
        self.open[q] = &queries[q];
    for (size_t extra = FIRST_EXTRA_WIDTH; ok && self.open_count > 0; extra *= 2)
        ok = (extra <= MOST_EXTRA_WIDTH || penalize(csls, csls->source, NULL, targets, error)) &&
             play_round(&self, gv_min_size(k + extra, targets), error);
    free_set(&self.trial);
    free(self.open);
    free(self.wanted);
    return ok && complete_scores(csls, queries, count, error);
}

void gv_csls_free(gv_csls *csls) {
    free(csls->penalties);
    free(csls->exact);
}

/* One language in gv_csls_mutual. The arrays are by its rows. */
typedef struct {
    const gv_model *model;
    query_set nearest; /* in the other language, by cosine */
    double *penalties;
    query_set best; /* in the other language, by CSLS */
} side;

static bool start_side(side *self, const gv_model *other, const gv_search_means *means,
                       gv_error *error) {
    size_t rows = self->model->vectors.rows;
    if (!start_set(&self->nearest, rows, GV_CSLS_NEIGHBORS, error) ||
        !start_set(&self->best, rows, 1, error) ||
        !(self->penalties = gv_alloc(rows, sizeof *self->penalties, error)))
        return false;
    for (size_t row = 0; row < rows; row++) {
        add_row(&self->nearest, self->model, row);
        add_row(&self->best, self->model, row);
    }
    if (!gv_search_batch(other, NULL, self->nearest.queries, rows, means, error))
        return false;
    for (size_t row = 0; row < rows; row++)
        self->penalties[row] = penalty_of(&self->nearest.queries[row]);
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
        free_set(&sides[i].nearest);
        free_set(&sides[i].best);
        free(sides[i].penalties);
    }
    return ok;
}
