/*
 * Gives a passive's subject the role and place that the chosen construction has for it.
 *
 *     The house was sold.               Se vendió la casa.             it follows the verb
 *     The families were helped.         Se ayudó a las familias.       it is an object
 *     The children were given books.    A los niños se les dieron libros.   it is a recipient
 *     The man is said to sing.          Se dice que el hombre canta.   it is the lower verb's
 *     The city was reached.             Se llegó a la ciudad.          it has a preposition
 */
#include "generation/passes.h"
#include "generation/word_options.h"

/* A longer subject stays before its verb, where it does not part the verb from what follows. */
static const double LONGEST_LATE_SUBJECT = 5;
/* An intransitive verb needs its commonest preposition if this share of its uses has it. */
static const double GOVERNED_SHARE = 0.35;
static const double DATIVE_SHARE = 0.05;

static void move_after_verb(gv_node *verb, gv_node *node) {
    node->place = gv_pivot(verb) + GV_AT_LATE_SUBJECT;
}

static bool is_relative(const gv_node *node) {
    return gv_referent(node->source) != node->source;
}

static bool may_follow(gv_draft *draft, const gv_node *verb, const gv_node *subject) {
    const gv_word *first = gv_first_word(subject);
    GV_EACH_CHILD(child, draft, verb) {
        if (child->role == GV_DEP_XCOMP || child->role == GV_DEP_OBJ ||
            (child->role == GV_DEP_CONJ && child->clause.exists && !child->source->subject) ||
            (child->part == GV_POS_PUNCT && child->place > subject->place &&
             child->place < gv_pivot(verb)))
            return false;
    }
    return !is_relative(subject) && !gv_in_class(draft, gv_node_of(draft, first), "negation") &&
           !gv_in_class(draft, gv_node_of(draft, first), "interrogative") &&
           (double)(verb->source->id - first->id) <=
               LONGEST_LATE_SUBJECT + 1 + !!verb->clause.modal + !!verb->clause.perfect;
}

static void raise_subject(gv_draft *draft, gv_node *verb, gv_node *subject, gv_node *lower) {
    gv_clause *clause = &lower->clause;
    clause->form = GV_FINITE;
    clause->tense = gv_same(verb->clause.tense, "Past") ? "Past" : "Pres";
    clause->subjunctive = gv_in_class(draft, verb, "expecting");
    clause->subject = verb->clause.subject;
    verb->clause.subject = NULL;
    gv_settle(clause->marker, gv_function_word(draft, "complementizer"), "opens what is reported");
    if (subject && !is_relative(subject)) {
        subject->head = lower;
        subject->place = clause->marker->place + GV_STEP;
    }
}

static void make_object(gv_draft *draft, gv_node *verb, gv_node *subject, gv_dep role,
                        const char *preposition) {
    verb->clause.subject = NULL;
    if (!subject)
        return;
    subject->role = role;
    if (role != GV_DEP_OBL && gv_given(draft, subject, role == GV_DEP_OBJ ? "object" : "dative")[0])
        return; /* a clitic */
    gv_mark_noun(draft, subject, preposition,
                 role == GV_DEP_IOBJ ? "marks the recipient" : "marks the patient");
    subject->relation = role == GV_DEP_OBJ ? "obj" : role == GV_DEP_IOBJ ? "iobj" : "obl";
    subject->role = GV_DEP_NSUBJ; /* for its article */
    if (role != GV_DEP_IOBJ && !is_relative(subject)) {
        move_after_verb(verb, subject);
    } else if (role == GV_DEP_IOBJ && gv_function_word(draft, "doubling clitic")[0]) {
        gv_node *clitic =
            gv_draft_add(draft, verb, 0, GV_DEP_IOBJ, gv_function_word(draft, "doubling clitic"),
                         "repeats the recipient");
        clitic->agreement =
            gv_joint_agreement(draft, gv_node_of(draft, gv_referent(subject->source)));
        verb->clause.doubling = clitic;
    }
}

static const char *governed_preposition(gv_draft *draft, const gv_node *verb) {
    gv_rulebook *book = draft->book;
    if (verb->preposition[0])
        return verb->preposition;
    const char *best = gv_rule_best(book, "governs", verb->lemma, "VERB");
    bool usual = gv_rule_count(book, "governs", verb->lemma, "VERB", best) >
                 GOVERNED_SHARE * gv_rule_count(book, "voice", verb->lemma, "", NULL);
    return usual && !gv_in_class(draft, verb, "ergative") ? best : "";
}

