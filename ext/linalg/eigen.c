/*
 * Householder reflections make the matrix tridiagonal, and implicit QR steps with Wilkinson's shift
 * make it diagonal (Golub and Van Loan, Matrix Computations, section 8.3). Eigenvectors are rows,
 * so every inner loop runs along memory.
 */
#include "linalg/eigen.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "linalg/product.h"

enum { MOST_STEPS_PER_VALUE = 60 };

/* An axis with less of the greatest scatter than this is rounding error of float32 data. */
#define RANK_TOLERANCE 1e-11

typedef struct {
    gv_dense *matrix;
    double *diagonal;
    double *beside; /* beside[i] joins i - 1 and i */
    double *scratch;
} reduction;

/*
 * Finds the reflection I - v vᵀ that zeroes row `last` before its subdiagonal, applies it to both
 * sides of the block above, and leaves v in that row.
 */
static void reflect(const reduction *work, size_t last) {
    double *v = gv_dense_row(work->matrix, last), *p = work->scratch;
    double norm = sqrt(gv_dense_dot(v, v, last));
    work->diagonal[last] = v[last];
    if (norm < sqrt(DBL_MIN / DBL_EPSILON)) {
        memset(v, 0, last * sizeof *v);
        return;
    }
    work->beside[last] = -copysign(norm, v[last - 1]);
    v[last - 1] -= work->beside[last];
    gv_dense_scale(v, 1 / sqrt(norm * fabs(v[last - 1])), last);

    for (size_t i = 0; i < last; i++) {
        const double *row = gv_dense_row(work->matrix, i);
        p[i] = gv_dense_dot(row, v, i + 1);
        gv_dense_add(p, v[i], row, i);
    }
    gv_dense_add(p, -gv_dense_dot(p, v, last) / 2, v, last);
    for (size_t i = 0; i < last; i++) {
        gv_dense_add(gv_dense_row(work->matrix, i), -v[i], p, i + 1);
        gv_dense_add(gv_dense_row(work->matrix, i), -p[i], v, i + 1);
    }
}

/* Multiplies the reflection in row `last` into the basis above it, which grows by a row. */
static void extend_basis(gv_dense *matrix, size_t last) {
    double *v = gv_dense_row(matrix, last);
    for (size_t i = 0; i < last; i++) {
        double *row = gv_dense_row(matrix, i);
        gv_dense_add(row, -gv_dense_dot(row, v, last), v, last);
    }
    memset(v, 0, matrix->columns * sizeof *v);
    v[last] = 1;
}

static bool tridiagonalize(const reduction *work, const gv_cancel *cancel, gv_error *error) {
    size_t size = work->matrix->rows;
    for (size_t last = size; last-- > 0;) {
        if (!gv_proceed(cancel, error))
            return false;
        reflect(work, last);
    }
    for (size_t last = 0; last < size; last++) {
        if (!gv_proceed(cancel, error))
            return false;
        extend_basis(work->matrix, last);
    }
    return true;
}

static void rotate(double *restrict a, double *restrict b, double cosine, double sine,
                   size_t count) {
    for (size_t i = 0; i < count; i++) {
        double first = a[i], second = b[i];
        a[i] = cosine * first + sine * second;
        b[i] = cosine * second - sine * first;
    }
}

/* One QR step on rows `first` to `last`, chasing the bulge down the diagonal. */
static void qr_step(const reduction *work, size_t first, size_t last) {
    double *d = work->diagonal, *e = work->beside;
    double half = (d[last - 1] - d[last]) / 2;
    double shift = d[last] - e[last] * (e[last] / (half + copysign(hypot(half, e[last]), half)));
    double x = d[first] - shift, bulge = e[first + 1];
    for (size_t k = first; k < last; k++) {
        double radius = hypot(x, bulge);
        double c = radius > 0 ? x / radius : 1, s = radius > 0 ? bulge / radius : 0;
        if (k > first)
            e[k] = radius;
        double turn = s * (d[k + 1] - d[k]) + 2 * c * e[k + 1];
        d[k] += s * turn;
        d[k + 1] -= s * turn;
        x = e[k + 1] = c * turn - e[k + 1];
        if (k + 1 < last) {
            bulge = s * e[k + 2];
            e[k + 2] *= c;
        }
        rotate(gv_dense_row(work->matrix, k), gv_dense_row(work->matrix, k + 1), c, s,
               work->matrix->columns);
    }
}

