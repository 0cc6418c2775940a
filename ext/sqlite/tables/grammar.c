#include "sqlite/tables/grammar.h"

#include "base/utf8.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/tables/grammar_create.h"

enum { KIND, WORD, CONTEXT, VALUE, COUNT, ORIGIN, WIDTH };

/* A row's id is that of its kind and word and then, in this many bits, its line. */
enum { LINE_BITS = 28 };

static gv_rows *fetch(void *table, const char *kind, const char *word, gv_error *error) {
    return gv_stored_query(table, "SELECT lines FROM @gvrules WHERE kind = ?1 AND word = ?2",
                           (gv_value[]){gv_text_of(kind), gv_text_of(word)}, 2, error);
}

bool gv_arg_rules(const gv_call *call, int index, gv_rule_store *store, gv_error *error) {
    gv_stored *table = gv_arg_stored(call, index, &gv_grammar_kind, error);
    if (table)
        *store = (gv_rule_store){table->name.name, table, fetch};
    return table != NULL;
}

typedef struct {
    gv_rows rows;
    gv_stored *table;
    gv_rows *stored; /* id, kind, word, lines */
    gv_rule_list list;
    size_t line;
    gv_value values[1 + WIDTH];
} rule_rows;

static bool is_text(gv_value value) {
    return value.type == GV_TEXT && gv_utf8_valid(value.bytes);
}

static bool next_list(rule_rows *self, gv_error *error) {
    free(self->list.items);
    self->list = (gv_rule_list){0};
    self->line = 0;
    if (!gv_rows_next(self->stored, error))
        return false;
    const gv_value *row = self->stored->values;
    if (row[0].integer < 0 || row[0].integer > UINT32_MAX || !is_text(row[1]) || !is_text(row[2]))
        return gv_stored_damaged(self->table, error, "a rule has no kind, word or id");
    if (!gv_rules_unpack(row[3], &self->list, error) && error->status == GV_DAMAGED)
        gv_error_prefix(error, "table '%s' is damaged", self->table->name.name);
    return !gv_failed(error);
}

static bool next_rule(gv_rows *rows, gv_error *error) {
    rule_rows *self = (rule_rows *)rows;
    while (self->line == self->list.count)
        if (!next_list(self, error))
            return false;
    const gv_value *stored = self->stored->values;
    const gv_rule *rule = &self->list.items[self->line];
    gv_value *row = rows->values + 1;
    row[-1] = gv_integer(stored[0].integer << LINE_BITS | (int64_t)self->line++);
    row[KIND] = stored[1];
    row[WORD] = stored[2];
    row[CONTEXT] = gv_text_of(rule->context);
    row[VALUE] = gv_text_of(rule->value);
    row[COUNT] = gv_integer(rule->count);
    row[ORIGIN] = gv_text_of(gv_origin_name(rule->origin));
    return true;
}

static void close_rules(gv_rows *rows) {
    rule_rows *self = (rule_rows *)rows;
    gv_rows_close(self->stored);
    free(self->list.items);
    free(self);
}

#define RULES "SELECT id, kind, word, lines FROM @gvrules "

/* A look-up by rowid gives the rows of that kind and word, among which SQLite finds the one. */
static gv_rows *scan(gv_stored *table, int column, gv_value key, gv_error *error) {
    const char *sql = column == GV_SCAN_ALL    ? RULES "ORDER BY id"
                      : column == GV_SCAN_FROM ? RULES "WHERE id >= ?1 ORDER BY id"
                      : column == WORD         ? RULES "WHERE word = ?1 ORDER BY id"
                                               : RULES "WHERE id = ?1";
    rule_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_rule, .close = close_rules, .values = self->values};
    self->table = table;
    if (column == GV_SCAN_ROWID || column == GV_SCAN_FROM)
        key.integer >>= LINE_BITS;
    if ((self->stored = gv_stored_query(table, sql, &key, column != GV_SCAN_ALL, error)))
        return &self->rows;
    close_rules(&self->rows);
    return NULL;
}

static bool count(gv_stored *table, int64_t *rows, gv_error *error) {
    gv_value rules;
    bool ok = gv_stored_integer(table, "SELECT json_extract(made, '$.report.rules') FROM @gvmeta",
                                NULL, 0, &rules, error);
    *rows = rules.integer;
    return ok;
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    int64_t rows;
    if (!count(table, &rows, error))
        return false;
    gv_json_integer(json, "rows", rows);
    return true;
}

const gv_stored_kind gv_grammar_kind = {
    .module = "gv_grammar",
    .summary = "What generation needs of a language, counted from its treebank.",
    .columns = "kind TEXT, word TEXT, context TEXT, value TEXT, count INTEGER, origin TEXT",
    .shadows = {{.suffix = "gvrules",
                 .definition = "(id INTEGER PRIMARY KEY, kind TEXT NOT NULL, word TEXT NOT NULL,"
                               " lines TEXT NOT NULL, UNIQUE (word, kind))"}},
    .indexed = 1 << WORD,
    .numerals = GV_NUMERALS("word", "@gvrules"),
    .options = gv_grammar_options,
    .settings_size = sizeof(gv_grammar_settings),
    .create = gv_grammar_create,
    .scan = scan,
    .count = count,
    .describe = describe,
};
