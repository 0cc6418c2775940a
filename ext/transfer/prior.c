#include "transfer/prior.h"

#include <math.h>

#include "transfer/constructions.h"

/* How many observations the coarser estimate is worth beside each finer count. A verb's
 * own counts are believed soonest, since the construction depends on it far more than on the noun.
 */
static const double ANIMACY_PULL = 10, HEAD_PULL = 3, DEPENDENT_PULL = 30, TRIPLE_PULL = 10;

/* Small, so that frequency tips the balance between words and no more. A pair that was seen
 * together says more than two common words do. */
static const double WORD_POWER = 0.15, PAIR_POWER = 0.75;

static double slot_count(const gv_dependency *dependency, gv_triple_role role) {
    const gv_word_slot *slot = gv_word_slot_of(dependency->words[role], dependency->relation, role);
    return slot ? (double)slot->count : 0;
}

static double triple_count(const gv_dependency *dependency) {
    return (double)gv_triple_count(dependency->relation, dependency->words[GV_ROLE_HEAD],
                                   dependency->words[GV_ROLE_DEP]);
}

gv_triple_evidence gv_count_pair(const gv_rival *rivals, size_t count,
                                 const gv_space_relation *active) {
    gv_triple_evidence counts = {0};
    gv_dependency in_active = rivals->dependency;
    in_active.relation = active;
    for (size_t i = 0; i < count + (active != NULL); i++) {
        const gv_dependency *own = i < count ? &rivals[i].dependency : &in_active;
        counts.head += (int64_t)slot_count(own, GV_ROLE_HEAD);
        counts.dep += (int64_t)slot_count(own, GV_ROLE_DEP);
        counts.pair += (int64_t)triple_count(own);
    }
    return counts;
}

double gv_commonness(gv_triple_evidence counts) {
    return pow((1 + (double)counts.head) * (1 + (double)counts.dep), WORD_POWER) *
           pow(1 + (double)counts.pair, PAIR_POWER);
}

static void normalize(gv_rival *rivals, size_t count) {
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += rivals[i].prior;
    for (size_t i = 0; total > 0 && i < count; i++)
        rivals[i].prior /= total;
}

bool gv_prior_compute(gv_rival *rivals, size_t count, bool has_agent, gv_space_animacy animacy) {
    gv_rival *end = rivals + count;
    bool head_seen = false;
    double heads = 0;
    for (gv_rival *rival = rivals; rival < end; rival++) {
        heads += (double)rival->dependency.relation->heads + 1;
        rival->prior = 1;
        for (int each = 0; each < GV_ANIMACIES; each++)
            rival->prior += (double)rival->dependency.relation->counts[each];
    }
    normalize(rivals, count);
    for (gv_rival *rival = rivals; rival < end; rival++) {
        double seen = slot_count(&rival->dependency, GV_ROLE_HEAD);
        head_seen = head_seen || seen > 0;
        /* A rare head is like the other heads, not like the few common ones (Kneser and Ney). */
        double share_of_heads = ((double)rival->dependency.relation->heads + 1) / heads;
        rival->head_lift = (seen + HEAD_PULL * share_of_heads) / rival->prior;
        rival->prior =
            (double)rival->dependency.relation->counts[animacy] + ANIMACY_PULL * rival->prior;
    }
    normalize(rivals, count);
    /* Naive Bayes: P(r | head) P(r | dependent) / P(r). */
    for (gv_rival *rival = rivals; rival < end; rival++)
        rival->prior = rival->head_lift * (slot_count(&rival->dependency, GV_ROLE_DEP) +
                                           DEPENDENT_PULL * rival->prior);
    normalize(rivals, count);
    for (gv_rival *rival = rivals; rival < end; rival++) {
        const gv_dependency *own = &rival->dependency;
        bool allowed = gv_construction_allowed(own->relation, has_agent, animacy);
        rival->prior = allowed ? triple_count(own) + TRIPLE_PULL * rival->prior : 0;
    }
    normalize(rivals, count);
    return head_seen;
}
