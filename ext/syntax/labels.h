/*
 * A treebank's relations and tags in UD v2's terms, by the tables of sql/languages/und/: `dobj` is
 * read as obj, and `NNS` as a NOUN with Number=Plur. Each distinct label is looked up once.
 *
 * An odd label now and then is passed over. A file in another scheme, such as TIGER, would give no
 * rows and no reason, so the unknown labels are counted, and a majority of them is an error.
 */
#ifndef GV_SYNTAX_LABELS_H
#define GV_SYNTAX_LABELS_H

#include "base/buffer.h"
#include "syntax/tree.h"

enum { GV_LABELS_SHOWN = 6 };

/* The labels met in one column. */
typedef struct {
    gv_string_table names;
    struct gv_label *meanings; /* by name */
    size_t capacity;
    int64_t words, unknown;          /* counted in the current file */
    uint32_t shown[GV_LABELS_SHOWN]; /* its first unknown labels */
    size_t shown_count;
} gv_label_column;

/* Zeroed, it is ready for use. */
typedef struct {
    gv_label_column relations, tags;
    unsigned schemes; /* GV_SCHEME_OF_..., of the words read since the caller cleared it */
    gv_buffer scratch;
} gv_tree_labels;

/* A word's fields, each empty where it is `_`. */
typedef struct {
    gv_str upos, xpos, feats, deprel;
    bool is_root;
} gv_label_fields;

/* Sets the word's part of speech and relation and, if it has no features, those of its tag. */
bool gv_tree_labels_read(gv_tree_labels *labels, const gv_label_fields *fields, gv_word *word,
                         gv_error *error);

/* To be called after each sentence. Fails once it is clear that the file is in another scheme. */
bool gv_tree_labels_check(gv_tree_labels *labels, bool needs_tags, bool ends_file, gv_error *error);

void gv_tree_labels_free(gv_tree_labels *labels);

const char *gv_pos_name(gv_pos pos);

/* Without a subtype, but for nmod:poss and compound:prt, which are relations of their own here. */
const char *gv_dep_name(gv_dep dep);

#endif
