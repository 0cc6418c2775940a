/*
 * Joins a clause to its head as the target does. English leaves out *that*, and has gerunds and
 * infinitives where a finite clause or another form is needed:
 *
 *     said it broke → dijo que se rompió         laws requiring → leyes que exigen
 *     without paying → sin pagar                 for him to go → para que vaya
 */
#include "generation/passes.h"

static const double SUBJUNCTIVE_SHARE = 0.5;

/* Before all of the clause but its conjunction and any comma before that. */
static gv_node *open_with(gv_draft *draft, gv_node *predicate, const char *word,
                          const char *reason) {
    double place = gv_pivot(predicate);
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->role != GV_DEP_CC && child->role != GV_DEP_MARK && !gv_same(child->word, ",") &&
            child->place > 0 && child->place < place)
            place = child->place;
    }
    return gv_draft_add(draft, predicate, place + GV_AT_CONJUNCTION, GV_DEP_MARK, word, reason);
}

static gv_node *conjunction_of(gv_draft *draft, const gv_node *predicate) {
    GV_EACH_CHILD(child, draft, predicate) {
        if ((child->role == GV_DEP_MARK ||
             (child->role == GV_DEP_CASE &&
              (!predicate->clause.copula ||
               child->source->id < predicate->clause.copula->source->id))) &&
            !child->silent && child != predicate->clause.marker)
            return child;
    }
    return NULL;
}

/* Which, where, whose house: among the clause's dependents or theirs. */
static bool has_wh_word(gv_draft *draft, const gv_node *predicate) {
    bool found = gv_in_class(draft, predicate, "interrogative");
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->source->id > predicate->source->id)
            break;
        found |= gv_in_class(draft, child, "interrogative") ||
                 (child->source->roles & GV_ROLE_RELATIVE && !child->source->first_child &&
                  child->role != GV_DEP_DET && predicate->role == GV_DEP_ACL);
        GV_EACH_CHILD(below, draft, child) {
            found |= !child->clause.exists && gv_in_class(draft, below, "interrogative");
        }
    }
    return found;
}

/* A quote or a colon opens it, or a comma closes the verb above. */
static bool is_quoted(gv_draft *draft, const gv_node *predicate) {
    const gv_word *first = gv_first_word(predicate);
    const gv_node *before = draft->nodes[first->id - 1];
    return first->pos == GV_POS_PUNCT || (before->part == GV_POS_PUNCT && before->source);
}

static const char *infinitive_marker(gv_draft *draft, const gv_node *predicate) {
    const gv_node *head = predicate->head;
    const char *purpose = gv_function_word(draft, "purpose");
    if (predicate->role == GV_DEP_CSUBJ || predicate->role == GV_DEP_CONJ || !head->source ||
        has_wh_word(draft, predicate) ||
        (predicate->role != GV_DEP_ACL &&
         gv_in_class(draft, head->clause.copula ? gv_node_of(draft, head->source->subject) : NULL,
                     "dummy")) ||
        (head->clause.copula && gv_dependent(draft, head, GV_DEP_EXPL)))
        return "";
    if (gv_same(gv_lemma(head), gv_function_word(draft, "copula")))
        return "";
    if (head->preposition[0] && predicate->role != GV_DEP_ADVCL)
        return head->preposition;
    if (predicate->role == GV_DEP_ADVCL && head->part == GV_POS_VERB)
        return purpose;
    const char *pos = head->part == GV_POS_VERB  ? "VERB"
                      : head->part == GV_POS_ADJ ? "ADJ"
                                                 : "NOUN";
    const char *usual = gv_rule_best(draft->book, "infinitive", gv_lemma(head), pos);
    if (usual[0] && !gv_same(usual, "none") && !gv_same(usual, "gerund"))
        return usual;
    bool bare = head->part == GV_POS_VERB
                    ? !head->clause.passive || gv_in_class(draft, head, "telling") ||
                          head->clause.construction == GV_SAY_ACTIVE
                    : head->part == GV_POS_ADJ && usual[0];
    return bare ? "" : purpose;
}

