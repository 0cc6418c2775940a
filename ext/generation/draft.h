/*
 * A translation while it is being made. It starts as a copy of the source tree, with a node for
 * each word. The passes (passes.h) then give nodes their lemmas, silence some, add others, and move
 * them among their sisters.
 *
 * A node's `place` orders it among its sisters and its head's id, and starts as its source word's
 * id. In "the(1) red(2) house(3)", *red* moves behind the noun by taking the place 3.1.
 *
 * So that the passes read as grammar, nothing here fails: a failure fills `error`, and gives an
 * empty text or a spare node.
 */
#ifndef GV_GENERATION_DRAFT_H
#define GV_GENERATION_DRAFT_H

#include "base/arena.h"
#include "generation/rules.h"
#include "generation/word_tables.h"
#include "syntax/analysis.h"
#include "transfer/space.h"

typedef struct gv_node gv_node;

typedef struct {
    bool feminine, plural;
} gv_agreement;

typedef enum { GV_FINITE, GV_INFINITIVE, GV_GERUND, GV_PARTICIPLE } gv_verb_form;

/* How a clause is said. The first four are those of gv_voice. */
typedef enum {
    GV_SAY_ACTIVE,
    GV_SAY_PERIPHRASTIC,
    GV_SAY_REFLEXIVE,
    GV_SAY_IMPERSONAL,
    GV_SAY_RESULTATIVE,
} gv_construction;

static inline const char *gv_construction_name(gv_construction construction) {
    static const char *const NAMES[] = {"active", "nsubj_PP", "nsubj_RP", "obj_IP", "resultative"};
    return NAMES[construction];
}

/* What a predicate's auxiliaries say, and what the target makes of that. */
typedef struct {
    bool exists;
    bool shared;      /* it has the auxiliaries of the verb that it is conjoined to */
    bool existential; /* there is */
    bool stranded;    /* its relative pronoun has a preposition */
    bool passive, subjunctive, negated, question;
    gv_node *modal, *perfect, *progressive, *auxiliary, *copula; /* the source's, or NULL */
    gv_node *subject;  /* what the verb agrees with, or NULL */
    gv_node *marker;   /* the `to` of an infinitive, or NULL */
    gv_node *doubling; /* a clitic that is no dependent of the source's verb, or NULL */
    gv_verb_form form;
    const char *tense; /* Pres, Past, Fut or Cnd */
    gv_construction construction;
    const char *why; /* that construction */
} gv_clause;

struct gv_node {
    const gv_word *source; /* NULL for a word that only the target has */
    gv_node *head;
    double place;
    const char *word, *source_lemma; /* the source's, folded */
    const char *spelling;            /* as it was written, with any words that it has taken in */
    gv_pos part;                     /* the part of speech that it is translated as */
    gv_dep role;                     /* the source's relation, until a pass changes it */
    const char *lemma;               /* NULL until it is translated */
    const char *tail, *preposition;  /* of "darse cuenta de": cuenta, de */
    const char *prefix;              /* the re of re-elect, or NULL */
    const char *paradigm;            /* forms that agree: este/esta/estos/estas */
    const char *slot, *form;         /* `form` is NULL until it is inflected or given */
    const char *pos, *relation, *reason;
    const gv_space_word *entries[GV_SIDES];
    gv_agreement agreement;
    int person;
    bool silent;       /* no word stands for it, though its dependents are said */
    bool settled;      /* a rule has dealt with it, and later ones leave it alone */
    bool kept;         /* a name, number or unknown word, as it was written */
    bool untranslated; /* an unknown word */
    bool marked;       /* it has been given a preposition */
    bool bare;         /* it takes no article */
    bool capital, pronominal, animate, negative, clitic, enclitic;
    gv_node *quantified; /* the noun that "a lot of" heads, and agrees with; or NULL */
    gv_clause clause;
    /* The result: the token that begins here, and how many words it holds (del holds two). */
    const char *token;
    size_t id, span;
    bool unspaced;
    gv_node *above, *first_child, *next_sibling; /* for the order alone */
};

typedef enum { GV_CHOOSE_PRIOR, GV_CHOOSE_CT, GV_CHOOSE_COUNTS } gv_word_scoring;
#define GV_WORD_SCORING_NAMES "prior|ct|counts"

typedef struct {
    gv_rulebook *book;
    const gv_word_tables *tables; /* the ending rules for forms that the grammar lacks */
    const gv_space *space;
    const gv_grammar *target; /* the target's word classes */
    gv_word_scoring scoring;
    gv_construction forced; /* GV_SAY_ACTIVE leaves the choice free */
    gv_error *error;
    gv_tree_analysis analysis;
    const gv_tree *tree;
    gv_node **nodes; /* the source's by id, from 1, and then those that were added */
    size_t count, capacity;
    gv_node **said; /* the result, in order */
    size_t said_count, said_capacity;
    bool awaits_contrast; /* it has a "not only" */
    gv_node spare;
    gv_arena texts;
    gv_buffer scratch;
} gv_draft;

/* Forgets the last sentence. */
void gv_draft_start(gv_draft *draft, const gv_tree *tree);
void gv_draft_free(gv_draft *draft);

/* These texts last for the sentence. */
const char *gv_draft_keep(gv_draft *draft, gv_str text);
const char *gv_draft_print(gv_draft *draft, const char *format, ...) GV_PRINTF(2, 3);

/* Takes NULL. */
static inline gv_node *gv_node_of(const gv_draft *draft, const gv_word *word) {
    return word ? draft->nodes[word->id] : NULL;
}

/* Where a node stands among its own dependents, wherever it has moved among its sisters. */
static inline double gv_pivot(const gv_node *node) {
    return node->source ? (double)node->source->id : node->place;
}

/* The nodes of a source word's dependents, in the source's order. */
#define GV_EACH_CHILD(child, draft, node)                                                          \
    for (gv_node * (child) = gv_node_of(draft, (node)->source->first_child); (child);              \
         (child) = gv_node_of(draft, (child)->source->next_sibling))

/* The word that a source word's phrase begins with. */
const gv_word *gv_first_word(const gv_node *node);

/* The first dependent in that role that is not silent, or NULL. */
gv_node *gv_dependent(const gv_draft *draft, const gv_node *node, gv_dep role);

/* A word that only the target has. With an empty form it is silent. */
gv_node *gv_draft_add(gv_draft *draft, gv_node *head, double place, gv_dep role, const char *form,
                      const char *reason);

/* Gives a node its form, or forms separated by slashes. `-` silences it. False for an empty form.
 */
bool gv_settle(gv_node *node, const char *form, const char *reason);

static inline void gv_silence(gv_node *node) {
    node->silent = node->settled = true;
}

/* The target's word for a function such as "negation", or "". */
const char *gv_function_word(gv_draft *draft, const char *function);

/* The four forms of the article that is Def or Ind, separated by slashes, or "". */
const char *gv_article(gv_draft *draft, const char *definite);

/* The grammar's translation of the node's form or lemma in that context, or "". */
const char *gv_given(gv_draft *draft, const gv_node *node, const char *context);

/* Whether the source word is in a class of sql/languages/<source>/word_classes.tsv. Takes NULL. */
bool gv_in_class(gv_draft *draft, const gv_node *node, const char *name);

static inline bool gv_is_nominal(const gv_node *node) {
    return node->part == GV_POS_NOUN || node->part == GV_POS_PROPN;
}

/* The translation's lemma, or "". Takes NULL. */
static inline const char *gv_lemma(const gv_node *node) {
    return node && node->lemma ? node->lemma : "";
}

#endif
