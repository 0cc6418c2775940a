#include "sqlite/plumbing/function.h"

#include "sqlite/plumbing/schema_guard.h"
#include "sqlite/plumbing/table_function.h"

/* From 3.45 on, a function that returns JSON must say so. Older versions ignore the flag. */
#ifndef SQLITE_RESULT_SUBTYPE
#define SQLITE_RESULT_SUBTYPE 0x001000000
#endif

/* A negative slot belongs to the whole statement, as in SQLite's own JSON functions. */
enum { SCOPE_SLOT = -0x677663 };

/* An aggregate's final call cannot reach the statement, so each group has a scope of its own. */
typedef struct {
    gv_scope *scope;
    void *state;
} group;

static const gv_binding *binding_of(sqlite3_context *context) {
    return sqlite3_user_data(context);
}

static const gv_function *function_of(sqlite3_context *context) {
    return binding_of(context)->definition;
}

static void report(sqlite3_context *context, gv_error *error) {
    if (!gv_failed(error))
        return;
    int code = gv_sql_finish_error(error, function_of(context)->name);
    sqlite3_result_error(context, error->message, -1);
    sqlite3_result_error_code(context, code);
}

static gv_call make_call(sqlite3_context *context, gv_scope *scope, int count,
                         sqlite3_value **arguments) {
    gv_call call = gv_call_of(function_of(context), scope);
    call.context = context;
    for (int i = 0; i < count; i++)
        call.arguments[i] = arguments[i];
    return call;
}

static gv_scope *statement_scope(sqlite3_context *context, gv_error *error) {
    gv_scope *scope = sqlite3_get_auxdata(context, SCOPE_SLOT);
    if (scope || !(scope = gv_scope_new(binding_of(context)->connection, error)))
        return scope;
    sqlite3_set_auxdata(context, SCOPE_SLOT, scope, gv_scope_free);
    if (!(scope = sqlite3_get_auxdata(context, SCOPE_SLOT)))
        (void)gv_fail_memory(error);
    return scope;
}

static void call_scalar(sqlite3_context *context, int count, sqlite3_value **arguments) {
    gv_error error;
    gv_error_clear(&error);
    gv_scope *scope = statement_scope(context, &error);
    if (scope && gv_guard_call(scope, function_of(context), &error) &&
        gv_connection_enter(scope->connection, &error)) {
        gv_call call = make_call(context, scope, count, arguments);
        if (gv_required_given(function_of(context), &call))
            function_of(context)->scalar(&call, &error);
        scope->calls_ended++;
        gv_connection_leave(scope->connection);
    }
    report(context, &error);
}

static bool start_group(sqlite3_context *context, group *self, gv_error *error) {
    if (!self)
        return gv_fail_memory(error);
    if (!self->scope)
        self->scope = gv_scope_new(binding_of(context)->connection, error);
    if (self->scope && !self->state)
        self->state = gv_alloc(1, function_of(context)->aggregate->state_size, error);
    return self->scope && self->state && gv_guard_call(self->scope, function_of(context), error);
}

static void step_aggregate(sqlite3_context *context, int count, sqlite3_value **arguments) {
    gv_error error;
    gv_error_clear(&error);
    group *self = sqlite3_aggregate_context(context, sizeof *self);
    if (start_group(context, self, &error)) {
        gv_call call = make_call(context, self->scope, count, arguments);
        if (gv_required_given(function_of(context), &call))
            function_of(context)->aggregate->step(&call, self->state, &error);
    }
    report(context, &error);
}

static void finish_aggregate(sqlite3_context *context) {
    const gv_aggregate *aggregate = function_of(context)->aggregate;
    gv_error error = {0};
    group empty = {0};
    group *self = sqlite3_aggregate_context(context, 0);
    if (!self)
        self = &empty;
    if (start_group(context, self, &error)) {
        gv_call call = make_call(context, self->scope, 0, NULL);
        aggregate->finish(&call, self->state, &error);
    }
    if (self->state && aggregate->release)
        aggregate->release(self->state);
    free(self->state);
    gv_scope_free(self->scope);
    report(context, &error);
}

bool gv_register_function(gv_connection *connection, const gv_function *function, gv_error *error) {
    if (function->rows)
        return gv_register_table_function(connection, function, error);
    int flags = function->access == GV_PURE           ? SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS
                : function->access == GV_READS_STORED ? SQLITE_INNOCUOUS
                                                      : SQLITE_DIRECTONLY;
    bool scalar = function->scalar != NULL;
    for (int count = function->required; count <= gv_name_count(function->arguments); count++) {
        gv_binding *binding = gv_binding_new(connection, function, error);
        if (!binding)
            return false;
        int code = sqlite3_create_function_v2(
            connection->db, function->name, count, SQLITE_UTF8 | SQLITE_RESULT_SUBTYPE | flags,
            binding, scalar ? call_scalar : NULL, scalar ? NULL : step_aggregate,
            scalar ? NULL : finish_aggregate, gv_binding_free);
        if (!gv_sql_check(connection->db, code, error))
            return false;
    }
    return true;
}

bool gv_remove_function(sqlite3 *db, const gv_function *function, gv_error *error) {
    if (function->rows)
        return gv_sql_check(db, sqlite3_create_module(db, function->name, NULL, NULL), error);
    int code = SQLITE_OK;
    for (int count = function->required;
         code == SQLITE_OK && count <= gv_name_count(function->arguments); count++)
        code =
            sqlite3_create_function(db, function->name, count, SQLITE_UTF8, NULL, NULL, NULL, NULL);
    return gv_sql_check(db, code, error);
}
