/* The rows of a gv_ngrams table, read from its blocks, so that a look-up does not load the model.
 */
#include "sqlite/tables/ngrams.h"

#include "base/utf8.h"

enum { NGRAM, LENGTH, LOGPROB, BACKOFF, WIDTH };

/* One of the current n-gram's words. Neighbouring rows share all but the last few. */
typedef struct {
    gv_ngram_block block; /* where the n-gram that ends here was found */
    uint32_t word;
    gv_buffer spelling; /* of `word`, unless it is empty */
} link;

typedef struct {
    gv_rows rows;
    gv_stored *table;
    size_t next, end;          /* rowids */
    link *chain[GV_MAX_ORDER]; /* from the last word back; each is made when first needed */
    gv_buffer text;
    gv_value values[1 + WIDTH];
} ngram_rows;

/* `*found` tells whether the query gave a block. */
static bool fetch_block(gv_stored *table, const char *sql, int64_t key, gv_ngram_block *block,
                        bool *found, gv_error *error) {
    gv_rows *rows = gv_stored_query(table, sql, (gv_value[]){gv_integer(key)}, 1, error);
    *found =
        rows && gv_rows_next(rows, error) && gv_ngrams_unpack(table, rows->values, block, error);
    gv_rows_close(rows);
    return !gv_failed(error);
}

static bool fetch_ngram(gv_stored *table, size_t id, gv_ngram_block *block, gv_ngram *ngram,
                        gv_error *error) {
    bool found;
    if (id - block->first >= block->count &&
        !fetch_block(table, "SELECT id, ngrams FROM @gvblocks WHERE id = ?1",
                     (int64_t)((id - 1) / GV_BLOCK_NGRAMS), block, &found, error))
        return false;
    if (id - block->first >= block->count)
        return gv_stored_damaged(table, error, "a block of n-grams is missing");
    *ngram = block->items[id - block->first];
    return true;
}

static bool fetch_word(gv_stored *table, uint32_t word, link *at, gv_error *error) {
    if (at->word == word && at->spelling.size > 0)
        return true;
    gv_rows *rows = gv_stored_query(table, "SELECT word FROM @gvwords WHERE id = ?1",
                                    (gv_value[]){gv_integer(word)}, 1, error);
    bool ok = rows && gv_rows_next(rows, error) && rows->values[0].type == GV_TEXT &&
              gv_utf8_valid(rows->values[0].bytes) &&
              gv_buffer_set(&at->spelling, rows->values[0].bytes, error);
    at->word = word;
    gv_rows_close(rows);
    return ok || (!gv_failed(error) && gv_stored_damaged(table, error, "a word is missing"));
}

static bool next_ngram(gv_rows *rows, gv_error *error) {
    ngram_rows *self = (ngram_rows *)rows;
    gv_value *row = rows->values + 1;
    if (self->next >= self->end)
        return false;
    size_t length = 0;
    for (size_t id = self->next; id != GV_EMPTY_CONTEXT; length++) {
        gv_ngram ngram;
        if (length == GV_MAX_ORDER)
            return gv_stored_damaged(self->table, error, "an n-gram is too long");
        link **at = &self->chain[length];
        if ((!*at && !(*at = gv_alloc(1, sizeof **at, error))) ||
            !fetch_ngram(self->table, id, &(*at)->block, &ngram, error) ||
            !fetch_word(self->table, ngram.word, *at, error))
            return false;
        if (length == 0)
            row[LOGPROB] = gv_real(ngram.logprob), row[BACKOFF] = gv_real(ngram.backoff);
        id = ngram.context;
    }
    row[-1] = gv_integer((int64_t)self->next++);
    row[LENGTH] = gv_integer((int64_t)length);
    for (self->text.size = 0; length-- > 0;)
        if (!gv_buffer_append(&self->text, gv_buffer_str(&self->chain[length]->spelling), error) ||
            !gv_buffer_append(&self->text, gv_str_of(length ? " " : ""), error))
            return false;
    row[NGRAM] = gv_text(gv_buffer_str(&self->text));
    return true;
}

static void close_ngrams(gv_rows *rows) {
    ngram_rows *self = (ngram_rows *)rows;
    for (size_t i = 0; i < GV_MAX_ORDER && self->chain[i]; i++) {
        gv_buffer_free(&self->chain[i]->spelling);
        free(self->chain[i]);
    }
    gv_buffer_free(&self->text);
    free(self);
}

/* Moves `*id` on to the n-gram that adds `word` to it, or to GV_EMPTY_CONTEXT if there is none. */
static bool extend(gv_stored *table, gv_str word, int64_t *id, gv_error *error) {
    gv_value known;
    gv_ngram_block block;
    bool found = false;
    if (!gv_stored_integer(table, "SELECT id FROM @gvwords WHERE word = ?1",
                           (gv_value[]){gv_text(word)}, 1, &known, error))
        return false;
    gv_ngram wanted = {.context = (uint32_t)*id, .word = (uint32_t)known.integer};
    if (known.type != GV_NULL &&
        !fetch_block(table,
                     "SELECT id, ngrams FROM @gvblocks WHERE first_key <= ?1"
                     " ORDER BY first_key DESC LIMIT 1",
                     (int64_t)gv_ngram_key(wanted), &block, &found, error))
        return false;
    size_t place = found ? gv_ngram_search(block.items, block.count, wanted) : 0;
    *id = found && place < block.count ? (int64_t)(block.first + place) : GV_EMPTY_CONTEXT;
    return true;
}

static bool look_up(gv_stored *table, gv_str text, int64_t *id, gv_error *error) {
    gv_str words[GV_MAX_ORDER];
    size_t length = gv_str_split(text, ' ', words, GV_MAX_ORDER);
    *id = GV_EMPTY_CONTEXT;
    for (size_t i = 0; i < length && length <= GV_MAX_ORDER && (i == 0 || *id); i++)
        if (!extend(table, words[i], id, error))
            return false;
    return true;
}

gv_rows *gv_ngrams_scan(gv_stored *table, int column, gv_value key, gv_error *error) {
    int64_t count, first = column == GV_SCAN_ALL ? 1 : key.integer;
    if (!table->kind->count(table, &count, error) ||
        (column == NGRAM && !look_up(table, key.bytes, &first, error)))
        return NULL;
    ngram_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_ngram, .close = close_ngrams, .values = self->values};
    self->table = table;
    bool is_range = column == GV_SCAN_ALL || column == GV_SCAN_FROM;
    self->next = first > 0 ? (size_t)first : 1;
    self->end = gv_min_size((size_t)count, is_range ? SIZE_MAX : first > 0 ? (size_t)first : 0) + 1;
    return &self->rows;
}
