#include "syntax/tree.h"

#include "formats/conllu.h"

/* How far a search climbs, which keeps the work linear in the deepest of trees. */
enum { MOST_STEPS_UP = 6 };

/* The values that the rules test or give out. */
static const char *const VALUES[] = {"Sing", "Plur", "Dual", "Ptan", "Past", "Pres", "Imp", "Fut",
                                     "Pqp",  "Fin",  "Part", "Inf",  "Ger",  "Rel",  "Dem"};

/*
 * In "the problem is that it broke" and "the plan is to eat", UD hangs two clauses from one word.
 * The outer one ends at the first copula. Before UD 2.10 no label says so, and the sign is a `mark`
 * after the copula, with a second subject or an active verb: "it is to be sold" is one clause.
 */
static void mark_outer_clause(gv_word *head) {
    const gv_word *copula = NULL;
    bool outer = false, marked = false, active = head->pos == GV_POS_VERB;
    for (const gv_word *child = head->first_child; child && child->id < head->id;
         child = child->next_sibling) {
        if (!copula && child->dep == GV_DEP_COP)
            copula = child;
        marked = marked || (copula && child->dep == GV_DEP_MARK);
        active = active && child->subtype != GV_SUBTYPE_PASS;
        outer =
            outer || child->subtype == GV_SUBTYPE_OUTER || (marked && child->dep == GV_DEP_NSUBJ);
    }
    outer = outer || (marked && active);
    for (gv_word *child = head->first_child; outer && copula && child && child->id <= copula->id;
         child = child->next_sibling)
        if (child->subtype == GV_SUBTYPE_NONE &&
            (child->dep == GV_DEP_NSUBJ || child->dep == GV_DEP_CSUBJ || gv_is_auxiliary(child)))
            child->subtype = GV_SUBTYPE_OUTER;
}

void gv_tree_link(gv_tree *tree) {
    for (gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        word->first_child = word->next_sibling = NULL;
        word->preposition = NULL;
        word->se = word->enclitic_se ? word : NULL;
    }
    for (gv_word *word = tree->words + tree->count; word > tree->words; word--) {
        if (!word->head)
            continue;
        word->next_sibling = word->head->first_child;
        word->head->first_child = word;
        if (word->dep == GV_DEP_CASE)
            word->head->preposition = word;
        if (gv_is_se(word) || (word->enclitic_se && word->dep == GV_DEP_AUX))
            word->head->se = word;
    }
}

void gv_tree_find_arguments(gv_tree *tree) {
    for (gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        if (word->dep == GV_DEP_NMOD && word->head && word->head->pos == GV_POS_VERB) /* UD v1 */
            gv_set_relation(word, (gv_relation){GV_DEP_OBL, .name = gv_str_of("obl")});
        if (word->first_child)
            mark_outer_clause(word);
    }
    for (gv_word *word = tree->words + tree->count; word > tree->words; word--) {
        bool clitic = word->roles & (GV_ROLE_SE | GV_ROLE_DATIVE_CLITIC);
        if (!word->head || clitic || word->subtype == GV_SUBTYPE_OUTER)
            continue;
        if (word->dep == GV_DEP_NSUBJ && !gv_is_marked_by(word, GV_ROLE_OBJECT_MARKER))
            word->head->subject = word;
        if (word->dep == GV_DEP_OBJ && !word->preposition)
            word->head->object = word;
    }
}

const gv_word *gv_child(const gv_word *word, gv_dep dep) {
    for (const gv_word *child = word->first_child; child; child = child->next_sibling)
        if (child->dep == dep)
            return child;
    return NULL;
}

gv_str gv_word_feature(const gv_word *word, const char *key) {
    gv_str value = gv_conllu_feature(word->feats, key);
    if (value.size < 2 || (value.data[0] != gv_ascii_lower(value.data[0]) &&
                           value.data[1] == gv_ascii_lower(value.data[1])))
        return value;
    for (size_t i = 0; i < GV_COUNT(VALUES); i++)
        if (gv_str_is_nocase(value, VALUES[i]))
            return gv_str_of(VALUES[i]);
    return value;
}

static bool may_be_relative(const gv_word *word) {
    if (gv_is_content(word))
        return false;
    gv_str type = gv_word_feature(word, "PronType");
    return gv_str_ends(type, "Rel") ||
           ((word->roles & GV_ROLE_RELATIVE) && !gv_str_is(type, "Dem"));
}

const gv_word *gv_referent(const gv_word *word) {
    if (!word || !may_be_relative(word))
        return word;
    const gv_word *clause = word->head;
    for (int step = 0; clause && clause->head && step < MOST_STEPS_UP; step++) {
        if (clause->dep == GV_DEP_ACL)
            return clause->head->id < word->id && word->id < clause->id ? clause->head : word;
        if (clause->dep == GV_DEP_CONJ && clause->id > word->id && clause->head->id < word->id &&
            clause->head->dep == GV_DEP_ACL && clause->head->head) /* which fell and which burnt */
            return clause->head->head;
        clause = clause->head;
    }
    return word;
}

const gv_word *gv_shared_subject(const gv_word *verb) {
    for (int step = 0; verb->head && step < MOST_STEPS_UP; step++) {
        if (verb->dep != GV_DEP_CONJ && verb->dep != GV_DEP_XCOMP)
            return NULL;
        if (verb->dep == GV_DEP_XCOMP && verb->head->object)
            return verb->head->object;
        verb = verb->head;
        if (verb->subject)
            return verb->subject;
    }
    return NULL;
}

/* German puts the finite auxiliary last in "weil es verkauft worden war". */
const gv_word *gv_finite_word(const gv_word *verb) {
    const gv_word *first = NULL;
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling) {
        if (!gv_is_auxiliary(child) || (child->roles & GV_ROLE_SE) || child->pos == GV_POS_OTHER)
            continue;
        gv_str form = gv_word_feature(child, "VerbForm");
        if (gv_str_is(form, "Fin") ||
            (!form.data && (!first || gv_word_feature(child, "Tense").data)))
            return child;
        first = first ? first : child;
    }
    return first ? first : verb;
}
