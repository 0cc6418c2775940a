/*
 * The corpus's positions are sorted by their first word, each such group by its second, and so on,
 * depth first. An n-gram is then a range of positions, and one too rare to keep takes no memory.
 */
#include "phrases/kneser_ney.h"

#include <math.h>

#include "base/limits.h"
#include "base/sort.h"
#include "phrases/language_model.h"

enum { UNKNOWN, START, END };      /* the first words */
enum { MOST_TOKENS = 2000000000 }; /* a position has 32 bits */
enum { SHORTEST_PRUNED = 3, FEW_POSITIONS = 24 };

typedef struct {
    uint32_t context; /* its place in the level before */
    uint32_t word;
    uint32_t adjusted;
    uint32_t total; /* of the n-grams that it is the context of, those left out included */
} counted;

typedef struct {
    counted *items;
    size_t count, capacity;
    int64_t with_count[GV_DISCOUNTS + 2]; /* how many n-grams have each small adjusted count */
} level;

typedef struct {
    gv_ngrams *ngrams;
    gv_marked_text *reader;
    const gv_kneser_ney_settings *settings;
    gv_kneser_ney_report *report;
    const gv_cancel *cancel;
    uint32_t *tokens; /* each line between START and END */
    size_t token_count, token_capacity;
    uint64_t *positions; /* under the word that they are sorted by */
    uint64_t *seen;      /* by word: the step at which it was last counted as coming before */
    uint64_t steps;
    level levels[GV_MAX_ORDER + 1]; /* by length */
} counter;

static bool add_token(counter *self, uint32_t word, gv_error *error) {
    if (self->token_count == MOST_TOKENS || word == GV_MAX_WORDS)
        return gv_fail(error, "more than the limit of 2 x 10^9 tokens or 10^8 distinct words");
    if (!GV_RESERVE(self->tokens, self->token_capacity, self->token_count + 1, error))
        return false;
    self->tokens[self->token_count++] = word;
    return true;
}

static bool add_line(counter *self, gv_str text, gv_error *error) {
    size_t before = self->token_count;
    gv_token token;
    uint32_t word;
    if (!gv_marked_text_start(self->reader, text, error) || !add_token(self, START, error))
        return false;
    while (gv_marked_text_next(self->reader, &token, error))
        if (!gv_string_table_add(&self->ngrams->words, token.folded, &word, error) ||
            (word != START && word != END && !add_token(self, word, error)))
            return false;
    if (self->token_count == before + 1) {
        self->token_count = before;
        return !gv_failed(error);
    }
    self->report->tokens += (int64_t)(self->token_count - before - 1);
    self->report->lines++;
    return !gv_failed(error) && add_token(self, END, error);
}

static bool read_corpus(counter *self, gv_rows *corpus, gv_error *error) {
    static const char *const FIRST[] = {GV_UNKNOWN_WORD, GV_SENTENCE_START, GV_SENTENCE_END};
    bool ok = corpus != NULL;
    for (uint32_t id = 0, added; ok && id < GV_COUNT(FIRST); id++)
        ok = gv_string_table_add(&self->ngrams->words, gv_str_of(FIRST[id]), &added, error);
    while (ok && gv_rows_next(corpus, error))
        if (!(ok = add_line(self, corpus->values[0].bytes, error)))
            gv_rows_locate(corpus, error);
    self->report->skipped = ok ? corpus->skipped + gv_tokenizer_skipped(self->reader->words) : 0;
    gv_rows_close(corpus);
    return !gv_failed(error) &&
           (self->token_count > 0 || gv_fail(error, "the corpus has no tokens"));
}

static int compare_positions(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool sort_by_word(counter *self, uint64_t *positions, size_t count, size_t offset,
                         gv_error *error) {
    for (size_t i = 0; i < count; i++)
        positions[i] =
            (uint64_t)self->tokens[(uint32_t)positions[i] + offset] << 32 | (uint32_t)positions[i];
    if (count > FEW_POSITIONS)
        return gv_sort(positions, count, sizeof *positions, compare_positions, self->cancel, error);
    for (size_t i = 1; i < count; i++) { /* most groups are too small to repay a call */
        uint64_t moved = positions[i];
        size_t to = i;
        for (; to > 0 && positions[to - 1] > moved; to--)
            positions[to] = positions[to - 1];
        positions[to] = moved;
    }
    return true;
}

static uint32_t adjusted_count(counter *self, const uint64_t *positions, size_t count,
                               size_t length) {
    if (count <= 1 || length == (size_t)self->settings->order ||
        self->tokens[(uint32_t)positions[0]] == START)
        return (uint32_t)count;
    uint32_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t *seen = &self->seen[self->tokens[(uint32_t)positions[i] - 1]];
        distinct += *seen != self->steps;
        *seen = self->steps;
    }
    return distinct;
}

/* Counts the n-gram at `positions`, and all that start with it. `context` may be GV_NO_ID. */
static bool count_ngram(counter *self, uint32_t context, uint32_t word, uint64_t *positions,
                        size_t count, size_t length, gv_error *error) {
    level *own = &self->levels[length];
    if (!gv_proceed_at(self->cancel, ++self->steps, error))
        return false;
    uint32_t adjusted = word == START ? 0 : adjusted_count(self, positions, count, length);
    uint32_t place = GV_NO_ID;
    if (adjusted < GV_COUNT(own->with_count))
        own->with_count[adjusted]++;
    if (context != GV_NO_ID)
        self->levels[length - 1].items[context].total += adjusted;
    if (length < SHORTEST_PRUNED || (int64_t)count >= self->settings->min_count) {
        if (!GV_RESERVE(own->items, own->capacity, own->count + 1, error))
            return false;
        own->items[place = (uint32_t)own->count++] = (counted){context, word, adjusted, 0};
    }
    if (word == END || length == (size_t)self->settings->order)
        return true;
    if (!sort_by_word(self, positions, count, length, error))
        return false;
    for (size_t first = 0, end; first < count; first = end) {
        uint32_t next = (uint32_t)(positions[first] >> 32);
        for (end = first + 1; end < count && positions[end] >> 32 == next;)
            end++;
        if (!count_ngram(self, place, next, positions + first, end - first, length + 1, error))
            return false;
    }
    return true;
}

