#include "phrases/induction.h"

#include <math.h>

#include "linalg/vector.h"
#include "phrases/balancing.h"
#include "phrases/neighbor_pairs.h"
#include "phrases/shared_space.h"
#include "phrases/spelling.h"

/* Counts of a word. A rare word's neighbours are seldom its translations, which may be missing. */
#define LEAST_SEARCHED 10
#define HALF_TRUSTED 100.0F

#define LOOK_ALIKE 0.7F       /* the similarity that earns a pair without being near */
#define LEAST_IN_LEXICON 1e-3 /* either way; a less likely pair of words is forgotten */

/*
 * Spelling, as log odds: a letter that matches is worth 1, and one that does not -2. Two letters
 * match by chance, and past 7 the vectors must choose, as between a word's forms.
 */
#define CHANCE_LETTERS 2.0F
#define MOST_FOR_SPELLING 7.0F

/* While the pairs are being found, two fields of each hold other things. */
#define LOG_WEIGHT given[GV_SOURCE_SIDE]
#define FOR_SPELLING moves[GV_SOURCE_SIDE]

typedef struct {
    gv_pair_list *table;
    const gv_induction_settings *settings;
    const gv_search_means *means;
    gv_shared_space space;
    gv_correspondences correspondences;
    gv_letters *letters[GV_BOTH_SIDES];       /* by row */
    float *rarest[GV_BOTH_SIDES];             /* by row: the least count among its words */
    gv_searched_rows searched[GV_BOTH_SIDES]; /* a row that is not has an infinite bar */
} inducer;

/* Numbers are all near each other, so a phrase with one is left out. */
static float count_rarest(const gv_model *model, const gv_phrase_words *split) {
    float rarest = INFINITY;
    for (const uint32_t *word = split->words; word < split->words + split->length; word++) {
        if (*word != GV_NO_ID && !gv_has_letters(model->words.strings[*word]))
            return 0;
        if (*word != GV_NO_ID && model->counts[*word] != GV_NO_COUNT)
            rarest = fminf(rarest, (float)model->counts[*word]);
    }
    return rarest;
}

static bool describe_side(inducer *self, int side, gv_error *error) {
    gv_searched_rows *searched = &self->searched[side];
    const gv_model *model = searched->model = &self->space.models[side];
    size_t rows = model->vectors.rows;
    gv_phrase_words *split = self->table->split[side];
    if (!(self->letters[side] = gv_alloc(rows, sizeof(gv_letters), error)) ||
        !(self->rarest[side] = gv_alloc(rows, sizeof(float), error)) ||
        !(searched->rows = gv_alloc(rows, sizeof(uint32_t), error)) ||
        !(searched->bars = gv_alloc(rows, sizeof(double), error)))
        return false;
    double tokens = 0;
    for (size_t row = 0; row < rows; row++)
        tokens += split[row].length == 1 ? fmax((double)model->counts[row], 1) : 0;
    for (size_t row = 0; row < rows; row++) {
        split[row].share = (float)(fmax((double)model->counts[row], 1) / fmax(tokens, 1));
        searched->bars[row] = INFINITY;
        self->rarest[side][row] = count_rarest(model, &split[row]);
        if (self->settings->spelling && self->rarest[side][row] > 0)
            self->letters[side][row] = gv_letters_of(model->words.strings[row]);
        if (!gv_proceed_at(self->means->cancel, row, error))
            return false;
    }
    return true;
}

static float spelling_of_words(const inducer *self, const gv_phrase_pair *pair) {
    gv_shared_spelling likeness = gv_compare_spelling(
        &self->correspondences, &self->letters[GV_SOURCE_SIDE][pair->phrase[GV_SOURCE_SIDE]],
        &self->letters[GV_TARGET_SIDE][pair->phrase[GV_TARGET_SIDE]]);
    return fmaxf(likeness.matched - 2 * likeness.cost - CHANCE_LETTERS, 0);
}

