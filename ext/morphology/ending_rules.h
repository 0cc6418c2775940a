/*
 * A built-in table that inflects words by how they end. Its first column holds keys, separated by
 * spaces: `-tener` fits every word with that ending, `-` every word, and `dar` only itself. Each
 * other column replaces what the key matched. The longest key with a value in the column wins.
 */
#ifndef GV_MORPHOLOGY_ENDING_RULES_H
#define GV_MORPHOLOGY_ENDING_RULES_H

#include "base/buffer.h"
#include "base/row_list.h"
#include "base/string_table.h"

typedef struct {
    gv_row_list *rows;
    gv_string_table keys;
    uint32_t *row_of_key;
    size_t capacity;
} gv_ending_rules;

/* Fills zeroed `rules`, which need freeing even after a failure. */
bool gv_ending_rules_load(gv_ending_rules *rules, const char *language, const char *table,
                          size_t width, gv_error *error);

/* The row whose key is the whole of `word`, or NULL. */
const gv_value *gv_ending_rules_row(const gv_ending_rules *rules, gv_str word);

/* The winning value, or NULL. `*stem` is what it leaves of the word, and may be NULL. */
gv_str gv_ending_rules_find(const gv_ending_rules *rules, gv_str word, size_t column, gv_str *stem);

/* Sets `form`, which must not hold `word`, to the inflected word. It is empty if no rule fits. */
bool gv_ending_rules_apply(const gv_ending_rules *rules, gv_str word, size_t column,
                           gv_buffer *form, gv_error *error);

void gv_ending_rules_free(gv_ending_rules *rules);

#endif
