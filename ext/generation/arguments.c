/* A clause's subject and objects: what the verb agrees with, and the pronouns that stand for them.
 */
#include "generation/forms.h"
#include "generation/passes.h"

static const double DROPPED_SHARE = 0.5;
/* Of a verb's uses: *dar* and *decir* are well above it, and *ir* below. */
static const double DATIVE_SHARE = 0.05;

void gv_find_subject(gv_draft *draft, gv_node *predicate) {
    gv_clause *clause = &predicate->clause;
    const gv_node *head = predicate->head;
    const gv_word *own = gv_referent(predicate->source->subject);
    if (clause->subject && !clause->shared)
        return; /* an earlier pass knew better */
    clause->subject = gv_node_of(draft, own);
    if (own || !head->source || gv_dependent(draft, predicate, GV_DEP_CSUBJ))
        return;
    if (predicate->role == GV_DEP_ACL || predicate->role == GV_DEP_AMOD)
        clause->subject = predicate->head;
    else if (predicate->role == GV_DEP_XCOMP && gv_dependent(draft, head, GV_DEP_OBJ))
        clause->subject = gv_dependent(draft, head, GV_DEP_OBJ);
    else if (head->clause.exists)
        clause->subject = head->clause.subject
                              ? head->clause.subject
                              : gv_node_of(draft, gv_referent(head->source->subject));
}

static bool stands_alone(gv_draft *draft, const gv_node *pronoun) {
    return !pronoun->settled && !gv_is_nominal(pronoun) &&
           !gv_dependent(draft, pronoun, GV_DEP_CONJ) &&
           !gv_dependent(draft, pronoun, GV_DEP_CASE) &&
           !gv_dependent(draft, pronoun, GV_DEP_APPOS) &&
           !gv_dependent(draft, pronoun, GV_DEP_ADVMOD);
}

/* A pronoun is left out where the verb's ending shows its person. */
static void say_subject(gv_draft *draft, gv_node *node) {
    const char *form = gv_given(draft, node, "subject");
    bool dropped =
        stands_alone(draft, node) && !gv_given(draft, node, "person")[0] &&
        gv_rule_share(draft->book, "subject", form, "pronoun", "dropped") > DROPPED_SHARE;
    if (form[0] && !node->settled && !gv_is_nominal(node))
        gv_settle(node, dropped ? "-" : form, "subject pronoun");
    /* Why did he leave? The subject does not part the question word from the verb. */
    gv_node *verb = node->head;
    const gv_node *before = gv_dependent(draft, verb, GV_DEP_ADVMOD);
    before = gv_in_class(draft, before, "interrogative") ? before
                                                         : gv_dependent(draft, verb, GV_DEP_OBJ);
    if (verb->clause.question && verb->part == GV_POS_VERB &&
        gv_in_class(draft, before, "interrogative") && before->place < node->place &&
        node->place < gv_pivot(verb))
        node->place = gv_pivot(verb) + GV_AT_LATE_SUBJECT;
    const gv_node *quoted = gv_dependent(draft, verb, GV_DEP_CCOMP); /* "No," dijo Ana */
    if (quoted && quoted->place < node->place && verb->part == GV_POS_VERB &&
        !verb->clause.passive && node->place < gv_pivot(verb) &&
        gv_in_class(draft, verb, "quoting"))
        node->place = gv_pivot(verb) + GV_AT_LATE_SUBJECT;
}

static void say_object(gv_draft *draft, gv_node *verb, gv_node *node) {
    bool impersonal = verb->clause.construction == GV_SAY_IMPERSONAL;
    bool dative = node->role == GV_DEP_IOBJ ||
                  (node->animate && (gv_dependent(draft, verb, GV_DEP_CCOMP) ||
                                     (gv_dependent(draft, verb, GV_DEP_XCOMP) &&
                                      gv_dependent(draft, verb, GV_DEP_XCOMP)->clause.marker)));
    if (verb->pronominal && !verb->preposition[0] && !verb->tail[0]) /* oponerse a */
        verb->preposition = gv_rule_best(draft->book, "governs", verb->lemma, "VERB");
    bool governed = verb->preposition[0] && node->role == GV_DEP_OBJ &&
                    (verb->pronominal ||
                     !gv_same(verb->preposition, gv_function_word(draft, "object_marker")) ||
                     !gv_given(draft, node, "object")[0]);
    if (!governed && stands_alone(draft, node) &&
        gv_settle(node,
                  gv_given(draft, node,
                           dative || (impersonal && !gv_in_class(draft, node, "dummy")) ? "dative"
                                                                                        : "object"),
                  "object pronoun")) {
        node->clitic = true;
        return;
    }
    if (gv_dependent(draft, node, GV_DEP_CASE) || gv_referent(node->source) != node->source ||
        node->place < gv_pivot(verb) || node->relation)
        return;
    bool specific = !gv_is_nominal(node) || (node->kept && node->part == GV_POS_PROPN) ||
                    gv_dependent(draft, node, GV_DEP_DET) || gv_dependent(draft, node, GV_DEP_POSS);
    if (governed)
        gv_mark_noun(draft, node, verb->preposition, "the verb needs it");
    else if (node->role == GV_DEP_IOBJ)
        gv_mark_noun(draft, node, gv_function_word(draft, "dative_marker"), "marks the recipient");
    else if (node->animate && specific && !verb->clause.passive && !verb->clause.existential &&
             !gv_in_class(draft, verb, "having"))
        gv_mark_noun(draft, node, gv_function_word(draft, "object_marker"),
                     "marks a person as the object");
}

