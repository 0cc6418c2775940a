#include "training/defaults.h"

#include <math.h>

/* The two scales are fitted to word similarity: see "Quality" in sql/manual/training.md. */
#define EPOCH_SCALE 30000.0
#define ALPHA_SCALE 800.0

#define FEWEST_EPOCHS 3.0   /* so that a rare word is still met at a high rate and at a low one */
#define MOST_EPOCHS 50.0    /* more only learn a small corpus by heart */
#define LEAST_ALPHA 0.025   /* word2vec's */
#define MOST_ALPHA 0.1      /* well short of the rates that diverge */
#define LEAST_SAMPLE 1e-4   /* word2vec's advice for a large corpus */
#define SAMPLED_COUNT 150.0 /* a word with no more tokens than this needs them all */

static double within(double number, double least, double most) {
    return fmax(least, fmin(number, most));
}

static double two_digits(double number) {
    double scale = pow(10, 1 - floor(log10(number)));
    return round(number * scale) / scale;
}

int64_t gv_default_epochs(int64_t tokens) {
    return (int64_t)round(
        within(EPOCH_SCALE / sqrt(fmax((double)tokens, 1)), FEWEST_EPOCHS, MOST_EPOCHS));
}

double gv_default_alpha(int64_t tokens, int64_t epochs) {
    double seen = fmax((double)tokens, 1) * (double)epochs;
    return two_digits(within(ALPHA_SCALE / sqrt(seen), LEAST_ALPHA, MOST_ALPHA));
}

double gv_default_sample(int64_t tokens) {
    return two_digits(within(SAMPLED_COUNT / fmax((double)tokens, 1), LEAST_SAMPLE, 1));
}
