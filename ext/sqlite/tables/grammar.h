/*
 *     CREATE VIRTUAL TABLE rules USING gv_grammar(treebank='xx.conllu', lexicon=forms,
 * language=xx);
 *
 * A read-only table of kind, word, context, value, count and origin. It is built at creation and
 * needs none of its inputs afterwards. The rows of one kind and word are the `lines` (see
 * generation/rules.h) of one row of
 *
 *     <name>_gvrules(id, kind, word, lines)
 *
 * The kind `language` has the codes of the `source` and the `target`.
 */
#ifndef GV_SQLITE_TABLES_GRAMMAR_H
#define GV_SQLITE_TABLES_GRAMMAR_H

#include "generation/rules.h"
#include "sqlite/plumbing/stored.h"

extern const gv_stored_kind gv_grammar_kind;

/* The grammar that an argument names. It lasts for the call and the call's rows. */
bool gv_arg_rules(const gv_call *call, int index, gv_rule_store *store, gv_error *error);

#endif
