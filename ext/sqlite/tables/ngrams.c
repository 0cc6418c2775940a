#include "sqlite/tables/ngrams.h"

#include "base/utf8.h"
#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/plumbing/stored_handle.h"

static bool is_between(gv_value value, int64_t least, int64_t most) {
    return value.type == GV_INTEGER && value.integer >= least && value.integer <= most;
}

bool gv_ngrams_read_header(gv_stored *table, gv_ngrams_header *header, gv_error *error) {
    enum { ORDER, COUNT, FOLD, PUNCTUATION, PATTERN };
    gv_rows *rows = gv_stored_query(
        table, "SELECT length, ngrams, fold, punctuation, pattern FROM @gvheader", NULL, 0, error);
    const gv_value *row = rows && gv_rows_next(rows, error) ? rows->values : NULL;
    bool ok = row && is_between(row[ORDER], 1, GV_MAX_ORDER) &&
              is_between(row[COUNT], 1, GV_MAX_NGRAMS) &&
              is_between(row[FOLD], 0, GV_FOLDINGS - 1) && gv_utf8_valid(row[PATTERN].bytes) &&
              gv_buffer_set(&header->pattern, row[PATTERN].bytes, error);
    if (ok) {
        header->order = row[ORDER].integer;
        header->count = row[COUNT].integer;
        header->punctuation = row[PUNCTUATION].integer != 0;
        header->tokens.fold = (int)row[FOLD].integer;
        header->tokens.pattern = header->pattern.size ? header->pattern.data : NULL;
    }
    gv_rows_close(rows);
    return ok || (!gv_failed(error) && gv_stored_damaged(table, error, "its header is wrong"));
}

bool gv_ngrams_unpack(gv_stored *table, const gv_value *row, gv_ngram_block *block,
                      gv_error *error) {
    gv_str bytes = row[1].bytes;
    if (!is_between(row[0], 0, GV_MAX_NGRAMS / GV_BLOCK_NGRAMS) || row[1].type != GV_BLOB ||
        bytes.size == 0 || bytes.size > sizeof block->items || bytes.size % sizeof(gv_ngram) != 0)
        return gv_stored_damaged(table, error, "a block of n-grams has a wrong size or number");
    block->first = (size_t)row[0].integer * GV_BLOCK_NGRAMS + 1;
    block->count = bytes.size / sizeof(gv_ngram);
    memcpy(block->items, bytes.data, bytes.size);
    return true;
}

typedef struct {
    gv_stored *table;
    gv_ngrams ngrams;
    const gv_cancel *cancel;
} loader;

static bool load_word(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    uint32_t id = GV_NO_ID;
    if (row[1].type == GV_TEXT && gv_utf8_valid(row[1].bytes) &&
        !gv_string_table_add(&self->ngrams.words, row[1].bytes, &id, error))
        return false;
    return (id != GV_NO_ID && id == row[0].integer && id + 1 == self->ngrams.words.count) ||
           gv_stored_damaged(self->table, error, "a word is missing or repeated");
}

static bool load_block(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    gv_ngram_block block;
    if (!gv_ngrams_unpack(self->table, row, &block, error))
        return false;
    if (block.first != gv_max_size(self->ngrams.count, 1))
        return gv_stored_damaged(self->table, error, "a block of n-grams is missing");
    for (size_t i = 0; i < block.count; i++)
        if (!gv_ngrams_add(&self->ngrams, block.items[i], error))
            return false;
    return true;
}

static void release_model(void *object) {
    gv_stored_ngrams *loaded = object;
    gv_language_model_free(&loaded->model);
    gv_buffer_free(&loaded->header.pattern);
    free(loaded);
}

static void *load_model(gv_stored *table, size_t *bytes, gv_error *error) {
    static const char WORDS[] = "SELECT id, word FROM @gvwords ORDER BY id";
    static const char BLOCKS[] = "SELECT id, ngrams FROM @gvblocks ORDER BY id";
    gv_stored_ngrams *loaded = gv_alloc(1, sizeof *loaded, error);
    if (!loaded)
        return NULL;
    loader self = {.table = table, .cancel = gv_stored_cancel(table)};
    bool ok =
        gv_ngrams_read_header(table, &loaded->header, error) &&
        gv_rows_each(gv_stored_query(table, WORDS, NULL, 0, error), load_word, &self, error) &&
        gv_rows_each(gv_stored_query(table, BLOCKS, NULL, 0, error), load_block, &self, error) &&
        (self.ngrams.count == (size_t)loaded->header.count + 1 ||
         gv_stored_damaged(table, error, "a block of n-grams is missing"));
    self.ngrams.order = (size_t)loaded->header.order;
    if (ok && !gv_language_model_init(&loaded->model, &self.ngrams, self.cancel, error) &&
        error->status == GV_DAMAGED)
        gv_error_prefix(error, "table '%s' is damaged", table->name.name);
    gv_ngrams_free(&self.ngrams);
    *bytes = loaded->model.bytes;
    if (!gv_failed(error))
        return loaded;
    release_model(loaded);
    return NULL;
}

const gv_stored_ngrams *gv_arg_ngrams(const gv_call *call, int index, gv_error *error) {
    static const gv_cache_kind MODEL = {load_model, release_model};
    gv_stored *table = gv_arg_stored(call, index, &gv_ngrams_kind, error);
    return table ? gv_cache_get(table, &MODEL, error) : NULL;
}

static bool check(gv_stored *table, gv_error *error) {
    size_t bytes;
    void *loaded = load_model(table, &bytes, error);
    if (loaded)
        release_model(loaded);
    return !gv_failed(error);
}

static bool count(gv_stored *table, int64_t *rows, gv_error *error) {
    gv_ngrams_header header = {0};
    bool ok = gv_ngrams_read_header(table, &header, error);
    gv_buffer_free(&header.pattern);
    *rows = header.count;
    return ok;
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    gv_ngrams_header header = {0};
    bool ok = gv_ngrams_read_header(table, &header, error);
    gv_json_integer(json, "rows", header.count);
    gv_json_integer(json, "order", header.order);
    gv_buffer_free(&header.pattern);
    return ok;
}

const gv_stored_kind gv_ngrams_kind = {
    .module = "gv_ngrams",
    .summary = "A stored language model, counted from a corpus or read from an ARPA file.",
    .columns = "ngram TEXT, n INTEGER, logprob REAL, backoff REAL",
    .shadows = {{.suffix = "gvheader",
                 .definition = "(length INTEGER NOT NULL, ngrams INTEGER NOT NULL, fold INTEGER NOT"
                               " NULL, punctuation INTEGER NOT NULL, pattern TEXT)"},
                {.suffix = "gvwords",
                 .definition = "(id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE)"},
                {.suffix = "gvblocks",
                 .definition = "(id INTEGER PRIMARY KEY, first_key INTEGER NOT NULL UNIQUE,"
                               " ngrams BLOB NOT NULL)"}},
    .indexed = 1, /* ngram */
    .numerals = GV_NUMERALS("word", "@gvwords"),
    .options = gv_ngrams_options,
    .settings_size = sizeof(gv_ngrams_settings),
    .create = gv_ngrams_create,
    .scan = gv_ngrams_scan,
    .count = count,
    .check = check,
    .describe = describe,
};
