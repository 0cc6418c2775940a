/*
 *     CREATE VIRTUAL TABLE en_es USING gv_space(source=en, target=es, dictionary=dict);
 *
 * A read-only table of side, word, pos, dimension and weight. It is built at creation and needs
 * none of its inputs afterwards. Each part of transfer/space_format.h is a shadow table:
 *
 *     <name>_gvheader, _gvrelations, _gvwords, _gvvectors, _gvdimensions
 */
#ifndef GV_SQLITE_TABLES_SPACE_H
#define GV_SQLITE_TABLES_SPACE_H

#include "sqlite/plumbing/stored.h"
#include "transfer/space.h"

extern const gv_stored_kind gv_space_kind;

/* The space that an argument names. It lasts for the call and the call's rows. */
bool gv_arg_space(const gv_call *call, int index, gv_space *space, gv_error *error);

#endif
