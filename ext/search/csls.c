/*
 * For one x the order of the y is that of cos(x, y) - hubness(y) / 2, which is a search with
 * penalties. The cost lies in the hubness, so no more of it is worked out than must be.
 */
#include "search/csls.h"

#include "model/model_subset.h"
#include "search/query_set.h"
#include "search/search_batch.h"

enum {
    BATCH_QUERIES = 1 << 14,
    SAMPLE_STEP = 16,       /* lower bounds come from one source word in so many */
    SOURCES_A_QUERY = 8,    /* with more queries than that allows, bounds save nothing */
    FIRST_EXTRA_WIDTH = 2,  /* candidates beyond k whose hubness the first round works out */
    MOST_EXTRA_WIDTH = 256, /* each round doubles it, and past this all are worked out */
};

double gv_csls_penalty(const gv_query *query) {
    double sum = 0;
    for (size_t i = 0; i < query->found; i++)
        sum += query->hits[i].score;
    return query->found ? sum / (double)query->found / 2 : 0;
}

/*
 * Sets the penalties of the target's `rows`, or with NULL of its first `count`, by their nearest
 * among `sources`. The nearest in a sample are no nearer, so a sample gives lower bounds.
 */
static bool penalize(const gv_csls *self, const gv_model *sources, const uint32_t *rows,
                     size_t count, gv_error *error) {
    bool exact = sources == self->source, ok = true;
    gv_query_set set = {0};
    for (size_t first = 0; ok && first < count; first += BATCH_QUERIES) {
        size_t size = gv_min_size(count - first, BATCH_QUERIES);
        ok = gv_query_set_start(&set, size, GV_CSLS_NEIGHBORS, error);
        for (size_t i = first; ok && i < first + size; i++)
            gv_query_set_add_row(&set, self->target, rows ? rows[i] : i);
        ok = ok && gv_search_batch(sources, NULL, set.queries, size, &self->means, error);
        for (size_t i = 0; ok && i < size; i++) {
            size_t row = rows ? rows[first + i] : first + i;
            bool telling = exact || set.queries[i].found == GV_CSLS_NEIGHBORS;
            self->memory->terms->penalties[row] = telling ? gv_csls_penalty(&set.queries[i]) : -0.5;
            self->memory->terms->exact[row] = exact;
        }
    }
    gv_query_set_free(&set);
    return ok;
}

