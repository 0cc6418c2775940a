/* What the rules know of one language: its tables in sql/languages/, and the user's additions. */
#ifndef GV_SYNTAX_GRAMMAR_H
#define GV_SYNTAX_GRAMMAR_H

#include "base/row_list.h"
#include "syntax/classes.h"

/* The roles of function_words.tsv. */
enum {
    GV_ROLE_PASSIVE_AUXILIARY = 1 << 0, /* be, ser */
    GV_ROLE_PERFECT_AUXILIARY = 1 << 1, /* have, haber */
    GV_ROLE_FUTURE_AUXILIARY = 1 << 2,  /* will */
    GV_ROLE_AGENT_MARKER = 1 << 3,      /* by, por */
    GV_ROLE_OBJECT_MARKER = 1 << 4,     /* the personal a */
    GV_ROLE_RELATIVE = 1 << 5,          /* which, que */
    GV_ROLE_SE = 1 << 6,
    GV_ROLE_ACCUSATIVE_CLITIC = 1 << 7,      /* lo */
    GV_ROLE_DATIVE_CLITIC = 1 << 8,          /* le */
    GV_ROLE_PERSON_PRONOUN = 1 << 9,         /* she, nadie */
    GV_ROLE_PARTICIPLE = 1 << 10,            /* endings, for words that come without features */
    GV_ROLE_PARTITIVE = 1 << 11,             /* por parte del gobierno */
    GV_ROLE_COPULA = 1 << 12,                /* be, where spaCy makes it a head */
    GV_ROLE_NEGATION = 1 << 13,              /* not, never, nobody */
    GV_ROLE_FOCUS = 1 << 14,                 /* only: a negation before it denies nothing */
    GV_ROLE_MODAL = 1 << 15,                 /* can, poder */
    GV_ROLE_MODAL_VERB = 1 << 16,            /* one that heads its clause: have to */
    GV_ROLE_PROGRESSIVE_AUXILIARY = 1 << 17, /* be, estar */
    GV_ROLE_GERUND = 1 << 18,                /* endings, for words that come without features */
    GV_ROLE_RESULTATIVE_AUXILIARY = 1 << 19, /* estar, quedar */
    GV_ROLE_RECIPIENT_AUXILIARY = 1 << 20,   /* its subject may be a recipient: was given a book */
    GV_ROLE_CAUSE_MARKER = 1 << 21,          /* gives no agent with a bare singular: por robo */
    GV_ROLE_DISJUNCTION = 1 << 22,           /* or */
    GV_ROLE_CONTRAST = 1 << 23,              /* but */
    GV_ROLE_FIRST_PERSON = 1 << 24,          /* for pronouns that come without features */
    GV_ROLE_SECOND_PERSON = 1 << 25,
};

/* The multiword verbs of a dictionary, by their words joined with spaces. */
typedef struct {
    gv_string_table prefixes; /* "put", "put up", "put up with" */
    uint32_t *lemmas;         /* by prefix: the id of the dictionary's spelling, or GV_NO_ID */
    size_t capacity;
} gv_multiwords;

typedef struct {
    gv_classes classes;
    gv_classes function_words;
    gv_row_list *contractions;       /* form, preposition, article */
    gv_row_list *participles;        /* a participle's ending, its infinitive's */
    gv_row_list *verb_endings;       /* those of a verb's forms, those of its infinitive */
    gv_row_list *pronominal_endings; /* of a lemma with its clitic, and without */
    gv_row_list *fixed_prepositions; /* first word, second word */
    gv_str se;                       /* NULL in a language that has no rules for it */
    gv_multiwords multiwords;
} gv_grammar;

/* `code` is in any spelling. A language without a function_words.tsv is an error that lists those
 * with one. */
gv_grammar *gv_grammar_new(const char *code, gv_error *error);

/* Takes NULL. */
void gv_grammar_free(gv_grammar *grammar);

/* `a` for `al`; any other word as it is. */
gv_str gv_grammar_preposition(const gv_grammar *grammar, gv_str word);

#endif
