#include "training/defaults.h"

#include <math.h>

/* Fitted to word similarity on corpora of up to 17M tokens (sql/manual/training.md). */
#define EPOCH_SCALE 2000.0
#define ALPHA_SCALE 0.6

#define FEWEST_EPOCHS 3.0 /* so that a rare word is met both at a high rate and at a low one */
#define MOST_EPOCHS 50.0  /* more only learn a small corpus by heart */

#define LEAST_ALPHA 0.05         /* a lower one leaves the rare words of a small corpus crowded */
#define MOST_ALPHA 0.1           /* at which English SimLex already falls */
#define LARGE_CORPUS_ALPHA 0.025 /* word2vec's */
#define LARGE_CORPUS_SCALE 500.0 /* brings the rate down to that by 400M tokens */

#define LEAST_SAMPLE 1e-4    /* a lower one was no better on large corpora */
#define UNSAMPLED_USES 600.0 /* of a word, over all epochs; at 128, 50,000 tokens collapsed */

static double within(double number, double least, double most) {
    return fmax(least, fmin(number, most));
}

static double two_digits(double number) {
    double scale = pow(10, 1 - floor(log10(number)));
    return round(number * scale) / scale;
}

static double size_of(int64_t tokens) {
    return tokens > 0 ? (double)tokens : 1;
}

int64_t gv_default_epochs(int64_t tokens) {
    return (int64_t)round(within(EPOCH_SCALE / cbrt(size_of(tokens)), FEWEST_EPOCHS, MOST_EPOCHS));
}

double gv_default_alpha(int64_t tokens, int64_t epochs) {
    double for_epochs = within(ALPHA_SCALE / (double)epochs, LEAST_ALPHA, MOST_ALPHA);
    return two_digits(
        within(LARGE_CORPUS_SCALE / sqrt(size_of(tokens)), LARGE_CORPUS_ALPHA, for_epochs));
}

double gv_default_sample(int64_t tokens, int64_t epochs) {
    return two_digits(within(UNSAMPLED_USES / size_of(tokens) / (double)epochs, LEAST_SAMPLE, 1));
}
