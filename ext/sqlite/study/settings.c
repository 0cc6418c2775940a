#include "sqlite/study/settings.h"

#include <unistd.h>

#include "sqlite/study/catalog.h"
#include "sqlite/study/fingerprint.h"

static bool declare(const gv_study *study, const char *folder, gv_error *error) {
    return gv_sql_execute(study->db, error, "INSERT INTO gv.declared %s",
                          gv_study_script_text(folder, "settings"));
}

/* The row starts with the name as given, the path that it would be, and its setting. */
static bool locate(const gv_study *study, const gv_variables *row, void *state, gv_error *error) {
    (void)state;
    const char *path = row->values[1].bytes.data;
    uint64_t hash = 0;
    gv_table_name table;
    bool ok = gv_table_find(study->db, row->values[0].bytes.data, &table, error);
    if (table.name && strcmp(table.schema, "gv") == 0) /* a file may be called pairs too */
        gv_table_name_free(&table);
    ok = ok && (table.name ? gv_hash_table(study, &table, &hash, error)
                           : gv_hash_files(study, path, &hash, error));
    gv_fingerprint fingerprint = gv_fingerprint_of(hash);
    gv_variables found = {
        (gv_value[]){gv_text_of("schema"), gv_text_of("table"), gv_text_of("hash")},
        (gv_value[]){gv_text_of(table.schema), gv_text_of(table.name),
                     gv_text_of(fingerprint.text)},
        3, row};
    ok = ok && gv_script_run(study, "inputs/found", &found, error);
    gv_table_name_free(&table);
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "setting '%s'", row->values[2].bytes.data);
    return ok;
}

static bool copy_language_data(const gv_study *study, gv_error *error) {
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++)
        if (gv_str_starts(gv_str_of(file->path), "languages/") &&
            !gv_sql_execute(study->db, error, "INSERT INTO gv.language_data VALUES (%Q, %Q)",
                            file->path, file->text))
            return false;
    return true;
}

bool gv_study_settle(const gv_study *study, gv_str settings, gv_error *error) {
    gv_variables given = {
        (gv_value[]){gv_text_of("study"), gv_text_of("given"), gv_text_of("on_terminal")},
        (gv_value[]){gv_text_of(study->kind), gv_text(settings), gv_integer(isatty(STDERR_FILENO))},
        3, NULL};
    return declare(study, study->kind, error) && declare(study, "common", error) &&
           copy_language_data(study, error) &&
           gv_script_run(study, "check-settings", &given, error) &&
           gv_script_each(study,
                          "SELECT given, source AS path, setting, rowid AS input FROM gv.input",
                          NULL, locate, NULL, error) &&
           gv_script_run(study, "inputs/read", NULL, error);
}
