/*
 *     CREATE VIRTUAL TABLE model USING gv_vectors(dim=100);
 *
 * The base of every stored table. A kind declares its columns and shadow tables and how to read and
 * write a row; the base creates, renames and drops the shadow tables, and keeps one more:
 *
 *     <name>_gvmeta(id, kind, format, generation, edited, settings, made)
 *
 * `format` is the kind's format version, `generation` a random number that changes with every write
 * and so keys caches, `edited` tells that rows were changed after the table was made, `settings` is
 * the JSON of the creation's arguments, and `made` the JSON that gv_info shows.
 *
 * A table of an older format is read as it is, so it opens read-only too, and is migrated by its
 * first write.
 *
 * SQL given to these functions writes a shadow table as @suffix: "SELECT word FROM @gvrows".
 */
#ifndef GV_SQLITE_STORED_H
#define GV_SQLITE_STORED_H

#include "sqlite/plumbing/options.h"
#include "sqlite/plumbing/table_name.h"

/* What gv_build reports. It goes up once in a release that adds a kind or changes one's format. */
enum { GV_FORMAT_VERSION = 2 };
enum { GV_MOST_SHADOWS = 8, GV_MOST_CACHED = 8 };
enum { GV_MOST_STORED_COLUMNS = 12 };
enum { GV_SCAN_FROM = -3, GV_SCAN_ALL = -2, GV_SCAN_ROWID = -1 };

typedef struct gv_stored gv_stored;

typedef struct {
    const char *suffix;     /* "gv" and letters, so that it clashes with no table of the user's */
    const char *definition; /* what follows the name in CREATE TABLE */
    int since;              /* the format version that added it; 0 if the first has it */
} gv_shadow;

/* One row's change, as INSERT, UPDATE or DELETE asks for it. */
typedef struct {
    gv_value old_id;                      /* NULL for an insert */
    gv_value new_id;                      /* NULL for the kind to choose and set */
    sqlite3_value **values;               /* the visible columns; NULL for a delete */
    bool replace;                         /* OR REPLACE */
    gv_value row[GV_MOST_STORED_COLUMNS]; /* `values` as they will be stored */
} gv_change;

/* An INSERT's progress, so that its own functions do not read its rows (stored_write.h). */
typedef struct {
    bool begun;
    int64_t generation_before;
    int64_t generation, total_changes; /* after its latest row */
    void *before; /* the kind's record of the earlier rows; with NULL, functions refuse to read */
} gv_insertion;

/* A query for the `numerals` of one column. Every number starts with a character before ':'. */
#define GV_NUMERALS(column, shadow)                                                                \
    "SELECT " column ", " column " + 0 FROM " shadow " WHERE " column " < ':' AND CAST(" column    \
    " AS NUMERIC) = " column

typedef struct {
    const char *module;
    const char *summary;
    const char *columns; /* "word TEXT, vector BLOB" */
    int format;          /* the version that it writes; a kind that never changed leaves it out */
    gv_shadow shadows[GV_MOST_SHADOWS];
    unsigned indexed;     /* a bit for each text column that `scan` can look up */
    const char *numerals; /* the texts in those columns that are numbers, and their values */
    const gv_option *options;
    size_t settings_size;
    size_t state_size; /* of gv_stored.state */

    /* Fills a new table from its arguments. Only this may read a file or another table. */
    bool (*create)(gv_stored *table, const gv_call *call, const void *settings, gv_error *error);

    /*
     * Rows of rowid and the columns: all in rowid order, those from about the rowid `key` on, by
     * rowid, or where `column` is `key`, which outlives them.
     */
    gv_rows *(*scan)(gv_stored *table, int column, gv_value key, gv_error *error);

    /* How many rows there are, found without unpacking them. */
    bool (*count)(gv_stored *table, int64_t *rows, gv_error *error);

    /* Reads for damage what a scan does not read. May be NULL. */
    bool (*check)(gv_stored *table, gv_error *error);

    /* Fills the change's `row`, and refuses a bad or repeated one. It writes nothing. */
    bool (*read_row)(gv_stored *table, gv_change *change, gv_error *error);

    /*
     * NULL for a read-only kind. Nothing undoes a half-made change, so let the one statement that
     * changes what users see come last.
     */
    bool (*write)(gv_stored *table, gv_change *change, gv_error *error);

    /* Fills the emptied shadow tables with a writer's result. NULL if no writer makes this kind. */
    bool (*fill)(gv_stored *table, const void *content, gv_error *error);

    /*
     * Brings the rows from the version `table->format` to the kind's, once the shadow tables that
     * were missing have been made. It runs inside the user's statement, where DROP and ALTER TABLE
     * are not safe, and may be run again after a failure. May be NULL.
     */
    bool (*migrate)(gv_stored *table, gv_error *error);

    /*
     * Upkeep that changes nothing that users see, done as a transaction that wrote the table is
     * about to commit. May be NULL.
     */
    bool (*tidy)(gv_stored *table, gv_error *error);

    /* Adds members to gv_info's object: `rows` at least. */
    bool (*describe)(gv_stored *table, gv_json *json, gv_error *error);

    void (*release)(void *state);         /* frees what the state holds; may be NULL */
    void (*release_before)(void *before); /* frees an insertion's record */
} gv_stored_kind;

