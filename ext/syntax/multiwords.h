/*
 * Finds a dictionary's multiword verbs in a tree: give up, account for, quejar se de.
 *
 * The search starts from the verb's lemma, and adds each later word that hangs close to the verb,
 * as long as the result begins some entry. In "put up with the noise" it meets "put", "put up" and
 * "put up with". The longest entry wins, and since that took in a preposition, *noise* becomes its
 * object.
 */
#ifndef GV_SYNTAX_MULTIWORDS_H
#define GV_SYNTAX_MULTIWORDS_H

#include "base/buffer.h"
#include "syntax/tree.h"

enum { GV_MOST_MULTIWORD_PARTS = 6 }; /* a longer entry is a saying, and no verb */

/* Adds the verbs on either side of rows of source, target, pos, and closes the rows. */
bool gv_multiwords_add_rows(gv_grammar *grammar, gv_rows *rows, gv_error *error);

typedef struct {
    gv_str lemma;                                  /* the dictionary's, or NULL for no match */
    const gv_word *parts[GV_MOST_MULTIWORD_PARTS]; /* the words that it takes in, but for *se* */
    size_t count;
    const gv_word *object; /* the noun whose preposition it takes in, or NULL */
} gv_multiword;

typedef struct {
    const gv_tree *tree;
    const gv_word *verb;
    gv_str lemma;
    bool has_se;     /* one that is not passive */
    bool is_passive; /* so its object is its patient, and no prepositional phrase */
} gv_multiword_query;

/* The longest match. `key` is scratch space. */
bool gv_multiword_find(const gv_multiword_query *query, gv_buffer *key, gv_multiword *found,
                       gv_error *error);

#endif
