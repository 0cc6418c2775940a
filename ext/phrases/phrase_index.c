#include "phrases/phrase_index.h"

#include <math.h>

#include "base/sort.h"

enum { MOST_TARGET_WORDS = 2000000000 }; /* a place among them has 32 bits */

typedef struct {
    gv_phrase_index *index;
    const gv_language_model *model;
    gv_folding fold;
    const gv_decoding_settings *settings;
    const gv_cancel *cancel;
    gv_buffer joined, folded;
    uint32_t *known; /* by target word */
    size_t known_capacity;
} index_reader;

static bool add_source(gv_phrase_index *index, gv_str text, uint32_t *id, gv_error *error) {
    size_t count = index->sources.count;
    if (!GV_RESERVE(index->phrases, index->phrase_capacity, count + 1, error))
        return false;
    index->phrases[count] = (gv_source_phrase){0};
    return gv_string_table_add(&index->sources, text, id, error);
}

static bool read_source(index_reader *self, gv_str text, const gv_phrase_text *phrase, uint32_t *id,
                        gv_error *error) {
    if ((*id = gv_string_table_find(&self->index->sources, text)) != GV_NO_ID)
        return true;
    self->joined.size = 0;
    for (size_t i = 0; i < phrase->length; i++) {
        gv_str word = phrase->words[i];
        if (self->fold != GV_FOLD_NONE) {
            if (!gv_fold_as(self->fold, word, &self->folded, NULL, error))
                return false;
            word = gv_buffer_str(&self->folded);
        }
        if (!add_source(self->index, word, id, error) ||
            !gv_buffer_append(&self->joined, gv_str_of(i ? " " : ""), error) ||
            !gv_buffer_append(&self->joined, word, error))
            return false;
    }
    return add_source(self->index, gv_buffer_str(&self->joined), id, error);
}

static bool add_target_word(index_reader *self, gv_str word, gv_error *error) {
    gv_phrase_index *index = self->index;
    size_t count = index->targets.count;
    uint32_t id;
    if (index->word_count == MOST_TARGET_WORDS)
        return gv_fail(error, "the targets have more than the limit of 2 x 10^9 words");
    if (!GV_RESERVE(self->known, self->known_capacity, count + 1, error) ||
        !GV_RESERVE(index->target_words, index->word_capacity, index->word_count + 1, error) ||
        !gv_string_table_add(&index->targets, word, &id, error) ||
        (id == count && !gv_find_word(&self->model->words, word, &self->known[id], error)))
        return false;
    index->target_words[index->word_count++] = (gv_target_word){id, self->known[id]};
    return true;
}

static bool add_word_pair(gv_phrase_index *index, const gv_translation_option *option,
                          const gv_phrase_pair *pair, gv_error *error) {
    uint32_t key[] = {option->source, index->target_words[option->first].word}, id;
    if (!GV_RESERVE(index->strengths, index->pair_capacity, index->word_pairs.count + 1, error) ||
        !gv_string_table_add(&index->word_pairs, GV_KEY(key), &id, error))
        return false;
    index->strengths[id] = pair->by_words[GV_SOURCE_SIDE] * pair->by_words[GV_TARGET_SIDE];
    gv_source_phrase *word = &index->phrases[option->source];
    float weight = pair->by_words[GV_SOURCE_SIDE];
    word->translated += weight;
    word->later += (pair->moves[GV_SOURCE_SIDE] - word->later) * weight / word->translated;
    word->earlier += (pair->moves[GV_TARGET_SIDE] - word->earlier) * weight / word->translated;
    return true;
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    index_reader *self = state;
    gv_phrase_index *index = self->index;
    gv_phrase_text texts[GV_BOTH_SIDES];
    const gv_phrase_text *source = &texts[GV_SOURCE_SIDE], *target = &texts[GV_TARGET_SIDE];
    gv_phrase_pair pair;
    gv_translation_option option = {.first = (uint32_t)index->word_count};
    if (!gv_parse_phrase_row(row, texts, &pair, error) ||
        !read_source(self, row[GV_PAIR_PHRASE].bytes, source, &option.source, error) ||
        !GV_RESERVE(index->options, index->option_capacity, index->option_count + 1, error))
        return false;
    gv_history history = GV_EMPTY_CONTEXT;
    for (; option.length < target->length; option.length++) {
        if (!add_target_word(self, target->words[option.length], error))
            return false;
        option.estimate += gv_score_any_word(self->model, &history,
                                             index->target_words[index->word_count - 1].known);
    }
    option.score = (float)(self->settings->table_weight * gv_pair_strength(&pair) +
                           self->settings->word_bonus * option.length);
    option.estimate += option.score;
    index->options[index->option_count++] = option;
    index->longest = gv_max_size(index->longest, source->length);
    return (source->length > 1 || target->length > 1 ||
            add_word_pair(index, &option, &pair, error)) &&
           gv_proceed_at(self->cancel, index->option_count, error);
}

static int compare_options(const void *left, const void *right) {
    const gv_translation_option *a = left, *b = right;
    if (a->source != b->source)
        return a->source < b->source ? -1 : 1;
    if (a->estimate != b->estimate)
        return a->estimate > b->estimate ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

bool gv_phrase_index_read(gv_phrase_index *index, gv_rows *rows, const gv_language_model *model,
                          gv_folding fold, const gv_decoding_settings *settings,
                          const gv_cancel *cancel, gv_error *error) {
    index_reader self = {
        .index = index, .model = model, .fold = fold, .settings = settings, .cancel = cancel};
    bool ok = gv_rows_each(rows, add_row, &self, error) &&
              (index->option_count > 0 || gv_fail(error, "the phrase table has no rows")) &&
              gv_sort(index->options, index->option_count, sizeof *index->options, compare_options,
                      cancel, error);
    for (uint32_t i = 0; ok && i < index->option_count; ok = gv_proceed_at(cancel, i++, error)) {
        gv_source_phrase *phrase = &index->phrases[index->options[i].source];
        if (phrase->count == 0)
            phrase->first = i;
        phrase->count += phrase->count < settings->candidates;
    }
    gv_buffer_free(&self.joined);
    gv_buffer_free(&self.folded);
    free(self.known);
    return ok;
}

float gv_word_pair_strength(const gv_phrase_index *index, uint32_t source, uint32_t target) {
    uint32_t key[] = {source, target}, id = gv_string_table_find(&index->word_pairs, GV_KEY(key));
    return id == GV_NO_ID ? 0 : index->strengths[id];
}

void gv_phrase_index_free(gv_phrase_index *index) {
    gv_string_table_free(&index->sources);
    gv_string_table_free(&index->targets);
    gv_string_table_free(&index->word_pairs);
    free(index->phrases);
    free(index->target_words);
    free(index->options);
    free(index->strengths);
    *index = (gv_phrase_index){0};
}
