#include "phrases/induction.h"

#include <math.h>

#include "linalg/vector.h"
#include "model/model_subset.h"
#include "phrases/balancing.h"
#include "phrases/shared_space.h"
#include "phrases/spelling.h"
#include "search/search_batch.h"

enum { NEIGHBORS = 30, BATCH_QUERIES = 1 << 14 };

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
    double bar;   /* the cosine of its last neighbour; infinite if none were sought */
    float rarest; /* the least count among its words */
} row_facts;

typedef struct {
    gv_pair_list *table;
    const gv_induction_settings *settings;
    const gv_search_means *means;
    gv_shared_space space;
    gv_correspondences correspondences;
    gv_letters *letters[GV_BOTH_SIDES]; /* by row */
    row_facts *sides[GV_BOTH_SIDES];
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
    const gv_model *model = &self->space.models[side];
    size_t rows = model->vectors.rows;
    gv_phrase_words *split = self->table->split[side];
    if (!(self->letters[side] = gv_alloc(rows, sizeof(gv_letters), error)) ||
        !(self->sides[side] = gv_alloc(rows, sizeof(row_facts), error)))
        return false;
    double tokens = 0;
    for (size_t row = 0; row < rows; row++)
        tokens += split[row].length == 1 ? fmax((double)model->counts[row], 1) : 0;
    for (size_t row = 0; row < rows; row++) {
        split[row].share = (float)(fmax((double)model->counts[row], 1) / fmax(tokens, 1));
        self->sides[side][row] = (row_facts){INFINITY, count_rarest(model, &split[row])};
        if (self->settings->spelling && self->sides[side][row].rarest > 0)
            self->letters[side][row] = gv_letters_of(model->words.strings[row]);
        if (!gv_proceed_at(self->means->cancel, row, error))
            return false;
    }
    return true;
}

static float spelling_of_words(const inducer *self, const gv_phrase_pair *pair) {
    gv_likeness likeness = gv_compare_spelling(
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
static bool add_pair(inducer *self, gv_phrase_pair pair, double cosine, gv_error *error) {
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

/* Some of a side's rows, as a model. */
typedef struct {
    gv_model model;
    uint32_t *rows;
} subset;

static bool select_rows(const inducer *self, int side, size_t longest, int64_t least_count,
                        subset *set, gv_error *error) {
    const gv_model *model = &self->space.models[side];
    size_t count = 0;
    if (!(set->rows = gv_alloc(model->vectors.rows, sizeof *set->rows, error)))
        return false;
    for (uint32_t row = 0; row < model->vectors.rows; row++)
        if (self->table->split[side][row].length <= longest && model->counts[row] >= least_count && self->sides[side][row].rarest >= LEAST_SEARCHED)
            set->rows[count++] = row;
    return gv_model_select(&set->model, model, set->rows, count, error);
}

static void free_subsets(subset sets[GV_BOTH_SIDES]) {
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        gv_model_free(&sets[side].model);
        free(sets[side].rows);
    }
}

static bool add_hits(inducer *self, int side, uint32_t row, const gv_query *query,
                     const subset *other, gv_error *error) {
    self->sides[side][row].bar =
        query->found == NEIGHBORS ? query->hits[NEIGHBORS - 1].score : -INFINITY;
    for (const gv_hit *hit = query->hits; hit < query->hits + query->found; hit++) {
        gv_phrase_pair pair = {0};
        pair.phrase[side] = row;
        pair.phrase[!side] = other->rows[hit->row];
        bool seen = side == GV_TARGET_SIDE &&
                    hit->score >= self->sides[GV_SOURCE_SIDE][pair.phrase[GV_SOURCE_SIDE]].bar;
        if (!seen && !add_pair(self, pair, hit->score, error))
            return false;
    }
    return true;
}

static bool add_neighbors(inducer *self, const subset sets[GV_BOTH_SIDES], gv_error *error) {
    size_t most = gv_min_size(BATCH_QUERIES,
                              gv_max_size(sets[0].model.vectors.rows, sets[1].model.vectors.rows));
    gv_query *queries = gv_alloc(most, sizeof *queries, error);
    gv_hit *hits = queries ? gv_alloc(most, NEIGHBORS * sizeof *hits, error) : NULL;
    bool ok = hits != NULL;
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        const gv_matrix *vectors = &sets[side].model.vectors;
        for (size_t first = 0; ok && first < vectors->rows; first += most) {
            size_t count = gv_min_size(most, vectors->rows - first);
            for (size_t i = 0; i < count; i++)
                queries[i] = gv_query_nearest(gv_matrix_row(vectors, first + i), vectors->dim,
                                              GV_NO_ID, hits + i * NEIGHBORS, NEIGHBORS);
            ok = gv_search_batch(&sets[!side].model, NULL, queries, count, self->means, error);
            for (size_t i = 0; ok && i < count; i++)
                ok = add_hits(self, side, sets[side].rows[first + i], &queries[i], &sets[!side],
                              error) &&
                     gv_proceed_at(self->means->cancel, i, error);
        }
    }
    free(queries);
    free(hits);
    return ok;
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
            double bars[] = {self->sides[GV_SOURCE_SIDE][row].bar, self->sides[GV_TARGET_SIDE][other->word].bar};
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
    float rarest = fminf(self->sides[GV_SOURCE_SIDE][pair->phrase[GV_SOURCE_SIDE]].rarest,
                         self->sides[GV_TARGET_SIDE][pair->phrase[GV_TARGET_SIDE]].rarest);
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
    subset sets[GV_BOTH_SIDES] = {0};
    bool ok = true;
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++)
        ok = select_rows(self, side, 1, INT64_MIN, &sets[side], error);
    for (size_t i = 0; ok && i < self->space.match_count; i++)
        ok = gv_correspondences_learn(
            &self->correspondences, &self->letters[GV_SOURCE_SIDE][self->space.matches[i].source],
            &self->letters[GV_TARGET_SIDE][self->space.matches[i].target], error);
    ok = ok && add_neighbors(self, sets, error) && add_look_alikes(self, error) &&
         scale(self, error);
    free_subsets(sets);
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
    subset sets[GV_BOTH_SIDES] = {0};
    int64_t rarest[] = {rarest_phrase(self, GV_SOURCE_SIDE), rarest_phrase(self, GV_TARGET_SIDE)};
    bool ok = true;
    if (rarest[GV_SOURCE_SIDE] < INT64_MAX || rarest[GV_TARGET_SIDE] < INT64_MAX) {
        for (int side = 0; ok && side < GV_BOTH_SIDES; side++)
            ok = select_rows(self, side, GV_LONGEST_PHRASE,
                             rarest[side] < INT64_MAX ? rarest[side] : INT64_MIN, &sets[side],
                             error);
        ok = ok && add_neighbors(self, sets, error);
    }
    free_subsets(sets);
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
        free(self.sides[side]);
    }
    return ok && gv_pair_list_prune(table, (size_t)settings->candidates, means->cancel, error);
}
