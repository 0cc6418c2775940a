/*
 * The epochs, rate and subsampling that suit a corpus of a given size. A small corpus needs many
 * passes and more of its frequent words, or all its vectors end up pointing one way. Few passes
 * need long steps. A very large corpus is best served by word2vec's own settings.
 *
 *     tokens           epochs   alpha   sample
 *     50,000           50       0.05    0.00024
 *     1,600,000        17       0.05    0.0001
 *     15,000,000       8        0.075   0.0001
 *     1,000,000,000    3        0.025   0.0001
 *
 * Rates have two significant digits, so that they can be quoted and given again.
 */
#ifndef GV_TRAINING_DEFAULTS_H
#define GV_TRAINING_DEFAULTS_H

#include <stdint.h>

/* `tokens` counts rare ones too; of a table of pairs, it is the sum of the counts. */
int64_t gv_default_epochs(int64_t tokens);
double gv_default_alpha(int64_t tokens, int64_t epochs);
double gv_default_sample(int64_t tokens, int64_t epochs);

#endif
