/*
 * Translates prepositions, conjunctions, determiners and pronouns by the grammar's `translation`
 * rows, from the most particular context to `any`, and else by the dictionary.
 *
 * A preposition may have several translations, as "on" has en|sobre|de. The earlier are likelier,
 * but the one that both the head and the noun are seen with most, beyond its usual rate, can win:
 * depender de.
 */
#include <math.h>

#include "generation/passes.h"

/* Chosen on newstest2013: the cost of each step down the list, and the weights of the two words. */
static const double RANK_COST = 1.2;
static const double HEAD_POWER = 0.7;
static const double NOUN_POWER = 0.5;

static double lift(gv_draft *draft, const char *kind, const gv_node *node, const char *context,
                   const char *preposition) {
    static const double FLOOR = 0.02; /* keeps a rare preposition from winning by one token */
    if (!node->lemma)
        return 0;
    double all = gv_rule_count(draft->book, kind, "", context, NULL);
    double usual = all > 0 ? gv_rule_count(draft->book, kind, "", context, preposition) / all : 0;
    return log((FLOOR + gv_rule_share(draft->book, kind, node->lemma, context, preposition)) /
               (FLOOR + usual));
}

static const char *choose_preposition(gv_draft *draft, const gv_node *node, const char *options) {
    const gv_node *noun = node->head, *head = noun->head ? noun->head : noun;
    const char *pos = head->part == GV_POS_VERB  ? "VERB"
                      : head->part == GV_POS_ADJ ? "ADJ"
                                                 : "NOUN";
    const char *best = "";
    double highest = -INFINITY, cost = 0;
    gv_str rest = gv_str_of(options);
    for (gv_str one; gv_str_next(&rest, '|', &one); cost += RANK_COST) {
        const char *option = gv_draft_keep(draft, one);
        double score = NOUN_POWER * lift(draft, "preposition", noun, "", option) - cost;
        if (noun->place > gv_pivot(head))
            score +=
                (gv_same(option, head->preposition) && !head->clause.passive ? 2 * RANK_COST : 0) +
                HEAD_POWER * lift(draft, "governs", head, pos, option);
        best = score > highest ? option : best;
        highest = fmax(highest, score);
    }
    return best;
}

/* The nearest clause above, within a phrase's depth. */
static const gv_clause *clause_around(const gv_node *node) {
    for (int step = 0; step < 4 && node->head &&
                       (step == 0 || !node->clause.exists ||
                        (node->role == GV_DEP_XCOMP && !node->clause.negated));
         step++)
        node = node->head;
    return &node->clause;
}

static const char *role_context(gv_draft *draft, const gv_node *node) {
    bool governed = gv_dependent(draft, node, GV_DEP_CASE) || node->marked;
    if (node->role == GV_DEP_MARK || (node->role == GV_DEP_CASE && node->head->part == GV_POS_VERB))
        return node->head->clause.exists && node->head->clause.form == GV_FINITE ? "conjunction"
                                                                                 : "preposition";
    if (node->role == GV_DEP_CASE && gv_in_class(draft, node->head, "duration") &&
        gv_given(draft, node, "duration")[0])
        return "duration";
    if (node->role == GV_DEP_CASE || node->role == GV_DEP_PARTICLE)
        return node->role == GV_DEP_CASE ? "preposition" : "particle";
    if (node->role == GV_DEP_ADVMOD && node->head->clause.exists &&
        (node->head->part == GV_POS_VERB || node->source->id + 1 != node->head->source->id) &&
        gv_given(draft, node, "clause adverb")[0])
        return "clause adverb";
    if (gv_referent(node->source) != node->source ||
        (gv_in_class(draft, node, "interrogative") && node->head->role == GV_DEP_ACL))
        return governed || node->head->clause.stranded ? "relative oblique" : "relative";
    if (node->role == GV_DEP_DET || node->role == GV_DEP_AMOD ||
        (node->part == GV_POS_NUM && node->role == GV_DEP_OTHER))
        return "determiner";
    if (node->role == GV_DEP_CC)
        return "coordinator";
    if (node->role == GV_DEP_POSS)
        return "possessive";
    if (!governed && node->role > GV_DEP_IOBJ && node->role != GV_DEP_CONJ &&
        gv_given(draft, node, "emphatic")[0])
        return "emphatic";
    return governed ? "oblique" : node->role == GV_DEP_ADVMOD ? "adverb" : "pronoun";
}

/* Not sold or given, not by a camera but by hand. A clause of its own is outside the negation. */
static bool is_denied_conjunct(const gv_node *conjunct) {
    if (conjunct->role != GV_DEP_CONJ || conjunct->clause.negated ||
        (conjunct->clause.exists && !conjunct->clause.shared))
        return false;
    const gv_node *first = conjunct->head;
    return first->clause.exists
               ? first->clause.negated
               : first->head && first->head->clause.negated && first->place > gv_pivot(first->head);
}

