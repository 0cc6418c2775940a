#include "syntax/clause.h"

static bool is_negator(const gv_tree *tree, const gv_word *word) {
    if (word->id < tree->count && (gv_listed_roles(tree, word + 1) & GV_ROLE_FOCUS))
        return false; /* not only */
    return (gv_listed_roles(tree, word) & GV_ROLE_NEGATION) ||
           (word->dep == GV_DEP_ADVMOD && gv_has_feature(word, "Polarity", "Neg"));
}

static const gv_word *negator_among_children(const gv_tree *tree, const gv_word *word) {
    for (const gv_word *child = word->first_child; child; child = child->next_sibling)
        if ((child->dep == GV_DEP_ADVMOD || child->dep == GV_DEP_DET || child->dep == GV_DEP_CC) &&
            is_negator(tree, child))
            return child;
    return NULL;
}

/* Parsers hang the negation from the verb, from an auxiliary, or from an adverb (no longer). */
static const gv_word *own_negation(const gv_tree *tree, const gv_word *verb) {
    const gv_word *found = negator_among_children(tree, verb);
    for (const gv_word *child = verb->first_child; child && !found; child = child->next_sibling) {
        if (child == verb->subject && is_negator(tree, child))
            return child;
        if (child == verb->subject || gv_is_auxiliary(child) ||
            (child->dep == GV_DEP_ADVMOD && child->id < verb->id))
            found = negator_among_children(tree, child);
    }
    return found;
}

static const gv_word *governing_modal(const gv_word *clause) {
    const gv_word *above = clause->head;
    return above && clause->dep == GV_DEP_XCOMP && (above->roles & GV_ROLE_MODAL_VERB) &&
                   !above->object
               ? above
               : NULL;
}

static bool has_conjunction(const gv_word *conjunct, uint32_t role) {
    const gv_word *conjunction = gv_child(conjunct, GV_DEP_CC);
    return conjunction && (conjunction->roles & role);
}

const gv_word *gv_clause_negation(const gv_tree *tree, const gv_word *verb, const gv_word *clause) {
    const gv_word *found = own_negation(tree, verb);
    if (found || (clause != verb && has_conjunction(verb, GV_ROLE_CONTRAST)))
        return found; /* "not sold but given" denies only the first */
    found = clause != verb ? own_negation(tree, clause) : NULL;
    const gv_word *modal = governing_modal(clause);
    return found || !modal ? found : own_negation(tree, modal);
}

const gv_word *gv_clause_modal(const gv_word *clause) {
    for (const gv_word *child = clause->first_child; child; child = child->next_sibling)
        if (gv_is_auxiliary(child) && (child->roles & GV_ROLE_MODAL))
            return child;
    return governing_modal(clause);
}

bool gv_is_gerund(const gv_tree *tree, const gv_word *word) {
    gv_str form = gv_word_feature(word, "VerbForm");
    if (!form.data)
        return gv_classes_of(&tree->grammar->function_words, word->form) & GV_ROLE_GERUND;
    return gv_str_is(form, "Ger") ||
           (gv_str_is(form, "Part") && gv_has_feature(word, "Tense", "Pres"));
}

unsigned gv_clause_aspect(const gv_tree *tree, const gv_word *clause) {
    unsigned aspect = 0;
    bool awaits_gerund = false;
    for (const gv_word *child = clause->first_child; child; child = child->next_sibling) {
        if (!gv_is_auxiliary(child))
            continue;
        if (child->roles & GV_ROLE_PERFECT_AUXILIARY)
            aspect |= GV_ASPECT_PERFECT;
        if (awaits_gerund && gv_is_gerund(tree, child))
            aspect |= GV_ASPECT_PROGRESSIVE;
        awaits_gerund = awaits_gerund || (child->roles & GV_ROLE_PROGRESSIVE_AUXILIARY);
    }
    return awaits_gerund && gv_is_gerund(tree, clause) ? aspect | GV_ASPECT_PROGRESSIVE : aspect;
}

int gv_word_person(const gv_word *word) {
    if (gv_has_feature(word, "Person", "1") || (word->roles & GV_ROLE_FIRST_PERSON))
        return 1;
    return gv_has_feature(word, "Person", "2") || (word->roles & GV_ROLE_SECOND_PERSON) ? 2 : 3;
}

/* UD v1 hangs the conjunction from the first conjunct, and UD v2 from the last. */
bool gv_is_coordinated(const gv_word *word) {
    bool coordinated = false;
    for (const gv_word *child = word->first_child; child; child = child->next_sibling) {
        if (child->dep != GV_DEP_CONJ || child->pos == GV_POS_VERB)
            continue;
        if (has_conjunction(child, GV_ROLE_DISJUNCTION | GV_ROLE_CONTRAST))
            return false;
        coordinated = true;
    }
    return coordinated && !has_conjunction(word, GV_ROLE_DISJUNCTION);
}
