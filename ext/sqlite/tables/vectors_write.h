/* A model's share of INSERT, UPDATE and DELETE: the methods of its kind that these use. */
#ifndef GV_SQLITE_TABLES_VECTORS_WRITE_H
#define GV_SQLITE_TABLES_VECTORS_WRITE_H

#include "sqlite/plumbing/vector_value.h"
#include "sqlite/tables/vectors.h"
#include "sqlite/tables/vectors_blocks.h"

/* A model's gv_stored.state. */
typedef struct {
    gv_vector vector; /* of the change under way */
    bool has_loosened;
    gv_id_range loosened; /* where to look for loose rows; after a ROLLBACK it is merely too wide */
} gv_vectors_state;

bool gv_vectors_read_row(gv_stored *table, gv_change *change, gv_error *error);
bool gv_vectors_write(gv_stored *table, gv_change *change, gv_error *error);
bool gv_vectors_migrate(gv_stored *table, gv_error *error);
bool gv_vectors_tidy(gv_stored *table, gv_error *error);
void gv_vectors_release(void *state);

#endif
