/* A treebank's heads and relations as the rules see them, whatever scheme they came in. */
#ifndef GV_SYNTAX_UD_ROWS_H
#define GV_SYNTAX_UD_ROWS_H

#include "syntax/treebank.h"

/* Rows: sentence, id, head, deprel. Takes over `treebank`; a NULL one has failed. */
gv_rows *gv_ud_rows(gv_treebank *treebank, gv_error *error);

#endif
