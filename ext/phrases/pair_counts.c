#include "phrases/pair_counts.h"

#include "base/hash.h"
#include "base/row_list.h"
#include "base/utf8.h"
#include "text/characters.h"

enum { LINE_WIDTH = 3, SLOTS_A_LINK = 16 }; /* a link gives about four pairs */

typedef struct {
    gv_pair_counts *counts;
    const gv_cancel *cancel;
    gv_row_list *lines[GV_BOTH_SIDES];
    int real; /* the side that comes first in the line at hand */
    gv_linked_line line;
    uint8_t *seen; /* by a pair's hash: how often, up to 2 */
    size_t slots;
    uint64_t steps;
} pair_counter;

static bool find_pair(gv_pair_counts *counts, const uint32_t ids[GV_BOTH_SIDES], uint32_t *id,
                      gv_error *error) {
    if (!GV_RESERVE(counts->pairs, counts->capacity, counts->keys.count + 1, error))
        return false;
    counts->pairs[counts->keys.count] = (gv_counted_pair){.start.phrase = {ids[0], ids[1]}};
    return gv_string_table_add(&counts->keys, (gv_str){(const char *)ids, 2 * sizeof *ids}, id,
                               error);
}

static bool add_starting_pair(void *state, const gv_value *row, gv_error *error) {
    pair_counter *self = state;
    gv_phrase_text texts[GV_BOTH_SIDES];
    gv_phrase_pair pair;
    uint32_t id;
    bool ok = gv_parse_phrase_row(row, texts, &pair, error);
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++)
        ok = gv_string_table_add(&self->counts->phrases[side], gv_str_trim(row[side].bytes),
                                 &pair.phrase[side], error);
    if (!ok || !find_pair(self->counts, pair.phrase, &id, error))
        return false;
    self->counts->pairs[id].start = pair;
    return gv_proceed_at(self->cancel, self->steps++, error);
}

bool gv_pair_counts_start(gv_pair_counts *counts, gv_rows *table, const gv_cancel *cancel,
                          gv_error *error) {
    bool ok =
        gv_rows_each(table, add_starting_pair, &(pair_counter){counts, cancel, .real = 0}, error);
    counts->starting = counts->keys.count;
    return ok;
}

static bool keep_line(void *state, const gv_value *row, gv_error *error) {
    pair_counter *self = state;
    if (!gv_linked_line_read(&self->line, row, error))
        return false;
    self->slots += SLOTS_A_LINK * self->line.link_count;
    return gv_row_list_add(self->lines[self->real], row, error) && gv_proceed(self->cancel, error);
}

static bool is_word(gv_str token) {
    for (size_t at = 0; at < token.size;)
        if (gv_is_word_character(gv_utf8_next(token, &at)))
            return true;
    return false;
}

/* Marks get no id. Nor do words that were only copied, which say nothing of either language. */
static bool name_tokens(pair_counter *self, gv_error *error) {
    gv_pair_counts *counts = self->counts;
    gv_linked_line *line = &self->line;
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        for (size_t at = 0; at < line->count[side]; at++) {
            gv_linked_token *token = &line->tokens[side][at];
            token->id = GV_NO_ID;
            if (!gv_proceed_at(self->cancel, self->steps++, error) ||
                (is_word(token->text) && !gv_string_table_add(&counts->phrases[side ^ self->real],
                                                              token->text, &token->id, error)))
                return false;
        }
    }
    for (const gv_token_link *link = line->links; link < line->links + line->link_count; link++) {
        gv_linked_token *source = &line->tokens[self->real][link->token[self->real]];
        gv_linked_token *target = &line->tokens[!self->real][link->token[!self->real]];
        uint32_t key[] = {source->id, target->id};
        if (gv_str_equal(source->text, target->text) &&
            gv_string_table_find(&counts->keys, GV_KEY(key)) >= counts->starting)
            source->id = target->id = GV_NO_ID;
    }
    return true;
}

static uint8_t *slot_of(const pair_counter *self, const gv_str phrases[GV_BOTH_SIDES]) {
    uint64_t hash = gv_hash(phrases[self->real], gv_hash(phrases[!self->real], 0));
    return &self->seen[(__uint128_t)hash * self->slots >> 64];
}

static bool note_pair(void *state, const gv_str phrases[GV_BOTH_SIDES], gv_error *error) {
    pair_counter *self = state;
    uint8_t *seen = slot_of(self, phrases);
    *seen += *seen < 2;
    for (uint32_t side = 0, id; *seen == 2 && side < GV_BOTH_SIDES; side++)
        if (!gv_string_table_add(&self->counts->phrases[side ^ self->real], phrases[side], &id,
                                 error))
            return false;
    return true;
}

