#include "sqlite/study/study.h"

#include "gramvec.h"
#include "sqlite/plumbing/choices.h"
#include "sqlite/study/catalog.h"
#include "sqlite/study/fingerprint.h"
#include "sqlite/study/progress.h"
#include "sqlite/study/settings.h"

static bool check_kind(const char *kind, gv_error *error) {
    gv_name_list known = {""};
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++) {
        gv_str name = gv_study_declared_by(file);
        if (name.data && gv_str_is(name, kind))
            return true;
        if (name.data)
            gv_name_list_add(&known, name);
    }
    return gv_fail(error, "unknown study '%.80s'; the studies are: %s", kind, known.text);
}

static bool check_idle(sqlite3 *db, gv_error *error) {
    if (!sqlite3_get_autocommit(db))
        return gv_fail(error, "a study commits step by step, so it cannot run inside a "
                              "transaction; COMMIT first");
    if (sqlite3_txn_state(db, NULL) != SQLITE_TXN_NONE)
        return gv_fail(error, "a study replaces tables, so it cannot run while a statement reads "
                              "or writes one; finish other queries, and call it in a bare SELECT");
    return true;
}

/* An interrupted study cannot detach its scratch database, so one may still be there. */
static bool attach_scratch(const gv_study *study, gv_error *error) {
    return gv_script_execute(study,
                             "SELECT 'detach' AS run FROM pragma_database_list"
                             " WHERE name = 'gv' COLLATE NOCASE",
                             NULL, error) &&
           gv_script_run(study, "attach", NULL, error);
}

static bool run_optional(const gv_study *study, const char *script, gv_error *error) {
    return !gv_study_script_text(study->kind, script) || gv_script_run(study, script, NULL, error);
}

static bool open_run(const gv_study *study, gv_error *error) {
    return gv_script_run(study, "schema", NULL, error) && run_optional(study, "views", error) &&
           gv_script_execute(study, "BEGIN IMMEDIATE", NULL, error) &&
           gv_script_run(study, "records", NULL, error) && run_optional(study, "adopt", error) &&
           gv_script_run(study, "results/install", NULL, error) &&
           run_optional(study, "upgrade", error) &&
           gv_script_run(study, "runs/open", NULL, error) &&
           gv_script_execute(study, "COMMIT", NULL, error);
}

static bool run_numbered_scripts(const gv_study *study, gv_error *error) {
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++) {
        const char *name = gv_study_file_name(file, study->kind);
        if (name && *name >= '0' && *name <= '9' &&
            !gv_script_execute(study, file->text, NULL, error))
            return false;
    }
    return true;
}

static bool hash_results(const gv_study *study, const gv_variables *row, void *hash,
                         gv_error *error) {
    return gv_hash_query(study, "SELECT * FROM main.{table} WHERE {run_column} = :name", row, hash,
                         error);
}

/* Runs `sql` with :results, a hash of the run's results and of all that they depend on. */
static bool with_results_hash(const gv_study *study, const char *sql, gv_error *error) {
    uint64_t hash = 0;
    gv_hash_value(gv_text_of(GRAMVEC_VERSION), &hash);
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++)
        if (gv_study_file_name(file, study->kind))
            gv_hash_value(gv_text_of(file->text), &hash);
    if (!gv_hash_query(study, "SELECT * FROM gv.all_that_counts", NULL, &hash, error) ||
        !gv_script_each(study, "SELECT * FROM gv.result WHERE run_column NOTNULL", NULL,
                        hash_results, &hash, error))
        return false;
    gv_fingerprint fingerprint = gv_fingerprint_of(hash);
    gv_value name = gv_text_of("results"), value = gv_text_of(fingerprint.text);
    return gv_script_execute(study, sql, &(gv_variables){&name, &value, 1, NULL}, error);
}

