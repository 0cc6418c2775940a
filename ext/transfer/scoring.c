#include "transfer/scoring.h"

#include <math.h>

#include "syntax/voice.h"
#include "transfer/constructions.h"
#include "transfer/senses.h"

/* Added to a pair's CT, so that frequency still orders the pairs that have none. */
static const double CT_FLOOR = 0.01;

const char *gv_backoff_names(unsigned backoff) {
    static const char *const NAMES[] = {NULL, "frequency", "overall", "frequency,overall"};
    return NAMES[backoff];
}

bool gv_ct_score(const gv_space *space, const gv_dependency *source, const gv_dependency *target,
                 double *score, gv_error *error) {
    const gv_space_word *head = target->words[GV_ROLE_HEAD], *dep = target->words[GV_ROLE_DEP];
    gv_candidate_grid grid = {target->relation, {&head, &dep}, {1, 1}};
    *score = NAN;
    return !gv_dependency_known(source) || !gv_dependency_known(target) ||
           gv_ct_scores(space, source, &grid, score, error);
}

/* The candidates as words of the space, and their CT. */
typedef struct {
    gv_candidate_grid *grids;    /* by relation */
    const gv_space_word **words; /* what the grids point into */
    double *ct;                  /* by candidate; here an unknown word only loses its own sense */
    const gv_space_relation *active; /* of a passive's patient, which is seen far more often */
} reading;

static void free_reading(reading *self) {
    free(self->grids);
    free(self->words);
    free(self->ct);
}

static bool read_candidates(const gv_space *space, const gv_candidates *set, reading *self,
                            gv_error *error) {
    size_t relations = gv_candidate_relations(set);
    size_t width = set->options[GV_ROLE_HEAD].count + set->options[GV_ROLE_DEP].count;
    if (gv_is_patient(gv_buffer_str(&set->source.relation->name)))
        self->active =
            gv_space_find_relation(space, GV_SIDE_TARGET, gv_patient_relation(GV_ACTIVE));
    if (!(self->grids = gv_alloc(relations, sizeof *self->grids, error)) ||
        !(self->words = gv_alloc(relations * width, sizeof *self->words, error)) ||
        !(self->ct = gv_alloc(gv_candidate_count(set), sizeof *self->ct, error)))
        return false;
    const gv_space_word **word = self->words;
    for (size_t r = 0; r < relations; r++) {
        gv_candidate_grid *grid = &self->grids[r];
        grid->relation = gv_candidate_relation(space, set, r);
        for (gv_triple_role role = 0; role < GV_ROLES; role++) {
            const gv_term_list *terms = &set->options[role];
            grid->words[role] = word;
            grid->counts[role] = terms->count;
            for (size_t i = 0; i < terms->count; i++, word++)
                if (terms->items[i].lemma.data &&
                    !gv_space_find_word(space, grid->relation, role, terms->items[i], word, error))
                    return false;
        }
    }
    return true;
}

static bool compute_ct(const gv_space *space, const gv_candidates *set, reading *self,
                       gv_error *error) {
    for (size_t r = 0; r < gv_candidate_relations(set); r++)
        if (!gv_ct_scores(space, &set->source, &self->grids[r],
                          self->ct + r * gv_candidate_pairs(set), error))
            return false;
    return true;
}

static gv_dependency dependency_at(const reading *self, size_t relation, size_t pair) {
    const gv_candidate_grid *grid = &self->grids[relation];
    size_t deps = grid->counts[GV_ROLE_DEP];
    return (gv_dependency){
        grid->relation,
        {grid->words[GV_ROLE_HEAD][pair / deps], grid->words[GV_ROLE_DEP][pair % deps]}};
}

static gv_space_animacy patient_animacy(const gv_dependency *source, const gv_dependency *target) {
    const gv_space_word *own = target->words[GV_ROLE_DEP], *other = source->words[GV_ROLE_DEP];
    return own && own->animacy != GV_ANIMACY_UNKNOWN ? own->animacy
           : other                                   ? other->animacy
                                                     : GV_ANIMACY_UNKNOWN;
}

