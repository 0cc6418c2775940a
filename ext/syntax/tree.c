#include "syntax/tree.h"

#include "formats/conllu.h"

/* How far a search climbs, which keeps the work linear in the deepest of trees. */
enum { MOST_STEPS_UP = 6 };

static const struct {
    const char *xpos, *feats;
} PENN_FEATURES[] = {
    {"NN", "Number=Sing"},
    {"NNP", "Number=Sing"},
    {"NNS", "Number=Plur"},
    {"NNPS", "Number=Plur"},
    {"VB", "VerbForm=Inf"},
    {"VBD", "Tense=Past|VerbForm=Fin"},
    {"VBG", "VerbForm=Ger"},
    {"VBN", "Tense=Past|VerbForm=Part"},
    {"VBP", "Tense=Pres|VerbForm=Fin"},
    {"VBZ", "Number=Sing|Tense=Pres|VerbForm=Fin"},
};

void gv_tree_link(gv_tree *tree) {
    for (gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        word->first_child = word->next_sibling = NULL;
        word->subject = word->object = word->preposition = NULL;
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
    if (word->feats.size > 0)
        return gv_conllu_feature(word->feats, key);
    for (size_t i = 0; i < GV_COUNT(PENN_FEATURES); i++)
        if (gv_str_is(word->xpos, PENN_FEATURES[i].xpos))
            return gv_conllu_feature(gv_str_of(PENN_FEATURES[i].feats), key);
    return (gv_str){0};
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

const gv_word *gv_finite_word(const gv_word *verb) {
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling)
        if ((child->dep == GV_DEP_AUX || child->dep == GV_DEP_COP) &&
            !(child->roles & GV_ROLE_SE) && !gv_str_is(child->xpos, "TO"))
            return child;
    return verb;
}
