#include "sqlite/tables/vectors_before.h"

#include "base/row_list.h"
#include "base/sort.h"
#include "base/string_table.h"
#include "sqlite/plumbing/stored_write.h"

enum { ID, WORD, WIDTH = 4 };

/* An INSERT that has kept this much with no function reading the table is a plain bulk load. */
enum { MOST_BYTES_UNREAD = 16 << 20 };

typedef struct {
    gv_value last_id;       /* later rowids are new; NULL if the table was empty */
    gv_string_table placed; /* the other new rowids */
    gv_row_list *displaced; /* NULL if there are none */
    gv_string_table words;  /* of those rows, in their order */
    int64_t growth;
} earlier_state;

void gv_vectors_before_free(void *before) {
    earlier_state *self = before;
    gv_string_table_free(&self->placed);
    gv_row_list_finish(self->displaced, false);
    gv_string_table_free(&self->words);
    free(self);
}

static bool is_new(const earlier_state *self, int64_t id) {
    return self->last_id.type == GV_NULL || id > self->last_id.integer ||
           gv_string_table_find(&self->placed, GV_KEY(id)) != GV_NO_ID;
}

static bool keep_displaced(void *before, const gv_value *row, gv_error *error) {
    earlier_state *self = before;
    uint32_t id;
    self->growth--;
    if (is_new(self, row[ID].integer) || row[WORD].type != GV_TEXT)
        return true;
    return (self->displaced || (self->displaced = gv_row_list_new(WIDTH, error))) &&
           gv_row_list_add(self->displaced, row, error) &&
           gv_string_table_add(&self->words, row[WORD].bytes, &id, error);
}

static bool is_read(const gv_stored *written) {
    for (const gv_stored *table = written->connection->tables; table; table = table->next)
        if (table->scope && gv_table_name_equal(&table->name, &written->name))
            return true;
    return false;
}

static bool is_worth_keeping(const gv_stored *table, const earlier_state *self) {
    size_t bytes = gv_string_table_bytes(&self->placed) + gv_string_table_bytes(&self->words) +
                   (self->displaced ? gv_row_list_bytes(self->displaced) : 0);
    return bytes <= MOST_BYTES_UNREAD || is_read(table);
}

bool gv_vectors_before_note(gv_stored *table, const gv_change *change, gv_value last_id,
                            gv_error *error) {
    gv_insertion *insertion = &table->insertion;
    earlier_state *self = insertion->before;
    if (!insertion->begun) {
        if (!(insertion->before = self = gv_alloc(1, sizeof *self, error)))
            return false;
        self->last_id = last_id;
    }
    if (self && !is_worth_keeping(table, self)) {
        gv_vectors_before_free(self);
        insertion->before = self = NULL;
    }
    if (!self)
        return true;
    self->growth++;
    if (change->replace &&
        !gv_rows_each(gv_stored_query(
                          table,
                          "SELECT id, word, vector, count FROM @gvrows WHERE word = ?1 OR id = ?2",
                          (gv_value[]){change->row[0], change->new_id}, 2, error),
                      keep_displaced, self, error))
        return false;
    int64_t id = change->new_id.integer;
    uint32_t at;
    return is_new(self, id) || gv_string_table_add(&self->placed, GV_KEY(id), &at, error);
}

static const earlier_state *before_of(const gv_stored *table) {
    const gv_insertion *insertion =
        table->reads_past ? gv_stored_insertion(table, table->present_generation) : NULL;
    return insertion ? insertion->before : NULL;
}

int64_t gv_vectors_before_growth(const gv_stored *table) {
    const earlier_state *before = before_of(table);
    return before ? before->growth : 0;
}

typedef struct {
    gv_rows rows;
    const earlier_state *before;
    gv_rows *present;
    bool waiting, ended; /* `present` is on a row not yet given; it has no more */
    size_t given, count; /* of `displaced` */
    gv_value *displaced[];
} past_rows;

static bool next_past(gv_rows *rows, gv_error *error) {
    past_rows *self = (past_rows *)rows;
    while (!self->waiting && !self->ended) {
        self->ended = !gv_rows_next(self->present, error);
        self->waiting = !self->ended && !is_new(self->before, self->present->values[ID].integer);
    }
    if (gv_failed(error))
        return false;
    const gv_value *old = self->given < self->count ? self->displaced[self->given] : NULL;
    if (old && (self->ended || old[ID].integer < self->present->values[ID].integer)) {
        rows->values = self->displaced[self->given++];
        return true;
    }
    rows->values = self->present->values;
    self->waiting = false;
    return !self->ended;
}

static void close_past(gv_rows *rows) {
    gv_rows_close(((past_rows *)rows)->present);
    free(rows);
}

static int by_rowid(const void *left, const void *right) {
    const gv_value *const *a = left, *const *b = right;
    return ((*a)[ID].integer > (*b)[ID].integer) - ((*a)[ID].integer < (*b)[ID].integer);
}

gv_rows *gv_vectors_before_rows(const gv_stored *table, gv_rows *rows, const gv_str *word,
                                gv_error *error) {
    const earlier_state *before = before_of(table);
    if (!before || !rows)
        return rows;
    uint32_t first = word ? gv_string_table_find(&before->words, *word) : 0;
    size_t count = word ? first != GV_NO_ID : before->words.count;
    past_rows *self = gv_alloc(1, sizeof *self + count * sizeof(gv_value *), error);
    if (!self) {
        gv_rows_close(rows);
        return NULL;
    }
    *self = (past_rows){.rows = {.next = next_past, .close = close_past},
                        .before = before,
                        .present = rows,
                        .count = count};
    for (size_t i = 0; i < count; i++)
        self->displaced[i] = gv_row_list_row(before->displaced, first + i);
    if (gv_sort(self->displaced, count, sizeof(gv_value *), by_rowid, gv_stored_cancel(table),
                error))
        return &self->rows;
    close_past(&self->rows);
    return NULL;
}
