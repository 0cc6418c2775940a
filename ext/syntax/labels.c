#include "syntax/labels.h"

#include "base/memory.h"

enum { LONGEST_PREPOSITION_CHAIN = 4 };

/* A relation's first label is its name. */
static const struct {
    const char *label;
    gv_dep dep;
    gv_subtype subtype;
} LABELS[] = {
    {"nsubj", GV_DEP_NSUBJ, GV_SUBTYPE_NONE},
    {"nsubj:pass", GV_DEP_NSUBJ, GV_SUBTYPE_PASS},
    {"nsubjpass", GV_DEP_NSUBJ, GV_SUBTYPE_PASS},
    {"nsubj:outer", GV_DEP_NSUBJ, GV_SUBTYPE_OUTER},
    {"obj", GV_DEP_OBJ, GV_SUBTYPE_NONE},
    {"dobj", GV_DEP_OBJ, GV_SUBTYPE_NONE},
    {"iobj", GV_DEP_IOBJ, GV_SUBTYPE_NONE},
    {"dative", GV_DEP_IOBJ, GV_SUBTYPE_NONE},
    {"obl", GV_DEP_OBL, GV_SUBTYPE_NONE},
    {"npadvmod", GV_DEP_OBL, GV_SUBTYPE_NONE},
    {"obl:agent", GV_DEP_OBL, GV_SUBTYPE_AGENT},
    {"nmod:agent", GV_DEP_OBL, GV_SUBTYPE_AGENT},
    {"nmod", GV_DEP_NMOD, GV_SUBTYPE_NONE},
    {"nmod:poss", GV_DEP_POSS, GV_SUBTYPE_NONE},
    {"poss", GV_DEP_POSS, GV_SUBTYPE_NONE},
    {"amod", GV_DEP_AMOD, GV_SUBTYPE_NONE},
    {"advmod", GV_DEP_ADVMOD, GV_SUBTYPE_NONE},
    {"neg", GV_DEP_ADVMOD, GV_SUBTYPE_NONE},
    {"compound", GV_DEP_COMPOUND, GV_SUBTYPE_NONE},
    {"nn", GV_DEP_COMPOUND, GV_SUBTYPE_NONE},
    {"appos", GV_DEP_APPOS, GV_SUBTYPE_NONE},
    {"conj", GV_DEP_CONJ, GV_SUBTYPE_NONE},
    {"csubj", GV_DEP_CSUBJ, GV_SUBTYPE_NONE},
    {"csubj:pass", GV_DEP_CSUBJ, GV_SUBTYPE_PASS},
    {"csubjpass", GV_DEP_CSUBJ, GV_SUBTYPE_PASS},
    {"ccomp", GV_DEP_CCOMP, GV_SUBTYPE_NONE},
    {"xcomp", GV_DEP_XCOMP, GV_SUBTYPE_NONE},
    {"oprd", GV_DEP_XCOMP, GV_SUBTYPE_NONE},
    {"advcl", GV_DEP_ADVCL, GV_SUBTYPE_NONE},
    {"acl", GV_DEP_ACL, GV_SUBTYPE_NONE},
    {"relcl", GV_DEP_ACL, GV_SUBTYPE_NONE},
    {"rcmod", GV_DEP_ACL, GV_SUBTYPE_NONE},
    {"aux", GV_DEP_AUX, GV_SUBTYPE_NONE},
    {"aux:pass", GV_DEP_AUX, GV_SUBTYPE_PASS},
    {"auxpass", GV_DEP_AUX, GV_SUBTYPE_PASS},
    {"cop", GV_DEP_COP, GV_SUBTYPE_NONE},
    {"case", GV_DEP_CASE, GV_SUBTYPE_NONE},
    {"mark", GV_DEP_MARK, GV_SUBTYPE_NONE},
    {"det", GV_DEP_DET, GV_SUBTYPE_NONE},
    {"fixed", GV_DEP_FIXED, GV_SUBTYPE_NONE},
    {"mwe", GV_DEP_FIXED, GV_SUBTYPE_NONE},
    {"compound:prt", GV_DEP_PARTICLE, GV_SUBTYPE_NONE},
    {"prt", GV_DEP_PARTICLE, GV_SUBTYPE_NONE},
    {"expl", GV_DEP_EXPL, GV_SUBTYPE_NONE},
    {"expl:pass", GV_DEP_EXPL, GV_SUBTYPE_PASS},
    {"expl:impers", GV_DEP_EXPL, GV_SUBTYPE_IMPERS},
    {"expl:pv", GV_DEP_EXPL, GV_SUBTYPE_PRONOMINAL},
    {"prep", GV_DEP_PREP, GV_SUBTYPE_NONE},
    {"agent", GV_DEP_PREP, GV_SUBTYPE_AGENT},
    {"pobj", GV_DEP_POBJ, GV_SUBTYPE_NONE},
    {"pcomp", GV_DEP_POBJ, GV_SUBTYPE_NONE},
    {"attr", GV_DEP_ATTR, GV_SUBTYPE_NONE},
    {"acomp", GV_DEP_ATTR, GV_SUBTYPE_NONE},
};

static const char *const POS_NAMES[] = {"NOUN", "PROPN", "VERB", "ADJ", "ADV",  "PRON",
                                        "AUX",  "ADP",   "DET",  "NUM", "PUNCT"};

