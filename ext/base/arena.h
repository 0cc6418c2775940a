/* Copies of strings that never move and are freed together. A zeroed arena is empty. */
#ifndef GV_BASE_ARENA_H
#define GV_BASE_ARENA_H

#include "base/error.h"
#include "base/str.h"

typedef struct {
    struct gv_arena_block *newest;
    size_t bytes; /* allocated over all blocks */
} gv_arena;

/* A copy of `bytes` that ends in NUL. */
const char *gv_arena_copy(gv_arena *arena, gv_str bytes, gv_error *error);

void gv_arena_free(gv_arena *arena);

#endif
