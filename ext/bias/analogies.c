#include "bias/analogies.h"

#include <math.h>

#include "base/workers.h"
#include "linalg/product.h"

enum {
    BLOCK = 128,            /* candidates whose cosines with all the terms stay in the cache */
    MOST_TERMS = 1536,      /* in a round of questions */
    MOST_QUESTIONS = 32768, /* likewise, so that a block takes milliseconds */
};

/* Keeps 3CosMul from dividing by 0. It is gensim's, so that the scores are too. */
#define EPSILON 1e-6f

typedef struct {
    float score;
    uint32_t candidate;
} best_answer;

typedef struct {
    gv_dense block, products;
    float *cosines;    /* by term and candidate of the block, moved to 0 to 1 */
    best_answer *best; /* by question */
} worker_space;

/* Some questions in a row, and their distinct terms. */
typedef struct {
    const gv_analogy_words *words;
    gv_analogy_method method;
    gv_analogy *questions;
    size_t count;
    uint16_t (*places)[GV_ANALOGY_TERMS]; /* by question: its rows of `terms` */
    gv_dense terms;                       /* unit vectors */
    worker_space *spaces;
} question_round;

static inline float score_of(gv_analogy_method method, float a, float b, float c) {
    return method == GV_3COSADD ? b + c - a : b * c / (a + EPSILON);
}

/* With no early exit this vectorises, and for most blocks it is all that runs. */
static inline bool any_above(gv_analogy_method method, const float *a, const float *b,
                             const float *c, float bar) {
    int found = 0;
    for (size_t i = 0; i < BLOCK; i++)
        found |= -(score_of(method, a[i], b[i], c[i]) > bar);
    return found;
}

static void improve(const question_round *round, const worker_space *space, size_t question,
                    size_t first, size_t count) {
    const uint16_t *places = round->places[question];
    const float *a = space->cosines + (size_t)places[0] * BLOCK,
                *b = space->cosines + (size_t)places[1] * BLOCK,
                *c = space->cosines + (size_t)places[2] * BLOCK;
    best_answer *best = &space->best[question];
    if (!(round->method == GV_3COSADD ? any_above(GV_3COSADD, a, b, c, best->score)
                                      : any_above(GV_3COSMUL, a, b, c, best->score)))
        return;
    const uint32_t *terms = round->questions[question].terms;
    for (size_t i = 0; i < count; i++) {
        float score = score_of(round->method, a[i], b[i], c[i]);
        if (score <= best->score)
            continue;
        uint32_t word = round->words->leaders[round->words->rows[first + i]];
        if (word != terms[0] && word != terms[1] && word != terms[2])
            *best = (best_answer){score, (uint32_t)(first + i)};
    }
}

static bool search_block(void *state, size_t task, size_t worker, gv_error *error) {
    const question_round *round = state;
    const worker_space *space = &round->spaces[worker];
    const gv_matrix *vectors = &round->words->model->vectors;
    size_t first = task * BLOCK, count = gv_min_size(BLOCK, round->words->count - first);
    size_t cells = round->terms.rows * BLOCK;
    for (size_t i = 0; i < count; i++)
        gv_dense_set_unit(gv_dense_row(&space->block, i),
                          gv_matrix_row(vectors, round->words->rows[first + i]), vectors->dim);
    memset(space->products.values, 0, cells * sizeof(double));
    if (!gv_add_product(gv_view_of(&space->products), 0.5, gv_view_of(&round->terms),
                        gv_view_rows(gv_view_of(&space->block), 0, count), GV_WHOLE, NULL, error))
        return false;
    for (size_t i = 0; i < cells; i++)
        space->cosines[i] = (float)(space->products.values[i] + 0.5);
    for (size_t question = 0; question < round->count; question++)
        improve(round, space, question, first, count);
    return true;
}

/* Takes as many of the `left` questions as a round has room for. */
static bool start_round(question_round *round, size_t left, gv_error *error) {
    const gv_matrix *vectors = &round->words->model->vectors;
    gv_string_table seen = {0};
    bool ok = true;
    for (round->count = 0; ok && round->count < gv_min_size(left, MOST_QUESTIONS) &&
                           seen.count + GV_ANALOGY_TERMS <= MOST_TERMS;
         round->count++)
        for (size_t i = 0; ok && i < GV_ANALOGY_TERMS; i++) {
            uint32_t row = round->questions[round->count].terms[i], place = 0;
            size_t before = seen.count;
            if ((ok = gv_string_table_add(&seen, GV_KEY(row), &place, error)) && place == before)
                gv_dense_set_unit(gv_dense_row(&round->terms, place), gv_matrix_row(vectors, row),
                                  vectors->dim);
            round->places[round->count][i] = (uint16_t)place;
        }
    round->terms.rows = seen.count;
    gv_string_table_free(&seen);
    return ok;
}

static void settle(const question_round *round, size_t threads) {
    for (size_t question = 0; question < round->count; question++) {
        best_answer best = round->spaces[0].best[question];
        for (size_t worker = 1; worker < threads; worker++) {
            best_answer other = round->spaces[worker].best[question];
            if (other.score > best.score ||
                (other.score == best.score && other.candidate < best.candidate))
                best = other;
        }
        round->questions[question].answer =
            best.candidate == GV_NO_ID ? GV_NO_ID : round->words->rows[best.candidate];
    }
}

bool gv_analogies_answer(const gv_analogy_words *words, gv_analogy *questions, size_t count,
                         gv_analogy_method method, size_t threads, const gv_cancel *cancel,
                         gv_error *error) {
    size_t dim = words->model->vectors.dim, blocks = (words->count + BLOCK - 1) / BLOCK;
    size_t most = gv_min_size(count, MOST_QUESTIONS);
    size_t terms = gv_min_size(GV_ANALOGY_TERMS * count, MOST_TERMS);
    threads = gv_min_size(threads, blocks);
    question_round round = {words, method, questions,
                            .spaces = gv_alloc(threads, sizeof(worker_space), error)};
    bool ok = round.spaces && (round.places = gv_alloc(most, sizeof *round.places, error)) &&
              gv_dense_init(&round.terms, terms, dim, error);
    for (worker_space *space = round.spaces; ok && space < round.spaces + threads; space++)
        ok = gv_dense_init(&space->block, BLOCK, dim, error) &&
             gv_dense_init(&space->products, terms, BLOCK, error) &&
             (space->cosines = gv_alloc_aligned(terms, BLOCK * sizeof(float), error)) &&
             (space->best = gv_alloc(most, sizeof *space->best, error));
    for (size_t left = count; ok && left > 0; left -= round.count) {
        ok = start_round(&round, left, error);
        for (size_t worker = 0; worker < threads; worker++)
            for (size_t question = 0; question < round.count; question++)
                round.spaces[worker].best[question] = (best_answer){-INFINITY, GV_NO_ID};
        if ((ok = ok && gv_run_tasks(search_block, &round, blocks, threads, cancel, error)))
            settle(&round, threads);
        round.questions += round.count;
    }
    for (size_t worker = 0; round.spaces && worker < threads; worker++) {
        gv_dense_free(&round.spaces[worker].block);
        gv_dense_free(&round.spaces[worker].products);
        free(round.spaces[worker].cosines);
        free(round.spaces[worker].best);
    }
    free(round.spaces);
    free(round.places);
    gv_dense_free(&round.terms);
    return ok;
}