/* That of the cognates inside them, or else `information` could not be `la información`. */
static float spelling_of_phrases(const gv_pair_list *table, const gv_phrase_pair *pair) {
    const gv_phrase_words *source = &table->split[GV_SOURCE_SIDE][pair->phrase[GV_SOURCE_SIDE]];
    const gv_phrase_words *target = &table->split[GV_TARGET_SIDE][pair->phrase[GV_TARGET_SIDE]];
    float sum = 0;
    for (size_t s = 0; s < source->length; s++) {
        for (size_t t = 0; t < target->length; t++) {
            const gv_phrase_pair *words =
                gv_pair_list_find(table, source->words[s], target->words[t]);
            sum += words ? words->FOR_SPELLING : 0;
        }
    }
    return sum;
}

/* Takes pairs of words until the lexicon is closed, and then only the others. */
static bool add_pair(void *state, gv_phrase_pair pair, double cosine, gv_error *error) {
    inducer *self = state;
    gv_pair_list *table = self->table;
    bool of_words = !table->word_starts;
    if (!of_words && (gv_is_word_pair(table, &pair) || !gv_pair_list_weigh(table, &pair)))
        return true;
    pair.FOR_SPELLING =
        fminf(of_words ? spelling_of_words(self, &pair) : spelling_of_phrases(table, &pair),
              MOST_FOR_SPELLING);
    pair.LOG_WEIGHT = (float)((cosine - 1) / self->settings->temperature) + pair.FOR_SPELLING;
    return gv_pair_list_add(table, pair, error);
}

static void choose_rows(inducer *self, int side, size_t longest, int64_t least_count) {
    gv_searched_rows *chosen = &self->searched[side];
    chosen->count = 0;
    for (uint32_t row = 0; row < chosen->model->vectors.rows; row++)
        if (self->table->split[side][row].length <= longest &&
            chosen->model->counts[row] >= least_count && self->rarest[side][row] >= LEAST_SEARCHED)
            chosen->rows[chosen->count++] = row;
}

static bool add_look_alikes(inducer *self, gv_error *error) {
    const gv_matrix *source = &self->space.models[GV_SOURCE_SIDE].vectors;
    const gv_matrix *target = &self->space.models[GV_TARGET_SIDE].vectors;
    gv_spelling_index index;
    bool ok = gv_spelling_index_init(&index, self->letters[GV_TARGET_SIDE], target->rows,
                                     self->means->cancel, error);
    for (uint32_t row = 0; ok && row < source->rows; row++) {
        gv_look_alike found[GV_MOST_LOOK_ALIKES];
        size_t count = gv_find_look_alikes(&index, &self->correspondences,
                                           &self->letters[GV_SOURCE_SIDE][row], LOOK_ALIKE, found);
        for (const gv_look_alike *other = found; ok && other < found + count; other++) {
            double cosine = gv_cosine(gv_matrix_row(source, row),
                                      gv_matrix_row(target, other->word), source->dim);
            double bars[] = {self->searched[GV_SOURCE_SIDE].bars[row],
                             self->searched[GV_TARGET_SIDE].bars[other->word]};
            bool were_searched = bars[0] < INFINITY && bars[1] < INFINITY;
            if (!isnan(cosine) && (!were_searched || cosine < fmin(bars[0], bars[1])))
                ok = add_pair(self, (gv_phrase_pair){.phrase = {row, other->word}}, cosine, error);
        }
        ok = ok && gv_proceed_at(self->means->cancel, row, error);
    }
    gv_spelling_index_free(&index);
    return ok;
}

static float trust(const inducer *self, const gv_phrase_pair *pair) {
    float rarest = fminf(self->rarest[GV_SOURCE_SIDE][pair->phrase[GV_SOURCE_SIDE]],
                         self->rarest[GV_TARGET_SIDE][pair->phrase[GV_TARGET_SIDE]]);
    return 1 - HALF_TRUSTED / (HALF_TRUSTED + rarest) * expf(-pair->FOR_SPELLING / 2);
}

