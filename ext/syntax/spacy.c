#include "syntax/spacy.h"

#include "syntax/labels.h"

static void relate(gv_word *word, gv_word *head, gv_dep dep) {
    word->head = head;
    gv_set_relation(word, (gv_relation){dep, .name = gv_str_of(gv_dep_name(dep))});
}

static void take_place(gv_word *word, const gv_word *other) {
    word->head = other->head;
    gv_set_relation(word, (gv_relation){other->dep, other->subtype, .name = other->relation});
}

static bool is_complement(const gv_word *word) {
    return word->dep == GV_DEP_POBJ || word->dep == GV_DEP_PCOMP;
}

static bool is_fixed_preposition(const gv_grammar *grammar, const gv_word *first) {
    for (size_t i = 0; i < grammar->fixed_prepositions->count; i++) {
        const gv_value *row = gv_row_list_row(grammar->fixed_prepositions, i);
        if (gv_str_equal(first[0].form, row[0].bytes) && gv_str_equal(first[1].form, row[1].bytes))
            return true;
    }
    return false;
}

/* Either word may head the other. In "is due to rain" the first is a predicate, and stays one. */
static void join_preposition(gv_word *first, gv_word *second) {
    if (second->head == first) {
        if (first->dep == GV_DEP_ATTR)
            return;
        if (first->dep == GV_DEP_ADVMOD || first->dep == GV_DEP_AMOD)
            relate(first, first->head, GV_DEP_PREP);
    } else if (second->dep != GV_DEP_MARK &&
               (first->head == second || first->head == second->head)) {
        take_place(first, second);
    } else {
        return;
    }
    relate(second, first, GV_DEP_FIXED);
    for (gv_word *child = second->first_child; child; child = child->next_sibling)
        if (child->head == second)
            child->head = first;
}

static void attach_conjunctions(gv_word *head) {
    gv_word *waiting = NULL;
    for (gv_word *child = head->first_child; child; child = child->next_sibling) {
        if (child->dep == GV_DEP_CC && child->id > head->id)
            waiting = child;
        if (child->dep == GV_DEP_CONJ && waiting) {
            waiting->head = child;
            waiting = NULL;
        }
    }
}

/* A preposition's object or clause, or else the next preposition: from under the bed. */
static gv_word *complement_of(gv_word *word) {
    gv_word *inner = NULL;
    for (gv_word *child = word->first_child; child; child = child->next_sibling) {
        if (is_complement(child) && child->pos == GV_POS_ADP && !child->first_child &&
            child->id == word->id + 1 && child->next_sibling)
            relate(child, word, GV_DEP_FIXED); /* a second word that is not listed */
        else if (is_complement(child))
            return child;
        else if (!inner && child->dep == GV_DEP_PREP && word->dep == GV_DEP_PREP)
            inner = child;
    }
    return inner;
}

static bool has_passive_auxiliary(const gv_word *verb) {
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling)
        if (child->dep == GV_DEP_AUX && child->subtype == GV_SUBTYPE_PASS)
            return true;
    return false;
}

/* How well a dependent serves as the predicate of *be*: is old, is in Rome, is to eat, is here. */
static int rank_as_predicate(const gv_word *word) {
    bool follows = word->id > word->head->id;
    switch (word->dep) {
    case GV_DEP_ATTR:
        return 4;
    case GV_DEP_CCOMP:
        return follows ? 3 : 0;
    case GV_DEP_XCOMP: /* "it is to be sold" says what must happen to it */
        return follows && !has_passive_auxiliary(word) ? 3 : 0;
    case GV_DEP_PREP:
        return follows && word->first_child ? 2 : 0;
    case GV_DEP_ADVMOD:
        return follows && word->pos == GV_POS_ADV ? 1 : 0;
    default:
        return 0;
    }
}

/* NULL in "there is a house", where *be* stays the head and the house is its subject. */
static gv_word *predicate_of(gv_word *copula) {
    gv_word *best = NULL;
    int best_rank = 0;
    for (gv_word *child = copula->first_child; child; child = child->next_sibling) {
        int rank = rank_as_predicate(child);
        if (rank > best_rank) {
            best = child;
            best_rank = rank;
        }
    }
    if (!best || !gv_child(copula, GV_DEP_EXPL))
        return best;
    if (best->dep == GV_DEP_ATTR)
        relate(best, copula, GV_DEP_NSUBJ);
    return NULL;
}

static bool is_copula(const gv_word *word) {
    return (word->roles & GV_ROLE_COPULA) && word->dep != GV_DEP_AUX && word->dep != GV_DEP_COP;
}

static bool is_verbal(const gv_word *word) {
    return word->pos == GV_POS_VERB || word->pos == GV_POS_AUX;
}

