#include "base/arena.h"

#include "base/memory.h"

enum { SMALLEST_BLOCK = 512, LARGEST_BLOCK = 1 << 20 };

struct gv_arena_block {
    struct gv_arena_block *older;
    size_t used;
    size_t capacity;
    char bytes[];
};

const char *gv_arena_copy(gv_arena *arena, gv_str bytes, gv_error *error) {
    struct gv_arena_block *block = arena->newest;
    if (!block || block->capacity - block->used <= bytes.size) {
        size_t usual = gv_min_size(arena->bytes + SMALLEST_BLOCK, LARGEST_BLOCK);
        size_t capacity = gv_max_size(usual, bytes.size + 1);
        block = gv_alloc(1, sizeof *block + capacity, error);
        if (!block)
            return NULL;
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
        arena->bytes += capacity;
    }
    char *copy = block->bytes + block->used;
    if (bytes.size > 0)
        memcpy(copy, bytes.data, bytes.size);
    block->used += bytes.size + 1;
    return copy;
}

void gv_arena_free(gv_arena *arena) {
    while (arena->newest) {
        struct gv_arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
    arena->bytes = 0;
}
