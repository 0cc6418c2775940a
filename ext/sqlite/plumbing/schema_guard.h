/*
 * Keeps a database's own schema from calling a function that reads files or tables, or writes.
 * SQLITE_DIRECTONLY does that for views, triggers and defaults, but leaves three ways open:
 *
 *     CREATE TABLE t(x CHECK (gv_write_vectors('m', 'thesis.tex')));
 *     CREATE TABLE t(x, y AS (gv_train('m', 'diary.txt')));  -- or an index, if the schema was read
 *                                                            -- before gramvec was loaded
 *     CREATE VIRTUAL TABLE t USING fts5(text, content=gv_read_text, content_rowid=arg_path);
 *
 * A function cannot ask who called it, and the authorizer is the host's. So once in each statement
 * the guard looks for the function's name in the definitions of the databases that are in use, and
 * refuses if one of them could be the caller. TEMP objects are the user's own.
 */
#ifndef GV_SQLITE_SCHEMA_GUARD_H
#define GV_SQLITE_SCHEMA_GUARD_H

#include "sqlite/plumbing/function.h"

/* Fails unless this statement may call `function`. */
bool gv_guard_call(gv_scope *scope, const gv_function *function, gv_error *error);

#endif
