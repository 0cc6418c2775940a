/* Adjectives, possessors and adverbs: what they agree with, and where they go. */
#include "generation/forms.h"
#include "generation/passes.h"

/* A modifier stays before its head if the treebank has it there this often. */
static const double ADJECTIVE_BEFORE = 0.5;
static const double ADVERB_BEFORE = 0.35;

void gv_move_behind(gv_draft *draft, gv_node *node, double offset) {
    gv_node *opening = draft->nodes[gv_first_word(node)->id - 1],
            *closing = draft->nodes[node->source->id + 1];
    if (opening->part == GV_POS_PUNCT && opening->source->unspaced &&
        closing->part == GV_POS_PUNCT && opening->head == node->head &&
        closing->head == node->head && !gv_same(closing->word, "-"))
        opening->head = closing->head = node; /* its own quotes or brackets */
    double head = gv_pivot(node->head);
    double end = head; /* of a name of several words */
    GV_EACH_CHILD(part, draft, node->head) {
        if (gv_pivot(part) == end + 1 && gv_str_starts(part->source->relation, "flat"))
            end++;
    }
    node->place = end + offset + GV_STEP * (head - gv_pivot(node));
}

void gv_drop_hyphen(gv_draft *draft, const gv_node *node) {
    size_t id = node->source->id;
    if (id + 1 < draft->tree->count && gv_same(draft->nodes[id + 1]->word, "-") &&
        node->source->unspaced)
        gv_silence(draft->nodes[id + 1]);
}

static bool is_before(gv_draft *draft, const gv_node *node, const char *relation, double share) {
    return gv_rule_count(draft->book, "order", "", relation, NULL) == 0 ||
           gv_rule_share(draft->book, "order", gv_lemma(node), relation, "before") > share;
}

/* The features that the treebank does not show to be free in this relation. */
static gv_agreement agreed(gv_draft *draft, const gv_node *node, gv_agreement head) {
    bool determiner = node->role == GV_DEP_DET;
    head.feminine &= !gv_same(
        gv_rule_best(draft->book, "agreement", "", determiner ? "det Gender" : "amod Gender"),
        "no");
    head.plural &= !gv_same(
        gv_rule_best(draft->book, "agreement", "", determiner ? "det Number" : "amod Number"),
        "no");
    return head;
}

static bool has_degree(const gv_node *node) {
    return node->lemma && !node->settled &&
           (gv_has_feature(node->source, "Degree", "Cmp") ||
            gv_has_feature(node->source, "Degree", "Sup"));
}

static void attach_adjective(gv_draft *draft, gv_node *node) {
    gv_node *noun = node->head;
    if (noun->kept && noun->part == GV_POS_PROPN &&
        (node->kept || node->source->pos == GV_POS_PROPN)) {
        gv_keep_in_name(node);
        return;
    }
    node->capital |= noun->capital && node->source->id > 1;
    bool heavy = gv_dependent(draft, node, GV_DEP_ADVMOD) ||
                 gv_dependent(draft, node, GV_DEP_CONJ) || gv_dependent(draft, node, GV_DEP_OBL) ||
                 (has_degree(node) && !gv_given(draft, node, "degree")[0]);
    if ((!node->lemma && !node->kept) || node->settled) /* many, other */
        return;
    if (!heavy && node->part != GV_POS_VERB && is_before(draft, node, "amod", ADJECTIVE_BEFORE))
        return;
    if (gv_rule_share(draft->book, "order", "", "amod", "before") > ADJECTIVE_BEFORE && heavy)
        return;
    gv_move_behind(draft, node, GV_AT_ADJECTIVE);
    gv_drop_hyphen(draft, node);
}

static void attach_possessor(gv_draft *draft, gv_node *node) {
    const char *genitive = gv_function_word(draft, "genitive");
    if (node->part == GV_POS_PRON || node->part == GV_POS_DET) {
        node->agreement = node->head->agreement;
        if (gv_settle(node, gv_given(draft, node, "possessive"), "possessive"))
            return;
    }
    if (!genitive[0])
        return;
    GV_EACH_CHILD(child, draft, node) {
        if (gv_in_class(draft, child, "possessive marker"))
            gv_silence(child);
    }
    gv_move_behind(draft, node, GV_AT_POSSESSOR);
    gv_draft_add(draft, node, -2, GV_DEP_CASE, genitive, "marks the possessor");
}

