#include "sqlite/tables/context_map_load.h"

#include "sqlite/plumbing/table_reader.h"

static const gv_column COLUMNS[] = {
    {"form", GV_TEXT, GV_NOT_NULL},
    {"context", GV_TEXT, GV_NULLABLE},
    {"weight", GV_REAL, GV_OPTIONAL},
    {0},
};

static void release(void *map) {
    gv_context_map_free(map);
}

const gv_context_map *gv_load_context_map(const gv_call *call, const char *name, bool fold,
                                          gv_error *error) {
    static const char kinds[2] = {0}; /* as written, and folded */
    const gv_context_map *kept = gv_scope_find(call->scope, &kinds[fold], gv_str_of(name));
    if (kept)
        return kept;
    gv_context_map *map =
        gv_context_map_read(gv_read_table(call, name, COLUMNS, error), fold, call->cancel, error);
    return gv_scope_keep(call->scope, &kinds[fold], gv_str_of(name), map, release, error);
}
