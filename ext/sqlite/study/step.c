#include "sqlite/study/step.h"

#include "gramvec.h"
#include "sqlite/study/catalog.h"
#include "sqlite/study/fingerprint.h"
#include "sqlite/study/progress.h"
#include "sqlite/study/task.h"

#define SOURCE_PREFIX "from_"

/* What the scripts of common/step/ are told, beside the step's own columns. */
enum { IS_MODEL, OWNER_IS_RUN, FINGERPRINT, CONTENT, STATEMENT, FACTS };
static const char *const FACT_NAMES[FACTS] = {"is_model", "owned", "fingerprint", "content",
                                              "statement"};

typedef struct {
    const gv_study *study;
    gv_variables row, facts;
    gv_value names[FACTS], values[FACTS];
    const char *script, *table;
    gv_fingerprint fingerprint, content;
} step;

static void start(step *self, const gv_study *study, gv_variables row) {
    *self = (step){.study = study, .row = row};
    self->script = row.values[0].bytes.data;
    self->table = row.values[1].bytes.data;
    self->facts = (gv_variables){self->names, self->values, FACTS, &self->row};
    for (size_t i = 0; i < FACTS; i++)
        self->names[i] = gv_text_of(FACT_NAMES[i]);
    const gv_value *shared = gv_variables_own(&row, gv_str_of("shared"));
    self->values[IS_MODEL] = gv_integer(gv_str_is(row.names[0].bytes, "make_model"));
    self->values[OWNER_IS_RUN] = gv_integer(!shared || !shared->integer);
}

static gv_row_list *ask_about(const gv_study *study, const char *sql, gv_value source,
                              gv_error *error) {
    gv_value name = gv_text_of("source");
    return gv_script_query(study, sql, &(gv_variables){&name, &source, 1, NULL}, error);
}

/* Inputs and the tables of earlier steps have been hashed; a scratch table is hashed here. */
static bool hash_source(const gv_study *study, gv_value source, uint64_t *hash, gv_error *error) {
    gv_table_name table = {0};
    gv_row_list *known =
        ask_about(study, "SELECT hash FROM gv.hash WHERE source = :source", source, error);
    if (known && known->count > 1)
        gv_hash_value(*gv_row_list_row(known, 1), hash);
    else if (known && gv_table_require(study->db, source.bytes.data, &table, error))
        gv_hash_table(study, &table, hash, error);
    gv_table_name_free(&table);
    gv_row_list_finish(known, false);
    return !gv_failed(error);
}

static bool take_fingerprint(step *self, gv_error *error) {
    uint64_t hash = 0;
    gv_hash_value(gv_text_of(GRAMVEC_VERSION), &hash);
    gv_hash_value(gv_text_of(gv_study_script_text(self->study->kind, self->script)), &hash);
    for (size_t i = 2; i < self->row.count; i++) {
        gv_value value = self->row.values[i];
        if (gv_str_is(self->row.names[i].bytes, "shared"))
            continue;
        if (value.type != GV_TEXT || !gv_str_starts(self->row.names[i].bytes, SOURCE_PREFIX))
            gv_hash_value(value, &hash);
        else if (!hash_source(self->study, value, &hash, error))
            return false;
    }
    self->fingerprint = gv_fingerprint_of(hash);
    self->values[FINGERPRINT] = gv_text_of(self->fingerprint.text);
    return true;
}

static bool hash_content(step *self, gv_error *error) {
    uint64_t hash = 0;
    gv_table_name table;
    bool ok = gv_table_find(self->study->db, self->table, &table, error) &&
              (!table.name || gv_hash_table(self->study, &table, &hash, error));
    self->content = gv_fingerprint_of(hash);
    self->values[CONTENT] = gv_text_of(table.name ? self->content.text : NULL);
    gv_table_name_free(&table);
    return ok;
}

/*
 * The script's first statement, as a report may show it: with each file's name but no folder, and
 * without :running, the options that change no result (temp_dir is one).
 */
