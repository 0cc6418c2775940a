/* Builds the chain of verb_chain.h. */
#include "generation/forms.h"
#include "generation/verb_chain.h"

/* A simple past is an imperfect for a verb that the treebank mostly has so. */
static const double IMPERFECT_SHARE = 0.5;

enum { LINK_STEPS = 10 }; /* room between two links for a negation and clitics */

static const char *participle_slot(gv_verb_chain *self) {
    gv_agreement agreement = self->predicate->agreement;
    return gv_draft_print(self->draft, "VERB Part %s %s", gv_agreed_gender(agreement),
                          gv_number_name(agreement));
}

static const char *first_slot(gv_verb_chain *self, const char *lemma) {
    gv_draft *draft = self->draft;
    const gv_clause *clause = &self->predicate->clause;
    if (clause->form != GV_FINITE)
        return clause->form == GV_INFINITIVE ? "VERB Inf"
               : clause->form == GV_GERUND   ? "VERB Ger"
                                             : participle_slot(self);
    const char *tense = clause->tense;
    bool planned = gv_same(lemma, gv_lemma(self->predicate)) &&
                   self->predicate->source->roles & GV_ROLE_COPULA &&
                   gv_dependent(draft, self->predicate, GV_DEP_XCOMP); /* was to go */
    bool lasting = planned || clause->perfect || clause->progressive || clause->subjunctive ||
                   clause->construction == GV_SAY_RESULTATIVE ||
                   ((!clause->passive || clause->modal) &&
                    gv_rule_share(draft->book, "past", lemma, "", "Imp") > IMPERFECT_SHARE);
    if (gv_same(tense, "Past") && lasting)
        tense = "Imp";
    const char *mood = gv_same(tense, "Cnd") ? "" : clause->subjunctive ? "Sub " : "Ind ";
    return gv_draft_print(draft, "VERB %s%s %d %s", mood, tense, self->person,
                          gv_number_name(self->agreement));
}

static void add_link(gv_verb_chain *self, gv_node *node, const char *lemma, const char *reason,
                     const char *next_slot) {
    gv_draft *draft = self->draft;
    if (!node)
        node = gv_draft_add(draft, self->predicate, 0, GV_DEP_AUX, lemma, reason);
    if (!lemma[0])
        return;
    gv_settle(node, lemma, reason);
    node->form = node->paradigm = NULL;
    node->head = self->predicate;
    node->place = self->place + GV_AT_AUXILIARY + GV_STEP * LINK_STEPS * (double)self->count;
    node->part = GV_POS_VERB;
    node->pos = "AUX";
    node->slot = self->slot ? self->slot : first_slot(self, lemma);
    self->links[self->count++] = node;
    self->slot = next_slot;
}

/* A conjunct that shares its auxiliaries does not repeat them: fue vendida y comprada. */
static void add_auxiliary(gv_verb_chain *self, gv_node *node, const char *lemma, const char *reason,
                          const char *next_slot) {
    const gv_clause *clause = &self->predicate->clause;
    if (!clause->shared)
        add_link(self, node, lemma, reason, next_slot);
    else if (clause->construction == self->predicate->head->clause.construction)
        self->slot = lemma[0] ? next_slot : self->slot;
    else
        add_link(self, NULL, lemma, reason, next_slot);
}

static const char *copula_of(gv_verb_chain *self) {
    gv_draft *draft = self->draft;
    const gv_node *predicate = self->predicate;
    const char *usual = "";
    if (predicate->clause.existential)
        usual = gv_function_word(draft, "existential");
    else if (predicate->silent && gv_in_class(draft, predicate, "age"))
        usual = gv_function_word(draft, "age");
    else if (gv_in_class(draft, gv_dependent(draft, predicate, GV_DEP_CASE), "place") ||
             gv_in_class(draft, predicate, "place"))
        usual = gv_function_word(draft, "locative");
    else if (predicate->part == GV_POS_ADJ) {
        const char *state = gv_function_word(draft, "resultative");
        usual =
            gv_rule_share(draft->book, "copula", gv_lemma(predicate), "", state) > 0.5 ? state : "";
    }
    return usual[0] ? usual : gv_function_word(draft, "copula");
}

