#include "sqlite/plumbing/schema_guard.h"

typedef enum { NO_CALL, CALL_IN_CHECK, CALL_ANYWHERE } call_site;

static bool is_word_byte(char byte) {
    char lower = gv_ascii_lower(byte);
    return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
           byte == '$' || (unsigned char)byte >= 0x80;
}

static const char *past(const char *sql, const char *closing) {
    const char *end = strstr(sql, closing);
    return end ? end + strlen(closing) : sql + strlen(sql);
}

/* To SQLite a byte-order mark is white space, wherever a token could start. */
static const char *skip_blanks(const char *sql) {
    for (;;) {
        if (*sql && (unsigned char)*sql <= ' ')
            sql++;
        else if (strncmp(sql, "\xEF\xBB\xBF", 3) == 0)
            sql += 3;
        else if (strncmp(sql, "--", 2) == 0)
            sql = past(sql, "\n");
        else if (strncmp(sql, "/*", 2) == 0)
            sql = past(sql + 2, "*/");
        else
            return sql;
    }
}

/* Takes a word, something in quotes, or one other byte from `*sql`. Empty at the end. */
static gv_str take_token(const char **sql) {
    const char *start = skip_blanks(*sql), *end = start + (*start != '\0');
    if (*start && strchr("'\"`[", *start))
        end = past(end, *start == '[' ? "]" : (char[]){*start, '\0'});
    else if (is_word_byte(*start))
        while (is_word_byte(*end))
            end++;
    *sql = end;
    return (gv_str){start, (size_t)(end - start)};
}

static gv_str unquoted(gv_str token) {
    bool quoted = token.size > 1 && strchr("'\"`[", token.data[0]);
    return quoted ? (gv_str){token.data + 1, token.size - 2} : token;
}

/* Whether `name` is a whole word anywhere in `sql`, strings and comments included. */
static bool mentions(const char *sql, const char *name) {
    size_t size = strlen(name);
    for (const char *at = sql; *at; at++)
        if (sqlite3_strnicmp(at, name, (int)size) == 0 && !is_word_byte(at[size]) &&
            (at == sql || !is_word_byte(at[-1]) || (unsigned char)at[-1] >= 0x80))
            return true;
    return false;
}

/* `sql` follows the first parenthesis of a table's or an index's definition. */
static call_site find_in_expressions(const char *sql, const char *name) {
    call_site found = NO_CALL;
    int check_depth = 0; /* parentheses open since CHECK */
    gv_str before = {0}, previous = {0};
    for (gv_str token; (token = take_token(&sql)).size; before = previous, previous = token) {
        /* A parameter such as $a(') can hide a quote, so nothing after one is taken for a string.
         */
        if (strchr("$@:#?", token.data[0]))
            return mentions(token.data, name) ? CALL_ANYWHERE : found;
        if (gv_str_is(token, ")") && check_depth > 0)
            check_depth--;
        if (!gv_str_is(token, "("))
            continue;
        if (gv_str_is_nocase(unquoted(previous), name) && !gv_str_is_nocase(before, "references")) {
            if (check_depth == 0)
                return CALL_ANYWHERE;
            found = CALL_IN_CHECK;
        }
        check_depth += check_depth > 0 || gv_str_is_nocase(previous, "check");
    }
    return found;
}

/* The kind of object is read from the SQL, since a file's other columns could lie. */
static call_site find_call(const char *sql, const gv_function *function) {
    take_token(&sql); /* CREATE */
    gv_str kind = take_token(&sql), last = {0};
    if (gv_str_is_nocase(kind, "view") || gv_str_is_nocase(kind, "trigger"))
        return NO_CALL;
    gv_str token = kind;
    for (; token.size && !gv_str_is(token, "("); token = take_token(&sql))
        last = token;
    if (!gv_str_is_nocase(kind, "virtual"))
        return function->rows ? NO_CALL : find_in_expressions(sql, function->name);
    /* Another module may put any of its arguments into a statement of its own. */
    return !gv_str_starts(last, "gv_") && mentions(sql, function->name) ? CALL_ANYWHERE : NO_CALL;
}

/* A CHECK is evaluated only by a write, or by a PRAGMA that checks integrity. */
static bool only_queries_run(sqlite3 *db) {
    for (sqlite3_stmt *at = NULL; (at = sqlite3_next_stmt(db, at));) {
        const char *sql = sqlite3_sql(at);
        gv_str verb = sql ? take_token(&sql) : (gv_str){0};
        bool is_query = sqlite3_stmt_readonly(at) &&
                        (gv_str_is_nocase(verb, "select") || gv_str_is_nocase(verb, "with"));
        if (sqlite3_stmt_busy(at) && !is_query)
            return false;
    }
    return true;
}

static bool check_database(sqlite3 *db, const char *schema, const gv_function *function,
                           gv_error *error) {
    char pattern[128];
    sqlite3_snprintf(sizeof pattern, pattern, "%%%s%%", function->name);
    gv_value row[2];
    sqlite3_stmt *objects = gv_sql_prepare(
        db, error, "SELECT CAST(name AS TEXT), CAST(sql AS TEXT) FROM \"%w\".sqlite_master",
        schema);
    while (objects && !gv_failed(error) && gv_sql_step(objects, error) &&
           gv_sql_columns(objects, row, 2, error)) {
        const char *sql = row[1].bytes.data;
        bool named = sql && sqlite3_strlike(pattern, sql, 0) == 0;
        call_site site = named ? find_call(sql, function) : NO_CALL;
        if (site == CALL_ANYWHERE || (site == CALL_IN_CHECK && !only_queries_run(db)))
            gv_error_set(error, GV_INVALID,
                         "unsafe use in the definition of '%.*s' in database '%s': a schema must "
                         "not call a function that reaches files or tables; drop that object",
                         GV_SHOW(row[0].bytes), schema);
    }
    sqlite3_finalize(objects);
    return !gv_failed(error);
}

static void release_nothing(void *object) {
    (void)object;
}

bool gv_guard_call(gv_scope *scope, const gv_function *function, gv_error *error) {
    if (function->access <= GV_READS_STORED || gv_scope_find(scope, function, (gv_str){0}))
        return true;
    if (function->access == GV_UNTRUSTED && scope->connection->query_only)
        return gv_fail(error, "the query entry point neither writes nor reaches a file");
    sqlite3 *db = scope->connection->db;
    const char *schema;
    /* A statement begins its transactions before it evaluates anything, so idle databases are safe.
     */
    for (int i = 0; (schema = sqlite3_db_name(db, i)); i++)
        if (i != GV_TEMP_DATABASE && sqlite3_txn_state(db, schema) != SQLITE_TXN_NONE &&
            !check_database(db, schema, function, error))
            return false;
    return gv_scope_keep(scope, function, (gv_str){0}, scope, release_nothing, error) != NULL;
}