static void make_finite(gv_node *predicate, bool subjunctive) {
    gv_clause *clause = &predicate->clause;
    const gv_clause *above = &predicate->head->clause;
    clause->form = GV_FINITE;
    clause->subjunctive = subjunctive;
    clause->tense =
        above->exists && !above->perfect && gv_same(above->tense, "Past") ? "Past" : "Pres";
}

static void link_infinitive(gv_draft *draft, gv_node *predicate, gv_node *conjunction) {
    gv_clause *clause = &predicate->clause;
    const char *that = gv_function_word(draft, "complementizer");
    bool own_subject = predicate->source->subject &&
                       predicate->source->subject->id < predicate->source->id &&
                       predicate->source->subject->subtype != GV_SUBTYPE_OUTER;
    if (!clause->marker && !conjunction && !own_subject &&
        (!predicate->head->source || predicate->role == GV_DEP_OTHER)) {
        make_finite(predicate, true); /* a command */
        return;
    }
    if (own_subject) {
        bool governed =
            predicate->head->source && predicate->head->source->id < predicate->source->id;
        make_finite(predicate, clause->marker || (governed && predicate->role == GV_DEP_CCOMP));
        if (conjunction && clause->marker)
            gv_settle(conjunction,
                      predicate->role == GV_DEP_ADVCL && !predicate->head->clause.copula
                          ? gv_function_word(draft, "purpose")
                          : "-",
                      "purpose");
        if (clause->subjunctive && (clause->marker || !conjunction))
            open_with(draft, predicate, that, "the infinitive has its own subject");
    }
    if (clause->marker && !own_subject && predicate->role == GV_DEP_XCOMP &&
        gv_rule_count(draft->book, "infinitive", gv_lemma(predicate->head), "VERB", "gerund") > 0) {
        clause->form = GV_GERUND; /* continues to be: sigue siendo */
        gv_silence(clause->marker);
    } else if (clause->marker) {
        const char *marker = own_subject || conjunction ? "" : infinitive_marker(draft, predicate);
        gv_settle(clause->marker, marker[0] ? marker : "-", "usual before an infinitive here");
    }
}

static void link_gerund(gv_draft *draft, gv_node *predicate, gv_node *conjunction) {
    gv_clause *clause = &predicate->clause;
    const gv_node *head = predicate->head;
    const char *given = conjunction ? gv_given(draft, conjunction, "gerund") : "";
    if (conjunction && !conjunction->settled)
        gv_settle(conjunction, given, "before a verb");
    if (gv_same(given, "-") || (!conjunction && predicate->role == GV_DEP_XCOMP &&
                                (head->clause.passive || head->source->object)))
        return;
    if (conjunction || predicate->role <= GV_DEP_NMOD || predicate->role == GV_DEP_CSUBJ) {
        clause->form = GV_INFINITIVE;
    } else if (predicate->role == GV_DEP_XCOMP &&
               gv_rule_count(draft->book, "infinitive", gv_lemma(head), "VERB", "gerund") == 0) {
        clause->form = GV_INFINITIVE;
        open_with(draft, predicate, infinitive_marker(draft, predicate),
                  "usual before an infinitive here");
    } else if ((predicate->role == GV_DEP_ACL || predicate->role == GV_DEP_AMOD) &&
               !predicate->source->subject) {
        make_finite(predicate, false);
        clause->subject = predicate->head;
        open_with(draft, predicate, gv_function_word(draft, "relative"),
                  "says a participle as a relative clause");
    }
}

