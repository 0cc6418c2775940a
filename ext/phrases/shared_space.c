#include "phrases/shared_space.h"

#include <math.h>

#include "linalg/eigen.h"
#include "linalg/polar.h"
#include "linalg/vector.h"
#include "model/model_subset.h"

enum {
    COMMON_WORDS = 15000,   /* among which matches are sought, as in gv_align */
    MATCHES_A_DIMENSION = 5 /* with fewer, the correlations would be those of chance */
};

#define RIDGE 1e-4 /* of the greatest variance, so that no direction is stretched without bound */

/* One language. A zeroed one is empty. */
typedef struct {
    gv_model common; /* its commonest words, as given */
    gv_model moved;  /* the same, in the space of the last round */
    double *mean;    /* of their unit vectors */
    gv_dense matched, whiten, colour;
    gv_dense map; /* a moved vector is this times the centred unit vector */
} language;

static bool single_words(gv_model *words, const gv_model *model, uint32_t **rows, gv_error *error) {
    size_t count = 0;
    if (!(*rows = gv_alloc(model->vectors.rows, sizeof **rows, error)))
        return false;
    for (uint32_t row = 0; row < model->vectors.rows; row++)
        if (!gv_str_contains(model->words.strings[row], ' '))
            (*rows)[count++] = row;
    return gv_model_select(words, model, *rows, count, error);
}

static bool start_language(language *self, const gv_model *model, const gv_cancel *cancel,
                           gv_error *error) {
    gv_model words = {0};
    uint32_t *rows = NULL;
    size_t dim = model->vectors.dim;
    bool ok = single_words(&words, model, &rows, error) &&
              gv_model_commonest(&self->common, &words, COMMON_WORDS, error) &&
              gv_model_copy(&self->moved, &self->common, cancel, error) &&
              (self->mean = gv_alloc(2 * dim, sizeof *self->mean, error));
    for (size_t row = 0; ok && row < self->common.vectors.rows; row++) {
        gv_dense_set_unit(self->mean + dim, gv_matrix_row(&self->common.vectors, row), dim);
        gv_dense_add(self->mean, 1 / (double)self->common.vectors.rows, self->mean + dim, dim);
    }
    gv_model_free(&words);
    free(rows);
    return ok;
}

static bool centre(const language *self, const float *vector, double *centred) {
    size_t dim = self->common.vectors.dim;
    bool nonzero = gv_dense_set_unit(centred, vector, dim);
    gv_dense_add(centred, -1, self->mean, dim);
    return nonzero;
}

/* The scatter matrix of the matched vectors, to the powers -1/2 and 1/2. */
static bool find_whitening(language *self, const gv_cancel *cancel, gv_error *error) {
    size_t dim = self->matched.columns;
    gv_dense axes = {0};
    double *scatter = gv_alloc(dim, sizeof *scatter, error);
    bool ok =
        scatter && gv_dense_init(&axes, dim, dim, error) &&
        gv_dense_init(&self->whiten, dim, dim, error) &&
        gv_dense_init(&self->colour, dim, dim, error) &&
        gv_dense_add_scatter(&axes, 1, &self->matched, 0, self->matched.rows, cancel, error) &&
        gv_symmetric_eigen(&axes, scatter, cancel, error);
    for (size_t k = 0; ok && k < dim; k++) {
        const double *axis = gv_dense_row(&axes, k);
        double spread = sqrt(fmax(scatter[k], 0) + RIDGE * fmax(scatter[0], 1));
        for (size_t i = 0; i < dim; i++) {
            gv_dense_add(gv_dense_row(&self->whiten, i), axis[i] / spread, axis, dim);
            gv_dense_add(gv_dense_row(&self->colour, i), axis[i] * spread, axis, dim);
        }
        ok = gv_proceed(cancel, error);
    }
    gv_dense_free(&axes);
    free(scatter);
    return ok;
}

typedef struct {
    const gv_dense *matrix;
    bool transposed;
} factor;

/* Replaces `product`, which is none of the factors, by the product of square matrices. */
static bool multiply(gv_dense *product, const factor *factors, size_t count,
                     const gv_cancel *cancel, gv_error *error) {
    size_t dim = factors[0].matrix->rows;
    double *work = gv_alloc(dim, sizeof *work, error);
    gv_dense_free(product);
    bool ok = work && gv_dense_init(product, dim, dim, error);
    for (size_t i = 0; ok && i < dim; i++) {
        double *row = gv_dense_row(product, i);
        row[i] = 1;
        for (const factor *next = factors; next < factors + count; next++) {
            memcpy(work, row, dim * sizeof *work);
            memset(row, 0, dim * sizeof *row);
            for (size_t k = 0; k < dim; k++)
                if (next->transposed)
                    row[k] = gv_dense_dot(work, gv_dense_row(next->matrix, k), dim);
                else
                    gv_dense_add(row, work[k], gv_dense_row(next->matrix, k), dim);
        }
        ok = gv_proceed(cancel, error);
    }
    free(work);
    return ok;
}

/*
 * With the whitened cross-covariance T = U S Vᵀ, and Q = U Vᵀ, a source vector is whitened, scaled
 * by U S Uᵀ = Q Tᵀ, coloured again and turned by Qᵀ. A target vector is scaled by V S Vᵀ = Qᵀ T.
 */
