#include "morphology/corpus_evidence.h"

#include <math.h>

#include "linalg/vector.h"
#include "morphology/nouns.h"
#include "morphology/skew.h"
#include "text/fold.h"

enum {
    LANDMARKS =
        256, /* the groups that a profile counts, on either side: about the function words */
    PROFILE_SIZE = 2 * LANDMARKS,
    ENOUGH_NOUNS = 20, /* all of one gender in two, they give a G² of 28: a clear skew */
};

/* A gender is avoided under this much of its share. Not 0: some neighbours are not the word's noun.
 */
static const double AVOIDED_SHARE = 0.3;

typedef struct {
    uint32_t leader;
    uint32_t landmark; /* its group's place in a profile, or GV_NO_ID */
    int gender;        /* of a noun to learn from, else -1 */
} word_facts;

typedef struct {
    gv_corpus_evidence *evidence;
    gv_tokenizer *tokenizer;
    const gv_string_table *words;
    const gv_cancel *cancel;
    word_facts *facts;    /* by word */
    int64_t *neighbours;  /* the profiles, as counts */
    gv_string_table seen; /* a group, a noun and a side */
    uint64_t steps;
} learner;

/* Notes that `word` stands right before `other`, or right after it. */
static bool note(learner *self, uint32_t word, uint32_t other, bool before, gv_error *error) {
    const word_facts *neighbour = &self->facts[other];
    size_t place = self->evidence->profiled.of_word[word];
    if (place != GV_NO_ID && neighbour->landmark != GV_NO_ID)
        self->neighbours[place * PROFILE_SIZE + (before ? LANDMARKS : 0) + neighbour->landmark]++;
    if (neighbour->gender < 0)
        return true;
    uint32_t leader = self->facts[word].leader, key[] = {leader, other, before}, id;
    size_t known = self->seen.count;
    if (!gv_string_table_add(&self->seen, GV_KEY(key), &id, error))
        return false;
    self->evidence->nouns[leader].of[before][neighbour->gender] += id == known;
    self->evidence->all.of[before][neighbour->gender] += id == known;
    return true;
}

static bool learn_line(void *state, const gv_value *row, gv_error *error) {
    learner *self = state;
    gv_str token;
    if (!gv_proceed_at(self->cancel, self->steps++, error) ||
        !gv_tokenizer_start(self->tokenizer, row[0].bytes, error))
        return false;
    for (uint32_t last = GV_NO_ID, word; gv_tokenizer_next(self->tokenizer, &token, error);
         last = word) {
        if (!gv_proceed_at(self->cancel, self->steps++, error) ||
            !gv_find_word(self->words, token, &word, error))
            return false;
        if (last != GV_NO_ID && word != GV_NO_ID &&
            !(note(self, last, word, true, error) && note(self, word, last, false, error)))
            return false;
    }
    return !gv_failed(error);
}

static bool find_gender(const gv_readings *readings, const gv_noun_set *nouns, uint32_t word,
                        int *kind, gv_error *error) {
    gv_value_set gender = nouns ? 0 : gv_noun_value(readings, word);
    uint32_t noun =
        nouns ? gv_string_table_find(&nouns->words, readings->words.words.strings[word]) : GV_NO_ID;
    if (noun != GV_NO_ID &&
        !gv_agreement_parse((gv_agreement_feature *)&readings->feature,
                            nouns->labels.strings[nouns->genders[noun]], &gender, error)) {
        gv_error_prefix(error, "option 'nouns'");
        return false;
    }
    *kind = gv_value_set_size(gender) == 1 ? __builtin_ctzll(gender) : -1;
    return true;
}

