#include "sqlite/study/progress.h"

#include <stdio.h>

static bool print(const gv_study *study, const gv_variables *row, void *state, gv_error *error) {
    (void)study, (void)state, (void)error;
    fprintf(stderr, "%s\n", row->values[0].bytes.data);
    return true;
}

bool gv_progress_note(const gv_study *study, const gv_variables *note, gv_error *error) {
    return gv_script_execute(study, "INSERT INTO gv.event VALUES ('note', :note)", note, error) &&
           gv_script_each(study, "SELECT :note WHERE :progress", note, print, NULL, error);
}

static bool call_back(const gv_study *study, const gv_variables *row, void *state,
                      gv_error *error) {
    (void)state;
    if (gv_script_execute(study, "SELECT {on_progress}(:done, :planned, :what)", row, error))
        return true;
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "setting 'on_progress'");
    return false;
}

bool gv_progress_tell(const gv_study *study, const char *verb, const char *what, gv_error *error) {
    gv_variables work = {(gv_value[]){gv_text_of("verb"), gv_text_of("what")},
                         (gv_value[]){gv_text_of(verb), gv_text_of(what)}, 2, NULL};
    return gv_script_each(study, "SELECT :verb || ' ' || :what WHERE :progress AND :verb NOTNULL",
                          &work, print, NULL, error) &&
           gv_script_each(study,
                          "SELECT iif(:what ISNULL, :planned, (SELECT count(*) FROM gv.event"
                          " WHERE kind IN ('made', 'reused'))) AS done WHERE :on_progress NOTNULL",
                          &work, call_back, NULL, error);
}
