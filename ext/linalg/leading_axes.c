#include "linalg/leading_axes.h"

#include <math.h>

#include "base/random.h"
#include "linalg/product.h"

enum {
    SPARE_AXES = 30,   /* the wanted ones converge by their lead over the first that is left out */
    MOST_ROUNDS = 200, /* axes that still move then have all but equal scatter, so any will do */
    SMALL_SIDE = 512,  /* up to here, finding all the axes takes a fraction of a second */
};

/* The turn of an axis in one round, in radians, at which it has settled. */
#define SETTLED 1e-6

/* Replaces `found` by the axes of Y = Q XᵀX, for its present axes Q. */
static bool advance(gv_principal_axes *found, const gv_dense *data, size_t wanted, bool *settled,
                    const gv_cancel *cancel, gv_error *error) {
    gv_dense scores = {0}, turned = {0};
    gv_principal_axes next = {0};
    bool ok = gv_dense_row_products(&scores, &found->axes, data, cancel, error) &&
              gv_make_product(&turned, gv_view_of(&scores), gv_transposed(gv_view_of(data)),
                              GV_WHOLE, cancel, error) &&
              gv_principal_axes_find(&next, &turned, cancel, error);
    *settled = found->scatter != NULL;
    for (size_t axis = 0; ok && axis < next.axes.rows; axis++) {
        next.scatter[axis] = sqrt(next.scatter[axis]); /* Y has the squares of X's */
        double cosine = gv_dense_dot(gv_dense_row(&next.axes, axis),
                                     gv_dense_row(&found->axes, axis), data->columns);
        *settled &= axis >= wanted || 1 - cosine * cosine < SETTLED * SETTLED;
    }
    gv_dense_free(&scores);
    gv_dense_free(&turned);
    gv_principal_axes_free(found);
    *found = next;
    return ok;
}

bool gv_leading_axes_find(gv_principal_axes *found, const gv_dense *data, size_t wanted,
                          const gv_cancel *cancel, gv_error *error) {
    if (gv_min_size(data->rows, data->columns) <= SMALL_SIDE + wanted)
        return gv_principal_axes_find(found, data, cancel, error);
    *found = (gv_principal_axes){0};
    bool ok = gv_dense_init(&found->axes, wanted + SPARE_AXES, data->columns, error),
         settled = false;
    gv_random random = gv_random_stream(1, 0);
    for (size_t i = 0; ok && i < found->axes.rows * data->columns; i++)
        found->axes.values[i] = gv_random_unit(&random) - 0.5;
    for (int round = 0; ok && !settled && round < MOST_ROUNDS; round++)
        ok = advance(found, data, wanted, &settled, cancel, error);
    return ok;
}
