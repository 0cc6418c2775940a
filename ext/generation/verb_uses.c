/* How a target verb is built and used: the part of word_options.h that deals with verbs. */
#include <math.h>

#include "generation/forms.h"
#include "generation/word_options.h"

/* A use that makes this share of a verb's tokens fits it fully, and one never seen still has the
 * floor. */
static const double ENOUGH = 0.4;
static const double FLOOR = 0.02;
/* A verb with no passive would change the whole clause, so that misfit weighs most. */
static const double PASSIVE_POWER = 2;
static const double INTRANSITIVE_POWER = 1.5;

/* The verb of "darse cuenta de", and whether it has the clitic. `*rest` is what follows. */
static const char *first_verb(gv_draft *draft, const char *lemma, bool *pronominal, gv_str *rest) {
    gv_str verb = *rest = gv_str_of(lemma), next = {0};
    const char *se = gv_function_word(draft, "se");
    gv_str_next(rest, ' ', &verb);
    gv_str after = *rest;
    *pronominal = se[0] && verb.size > strlen(se) + 1 && gv_str_ends(verb, se);
    if (*pronominal)
        verb.size -= strlen(se) + (verb.data[verb.size - strlen(se) - 1] == '-');
    else if ((*pronominal = se[0] && gv_str_next(&after, ' ', &next) && gv_str_is(next, se)))
        *rest = after;
    return gv_draft_keep(draft, verb);
}

void gv_take_lemma(gv_draft *draft, gv_node *node, const char *lemma) {
    node->lemma = lemma;
    const char *end = strrchr(lemma, ' ');
    if (node->part == GV_POS_ADJ && end && gv_word_count(draft, end + 1, "ADP") > 0) {
        node->lemma = gv_draft_keep(draft, (gv_str){lemma, (size_t)(end - lemma)});
        node->preposition = end + 1;
    }
    if (node->part != GV_POS_VERB)
        return;
    gv_str rest;
    node->lemma = first_verb(draft, lemma, &node->pronominal, &rest);
    node->tail = gv_draft_keep(draft, rest);
    const char *space = strrchr(node->tail, ' '), *last = space ? space + 1 : node->tail;
    if (gv_word_count(draft, last, "ADP") > 0 ||
        gv_same(last, gv_function_word(draft, "complementizer"))) {
        node->preposition = last;
        node->tail =
            gv_draft_keep(draft, (gv_str){node->tail, space ? (size_t)(space - node->tail) : 0});
    }
}

double gv_transitivity(gv_draft *draft, const char *verb) {
    static const char *const USES[] = {"object", "nsubj_PP", "nsubj_RP", "obj_IP", "clause"};
    uint32_t classes = gv_classes_listed(&draft->target->classes, gv_str_of(verb));
    if (classes & GV_CLASS_INTRANSITIVE)
        return 0;
    double seen = gv_rule_count(draft->book, "voice", verb, "", NULL), transitive = 0;
    for (size_t i = 0; i < GV_COUNT(USES); i++)
        transitive += gv_rule_count(draft->book, "voice", verb, "", USES[i]);
    bool listed = classes & (GV_CLASS_TRANSITIVE | GV_CLASS_PERSON_OBJECT | GV_CLASS_SE_PASSIVE);
    return fmax((transitive + 1) / (seen + 2), listed ? 0.5 : 0);
}

static double passive_share(gv_draft *draft, const char *verb) {
    double share = 0;
    for (gv_construction passive = GV_SAY_PERIPHRASTIC; passive <= GV_SAY_RESULTATIVE; passive++)
        share += gv_rule_share(draft->book, "voice", verb, "", gv_construction_name(passive));
    return share;
}

double gv_valency_fit(gv_draft *draft, const gv_node *node, const gv_node *verb) {
    double transitive = verb->pronominal || verb->preposition[0]
                            ? node->clause.passive ? 0 : ENOUGH
                            : gv_transitivity(draft, verb->lemma);
    double fit = log(FLOOR + fmin(transitive, ENOUGH)) - log(FLOOR + ENOUGH);
    if (node->clause.passive)
        return PASSIVE_POWER * fit + log(FLOOR + passive_share(draft, verb->lemma));
    if (gv_dependent(draft, node, GV_DEP_CCOMP))
        return log(FLOOR + gv_rule_share(draft->book, "voice", verb->lemma, "", "clause")) / 2;
    if (gv_dependent(draft, node, GV_DEP_OBJ))
        return fit;
    if (node->clause.form != GV_FINITE || node->role == GV_DEP_ACL || verb->pronominal ||
        gv_dependent(draft, node, GV_DEP_XCOMP))
        return 0;
    double alone = gv_rule_share(draft->book, "voice", verb->lemma, "", "intransitive") +
                   gv_rule_share(draft->book, "voice", verb->lemma, "", "pronominal");
    return INTRANSITIVE_POWER * (log(FLOOR + fmin(alone, ENOUGH)) - log(FLOOR + ENOUGH));
}
