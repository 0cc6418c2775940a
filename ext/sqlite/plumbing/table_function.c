#include "sqlite/plumbing/table_function.h"

#include "sqlite/plumbing/replay.h"
#include "sqlite/plumbing/schema_guard.h"

/* The latest call of a cursor, and its result. */
typedef struct {
    gv_call call; /* owns its scope, and copies of its arguments */
    gv_replay replay;
    uint64_t first_hash; /* of the arguments when a rowid was first asked for */
} invocation;

typedef struct cursor cursor;

typedef struct {
    sqlite3_vtab base;
    gv_connection *connection;
    const gv_function *function;
    int width;         /* visible columns */
    cursor *unstarted; /* opened last, and not yet filtered */
} table;

struct cursor {
    sqlite3_vtab_cursor base;
    invocation *latest;
    bool on_row;
};

static int connect_table(sqlite3 *db, void *user_data, int argc, const char *const *argv,
                         sqlite3_vtab **vtab, char **message) {
    (void)argc, (void)argv;
    const gv_binding *binding = user_data;
    const gv_function *function = binding->definition;
    sqlite3_str *text = sqlite3_str_new(db);
    sqlite3_str_appendf(text, "CREATE TABLE x(%s", function->columns);
    /* BLOB is no affinity, so that IN hands over '007' as it is. */
    for (gv_str rest = gv_str_of(function->arguments), name; gv_str_next(&rest, ',', &name);)
        sqlite3_str_appendf(text, ", arg_%.*s BLOB HIDDEN", GV_SHOW(gv_str_trim(name)));
    sqlite3_str_appendall(text, ")");
    char *sql = sqlite3_str_finish(text);
    int code = sql ? gv_sql_declare(db, sql, message) : SQLITE_NOMEM;
    sqlite3_free(sql);
    if (code != SQLITE_OK)
        return code;
    sqlite3_vtab_config(db, function->access <= GV_READS_STORED ? SQLITE_VTAB_INNOCUOUS
                                                                : SQLITE_VTAB_DIRECTONLY);
    table *self = sqlite3_malloc(sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    *self = (table){.connection = binding->connection,
                    .function = function,
                    .width = gv_name_count(function->columns)};
    *vtab = &self->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *vtab) {
    sqlite3_free(vtab);
    return SQLITE_OK;
}

static int plan(sqlite3_vtab *vtab, sqlite3_index_info *info) {
    return gv_scan_plan(((const table *)vtab)->function, info);
}

static int open_cursor(sqlite3_vtab *vtab, sqlite3_vtab_cursor **opened) {
    cursor *self = sqlite3_malloc(sizeof *self);
    if (!self)
        return SQLITE_NOMEM;
    *self = (cursor){0};
    ((table *)vtab)->unstarted = self;
    *opened = &self->base;
    return SQLITE_OK;
}

static void forget_call(invocation *latest) {
    gv_replay_clear(&latest->replay);
    latest->call.scope->calls_ended++;
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++) {
        sqlite3_value_free(latest->call.arguments[i]);
        latest->call.arguments[i] = NULL;
    }
}

static void set_on_row(cursor *self, bool on_row) {
    ((table *)self->base.pVtab)->connection->loops += on_row - self->on_row;
    self->on_row = on_row;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    cursor *self = (cursor *)base;
    table *owner = (table *)base->pVtab;
    set_on_row(self, false);
    if (owner->unstarted == self)
        owner->unstarted = NULL;
    if (owner->unstarted && !owner->unstarted->latest) {
        /* A correlated subquery opens its next cursor just before it closes the last. */
        owner->unstarted->latest = self->latest;
    } else if (self->latest) {
        forget_call(self->latest);
        gv_scope_free(self->latest->call.scope);
        free(self->latest);
    }
    sqlite3_free(self);
    return SQLITE_OK;
}

static bool same_value(sqlite3_value *left, sqlite3_value *right) {
    gv_value a, b;
    gv_error ignored;
    if (!left || !right)
        return left == right;
    return gv_sql_value(left, &a, &ignored) && gv_sql_value(right, &b, &ignored) &&
           a.type == b.type && a.integer == b.integer && a.real == b.real &&
           gv_str_equal(a.bytes, b.bytes);
}

