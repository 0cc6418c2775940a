/* The map that made a model from another, which is kept as one of its parts (stored_parts.h). */
#ifndef GV_SQLITE_TABLES_VECTORS_TRANSFORM_H
#define GV_SQLITE_TABLES_VECTORS_TRANSFORM_H

#include "linalg/affine.h"
#include "sqlite/plumbing/stored_parts.h"

/* The part for a writer to store. It points into `map`. */
gv_part gv_transform_part(const gv_affine *map);

/* A handle's map, from the connection's cache. It is empty if no map made the table. */
const gv_affine *gv_vectors_transform(gv_stored *table, gv_error *error);

/* Reads it for damage. */
bool gv_vectors_check_transform(gv_stored *table, gv_error *error);

#endif
