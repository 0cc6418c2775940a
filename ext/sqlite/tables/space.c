#include "sqlite/tables/space.h"

#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/tables/space_create.h"

enum { SIDE, WORD, POS, DIMENSION, WEIGHT, WIDTH };

/* A row's id is its word's id and then, in this many bits, its position in the vector. */
enum { POSITION_BITS = 32 };

/* About what a word costs in memory, with its vector, averaged over the rare words too. */
enum { BYTES_A_WORD = 500 };

static const char *part_query(gv_space_part part, gv_value key) {
    switch (part) {
    case GV_PART_HEADER:
        return "SELECT id, relations, words, dimensions, smoothing FROM @gvheader"
               " WHERE words = (SELECT max(id) + 1 FROM @gvwords)"
               " AND dimensions = (SELECT coalesce(max(id) + 1, 0) FROM @gvdimensions)";
    case GV_PART_RELATIONS:
        return "SELECT id, side, rel, facts FROM @gvrelations ORDER BY id";
    case GV_PART_WORDS:
        return key.type == GV_TEXT
                   ? "SELECT id, side, word, pos, count, facts FROM @gvwords WHERE word = ?1"
                   : "SELECT id, side, word, pos, count, facts FROM @gvwords WHERE id = ?1";
    case GV_PART_VECTORS:
        return "SELECT id, vector FROM @gvvectors WHERE id = ?1";
    default:
        return "SELECT id, name FROM @gvdimensions WHERE id = ?1";
    }
}

static gv_rows *fetch(void *table, gv_space_part part, gv_value key, gv_error *error) {
    return gv_stored_query(table, part_query(part, key), &key, key.type != GV_NULL, error);
}

static gv_space_store store_of(gv_stored *table) {
    return (gv_space_store){table->name.name, table, fetch};
}

static void *load_memory(gv_stored *table, size_t *bytes, gv_error *error) {
    gv_space_store store = store_of(table);
    gv_space_memory *memory = gv_space_memory_load(&store, error);
    if (memory)
        *bytes = (size_t)memory->header.words * BYTES_A_WORD;
    return memory;
}

bool gv_arg_space(const gv_call *call, int index, gv_space *space, gv_error *error) {
    static const gv_cache_kind MEMORY = {load_memory, gv_space_memory_free};
    gv_stored *table = gv_arg_stored(call, index, &gv_space_kind, error);
    if (!table)
        return false;
    *space = (gv_space){gv_cache_get(table, &MEMORY, error), store_of(table), call->cancel};
    return space->memory != NULL;
}

typedef struct {
    gv_rows rows;
    gv_space_store store;
    gv_space_header header;
    gv_rows *stored; /* a word's columns, then its vector's */
    gv_space_word word;
    gv_weighted_list vector;
    size_t position; /* in the vector */
    gv_buffer dimension;
    gv_value values[1 + WIDTH];
} weight_rows;

static bool next_vector(weight_rows *self, gv_error *error) {
    enum { VECTOR_ROW = 5 };
    free(self->vector.items);
    self->vector = (gv_weighted_list){0};
    self->position = 0;
    if (!gv_rows_next(self->stored, error))
        return false;
    const gv_value *row = self->stored->values;
    return (gv_word_unpack_name(row, &self->header, &self->word, error) &&
            gv_vector_unpack(row + VECTOR_ROW, &self->header, &self->vector, error)) ||
           gv_store_blame(&self->store, error);
}

static bool next_weight(gv_rows *rows, gv_error *error) {
    weight_rows *self = (weight_rows *)rows;
    while (self->position == self->vector.count)
        if (!next_vector(self, error))
            return false;
    gv_weighted item = self->vector.items[self->position];
    if (!gv_store_dimension(&self->store, item.id, &self->dimension, error))
        return false;
    gv_value *row = rows->values + 1;
    row[-1] = gv_integer((int64_t)self->word.id << POSITION_BITS | (int64_t)self->position++);
    row[SIDE] = gv_text_of(gv_side_name(self->word.side));
    row[WORD] = gv_text(gv_buffer_str(&self->word.lemma));
    row[POS] = gv_text_of(gv_tag_name(self->word.pos));
    row[DIMENSION] = gv_text(gv_buffer_str(&self->dimension));
    row[WEIGHT] = gv_real(item.weight);
    return true;
}