static bool diagonalize(const reduction *work, const gv_cancel *cancel, gv_error *error) {
    size_t size = work->matrix->rows, steps = 0;
    double negligible = 0;
    for (size_t i = 0; i < size; i++)
        negligible =
            fmax(negligible, DBL_EPSILON * (fabs(work->diagonal[i]) + fabs(work->beside[i])));
    for (size_t last = size - 1; last > 0;) {
        size_t first = last;
        while (first > 0 && !(fabs(work->beside[first]) <= negligible))
            first--;
        if (first == last) {
            last--;
            continue;
        }
        if (++steps > MOST_STEPS_PER_VALUE * size)
            return gv_fail(error, "the eigenvalues of a matrix do not converge");
        if (!gv_proceed(cancel, error))
            return false;
        qr_step(work, first, last);
    }
    return true;
}

static void sort_descending(const reduction *work) {
    size_t size = work->matrix->rows, bytes = size * sizeof(double);
    for (size_t i = 0; i < size; i++) {
        size_t best = i;
        for (size_t j = i + 1; j < size; j++)
            if (work->diagonal[j] > work->diagonal[best])
                best = j;
        if (best == i)
            continue;
        double value = work->diagonal[best];
        work->diagonal[best] = work->diagonal[i];
        work->diagonal[i] = value;
        memcpy(work->scratch, gv_dense_row(work->matrix, best), bytes);
        memcpy(gv_dense_row(work->matrix, best), gv_dense_row(work->matrix, i), bytes);
        memcpy(gv_dense_row(work->matrix, i), work->scratch, bytes);
    }
}

bool gv_symmetric_eigen(gv_dense *matrix, double *values, const gv_cancel *cancel,
                        gv_error *error) {
    if (matrix->rows == 0)
        return true;
    double *space = gv_alloc(2 * matrix->rows, sizeof *space, error);
    if (!space)
        return false;
    reduction work = {matrix, values, space, space + matrix->rows};
    bool ok = tridiagonalize(&work, cancel, error) && diagonalize(&work, cancel, error);
    if (ok)
        sort_descending(&work);
    free(space);
    return ok;
}

bool gv_leading_eigen(gv_dense *matrix, double *values, const gv_cancel *cancel, gv_error *error) {
    if (!gv_symmetric_eigen(matrix, values, cancel, error))
        return false;
    while (matrix->rows > 0 && values[matrix->rows - 1] <= RANK_TOLERANCE * values[0])
        matrix->rows--;
    return true;
}

/* With fewer rows than columns, each axis is the mix of rows that an eigenvector of X Xᵀ gives. */
static bool find_wide(gv_principal_axes *found, const gv_dense *data, const gv_cancel *cancel,
                      gv_error *error) {
    gv_dense mixes = {0};
    bool ok =
        gv_make_product(&mixes, gv_view_of(data), gv_view_of(data), GV_LOWER, cancel, error) &&
        gv_leading_eigen(&mixes, found->scatter, cancel, error);
    for (size_t axis = 0; ok && axis < mixes.rows; axis++)
        gv_dense_scale(gv_dense_row(&mixes, axis), 1 / sqrt(found->scatter[axis]), mixes.columns);
    ok = ok && gv_make_product(&found->axes, gv_view_of(&mixes), gv_transposed(gv_view_of(data)),
                               GV_WHOLE, cancel, error);
    gv_dense_free(&mixes);
    return ok;
}

bool gv_principal_axes_find(gv_principal_axes *found, const gv_dense *data, const gv_cancel *cancel,
                            gv_error *error) {
    *found = (gv_principal_axes){.scatter = gv_alloc(data->columns, sizeof(double), error)};
    if (!found->scatter)
        return false;
    if (data->rows < data->columns)
        return find_wide(found, data, cancel, error);
    return gv_dense_init(&found->axes, data->columns, data->columns, error) &&
           gv_dense_add_scatter(&found->axes, 1, data, 0, data->rows, cancel, error) &&
           gv_leading_eigen(&found->axes, found->scatter, cancel, error);
}

void gv_principal_axes_free(gv_principal_axes *found) {
    gv_dense_free(&found->axes);
    free(found->scatter);
    found->scatter = NULL;
}
