/*
 *     SELECT gv_cache('{"megabytes": 4000}') ->> 'tables';
 */
#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/registry.h"

enum { UNCHANGED = -1, MOST_MEGABYTES = 1 << 30 };

typedef struct {
    int64_t megabytes;
} cache_settings;

static const gv_option OPTIONS[] = {
    GV_INTEGER_OPTION(cache_settings, megabytes, UNCHANGED, 0, MOST_MEGABYTES,
                      "sets the cache's size, in MiB", .computed = "unchanged"),
    {0},
};

static bool cache(const gv_call *call, gv_error *error) {
    cache_settings settings;
    if (!gv_arg_options(call, 0, &settings, sizeof settings, error))
        return false;
    if (settings.megabytes != UNCHANGED)
        gv_cache_resize(call->scope->connection, (size_t)settings.megabytes * GV_MEGABYTE);
    gv_json json = {0};
    gv_cache_describe(call->scope->connection, &json);
    bool ok = gv_return_json(call, &json, error);
    gv_json_free(&json);
    return ok;
}

/* It decides how much memory the host uses, which is not for a server's visitors to say. */
const gv_function gv_cache_functions[] = {
    {"gv_cache", "options", 0, GV_UNTRUSTED, .scalar = cache, .options = OPTIONS,
     .summary = "JSON about the models that the connection keeps in memory; can also set the room "
                "for them."},
    {0},
};