/* The relation that a prepositional phrase has in UD. */
static gv_dep modifier_of(const gv_word *head, bool is_clause) {
    bool adverbial = !head || is_verbal(head) || head->pos == GV_POS_ADJ ||
                     head->pos == GV_POS_ADV || head->pos == GV_POS_ADP;
    if (is_clause)
        return adverbial ? GV_DEP_ADVCL : GV_DEP_ACL;
    return adverbial ? GV_DEP_OBL : GV_DEP_NMOD;
}

/* In "the plan is to eat", the plan is no subject of *eat*. */
static void mark_outer_subjects(gv_word *copula) {
    for (gv_word *child = copula->first_child; child; child = child->next_sibling)
        if (child->dep == GV_DEP_NSUBJ || child->dep == GV_DEP_CSUBJ) {
            child->subtype = GV_SUBTYPE_OUTER;
            child->relation = gv_str_of(child->dep == GV_DEP_NSUBJ ? "nsubj:outer" : "csubj:outer");
        }
}

static void lower_chain(gv_word *first) {
    gv_word *last = first;
    size_t verbs = 0; /* below the word at hand, which make it the `mark` of a clause */
    while (last->successor) {
        last = last->successor;
        verbs += is_verbal(last);
    }
    gv_word place = *first;
    if (!is_copula(first) && first->subtype != GV_SUBTYPE_AGENT &&
        (first->dep == GV_DEP_PREP || first->dep == GV_DEP_IOBJ))
        relate(&place, first->head, modifier_of(first->head, verbs > 0));
    for (gv_word *word = first, *next; word != last; word = next) {
        next = word->successor;
        bool copula = is_copula(word);
        if (copula && (next->dep == GV_DEP_CCOMP || next->dep == GV_DEP_XCOMP ||
                       (next->dep == GV_DEP_PREP && verbs > 0)))
            mark_outer_subjects(word);
        relate(word, last, copula ? GV_DEP_COP : verbs > 0 ? GV_DEP_MARK : GV_DEP_CASE);
        word->successor = last;
        verbs -= is_verbal(next);
    }
    take_place(last, &place);
}

/* What is left of spaCy's own relations: a stranded preposition, "seems old", the *to* of "to go".
 */
static void rename_leftover(gv_word *word) {
    if (word->dep == GV_DEP_PREP || word->dep == GV_DEP_POBJ)
        relate(word, word->head, word->dep == GV_DEP_PREP ? GV_DEP_OBL : GV_DEP_OTHER);
    else if (word->dep == GV_DEP_PCOMP)
        relate(word, word->head, GV_DEP_ADVCL);
    else if (word->dep == GV_DEP_ATTR)
        relate(word, word->head, GV_DEP_XCOMP);
    else if (word->dep == GV_DEP_AUX && word->pos == GV_POS_OTHER)
        relate(word, word->head, GV_DEP_MARK);
}

/* spaCy writes ROOT in its models that follow UD, too. */
static bool is_spacys(const gv_tree *tree) {
    return (tree->schemes & GV_SCHEME_OF_SPACY) || tree->schemes == GV_SCHEME_OF_SPACY_ROOT;
}

void gv_spacy_to_ud(gv_tree *tree) {
    if (!is_spacys(tree))
        return;
    gv_word *first = tree->words + 1, *last = tree->words + tree->count;
    for (gv_word *word = first; word <= last; word++) /* spaCy often calls "instead of" a cc */
        if (is_complement(word) && word->head && word->head->dep == GV_DEP_CC)
            relate(word->head, word->head->head, GV_DEP_PREP);
    gv_tree_link(tree);
    for (gv_word *word = first; word < last; word++)
        if (!(word->dep == GV_DEP_FIXED && word->head == word - 1) && /* not taken already */
            is_fixed_preposition(tree->grammar, word))
            join_preposition(word, word + 1);
    gv_tree_link(tree);
    for (gv_word *word = first; word <= last; word++) {
        attach_conjunctions(word);
        gv_word *head = word->head;
        if (word->dep == GV_DEP_CONJ && head && head->dep == GV_DEP_CONJ && head->head)
            word->head = head->head;
    }
    for (gv_word *word = first; word <= last; word++)
        if ((word->successor = is_copula(word) ? predicate_of(word) : complement_of(word)))
            word->successor->is_successor = true;
    for (gv_word *word = first; word <= last; word++)
        if (word->successor && !word->is_successor)
            lower_chain(word);
    for (gv_word *word = first; word <= last; word++) {
        if (word->head && word->head->successor && word->dep != GV_DEP_FIXED)
            word->head = word->head->successor;
        rename_leftover(word);
    }
}
