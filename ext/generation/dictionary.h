/*
 * Gathers a word's translations from a space's dictionary. Real dictionaries are untidy: they give
 * inflected forms, other parts of speech, whole definitions, and words as their own translations.
 * So each entry is brought to its lemma, where the weights add up, and the unusable are left out.
 */
#ifndef GV_GENERATION_DICTIONARY_H
#define GV_GENERATION_DICTIONARY_H

#include "generation/word_options.h"

enum { GV_MOST_GATHERED = 64 };
enum { GV_LONGEST_COMPARED = 32, GV_LONGEST_SUFFIX = 7 }; /* in bytes */

/* Set the first three, and zero the rest. */
typedef struct {
    gv_draft *draft;
    gv_node *node;
    const char *pos; /* of the translations */
    gv_word_option items[GV_MOST_GATHERED];
    size_t count;
} gv_gathering;

int gv_tag_of_part(gv_pos part);

/* Sets `found`, by tag, to the space's words with that lemma. */
void gv_look_up(gv_draft *draft, gv_side side, const char *lemma, const gv_space_word **found);

/* `by_lemma` and `by_form` are the source word's look-ups. It may change the node's part of speech.
 */
void gv_gather_translations(gv_gathering *self, const gv_space_word **by_lemma,
                            const gv_space_word **by_form);

/* cognates.c, for a word that the dictionary lacks. */
void gv_gather_cognates(gv_gathering *self);

#endif