static void close_weights(gv_rows *rows) {
    weight_rows *self = (weight_rows *)rows;
    gv_rows_close(self->stored);
    gv_word_clear(&self->word);
    free(self->vector.items);
    gv_buffer_free(&self->dimension);
    free(self);
}

#define VECTORS_WITH_WORDS "SELECT w.id, side, word, pos, count, v.id, vector FROM "

/* A look-up by rowid gives the rows of that word, among which SQLite finds the one. */
static gv_rows *scan(gv_stored *table, int column, gv_value key, gv_error *error) {
    const char *sql =
        column == GV_SCAN_ALL ? VECTORS_WITH_WORDS
            "@gvvectors v LEFT JOIN @gvwords w USING (id) ORDER BY v.id"
        : column == GV_SCAN_FROM ? VECTORS_WITH_WORDS
            "@gvvectors v LEFT JOIN @gvwords w USING (id) WHERE v.id >= ?1 ORDER BY v.id"
        : column == WORD
            ? VECTORS_WITH_WORDS "@gvwords w JOIN @gvvectors v USING (id) WHERE word = ?1"
            : VECTORS_WITH_WORDS "@gvwords w JOIN @gvvectors v USING (id) WHERE id = ?1";
    weight_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_weight, .close = close_weights, .values = self->values};
    self->store = store_of(table);
    if (column == GV_SCAN_ROWID || column == GV_SCAN_FROM)
        key.integer >>= POSITION_BITS;
    if (gv_store_header(&self->store, &self->header, error) &&
        (self->stored = gv_stored_query(table, sql, &key, column != GV_SCAN_ALL, error)))
        return &self->rows;
    close_weights(&self->rows);
    return NULL;
}

static bool count(gv_stored *table, int64_t *rows, gv_error *error) {
    gv_value weights;
    bool ok = gv_stored_integer(table, "SELECT json_extract(made, '$.report.weights') FROM @gvmeta",
                                NULL, 0, &weights, error);
    *rows = weights.integer;
    return ok;
}

/* A scan reads neither the relations nor what is known about each word. */
static bool check_facts(gv_stored *table, gv_error *error) {
    gv_space space = {.store = store_of(table)};
    if (!(space.memory = gv_space_memory_load(&space.store, error)))
        return false;
    bool ok = true;
    for (uint32_t id = 0; ok && id < space.memory->header.words; id++)
        ok = gv_space_word_at(&space, id, error) != NULL;
    gv_space_memory_free(space.memory);
    return ok;
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    gv_space_store store = store_of(table);
    gv_space_header header;
    int64_t rows;
    if (!gv_store_header(&store, &header, error) || !count(table, &rows, error))
        return false;
    gv_json_integer(json, "rows", rows);
    gv_json_integer(json, "dim", header.dimensions);
    return true;
}

const gv_stored_kind gv_space_kind = {
    .module = "gv_space",
    .summary = "A stored bilingual space, built from two languages' triples and a dictionary.",
    .columns = "side TEXT, word TEXT, pos TEXT, dimension TEXT, weight REAL",
    .format = 2,
    .shadows =
        {{.suffix = "gvheader",
          .definition = "(id INTEGER PRIMARY KEY, relations INTEGER NOT NULL, words INTEGER NOT"
                        " NULL, dimensions INTEGER NOT NULL, smoothing REAL NOT NULL)"},
         {.suffix = "gvrelations",
          .definition = "(id INTEGER PRIMARY KEY, side TEXT NOT NULL, rel TEXT NOT NULL,"
                        " facts BLOB NOT NULL)"},
         {.suffix = "gvwords",
          .definition = "(id INTEGER PRIMARY KEY, side TEXT NOT NULL, word TEXT NOT NULL,"
                        " pos TEXT NOT NULL, count INTEGER NOT NULL, facts BLOB NOT NULL,"
                        " UNIQUE (word, side, pos))"},
         {.suffix = "gvvectors", .definition = "(id INTEGER PRIMARY KEY, vector BLOB NOT NULL)"},
         {.suffix = "gvdimensions", .definition = "(id INTEGER PRIMARY KEY, name TEXT NOT NULL)"}},
    .indexed = 1 << WORD,
    .numerals = GV_NUMERALS("word", "@gvwords"),
    .options = gv_space_options,
    .settings_size = sizeof(gv_space_settings),
    .create = gv_space_create,
    .scan = scan,
    .count = count,
    .check = check_facts,
    .describe = describe,
};
