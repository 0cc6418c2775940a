/* Gathers the rows of a grammar (rules.h) in memory, and hands them over packed. */
#ifndef GV_GENERATION_TALLY_H
#define GV_GENERATION_TALLY_H

#include "base/cancel.h"
#include "generation/rules.h"

typedef struct {
    gv_str key; /* kind, word, context and value, with tabs between */
    int64_t count;
    gv_rule_origin origin;
} gv_tally_row;

/* Set `error`, and zero the rest. Adding never fails: it fills `error`, and adds no more. */
typedef struct {
    gv_error *error;
    gv_string_table keys;
    gv_tally_row *rows; /* by key */
    size_t capacity;
    gv_buffer key, form, lemma; /* scratch */
} gv_tally;

/* A row with no value, or with a tab or a line break in it, is passed over. */
void gv_tally_add(gv_tally *tally, const char *kind, gv_str word, gv_str context, gv_str value,
                  gv_rule_origin origin, int64_t count);

bool gv_tally_has(gv_tally *tally, const char *kind, gv_str word, gv_str context, gv_str value);

/* Appends the lines (rules.h) of one kind and word. It reads every row, so the tally should be
 * small. */
bool gv_tally_lines(const gv_tally *tally, const char *kind, const char *word, gv_buffer *lines);

typedef struct {
    void *state;
    bool (*add)(void *state, gv_str kind, gv_str word, gv_str lines, gv_error *error);
} gv_rule_sink;

/* In bytewise order. Afterwards the tally can only be freed. */
bool gv_tally_write(gv_tally *tally, const gv_rule_sink *sink, const gv_cancel *cancel);

void gv_tally_free(gv_tally *tally);

#endif
