/* One parsed sentence, in UD v2's terms whatever labels it came with. */
#ifndef GV_SYNTAX_TREE_H
#define GV_SYNTAX_TREE_H

#include "syntax/grammar.h"

/* The content words come first. */
typedef enum {
    GV_POS_NOUN,
    GV_POS_PROPN,
    GV_POS_VERB,
    GV_POS_ADJ,
    GV_POS_ADV,
    GV_POS_PRON,
    GV_POS_AUX,
    GV_POS_ADP,
    GV_POS_DET,
    GV_POS_NUM,
    GV_POS_PUNCT,
    GV_POS_OTHER,
} gv_pos;

/* Those that make triples come first. */
typedef enum {
    GV_DEP_NSUBJ,
    GV_DEP_OBJ,
    GV_DEP_IOBJ,
    GV_DEP_OBL,
    GV_DEP_NMOD,
    GV_DEP_POSS,
    GV_DEP_AMOD,
    GV_DEP_ADVMOD,
    GV_DEP_COMPOUND,
    GV_DEP_APPOS,
    GV_DEP_CONJ,
    GV_DEP_CSUBJ,
    GV_DEP_CCOMP,
    GV_DEP_XCOMP,
    GV_DEP_ADVCL,
    GV_DEP_ACL,
    GV_DEP_AUX,
    GV_DEP_COP,
    GV_DEP_CASE,
    GV_DEP_MARK,
    GV_DEP_DET,
    GV_DEP_FIXED,
    GV_DEP_PARTICLE,
    GV_DEP_EXPL,
    GV_DEP_CC,
    GV_DEP_PREP, /* this and the next three are spaCy's, and are rewritten */
    GV_DEP_POBJ,
    GV_DEP_PCOMP,
    GV_DEP_ATTR,
    GV_DEP_OTHER,
} gv_dep;

/* What a label says beyond its relation. */
typedef enum {
    GV_SUBTYPE_NONE,
    GV_SUBTYPE_PASS,
    GV_SUBTYPE_IMPERS,
    GV_SUBTYPE_PRONOMINAL,
    GV_SUBTYPE_AGENT,
    GV_SUBTYPE_OUTER, /* of the clause around this one: "the plan is" in "the plan is to eat" */
} gv_subtype;

typedef struct {
    gv_dep dep;
    gv_subtype subtype;
    gv_str name; /* in UD v2, with any subtype */
} gv_relation;

/* What a tree's labels show of its scheme. */
enum {
    GV_SCHEME_OF_UD = 1 << 0,
    GV_SCHEME_OF_SPACY = 1 << 1,
    GV_SCHEME_OF_SPACY_ROOT = 1 << 2, /* ROOT, in capitals */
};

typedef struct gv_word gv_word;

struct gv_word {
    size_t id;
    gv_str form, lemma; /* folded; the lemma is the form where it was `_`, and has no enclitic */
    gv_str pronominal_lemma; /* venderse, where that was given for vender; else empty */
    gv_str spelling;         /* the form as it was written */
    gv_str feats;            /* its own, or else those of its Penn tag */
    gv_str relation;         /* the name of `dep` and `subtype` */
    gv_pos pos;
    gv_dep dep;
    gv_subtype subtype;
    uint32_t roles;                      /* GV_ROLE_... */
    bool enclitic_se;                    /* venderse, left as one word */
    bool unspaced;                       /* SpaceAfter=No */
    gv_word *head;                       /* NULL for a root */
    gv_word *first_child, *next_sibling; /* in the order of the sentence */
    const gv_word *subject, *object;     /* its first of each with no preposition, or NULL */
    const gv_word *preposition;          /* its first `case`, or NULL */
    const gv_word *se;                   /* its clitic, or the word that ends in it, or NULL */
    gv_word *successor;                  /* for spacy.c: the dependent that takes its place */
    bool is_successor;
};

typedef struct {
    const gv_grammar *grammar;
    int64_t sentence;
    gv_str sent_id;
    gv_word *words; /* from 1 */
    size_t count;
    unsigned schemes; /* GV_SCHEME_OF_... */
} gv_tree;

/* Fills in each word's children, preposition and *se* from the heads. */
void gv_tree_link(gv_tree *tree);

/* Once the heads are final and linked, fills in each word's subject and object. */
void gv_tree_find_arguments(gv_tree *tree);

static inline void gv_set_relation(gv_word *word, gv_relation relation) {
    word->dep = relation.dep;
    word->subtype = relation.subtype;
    word->relation = relation.name;
}

static inline bool gv_is_content(const gv_word *word) {
    return word->pos <= GV_POS_ADV;
}

/* An auxiliary or copula of its head's own clause. */
static inline bool gv_is_auxiliary(const gv_word *word) {
    return (word->dep == GV_DEP_AUX || word->dep == GV_DEP_COP) &&
           word->subtype != GV_SUBTYPE_OUTER;
}

/* Whether the word is the clitic, by its form or, in a language without rules, by its label. */
static inline bool gv_is_se(const gv_word *word) {
    return (word->roles & GV_ROLE_SE) ||
           (word->dep == GV_DEP_EXPL && word->subtype != GV_SUBTYPE_NONE);
}

static inline bool gv_is_marked_by(const gv_word *word, uint32_t role) {
    return word->preposition && (word->preposition->roles & role) &&
           !word->preposition->first_child;
}

/* The first child with that relation, or NULL. */
const gv_word *gv_child(const gv_word *word, gv_dep dep);

/* A feature's value as UD spells it, though the parser wrote `tense=past`. NULL if it has none. */
gv_str gv_word_feature(const gv_word *word, const char *key);

static inline bool gv_has_feature(const gv_word *word, const char *key, const char *value) {
    return gv_str_is(gv_word_feature(word, key), value);
}

/* The antecedent of a relative pronoun; any other word itself. Takes NULL. */
const gv_word *gv_referent(const gv_word *word);

/* The subject that a conjoined or controlled verb shares with the verb above it, or NULL. */
const gv_word *gv_shared_subject(const gv_word *verb);

/* The word whose tense and number are the clause's: its finite auxiliary, else its first, else the
 * verb. */
const gv_word *gv_finite_word(const gv_word *verb);

/* The roles of any word: `roles` is not filled in for nouns, adjectives and adverbs. */
static inline uint32_t gv_listed_roles(const gv_tree *tree, const gv_word *word) {
    const gv_classes *listed = &tree->grammar->function_words;
    return gv_classes_listed(listed, word->form) | gv_classes_listed(listed, word->lemma);
}

static inline uint32_t gv_word_classes(const gv_tree *tree, const gv_word *word) {
    return gv_classes_of(&tree->grammar->classes, word->lemma);
}

#endif
