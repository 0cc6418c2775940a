/*
 * What is known of a lemma: a noun's animacy, and what a verb does with *se*. The built-in classes
 * are sql/languages/<language>/classes.tsv, and users add to them. A zeroed gv_classes is empty.
 */
#ifndef GV_SYNTAX_CLASSES_H
#define GV_SYNTAX_CLASSES_H

#include "base/rows.h"
#include "base/string_table.h"

enum {
    GV_CLASS_PERSON = 1 << 0,
    GV_CLASS_ANIMAL = 1 << 1,
    GV_CLASS_GROUP = 1 << 2,         /* of people: government, team */
    GV_CLASS_THING = 1 << 3,         /* known to be inanimate; most nouns with no class are too */
    GV_CLASS_CIRCUMSTANCE = 1 << 4,  /* a time, manner or cause, and so never an agent */
    GV_CLASS_TRANSITIVE = 1 << 5,    /* vender */
    GV_CLASS_PERSON_OBJECT = 1 << 6, /* its object is usually a person: despedir */
    GV_CLASS_INTRANSITIVE = 1 << 7,  /* caer */
    GV_CLASS_PRONOMINAL = 1 << 8,    /* *se* belongs to the verb: arrodillarse, convertirse */
    GV_CLASS_BENEFACTIVE = 1 << 9,   /* *se* leaves it active, with its object: comerse */
    GV_CLASS_SE_PASSIVE = 1 << 10,   /* with *se* it is nearly always passive: construirse */
    GV_CLASS_ADJECTIVE = 1 << 11,    /* a participle that makes no passive: complicado */
    GV_CLASS_NAMING = 1 << 12,       /* gives its patient a title: proclamar */
    GV_CLASS_MEANS = 1 << 13,        /* no agent when it stands bare: by email */
    GV_CLASS_JUDGING = 1 << 14,      /* a thing in the place of its agent is a reason: condenar */

    GV_CLASS_ANIMATE = GV_CLASS_PERSON | GV_CLASS_ANIMAL,
    GV_CLASS_ANY_ANIMACY = GV_CLASS_ANIMATE | GV_CLASS_GROUP | GV_CLASS_THING,
    GV_CLASS_NEVER_PASSIVE = GV_CLASS_INTRANSITIVE | GV_CLASS_PRONOMINAL | GV_CLASS_BENEFACTIVE,
    GV_CLASS_ANY_SE = GV_CLASS_NEVER_PASSIVE | GV_CLASS_SE_PASSIVE,
    GV_CLASS_ANY_VERB = GV_CLASS_ANY_SE | GV_CLASS_TRANSITIVE | GV_CLASS_PERSON_OBJECT,
};

typedef struct {
    gv_string_table lemmas; /* folded; `-ista` stands for every other lemma with that ending */
    uint32_t *bits;         /* by id */
    size_t capacity;
} gv_classes;

/* Adds the language's built-in classes, if it has any. */
bool gv_classes_add_built_in(gv_classes *classes, const char *language, gv_error *error);

/*
 * Adds rows of lemma, class (both text), and closes them; NULL rows have failed. A lemma's animacy
 * or use of *se* given here replaces the one it had. An unknown class is an error.
 */
bool gv_classes_add_rows(gv_classes *classes, gv_rows *rows, gv_error *error);

/* The classes of a folded lemma, by its own entry or else by its longest listed ending. */
uint32_t gv_classes_of(const gv_classes *classes, gv_str lemma);

/* The same, without looking at endings. */
uint32_t gv_classes_listed(const gv_classes *classes, gv_str lemma);

/* A NULL name ends a list. */
typedef struct {
    const char *name;
    uint32_t bits;
} gv_class_name;

/* Adds any built-in table whose rows are a name from `names` and words separated by spaces. */
bool gv_classes_add_table(gv_classes *classes, const char *language, const char *table,
                          const gv_class_name *names, gv_error *error);

void gv_classes_free(gv_classes *classes);

#endif
