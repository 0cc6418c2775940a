/* SELECT gv_study('gender', json_object('language', 'fr', 'corpus', 'fr.txt', 'lexicon', ...)); */
#include "sqlite/study/study.h"
#include "sqlite/plumbing/jobs.h"
#include "sqlite/registry.h"

static bool study(const gv_call *call, gv_error *error) {
    const char *kind = "";
    gv_str settings = gv_str_of("{}");
    if (gv_job_is_repeat(call, error))
        return !gv_failed(error);
    gv_json summary = {0};
    bool ok = gv_arg_string(call, 0, &kind, error) && gv_arg_text(call, 1, &settings, error) &&
              gv_study_run(call, kind, settings, &summary, error) &&
              gv_return_json(call, &summary, error) && gv_job_remember(call, &summary, error);
    gv_json_free(&summary);
    return ok;
}

const gv_function gv_study_functions[] = {
    {"gv_study", "name, settings", 1, GV_UNTRUSTED, .scalar = study,
     .summary = "Runs a whole study into the database. Each study's settings are in its own row of "
                "gv_help."},
    {0},
};
