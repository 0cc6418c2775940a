#include "sqlite/study/variables.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"
#define SPREAD "..."

const gv_value *gv_variables_own(const gv_variables *variables, gv_str name) {
    for (size_t i = 0; i < variables->count; i++)
        if (gv_str_equal(variables->names[i].bytes, name))
            return &variables->values[i];
    return NULL;
}

static const char LITERAL[] = "SELECT quote(%s)";
static const char NAME[] = "SELECT format('\"%%w\"', %s)";
static const char LIST[] = "SELECT group_concat(iif(typeof(key) = 'text', key || '=', '')"
                           " || format('\"%%w\"', value), ', ') FROM json_each(%s)";

/* `form` is one of the three above. */
static bool append_variable(sqlite3 *db, const char *form, gv_str name,
                            const gv_variables *variables, gv_buffer *statement, gv_error *error) {
    const gv_value *own = NULL;
    for (; variables && !own; variables = variables->outer)
        own = gv_variables_own(variables, name);
    gv_value given = own ? *own : gv_text(name), written;
    sqlite3_stmt *query = gv_sql_prepare(
        db, error, form, own ? "?1" : "(SELECT value FROM gv.variable WHERE name = ?1)");
    bool ok = query && gv_sql_bind(query, &given, 1, error) && gv_sql_step(query, error) &&
              gv_sql_columns(query, &written, 1, error) &&
              gv_buffer_append(statement, written.bytes, error);
    sqlite3_finalize(query);
    return ok;
}

/* The bytes up to the next place where a comment or a variable could start. */
static size_t plain_size(const char *at) {
    if (*at != '\'' && *at != '"')
        return 1 + strcspn(at + 1, "'\"-:{;");
    const char *closing = strchr(at + 1, *at);
    return closing ? (size_t)(closing + 1 - at) : strlen(at);
}

bool gv_next_statement(sqlite3 *db, const char **script, const gv_variables *variables,
                       gv_buffer *statement, gv_error *error) {
    const char *at = *script;
    bool ok = gv_buffer_set(statement, gv_str_of(""), error);
    while (ok && *at && *at != ';') {
        if (at[0] == '-' && at[1] == '-') {
            at += strcspn(at, "\n");
        } else if (statement->size == 0 && (*at == ' ' || *at == '\n')) {
            at++;
        } else if (*at == ':' || *at == '{') {
            bool spread = strncmp(at + 1, SPREAD, strlen(SPREAD)) == 0;
            const char *start = at + 1 + (spread ? strlen(SPREAD) : 0);
            gv_str name = {start, strspn(start, NAME_LETTERS)};
            const char *form = *at == ':' ? LITERAL : spread ? LIST : NAME;
            ok = append_variable(db, form, name, variables, statement, error);
            at = start + name.size + (form != LITERAL && start[name.size] == '}');
        } else {
            gv_str plain = {at, plain_size(at)};
            ok = gv_buffer_append(statement, plain, error);
            at += plain.size;
        }
    }
    *script = at + (*at == ';');
    return ok && statement->size > 0;
}
