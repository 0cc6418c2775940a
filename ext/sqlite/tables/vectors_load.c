#include "sqlite/tables/vectors_load.h"

const gv_option gv_vectors_options[] = {
    GV_INTEGER_OPTION(gv_vectors_settings, dim, 0, 1, GV_MAX_DIM),
    {0},
};

bool gv_vectors_load(gv_stored *table, const gv_call *call, const void *settings, gv_error *error) {
    (void)table, (void)call, (void)settings, (void)error;
    return true;
}