/* Said to him: le dijo, where the verb often has a dative. */
static void say_recipient(gv_draft *draft, gv_node *verb, gv_node *node) {
    gv_node *marker = gv_node_of(draft, node->source->preposition);
    if (verb->part != GV_POS_VERB || !gv_in_class(draft, marker, "dative marker") ||
        marker->source->next_sibling || node->settled || gv_is_nominal(node) ||
        gv_in_class(draft, node, "dummy") ||
        gv_rule_count(draft->book, "voice", gv_lemma(verb), "also", "dative") <=
            DATIVE_SHARE * gv_rule_count(draft->book, "voice", gv_lemma(verb), "", NULL) ||
        !gv_settle(node, gv_given(draft, node, "dative"), "object pronoun"))
        return;
    gv_silence(marker);
    node->role = GV_DEP_IOBJ;
    node->clitic = true;
}

/* Make them happy: the pronoun hangs from *happy*, but is the verb's clitic. */
static void raise_pronoun(gv_draft *draft, gv_node *verb, gv_node *pronoun) {
    if (!pronoun || verb->clause.doubling || !stands_alone(draft, pronoun) ||
        !gv_settle(pronoun, gv_given(draft, pronoun, "object"), "object pronoun"))
        return;
    pronoun->head = verb;
    pronoun->role = GV_DEP_OBJ;
    verb->clause.doubling = pronoun;
}

/* She is a teacher: profesora. */
static void agree_with_subject(gv_draft *draft, gv_node *predicate, gv_node *subject) {
    gv_agreement joint = subject ? gv_joint_agreement(draft, subject) : (gv_agreement){0};
    if (!gv_is_nominal(predicate)) {
        predicate->agreement = joint;
        return;
    }
    if (predicate->animate && predicate->lemma && subject && subject->animate && joint.feminine)
        gv_make_feminine(draft, predicate);
    if (subject && gv_in_class(draft, subject, "demonstrative") && subject->head == predicate &&
        subject->role == GV_DEP_NSUBJ && gv_referent(subject->source) == subject->source &&
        gv_dependent(draft, predicate, GV_DEP_DET) &&
        !gv_dependent(draft, predicate, GV_DEP_CASE)) {
        gv_settle(subject, gv_given(draft, subject, "determiner"),
                  "agrees with its noun"); /* esta es la casa */
        subject->agreement = predicate->agreement;
    }
}

void gv_build_arguments(gv_draft *draft, gv_node *predicate) {
    GV_EACH_CHILD(child, draft, predicate) {
        if (child->role == GV_DEP_NSUBJ || child->role == GV_DEP_EXPL)
            say_subject(draft, child);
        else if (child->role == GV_DEP_OBJ || child->role == GV_DEP_IOBJ)
            say_object(draft, predicate, child);
        else if (child->role == GV_DEP_CCOMP && !child->clause.exists)
            raise_pronoun(draft, predicate, gv_node_of(draft, child->source->subject));
        else if (child->role == GV_DEP_OBL)
            say_recipient(draft, predicate, child);
        else if (child->role == GV_DEP_XCOMP && gv_is_nominal(child) && !child->clause.exists &&
                 !child->source->preposition && !predicate->source->object)
            gv_mark_noun(draft, child, predicate->preposition, "the verb needs it");
    }
    if (predicate->part == GV_POS_VERB || predicate->part == GV_POS_ADJ || gv_is_nominal(predicate))
        agree_with_subject(draft, predicate, predicate->clause.subject);
}
