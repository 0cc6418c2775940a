/* What the source's auxiliaries and verb form say of a clause. */
#include "generation/passes.h"
#include "syntax/clause.h"

static const char *tense_of(gv_draft *draft, const gv_node *node) {
    if (gv_in_class(draft, node, "future"))
        return "Fut";
    if (gv_in_class(draft, node, "conditional"))
        return "Cnd";
    if (gv_word_feature(node->source, "Tense").data)
        return gv_has_feature(node->source, "Tense", "Past") ? "Past" : "Pres";
    return gv_in_class(draft, node, "past") ||
                   (node->part == GV_POS_VERB && gv_is_past_participle(draft->tree, node->source))
               ? "Past"
               : "Pres";
}

static gv_verb_form form_of(gv_draft *draft, const gv_node *node) {
    const gv_word *word = node->source;
    if (gv_is_gerund(draft->tree, word))
        return GV_GERUND;
    if (gv_has_feature(word, "VerbForm", "Part"))
        return GV_PARTICIPLE;
    return gv_has_feature(word, "VerbForm", "Inf") ? GV_INFINITIVE : GV_FINITE;
}

/* Some treebanks call *become* and *seem* copulas too, and those are translated as verbs. */
static bool is_copula(gv_draft *draft, const gv_node *node) {
    return (gv_listed_roles(draft->tree, node->source) & GV_ROLE_COPULA) ||
           (node->part == GV_POS_AUX && !gv_given(draft, node, "modal")[0]);
}

/* False for an auxiliary that the grammar does not know, which is then translated as a word. */
static bool read_auxiliary(gv_draft *draft, gv_node *predicate, gv_node *node) {
    gv_clause *clause = &predicate->clause;
    uint32_t roles = gv_listed_roles(draft->tree, node->source);
    if (gv_given(draft, node, "modal")[0]) {
        if (clause->modal)
            return false;
        clause->modal = node;
    } else if (node->role == GV_DEP_COP && predicate->part != GV_POS_VERB &&
               is_copula(draft, node)) {
        clause->copula = node;
    } else if (roles & GV_ROLE_PERFECT_AUXILIARY) {
        clause->perfect = node;
    } else if (clause->passive && ((roles & GV_ROLE_PASSIVE_AUXILIARY) ||
                                   (node->source->subtype == GV_SUBTYPE_PASS &&
                                    gv_in_class(draft, node, "passive auxiliary")))) {
        clause->progressive = gv_is_gerund(draft->tree, node->source) ? clause->auxiliary : NULL;
        clause->auxiliary = node;
    } else if (roles & GV_ROLE_PROGRESSIVE_AUXILIARY) {
        clause->progressive = gv_is_gerund(draft->tree, predicate->source) ? node : NULL;
    } else if (!gv_in_class(draft, node, "support") && !gv_in_class(draft, node, "future") &&
               !gv_in_class(draft, node, "conditional")) {
        return false;
    }
    gv_silence(node);
    return true;
}

/* "The trouble is that it broke" hangs from *broke*, so its copula is inflected apart. */
static bool is_outer(const gv_node *predicate, const gv_node *child) {
    for (const gv_word *later = child->source->next_sibling;
         later && later->id < predicate->source->id; later = later->next_sibling)
        if (child->role == GV_DEP_COP && later->dep == GV_DEP_MARK)
            return true;
    return child->source->subtype == GV_SUBTYPE_OUTER ||
           (child->role == GV_DEP_COP && predicate->part == GV_POS_VERB &&
            !predicate->clause.passive && !gv_has_feature(predicate->source, "VerbForm", "Part"));
}

static void say_outer(gv_draft *draft, gv_node *predicate, gv_node *copula) {
    const gv_node *subject = gv_dependent(draft, predicate, GV_DEP_NSUBJ);
    bool plural = subject && gv_has_feature(subject->source, "Number", "Plur");
    copula->lemma = gv_function_word(draft, "copula");
    copula->slot = gv_draft_print(draft, "VERB Ind %s 3 %s", tense_of(draft, copula),
                                  plural ? "Plur" : "Sing");
    copula->reason = "copula";
    copula->settled = true;
}

