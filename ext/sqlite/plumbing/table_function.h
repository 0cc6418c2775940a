/*
 *     SELECT word, count FROM gv_vocab('corpus');
 *
 * Serves a gv_function's row source as an eponymous virtual table, whose hidden columns arg_<name>
 * take the arguments.
 */
#ifndef GV_SQLITE_TABLE_FUNCTION_H
#define GV_SQLITE_TABLE_FUNCTION_H

#include "sqlite/plumbing/function.h"

bool gv_register_table_function(gv_connection *connection, const gv_function *function,
                                gv_error *error);

#endif