static void build_chain(gv_verb_chain *self) {
    gv_draft *draft = self->draft;
    gv_node *predicate = self->predicate;
    gv_clause *clause = &predicate->clause;
    const char *perfect = gv_function_word(draft, "perfect");
    /* Where the language has no present perfect, it is a simple past. */
    if (clause->perfect && clause->form == GV_FINITE && !clause->modal &&
        gv_same(clause->tense, "Pres") &&
        gv_same(gv_function_word(draft, "present perfect"), "Past")) {
        clause->perfect = NULL;
        clause->tense = "Past";
    }
    if (clause->modal)
        add_auxiliary(self, clause->modal, gv_given(draft, clause->modal, "modal"), "modal",
                      "VERB Inf");
    if (clause->perfect)
        add_auxiliary(self, clause->perfect, perfect, "perfect", "VERB Part Masc Sing");
    if (clause->progressive && !(gv_in_class(draft, predicate, "near future") &&
                                 gv_dependent(draft, predicate, GV_DEP_XCOMP)))
        add_auxiliary(self, clause->progressive, gv_function_word(draft, "progressive"),
                      "progressive", "VERB Ger");
    if (clause->construction == GV_SAY_PERIPHRASTIC || clause->construction == GV_SAY_RESULTATIVE) {
        bool state = clause->construction == GV_SAY_RESULTATIVE;
        add_auxiliary(self, clause->auxiliary,
                      gv_function_word(draft, state ? "resultative" : "passive"),
                      gv_draft_print(draft, "%s: %s", gv_construction_name(clause->construction),
                                     clause->why),
                      participle_slot(self));
    }
    if (clause->copula) {
        add_link(self, clause->copula, copula_of(self), "copula", NULL);
        clause->copula->place = self->place;
    } else if (predicate->lemma) {
        predicate->slot = self->slot ? self->slot : first_slot(self, predicate->lemma);
        self->links[self->count++] = predicate;
    }
    if (clause->existential && self->count == 1) {
        const char *form =
            gv_rule_best(draft->book, "form", self->links[0]->lemma,
                         gv_draft_print(draft, "%s existential", self->links[0]->slot));
        self->links[0]->form = form[0] ? form : NULL;
    }
}

/* Ann and I are we. */
static int joint_person(gv_draft *draft, const gv_node *subject) {
    int person = subject->person;
    if (subject->source && !subject->clause.exists)
        GV_EACH_CHILD(child, draft, subject) {
            if (child->role == GV_DEP_CONJ && child->person < person)
                person = child->person;
        }
    return person;
}

void gv_build_verb_group(gv_draft *draft, gv_node *predicate) {
    gv_clause *clause = &predicate->clause;
    gv_verb_chain self = {draft, predicate, gv_pivot(clause->copula ? clause->copula : predicate),
                          .person = 3};
    if (clause->subject && !clause->existential) {
        self.agreement = gv_joint_agreement(draft, clause->subject);
        self.person = joint_person(draft, clause->subject);
    }
    if (clause->copula && gv_is_nominal(predicate) &&
        !gv_dependent(draft, predicate, GV_DEP_CASE) && !clause->existential &&
        (!clause->subject || !gv_is_nominal(clause->subject)))
        self.agreement.plural |= predicate->agreement.plural;
    build_chain(&self);
    bool leaning =
        clause->shared && self.slot && clause->construction == predicate->head->clause.construction;
    gv_node *negation = gv_place_negation(draft, predicate, self.place, !leaning);
    if (negation && negation->source && self.count > 1 && self.links[0] == clause->modal &&
        gv_in_class(draft, clause->modal, "outside negation")) {
        negation->place = self.links[0]->place + GV_STEP; /* may not go: puede no ir */
        self.host = 1;
    }
    gv_place_clitics(&self, leaning && clause->passive);
    if (clause->passive && clause->construction == GV_SAY_ACTIVE)
        predicate->reason = gv_draft_print(draft, "%s; active: %s", predicate->reason, clause->why);
}
