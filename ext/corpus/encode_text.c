/*
 * Text to ids, in rounds. The caller's thread copies lines into blocks; all threads tokenise the
 * blocks, against a vocabulary that nobody changes meanwhile; then the caller adds the few new
 * words in the order of the text.
 */
#include <math.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/limits.h"
#include "base/workers.h"
#include "corpus/encoded_corpus.h"

enum {
    BLOCK_BYTES = 128 << 10,
    BLOCKS_A_THREAD = 8,
    MOST_BLOCKS = 256,
    LONGEST_COPIED_LINE = 4 << 20,           /* a longer one is tokenised where it lies */
    SAFE_LINE_BYTES = GV_MAX_WORD_BYTES / 4, /* holds no overlong word, even folded */
};

/* Marks an id of a block's own new words. */
#define NEW_WORD 0x80000000u

/* A pattern can be very slow, so a task pauses after this long, and the caller takes over. */
#define TASK_SECONDS 0.1

typedef struct {
    _Alignas(GV_CACHE_LINE) gv_buffer lines; /* for each: a line_header, its place, its text */
    gv_str unread;
    gv_str place; /* of the line being tokenised; its data is NULL between lines */
    gv_tokenizer *tokenizer;
    gv_cancel cancel; /* the tokenizer's: a task's deadline, or on the caller's thread the host's */
    double deadline;
    gv_string_table new_words;
    uint32_t *ids;
    size_t count, capacity;
} block;

typedef struct {
    size_t place_size, text_size;
} line_header;

typedef struct {
    gv_encoded_corpus *corpus;
    const gv_token_settings *tokens;
    size_t threads;
    const gv_cancel *cancel;
    block *blocks;
    size_t block_count;
    size_t filling; /* the block that takes the next line */
} encoder;

static bool ensure_tokenizer(const encoder *self, block *part, gv_error *error) {
    return part->tokenizer ||
           (part->tokenizer = gv_tokenizer_new(self->tokens, &part->cancel, error));
}

static bool push_id(block *part, uint32_t id, gv_error *error) {
    if (!GV_RESERVE(part->ids, part->capacity, part->count + 1, error))
        return false;
    part->ids[part->count++] = id;
    return true;
}

static bool push_token(const encoder *self, block *part, gv_str token, gv_error *error) {
    uint32_t id = gv_string_table_find(&self->corpus->words.words, token);
    if (id != GV_NO_ID)
        return push_id(part, id, error);
    return gv_string_table_add(&part->new_words, token, &id, error) &&
           push_id(part, id | NEW_WORD, error);
}

static bool start_line(block *part, gv_error *error) {
    line_header header;
    memcpy(&header, part->unread.data, sizeof header);
    gv_str place = {part->unread.data + sizeof header, header.place_size};
    gv_str text = {place.data + place.size, header.text_size};
    if (!gv_tokenizer_start(part->tokenizer, text, error))
        return false;
    part->place = place;
    part->unread = gv_str_from(part->unread, sizeof header + place.size + text.size);
    return true;
}

static bool is_tokenised(const block *part) {
    return part->unread.size == 0 && !part->place.data;
}

/* Takes one token, or ends a line. */
static bool advance(const encoder *self, block *part, gv_error *error) {
    gv_str token;
    if (!part->place.data && !start_line(part, error))
        return false;
    if (gv_tokenizer_next(part->tokenizer, &token, error))
        return push_token(self, part, token, error);
    if (gv_failed(error))
        return false;
    part->place.data = NULL;
    bool empty = part->count == 0 || part->ids[part->count - 1] == GV_END_OF_LINE;
    return empty || push_id(part, GV_END_OF_LINE, error);
}

static bool tokenise_block(const encoder *self, block *part, gv_error *error) {
    bool ok = is_tokenised(part) || ensure_tokenizer(self, part, error);
    while (ok && !is_tokenised(part))
        ok = advance(self, part, error);
    if (error->status == GV_INVALID && part->place.data && part->place.size > 0)
        gv_error_prefix(error, "%.*s", (int)part->place.size, part->place.data);
    return ok;
}

static bool before_deadline(void *state, gv_error *error) {
    return gv_seconds() < ((const block *)state)->deadline ||
           gv_fail_as(error, GV_CANCELLED, "paused");
}

static bool tokenise_for_a_while(void *state, size_t task, size_t worker, gv_error *error) {
    const encoder *self = state;
    block *part = &self->blocks[task];
    (void)worker;
    part->cancel = (gv_cancel){before_deadline, part};
    part->deadline = self->tokens->pattern ? gv_seconds() + TASK_SECONDS : INFINITY;
    if (!tokenise_block(self, part, error) && error->status == GV_CANCELLED)
        gv_error_clear(error);
    return !gv_failed(error);
}

static bool ask_host(void *state, gv_error *error) {
    return gv_proceed(((const encoder *)state)->cancel, error);
}