/* With a verb that has no passive, an agent is the subject, or else nobody is. */
static void recast_as_active(gv_draft *draft, gv_node *verb, gv_node *subject, gv_node *agent) {
    const char *preposition = governed_preposition(draft, verb);
    if (gv_active_verb(draft, verb)[0] || gv_in_class(draft, verb, "ergative") ||
        (!preposition[0] && !agent))
        return;
    make_object(draft, verb, subject, GV_DEP_OBL, preposition);
    if (!agent || agent->head != verb) {
        verb->clause.construction = verb->pronominal ? GV_SAY_ACTIVE : GV_SAY_IMPERSONAL;
        return;
    }
    gv_node *marker = gv_dependent(draft, agent, GV_DEP_CASE);
    if (marker)
        gv_silence(marker);
    agent->role = GV_DEP_NSUBJ;
    agent->place =
        subject && !is_relative(subject) ? gv_pivot(subject) : gv_pivot(verb) + GV_AT_CONJUNCTION;
    verb->clause.subject = agent;
}

/* Was told that, was asked to: the target's verb has a dative for that person. */
static bool is_addressee(gv_draft *draft, const gv_node *verb, const gv_node *subject) {
    const gv_node *lower = gv_dependent(draft, verb, GV_DEP_XCOMP);
    return subject &&
           (subject->animate || subject->part != GV_POS_NOUN ||
            (subject->entries[GV_SIDE_TARGET] &&
             subject->entries[GV_SIDE_TARGET]->animacy == GV_ANIMACY_GROUP)) &&
           !gv_in_class(draft, subject, "dummy") && verb->clause.form == GV_FINITE &&
           gv_in_class(draft, verb, "telling") &&
           (lower ? lower->clause.marker != NULL
                  : gv_dependent(draft, verb, GV_DEP_CCOMP) != NULL) &&
           gv_rule_count(draft->book, "voice", verb->lemma, "also", "dative") >=
               DATIVE_SHARE * gv_rule_count(draft->book, "voice", verb->lemma, "", NULL);
}

void gv_reverse_roles(gv_draft *draft, gv_node *verb) {
    gv_node *subject = gv_node_of(draft, verb->source->subject),
            *object = gv_dependent(draft, verb, GV_DEP_OBJ);
    make_object(draft, verb, subject, GV_DEP_IOBJ, gv_function_word(draft, "dative_marker"));
    if (object)
        (verb->clause.subject = object)->role = GV_DEP_NSUBJ;
}

void gv_recast_passive(gv_draft *draft, gv_node *verb) {
    const gv_passive *passive = &draft->analysis.findings[verb->source->id].passive;
    gv_clause *clause = &verb->clause;
    gv_node *subject = gv_node_of(draft, verb->source->subject),
            *agent = gv_node_of(draft, passive->agent);
    gv_node *object = gv_node_of(draft, passive->object),
            *lower = gv_dependent(draft, verb, GV_DEP_XCOMP);
    const char *dative = gv_function_word(draft, "dative_marker");
    gv_node *marker = agent && clause->construction != GV_SAY_ACTIVE
                          ? gv_dependent(draft, agent, GV_DEP_CASE)
                          : NULL;
    if (marker && !marker->settled)
        gv_settle(marker, gv_function_word(draft, "agent_marker"), "marks the agent");
    if (!verb->lemma)
        return;
    if (clause->construction == GV_SAY_ACTIVE) {
        recast_as_active(draft, verb, subject, agent);
    } else if (object && object->role == GV_DEP_OBJ && subject && object->part != GV_POS_NUM &&
               !gv_in_class(draft, object, "partitive") && !gv_in_class(draft, object, "weekday")) {
        make_object(draft, verb, subject, GV_DEP_IOBJ, dative);
        clause->construction = clause->construction == GV_SAY_IMPERSONAL ||
                                       (!agent && !draft->forced && clause->form == GV_FINITE)
                                   ? GV_SAY_REFLEXIVE
                                   : clause->construction;
        clause->subject = object;
        object->relation = "nsubj:pass";
    } else if (!agent && is_addressee(draft, verb, subject)) {
        make_object(draft, verb, subject, GV_DEP_IOBJ, dative);
        clause->construction = GV_SAY_REFLEXIVE;
        clause->why = "the subject is the one who is addressed";
    } else if (clause->construction == GV_SAY_IMPERSONAL) {
        make_object(draft, verb, subject, GV_DEP_OBJ, gv_function_word(draft, "object_marker"));
    } else if (clause->construction == GV_SAY_REFLEXIVE && lower && lower->clause.marker &&
               gv_in_class(draft, verb, "reporting")) {
        raise_subject(draft, verb, subject, lower);
    } else if (clause->construction == GV_SAY_REFLEXIVE && subject &&
               may_follow(draft, verb, subject)) {
        move_after_verb(verb, subject);
    }
}