static void link_finite(gv_draft *draft, gv_node *predicate, gv_node *conjunction) {
    gv_clause *clause = &predicate->clause;
    const gv_node *head = predicate->head;
    bool complement = predicate->role == GV_DEP_CCOMP && head->source->id < predicate->source->id;
    if (!conjunction && !has_wh_word(draft, predicate)) {
        if (complement && !is_quoted(draft, predicate))
            open_with(draft, predicate, gv_function_word(draft, "complementizer"),
                      "opens a clause");
        else if (predicate->role == GV_DEP_ACL && !is_quoted(draft, predicate))
            open_with(draft, predicate,
                      gv_function_word(draft, clause->stranded ? "relative oblique" : "relative"),
                      "opens a relative clause")
                ->agreement = head->agreement;
    } else if (conjunction && gv_is_nominal(head) && !head->clause.exists &&
               gv_in_class(draft, conjunction, "complementizer") &&
               !gv_str_ends(predicate->source->relation, "relcl")) {
        gv_draft_add(draft, predicate, conjunction->place + GV_AT_CLITIC, GV_DEP_MARK,
                     gv_function_word(draft, "genitive"), "joins a clause to a noun");
    }
    if (conjunction)
        gv_translate_rest(draft, conjunction);
    if (gv_in_class(draft, clause->modal, "past or conditional") && !clause->perfect &&
        head->clause.exists && gv_same(head->clause.tense, "Past") && !complement)
        clause->tense = "Past";
    clause->subjunctive |= complement && head->clause.negated &&
                           gv_in_class(draft, head, "believing") && gv_same(clause->tense, "Pres");
    const char *governor = complement ? gv_lemma(head) : gv_lemma(conjunction);
    if (!complement && clause->modal &&
        gv_rule_share(draft->book, "mood", governor, "", "Sub") > SUBJUNCTIVE_SHARE &&
        gv_same(clause->tense, "Cnd"))
        clause->tense = "Past"; /* so that it could: para que pudiera */
    clause->subjunctive |= gv_in_class(draft, conjunction, "condition") &&
                           gv_same(clause->tense, "Past") && head->clause.exists &&
                           gv_same(head->clause.tense, "Cnd");
    clause->subjunctive |=
        (gv_same(clause->tense, "Pres") || gv_same(clause->tense, "Past")) &&
        gv_rule_share(draft->book, "mood", governor, "", "Sub") > SUBJUNCTIVE_SHARE;
}

/* With the door closed; saw the door closed; and the door closed, after a passive. */
static bool is_small_clause(gv_draft *draft, const gv_node *predicate, const gv_node *conjunction) {
    if (predicate->source->object || (conjunction && !gv_in_class(draft, conjunction, "absolute")))
        return false;
    return predicate->role == GV_DEP_ADVCL || predicate->role == GV_DEP_CCOMP ||
           (predicate->role == GV_DEP_CONJ && predicate->head->clause.passive);
}

/* The house that I live in: en la que. A passive's subject takes the preposition: se habló de él.
 */
static void rescue_preposition(gv_draft *draft, gv_node *predicate) {
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->part != GV_POS_ADP || child->settled || child->role == GV_DEP_PARTICLE ||
            child->source->first_child || child->source->id < predicate->source->id)
            continue;
        const char *given = predicate->preposition[0] ? predicate->preposition
                                                      : gv_given(draft, child, "preposition");
        given = gv_draft_keep(draft, (gv_str){given, strcspn(given, "|")});
        if (predicate->role == GV_DEP_ACL && predicate->clause.form == GV_FINITE &&
            predicate->source->subject &&
            gv_referent(predicate->source->subject) == predicate->source->subject) {
            gv_settle(child, given, "moved to the front of its relative clause");
            child->place = -1;
            predicate->clause.stranded = true;
        } else if (predicate->clause.passive && given[0]) {
            predicate->preposition = given;
            gv_silence(child);
        }
    }
}

void gv_link_clause(gv_draft *draft, gv_node *predicate) {
    gv_clause *clause = &predicate->clause;
    const gv_clause *above = &predicate->head->clause;
    gv_node *conjunction = conjunction_of(draft, predicate);
    rescue_preposition(draft, predicate);
    if (clause->shared) {
        clause->form = above->form;
        clause->tense = above->tense;
        clause->subjunctive = above->subjunctive;
        return;
    }
    if (clause->form == GV_FINITE && clause->marker)
        return; /* raised, by passive_clause.c */
    if (clause->form == GV_PARTICIPLE && predicate->source->subject &&
        !is_small_clause(draft, predicate, conjunction))
        clause->form = GV_FINITE; /* a past tense, mistagged */
    if (clause->form == GV_INFINITIVE)
        link_infinitive(draft, predicate, conjunction);
    else if (clause->form == GV_GERUND)
        link_gerund(draft, predicate, conjunction);
    else if (clause->form == GV_FINITE && predicate->head->source)
        link_finite(draft, predicate, conjunction);
}
