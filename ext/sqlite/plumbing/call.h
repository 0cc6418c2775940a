/* One call of a SQL function, as its implementation sees it. */
#ifndef GV_SQLITE_CALL_H
#define GV_SQLITE_CALL_H

#include "base/json.h"
#include "sqlite/plumbing/scope.h"

enum { GV_MOST_ARGUMENTS = 8 };

/* A table function's call, arguments included, outlives the rows that it returns. */
typedef struct {
    const char *name;
    const char *argument_names;                  /* "model, query, k" */
    const struct gv_option *options;             /* those of its gv_function */
    sqlite3_value *arguments[GV_MOST_ARGUMENTS]; /* NULL where left out */
    sqlite3 *db;
    gv_scope *scope;
    const gv_cancel *cancel;
    sqlite3_context *context; /* takes a scalar's or an aggregate's result */
} gv_call;

static inline gv_call gv_call_in(gv_scope *scope, const char *name, const char *argument_names) {
    return (gv_call){.name = name,
                     .argument_names = argument_names,
                     .db = scope->connection->db,
                     .scope = scope,
                     .cancel = &scope->cancel};
}

/* Whether the argument is there and not NULL. The required ones always are. */
bool gv_arg_given(const gv_call *call, int index);

/* Empty past the last argument. */
gv_str gv_arg_name(const gv_call *call, int index);

/* Each leaves its output alone when the argument is not given, so set the default first. */
bool gv_arg_text(const gv_call *call, int index, gv_str *text, gv_error *error);
bool gv_arg_string(const gv_call *call, int index, const char **string, gv_error *error);
bool gv_arg_real(const gv_call *call, int index, double *number, gv_error *error);
bool gv_arg_integer(const gv_call *call, int index, int64_t least, int64_t most, int64_t *number,
                    gv_error *error);

/* The position of the argument among `choices`, which are written as for an option. */
bool gv_arg_choice(const gv_call *call, int index, const char *choices, int *choice,
                   gv_error *error);

/* Sets the result, which is otherwise NULL. Always true, for `return ok && gv_return(...)`. */
bool gv_return(const gv_call *call, gv_value value);
bool gv_return_json(const gv_call *call, const gv_json *json, gv_error *error);

#endif
