#include "sqlite/tables/vectors_blocks.h"

#include <inttypes.h>

#include "base/hash.h"
#include "sqlite/tables/vectors.h"

/* A tile takes the same room however few its rows. */
enum { LEAST_BLOCK_ROWS = GV_TILE_ROWS / 2 };

typedef struct {
    gv_id_range ids;
    int64_t checksum;
} block;

/* A pass over a table's blocks and the runs of rowids between them, in order. */
typedef struct walk {
    gv_stored *table;
    bool (*visit_block)(struct walk *self, const block *found, gv_error *error); /* may be NULL */
    bool (*visit_gap)(struct walk *self, gv_id_range gap, gv_error *error);      /* may be NULL */
    gv_search_index *index;                                                      /* being loaded */
    gv_tile_visitor *visit_tile;
    void *visitor;
    const gv_search_kernels *kernels;
    gv_matrix vector; /* one row, of the table's dimension */
    gv_tile *tile;
    sqlite3_blob *blob;
} walk;

static bool damaged(const walk *self, int64_t id, gv_error *error) {
    return gv_stored_damaged(self->table, error,
                             "its search block at row %" PRId64 " is wrong; the rows can be copied "
                             "to a new table with INSERT ... SELECT",
                             id);
}

static int64_t checksum_of(const gv_tile *tile, size_t dim) {
    return (int64_t)gv_hash((gv_str){(const char *)tile, gv_tile_bytes(dim)}, 0);
}

/* Gives the first block that ends at `from` or later. False at the end and on failure. */
static bool find_block(const walk *self, int64_t from, block *found, gv_error *error) {
    gv_value key[] = {gv_integer(from), gv_integer((int64_t)gv_tile_bytes(self->vector.dim))};
    gv_rows *rows = gv_stored_query(self->table,
                                    "SELECT first_id, rowid, checksum, typeof(tile) = 'blob' AND"
                                    " length(tile) = ?2 FROM @gvblocks WHERE rowid >= ?1"
                                    " ORDER BY rowid LIMIT 1",
                                    key, GV_COUNT(key), error);
    bool ok = rows && gv_rows_next(rows, error);
    if (ok) {
        const gv_value *row = rows->values;
        *found = (block){{row[0].integer, row[1].integer}, row[2].integer};
        ok = (row[0].type == GV_INTEGER && row[3].integer && from <= found->ids.first &&
              found->ids.first <= found->ids.last) ||
             damaged(self, found->ids.last, error);
    }
    gv_rows_close(rows);
    return ok;
}

static bool walk_from(walk *self, gv_id_range range, gv_error *error) {
    /* A handle that reads the past may see rows that the blocks no longer hold. */
    bool has_blocks = self->table->format >= GV_BLOCKS_SINCE && !self->table->reads_past;
    block next;
    for (int64_t at = range.first; at <= range.last; at = next.ids.last + 1) {
        if (!has_blocks || !find_block(self, at, &next, error))
            return !gv_failed(error) &&
                   (!self->visit_gap || self->visit_gap(self, (gv_id_range){at, INT64_MAX}, error));
        if ((self->visit_gap && at < next.ids.first &&
             !self->visit_gap(self, (gv_id_range){at, next.ids.first - 1}, error)) ||
            (self->visit_block && !self->visit_block(self, &next, error)))
            return false;
        if (next.ids.last == INT64_MAX)
            break;
    }
    return true;
}

/* `range` does not start inside a block. */
static bool run_walk(walk *self, gv_id_range range, gv_error *error) {
    const gv_kernels *kernels = gv_kernels_choose(error);
    size_t dim;
    if (!kernels || !gv_vectors_dim(self->table, &dim, error))
        return false;
    self->kernels = &kernels->search;
    if (self->index)
        self->index->dim = dim;
    bool ok = gv_matrix_init(&self->vector, 1, dim, error) && walk_from(self, range, error);
    sqlite3_blob_close(self->blob);
    gv_matrix_free(&self->vector);
    free(self->tile);
    return ok;
}

