/* SELECT gv_version(), gv_build(), gv_info('model'); */
#include "base/workers.h"
#include "gramvec.h"
#include "linalg/kernels.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/registry.h"

static bool version(const gv_call *call, gv_error *error) {
    (void)error;
    return gv_return(call, gv_text_of(GRAMVEC_VERSION));
}

static bool build(const gv_call *call, gv_error *error) {
    const gv_kernels *kernels = gv_kernels_choose(error);
    if (!kernels)
        return false;
    gv_json json = {0};
    gv_json_open(&json, NULL, '{');
    gv_json_text(&json, "version", gv_str_of(GRAMVEC_VERSION));
    gv_json_text(&json, "kernel", gv_str_of(kernels->name));
    gv_json_integer(&json, "format_version", GV_FORMAT_VERSION);
    gv_json_integer(&json, "cores", (int64_t)gv_usable_cores());
    gv_json_text(&json, "compiler", gv_str_of(__VERSION__));
    gv_json_text(&json, "sqlite", gv_str_of(sqlite3_libversion()));
    gv_json_close(&json, '}');
    bool ok = gv_return_json(call, &json, error);
    gv_json_free(&json);
    return ok;
}

static gv_stored *open_any_kind(const gv_call *call, const char *name, gv_error *error) {
    for (const gv_stored_kind *const *kind = gv_stored_kinds; *kind; kind++) {
        bool is;
        if (!gv_stored_is(call, name, *kind, &is, error))
            return NULL;
        if (is)
            return gv_stored_open(call, name, *kind, error);
    }
    gv_error_set(error, GV_INVALID, "'%.200s' is not a gramvec table", name);
    return NULL;
}

static bool info(const gv_call *call, gv_error *error) {
    const char *name = "";
    if (!gv_arg_string(call, 0, &name, error))
        return false;
    gv_stored *table = open_any_kind(call, name, error);
    gv_json json = {0};
    bool ok = table && gv_meta_describe(table, &json, error) && gv_return_json(call, &json, error);
    gv_json_free(&json);
    return ok;
}

const gv_function gv_about_functions[] = {
    {"gv_version", "", 0, GV_PURE, .scalar = version, .summary = "The version of gramvec."},
    {"gv_build", "", 0, GV_READS_STORED, .scalar = build,
     .summary = "JSON about this build: its version, the kernel in use and the usable cores."},
    {"gv_info", "name", 1, GV_READS_STORED, .scalar = info,
     .summary = "JSON about a gramvec table: its kind, its size and how it was made."},
    {0},
};
