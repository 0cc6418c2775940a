/* Adjectives, compounds, possessors and adverbs: what they agree with, and where they go. */
#include "generation/forms.h"
#include "generation/passes.h"

/* A modifier stays before its head if the treebank has it there this often. */
static const double ADJECTIVE_BEFORE = 0.5;
static const double ADVERB_BEFORE = 0.35;
/* A compound is made plural, or given the article, only on clear evidence. */
static const double PLURAL_RATIO = 1.5;
static const double COMPOUND_ARTICLE_SHARE = 0.75;

/* Behind the head, premodifiers come in mirror order: the nearest stays the nearest. */
static void move_behind(gv_draft *draft, gv_node *node, double offset) {
    const gv_word *first = node->source;
    for (int depth = 0; depth < 3 && first->first_child && first->first_child->id < first->id;
         depth++)
        first = first->first_child;
    gv_node *opening = draft->nodes[first->id - 1], *closing = draft->nodes[node->source->id + 1];
    if (opening->part == GV_POS_PUNCT && opening->source->unspaced &&
        closing->part == GV_POS_PUNCT && opening->head == node->head &&
        closing->head == node->head && !gv_same(closing->word, "-"))
        opening->head = closing->head = node; /* its own quotes or brackets */
    double head = gv_pivot(node->head);
    node->place = head + offset + GV_STEP * (head - gv_pivot(node));
}

/* The hyphen of "long-term", once its words have parted. */
static void drop_hyphen(gv_draft *draft, const gv_node *node) {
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
    if (noun->kept && noun->part == GV_POS_PROPN && (node->kept || node->part == GV_POS_PROPN))
        return;
    bool heavy = gv_dependent(draft, node, GV_DEP_ADVMOD) ||
                 gv_dependent(draft, node, GV_DEP_CONJ) || gv_dependent(draft, node, GV_DEP_OBL) ||
                 (has_degree(node) && !gv_given(draft, node, "degree")[0]);
    if ((!node->lemma && !node->kept) || node->settled) /* many, other */
        return;
    if (!heavy && node->part != GV_POS_VERB && is_before(draft, node, "amod", ADJECTIVE_BEFORE))
        return;
    if (gv_rule_share(draft->book, "order", "", "amod", "before") > ADJECTIVE_BEFORE && heavy)
        return;
    move_behind(draft, node, GV_AT_ADJECTIVE);
    drop_hyphen(draft, node);
}

/* English leaves a compound's first noun singular and bare. The treebank may not: registro de
 * votantes. */
static void say_as_complement(gv_draft *draft, gv_node *node, const char *genitive) {
    if (node->part != GV_POS_NOUN || !node->lemma)
        return;
    const char *singular = gv_draft_print(draft, "Sing %s", genitive),
               *plural = gv_draft_print(draft, "Plur %s", genitive);
    node->agreement.plural |=
        gv_rule_count(draft->book, "determiner", node->lemma, plural, "none") >
        PLURAL_RATIO *
            (1 + gv_rule_count(draft->book, "determiner", node->lemma, singular, "none"));
    node->bare =
        gv_rule_share(draft->book, "determiner", node->lemma,
                      node->agreement.plural ? plural : singular, "Def") < COMPOUND_ARTICLE_SHARE;
}

/* A title keeps its place, and so does any word in a name that is kept: President Barack Obama. */
static void attach_compound(gv_draft *draft, gv_node *node) {
    gv_node *noun = node->head;
    const char *genitive = gv_function_word(draft, "genitive");
    if (noun->kept && noun->part == GV_POS_PROPN) {
        if (node->lemma && node->animate && !gv_dependent(draft, noun, GV_DEP_DET) &&
            gv_word_count(draft, node->lemma, "NOUN") > 0) {
            gv_draft_add(draft, node, -1, GV_DEP_DET, gv_article(draft, "Def"),
                         "a title has the article")
                ->agreement = node->agreement;
            node->capital = false;
        }
        return;
    }
    if (!genitive[0])
        return;
    bool adjective = node->part == GV_POS_ADJ || node->clause.exists ||
                     (node->lemma && gv_word_count(draft, node->lemma, "ADJ") >
                                         gv_word_count(draft, node->lemma, "NOUN"));
    move_behind(draft, node, adjective ? GV_AT_ADJECTIVE : GV_AT_COMPOUND);
    drop_hyphen(draft, node);
    if (adjective) {
        node->part = node->part == GV_POS_VERB ? GV_POS_VERB : GV_POS_ADJ;
        node->agreement = noun->agreement;
        node->form = node->settled ? node->form : NULL;
    } else if (!(node->kept && noun->part == GV_POS_PROPN)) {
        node->role = GV_DEP_NMOD;
        gv_draft_add(draft, node, -2, GV_DEP_CASE, genitive, "joins a compound");
        say_as_complement(draft, node, genitive);
    }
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
    move_behind(draft, node, GV_AT_POSSESSOR);
    gv_draft_add(draft, node, -2, GV_DEP_CASE, genitive, "marks the possessor");
}

