/*
 * CoNLL-U, CoNLL-X and CoNLL-U Plus. A row is a word, a range or an empty node, with its fields as
 * written, `_` included. A sentence is checked whole before its first row is given, and
 * on_error=skip drops all of it.
 */
#ifndef GV_FORMATS_CONLLU_H
#define GV_FORMATS_CONLLU_H

#include "formats/conllu_fields.h"
#include "formats/file_rows.h"

#define GV_CONLLU_FORMAT_NAMES "auto|conllu"

enum {
    GV_CONLLU_SENTENCE, /* an integer, from 1 across the files */
    GV_CONLLU_ID,       /* an integer, or text for a range or an empty node */
    GV_CONLLU_FORM,
    GV_CONLLU_LEMMA,
    GV_CONLLU_UPOS,
    GV_CONLLU_XPOS,
    GV_CONLLU_FEATS,
    GV_CONLLU_HEAD, /* an integer, or NULL for `_` */
    GV_CONLLU_DEPREL,
    GV_CONLLU_DEPS,
    GV_CONLLU_MISC,
    GV_CONLLU_SENT_ID, /* NULL if the sentence has no such comment */
    GV_CONLLU_WIDTH,
    GV_CONLLU_FILE = GV_CONLLU_WIDTH,
    GV_CONLLU_LINE,
};

extern const gv_format gv_conllu_format;

#endif
