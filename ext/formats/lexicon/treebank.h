/*
 * A CoNLL-U file as a lexicon: the analysis of each word, and of each contraction,
 * which has its parts' lemmas and features and its first part's part of speech.
 */
#ifndef GV_FORMATS_LEXICON_TREEBANK_H
#define GV_FORMATS_LEXICON_TREEBANK_H

#include "formats/lexicon/tag_set.h"

typedef struct gv_treebank_lexicon gv_treebank_lexicon;

/* Whether the start of a file is CoNLL-U, sound or not. */
bool gv_looks_like_treebank(gv_str sample);

/* With `tags`, a word that has an XPOS is analysed by that alone. */
gv_treebank_lexicon *gv_treebank_lexicon_new(gv_tag_set *tags, gv_error *error);

/* As a format's `next`. */
bool gv_treebank_lexicon_next(gv_treebank_lexicon *self, gv_file *file, gv_error *error);

/* Takes NULL. */
void gv_treebank_lexicon_free(gv_treebank_lexicon *self);

#endif
