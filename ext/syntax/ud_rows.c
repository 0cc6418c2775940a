#include "syntax/ud_rows.h"

#include "base/memory.h"

enum { SENTENCE, ID, HEAD, DEPREL, WIDTH };

typedef struct {
    gv_rows rows;
    gv_treebank *treebank;
    const gv_tree *tree;
    size_t given; /* of its words */
    gv_value values[WIDTH];
} ud_rows;

static bool next_row(gv_rows *rows, gv_error *error) {
    ud_rows *self = (ud_rows *)rows;
    for (; !self->tree || self->given == self->tree->count; self->given = 0)
        if (!(self->tree = gv_treebank_next(self->treebank, error)))
            return false;
    const gv_word *word = &self->tree->words[++self->given];
    self->values[SENTENCE] = gv_integer(self->tree->sentence);
    self->values[ID] = gv_integer((int64_t)word->id);
    self->values[HEAD] = gv_integer(word->head ? (int64_t)word->head->id : 0);
    self->values[DEPREL] = !word->head           ? gv_text_of("root")
                           : word->relation.size ? gv_text(word->relation)
                                                 : gv_text_of("dep");
    return true;
}

static void close_rows(gv_rows *rows) {
    gv_treebank_close(((ud_rows *)rows)->treebank);
    free(rows);
}

gv_rows *gv_ud_rows(gv_treebank *treebank, gv_error *error) {
    ud_rows *self = treebank ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_treebank_close(treebank);
        return NULL;
    }
    gv_treebank_allow_any_tags(treebank);
    *self = (ud_rows){{.next = next_row, .close = close_rows, .values = self->values},
                      .treebank = treebank};
    return &self->rows;
}