extern const gv_stored_kind *const gv_stored_kinds[]; /* NULL ends the list */

/* SQLite's own instance of a table, or a function's handle on one (stored_handle.h). */
struct gv_stored {
    sqlite3_vtab base;
    const gv_stored_kind *kind;
    gv_connection *connection;
    gv_stored *next; /* in the connection's list */
    gv_table_name name;
    int cursors; /* open on it */
    struct gv_pooled_statement *pool;
    gv_insertion insertion; /* of SQLite's instance */
    int format;             /* as last checked */
    int64_t generation;     /* as last checked */
    bool reads_past;        /* a handle whose `generation` is that before an unfinished INSERT */
    int64_t present_generation; /* of such a handle */
    gv_scope *scope;            /* of a handle */
    sqlite3_stmt *pin;          /* left stepped, so that a handle reads one snapshot */
    uint64_t writes_seen;       /* the connection's count when the handle was last checked */
    int64_t lookups;            /* rows that a handle has read one by one in this generation */
    uint64_t call;              /* the scope's `calls_ended` when the handle was last opened */
    int evictions;              /* how often the cache has taken its objects back */
    struct gv_cache_entry *cached[GV_MOST_CACHED]; /* what a handle is using */
    void *state; /* the kind's own, zeroed at first; it must not mirror what a ROLLBACK can undo */
};

/* NULL where no function's call holds the table, as in an integrity check. */
static inline const gv_cancel *gv_stored_cancel(const gv_stored *table) {
    return table->scope ? &table->scope->cancel : NULL;
}

gv_stored *gv_stored_new(gv_connection *connection, const gv_stored_kind *kind, const char *schema,
                         const char *name, gv_error *error);
void gv_stored_free(void *table);

void gv_stored_end_insertion(gv_stored *table);

/* A new statement, for the caller to finalize. */
sqlite3_stmt *gv_stored_prepare(gv_stored *table, const char *sql, gv_error *error);

/* Runs `sql` to its end. It is a string literal, since its address keys the prepared statement. */
bool gv_stored_run(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                   gv_error *error);

/* The rows of `sql`, a string literal, which must be closed before the table. */
gv_rows *gv_stored_query(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                         gv_error *error);

/* The first column of the first row, which must be an integer or NULL; no row gives NULL. */
bool gv_stored_integer(gv_stored *table, const char *sql, const gv_value *values, size_t count,
                       gv_value *integer, gv_error *error);

/* Finalizes the prepared statements that are not in use. */
void gv_stored_drain(gv_stored *table);

/* For `return gv_stored_damaged(table, error, "a vector has %zu bytes", size)`. */
#define gv_stored_damaged(table, error, ...)                                                       \
    (gv_error_set(error, GV_DAMAGED, __VA_ARGS__),                                                 \
     gv_error_prefix(error, "table '%s' is damaged", (table)->name.name), false)

#endif
