#include "phrases/decoder.h"

#include "base/workers.h"

enum { LINE, TEXT, SCORE, SOURCE_TOKENS, TARGET_TOKENS, LINKS, WIDTH };
enum { TOKENS_A_THREAD = 4096 }; /* in a batch: enough to repay starting the thread */

typedef struct {
    gv_rows rows;
    gv_rows *corpus; /* NULL once it has ended */
    const gv_cancel *cancel;
    gv_marked_text reader;
    gv_phrase_index index;
    gv_capitals capitals;
    gv_translator translator;
    gv_beam_search **searches; /* by thread; each is made when first needed */
    size_t threads;
    gv_source_text source;      /* the batch */
    gv_translation_step *steps; /* of each piece, from the place of its first token */
    gv_piece *pieces;
    size_t step_capacity, piece_count, piece_capacity, next_piece;
    gv_wording wording;
    bool numbered;
    int64_t lines;
    gv_value values[WIDTH];
} decoder;

/* A long line is cut after a sentence or else a mark, if the piece's second half has one. */
static size_t piece_length(const gv_source_token *tokens, size_t left) {
    size_t length = gv_min_size(left, GV_LONGEST_PIECE);
    for (size_t cut = GV_LONGEST_PIECE / 2; left > GV_LONGEST_PIECE && cut <= GV_LONGEST_PIECE;
         cut++) {
        if (tokens[cut].opens_sentence)
            return cut;
        length = tokens[cut - 1].is_mark ? cut : length;
    }
    return length;
}

static bool add_line(decoder *self, const gv_value *row, gv_error *error) {
    const gv_source_text *source = &self->source;
    gv_piece piece = {.first = source->count, .line = ++self->lines, .starts_line = true};
    if (self->numbered && row[2].type != GV_NULL)
        piece.line = row[2].integer;
    if (!gv_source_text_add(&self->source, &self->reader, row[0].bytes, error))
        return false;
    for (; !piece.ends_line; piece.first += piece.count, piece.starts_line = false) {
        size_t left = source->count - piece.first;
        piece.count = left ? piece_length(source->tokens + piece.first, left) : 0;
        piece.ends_line = piece.count == left;
        if (!GV_RESERVE(self->pieces, self->piece_capacity, self->piece_count + 1, error))
            return false;
        self->pieces[self->piece_count++] = piece;
    }
    return true;
}

static bool translate_piece(void *state, size_t task, size_t worker, gv_error *error) {
    const decoder *self = state;
    gv_piece *piece = &self->pieces[task];
    gv_beam_search **search = &self->searches[worker];
    return (*search || (*search = gv_beam_search_new(&self->translator, error))) &&
           gv_search_translation(*search, &self->source, piece, self->steps + piece->first, error);
}

static bool translate_batch(decoder *self, gv_error *error) {
    gv_source_text_free(&self->source);
    self->piece_count = self->next_piece = 0;
    while (self->corpus &&
           self->source.count + self->piece_count < self->threads * TOKENS_A_THREAD) {
        if (!gv_rows_next(self->corpus, error)) {
            gv_rows_close(self->corpus);
            self->corpus = NULL;
        } else if (!add_line(self, self->corpus->values, error)) {
            gv_rows_locate(self->corpus, error);
            return false;
        }
    }
    return !gv_failed(error) && self->piece_count > 0 &&
           GV_RESERVE(self->steps, self->step_capacity, self->source.count + 1, error) &&
           gv_run_tasks(translate_piece, self, self->piece_count, self->threads, self->cancel,
                        error);
}

static bool next_line(gv_rows *rows, gv_error *error) {
    decoder *self = (decoder *)rows;
    gv_wording *wording = &self->wording;
    if (self->next_piece == self->piece_count && !translate_batch(self, error))
        return false;
    double score = 0;
    self->values[LINE] = gv_integer(self->pieces[self->next_piece].line);
    gv_wording_start(wording, self->pieces[self->next_piece].first);
    for (bool ended = false; !ended;) {
        const gv_piece *piece = &self->pieces[self->next_piece++];
        for (size_t i = 0; i < piece->step_count; i++)
            if (!gv_wording_add(wording, &self->source, &self->steps[piece->first + i], error))
                return false;
        score += piece->score;
        if (!(ended = piece->ends_line) && !gv_proceed(self->cancel, error))
            return false;
    }
    size_t count = wording->covered;
    self->values[TEXT] = gv_text(gv_buffer_str(&wording->text));
    self->values[SCORE] = count ? gv_real(score) : gv_null();
    self->values[SOURCE_TOKENS] = gv_text(
        count ? gv_source_phrase_at(&self->source, wording->line_start, count) : gv_str_of(""));
    self->values[TARGET_TOKENS] = gv_text(gv_buffer_str(&wording->tokens));
    self->values[LINKS] = gv_text(gv_buffer_str(&wording->links));
    return true;
}

static void close_decoder(gv_rows *rows) {
    decoder *self = (decoder *)rows;
    gv_rows_close(self->corpus);
    gv_marked_text_free(&self->reader);
    gv_phrase_index_free(&self->index);
    gv_capitals_free(&self->capitals);
    gv_source_text_free(&self->source);
    gv_wording_free(&self->wording);
    for (size_t i = 0; self->searches && i < self->threads; i++)
        free(self->searches[i]);
    free(self->searches);
    free(self->steps);
    free(self->pieces);
    free(self);
}

gv_rows *gv_decode(const gv_decoding *job, const gv_cancel *cancel, gv_error *error) {
    decoder *self = gv_alloc(1, sizeof *self, error);
    if (!self) {
        gv_rows_close(job->table);
        gv_rows_close(job->capitals);
        gv_rows_close(job->corpus);
        return NULL;
    }
    *self = (decoder){.rows = {.next = next_line,
                               .close = close_decoder,
                               .values = self->values,
                               .once = job->corpus->once},
                      .corpus = job->corpus,
                      .numbered = job->numbered,
                      .cancel = cancel,
                      .translator = {&self->index, job->model, job->scores_marks, job->settings},
                      .threads = gv_thread_count(job->settings.threads),
                      .wording = {.index = &self->index, .capitals = &self->capitals}};
    bool ok = gv_phrase_index_read(&self->index, job->table, job->model,
                                   (gv_folding)job->tokens.fold, &job->settings, cancel, error);
    if (!ok)
        gv_rows_close(job->capitals);
    if (ok &&
        (!job->capitals ||
         gv_capitals_read(&self->capitals, job->capitals, job->target_fold, cancel, error)) &&
        gv_marked_text_init(&self->reader, job->tokens, true, cancel, error) &&
        (self->searches = gv_alloc(self->threads, sizeof(gv_beam_search *), error)))
        return &self->rows;
    close_decoder(&self->rows);
    return NULL;
}
