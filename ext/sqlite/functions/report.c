/* SELECT gv_report(), gv_report('{"format": "csv", "table": "table4"}'); */
#include "sqlite/plumbing/options.h"
#include "sqlite/registry.h"
#include "sqlite/report/render.h"
#include "sqlite/report/workspace.h"

typedef struct {
    int format;
    const char *table, *name;
} report_settings;

static const gv_option REPORT_OPTIONS[] = {
    GV_CHOICE_OPTION(report_settings, format, GV_HTML, GV_DOCUMENT_FORMATS, "what to write"),
    GV_TEXT_OPTION(report_settings, table, NULL, "one table or, with svg, one figure",
                   .computed = "all"),
    GV_TEXT_OPTION(report_settings, name, NULL, "one run", .computed = "all"),
    {0},
};

static bool write_report(const gv_call *call, gv_error *error) {
    report_settings settings;
    if (!gv_arg_options(call, 0, &settings, sizeof settings, error))
        return false;
    gv_workspace workspace;
    gv_document out = {.format = (gv_document_format)settings.format, .error = error};
    if (gv_workspace_open(&workspace, call, error))
        gv_render_report(workspace.db, settings.table, settings.name, &out);
    gv_workspace_close(&workspace, error);
    bool ok = !gv_failed(error) && gv_return(call, gv_text(gv_buffer_str(&out.text)));
    gv_buffer_free(&out.text);
    return ok;
}

static bool report(const gv_call *call, gv_error *error) {
    if (write_report(call, error))
        return true;
    if ((error->host_code & 0xFF) != SQLITE_READONLY)
        return false;
    /* A report writes nothing, so it was SQLite that had to. */
    return gv_fail(error,
                   "SQLite must recover the database from its -journal or -wal file, as after "
                   "a killed write, and may not write here; open it once with write access, "
                   "or copy both files to a folder of your own");
}

const gv_function gv_report_functions[] = {
    {"gv_report", "options", 0, GV_READS_TABLES, .scalar = report, .options = REPORT_OPTIONS,
     .summary = "A report on the database's studies, or one of its tables or figures."},
    {0},
};