static void share_auxiliaries(gv_node *predicate) {
    gv_clause *clause = &predicate->clause;
    const gv_clause *first = &predicate->head->clause;
    bool passive = clause->passive;
    gv_verb_form last = first->copula              ? GV_FINITE
                        : first->passive           ? GV_PARTICIPLE
                        : first->progressive       ? GV_GERUND
                        : first->perfect           ? GV_PARTICIPLE
                        : first->form == GV_FINITE ? GV_INFINITIVE
                                                   : first->form;
    if (clause->form == GV_FINITE ? first->form != GV_INFINITIVE || !gv_same(clause->tense, "Pres")
                                  : clause->form != last) {
        if (first->form == GV_FINITE && clause->form != GV_GERUND)
            clause->form = GV_FINITE;
        return;
    }
    *clause = *first;
    clause->shared = true;
    clause->passive = passive;
    clause->marker = clause->copula = clause->doubling = NULL;
    clause->existential = clause->negated = false;
}

static bool is_asked(gv_draft *draft, const gv_node *predicate) {
    GV_EACH_CHILD(child, draft, predicate) {
        if (gv_same(child->word, "?"))
            return true;
    }
    return false;
}

static bool has_copula(gv_draft *draft, const gv_node *predicate) {
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->role == GV_DEP_COP && !child->settled && is_copula(draft, child) &&
            !is_outer(predicate, child))
            return predicate->part != GV_POS_VERB;
    }
    return false;
}

void gv_read_clause(gv_draft *draft, gv_node *predicate) {
    gv_clause *clause = &predicate->clause;
    const gv_node *first = NULL;
    bool verb = predicate->part == GV_POS_VERB && !predicate->settled;
    clause->passive =
        verb && draft->analysis.findings[predicate->source->id].passive.voice != GV_ACTIVE;
    clause->question = is_asked(draft, predicate);
    if (!verb && !has_copula(draft, predicate))
        return;
    clause->exists = true;
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->settled)
            continue;
        if (child->role == GV_DEP_COP && is_copula(draft, child) && is_outer(predicate, child)) {
            say_outer(draft, predicate, child);
            first = NULL;
        } else if (gv_in_class(draft, child, "infinitive marker") &&
                   (child->role == GV_DEP_MARK || child->role == GV_DEP_AUX)) {
            clause->marker = child;
        } else if (child->role == GV_DEP_AUX || child->role == GV_DEP_COP) {
            first = read_auxiliary(draft, predicate, child) && !first ? child : first;
        } else if (child->role == GV_DEP_EXPL && gv_in_class(draft, child, "existential")) {
            clause->existential =
                clause->copula ||
                (gv_listed_roles(draft->tree, predicate->source) & GV_ROLE_COPULA) || !verb;
            gv_silence(child);
        }
    }
    clause->form = clause->marker ? GV_INFINITIVE : form_of(draft, first ? first : predicate);
    clause->tense = tense_of(draft, first ? first : predicate);
    if (gv_in_class(draft, clause->modal, "past or conditional") && !clause->perfect &&
        !clause->question && gv_clause_negation(draft->tree, predicate->source, predicate->source))
        clause->tense = "Past"; /* "could not" mostly tells what happened */
    if (!predicate->head->source && !predicate->source->subject && !clause->question &&
        gv_in_class(draft, first, "support") && gv_same(clause->tense, "Pres"))
        clause->subjunctive = true; /* a command: do not open it */
    if (predicate->role == GV_DEP_ACL && !first && !predicate->source->subject &&
        !predicate->source->object && clause->form == GV_FINITE && gv_same(clause->tense, "Past"))
        clause->form = GV_PARTICIPLE; /* mistagged */
    if (gv_in_class(draft, first, "short had") && (!clause->perfect || clause->perfect == first) &&
        form_of(draft, clause->auxiliary ? clause->auxiliary
                       : clause->copula  ? clause->copula
                                         : predicate) == GV_PARTICIPLE) {
        clause->perfect = gv_node_of(draft, first->source);
        clause->tense = "Past";
    }
    if (predicate->role == GV_DEP_CONJ && predicate->head->clause.exists && !first &&
        !clause->marker && !predicate->source->subject)
        share_auxiliaries(predicate);
}
