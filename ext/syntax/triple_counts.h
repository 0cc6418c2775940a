/* Counts a treebank's triples, in memory that follows the distinct triples and not the text. */
#ifndef GV_SYNTAX_TRIPLE_COUNTS_H
#define GV_SYNTAX_TRIPLE_COUNTS_H

#include "syntax/extraction.h"

/*
 * Rows: rel, head, head_pos, dep, dep_pos, has_agent, count. Takes over `treebank`; a NULL one has
 * failed.
 */
gv_rows *gv_count_triples(gv_treebank *treebank, gv_se_mode mode, gv_error *error);

#endif