/* Ends a stage: sets each pair's `by_words` if the lexicon is open, and otherwise `given`. */
static bool scale(inducer *self, gv_error *error) {
    gv_pair_list *table = self->table;
    double *weights = gv_alloc(table->count, sizeof *weights, error);
    float(*shares)[GV_BOTH_SIDES] = weights ? gv_alloc(table->count, sizeof *shares, error) : NULL;
    for (size_t i = 0; shares && i < table->count; i++)
        weights[i] = exp((double)table->pairs[i].LOG_WEIGHT);
    bool ok = shares && gv_balance_pairs(table, weights, shares, self->means->cancel, error);
    for (size_t i = 0; ok && i < table->count; i++) {
        gv_phrase_pair *pair = &table->pairs[i];
        float trusted = trust(self, pair);
        for (int side = 0; side < GV_BOTH_SIDES; side++)
            (table->word_starts ? pair->given : pair->by_words)[side] = trusted * shares[i][side];
    }
    free(weights);
    free(shares);
    return ok;
}

static bool pair_words(inducer *self, gv_error *error) {
    gv_pair_list *table = self->table;
    bool ok = true;
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        choose_rows(self, side, 1, INT64_MIN);
    for (size_t i = 0; ok && i < self->space.match_count; i++)
        ok = gv_correspondences_learn(
            &self->correspondences, &self->letters[GV_SOURCE_SIDE][self->space.matches[i].source],
            &self->letters[GV_TARGET_SIDE][self->space.matches[i].target], error);
    ok = ok && gv_pair_neighbors(self->searched, self->means, add_pair, self, error) &&
         add_look_alikes(self, error) && scale(self, error);
    size_t kept = 0;
    for (size_t i = 0; ok && i < table->count; i++)
        if (fmaxf(table->pairs[i].by_words[0], table->pairs[i].by_words[1]) >= LEAST_IN_LEXICON)
            table->pairs[kept++] = table->pairs[i];
    table->count = kept;
    return ok && gv_pair_list_close_lexicon(table, self->means->cancel, error);
}

/* Its count, or INT64_MAX if there is no phrase. A rarer word will not translate as a phrase. */
static int64_t rarest_phrase(const inducer *self, int side) {
    const gv_model *model = &self->space.models[side];
    int64_t rarest = INT64_MAX;
    for (size_t row = 0; row < model->vectors.rows; row++)
        if (self->table->split[side][row].length > 1 && model->counts[row] < rarest)
            rarest = model->counts[row];
    return rarest;
}

static bool pair_phrases(inducer *self, gv_error *error) {
    int64_t rarest[] = {rarest_phrase(self, GV_SOURCE_SIDE), rarest_phrase(self, GV_TARGET_SIDE)};
    bool ok = true;
    if (rarest[GV_SOURCE_SIDE] < INT64_MAX || rarest[GV_TARGET_SIDE] < INT64_MAX) {
        for (int side = 0; side < GV_BOTH_SIDES; side++)
            choose_rows(self, side, GV_LONGEST_PHRASE,
                        rarest[side] < INT64_MAX ? rarest[side] : INT64_MIN);
        ok = gv_pair_neighbors(self->searched, self->means, add_pair, self, error);
    }
    ok = ok && scale(self, error);
    for (size_t i = 0; ok && i < self->table->count; i++)
        self->table->pairs[i].FOR_SPELLING = 0;
    return ok;
}

bool gv_induce_phrases(gv_pair_list *table, const gv_model *const models[GV_BOTH_SIDES],
                       const gv_induction_settings *settings, const gv_search_means *means,
                       gv_error *error) {
    inducer self = {.table = table, .settings = settings, .means = means};
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        table->phrases[side] = &models[side]->words;
    bool ok =
        gv_pair_list_split(table, means->cancel, error) &&
        gv_shared_space_init(&self.space, models, (size_t)settings->refinements, means, error) &&
        describe_side(&self, GV_SOURCE_SIDE, error) &&
        describe_side(&self, GV_TARGET_SIDE, error) && pair_words(&self, error) &&
        pair_phrases(&self, error);
    gv_shared_space_free(&self.space);
    gv_vocabulary_free(&self.correspondences);
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        free(self.letters[side]);
        free(self.rarest[side]);
        free(self.searched[side].rows);
        free(self.searched[side].bars);
    }
    return ok && gv_pair_list_prune(table, (size_t)settings->candidates, means->cancel, error);
}
