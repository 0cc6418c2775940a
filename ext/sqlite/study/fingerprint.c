#include "sqlite/study/fingerprint.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/string_table.h"
#include "formats/file_glob.h"

enum { BLOCK_BYTES = 1 << 20 };

gv_fingerprint gv_fingerprint_of(uint64_t hash) {
    gv_fingerprint fingerprint;
    snprintf(fingerprint.text, sizeof fingerprint.text, "%016" PRIx64, hash);
    return fingerprint;
}

void gv_hash_value(gv_value value, uint64_t *hash) {
    gv_str bytes = value.type == GV_INTEGER ? GV_KEY(value.integer)
                   : value.type == GV_REAL  ? GV_KEY(value.real)
                                            : value.bytes;
    *hash = gv_hash(bytes, *hash + value.type + 1);
}

static bool hash_rows(const gv_study *study, sqlite3_stmt *query, uint64_t *hash, gv_error *error) {
    bool ok = query != NULL;
    for (uint64_t row = 0; ok && gv_sql_step(query, error); row++) {
        gv_value value;
        for (int i = 0; ok && i < sqlite3_column_count(query); i++)
            if ((ok = gv_sql_value(sqlite3_column_value(query, i), &value, error)))
                gv_hash_value(value, hash);
        ok = ok && gv_proceed_at(study->call->cancel, row, error);
    }
    sqlite3_finalize(query);
    return !gv_failed(error);
}

bool gv_hash_query(const gv_study *study, const char *sql, const gv_variables *variables,
                   uint64_t *hash, gv_error *error) {
    gv_buffer text = {0};
    bool ok = gv_next_statement(study->db, &sql, variables, &text, error) &&
              hash_rows(study, gv_sql_prepare(study->db, error, "%s", text.data), hash, error);
    gv_buffer_free(&text);
    return ok;
}

static bool is_stored(const gv_study *study, const gv_table_name *table, bool *is,
                      gv_error *error) {
    sqlite3_stmt *query = gv_sql_prepare(
        study->db, error, "SELECT 1 FROM \"%w\".sqlite_schema WHERE name = '%q_gvmeta'",
        table->schema, table->name);
    *is = query && table->is_virtual && gv_sql_step(query, error);
    sqlite3_finalize(query);
    return !gv_failed(error);
}

bool gv_hash_table(const gv_study *study, const gv_table_name *table, uint64_t *hash,
                   gv_error *error) {
    bool stored;
    if (!is_stored(study, table, &stored, error))
        return false;
    const char *sql =
        stored ? "SELECT generation FROM \"%w\".\"%w_gvmeta\"" : "SELECT * FROM \"%w\".\"%w\"";
    return hash_rows(study, gv_sql_prepare(study->db, error, sql, table->schema, table->name), hash,
                     error);
}

static bool hash_file(const gv_study *study, const char *path, char *block, uint64_t *hash,
                      gv_error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode)
                   ? gv_fail(error, "'%s' is a folder; name its files, as in '%s/*'", path, path)
                   : gv_fail(error,
                             "'%s' is a pipe or a device, and a study reads its inputs more than "
                             "once; save it as a file first",
                             path);
    FILE *file = fopen(path, "rbe");
    size_t size;
    while (file && (size = fread(block, 1, BLOCK_BYTES, file)) > 0 &&
           gv_proceed(study->call->cancel, error))
        *hash = gv_hash((gv_str){block, size}, *hash);
    if (!gv_failed(error) && (!file || ferror(file)))
        gv_error_set(error, GV_INVALID, "cannot read '%s': %s", path, strerror(errno));
    if (file)
        fclose(file);
    return !gv_failed(error);
}

bool gv_hash_files(const gv_study *study, const char *pattern, uint64_t *hash, gv_error *error) {
    gv_file_list files = {0};
    char *block = gv_alloc(BLOCK_BYTES, 1, error);
    bool ok = block && gv_file_list_expand(&files, pattern, error) &&
              (files.count > 0 ||
               gv_fail(error, "no file matches '%s', and there is no such table", pattern));
    for (size_t i = 0; ok && i < files.count; i++)
        ok = hash_file(study, files.paths[i], block, hash, error);
    gv_file_list_free(&files);
    free(block);
    return ok;
}
