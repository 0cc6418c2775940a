/*
 * A SQL function is its logic plus one gv_function row. The plumbing counts the arguments, gives
 * NULL (or no rows, or passes over an aggregate's row) when a required one is NULL, and starts each
 * error with the function's name. gv_help shows the same row.
 */
#ifndef GV_SQLITE_FUNCTION_H
#define GV_SQLITE_FUNCTION_H

#include "sqlite/plumbing/options.h"

/* The most that a function may reach, which decides where SQL may call it. */
typedef enum {
    GV_PURE,         /* its arguments: anywhere, indexes too */
    GV_READS_STORED, /* gramvec's own tables: stored views too */
    GV_READS_TABLES, /* any table, and a corpus path where files are allowed: top level */
    GV_UNTRUSTED,    /* files, or it writes: top level, and absent from the query entry point */
} gv_access;

typedef struct {
    size_t state_size; /* zeroed for each group */
    bool (*step)(const gv_call *call, void *state, gv_error *error);
    bool (*finish)(const gv_call *call, void *state, gv_error *error); /* has no arguments */
    void (*release)(void *state); /* frees what the state holds; may be NULL */
} gv_aggregate;

/* Set one of `scalar`, `aggregate`, and `rows` with `columns`. A NULL name ends a list. */
typedef struct {
    const char *name;
    const char *arguments; /* "model, query, k, options" */
    int required;          /* how many of them, from the left */
    gv_access access;
    bool (*scalar)(const gv_call *call, gv_error *error);
    const gv_aggregate *aggregate;
    gv_rows *(*rows)(const gv_call *call, gv_error *error);
    const char *columns;      /* "word TEXT, count INTEGER" */
    const gv_option *options; /* what gv_arg_options reads; NULL if it takes none */
    const char *summary;
} gv_function;

static inline gv_call gv_call_of(const gv_function *function, gv_scope *scope) {
    gv_call call = gv_call_in(scope, function->name, function->arguments);
    call.options = function->options;
    return call;
}

static inline int gv_name_count(const char *names) {
    return names[0] ? (int)gv_str_split(gv_str_of(names), ',', NULL, 0) : 0;
}

static inline bool gv_required_given(const gv_function *function, const gv_call *call) {
    for (int i = 0; i < function->required; i++)
        if (!gv_arg_given(call, i))
            return false;
    return true;
}

bool gv_register_function(gv_connection *connection, const gv_function *function, gv_error *error);

/* Finding nothing to remove is no failure. */
bool gv_remove_function(sqlite3 *db, const gv_function *function, gv_error *error);

#endif
