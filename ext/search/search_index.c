#include "search/search_index.h"

/* Blocks of memory double up to this size, at which nearly all of one is in huge pages. */
enum { MOST_BLOCK_BYTES = 32 << 20 };

gv_tile *gv_index_add_tile(gv_search_index *index, gv_error *error) {
    size_t tile_bytes = gv_tile_bytes(index->dim);
    if (!GV_RESERVE(index->entries, index->capacity, index->count + 1, error))
        return NULL;
    gv_index_entry entry = {.first = gv_index_rows(index), .owns = index->spare == 0};
    if (entry.owns) {
        size_t tiles = gv_max_size(gv_min_size(index->count, MOST_BLOCK_BYTES / tile_bytes), 1);
        if (!(entry.tile = gv_alloc_aligned(tiles, tile_bytes, error)))
            return NULL;
        index->spare = tiles;
    } else {
        entry.tile = (gv_tile *)((char *)index->entries[index->count - 1].tile + tile_bytes);
    }
    index->spare--;
    index->bytes += tile_bytes;
    index->entries[index->count++] = entry;
    return entry.tile;
}

bool gv_index_add_row(gv_search_index *index, const gv_search_kernels *kernels, int64_t id,
                      const float *vector, gv_error *error) {
    bool has_room = index->count > 0 && index->entries[index->count - 1].tile->rows < GV_TILE_ROWS;
    if (!has_room && !gv_index_add_tile(index, error))
        return false;
    gv_tile_add(index->entries[index->count - 1].tile, kernels, id, vector, index->dim);
    return true;
}

bool gv_index_add_matrix(gv_search_index *index, const gv_matrix *vectors,
                         const gv_search_means *means, gv_error *error) {
    for (size_t row = 0; row < vectors->rows; row++)
        if (!gv_proceed_at(means->cancel, row, error) ||
            !gv_index_add_row(index, &means->kernels->search, (int64_t)row,
                              gv_matrix_row(vectors, row), error))
            return false;
    return true;
}

size_t gv_index_rows(const gv_search_index *index) {
    const gv_index_entry *last = index->count ? &index->entries[index->count - 1] : NULL;
    return last ? last->first + last->tile->rows : 0;
}

void gv_index_free(gv_search_index *index) {
    for (size_t i = 0; i < index->count; i++)
        if (index->entries[i].owns)
            free(index->entries[i].tile);
    free(index->entries);
    *index = (gv_search_index){.dim = index->dim};
}
