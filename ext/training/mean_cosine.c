#include "training/mean_cosine.h"

#include <math.h>

#include "linalg/vector.h"

bool gv_mean_cosine(const gv_matrix *vectors, double *mean, const gv_cancel *cancel,
                    gv_error *error) {
    double *sum = gv_alloc(vectors->dim, sizeof *sum, error), count = 0, square = 0;
    bool ok = sum != NULL;
    for (size_t row = 0; ok && row < vectors->rows; row++) {
        const float *vector = gv_matrix_row(vectors, row);
        double norm = gv_norm(vector, vectors->dim), scale = norm > 0 ? 1 / norm : 0;
        for (size_t i = 0; i < vectors->dim; i++)
            sum[i] += vector[i] * scale;
        count += norm > 0;
        ok = gv_proceed_at(cancel, row, error);
    }
    for (size_t i = 0; ok && i < vectors->dim; i++)
        square += sum[i] * sum[i];
    *mean = count > 1 ? (square - count) / (count * (count - 1)) : NAN;
    free(sum);
    return ok;
}
