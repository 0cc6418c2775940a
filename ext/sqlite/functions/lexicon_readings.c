#include "sqlite/functions/lexicon_readings.h"

#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/tables/lexicon.h"

enum { LEXICON, VOCAB };

static const gv_column LEXICON_COLUMNS[] = {
    {"form", GV_TEXT, GV_NOT_NULL},
    {"lemma", GV_TEXT, GV_NULLABLE},
    {"pos", GV_TEXT, GV_NULLABLE},
    {"gender", GV_TEXT, GV_NULLABLE},
    {"number", GV_TEXT, GV_NULLABLE},
    {"feats", GV_TEXT, GV_OPTIONAL},
    {"tag", GV_TEXT, GV_OPTIONAL},
    {"count", GV_INTEGER, GV_OPTIONAL},
    {0},
};

static const gv_column VOCAB_COLUMNS[] = {
    {"word", GV_TEXT, GV_NOT_NULL},
    {"count", GV_INTEGER, GV_NULLABLE},
    {0},
};

/* Sets `*table` to the lexicon if it is a gv_lexicon, and otherwise to NULL. */
static bool find_stored_lexicon(const gv_call *call, gv_stored **table, gv_error *error) {
    const char *name = "";
    bool stored = false;
    if (!gv_arg_string(call, LEXICON, &name, error) ||
        !gv_stored_is(call, name, &gv_lexicon_kind, &stored, error))
        return false;
    *table = stored ? gv_stored_open(call, name, &gv_lexicon_kind, error) : NULL;
    return !stored || *table;
}

/* A gv_lexicon's rows without their rowids. Scanning it is several times faster than a SELECT. */
typedef struct {
    gv_rows rows;
    gv_rows *scan;
} scanned_rows;

static bool next_scanned(gv_rows *rows, gv_error *error) {
    gv_rows *scan = ((scanned_rows *)rows)->scan;
    if (!gv_rows_next(scan, error))
        return false;
    rows->values = scan->values + 1;
    return true;
}

static void close_scanned(gv_rows *rows) {
    gv_rows_close(((scanned_rows *)rows)->scan);
    free(rows);
}

static gv_rows *read_lexicon(const gv_call *call, gv_error *error) {
    gv_stored *table = NULL;
    if (!find_stored_lexicon(call, &table, error))
        return NULL;
    if (!table)
        return gv_arg_table(call, LEXICON, LEXICON_COLUMNS, error);
    gv_rows *scan = gv_lexicon_scan(table, GV_SCAN_ALL, gv_null(), error);
    scanned_rows *self = scan ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(scan);
        return NULL;
    }
    *self = (scanned_rows){{.next = next_scanned, .close = close_scanned}, scan};
    return &self->rows;
}

bool gv_arg_readings(const gv_call *call, gv_value_set counterparts, gv_readings *readings,
                     gv_error *error) {
    return gv_readings_set_words(readings, gv_arg_table(call, VOCAB, VOCAB_COLUMNS, error),
                                 call->cancel, error) &&
           gv_readings_add(readings, read_lexicon(call, error), call->cancel, error) &&
           (!counterparts || gv_readings_add_counterparts(readings, read_lexicon(call, error),
                                                          counterparts, call->cancel, error)) &&
           gv_readings_index(readings, error);
}

bool gv_arg_lexicon_language(const gv_call *call, gv_language *language, gv_error *error) {
    static const gv_column tags[] = {
        {"tag", GV_TEXT, GV_OPTIONAL}, {"form", GV_NULL, GV_NULLABLE}, {0}};
    gv_stored *lexicon = NULL;
    return find_stored_lexicon(call, &lexicon, error) &&
           (lexicon
                ? gv_lexicon_language(lexicon, language, error)
                : gv_language_of_tags(gv_arg_table(call, LEXICON, tags, error), language, error));
}