static bool penalize_by_sample(const gv_csls *self, gv_error *error) {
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

static void free_terms(gv_csls_terms *terms) {
    free(terms->penalties);
    free(terms->exact);
    *terms = (gv_csls_terms){0};
}

void gv_csls_forget(gv_csls_memory *memory) {
    for (size_t i = 0; i < GV_CSLS_SOURCES; i++)
        free_terms(&memory->terms[i]);
}

/* Puts the source's terms first in the memory. False if they are empty, in place of the oldest. */
static bool recall_penalties(const gv_csls *self) {
    gv_csls_terms *terms = self->memory->terms;
    size_t at = 0;
    while (at + 1 < GV_CSLS_SOURCES && terms[at].source_key != self->source_key)
        at++;
    gv_csls_terms found = terms[at];
    memmove(terms + 1, terms, at * sizeof *terms);
    if (found.source_key != self->source_key || found.count != self->target->vectors.rows)
        free_terms(&found);
    terms[0] = found;
    return found.count > 0;
}

static bool start_penalties(const gv_csls *self, size_t queries, size_t k, gv_error *error) {
    size_t targets = self->target->vectors.rows;
    gv_csls_terms *terms = self->memory->terms;
    *terms = (gv_csls_terms){.source_key = self->source_key, .count = targets};
    bool few = queries * SOURCES_A_QUERY < self->source->vectors.rows && queries * k < targets;
    if ((terms->penalties = gv_alloc(targets, sizeof *terms->penalties, error)) &&
        (terms->exact = gv_alloc(targets, sizeof *terms->exact, error)) &&
        (few ? penalize_by_sample(self, error)
             : penalize(self, self->source, NULL, targets, error)))
        return true;
    free_terms(terms);
    return false;
}

/* The state of gv_csls_search. */
typedef struct {
    const gv_csls *csls;
    gv_query **open; /* the queries that have no answer yet */
    size_t open_count;
    gv_query_set trial; /* one for each of them */
    uint32_t *wanted;   /* target rows whose exact penalty is to be worked out */
} rounds;

/* A bound only overrates a word, so the best k are final once their penalties are exact. */
static bool accept(const gv_csls *csls, const gv_query *trial, gv_query *query) {
    size_t found = gv_min_size(trial->found, query->k);
    for (size_t i = 0; i < found; i++)
        if (!csls->memory->terms->exact[trial->hits[i].row])
            return false;
    memcpy(query->hits, trial->hits, found * sizeof *query->hits);
    query->found = found;
    return true;
}

static bool penalize_the_rest(rounds *self, gv_error *error) {
    const gv_csls *csls = self->csls;
    size_t wanted = 0;
    for (uint32_t row = 0; row < csls->target->vectors.rows; row++)
        if (!csls->memory->terms->exact[row])
            self->wanted[wanted++] = row;
    return penalize(csls, csls->source, self->wanted, wanted, error);
}

static bool play_round(rounds *self, size_t width, gv_error *error) {
    const gv_csls *csls = self->csls;
    gv_query_set *trial = &self->trial;
    if (!gv_query_set_start(trial, self->open_count, width, error))
        return false;
    for (size_t i = 0; i < self->open_count; i++)
        gv_query_set_add(trial, self->open[i]->vector, csls->source->vectors.dim);
    if (!gv_search_batch(csls->target, csls->memory->terms->penalties, trial->queries, trial->count,
                         &csls->means, error))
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
            if (!csls->memory->terms->exact[hit->row])
                self->wanted[wanted++] = hit->row;
            csls->memory->terms->exact[hit->row] = true; /* so that it is listed once */
        }
    }
    for (size_t i = 0; i < wanted; i++) /* since the work may be interrupted */
        csls->memory->terms->exact[self->wanted[i]] = false;
    return penalize(csls, csls->source, self->wanted, wanted, error);
}

/* Turns cos(x, y) - hubness(y) / 2 into CSLS. */
static bool complete_scores(const gv_csls *self, gv_query *queries, size_t count, gv_error *error) {
    gv_query_set set = {0};
    bool ok = gv_query_set_start(&set, count, GV_CSLS_NEIGHBORS, error);
    for (size_t q = 0; ok && q < count; q++)
        gv_query_set_add(&set, queries[q].vector, self->source->vectors.dim);
    ok = ok && gv_search_batch(self->target, NULL, set.queries, count, &self->means, error);
    for (size_t q = 0; ok && q < count; q++) {
        double penalty = gv_csls_penalty(&set.queries[q]);
        for (size_t i = 0; i < queries[q].found; i++)
            queries[q].hits[i].score = 2 * (queries[q].hits[i].score - penalty);
    }
    gv_query_set_free(&set);
    return ok;
}

bool gv_csls_search(const gv_csls *csls, gv_query *queries, size_t count, gv_error *error) {
    size_t targets = csls->target->vectors.rows;
    if (count == 0 || targets == 0)
        return true;
    size_t k = queries[0].k;
    rounds self = {.csls = csls, .open_count = count};
    bool ok = (recall_penalties(csls) || start_penalties(csls, count, k, error)) &&
              (self.open = gv_alloc(count, sizeof *self.open, error)) &&
              (self.wanted = gv_alloc(targets, sizeof *self.wanted, error));
    for (size_t q = 0; ok && q < count; q++)
        self.open[q] = &queries[q];
    for (size_t extra = FIRST_EXTRA_WIDTH; ok && self.open_count > 0; extra *= 2)
        ok = (extra <= MOST_EXTRA_WIDTH || penalize_the_rest(&self, error)) &&
             play_round(&self, gv_min_size(k + extra, targets), error);
    gv_query_set_free(&self.trial);
    free(self.open);
    free(self.wanted);
    return ok && complete_scores(csls, queries, count, error);
}
