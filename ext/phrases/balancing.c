#include "phrases/balancing.h"

#include <math.h>

#include "base/memory.h"

enum { SCALING_ROUNDS = 20 }; /* each leaves FIRMNESS squared of the last one's error */

/* Two corpora have other topics, so a word's part follows its frequency only loosely. */
#define FREQUENCY_POWER 0.5
#define FIRMNESS 0.8

bool gv_balance_pairs(const gv_pair_list *table, const double *weights,
                      float (*shares)[GV_BOTH_SIDES], const gv_cancel *cancel, gv_error *error) {
    const gv_phrase_pair *pairs = table->pairs;
    size_t most = gv_max_size(table->phrases[0]->count, table->phrases[1]->count);
    double *sums = gv_alloc(3 * most, sizeof *sums, error);
    if (!sums)
        return false;
    double *factors[] = {sums + most, sums + 2 * most};
    for (size_t row = 0; row < most; row++)
        factors[GV_TARGET_SIDE][row] = 1;
    bool ok = true;
    for (int turn = 0; ok && turn < GV_BOTH_SIDES * (SCALING_ROUNDS + 1); turn++) {
        int side = turn % GV_BOTH_SIDES;
        bool last = turn >= GV_BOTH_SIDES * SCALING_ROUNDS;
        memset(sums, 0, most * sizeof *sums);
        for (size_t i = 0; i < table->count; i++)
            sums[pairs[i].phrase[side]] += weights[i] * factors[!side][pairs[i].phrase[!side]];
        for (size_t row = 0; !last && row < table->phrases[side]->count; row++) {
            double part = pow(table->split[side][row].share, FREQUENCY_POWER);
            factors[side][row] = sums[row] > 0 ? pow(part / sums[row], FIRMNESS) : 0;
        }
        for (size_t i = 0; last && i < table->count; i++)
            shares[i][side] = (float)(weights[i] * factors[!side][pairs[i].phrase[!side]] /
                                      sums[pairs[i].phrase[side]]);
        ok = gv_proceed(cancel, error);
    }
    free(sums);
    return ok;
}
