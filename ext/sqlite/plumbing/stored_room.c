#include "sqlite/plumbing/stored_room.h"

#include <math.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

/* SQLite keeps a page a third full or more, so rows take at most this many times their size. */
enum { MOST_SLACK = 3 };

#define MEGABYTE 1e6

/* Takes the statement, which gives one row. */
static bool read_number(sqlite3_stmt *statement, double *number, gv_error *error) {
    *number = statement && gv_sql_step(statement, error) ? sqlite3_column_double(statement, 0) : 0;
    sqlite3_finalize(statement);
    return !gv_failed(error);
}

static bool read_pragma(const gv_stored *table, const char *name, double *number, gv_error *error) {
    return read_number(
        gv_sql_prepare(table->connection->db, error, "PRAGMA \"%w\".%s", table->name.schema, name),
        number, error);
}

/* Adds the most that deleting the table's rows could free. */
static bool add_old_rows(const gv_stored *table, double *room, gv_error *error) {
    /* 16 bytes cover a row's id, count and headers, and a word is in the index too. */
    static const char size[] =
        "SELECT total(16 + length(vector) + 2 * length(CAST(word AS BLOB))) FROM \"%w\".\"%w\"";
    double bytes;
    bool ok = read_number(
        gv_sql_prepare(table->connection->db, error, size, table->name.schema, table->name.name),
        &bytes, error);
    *room += MOST_SLACK * bytes;
    return ok;
}

static double free_on_disk(const char *file) {
    struct statvfs disk;
    bool known = statvfs(file, &disk) == 0 && disk.f_blocks > 0;
    return known ? (double)disk.f_bavail * (double)disk.f_frsize : INFINITY;
}

static double largest_file(void) {
    struct rlimit limit;
    bool limited = getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return limited ? (double)limit.rlim_cur : INFINITY;
}

static bool refuse(const gv_stored *table, double bytes, const char *remedy, gv_error *error) {
    gv_error_set(error, GV_INVALID,
                 "database or disk is full: no room for the %.1f MB of vectors of table '%s'; %s",
                 ceil(bytes / MEGABYTE * 10) / 10, table->name.name, remedy);
    error->host_code = SQLITE_FULL;
    return false;
}

bool gv_outputs_check_room(const gv_output *outputs, size_t count, size_t values, uint64_t released,
                           gv_error *error) {
    const gv_stored *table = outputs[0].table;
    const char *file = sqlite3_db_filename(table->connection->db, table->name.schema);
    bool on_disk = file && *file;
    double bytes = (double)values * sizeof(float), page, pages, free_pages, most_pages;
    if (!read_pragma(table, "page_size", &page, error) ||
        !read_pragma(table, "page_count", &pages, error) ||
        !read_pragma(table, "freelist_count", &free_pages, error) ||
        !read_pragma(table, "max_page_count", &most_pages, error))
        return false;
    /* The old rows stay on the disk, in the file or its journal, until the new ones are safe. */
    if (on_disk && bytes > free_on_disk(file) + free_pages * page + (double)released)
        return refuse(table, bytes, "free some space on the database's disk", error);

    double allowed = fmin(most_pages * page, on_disk ? largest_file() : INFINITY);
    double room = allowed - (pages - free_pages) * page;
    for (size_t i = 0; bytes > room && i < count; i++)
        if (!add_old_rows(outputs[i].table, &room, error))
            return false;
    return bytes <= room ||
           refuse(table, bytes,
                  allowed < most_pages * page ? "raise the limit on a file's size (ulimit -f)"
                                              : "raise PRAGMA max_page_count",
                  error);
}