/* Steps to a row no later than `last`, and copies its vector. */
static bool next_row(walk *self, gv_rows *rows, int64_t last, gv_error *error) {
    if (!rows || !gv_rows_next(rows, error) || rows->values[0].integer > last)
        return false;
    gv_str vector = rows->values[1 + GV_VECTORS_VECTOR].bytes;
    if (vector.size != self->vector.dim * sizeof(float))
        return gv_stored_damaged(self->table, error, "its vectors differ in size");
    memcpy(self->vector.values, vector.data, vector.size);
    return true;
}

static gv_rows *rows_from(const walk *self, int64_t first, gv_error *error) {
    return gv_vectors_scan(self->table, first == INT64_MIN ? GV_SCAN_ALL : GV_SCAN_FROM,
                           gv_integer(first), error);
}

/* Gives the walk an empty tile of its own. */
static bool clear_tile(walk *self, gv_error *error) {
    free(self->tile);
    return (self->tile = gv_alloc(1, gv_tile_bytes(self->vector.dim), error)) != NULL;
}

/* Gives the walk a tile of the next rows, up to `last`. */
static bool fill_tile(walk *self, gv_rows *rows, int64_t last, gv_error *error) {
    if (!clear_tile(self, error))
        return false;
    while (self->tile->rows < GV_TILE_ROWS && next_row(self, rows, last, error))
        gv_tile_add(self->tile, self->kernels, rows->values[0].integer, self->vector.values,
                    self->vector.dim);
    return !gv_failed(error);
}

bool gv_blocks_loosen(gv_stored *table, int64_t id, gv_error *error) {
    return gv_stored_run(table,
                         "DELETE FROM @gvblocks WHERE first_id <= ?1 AND last_id ="
                         " (SELECT min(last_id) FROM @gvblocks WHERE last_id >= ?1)",
                         (gv_value[]){gv_integer(id)}, 1, error);
}

/* Makes a block of the gap's first rows. */
static bool pack_block(walk *self, gv_id_range gap, int64_t *last, gv_error *error) {
    gv_rows *rows = rows_from(self, gap.first, error);
    bool ok = rows && fill_tile(self, rows, gap.last, error);
    gv_rows_close(rows);
    const gv_tile *tile = self->tile;
    size_t dim = self->vector.dim;
    if (!ok || tile->rows == 0 || tile->ids[tile->rows - 1] < gap.first)
        return ok && damaged(self, gap.first, error);
    *last = tile->ids[tile->rows - 1];
    gv_value row[] = {gv_integer(*last), gv_integer(tile->ids[0]),
                      gv_integer(checksum_of(tile, dim)), gv_blob(tile, gv_tile_bytes(dim))};
    return gv_stored_run(self->table, "INSERT OR FAIL INTO @gvblocks VALUES (?1, ?2, ?3, ?4)", row,
                         GV_COUNT(row), error);
}

static bool pack_gap(walk *self, gv_id_range gap, gv_error *error) {
    /* The table's end waits for a whole tile, or rows that come one by one would half fill each. */
    gv_value least = gv_integer(gap.last == INT64_MAX ? GV_TILE_ROWS : LEAST_BLOCK_ROWS), count;
    for (int64_t last = 0;; gap.first = last + 1) {
        if (!gv_stored_integer(
                self->table,
                "SELECT count(*) FROM (SELECT 1 FROM @gvrows WHERE id BETWEEN ?1 AND ?2 LIMIT ?3)",
                (gv_value[]){gv_integer(gap.first), gv_integer(gap.last), least}, 3, &count,
                error) ||
            count.integer < least.integer || !pack_block(self, gap, &last, error) ||
            last == gap.last)
            return !gv_failed(error);
    }
}

bool gv_blocks_pack(gv_stored *table, gv_id_range range, gv_error *error) {
    gv_value before;
    if (!gv_stored_integer(table, "SELECT max(last_id) FROM @gvblocks WHERE last_id < ?1",
                           (gv_value[]){gv_integer(range.first)}, 1, &before, error))
        return false;
    range.first = before.type == GV_NULL ? INT64_MIN : before.integer + 1;
    return run_walk(&(walk){.table = table, .visit_gap = pack_gap}, range, error);
}