/* Landmarks must not depend on gender: they are the commonest groups that are even and no nouns. */
static bool gather_facts(learner *self, gv_word_groups *groups, const gv_noun_set *nouns,
                         gv_error *error) {
    size_t count = 0;
    uint32_t *ranking =
        gv_vocabulary_ranking(&groups->readings->words, 0, &count, groups->readings->cancel, error);
    if (!ranking)
        return false;
    uint32_t landmarks = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        uint32_t word = ranking[i], leader = gv_word_groups_leader(groups, word);
        uint32_t landmark = word == leader ? GV_NO_ID : self->facts[leader].landmark;
        if (word == leader && landmarks < LANDMARKS && !gv_word_groups_gendered(groups, word) &&
            (groups->of[word].genders || !gv_readings_summary(groups->readings, word).noun))
            landmark = landmarks++;
        self->facts[word] = (word_facts){leader, .landmark = landmark};
        ok = find_gender(groups->readings, nouns, word, &self->facts[word].gender, error);
    }
    free(ranking);
    return ok;
}

/* Square roots of shares, so that a dot product is the Bhattacharyya coefficient. */
static void make_profile(const int64_t *counts, float *profile) {
    int64_t total = 0;
    for (size_t i = 0; i < PROFILE_SIZE; i++)
        total += counts[i];
    for (size_t i = 0; total && i < PROFILE_SIZE; i++)
        profile[i] = (float)sqrt((double)counts[i] / (double)total);
}

bool gv_corpus_evidence_learn(gv_corpus_evidence *evidence, const gv_corpus_evidence_source *source,
                              gv_word_groups *groups, const gv_cancel *cancel, gv_error *error) {
    learner self = {evidence, source->tokenizer, &groups->readings->words.words, .cancel = cancel};
    bool ok = gv_merge_candidates_find(&evidence->profiled, groups, error);
    size_t cells = evidence->profiled.count * PROFILE_SIZE;
    evidence->nouns = gv_alloc(self.words->count, sizeof *evidence->nouns, error);
    evidence->profiles = gv_alloc(cells, sizeof *evidence->profiles, error);
    self.facts = gv_alloc(self.words->count, sizeof *self.facts, error);
    self.neighbours = gv_alloc(cells, sizeof *self.neighbours, error);
    ok = ok && evidence->nouns && evidence->profiles && self.facts && self.neighbours &&
         gather_facts(&self, groups, source->nouns, error);
    if (!ok)
        gv_rows_close(source->text);
    ok = ok && gv_rows_each(source->text, learn_line, &self, error);
    for (size_t at = 0; ok && at < cells; at += PROFILE_SIZE)
        make_profile(self.neighbours + at, evidence->profiles + at);
    free(self.facts);
    free(self.neighbours);
    gv_string_table_free(&self.seen);
    return ok;
}

gv_value_set gv_corpus_evidence_avoided(const gv_corpus_evidence *evidence, uint32_t leader,
                                        double least_skew) {
    gv_value_set avoided = 0;
    for (int side = 0; side < 2; side++) {
        gv_skew skew = {evidence->nouns[leader].of[side], evidence->all.of[side], GV_MAX_VALUES};
        if (gv_skew_score(skew) < least_skew)
            continue;
        for (size_t kind = 0; kind < GV_MAX_VALUES; kind++)
            if ((double)skew.seen[kind] < AVOIDED_SHARE * gv_skew_expected(skew, kind))
                avoided |= 1ULL << kind;
    }
    return avoided;
}

bool gv_corpus_evidence_is_known(const gv_corpus_evidence *evidence, uint32_t leader) {
    int64_t nouns = 0;
    for (int kind = 0; kind < GV_MAX_VALUES; kind++)
        nouns += evidence->nouns[leader].of[0][kind] + evidence->nouns[leader].of[1][kind];
    return nouns >= ENOUGH_NOUNS;
}

double gv_corpus_evidence_likeness(const gv_corpus_evidence *evidence, uint32_t word,
                                   uint32_t other) {
    size_t a = evidence->profiled.of_word[word], b = evidence->profiled.of_word[other];
    if (a == GV_NO_ID || b == GV_NO_ID)
        return 0;
    return gv_dot(evidence->profiles + a * PROFILE_SIZE, evidence->profiles + b * PROFILE_SIZE,
                  PROFILE_SIZE);
}

void gv_corpus_evidence_free(gv_corpus_evidence *evidence) {
    gv_merge_candidates_free(&evidence->profiled);
    free(evidence->nouns);
    free(evidence->profiles);
    *evidence = (gv_corpus_evidence){0};
}