static bool measure(const gv_study *study, const gv_variables *row, void *state, gv_error *error) {
    (void)state;
    return gv_progress_tell(study, "Measuring", row->values[0].bytes.data, error) &&
           gv_script_run(study, "measure", NULL, error) &&
           gv_script_execute(study, "BEGIN IMMEDIATE", NULL, error) &&
           gv_script_run(study, "results/publish", NULL, error) &&
           with_results_hash(
               study, "UPDATE main.gv_studies SET results = :results WHERE name = :name; COMMIT",
               error);
}

static bool measure_if_due(const gv_study *study, gv_error *error) {
    return with_results_hash(study, "INSERT INTO gv.variable VALUES ('results', :results)",
                             error) &&
           gv_script_each(study,
                          "SELECT name FROM main.gv_studies"
                          " WHERE name = :name AND results IS NOT :results",
                          NULL, measure, NULL, error);
}

static bool keep_summary(const gv_study *study, const gv_variables *row, void *summary,
                         gv_error *error) {
    (void)study;
    gv_json_raw(summary, NULL, row->values[0].bytes);
    return gv_json_check(summary, error);
}

/*
 * After sqlite3_interrupt every statement fails, ROLLBACK too, but a write that fails so rolls the
 * transaction back. This write changes nothing, and has no spaces: at those the parser gives up.
 */
static void roll_back(sqlite3 *db) {
    if (!sqlite3_get_autocommit(db))
        sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    if (!sqlite3_get_autocommit(db))
        sqlite3_exec(db, "UPDATE\"gv\".\"variable\"SET\"value\"=\"value\";", NULL, NULL, NULL);
}

static bool work(const gv_study *study, gv_error *error) {
    if (run_numbered_scripts(study, error) && measure_if_due(study, error) &&
        gv_script_run(study, "runs/close", NULL, error))
        return true;
    roll_back(study->db);
    if (error->status != GV_CANCELLED)
        gv_script_run(study, "runs/abandon", NULL, &(gv_error){0});
    return false;
}

/* A reader's error may ask for one of its options, which a study takes elsewhere. */
static void advise_on_reading(gv_error *error) {
    size_t size = strlen(error->message);
    if (error->status == GV_INVALID && strstr(error->message, "option") &&
        (strstr(error->message, "encoding") || strstr(error->message, "columns")) &&
        !strstr(error->message, "'training'") && !strstr(error->message, "'reading'"))
        sqlite3_snprintf((int)(sizeof error->message - size), error->message + size,
                         ". A study takes its lexicon's encoding as the setting 'encoding', and "
                         "any reader's options in 'reading': {\"corpus\": {\"encoding\": ...}}");
}

bool gv_study_run(const gv_call *call, const char *kind, gv_str settings, gv_json *summary,
                  gv_error *error) {
    gv_study study = {call, call->db, kind};
    if (!check_kind(kind, error) || !check_idle(call->db, error) || !attach_scratch(&study, error))
        return false;
    /* Renaming must neither redirect the user's views nor fail over one whose table is gone. */
    int legacy_alter = 0;
    sqlite3_db_config(call->db, SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, -1, &legacy_alter);
    sqlite3_db_config(call->db, SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, 1, NULL);
    sqlite3_int64 last_rowid = sqlite3_last_insert_rowid(call->db);
    bool ok = gv_study_settle(&study, settings, error) &&
              gv_script_run(&study, "check", NULL, error) && open_run(&study, error) &&
              work(&study, error) && gv_progress_tell(&study, NULL, NULL, error) &&
              gv_script_each(&study, gv_study_script_text(kind, "summary"), NULL, keep_summary,
                             summary, error);
    advise_on_reading(error);
    roll_back(call->db);
    sqlite3_exec(call->db, "DETACH gv", NULL, NULL, NULL);
    sqlite3_set_last_insert_rowid(call->db, last_rowid);
    sqlite3_db_config(call->db, SQLITE_DBCONFIG_LEGACY_ALTER_TABLE, legacy_alter, NULL);
    return ok;
}
