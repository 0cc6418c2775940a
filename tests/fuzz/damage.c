/*
 * Each line of an input is one edit. Its first four bytes pick a shadow table, a row, a column and
 * a kind of edit, each modulo how many there are; the rest of the line is the edit's operand.
 */
#include <stdlib.h>

#include "base/buffer.h"
#include "harness.h"

enum { TABLE, ROW, COLUMN, KIND, OPERAND };
enum { MOST_EDITS = 8 };

#define SHADOWS "FROM pragma_table_list WHERE type = 'shadow' AND name LIKE 't\\_%' ESCAPE '\\'"

/* The new value. ?1 is the operand as text, ?2 as a BLOB, ?3 its first two bytes as a number. */
static const char *const NEW_VALUES[] = {
    "NULL",
    "?1",
    "?2",
    "CAST(?1 AS INTEGER)",
    "CAST(?1 AS REAL)",
    "old + ?3 - 32768",
    "substr(old, 1, ?3 % (length(old) + 1))",
    "CAST(old || ?2 AS BLOB)",
    "overwrite(old, ?3, ?2)",
};
enum { DELETE_ROW = GV_COUNT(NEW_VALUES), KIND_COUNT };

/* overwrite(value, offset, operand) puts the operand, less its first two bytes, into the value. */
static void overwrite(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    bool is_text = sqlite3_value_type(values[0]) == SQLITE_TEXT;
    const char *old = sqlite3_value_blob(values[0]), *operand = sqlite3_value_blob(values[2]);
    int size = sqlite3_value_bytes(values[0]), offset = sqlite3_value_int(values[1]);
    char *bytes = size > 0 ? malloc((size_t)size) : NULL;
    if (!bytes)
        return;
    memcpy(bytes, old, (size_t)size);
    for (int i = 2; i < sqlite3_value_bytes(values[2]); i++)
        bytes[(offset + i) % size] = operand[i];
    if (is_text)
        sqlite3_result_text(context, bytes, size, free);
    else
        sqlite3_result_blob(context, bytes, size, free);
}

/* The name at `position`, modulo their count, among the rows of "SELECT name <from>". */
static char *pick_name(sqlite3 *db, const char *from, int position) {
    char *sql = sqlite3_mprintf("SELECT name %s ORDER BY name LIMIT 1"
                                " OFFSET %d %% (SELECT count(*) %s)",
                                from, position, from);
    sqlite3_stmt *statement;
    sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    fuzz_require(sqlite3_step(statement) == SQLITE_ROW, sqlite3_errmsg(db));
    char *name = sqlite3_mprintf("%s", sqlite3_column_text(statement, 0));
    sqlite3_finalize(statement);
    sqlite3_free(sql);
    return name;
}

static char *edit_sql(sqlite3 *db, const uint8_t *edit) {
    char *table = pick_name(db, SHADOWS, edit[TABLE]);
    char *columns = sqlite3_mprintf("FROM pragma_table_info(%Q)", table);
    char *column = pick_name(db, columns, edit[COLUMN]);
    char *row = sqlite3_mprintf("(SELECT rowid FROM %s LIMIT 1"
                                " OFFSET %d %% (SELECT max(count(*), 1) FROM %s))",
                                table, edit[ROW], table);
    int kind = edit[KIND] % KIND_COUNT;
    char *sql =
        kind == DELETE_ROW
            ? sqlite3_mprintf("DELETE FROM %s WHERE rowid = %s", table, row)
            : sqlite3_mprintf("UPDATE %s SET \"%w\" = (SELECT %s FROM (SELECT \"%w\" AS old))"
                              " WHERE rowid = %s",
                              table, column, NEW_VALUES[kind], column, row);
    sqlite3_free(table);
    sqlite3_free(columns);
    sqlite3_free(column);
    sqlite3_free(row);
    return sql;
}

static void apply(sqlite3 *db, gv_str edit) {
    char *sql = edit_sql(db, (const uint8_t *)edit.data);
    gv_str operand = gv_str_from(edit, OPERAND);
    uint16_t number = 0;
    memcpy(&number, operand.data, gv_min_size(operand.size, sizeof number));
    sqlite3_stmt *statement;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    fuzz_require(code == SQLITE_OK, sqlite3_errmsg(db));
    sqlite3_bind_text(statement, 1, operand.data, (int)operand.size, SQLITE_STATIC);
    sqlite3_bind_blob(statement, 2, operand.data, (int)operand.size, SQLITE_STATIC);
    sqlite3_bind_int(statement, 3, number);
    sqlite3_step(statement); /* a constraint may refuse the edit */
    sqlite3_finalize(statement);
    sqlite3_free(sql);
}

void fuzz_stored(const char *setup, const char *sql, gv_str edits) {
    static unsigned char *image;
    static sqlite3_int64 size;
    if (!image) {
        sqlite3 *original = fuzz_connect(setup);
        image = sqlite3_serialize(original, "main", &size, 0);
        sqlite3_close(original);
    }
    sqlite3 *db = fuzz_connect("");
    sqlite3_create_function(db, "overwrite", 3, SQLITE_UTF8, NULL, overwrite, NULL, NULL);
    unsigned char *copy = sqlite3_malloc64((sqlite3_uint64)size);
    fuzz_require(image && copy, "no copy of the database");
    sqlite3_deserialize(db, "main", memcpy(copy, image, (size_t)size), size, size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    gv_str edit;
    for (int count = 0; count < MOST_EDITS && gv_str_next(&edits, '\n', &edit); count++)
        if (edit.size >= OPERAND)
            apply(db, edit);
    fuzz_run(db, sql, gv_str_of(""));
    fuzz_require(sqlite3_close(db) == SQLITE_OK, "a statement was left open");
}