static void attach_adverb(gv_draft *draft, gv_node *node) {
    gv_node *verb = node->head;
    const gv_node *subject = gv_node_of(draft, verb->source->subject);
    if (verb->part != GV_POS_VERB || node->negative || node->place != gv_pivot(node) ||
        gv_dependent(draft, node, GV_DEP_OBL) || (node->source->first_child && !subject) ||
        node->source->id > verb->source->id || (subject && gv_pivot(subject) > node->place) ||
        gv_in_class(draft, node, "interrogative") ||
        draft->nodes[node->source->id + 1]->part == GV_POS_PUNCT)
        return;
    if (!node->lemma && !node->kept)
        gv_translate_rest(draft, node);
    if (verb->clause.form != GV_FINITE || node->source->first_child ||
        !is_before(draft, node, "advmod", ADVERB_BEFORE))
        node->place = gv_pivot(verb) + GV_AT_LATE_ADVERB + GV_STEP * node->place;
}

/* Ten years old: de diez años, or with a copula, tiene diez años. */
static void say_age(gv_draft *draft, gv_node *node) {
    gv_node *years = gv_dependent(draft, node, GV_DEP_OBL), *head = node->head;
    const char *genitive = gv_function_word(draft, "genitive");
    if (!gv_function_word(draft, "age")[0])
        return;
    years->reason = gv_draft_print(draft, "%s; stands for '%s' too", years->reason, node->word);
    gv_silence(node);
    gv_drop_hyphen(draft, years);
    if (years->source->first_child)
        gv_drop_hyphen(draft, gv_node_of(draft, years->source->first_child));
    years->agreement.plural |= gv_dependent(draft, years, GV_DEP_OTHER) &&
                               gv_dependent(draft, years, GV_DEP_OTHER)->agreement.plural;
    if (node->clause.copula)
        return;
    gv_mark_noun(draft, years, genitive, "marks an age");
    if (head->source && gv_is_nominal(head) && node->source->id < head->source->id)
        gv_move_behind(draft, node, GV_AT_COMPOUND);
}

static void add_degree(gv_draft *draft, gv_node *node) {
    const char *own = gv_rule_best(draft->book, "translation", node->word, "degree");
    if (own[0])
        gv_settle(node, own, "an irregular degree");
    else if (!gv_same(node->word, node->source_lemma))
        gv_draft_add(draft, node, gv_pivot(node) + GV_AT_AUXILIARY, GV_DEP_ADVMOD,
                     gv_function_word(draft, "comparative"), "degree");
}

static void agree_with_head(gv_draft *draft, gv_node *node, bool before_noun) {
    const gv_node *head = node->head;
    if (gv_is_nominal(node) || node->clause.copula)
        return;
    const gv_node *object = node->role == GV_DEP_XCOMP ? gv_dependent(draft, head, GV_DEP_OBJ)
                                                       : gv_node_of(draft, node->source->subject);
    if (node->role == GV_DEP_AMOD || node->role == GV_DEP_DET ||
        ((node->part == GV_POS_NUM || node->paradigm) && before_noun) ||
        ((node->part == GV_POS_ADJ || gv_in_class(draft, node, "partitive")) &&
         node->role > GV_DEP_NMOD))
        node->agreement = agreed(draft, node, (object ? object : head)->agreement);
}

/* Two years ago: hace dos años. */
static void turn_postposition(gv_draft *draft, gv_node *node) {
    if (node->role == GV_DEP_CASE)
        node->place = 0;
    GV_EACH_CHILD(child, draft, node) {
        if (child->place < gv_pivot(node))
            child->place += gv_pivot(node);
    }
}

void gv_attach_modifier(gv_draft *draft, gv_node *node) {
    const gv_node *head = node->head, *measure = gv_dependent(draft, node, GV_DEP_OBL);
    bool before = head->source && node->source->id < head->source->id;
    if (node->silent)
        return;
    bool compound = before && gv_is_compound(draft, node);
    agree_with_head(draft, node, before && gv_is_nominal(head));
    if (measure && !measure->source->preposition && gv_in_class(draft, node, "age"))
        say_age(draft, node);
    else if (compound)
        gv_attach_compound(draft, node);
    else if (node->role == GV_DEP_POSS && before)
        attach_possessor(draft, node);
    else if (node->role == GV_DEP_AMOD && before && gv_is_nominal(head))
        attach_adjective(draft, node);
    else if (node->role == GV_DEP_ADVMOD && head->source)
        attach_adverb(draft, node);
    if (has_degree(node))
        add_degree(draft, node);
    if (gv_in_class(draft, node, "postposition"))
        turn_postposition(draft, node);
}
