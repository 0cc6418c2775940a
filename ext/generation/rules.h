/*
 * The rows of a gv_grammar. Each says that a `word`, in a `context`, has a `value`, and how often
 * the treebank showed it. An empty word stands for any word.
 *
 *     order   new    amod               before   1,512
 *     order   new    amod               after      140
 *     form    sell   VERB Ind Past 3 Sing   sold     12
 *
 * The rows of one kind and word are stored together, as lines of context, value, count and origin,
 * with tabs between. sql/manual/sentences.md lists the kinds.
 */
#ifndef GV_GENERATION_RULES_H
#define GV_GENERATION_RULES_H

#include "base/buffer.h"
#include "base/rows.h"
#include "base/string_table.h"

#define GV_RULE_KINDS                                                                              \
    "agreement article before class contraction copula derived determiner enclitic ending form "   \
    "function gender governs infinitive lemma mood name opening order passive past plain "         \
    "preposition subject translation voice word"

/* The stored format fixes their order. A row has the last of its origins. */
typedef enum {
    GV_ORIGIN_TREEBANK,
    GV_ORIGIN_LEXICON,
    GV_ORIGIN_DEFAULT, /* given, and a few counts overrule it */
    GV_ORIGIN_FIXED,   /* given, and no count overrules it */
    GV_ORIGIN_USER,    /* overrules those too */
    GV_ORIGINS,
} gv_rule_origin;

const char *gv_origin_name(gv_rule_origin origin);

typedef struct {
    const char *context, *value;
    int64_t count;
    gv_rule_origin origin;
} gv_rule;

typedef struct {
    size_t count;
    gv_rule *items; /* one allocation, with their texts */
} gv_rule_list;

/* Fails with GV_DAMAGED if `lines` break the format. Free `list->items` either way. */
bool gv_rules_unpack(gv_value lines, gv_rule_list *list, gv_error *error);

/* Rows: the lines of that kind and word, if there are any. */
typedef struct {
    const char *name;
    void *state;
    gv_rows *(*fetch)(void *state, const char *kind, const char *word, gv_error *error);
} gv_rule_store;

/*
 * Reads a store, and keeps what it has read. Set `store` and `error`, and zero the rest. So that
 * grammar code reads as grammar, a look-up never fails: it fills `error` and finds nothing.
 */
typedef struct {
    gv_rule_store store;
    gv_error *error;
    gv_string_table keys;
    gv_rule_list *lists; /* by key */
    size_t capacity;
    gv_buffer key;
} gv_rulebook;

gv_rule_list gv_rules_of(gv_rulebook *book, const char *kind, const char *word);

/* The count, with an allowance for the row's origin. */
double gv_rule_weight(const gv_rule *rule);

/* The sum of the weights. A NULL context or value stands for any. */
double gv_rule_count(gv_rulebook *book, const char *kind, const char *word, const char *context,
                     const char *value);

/* The heaviest value, or "". */
const char *gv_rule_best(gv_rulebook *book, const char *kind, const char *word,
                         const char *context);

/* P(value | word, context), smoothed towards that of any word. With no rows at all it is 0. */
double gv_rule_share(gv_rulebook *book, const char *kind, const char *word, const char *context,
                     const char *value);

void gv_rulebook_free(gv_rulebook *book);

static inline bool gv_same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

#endif