static bool count_ngrams(counter *self, gv_error *error) {
    size_t words = self->ngrams->words.count;
    uint32_t *ends = gv_alloc(words + 1, sizeof *ends, error); /* of each word's positions */
    bool ok = ends && (self->seen = gv_alloc(words, sizeof *self->seen, error)) &&
              (self->positions = gv_alloc_aligned(self->token_count, sizeof(uint64_t), error)) &&
              (self->levels[0].items = gv_alloc(1, sizeof(counted), error));
    for (size_t at = 0; ok && at < self->token_count; ok = gv_proceed_at(self->cancel, at++, error))
        ends[self->tokens[at] + 1]++;
    for (size_t word = 0; ok && word < words; word++)
        ends[word + 1] += ends[word];
    for (size_t at = 0; ok && at < self->token_count; ok = gv_proceed_at(self->cancel, at++, error))
        self->positions[ends[self->tokens[at]]++] = at;
    for (uint32_t word = 0, first = 0; ok && word < words; first = ends[word++])
        ok = count_ngram(self, 0, word, self->positions + first, ends[word] - first, 1, error);
    free(ends);
    return ok;
}

/* Chen and Goodman's estimates or, where a small corpus puts one out of range, KenLM's 0.5, 1, 1.5.
 */
static void estimate_discounts(const int64_t *with_count, double *discounts) {
    double y = (double)with_count[1] / (double)(with_count[1] + 2 * with_count[2]);
    bool usable = true;
    for (int a = 1; a <= GV_DISCOUNTS; a++) {
        discounts[a - 1] = a - (a + 1) * y * (double)with_count[a + 1] / (double)with_count[a];
        usable = usable && discounts[a - 1] > 0 && discounts[a - 1] <= a;
    }
    for (int a = 1; !usable && a <= GV_DISCOUNTS; a++)
        discounts[a - 1] = a / 2.0;
}

/*
 * Lists a level's n-grams, whose contexts start at `first_context`. For now an n-gram's `logprob`
 * is its own share of its context, and `backoff` the share left; neither is a logarithm.
 */
static bool list_level(counter *self, size_t length, size_t first_context, gv_error *error) {
    const level *own = &self->levels[length];
    double *discounts = self->report->discounts[length - 1], left = 0;
    estimate_discounts(own->with_count, discounts);
    for (size_t i = 0; i < own->count; i++) {
        counted at = own->items[i];
        double total = self->levels[length - 1].items[at.context].total;
        double kept =
            at.adjusted ? at.adjusted - discounts[gv_min_size(at.adjusted, GV_DISCOUNTS) - 1] : 0;
        left = (i > 0 && own->items[i - 1].context == at.context ? left : total) - kept;
        gv_ngram ngram = {(uint32_t)first_context + at.context, at.word, (float)(kept / total), 1};
        if (!gv_ngrams_add(self->ngrams, ngram, error) || !gv_proceed_at(self->cancel, i, error))
            return false;
        self->ngrams->items[ngram.context].backoff = (float)(left / total);
    }
    free(self->levels[length - 1].items);
    self->levels[length - 1].items = NULL;
    return true;
}

static bool interpolate(gv_ngrams *ngrams, const gv_cancel *cancel, gv_error *error) {
    gv_language_model index;
    bool ok = gv_language_model_init(&index, ngrams, cancel, error);
    gv_ngram *items = ngrams->items;
    items[GV_EMPTY_CONTEXT].logprob = (float)(1.0 / ((double)index.words.count - 1));
    for (size_t id = 1; ok && id < ngrams->count; ok = gv_proceed_at(cancel, id++, error))
        items[id].logprob +=
            items[items[id].context].backoff * items[index.links[id].suffix].logprob;
    for (size_t id = 0; ok && id < ngrams->count; ok = gv_proceed_at(cancel, id++, error)) {
        items[id].logprob =
            (float)(id == START + 1 ? GV_LOG_OF_ZERO : log10((double)items[id].logprob));
        items[id].backoff = (float)log10((double)items[id].backoff);
    }
    if (index.words.count > 0)
        ngrams->words = index.words;
    index.words = (gv_string_table){0};
    gv_language_model_free(&index);
    return ok;
}

bool gv_kneser_ney(gv_ngrams *ngrams, gv_rows *corpus, gv_marked_text *tokens,
                   const gv_kneser_ney_settings *settings, gv_kneser_ney_report *report,
                   const gv_cancel *cancel, gv_error *error) {
    counter self = {.ngrams = ngrams,
                    .reader = tokens,
                    .settings = settings,
                    .report = report,
                    .cancel = cancel};
    *report = (gv_kneser_ney_report){0};
    ngrams->order = (size_t)settings->order;
    bool ok = read_corpus(&self, corpus, error) && count_ngrams(&self, error);
    free(self.tokens);
    free(self.positions);
    free(self.seen);
    for (size_t length = 1, contexts = 0; ok && length <= ngrams->order; length++) {
        size_t first = gv_max_size(ngrams->count, 1);
        ok = list_level(&self, length, contexts, error);
        contexts = first;
    }
    for (size_t length = 0; length <= ngrams->order; length++)
        free(self.levels[length].items);
    return ok && interpolate(ngrams, cancel, error);
}