/* Returns the commonness that the scores include. */
static double score_pair(const gv_candidates *set, const reading *read, size_t pair, bool has_agent,
                         gv_rival *rivals, gv_scored *scored) {
    size_t relations = gv_candidate_relations(set), pairs = gv_candidate_pairs(set);
    for (size_t r = 0; r < relations; r++)
        rivals[r].dependency = dependency_at(read, r, pair);
    gv_space_animacy animacy =
        gv_patient_class(rivals->dependency.words[GV_ROLE_HEAD],
                         patient_animacy(&set->source, &rivals[0].dependency));
    bool seen = gv_prior_compute(rivals, relations, has_agent, animacy);
    gv_triple_evidence counts = gv_count_pair(rivals, relations, read->active);
    size_t deps = set->options[GV_ROLE_DEP].count;
    double dictionary = gv_option_share(&set->options[GV_ROLE_HEAD], pair / deps) *
                        gv_option_share(&set->options[GV_ROLE_DEP], pair % deps);
    unsigned backoff = GV_BACKOFF_FREQUENCY | (seen || relations == 1 ? 0 : GV_BACKOFF_OVERALL);
    double fit = CT_FLOOR, highest = 0, commonness = gv_commonness(counts);
    for (size_t r = 0; r < relations; r++) {
        double ct = read->ct[r * pairs + pair];
        highest = fmax(highest, rivals[r].prior);
        if (rivals[r].prior > 0 && ct > 0) {
            fit += rivals[r].prior * ct;
            backoff &= ~(unsigned)GV_BACKOFF_FREQUENCY;
        }
    }
    for (size_t r = 0; r < relations; r++) {
        gv_scored *own = &scored[r * pairs + pair];
        const gv_dependency *target = &rivals[r].dependency;
        *own = (gv_scored){.ct = own->ct,
                           .prior = rivals[r].prior,
                           .backoff = backoff,
                           .fit = fit,
                           .commonness = commonness,
                           .dictionary = dictionary,
                           .construction = rivals[r].prior / highest,
                           .counts = counts,
                           .count = gv_triple_count(target->relation, target->words[GV_ROLE_HEAD],
                                                    target->words[GV_ROLE_DEP]),
                           .excluded =
                               gv_construction_objection(target->relation, has_agent, animacy)};
        own->score = own->prior > 0 ? fit * commonness * dictionary * own->construction : NAN;
    }
    return commonness;
}

static bool apply_prior(const gv_space *space, const gv_candidates *set, const reading *read,
                        bool has_agent, gv_scored *scored, gv_error *error) {
    gv_rival *rivals = gv_alloc(gv_candidate_relations(set), sizeof *rivals, error);
    bool ok = rivals != NULL;
    double commonest = 1;
    for (size_t pair = 0; ok && pair < gv_candidate_pairs(set); pair++) {
        commonest = fmax(commonest, score_pair(set, read, pair, has_agent, rivals, scored));
        ok = gv_proceed_at(space->cancel, pair, error);
    }
    for (size_t i = 0; i < gv_candidate_count(set); i++) {
        scored[i].score /= commonest;
        scored[i].commonness /= commonest;
    }
    free(rivals);
    return ok;
}

gv_scored *gv_score_candidates(const gv_space *space, const gv_candidates *set, gv_scoring scoring,
                               bool has_agent, gv_error *error) {
    size_t count = gv_candidate_count(set), pairs = gv_candidate_pairs(set);
    gv_scored *scored = gv_alloc(count, sizeof *scored, error);
    if (!scored || count == 0)
        return scored;
    reading read = {0};
    bool ok = read_candidates(space, set, &read, error) && compute_ct(space, set, &read, error);
    for (size_t i = 0; ok && i < count; i++) {
        gv_dependency target = dependency_at(&read, i / pairs, i % pairs);
        bool known = gv_dependency_known(&set->source) && gv_dependency_known(&target);
        double ct = known ? read.ct[i] : NAN;
        scored[i] = (gv_scored){.ct = ct, .prior = NAN, .score = ct};
    }
    ok = ok &&
         (scoring == GV_SCORING_CT || apply_prior(space, set, &read, has_agent, scored, error));
    free_reading(&read);
    if (ok)
        return scored;
    free(scored);
    return NULL;
}
