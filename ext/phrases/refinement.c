#include "phrases/refinement.h"

#define STARTING_COUNT 4.0 /* what the starting table counts for, against a phrase's tokens */
#define OTHER_WAY 0.2      /* what a token counts for where the machine wrote the other side */

static float estimate(const double *count, const double *total, float start, int side) {
    return (float)((count[side] + OTHER_WAY * count[!side] + STARTING_COUNT * start) /
                   (total[side] + OTHER_WAY * total[!side] + STARTING_COUNT));
}

static void set_shares(gv_pair_list *table, const gv_pair_counts *counts, int side) {
    double tokens = 1;
    for (size_t id = 0; id < counts->phrases[side].count; id++)
        tokens += counts->totals[side][id].links[0] + counts->totals[side][id].links[1];
    for (size_t id = 0; id < counts->phrases[side].count; id++) {
        const double *links = counts->totals[side][id].links;
        table->split[side][id].share = (float)((links[0] + links[1]) / tokens);
    }
}

/* A source word comes later just when its translation, going the other way, comes earlier. */
static void set_moves(const gv_pair_counts *counts, gv_phrase_pair *pair) {
    for (int way = 0; way < GV_WAYS; way++) {
        pair->moves[way] = 0;
        for (int side = 0; side < GV_BOTH_SIDES; side++)
            pair->moves[way] += gv_move_odds(&counts->moves[side], &counts->phrases[side],
                                             pair->phrase[side], way ^ side) /
                                GV_BOTH_SIDES;
    }
}

/* Takes pairs of words until the lexicon is closed, and then only the others. */
static bool add_pair(gv_pair_list *table, const gv_pair_counts *counts, size_t id,
                     gv_error *error) {
    const gv_pair_tally *tally = &counts->pairs[id].tally;
    gv_phrase_pair pair = counts->pairs[id].start;
    bool of_words = !table->word_starts;
    if (gv_is_word_pair(table, &pair) != of_words ||
        (!of_words && id >= counts->starting && tally->phrases[0] + tally->phrases[1] < 2))
        return true;
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        const gv_pair_tally *total = &counts->totals[side][pair.phrase[side]];
        pair.given[side] = estimate(tally->phrases, total->phrases, pair.given[side], side);
        pair.by_words[side] = estimate(tally->links, total->links, pair.by_words[side], side);
    }
    if (of_words)
        set_moves(counts, &pair);
    else
        gv_pair_list_weigh(table, &pair);
    return gv_pair_list_add(table, pair, error);
}

static bool add_pairs(gv_pair_list *table, const gv_pair_counts *counts, const gv_cancel *cancel,
                      gv_error *error) {
    for (size_t id = 0; id < counts->keys.count; id++)
        if (!add_pair(table, counts, id, error) || !gv_proceed_at(cancel, id, error))
            return false;
    return true;
}

bool gv_refine_phrases(gv_pair_list *table, const gv_pair_counts *counts, size_t candidates,
                       const gv_cancel *cancel, gv_error *error) {
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        table->phrases[side] = &counts->phrases[side];
    if (!gv_pair_list_split(table, cancel, error))
        return false;
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        set_shares(table, counts, side);
    return add_pairs(table, counts, cancel, error) &&
           gv_pair_list_close_lexicon(table, cancel, error) &&
           add_pairs(table, counts, cancel, error) &&
           gv_pair_list_prune(table, candidates, cancel, error);
}
