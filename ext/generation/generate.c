#include "generation/generate.h"

#include <inttypes.h>

#include "base/json.h"
#include "generation/passes.h"

enum { SENTENCE_WIDTH = 4 };

typedef struct {
    gv_rows rows;
    gv_generation job;
    gv_treebank *treebank;
    gv_rulebook book;
    gv_word_tables *tables;
    gv_draft draft;
    gv_rows *current; /* of the latest sentence */
} generated_rows;

typedef void pass(gv_draft *draft, gv_node *node);

static const gv_word *next_from_top(const gv_word *word) {
    if (word->first_child)
        return word->first_child;
    while (word->head && !word->next_sibling)
        word = word->head;
    return word->head ? word->next_sibling : NULL;
}

/* Each head before its dependents. */
static void run(gv_draft *draft, pass *step) {
    const gv_tree *tree = draft->tree;
    for (const gv_word *root = tree->words + 1; root <= tree->words + tree->count; root++)
        for (const gv_word *word = root->head ? NULL : root; word; word = next_from_top(word))
            if (!gv_failed(draft->error) && gv_proceed(draft->space->cancel, draft->error))
                step(draft, gv_node_of(draft, word));
}

static void build_clause(gv_draft *draft, gv_node *node) {
    gv_attach_modifier(draft, node);
    if (node->clause.exists) {
        gv_link_clause(draft, node);
        gv_find_subject(draft, node);
        if (node->clause.passive) {
            gv_choose_passive(draft, node);
            gv_recast_passive(draft, node);
        } else if (node->lemma && node->source->subject &&
                   gv_same(node->lemma, gv_given(draft, node, "reversed"))) {
            gv_reverse_roles(draft, node);
        }
        gv_build_arguments(draft, node);
        gv_build_verb_group(draft, node);
    }
}

static void build_phrase(gv_draft *draft, gv_node *node) {
    if (node->part == GV_POS_NUM)
        gv_write_numeral(draft, node);
    if (gv_is_nominal(node) && !node->silent)
        gv_build_noun(draft, node);
    if (node->part == GV_POS_PUNCT)
        gv_open_question(draft, node);
    gv_translate_rest(draft, node);
}

static void translate(gv_draft *draft) {
    gv_join_idioms(draft);
    run(draft, gv_read_clause);
    gv_translate_content(draft);
    run(draft, gv_find_features);
    run(draft, build_clause);
    run(draft, build_phrase);
    gv_finish_draft(draft);
}

static void add_sentence_row(gv_draft *draft, gv_row_list *list) {
    const gv_tree *tree = draft->tree;
    gv_json unknown = {0};
    gv_json_open(&unknown, NULL, '[');
    for (size_t id = 1; id <= tree->count; id++)
        if (draft->nodes[id]->untranslated && !draft->nodes[id]->silent)
            gv_json_text(&unknown, NULL, gv_str_of(draft->nodes[id]->spelling));
    gv_json_close(&unknown, ']');
    gv_value row[SENTENCE_WIDTH] = {gv_integer(tree->sentence), gv_text(tree->sent_id),
                                    gv_text_of(gv_draft_text(draft))};
    if (!gv_failed(draft->error) && gv_json_check(&unknown, draft->error)) {
        row[SENTENCE_WIDTH - 1] = gv_text(gv_buffer_str(&unknown.text));
        gv_row_list_add(list, row, draft->error);
    }
    gv_json_free(&unknown);
}

static bool translate_next(generated_rows *self, gv_error *error) {
    gv_draft *draft = &self->draft;
    const gv_tree *tree = gv_treebank_next(self->treebank, error);
    if (!tree)
        return false;
    if (tree->count > GV_MOST_GENERATED_WORDS)
        return gv_fail(error, "sentence %" PRId64 " is over the limit of %d words; split it",
                       tree->sentence, GV_MOST_GENERATED_WORDS);
    draft->error = self->book.error = error;
    gv_draft_start(draft, tree);
    if (!gv_failed(error))
        translate(draft);
    gv_rows_close(self->current);
    gv_row_list *list =
        gv_failed(error)
            ? NULL
            : gv_row_list_new(self->job.as_trees ? GV_GENERATED_TREE_WIDTH : SENTENCE_WIDTH, error);
    if (list)
        (self->job.as_trees ? gv_add_tree_rows : add_sentence_row)(draft, list);
    return (self->current = gv_row_list_finish(list, !gv_failed(error))) != NULL;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    generated_rows *self = (generated_rows *)rows;
    while (!self->current || !gv_rows_next(self->current, error))
        if (!translate_next(self, error))
            return false;
    rows->values = self->current->values;
    return true;
}

static void close_rows(gv_rows *rows) {
    generated_rows *self = (generated_rows *)rows;
    gv_rows_close(self->current);
    gv_draft_free(&self->draft);
    gv_word_tables_free(self->tables);
    gv_rulebook_free(&self->book);
    gv_treebank_close(self->treebank);
    free(self);
}

gv_rows *gv_generate_rows(const gv_generation *job, gv_treebank *treebank, gv_error *error) {
    generated_rows *self = treebank ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_treebank_close(treebank);
        return NULL;
    }
    *self =
        (generated_rows){{next_row, .close = close_rows}, *job, treebank, .book.store = job->rules};
    self->tables = gv_word_tables_new(job->language, error);
    self->draft = (gv_draft){&self->book,  self->tables, &self->job.space, job->target,
                             job->scoring, job->forced,  .error = error};
    if (self->tables)
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}
