/*
 * Makes one node of words that are translated as a whole: the grammar's phrases (at least, because
 * of), and the dictionary's verbs (give up, take place) and nouns (prime minister).
 */
#include "generation/passes.h"
#include "generation/word_options.h"

enum { LONGEST_PHRASE = 5, LONGEST_NOUN = 4 }; /* in words */

static const char *words_between(gv_draft *draft, size_t first, size_t last, bool as_lemma) {
    const char *text = "";
    for (size_t id = first; id <= last; id++) {
        const gv_node *node = draft->nodes[id];
        if (node->settled)
            return "";
        const char *word = id == last && as_lemma ? node->source_lemma : node->word;
        if (!gv_same(word, "-"))
            text = text[0] ? gv_draft_print(draft, "%s %s", text, word) : word;
    }
    return text;
}

static bool hangs_within(const gv_word *word, size_t first, size_t last) {
    return word->head && word->head->id >= first && word->head->id <= last;
}

/* The word that holds the phrase together, or NULL if it would take a clause's verb. */
static gv_node *top_of(gv_draft *draft, size_t first, size_t last) {
    gv_node *top = NULL;
    for (size_t id = first; id <= last; id++) {
        gv_node *node = draft->nodes[id];
        if (node->part == GV_POS_VERB && node->source->subject)
            return NULL;
        if ((!top || (node->role == GV_DEP_CASE && !gv_is_nominal(top))) &&
            !hangs_within(node->source, first, last))
            top = node;
    }
    return top;
}

static size_t join_phrase(gv_draft *draft, size_t first) {
    size_t count = draft->tree->count;
    for (size_t last = gv_min_size(first + LONGEST_PHRASE - 1, count); last > first; last--) {
        const char *words = words_between(draft, first, last, false), *given = "";
        if (last < count && draft->nodes[last + 1]->part == GV_POS_NUM)
            given = gv_rule_best(draft->book, "translation", words, "before number");
        if (!given[0] && words[0])
            given = gv_rule_best(draft->book, "translation", words, "phrase");
        bool opens_next = draft->nodes[last]->role == GV_DEP_DET &&
                          draft->nodes[first]->role == GV_DEP_CASE; /* at all times */
        gv_node *top = given[0] && !opens_next ? top_of(draft, first, last) : NULL;
        if (!top)
            continue;
        for (size_t id = first; id <= last; id++)
            gv_silence(draft->nodes[id]);
        gv_settle(top, given, gv_draft_print(draft, "the grammar's phrase for '%s'", words));
        top->word = top->source_lemma = words;
        if (top->paradigm && gv_dependent(draft, top, GV_DEP_NMOD)) /* a lot of houses */
            top->quantified = gv_dependent(draft, top, GV_DEP_NMOD);
        gv_dep closing = draft->nodes[last]->role; /* instead of: its last word says what it is */
        if ((closing == GV_DEP_CASE || closing == GV_DEP_MARK) && top->role == GV_DEP_ADVMOD)
            top->role = closing;
        draft->awaits_contrast |= gv_in_class(draft, top, "correlative");
        top->part = top->role == GV_DEP_CASE ? GV_POS_ADP : GV_POS_OTHER;
        return last;
    }
    return first;
}

static bool adopt(gv_draft *draft, gv_node *node, const char *lemma, double least_weight) {
    if (!gv_rule_best(draft->book, "translation", lemma,
                      node->part == GV_POS_VERB ? "VERB" : "NOUN")[0] &&
        gv_dictionary_weight(draft, lemma, node->part) < least_weight)
        return false;
    node->word = node->source_lemma = lemma;
    return true;
}

/* Should the whole have no translation after all, it is kept whole. */
static void absorb(gv_draft *draft, gv_node *node, gv_node *part) {
    bool before = part->source->id < node->source->id;
    const char *space =
        part->source->pos == GV_POS_PUNCT || (before ? part->source : part->source - 1)->unspaced
            ? ""
            : " ";
    node->spelling = gv_draft_print(draft, "%s%s%s", (before ? part : node)->spelling, space,
                                    (before ? node : part)->spelling);
    gv_silence(part);
}