/* A blob handle copies from the pages straight into the tile, where a SELECT would copy twice. */
static bool open_blob(walk *self, int64_t id, gv_error *error) {
    sqlite3 *db = self->table->connection->db;
    if (self->blob)
        return gv_sql_check(db, sqlite3_blob_reopen(self->blob, id), error);
    char *shadow = sqlite3_mprintf("%s_gvblocks", self->table->name.name);
    bool ok = shadow ? gv_sql_check(db,
                                    sqlite3_blob_open(db, self->table->name.schema, shadow, "tile",
                                                      id, 0, &self->blob),
                                    error)
                     : gv_fail_memory(error);
    sqlite3_free(shadow);
    return ok;
}

static bool read_tile(walk *self, const block *found, gv_tile *tile, gv_error *error) {
    size_t dim = self->vector.dim;
    if (!open_blob(self, found->ids.last, error) ||
        !gv_sql_check(self->table->connection->db,
                      sqlite3_blob_read(self->blob, tile, (int)gv_tile_bytes(dim), 0), error))
        return false;
    return (checksum_of(tile, dim) == found->checksum && tile->dim == dim && tile->rows >= 1 &&
            tile->rows <= GV_TILE_ROWS && tile->ids[0] == found->ids.first &&
            tile->ids[tile->rows - 1] == found->ids.last) ||
           damaged(self, found->ids.last, error);
}

static bool load_block(walk *self, const block *found, gv_error *error) {
    gv_tile *tile = gv_index_add_tile(self->index, error);
    return tile && read_tile(self, found, tile, error) &&
           gv_proceed(gv_stored_cancel(self->table), error);
}

static bool load_gap(walk *self, gv_id_range gap, gv_error *error) {
    gv_rows *rows = rows_from(self, gap.first, error);
    while (next_row(self, rows, gap.last, error) &&
           gv_index_add_row(self->index, self->kernels, rows->values[0].integer,
                            self->vector.values, error))
        continue;
    gv_rows_close(rows);
    return !gv_failed(error);
}

bool gv_blocks_load(gv_stored *table, gv_search_index *index, gv_error *error) {
    walk self = {.table = table, .visit_block = load_block, .visit_gap = load_gap, .index = index};
    return run_walk(&self, GV_ALL_IDS, error);
}

static bool show_block(walk *self, const block *found, gv_error *error) {
    return (self->tile || clear_tile(self, error)) && read_tile(self, found, self->tile, error) &&
           self->visit_tile(self->visitor, self->tile, error) &&
           gv_proceed(gv_stored_cancel(self->table), error);
}

static bool show_gap(walk *self, gv_id_range gap, gv_error *error) {
    gv_rows *rows = rows_from(self, gap.first, error);
    while (rows && fill_tile(self, rows, gap.last, error) && self->tile->rows > 0 &&
           self->visit_tile(self->visitor, self->tile, error) && self->tile->rows == GV_TILE_ROWS)
        continue;
    gv_rows_close(rows);
    return !gv_failed(error);
}

bool gv_blocks_each(void *table, gv_tile_visitor *visit, void *state, gv_error *error) {
    walk self = {table, show_block, show_gap, .visit_tile = visit, .visitor = state};
    return run_walk(&self, GV_ALL_IDS, error);
}

bool gv_blocks_reach(gv_stored *table, size_t dim, size_t bytes, bool *reach, gv_error *error) {
    gv_value before = gv_integer((int64_t)((bytes - 1) / gv_tile_bytes(dim))), found = gv_null();
    bool ok = table->format < GV_BLOCKS_SINCE ||
              gv_stored_integer(table, "SELECT 1 FROM @gvblocks LIMIT 1 OFFSET ?1", &before, 1,
                                &found, error);
    *reach = found.type != GV_NULL;
    return ok;
}

static bool check_block(walk *self, const block *found, gv_error *error) {
    if (!clear_tile(self, error) || !read_tile(self, found, self->tile, error))
        return false;
    const gv_tile *tile = self->tile;
    gv_rows *rows = rows_from(self, found->ids.first, error);
    size_t at = 0;
    while (at < tile->rows && next_row(self, rows, found->ids.last, error) &&
           rows->values[0].integer == tile->ids[at] && gv_tile_holds(tile, at, self->vector.values))
        at++;
    gv_rows_close(rows);
    return !gv_failed(error) && (at == tile->rows || damaged(self, tile->ids[at], error));
}

bool gv_blocks_check(gv_stored *table, gv_error *error) {
    return run_walk(&(walk){.table = table, .visit_block = check_block}, GV_ALL_IDS, error);
}