static bool count_pair(void *state, const gv_str phrases[GV_BOTH_SIDES], gv_error *error) {
    pair_counter *self = state;
    gv_pair_counts *counts = self->counts;
    uint32_t ids[GV_BOTH_SIDES];
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        ids[side] = gv_string_table_find(&counts->phrases[side], phrases[side ^ self->real]);
        if (ids[side] != GV_NO_ID)
            counts->totals[side][ids[side]].phrases[!self->real]++;
    }
    if (ids[GV_SOURCE_SIDE] == GV_NO_ID || ids[GV_TARGET_SIDE] == GV_NO_ID)
        return true;
    uint32_t id = gv_string_table_find(&counts->keys, GV_KEY(ids));
    if (id == GV_NO_ID && *slot_of(self, phrases) == 2 && !find_pair(counts, ids, &id, error))
        return false;
    if (id != GV_NO_ID)
        counts->pairs[id].tally.phrases[!self->real]++;
    return true;
}

static bool count_words(pair_counter *self, gv_error *error) {
    gv_pair_counts *counts = self->counts;
    const gv_linked_line *line = &self->line;
    for (const gv_token_link *link = line->links; link < line->links + line->link_count; link++) {
        uint32_t ids[GV_BOTH_SIDES], id;
        for (int side = 0; side < GV_BOTH_SIDES; side++)
            ids[side ^ self->real] = line->tokens[side][link->token[side]].id;
        if (ids[GV_SOURCE_SIDE] == GV_NO_ID || ids[GV_TARGET_SIDE] == GV_NO_ID)
            continue;
        if (!find_pair(counts, ids, &id, error))
            return false;
        counts->pairs[id].tally.links[!self->real]++;
        for (int side = 0; side < GV_BOTH_SIDES; side++)
            counts->totals[side][ids[side]].links[!self->real]++;
    }
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        const gv_linked_token *tokens = line->tokens[side];
        gv_word_moves_count(&counts->moves[side ^ self->real], tokens, line->count[side]);
        for (size_t at = 0; at < line->count[side]; at++)
            if (tokens[at].id != GV_NO_ID && !gv_is_linked(&tokens[at]))
                counts->totals[side ^ self->real][tokens[at].id].links[!self->real]++;
    }
    return true;
}

static bool pass(pair_counter *self, size_t longest, gv_phrase_visitor *visit, gv_error *error) {
    bool ok = true;
    for (self->real = 0; self->real < GV_BOTH_SIDES; self->real++) {
        const gv_row_list *lines = self->lines[self->real];
        for (size_t row = 0; ok && row < lines->count; row++) {
            ok = gv_linked_line_read(&self->line, gv_row_list_row(lines, row), error) &&
                 name_tokens(self, error) && (visit != count_pair || count_words(self, error));
            for (size_t at = 0; ok && at < self->line.count[0]; at++)
                ok = gv_extract_phrases(&self->line, at, longest, visit, self, error) &&
                     gv_proceed_at(self->cancel, self->steps++, error);
        }
    }
    return ok;
}

bool gv_pair_counts_add(gv_pair_counts *counts, gv_rows *const translations[GV_BOTH_SIDES],
                        size_t longest, const gv_cancel *cancel, gv_error *error) {
    pair_counter self = {.counts = counts, .cancel = cancel, .slots = 1};
    bool ok = true;
    for (self.real = 0; self.real < GV_BOTH_SIDES; self.real++) {
        gv_rows *rows = translations[self.real];
        if ((ok = ok && (self.lines[self.real] = gv_row_list_new(LINE_WIDTH, error))) && rows)
            ok = gv_rows_each(rows, keep_line, &self, error);
        else
            gv_rows_close(rows);
    }
    ok = ok && (self.seen = gv_alloc_aligned(self.slots, 1, error)) &&
         pass(&self, longest, note_pair, error);
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++)
        ok = (counts->totals[side] =
                  gv_alloc(counts->phrases[side].count, sizeof(gv_pair_tally), error)) &&
             gv_word_moves_init(&counts->moves[side], counts->phrases[side].count, error);
    ok = ok && pass(&self, longest, count_pair, error);
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        gv_row_list_finish(self.lines[side], false);
        ok = ok && gv_word_moves_close(&counts->moves[side], &counts->phrases[side], cancel, error);
    }
    gv_linked_line_free(&self.line);
    free(self.seen);
    return ok;
}

void gv_pair_counts_free(gv_pair_counts *counts) {
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        gv_string_table_free(&counts->phrases[side]);
        gv_word_moves_free(&counts->moves[side]);
        free(counts->totals[side]);
    }
    gv_string_table_free(&counts->keys);
    free(counts->pairs);
    *counts = (gv_pair_counts){0};
}
