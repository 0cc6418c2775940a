#include "transfer/prior.h"

#include "transfer/constructions.h"

/* How many observations the coarser estimate is worth beside each finer count. */
static const double ANIMACY_PULL = 10, HEAD_PULL = 2, DEPENDENT_PULL = 10, TRIPLE_PULL = 2;

static double slot_count(const gv_dependency *dependency, gv_triple_role role) {
    const gv_word_slot *slot = gv_word_slot_of(dependency->words[role], dependency->relation, role);
    return slot ? (double)slot->count : 0;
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
    for (gv_rival *rival = rivals; rival < end; rival++) {
        rival->prior = 1;
        for (int each = 0; each < GV_ANIMACIES; each++)
            rival->prior += (double)rival->dependency.relation->counts[each];
    }
    normalize(rivals, count);
    for (gv_rival *rival = rivals; rival < end; rival++) {
        double seen = slot_count(&rival->dependency, GV_ROLE_HEAD);
        head_seen = head_seen || seen > 0;
        rival->head_lift = seen / rival->prior + HEAD_PULL;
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
        double seen = (double)gv_triple_count(own->relation, own->words[GV_ROLE_HEAD],
                                              own->words[GV_ROLE_DEP]);
        bool allowed =
            gv_construction_allowed(gv_buffer_str(&own->relation->name), has_agent, animacy);
        rival->prior = allowed ? seen + TRIPLE_PULL * rival->prior : 0;
    }
    normalize(rivals, count);
    return head_seen;
}
