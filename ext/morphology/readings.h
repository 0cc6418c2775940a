/*
 * What a lexicon says about the words of a vocabulary, both folded. The lexicon is streamed, so
 * memory follows the vocabulary.
 *
 * A slot (slots.h) is a cell of a paradigm without the agreement feature: "lungo, ADJ, singular"
 * holds both lungo and lunga. Its category is the slot without the lemma. Ids depend on row order,
 * so break ties by text.
 */
#ifndef GV_MORPHOLOGY_READINGS_H
#define GV_MORPHOLOGY_READINGS_H

#include "base/buffer.h"
#include "morphology/agreement.h"
#include "text/vocabulary.h"

/*
 * No paradigm has this many readings that differ only in gender and case. Such a slot's lemma is a
 * placeholder that looks like a word, such as UNKNOWN, and pairing its forms would be quadratic.
 */
enum { GV_MOST_SLOT_READINGS = 500 };

typedef enum {
    GV_NOUN_CLASS,   /* nouns and names */
    GV_OPEN_CLASS,   /* adjectives, verbs and the rest, which may agree */
    GV_CLOSED_CLASS, /* function words, which may agree */
} gv_word_class;

typedef struct {
    uint32_t lemma, category;
    gv_word_class word_class;
    bool plain_noun; /* a common one, and singular unless the feature is Number */
    bool determiner, article, preposition;
    bool personal; /* a personal pronoun */
    bool particle; /* of a part of speech that seldom inflects */
    bool governs;  /* a preposition, whose Case is that of its noun and shows in no form */
} gv_slot;

/* One analysis of a word. It has several in a slot if their values differ. */
typedef struct {
    uint32_t word, slot;
    gv_value_set values; /* of the agreement feature; none if the row leaves it unmarked */
    int64_t count;       /* a treebank's tokens, or 0 if the lexicon has no counts */
    uint8_t genders;     /* of a plain noun, whatever the feature */
    uint8_t animacy;     /* likewise: GV_ANIMATE, GV_INANIMATE or 0 */
    bool stray;          /* far rarer than another reading of the word, and so perhaps an error */
} gv_reading;

typedef struct {
    const gv_reading *begin, *end;
} gv_reading_range;

/* A zeroed one is empty. Call the four functions that fill it in the order they are declared. */
typedef struct {
    gv_folding folding;           /* of the words, forms and lemmas */
    gv_agreement_feature feature; /* its name is set with the folding, before anything is read */
    bool governed;                /* the feature, by verbs and prepositions, as Case is */
    bool nouns_inflect;           /* for the feature, as they do for Number */
    bool has_rows, has_feature;   /* the lexicon, whether for these words or others */
    gv_vocabulary spellings;      /* the vocabulary as given */
    uint32_t *word_of;            /* by spelling */
    gv_vocabulary words;          /* folded; then counterparts that it lacks, with a count of 0 */
    size_t attested;              /* how many words are the vocabulary's */
    gv_string_table lemmas, categories;
    gv_string_table slot_names; /* by slot */
    gv_slot *slots;
    gv_string_table seen; /* the key of each reading, until they are indexed */
    gv_reading *by_word, *by_slot;
    uint32_t *word_starts, *slot_starts;
    const gv_cancel *cancel; /* the one it was read with, for the work on it */
    size_t spelling_capacity, slot_capacity, reading_capacity;
} gv_readings;

/* Reads and closes `vocabulary`: word, count. */
bool gv_readings_set_words(gv_readings *readings, gv_rows *vocabulary, const gv_cancel *cancel,
                           gv_error *error);

/* Reads and closes `lexicon` (formats/lexicon/row.h), for the vocabulary. */
bool gv_readings_add(gv_readings *readings, gv_rows *lexicon, const gv_cancel *cancel,
                     gv_error *error);

/* Optional: reads it again, for the other forms with one of `values` that share the slots found. */
bool gv_readings_add_counterparts(gv_readings *readings, gv_rows *lexicon, gv_value_set values,
                                  const gv_cancel *cancel, gv_error *error);

bool gv_readings_index(gv_readings *readings, gv_error *error);

/* Finds or adds a slot. `name` starts with its lemma, of `lemma_size` bytes. */
bool gv_readings_add_slot(gv_readings *readings, gv_str name, size_t lemma_size, uint32_t *id,
                          gv_error *error);

/* Refuses a lexicon in which no row has the feature. */
bool gv_readings_check_feature(const gv_readings *readings, gv_error *error);

void gv_readings_free(gv_readings *readings);

static inline gv_reading_range gv_readings_of_word(const gv_readings *readings, uint32_t word) {
    return (gv_reading_range){readings->by_word + readings->word_starts[word],
                              readings->by_word + readings->word_starts[word + 1]};
}

static inline gv_reading_range gv_readings_of_slot(const gv_readings *readings, uint32_t slot) {
    return (gv_reading_range){readings->by_slot + readings->slot_starts[slot],
                              readings->by_slot + readings->slot_starts[slot + 1]};
}

/* The values that a reading agrees with: none for a noun that has them for good. */
static inline gv_value_set gv_reading_agreement(const gv_readings *readings,
                                                const gv_reading *reading) {
    const gv_slot *slot = &readings->slots[reading->slot];
    bool inherent = slot->word_class == GV_NOUN_CLASS && !readings->nouns_inflect;
    return inherent || slot->governs ? 0 : reading->values;
}

/* A word's readings taken together, strays aside. */
typedef struct {
    gv_value_set agrees; /* with these values */
    bool invariable;     /* where it agrees, it is also listed with no value */
    bool function_word;  /* it can be one */
    bool determiner, article, preposition, personal; /* likewise */
    bool noun, other; /* it can be a noun or a name; it can be something else */
} gv_word_summary;

gv_word_summary gv_readings_summary(const gv_readings *readings, uint32_t word);

/* From 0 to 1: how much of the use of two words falls in categories that fit (slots.h). */
double gv_readings_shared_grammar(const gv_readings *readings, uint32_t word, uint32_t other);

#endif
