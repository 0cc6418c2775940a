/* SELECT word, context FROM gv_context_pairs('it-*.txt.zst', '{"context_map": "to_fem"}'); */
#include "corpus/pair_page.h"
#include "sqlite/functions/train_settings.h"
#include "sqlite/registry.h"

typedef struct {
    gv_rows rows;
    gv_paired_corpus input;
    gv_rows *pairs;
} context_pair_rows;

static bool next_context_pair(gv_rows *rows, gv_error *error) {
    return gv_rows_next(((context_pair_rows *)rows)->pairs, error);
}

static void close_context_pairs(gv_rows *rows) {
    context_pair_rows *self = (context_pair_rows *)rows;
    gv_rows_close(self->pairs);
    gv_paired_free(&self->input);
    free(self);
}

static gv_rows *context_pairs(const gv_call *call, gv_error *error) {
    gv_train_settings settings;
    if (!gv_arg_options(call, 1, &settings, sizeof settings, error))
        return NULL;
    context_pair_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->input.only_shown = true;
    if (!gv_read_for_training(call, 0, &settings, &self->input, error) ||
        !(self->pairs = gv_pair_rows(&self->input.pairing, call->cancel, error))) {
        close_context_pairs(&self->rows);
        return NULL;
    }
    self->rows = (gv_rows){
        .next = next_context_pair, .close = close_context_pairs, .values = self->pairs->values};
    return &self->rows;
}

const gv_function gv_context_pair_functions[] = {
    {"gv_context_pairs", "corpus, options", 1, GV_READS_TABLES, .rows = context_pairs,
     .columns = "word TEXT, context TEXT", .options = gv_train_options,
     .summary = "The pairs of word and context that gv_train learns from."},
    {0},
};