static void attach_adverb(gv_draft *draft, gv_node *node) {
    gv_node *verb = node->head;
    const gv_node *subject = gv_node_of(draft, verb->source->subject);
    if (verb->part != GV_POS_VERB || node->negative || node->source->first_child ||
        node->source->id > verb->source->id || (subject && subject->place > node->place) ||
        gv_in_class(draft, node, "interrogative") ||
        draft->nodes[node->source->id + 1]->part == GV_POS_PUNCT)
        return;
    if (!node->lemma && !node->kept)
        gv_translate_rest(draft, node);
    if (verb->clause.form != GV_FINITE || !is_before(draft, node, "advmod", ADVERB_BEFORE))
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
    drop_hyphen(draft, years);
    if (years->source->first_child)
        drop_hyphen(draft, gv_node_of(draft, years->source->first_child));
    years->agreement.plural |= gv_dependent(draft, years, GV_DEP_OTHER) &&
                               gv_dependent(draft, years, GV_DEP_OTHER)->agreement.plural;
    if (node->clause.copula)
        return;
    gv_mark_noun(draft, years, genitive, "marks an age");
    if (head->source && gv_is_nominal(head) && node->source->id < head->source->id)
        move_behind(draft, node, GV_AT_COMPOUND);
}

static void add_degree(gv_draft *draft, gv_node *node) {
    const char *own = gv_given(draft, node, "degree");
    if (own[0] && !gv_same(node->word, node->source_lemma))
        gv_settle(node, own, "an irregular degree");
    else if (!gv_same(node->word, node->source_lemma))
        gv_draft_add(draft, node, gv_pivot(node) + GV_AT_AUXILIARY, GV_DEP_ADVMOD,
                     gv_function_word(draft, "comparative"), "degree");
}

void gv_attach_modifier(gv_draft *draft, gv_node *node) {
    gv_node *head = node->head;
    if (node->silent)
        return;
    bool before = head->source && node->source->id < head->source->id;
    bool modifies = node->role == GV_DEP_AMOD || node->role == GV_DEP_DET ||
                    (node->part == GV_POS_NUM && before && gv_is_nominal(head));
    if (!gv_is_nominal(node) && !node->clause.copula &&
        (modifies ||
         (node->part == GV_POS_ADJ && node->role != GV_DEP_XCOMP && node->role > GV_DEP_NMOD)))
        node->agreement = agreed(draft, node, head->agreement);
    if (node->part == GV_POS_ADJ && node->role == GV_DEP_XCOMP && !node->clause.copula) {
        const gv_node *object = gv_dependent(draft, head, GV_DEP_OBJ);
        node->agreement = object ? object->agreement : head->agreement;
    }
    if (gv_in_class(draft, node, "age") && gv_dependent(draft, node, GV_DEP_OBL) &&
        !gv_dependent(draft, node, GV_DEP_OBL)->source->preposition) {
        say_age(draft, node);
        return;
    }
    if (node->role == GV_DEP_POSS && before)
        attach_possessor(draft, node);
    else if (before && gv_is_nominal(head) &&
             (node->role == GV_DEP_COMPOUND || (node->role == GV_DEP_AMOD && gv_is_nominal(node)) ||
              (node->role == GV_DEP_NMOD && !node->source->preposition && gv_is_nominal(node))) &&
             node->part != GV_POS_NUM)
        attach_compound(draft, node);
    else if (node->role == GV_DEP_AMOD && before && gv_is_nominal(head))
        attach_adjective(draft, node);
    else if (node->role == GV_DEP_ADVMOD && head->source)
        attach_adverb(draft, node);
    if (before && gv_is_nominal(node) && (head->role == GV_DEP_AMOD) && !gv_is_nominal(head) &&
        head->lemma && !node->source->preposition) { /* state-owned */
        move_behind(draft, node, GV_AT_COMPOUND);
        drop_hyphen(draft, node);
        gv_draft_add(
            draft, node, -2, GV_DEP_CASE,
            gv_function_word(draft, head->part == GV_POS_VERB ? "agent_marker" : "genitive"),
            "joins a compound");
    }
    if (has_degree(node))
        add_degree(draft, node);
    if (gv_in_class(draft, node, "postposition") && node->role != GV_DEP_CASE)
        GV_EACH_CHILD(child, draft, node)
    child->place += child->place < gv_pivot(node) ? gv_pivot(node) : 0;
    else if (gv_in_class(draft, node, "postposition")) node->place = 0;
}
