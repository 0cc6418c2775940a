#include "sqlite/tables/context_map_load.h"

#include "sqlite/plumbing/table_cache.h"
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

static void *load(const gv_call *call, const char *name, int fold, gv_error *error) {
    return gv_context_map_read(gv_read_table(call, name, COLUMNS, error), fold, call->cancel,
                               error);
}

const gv_context_map *gv_load_context_map(const gv_call *call, const char *name, gv_folding fold,
                                          gv_error *error) {
    static const gv_table_loader loaders[] = {{load, release, GV_FOLD_NONE},
                                              {load, release, GV_FOLD_USUAL},
                                              {load, release, GV_FOLD_TURKIC}};
    return gv_table_cached(call, name, &loaders[fold], error);
}