static bool find_maps(language *x, language *y, const gv_cancel *cancel, gv_error *error) {
    size_t dim = x->matched.columns, rank;
    gv_dense cross = {0}, t = {0}, q = {0};
    bool ok = gv_dense_init(&cross, dim, dim, error);
    for (size_t pair = 0; ok && pair < x->matched.rows; pair++) {
        for (size_t i = 0; i < dim; i++)
            gv_dense_add(gv_dense_row(&cross, i), gv_dense_row(&x->matched, pair)[i],
                         gv_dense_row(&y->matched, pair), dim);
        ok = gv_proceed_at(cancel, pair, error);
    }
    factor whitened[] = {{&x->whiten, false}, {&cross, false}, {&y->whiten, false}};
    factor source[] = {
        {&q, true}, {&x->colour, false}, {&q, false}, {&t, true}, {&x->whiten, false}};
    factor target[] = {{&y->colour, false}, {&q, true}, {&t, false}, {&y->whiten, false}};
    ok = ok && multiply(&t, whitened, GV_COUNT(whitened), cancel, error) &&
         multiply(&q, &(factor){&t, false}, 1, cancel, error) &&
         gv_polar_factor(&q, &rank, cancel, error) &&
         multiply(&x->map, source, GV_COUNT(source), cancel, error) &&
         multiply(&y->map, target, GV_COUNT(target), cancel, error);
    gv_dense_free(&cross);
    gv_dense_free(&t);
    gv_dense_free(&q);
    return ok;
}

/* `to` may be `from`. A zero vector stays zero. */
static bool move_vectors(const language *self, const gv_matrix *from, gv_matrix *to,
                         const gv_cancel *cancel, gv_error *error) {
    double *centred = self->mean + from->dim;
    for (size_t row = 0; row < from->rows; row++) {
        bool nonzero = centre(self, gv_matrix_row(from, row), centred);
        for (size_t i = 0; nonzero && i < from->dim; i++)
            gv_matrix_row(to, row)[i] =
                (float)gv_dense_dot(gv_dense_row(&self->map, i), centred, from->dim);
        if (!gv_proceed_at(cancel, row, error))
            return false;
    }
    return true;
}

static void end_round(language *self) {
    gv_dense_free(&self->matched);
    gv_dense_free(&self->whiten);
    gv_dense_free(&self->colour);
}

static bool play_round(const gv_shared_space *space, language *languages, const gv_cancel *cancel,
                       gv_error *error) {
    bool ok = true;
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++) {
        language *own = &languages[side];
        end_round(own);
        ok = gv_dense_init(&own->matched, space->match_count, own->common.vectors.dim, error);
        for (size_t i = 0; ok && i < space->match_count; i++) {
            gv_row_pair match = space->matches[i];
            centre(own, gv_matrix_row(&own->common.vectors, side ? match.target : match.source),
                   gv_dense_row(&own->matched, i));
        }
        ok = ok && find_whitening(own, cancel, error);
    }
    ok = ok && find_maps(&languages[GV_SOURCE_SIDE], &languages[GV_TARGET_SIDE], cancel, error);
    for (language *own = languages; ok && own < languages + GV_BOTH_SIDES; own++)
        ok = move_vectors(own, &own->common.vectors, &own->moved.vectors, cancel, error);
    return ok;
}

static bool refine(gv_shared_space *space, language *languages, size_t rounds,
                   const gv_search_means *means, gv_error *error) {
    const gv_model *source = &languages[GV_SOURCE_SIDE].moved;
    const gv_model *target = &languages[GV_TARGET_SIDE].moved;
    if (!(space->matches = gv_alloc(source->vectors.rows, sizeof *space->matches, error)))
        return false;
    for (size_t round = 0; source->vectors.rows > 0 && target->vectors.rows > 0; round++) {
        if (!gv_csls_mutual(source, target, means, space->matches, &space->match_count, error))
            return false;
        if (round == rounds || space->match_count < MATCHES_A_DIMENSION * source->vectors.dim)
            break;
        if (!play_round(space, languages, means->cancel, error))
            return false;
    }
    return true;
}

bool gv_shared_space_init(gv_shared_space *space, const gv_model *const models[GV_BOTH_SIDES],
                          size_t rounds, const gv_search_means *means, gv_error *error) {
    language languages[GV_BOTH_SIDES] = {0};
    bool ok = true;
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++)
        ok = start_language(&languages[side], models[side], means->cancel, error) &&
             gv_model_copy(&space->models[side], models[side], means->cancel, error);
    ok = ok && refine(space, languages, rounds, means, error);
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        language *own = &languages[side];
        gv_matrix *vectors = &space->models[side].vectors;
        ok = ok && (!own->map.values || move_vectors(own, vectors, vectors, means->cancel, error));
        for (size_t i = 0; ok && i < space->match_count; i++) {
            uint32_t *row = side ? &space->matches[i].target : &space->matches[i].source;
            *row = gv_string_table_find(&models[side]->words, own->common.words.strings[*row]);
        }
        end_round(own);
        gv_dense_free(&own->map);
        gv_model_free(&own->common);
        gv_model_free(&own->moved);
        free(own->mean);
    }
    return ok;
}

void gv_shared_space_free(gv_shared_space *space) {
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        gv_model_free(&space->models[side]);
    free(space->matches);
    *space = (gv_shared_space){0};
}