/* E-mail, long-term and re-elect come as three tokens each. */
static void join_hyphenated(gv_draft *draft, size_t id) {
    gv_node *left = draft->nodes[id - 1], *hyphen = draft->nodes[id], *right = draft->nodes[id + 1];
    gv_node *top = hangs_within(right->source, id - 1, id) || gv_child(left->source, GV_DEP_AUX)
                       ? left
                       : right,
            *other = top == left ? right : left;
    if (!gv_same(hyphen->word, "-") || !left->source->unspaced || !hyphen->source->unspaced ||
        left->settled || right->settled || top->part > GV_POS_ADV || hyphen->source->first_child)
        return;
    const char *prefix = gv_given(draft, left, "prefix");
    if (prefix[0] && right->part <= GV_POS_ADV && (top == right || right->part != GV_POS_PROPN)) {
        if (!adopt(draft, top, gv_draft_print(draft, "%s%s", left->word, right->source_lemma), 1)) {
            if (top != right && gv_dictionary_weight(draft, right->source_lemma, top->part) == 0)
                return;
            top->prefix = prefix;
            top->word = right->word;
            top->source_lemma = right->source_lemma;
        }
    } else if (top->part == GV_POS_PROPN ||
               (!adopt(draft, top, gv_draft_print(draft, "%s-%s", left->word, right->word), 1) &&
                !adopt(draft, top, gv_draft_print(draft, "%s%s", left->word, right->source_lemma),
                       1) &&
                !adopt(draft, top, gv_draft_print(draft, "%s %s", left->word, right->word), 1))) {
        return;
    }
    absorb(draft, top, hyphen);
    absorb(draft, top, other);
}

static void join_noun(gv_draft *draft, gv_node *noun) {
    size_t last = noun->source->id, first = last;
    while (first > 1 && last - first + 1 < LONGEST_NOUN &&
           (draft->nodes[first - 1]->role == GV_DEP_AMOD ||
            draft->nodes[first - 1]->role == GV_DEP_COMPOUND ||
            gv_same(draft->nodes[first - 1]->word, "-")))
        first--;
    for (; first < last; first++) {
        const gv_word *start = draft->nodes[first]->source;
        if (start->pos == GV_POS_PUNCT || !hangs_within(start, first, last) ||
            (start->first_child && start->first_child->id < first))
            continue;
        /* An entry that gives América for North America would lose a word. */
        if (gv_translates_as(draft, words_between(draft, first, last, false), noun->word))
            continue;
        if (!adopt(draft, noun, words_between(draft, first, last, true), 1) &&
            !adopt(draft, noun, words_between(draft, first, last, false), 1))
            continue;
        for (size_t id = last; id-- > first;)
            absorb(draft, noun, draft->nodes[id]);
        return;
    }
}

/* A verb with a preposition is often meant literally (come to), so one entry is not enough. */
static const double PREPOSITIONAL_WEIGHT = 2;

static bool join_to_verb(gv_draft *draft, gv_node *verb, gv_node *part, double least_weight) {
    if (!part || part->settled ||
        !adopt(draft, verb, gv_draft_print(draft, "%s %s", verb->source_lemma, part->word),
               least_weight))
        return false;
    absorb(draft, verb, part);
    return true;
}

static void join_verb(gv_draft *draft, gv_node *verb) {
    size_t id = verb->source->id;
    gv_node *next = id < draft->tree->count ? draft->nodes[id + 1] : NULL;
    gv_node *particle = gv_dependent(draft, verb, GV_DEP_PARTICLE);
    if (!join_to_verb(draft, verb, particle, 1) && next && next->head == verb &&
        !next->source->first_child && gv_is_content(next->source) &&
        !(gv_listed_roles(draft->tree, next->source) & GV_ROLE_NEGATION) &&
        join_to_verb(draft, verb, next, 1))
        next->role = GV_DEP_FIXED;
    if (gv_dependent(draft, verb, GV_DEP_OBJ))
        return;
    GV_EACH_CHILD(child, draft, verb) {
        if (child->source->id < id || child->silent)
            continue;
        bool passive = draft->analysis.findings[id].passive.voice != GV_ACTIVE;
        if (child->part == GV_POS_ADP && !child->source->first_child)
            join_to_verb(draft, verb, child, 1); /* stranded: was laughed at */
        else if (child->role == GV_DEP_OBL && !passive &&
                 join_to_verb(draft, verb, gv_node_of(draft, child->source->preposition),
                              PREPOSITIONAL_WEIGHT))
            child->role = GV_DEP_OBJ;
        return;
    }
}

void gv_join_idioms(gv_draft *draft) {
    size_t count = draft->tree->count;
    for (size_t id = 1; id < count; id++)
        id = join_phrase(draft, id);
    for (size_t id = 1; id <= count; id++)
        gv_write_ordinal(draft, draft->nodes[id]);
    for (size_t id = 2; id < count; id++)
        join_hyphenated(draft, id);
    for (size_t id = count; id > 0; id--) {
        gv_node *node = draft->nodes[id];
        if (!node->settled && !node->prefix && gv_is_nominal(node))
            join_noun(draft, node);
        else if (!node->settled && node->part == GV_POS_VERB)
            join_verb(draft, node);
    }
}
