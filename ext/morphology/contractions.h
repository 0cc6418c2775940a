/*
 * A contraction often exists in one gender only: French has *du*, but *de la*. It hides its gender
 * once it is split into its parts.
 *
 * A treebank gives the parts as the lemma, "de le". Other lexicons call German *im* a plain
 * preposition. If the corpus shows that it avoids a gender, it is read as the beginning of a
 * preposition and the end of an article that goes with its genders: i(n) and (de)m. A lexicon
 * that calls du and au articles leaves only their first letters to go by: d(e) le, and à le.
 */
#ifndef GV_MORPHOLOGY_CONTRACTIONS_H
#define GV_MORPHOLOGY_CONTRACTIONS_H

#include "morphology/word_groups.h"

enum { GV_MOST_PARTS = 64 }; /* of either kind: a language contracts only its commonest ones */

/* The prepositions and articles that contractions may be made of, commonest first. */
typedef struct {
    uint32_t prepositions[GV_MOST_PARTS], articles[GV_MOST_PARTS];
    size_t preposition_count, article_count;
} gv_contraction_parts;

bool gv_contraction_parts_find(gv_contraction_parts *parts, gv_word_groups *groups,
                               gv_error *error);

/* A very common determiner, since many lexicons do not mark their articles. */
bool gv_is_article(gv_word_groups *groups, uint32_t word);

/* Whether the lexicon gives the word as a contraction, with an article or with a skew. */
bool gv_is_contraction(const gv_word_groups *groups, uint32_t word);

/* Sets `text` to the leaders of the word's parts, joined by spaces. It is empty if it has none. */
bool gv_contraction_split(const gv_contraction_parts *parts, gv_word_groups *groups, uint32_t word,
                          gv_buffer *text, gv_error *error);

#endif