static bool invoke(const table *owner, invocation *latest, const gv_scan_request *asked,
                   gv_error *error) {
    sqlite3_value *const *arguments = asked->arguments;
    const gv_function *function = owner->function;
    bool repeated = true;
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++) {
        if (i < function->required && !arguments[i])
            return gv_fail(error, "argument '%.*s' is missing; the arguments are: %s",
                           GV_SHOW(gv_arg_name(&latest->call, i)), function->arguments);
        repeated = repeated && same_value(arguments[i], latest->call.arguments[i]);
    }
    if (repeated && gv_replay_has(&latest->replay, asked->keys.columns))
        return gv_replay_rewind(&latest->replay, &asked->keys, error);
    if (repeated && latest->replay.once)
        return gv_fail(error, "this query reads a pipe twice; copy it into a table first");
    forget_call(latest);
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++)
        if (arguments[i] && !(latest->call.arguments[i] = sqlite3_value_dup(arguments[i])))
            return gv_fail_memory(error);
    if (!gv_required_given(function, &latest->call))
        return true;
    if (!gv_guard_call(latest->call.scope, function, error))
        return false;
    gv_rows *rows = function->rows(&latest->call, error);
    /* SQLite does not say that a scan is an inner loop; keys inside another's loop suggest it. */
    bool wanted_again = repeated || (asked->keys.count > 0 && owner->connection->loops > 0);
    return rows && gv_replay_start(&latest->replay, rows, latest->call.scope, asked->keys.columns,
                                   wanted_again, error);
}

static invocation *new_invocation(const table *owner, gv_error *error) {
    gv_scope *scope = gv_scope_new(owner->connection, error);
    invocation *latest = scope ? gv_alloc(1, sizeof *latest, error) : NULL;
    if (latest)
        latest->call = gv_call_of(owner->function, scope);
    else
        gv_scope_free(scope);
    return latest;
}

/* Moves to the next row or, given a request, to the first of its result. */
static int advance(cursor *self, const gv_scan_request *asked) {
    table *owner = (table *)self->base.pVtab;
    gv_error error;
    gv_error_clear(&error);
    set_on_row(self, false);
    if (!self->latest)
        self->latest = new_invocation(owner, &error);
    if (self->latest && gv_connection_enter(owner->connection, &error)) {
        if (!asked || invoke(owner, self->latest, asked, &error))
            set_on_row(self, gv_replay_next(&self->latest->replay, &error));
        if (gv_failed(&error))
            forget_call(self->latest);
        self->latest->call.scope->calls_ended += !self->latest->replay.source;
        gv_connection_leave(owner->connection);
    }
    return gv_failed(&error) ? gv_sql_vtab_error(&owner->base, &error, owner->function->name)
                             : SQLITE_OK;
}

static int filter(sqlite3_vtab_cursor *base, int given, const char *plan_text, int argc,
                  sqlite3_value **argv) {
    (void)argc;
    gv_scan_request asked;
    gv_scan_read(given, plan_text, argv, &asked);
    ((table *)base->pVtab)->unstarted = NULL;
    return advance((cursor *)base, &asked);
}

static int next(sqlite3_vtab_cursor *base) {
    return advance((cursor *)base, NULL);
}

static int at_end(sqlite3_vtab_cursor *base) {
    return !((cursor *)base)->on_row;
}

static int column(sqlite3_vtab_cursor *base, sqlite3_context *context, int index) {
    const cursor *self = (const cursor *)base;
    int argument = index - ((const table *)base->pVtab)->width;
    if (argument < 0)
        gv_replay_result(&self->latest->replay, index, context);
    else if (self->latest->call.arguments[argument])
        sqlite3_result_value(context, self->latest->call.arguments[argument]);
    return SQLITE_OK;
}

/* Counts from 1. SQLite merges the branches of an OR by rowid, so other arguments get others. */
static int rowid(sqlite3_vtab_cursor *base, sqlite3_int64 *id) {
    invocation *latest = ((cursor *)base)->latest;
    uint64_t hash = 1;
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++) {
        gv_value value = gv_null();
        gv_error ignored;
        sqlite3_value *argument = latest->call.arguments[i];
        if (argument && !gv_sql_value(argument, &value, &ignored))
            return SQLITE_NOMEM;
        hash = gv_sql_hash(value, hash);
    }
    if (latest->first_hash == 0)
        latest->first_hash = hash;
    uint64_t before_first = (hash ^ latest->first_hash) >> 2;
    *id = (sqlite3_int64)before_first + (sqlite3_int64)latest->replay.position;
    return SQLITE_OK;
}

static const sqlite3_module MODULE = {
    .xConnect = connect_table,
    .xBestIndex = plan,
    .xDisconnect = disconnect_table,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = filter,
    .xNext = next,
    .xEof = at_end,
    .xColumn = column,
    .xRowid = rowid,
};

bool gv_register_table_function(gv_connection *connection, const gv_function *function,
                                gv_error *error) {
    return gv_register_module(connection, function->name, &MODULE, function, error);
}
