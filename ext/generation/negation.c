/*
 * Puts a clause's negation before its verbs. A negative word behind the verb needs one too, in a
 * language with negative concord (no vendió nada), and so does a conjoined verb that the first
 * one's negation covers. No negation is ever silenced here: one that is not the clause's stays
 * where it is.
 */
#include "generation/passes.h"
#include "syntax/clause.h"

/* "Is it not", "is still not": further behind the verb, a negation belongs to what follows it. */
enum { MOST_WORDS_BEHIND = 2 };

/* Nothing, no house. */
static bool is_negative_phrase(gv_draft *draft, const gv_node *node) {
    const gv_node *determiner = gv_dependent(draft, node, GV_DEP_DET);
    return (node->negative && node->role != GV_DEP_CC) || (determiner && determiner->negative);
}

/* Parsers hang it from the verb or from an auxiliary. */
static gv_node *find_particle(gv_draft *draft, const gv_node *predicate, double place) {
    gv_node *below =
        gv_node_of(draft, gv_clause_negation(draft->tree, predicate->source, predicate->source));
    if (gv_in_class(draft, below, "negation") && !below->settled &&
        below->head->head == predicate && gv_is_auxiliary(below->head->source))
        return below;
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->role == GV_DEP_ADVMOD && child->negative &&
            gv_in_class(draft, child, "negation") && gv_pivot(child) <= place + MOST_WORDS_BEHIND)
            return child;
    }
    return NULL;
}

/* "Was not sold and given away"; but *or* becomes the negation itself, and *but* ends it. */
static bool is_covered(gv_draft *draft, const gv_node *predicate) {
    const gv_node *conjunction = gv_dependent(draft, predicate, GV_DEP_CC);
    return predicate->clause.shared && predicate->head->clause.negated &&
           !(conjunction &&
             (conjunction->source->roles & (GV_ROLE_DISJUNCTION | GV_ROLE_CONTRAST)));
}

gv_node *gv_place_negation(gv_draft *draft, gv_node *predicate, double place, bool has_own_tense) {
    gv_node *particle = find_particle(draft, predicate, place);
    bool before = false, behind = predicate->clause.copula && is_negative_phrase(draft, predicate);
    GV_EACH_CHILD(child, draft, predicate) {
        bool adverb = child->role == GV_DEP_ADVMOD;
        if (child->clause.exists || gv_in_class(draft, child, "negation"))
            continue;
        if (adverb && child->negative && gv_pivot(child) < gv_pivot(predicate))
            child->place = place + GV_AT_EARLY_ADVERB; /* never */
        else if (adverb && particle && child->place > gv_pivot(particle) && child->place < place &&
                 draft->nodes[child->source->id + 1]->part != GV_POS_PUNCT)
            child->place = place + GV_AT_LATE_ADVERB; /* not always: it stays within the negation */
        if (is_negative_phrase(draft, child) && !gv_dependent(draft, child, GV_DEP_CASE))
            *(child->place < place ? &before : &behind) = true;
    }
    const char *word = gv_function_word(draft, "negation"), *reason = "negation";
    bool concord = behind && gv_same(gv_function_word(draft, "negative concord"), "yes");
    if (!particle && !before && (concord || (has_own_tense && is_covered(draft, predicate)))) {
        particle = gv_draft_add(draft, predicate, 0, GV_DEP_ADVMOD, "", "");
        reason = concord ? "a negative word follows the verb"
                         : "the first verb's negation covers this one";
    }
    if (particle && gv_settle(particle, word, reason)) {
        particle->head = predicate;
        particle->place = place + GV_AT_NEGATION;
    }
    predicate->clause.negated = before || particle;
    return particle;
}
