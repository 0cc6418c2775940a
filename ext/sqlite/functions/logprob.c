/* SELECT gv_logprob('spanish', 'Se firmó el contrato.'); */
#include "sqlite/registry.h"
#include "sqlite/tables/ngrams.h"

static void release_reader(void *reader) {
    gv_marked_text_free(reader);
    free(reader);
}

/* The statement keeps it, so that a pattern is compiled once. */
static gv_marked_text *reader_for(const gv_call *call, const gv_ngrams_header *header,
                                  gv_error *error) {
    static const char kinds[GV_FOLDINGS][2];
    const void *kind = &kinds[header->tokens.fold][header->punctuation];
    gv_str key = gv_buffer_str(&header->pattern);
    gv_marked_text *reader = gv_scope_find(call->scope, kind, key);
    if (reader || !(reader = gv_alloc(1, sizeof *reader, error)))
        return reader;
    if (gv_marked_text_init(reader, header->tokens, header->punctuation, call->cancel, error))
        return gv_scope_keep(call->scope, kind, key, reader, release_reader, error);
    release_reader(reader);
    return NULL;
}

static bool logprob(const gv_call *call, gv_error *error) {
    gv_str text = {0};
    double score;
    const gv_stored_ngrams *ngrams = gv_arg_ngrams(call, 0, error);
    gv_marked_text *reader = ngrams ? reader_for(call, &ngrams->header, error) : NULL;
    return reader && gv_arg_text(call, 1, &text, error) &&
           gv_marked_text_start(reader, text, error) &&
           gv_score_sentence(&ngrams->model, reader, &score, error) &&
           gv_return(call, gv_real(score));
}

const gv_function gv_logprob_functions[] = {
    {"gv_logprob", "ngrams, text", 2, GV_READS_STORED, .scalar = logprob,
     .summary = "A text's log10 probability as a sentence, by a language model."},
    {0},
};