static const char *by_grammar(gv_draft *draft, const gv_node *node) {
    const gv_clause *clause = clause_around(node);
    const char *role = role_context(draft, node);
    bool negated = node->role == GV_DEP_CC
                       ? is_denied_conjunct(node->head) ||
                             (draft->awaits_contrast && (node->source->roles & GV_ROLE_CONTRAST))
                       : clause->negated;
    bool asked = clause->question || node->clause.question ||
                 (node->head->role == GV_DEP_CCOMP && node->role == GV_DEP_ADVMOD);
    const char *contexts[] = {negated ? "negated" : role,
                              asked && !gv_str_starts(gv_str_of(role), "relative") ? "question"
                                                                                   : role,
                              role,
                              "any",
                              "subject",
                              "preposition",
                              "determiner",
                              "conjunction",
                              "oblique",
                              "modal"};
    const char *pair =
        gv_draft_print(draft, "%s %s", draft->nodes[node->source->id - 1]->word, node->word);
    const char *given =
        gv_rule_best(draft->book, "translation", pair, "last of two"); /* known for */
    for (size_t i = 0; !given[0] && i < GV_COUNT(contexts); i++)
        given = gv_given(draft, node, contexts[i]);
    return given;
}

static const char *by_dictionary(gv_draft *draft, const gv_node *node) {
    const gv_space_word *found[GV_TAG_COUNT] = {0}, *best = NULL;
    double heaviest = 0;
    if (gv_failed(draft->error) || !gv_space_homonyms(draft->space, GV_SIDE_SOURCE,
                                                      gv_str_of(node->word), found, draft->error))
        return "";
    for (int pos = GV_TAG_COUNT; pos-- > 0;)
        for (size_t i = 0;
             found[pos] && i < found[pos]->translations.count && !gv_failed(draft->error); i++)
            if (gv_translation_weight(found[pos], i) > heaviest) {
                heaviest = gv_translation_weight(found[pos], i);
                best =
                    gv_space_word_at(draft->space, found[pos]->translations.items[i], draft->error);
            }
    return best ? gv_buffer_str(&best->lemma).data : "";
}

static bool has_letter(const char *word) {
    for (; *word; word++)
        if (*word >= 'a' && *word <= 'z')
            return true;
    return false;
}

/* Between two words of which one is translated. */
static bool is_loose_hyphen(gv_draft *draft, const gv_node *node) {
    size_t id = node->source->id;
    if (!gv_same(node->word, "-") || id == 1 || id == draft->tree->count || !node->source->unspaced)
        return false;
    const gv_node *left = draft->nodes[id - 1], *right = draft->nodes[id + 1];
    return left->source->unspaced && ((left->lemma && !left->kept) ||
                                      (right->lemma && !right->kept) || left->part == GV_POS_ADP);
}

void gv_translate_rest(gv_draft *draft, gv_node *node) {
    if (node->settled || node->lemma || node->kept)
        return;
    const gv_node *previous = draft->nodes[node->source->id - 1];
    if (is_loose_hyphen(draft, node) ||
        (node->role == GV_DEP_CASE && previous == node->head->head &&
         node->head->role == GV_DEP_NMOD &&
         gv_in_class(draft, previous, "takes article"))) { /* all of them */
        gv_silence(node);
        return;
    }
    const char *given = node->part == GV_POS_PUNCT ? "" : by_grammar(draft, node);
    if (!given[0] && gv_in_class(draft, node, "negation"))
        given = gv_function_word(draft, "negation");
    if (!given[0] && node->role == GV_DEP_DET && gv_in_class(draft, node, "definite"))
        given = gv_article(draft, "Def");
    if (!given[0] && node->role == GV_DEP_DET && gv_in_class(draft, node, "indefinite"))
        given = gv_article(draft, "Ind");
    if (strchr(given, '|') && node->head->source)
        gv_settle(
            node, choose_preposition(draft, node, given),
            gv_draft_print(draft, "'%s' by the grammar, and its neighbours' counts", node->word));
    else if (given[0])
        gv_settle(node, gv_draft_keep(draft, (gv_str){given, strcspn(given, "|")}),
                  gv_draft_print(draft, "'%s' by the grammar", node->word));
    else if (node->part != GV_POS_PUNCT && node->part != GV_POS_AUX && has_letter(node->word))
        gv_settle(node, by_dictionary(draft, node),
                  gv_draft_print(draft, "'%s' by the dictionary", node->word));
    if (gv_is_nominal(node->head) && node->part == GV_POS_PRON &&
        gv_given(draft, node, "emphatic")[0])
        node->agreement = node->head->agreement;
    if (gv_referent(node->source) != node->source)
        node->agreement = gv_node_of(draft, gv_referent(node->source))->agreement;
    if (node->settled)
        return;
    node->kept = true;
    node->untranslated = node->part != GV_POS_PUNCT && has_letter(node->word);
    node->reason = node->untranslated ? "unknown word" : "copied";
}
