#include "transfer/senses.h"

#include <math.h>

/* The position among the slot's partners of the one that `word`'s preference goes without. */
static size_t left_out_for(const gv_word_slot *slot, const gv_space_word *word) {
    for (size_t i = 0; word && i < gv_min_size(slot->partners.count, GV_PREFERENCE_WORDS); i++)
        if (slot->partners.items[i].id == word->id)
            return i;
    return GV_PREFERENCE_WORDS;
}

static const gv_word_slot *partner_slot(const gv_dependency *dependency, gv_triple_role role) {
    gv_triple_role other = gv_other_role(role);
    return gv_word_slot_of(dependency->words[other], dependency->relation, other);
}

size_t gv_preference_words(const gv_dependency *dependency, gv_triple_role role,
                           gv_weighted words[static GV_PREFERENCE_WORDS]) {
    const gv_word_slot *slot = partner_slot(dependency, role);
    if (!slot)
        return 0;
    size_t count = 0, left_out = left_out_for(slot, dependency->words[role]);
    for (size_t i = 0; i < slot->partners.count && count < GV_PREFERENCE_WORDS; i++)
        if (i != left_out)
            words[count++] = slot->partners.items[i];
    return count;
}

static void add_vector(gv_preference_sum *sum, const gv_weighted_list *vector) {
    double *sums = sum->sums, largest = sum->largest;
    uint32_t *touched = sum->touched;
    size_t count = sum->touched_count;
    for (size_t i = 0; i < vector->count; i++) {
        uint32_t dimension = vector->items[i].id;
        touched[count] = dimension; /* there is room for one more than all */
        count += sums[dimension] == 0;
        sums[dimension] += vector->items[i].weight;
        largest = sums[dimension] > largest ? sums[dimension] : largest;
    }
    sum->touched_count = count;
    sum->largest = largest;
}

/* Makes the memory's latest sum the role's preference. Rival candidates mostly share one. */
static bool sum_preference(const gv_space *space, const gv_dependency *dependency,
                           gv_triple_role role, gv_error *error) {
    gv_preference_sum *sum = &space->memory->latest;
    const gv_word_slot *slot = partner_slot(dependency, role);
    size_t left_out = slot ? left_out_for(slot, dependency->words[role]) : 0;
    if (sum->slot == slot && sum->left_out == left_out)
        return true;
    gv_weighted words[GV_PREFERENCE_WORDS];
    const gv_weighted_list *vectors[GV_PREFERENCE_WORDS];
    size_t count = gv_preference_words(dependency, role, words);
    for (size_t i = 0; i < count; i++)
        if (!(vectors[i] = gv_space_vector_at(space, words[i].id, error)))
            return false;
    while (sum->touched_count > 0)
        sum->sums[sum->touched[--sum->touched_count]] = 0;
    sum->largest = 0;
    sum->slot = slot;
    sum->left_out = left_out;
    for (size_t i = 0; i < count; i++)
        add_vector(sum, vectors[i]);
    return true;
}

bool gv_sense_compute(const gv_space *space, const gv_dependency *dependency, gv_triple_role role,
                      gv_sense *sense, gv_error *error) {
    const gv_space_word *word = dependency->words[role];
    sense->norm = 0;
    if (!word)
        return true;
    const gv_weighted_list *vector = sense->vector = gv_space_vector_at(space, word->id, error);
    if (!vector || vector->count == 0)
        return vector != NULL;
    if (!GV_RESERVE(sense->weights, sense->capacity, vector->count, error) ||
        !sum_preference(space, dependency, role, error))
        return false;
    const gv_preference_sum *sum = &space->memory->latest;
    double smoothing = space->memory->header.smoothing, squares = 0;
    double scale = smoothing > 0 && sum->largest > 0 ? 1 / sum->largest : 1;
    for (size_t i = 0; i < vector->count; i++) {
        const gv_weighted *item = &vector->items[i];
        sense->weights[i] = item->weight * (smoothing + sum->sums[item->id] * scale);
        squares += sense->weights[i] * sense->weights[i];
    }
    sense->norm = sqrt(squares);
    return true;
}

void gv_sense_free(gv_sense *sense) {
    free(sense->weights);
    *sense = (gv_sense){0};
}

static double cosine(const gv_sense *a, const gv_sense *b) {
    const gv_weighted *left = a->vector->items, *right = b->vector->items;
    double product = 0;
    for (size_t i = 0, j = 0; i < a->vector->count && j < b->vector->count;) {
        uint32_t mine = left[i].id, theirs = right[j].id;
        if (mine == theirs)
            product += a->weights[i] * b->weights[j];
        i += mine <= theirs;
        j += theirs <= mine;
    }
    return fmin(product / (a->norm * b->norm), 1);
}

/* The role's words are the inner loop, so that they meet one preference after another. */
static bool add_cosines(const gv_space *space, const gv_sense *source,
                        const gv_candidate_grid *grid, gv_triple_role role, double *scores,
                        gv_error *error) {
    gv_triple_role other = gv_other_role(role);
    gv_dependency target = {.relation = grid->relation};
    gv_sense sense = {0};
    size_t at[GV_ROLES];
    bool ok = true;
    for (at[other] = 0; ok && at[other] < grid->counts[other]; at[other]++) {
        target.words[other] = grid->words[other][at[other]];
        for (at[role] = 0; ok && at[role] < grid->counts[role]; at[role]++) {
            target.words[role] = grid->words[role][at[role]];
            double *score = &scores[at[GV_ROLE_HEAD] * grid->counts[GV_ROLE_DEP] + at[GV_ROLE_DEP]];
            ok = gv_proceed(space->cancel, error) &&
                 gv_sense_compute(space, &target, role, &sense, error);
            if (ok && gv_sense_exists(&sense))
                *score = (isnan(*score) ? 0 : *score) + cosine(source, &sense) / GV_ROLES;
        }
    }
    gv_sense_free(&sense);
    return ok;
}

bool gv_add_role_cosines(const gv_space *space, const gv_dependency *source,
                         const gv_candidate_grid *grid, gv_triple_role role, double *scores,
                         gv_error *error) {
    gv_sense sense = {0};
    bool ok = gv_sense_compute(space, source, role, &sense, error) &&
              (!gv_sense_exists(&sense) || add_cosines(space, &sense, grid, role, scores, error));
    gv_sense_free(&sense);
    return ok;
}

bool gv_ct_scores(const gv_space *space, const gv_dependency *source, const gv_candidate_grid *grid,
                  double *scores, gv_error *error) {
    for (size_t i = 0; i < grid->counts[GV_ROLE_HEAD] * grid->counts[GV_ROLE_DEP]; i++)
        scores[i] = NAN;
    return gv_add_role_cosines(space, source, grid, GV_ROLE_HEAD, scores, error) &&
           gv_add_role_cosines(space, source, grid, GV_ROLE_DEP, scores, error);
}
