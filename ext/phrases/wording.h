/*
 * Writes out the steps of a translation: as text, with the source's spacing and capitals, and as
 * tokens with their links, from which a better table can be learnt.
 *
 *     source   (The treaty)     source tokens   ( the treaty )     links   0-0 1-1 2-2 3-3
 *     text     (El tratado)     target tokens   ( el tratado )
 *
 * Inside a pair of phrases, words are linked one to one, those that the table pairs most strongly
 * first. If it pairs none, each is linked to all.
 */
#ifndef GV_PHRASES_WORDING_H
#define GV_PHRASES_WORDING_H

#include "phrases/beam_search.h"
#include "phrases/capitals.h"

/* Set the first two fields, and zero the rest. */
typedef struct {
    const gv_phrase_index *index;
    const gv_capitals *capitals;
    gv_buffer text, tokens, links;
    size_t line_start;           /* the line's first source token */
    size_t token_count;          /* of the target, so far */
    const gv_source_token *copy; /* what the last target token is a copy of, or NULL */
    bool capital_due;            /* a sentence has opened, and has no word yet */
    size_t covered;              /* source tokens, so far */
} gv_wording;

void gv_wording_start(gv_wording *wording, size_t line_start);

bool gv_wording_add(gv_wording *wording, const gv_source_text *source,
                    const gv_translation_step *step, gv_error *error);

void gv_wording_free(gv_wording *wording);

#endif