/* Counts the block's words, writes its ids and empties it. */
static bool commit_block(encoder *self, block *part, gv_error *error) {
    gv_vocabulary *words = &self->corpus->words;
    for (size_t i = 0; i < part->count; i++) {
        uint32_t id = part->ids[i];
        if (id < NEW_WORD) {
            words->counts[id]++;
            words->total++;
        } else if (id != GV_END_OF_LINE &&
                   !gv_vocabulary_add(words, part->new_words.strings[id - NEW_WORD], 1,
                                      &part->ids[i], error)) {
            return false;
        }
    }
    if (words->total > GV_MAX_TOKENS)
        return gv_fail(error, "more than the limit of 10^12 tokens");
    bool ok = gv_id_file_append(&self->corpus->ids, part->ids, part->count, error);
    gv_string_table_free(&part->new_words);
    part->lines.size = part->count = 0;
    return ok;
}

static bool finish_round(encoder *self, gv_error *error) {
    size_t used = gv_min_size(self->filling + 1, self->block_count);
    for (size_t i = 0; i < used; i++)
        self->blocks[i].unread = gv_buffer_str(&self->blocks[i].lines);
    for (block *part = self->blocks; part < self->blocks + used; part++) {
        if (!is_tokenised(part) &&
            !gv_run_tasks(tokenise_for_a_while, self, used, self->threads, self->cancel, error))
            return false;
        part->cancel = (gv_cancel){ask_host, self};
        if (!tokenise_block(self, part, error))
            return false;
    }
    for (size_t i = 0; i < used; i++)
        if (!gv_proceed(self->cancel, error) || !commit_block(self, &self->blocks[i], error))
            return false;
    self->filling = 0;
    return true;
}

/* The place of the current row, in `scratch`, since the rows will have moved on when it fails. */
static gv_str place_of(const gv_rows *rows, gv_error *scratch) {
    gv_error_set(scratch, GV_INVALID, "%s", "");
    gv_rows_locate(rows, scratch);
    gv_str place = gv_str_of(scratch->message);
    place.size -= gv_str_ends(place, ": ") ? 2 : 0;
    return place;
}

static bool copy_line(encoder *self, const gv_rows *rows, gv_str text, gv_error *error) {
    gv_error scratch;
    bool can_fail = self->tokens->pattern || text.size > SAFE_LINE_BYTES;
    gv_str place = can_fail ? place_of(rows, &scratch) : gv_str_of("");
    line_header header = {place.size, text.size};
    gv_buffer *lines = &self->blocks[self->filling].lines;
    if (!gv_buffer_append(lines, GV_KEY(header), error) || !gv_buffer_append(lines, place, error) ||
        !gv_buffer_append(lines, text, error))
        return false;
    self->filling += lines->size >= BLOCK_BYTES;
    return self->filling < self->block_count || finish_round(self, error);
}

/* No cut in a line is safe for every pattern, so one thread reads a long one from end to end. */
static bool encode_long_line(encoder *self, const gv_rows *rows, gv_str text, gv_error *error) {
    gv_encoded_corpus *corpus = self->corpus;
    if (!finish_round(self, error) || !ensure_tokenizer(self, self->blocks, error))
        return false;
    gv_tokenizer *tokenizer = self->blocks->tokenizer;
    gv_str token;
    uint32_t id;
    uint64_t count = 0;
    bool ok = gv_tokenizer_start(tokenizer, text, error);
    while (ok && gv_tokenizer_next(tokenizer, &token, error))
        ok = gv_vocabulary_add(&corpus->words, token, 1, &id, error) &&
             gv_id_file_append(&corpus->ids, &id, 1, error) &&
             gv_proceed_at(self->cancel, count++, error);
    gv_rows_locate(rows, error);
    id = GV_END_OF_LINE;
    return !gv_failed(error) && gv_id_file_append(&corpus->ids, &id, count > 0, error);
}

static bool encode_rows(encoder *self, gv_rows *rows, gv_error *error) {
    while (gv_rows_next(rows, error)) {
        gv_str text = rows->values[0].bytes;
        if (text.size == 0)
            continue;
        self->corpus->hash = gv_hash(text, self->corpus->hash);
        if (!(text.size > LONGEST_COPIED_LINE ? encode_long_line(self, rows, text, error)
                                              : copy_line(self, rows, text, error)))
            return false;
    }
    return !gv_failed(error) && finish_round(self, error);
}

bool gv_encode_text(gv_encoded_corpus *corpus, gv_rows *rows, const gv_token_settings *tokens,
                    size_t threads, const gv_cancel *cancel, gv_error *error) {
    if (!rows)
        return false;
    encoder self = {.corpus = corpus, .tokens = tokens, .threads = threads, .cancel = cancel};
    self.block_count = gv_min_size(threads * BLOCKS_A_THREAD, MOST_BLOCKS);
    self.blocks = gv_alloc_aligned(self.block_count, sizeof *self.blocks, error);
    bool ok = self.blocks && ensure_tokenizer(&self, self.blocks, error) &&
              encode_rows(&self, rows, error);
    for (size_t i = 0; self.blocks && i < self.block_count; i++) {
        gv_buffer_free(&self.blocks[i].lines);
        corpus->skipped += gv_tokenizer_skipped(self.blocks[i].tokenizer);
        gv_tokenizer_free(self.blocks[i].tokenizer);
        gv_string_table_free(&self.blocks[i].new_words);
        free(self.blocks[i].ids);
    }
    free(self.blocks);
    corpus->skipped += rows->skipped;
    gv_rows_close(rows);
    return ok;
}
