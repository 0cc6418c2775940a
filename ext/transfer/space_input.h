/*
 * What a space is built from. Read both sides' counts into a zeroed input, then the dictionary and
 * the equivalents, and close it. Closing numbers everything in the order of space_format.h, so the
 * order of the rows leaves no trace.
 */
#ifndef GV_TRANSFER_SPACE_INPUT_H
#define GV_TRANSFER_SPACE_INPUT_H

#include "base/string_table.h"
#include "transfer/adjacency.h"

/* A word or a relation. */
typedef struct {
    gv_str name;
    gv_side side;
    int pos;       /* of a word */
    int64_t count; /* the triples that it is in */
    gv_space_animacy animacy;
    uint32_t first_id; /* before closing */
} gv_input_item;

typedef struct {
    gv_string_table keys; /* side, part of speech, name */
    gv_input_item *items;
    size_t count, capacity;
} gv_input_items;

typedef struct {
    uint32_t relation;
    uint32_t words[GV_ROLES];
    bool has_agent; /* and is a passive's patient */
    int64_t count;
} gv_input_triple;

/* A row of the dictionary. */
typedef struct {
    gv_id_pair words;
    double weight;
} gv_input_entry;

typedef struct {
    gv_input_items words, relations;
    gv_input_triple *triples; /* repeats are not merged */
    size_t triple_count, triple_capacity;
    gv_adjacency translations; /* from source words to target words */
    gv_input_entry *entries;   /* until it is closed */
    size_t entry_count, entry_capacity;
    double *weights;            /* then: one for each member of `translations` */
    gv_adjacency equivalents;   /* from source relations to target relations */
    int64_t totals[GV_SIDES];   /* of the counts */
    uint64_t hash;              /* of the rows, in any order */
    gv_buffer folded[GV_SIDES]; /* scratch */
    gv_buffer key;              /* scratch */
} gv_space_input;

/* Rows: rel, head, head_pos, dep, dep_pos, has_agent, count. Like the others, closes `rows`. */
bool gv_input_read_counts(gv_space_input *input, gv_side side, gv_rows *rows, gv_error *error);

/*
 * Rows: source, target, pos, weight. A NULL pos stands for those that the counts show the words in.
 * A NULL weight is 1, and the weights of repeated rows add up.
 */
bool gv_input_read_dictionary(gv_space_input *input, gv_rows *rows, gv_error *error);

/*
 * Rows: source_rel, target_rel. A relation keeps the equivalents of the first source that lists
 * it, and one that none lists is equivalent to its namesake.
 */
bool gv_input_read_equivalents(gv_space_input *input, gv_rows *rows, gv_error *error);

bool gv_input_close(gv_space_input *input, const gv_cancel *cancel, gv_error *error);

/* `input` is closed. */
bool gv_input_has_word(const gv_space_input *input, gv_side side, int pos, gv_str lemma);

void gv_input_free(gv_space_input *input);

#endif
