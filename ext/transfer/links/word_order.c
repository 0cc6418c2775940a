#include "transfer/links/word_order.h"

#include <string.h>

enum { REACH = 7, JUMPS = 2 * REACH + 1 };

/* The chance of each jump from -REACH to REACH; +1 is to the next word. With the two below, 1. */
static const float JUMP[JUMPS] = {.003F, .004F, .005F, .008F, .012F, .025F, .05F, .04F,
                                  .38F,  .13F,  .06F,  .03F,  .018F, .012F, .008F};
static const float ANYWHERE = .045F, NO_LINK = .17F;

size_t gv_word_order_room(size_t rows, size_t columns) {
    return (rows + 2) * columns + rows + columns + (size_t)2 * REACH;
}

/* Where the mass of `from` is after one jump, forwards (1) or backwards (-1) in the sentence. */
static void jump(const float *from, float *restrict to, size_t columns, int direction,
                 float *restrict padded) {
    float total = 0;
    for (size_t i = 0; i < columns; i++)
        total += from[i];
    memcpy(padded + REACH, from, columns * sizeof *from);
    for (size_t i = 0; i < columns; i++)
        to[i] = total * ANYWHERE / (float)columns;
    for (int step = -REACH; step <= REACH; step++) {
        const float *shifted = padded + REACH - (ptrdiff_t)direction * step;
        for (size_t i = 0; i < columns; i++)
            to[i] += JUMP[step + REACH] * shifted[i];
    }
}

/* The forward-backward algorithm. A word with no link leaves the place where it was. */
void gv_weigh_by_word_order(float *odds, size_t rows, size_t columns, float *scratch) {
    float *linked = scratch, *place = linked + rows * columns, *moved = place + columns;
    float *scale = moved + columns, *padded = scale + rows;
    memset(padded, 0, (columns + (size_t)2 * REACH) * sizeof *padded);
    memset(place, 0, columns * sizeof *place);
    place[0] = 1;
    for (size_t row = 0; row < rows; row++) {
        float *here = linked + row * columns, total = 0;
        jump(place, here, columns, 1, padded);
        if (row == 0) /* the first word is likeliest to translate the first */
            here[0] += JUMP[REACH + 1];
        for (size_t i = 0; i < columns; i++) {
            here[i] *= odds[row * columns + i];
            place[i] = place[i] * NO_LINK + here[i];
            total += place[i];
        }
        scale[row] = 1 / total;
        for (size_t i = 0; i < columns; i++) {
            here[i] *= scale[row];
            place[i] *= scale[row];
            place[i] = place[i] < 1e-20F ? 0 : place[i]; /* denormal numbers are slow */
        }
    }
    float *ahead = place; /* the weight of the rest of the words, from each place */
    for (size_t i = 0; i < columns; i++)
        ahead[i] = 1;
    for (size_t row = rows; row-- > 0;) {
        float *here = linked + row * columns, *result = odds + row * columns;
        for (size_t i = 0; i < columns; i++) {
            float probability = here[i] * ahead[i];
            here[i] = result[i] * ahead[i];
            result[i] = probability;
        }
        jump(here, moved, columns, -1, padded);
        for (size_t i = 0; i < columns; i++)
            ahead[i] = (ahead[i] * NO_LINK + moved[i]) * scale[row];
    }
}
