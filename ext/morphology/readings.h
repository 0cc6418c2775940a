/*
 * What a lexicon says about the words of a vocabulary, both folded. The lexicon is streamed, so
 * memory follows the vocabulary.
 *
 * A slot (slots.h) is a cell of a paradigm without gender: "lungo, ADJ, singular" holds both lungo
 * and lunga. Its category is the slot without the lemma. Ids depend on row order, so break ties by
 * text.
 */
#ifndef GV_MORPHOLOGY_READINGS_H
#define GV_MORPHOLOGY_READINGS_H

#include "base/buffer.h"
#include "morphology/gender_set.h"
#include "text/vocabulary.h"

typedef enum {
    GV_NOUN_CLASS,   /* nouns and names, which assign gender */
    GV_OPEN_CLASS,   /* adjectives, verbs and the rest, which may agree */
    GV_CLOSED_CLASS, /* function words, which may agree */
} gv_word_class;

typedef struct {
    uint32_t lemma, category;
    gv_word_class word_class;
    bool singular_noun; /* a common one */
    bool determiner;
} gv_slot;

typedef struct {
    uint32_t word, slot;
    gv_gender_set genders;
    bool genderless; /* the word also fills the slot with no gender */
} gv_reading;

typedef struct {
    const gv_reading *begin, *end;
} gv_reading_range;

/* A zeroed one is empty. Call the four functions that fill it in the order they are declared. */
typedef struct {
    gv_folding folding;      /* of the words, forms and lemmas */
    gv_vocabulary spellings; /* the vocabulary as given */
    uint32_t *word_of;       /* by spelling */
    gv_vocabulary words;     /* folded; then counterparts that it lacks, with a count of 0 */
    size_t attested;         /* how many words are the vocabulary's */
    gv_string_table lemmas, categories;
    gv_string_table slot_names; /* by slot */
    gv_slot *slots;
    gv_string_table seen; /* a word and a slot for each reading, until they are indexed */
    gv_reading *by_word, *by_slot;
    uint32_t *word_starts, *slot_starts;
    const gv_cancel *cancel; /* the one it was read with, for the work on it */
    size_t spelling_capacity, slot_capacity, reading_capacity;
} gv_readings;

/* Reads and closes `vocabulary`: word, count. */
bool gv_readings_set_words(gv_readings *readings, gv_rows *vocabulary, const gv_cancel *cancel,
                           gv_error *error);

/* Reads and closes `lexicon` (form, lemma, pos, gender, number, feats), for the vocabulary. */
bool gv_readings_add(gv_readings *readings, gv_rows *lexicon, const gv_cancel *cancel,
                     gv_error *error);

/* Optional: reads it again, for the other forms in `genders` that share the slots found. */
bool gv_readings_add_counterparts(gv_readings *readings, gv_rows *lexicon, gv_gender_set genders,
                                  const gv_cancel *cancel, gv_error *error);

bool gv_readings_index(gv_readings *readings, gv_error *error);

void gv_readings_free(gv_readings *readings);

static inline gv_reading_range gv_readings_of_word(const gv_readings *readings, uint32_t word) {
    return (gv_reading_range){readings->by_word + readings->word_starts[word],
                              readings->by_word + readings->word_starts[word + 1]};
}

static inline gv_reading_range gv_readings_of_slot(const gv_readings *readings, uint32_t slot) {
    return (gv_reading_range){readings->by_slot + readings->slot_starts[slot],
                              readings->by_slot + readings->slot_starts[slot + 1]};
}

/* The genders that a reading agrees with: none for a noun. */
static inline gv_gender_set gv_reading_agreement(const gv_readings *readings,
                                                 const gv_reading *reading) {
    return readings->slots[reading->slot].word_class == GV_NOUN_CLASS ? 0 : reading->genders;
}

/* A word's readings taken together. */
typedef struct {
    gv_gender_set agrees; /* with these genders */
    bool invariable;      /* where it agrees, it is also listed with no gender */
    bool function_word;   /* it can be one */
    bool article;         /* or another determiner */
    bool noun, other;     /* it can be a noun or a name; it can be something else */
} gv_word_summary;

gv_word_summary gv_readings_summary(const gv_readings *readings, uint32_t word);

/* The gender of a word that is only ever a singular noun of one gender, else the empty set. */
gv_gender_set gv_readings_noun_gender(const gv_readings *readings, uint32_t word);

/* Rows: word, gender, count, for those words as the vocabulary spells them, commonest first. */
gv_rows *gv_readings_nouns(const gv_readings *readings, gv_error *error);

#endif