static bool write_statement(const step *self, gv_buffer *statement, gv_error *error) {
    gv_row_list *shown = gv_row_list_new(1, error);
    bool ok = shown != NULL;
    for (size_t i = 0; ok && i < self->row.count; i++) {
        gv_row_list *found = ask_about(
            self->study,
            "SELECT coalesce((SELECT label FROM gv.input WHERE source = :source), :source)",
            self->row.values[i], error);
        ok = found && gv_row_list_add(shown, gv_row_list_row(found, 1), error);
        gv_row_list_finish(found, false);
    }
    const char *sql = gv_study_script_text(self->study->kind, self->script);
    gv_value running = gv_text_of("running"), nothing = gv_text_of("{}");
    gv_variables quiet = {&running, &nothing, 1, self->row.outer};
    ok = ok &&
         gv_next_statement(self->study->db, &sql,
                           &(gv_variables){self->row.names, shown->cells, self->row.count, &quiet},
                           statement, error);
    gv_row_list_finish(shown, false);
    return ok;
}

static bool make(step *self, gv_error *error) {
    const gv_study *study = self->study;
    bool is_model = self->values[IS_MODEL].integer, is_task;
    gv_buffer statement = {0};
    bool ok = gv_is_task(study, self->script, &is_task, error) &&
              gv_progress_tell(study, "Making", self->table, error) &&
              gv_script_run(study, "step/begin", &self->facts, error) &&
              (!is_model || gv_script_execute(study, "COMMIT", NULL, error)) &&
              (is_task ? gv_task_finish : gv_script_run)(study, self->script, &self->row, error) &&
              (!is_model || gv_script_execute(study, "BEGIN IMMEDIATE", NULL, error)) &&
              hash_content(self, error) && write_statement(self, &statement, error);
    self->values[STATEMENT] = gv_text(gv_buffer_str(&statement));
    ok = ok && gv_script_run(study, "step/end", &self->facts, error);
    gv_buffer_free(&statement);
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "making '%s'", self->table);
    return ok;
}

static bool examine(step *self, bool *is_due, gv_error *error) {
    if (!take_fingerprint(self, error) || !hash_content(self, error))
        return false;
    const char *due = gv_study_script_text(self->study->kind, "step/due");
    gv_row_list *rows = gv_script_query(self->study, due, &self->facts, error);
    *is_due = rows && rows->count > 1;
    gv_row_list_finish(rows, false);
    return !gv_failed(error);
}

/* All the tasks of an order start before the first is awaited. */
static bool plan_step(step *self, gv_error *error) {
    bool is_task, is_due = false;
    return gv_script_run(self->study, "step/plan", &self->facts, error) &&
           gv_is_task(self->study, self->script, &is_task, error) &&
           (!is_task || examine(self, &is_due, error)) &&
           (!is_due || gv_task_start(self->study, self->script, &self->row, error));
}

static bool run_step(step *self, gv_error *error) {
    bool is_due;
    return examine(self, &is_due, error) &&
           (is_due
                ? make(self, error)
                : gv_script_execute(self->study, "INSERT INTO gv.event VALUES ('reused', :table)",
                                    &self->facts, error)) &&
           gv_script_execute(self->study, "REPLACE INTO gv.hash VALUES (:table, :content)",
                             &self->facts, error);
}

bool gv_steps_run(const gv_study *study, const gv_row_list *steps, const gv_variables *variables,
                  gv_error *error) {
    step self;
    bool ok = true;
    for (size_t i = 1; ok && i < steps->count; i++) {
        start(&self, study, gv_row_variables(steps, i, variables));
        ok = plan_step(&self, error);
    }
    for (size_t i = 1; ok && i < steps->count; i++) {
        start(&self, study, gv_row_variables(steps, i, variables));
        ok = run_step(&self, error);
    }
    return ok;
}