static const struct {
    const char *prefix;
    gv_pos pos;
} PENN_TAGS[] = {
    {"NNP", GV_POS_PROPN}, {"NN", GV_POS_NOUN},  {"VB", GV_POS_VERB}, {"JJ", GV_POS_ADJ},
    {"RB", GV_POS_ADV},    {"PRP", GV_POS_PRON}, {"W", GV_POS_PRON},  {"MD", GV_POS_AUX},
    {"IN", GV_POS_ADP},    {"DT", GV_POS_DET},   {"CD", GV_POS_NUM},
};

bool gv_index_labels(gv_string_table *index, gv_error *error) {
    uint32_t id = 0;
    for (size_t i = 0; i < GV_COUNT(LABELS); i++)
        if (!gv_string_table_add(index, gv_str_of(LABELS[i].label), &id, error))
            return false;
    return true;
}

void gv_read_deprel(const gv_string_table *index, gv_str deprel, gv_word *word) {
    uint32_t id = gv_string_table_find(index, deprel);
    gv_str base = {0};
    if (id == GV_NO_ID && gv_str_next(&deprel, ':', &base) && deprel.data)
        id = gv_string_table_find(index, base);
    word->dep = id == GV_NO_ID ? GV_DEP_OTHER : LABELS[id].dep;
    word->subtype = id == GV_NO_ID ? GV_SUBTYPE_NONE : LABELS[id].subtype;
}

gv_pos gv_read_pos(gv_str upos, gv_str xpos) {
    for (size_t i = 0; upos.size > 0 && i < GV_COUNT(POS_NAMES); i++)
        if (upos.data[0] == POS_NAMES[i][0] && gv_str_is(upos, POS_NAMES[i]))
            return (gv_pos)i;
    for (size_t i = 0; upos.size == 0 && i < GV_COUNT(PENN_TAGS); i++)
        if (gv_str_starts(xpos, PENN_TAGS[i].prefix))
            return PENN_TAGS[i].pos;
    return GV_POS_OTHER;
}

const char *gv_pos_name(gv_pos pos) {
    return pos < GV_COUNT(POS_NAMES) ? POS_NAMES[pos] : "X";
}

const char *gv_dep_name(gv_dep dep) {
    for (size_t i = 0; i < GV_COUNT(LABELS); i++)
        if (LABELS[i].dep == dep)
            return LABELS[i].label;
    return "dep";
}

static bool is_predicate(const gv_word *word) {
    return word->pos == GV_POS_VERB || word->pos == GV_POS_AUX || word->pos == GV_POS_ADJ ||
           word->pos == GV_POS_ADV;
}

/* sold -prep-> in -pobj-> Lisbon becomes sold -obl-> Lisbon -case-> in. */
static void raise_object(gv_word *object) {
    gv_word *preposition = object->head;
    object->dep = GV_DEP_OTHER;
    for (int i = 0; i < LONGEST_PREPOSITION_CHAIN && preposition && preposition->head; i++) {
        gv_word *above = preposition->head;
        if (preposition->dep == GV_DEP_CASE) /* an earlier object has taken it */
            return;
        if (preposition->dep == GV_DEP_CONJ && above->dep == GV_DEP_CASE) {
            object->dep = GV_DEP_CONJ; /* in Rome and in Paris */
        } else if (object->pos == GV_POS_VERB) {
            object->dep = is_predicate(above) ? GV_DEP_ADVCL : GV_DEP_ACL;
        } else {
            object->dep = is_predicate(above) ? GV_DEP_OBL : GV_DEP_NMOD;
        }
        object->subtype = preposition->subtype;
        object->head = object->dep == GV_DEP_CONJ ? above->head : above;
        preposition->head = object;
        preposition->dep = object->pos == GV_POS_VERB ? GV_DEP_MARK : GV_DEP_CASE;
        preposition->subtype = GV_SUBTYPE_NONE;
        preposition = above->dep == GV_DEP_PREP ? above : NULL; /* out of the house */
    }
}

/* is -attr-> doctor becomes doctor -cop-> is; the copula's other dependents follow later. */
static void raise_predicate(gv_word *predicate) {
    gv_word *copula = predicate->head;
    predicate->dep = GV_DEP_XCOMP;
    if (!copula || !(copula->roles & GV_ROLE_PASSIVE_AUXILIARY) || copula->dep == GV_DEP_COP)
        return;
    if (copula->first_child && copula->first_child->dep == GV_DEP_EXPL) { /* there is a house */
        predicate->dep = GV_DEP_NSUBJ;
        return;
    }
    predicate->head = copula->head;
    predicate->dep = copula->dep;
    copula->head = predicate;
    copula->dep = GV_DEP_COP;
    for (gv_word *child = copula->first_child; child; child = child->next_sibling)
        if (child->head == copula)
            child->head = predicate;
}

void gv_tree_normalize(gv_tree *tree) {
    gv_word *first = tree->words + 1, *last = tree->words + tree->count;
    bool changed = false;
    for (gv_word *word = first; word <= last; word++) {
        if (word->dep == GV_DEP_POBJ)
            raise_object(word);
        /* UD v1 has nmod under verbs too. */
        if (word->dep == GV_DEP_NMOD && word->head && word->head->pos == GV_POS_VERB)
            word->dep = GV_DEP_OBL;
        changed = changed || word->dep == GV_DEP_ATTR;
    }
    gv_tree_link(tree);
    if (!changed)
        return;
    for (gv_word *word = first; word <= last; word++)
        if (word->dep == GV_DEP_ATTR)
            raise_predicate(word);
    gv_tree_link(tree);
}
