/* The content words that the grammar translates itself, each in some construction: have to, three
 * times. */
#include "generation/word_options.h"
#include "syntax/clause.h"

static bool is_located(gv_draft *draft, const gv_node *verb) {
    GV_EACH_CHILD(child, draft, verb) {
        if (child->source->id > verb->source->id && child->role != GV_DEP_NSUBJ)
            return gv_in_class(draft, child, "place") ||
                   gv_in_class(draft, gv_node_of(draft, child->source->preposition), "place");
    }
    return false;
}

static bool has_goal(gv_draft *draft, const gv_node *verb) {
    GV_EACH_CHILD(child, draft, verb) {
        if (child->role == GV_DEP_OBL &&
            gv_in_class(draft, gv_node_of(draft, child->source->preposition), "goal"))
            return true;
    }
    return false;
}

static bool is_counted(gv_draft *draft, const gv_node *noun) {
    const gv_node *before = draft->nodes[noun->source->id - 1];
    return before->part == GV_POS_NUM || gv_in_class(draft, before, "counting");
}

bool gv_is_accustomed(gv_draft *draft, const gv_node *verb) {
    const gv_node *next = draft->nodes[gv_min_size(verb->source->id + 1, draft->tree->count)];
    return verb->clause.passive && gv_given(draft, verb, "habit")[0] &&
           gv_in_class(draft, next, "dative marker") && next->head->source &&
           (next->part == GV_POS_ADP || gv_is_gerund(draft->tree, next->head->source));
}

const char *gv_active_verb(gv_draft *draft, const gv_node *verb) {
    if (draft->analysis.findings[verb->source->id].passive.agent)
        return "";
    const gv_node *complement = gv_dependent(draft, verb, GV_DEP_XCOMP);
    const char *given = complement && complement->clause.marker
                            ? gv_given(draft, verb, "passive before infinitive")
                            : "";
    return given[0] ? given : gv_given(draft, verb, "passive");
}

const char *gv_given_lemma(gv_draft *draft, gv_node *node, const char *pos) {
    const char *given = node->clause.passive ? gv_active_verb(draft, node) : "";
    const gv_node *complement = gv_dependent(draft, node, GV_DEP_XCOMP);
    if (!given[0] && complement && complement->clause.marker &&
        (gv_in_class(draft, node, "telling") ||
         (!node->source->object && !node->clause.passive && node->clause.form != GV_PARTICIPLE)))
        given = gv_given(draft, node, "before infinitive");
    if (!given[0] && complement &&
        (complement->part == GV_POS_ADJ ||
         (complement->clause.exists && complement->clause.form == GV_PARTICIPLE)) &&
        !node->source->object)
        given = gv_given(draft, node, "before adjective");
    if (!given[0] && node->part == GV_POS_NOUN && is_counted(draft, node))
        given = gv_given(draft, node, "counted");
    if (!given[0] && node->part == GV_POS_VERB && !node->clause.passive && node->source->subject)
        given = gv_given(draft, node, "reversed");
    if (!given[0] && gv_is_accustomed(draft, node))
        given = gv_given(draft, node, "habit");
    if (!given[0] && node->clause.passive &&
        !(gv_in_class(draft, node, "reporting") &&
          (complement || gv_dependent(draft, node, GV_DEP_CCOMP))))
        given = gv_given(draft, node, "as a passive");
    if (!given[0] && node->part == GV_POS_VERB && has_goal(draft, node))
        given = gv_given(draft, node, "with goal");
    if (!given[0] && node->clause.form == GV_FINITE && !node->clause.passive &&
        !node->source->object && !complement && node->role != GV_DEP_ACL &&
        node->part == GV_POS_VERB)
        given = gv_given(draft, node, "intransitive");
    if (!given[0] && node->clause.existential && node->part == GV_POS_VERB)
        given = gv_function_word(draft, "existential");
    bool copula = node->part == GV_POS_VERB &&
                  (gv_listed_roles(draft->tree, node->source) & GV_ROLE_COPULA) &&
                  !strchr(node->word, ' ');
    if (!given[0] && copula && complement && complement->clause.passive)
        given = gv_given(draft, node, "before passive"); /* is to be built */
    if (!given[0] && copula && !complement && is_located(draft, node))
        given = gv_function_word(draft, "locative");
    return given[0] ? given : gv_given(draft, node, pos);
}
