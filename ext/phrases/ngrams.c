#include "phrases/ngrams.h"

#include "base/hash.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/sort.h"
#include "formats/arpa.h"

static int compare_ngrams(const void *left, const void *right) {
    uint64_t a = gv_ngram_key(*(const gv_ngram *)left), b = gv_ngram_key(*(const gv_ngram *)right);
    return (a > b) - (a < b);
}

size_t gv_ngram_search(const gv_ngram *items, size_t count, gv_ngram wanted) {
    const gv_ngram *found = bsearch(&wanted, items, count, sizeof *items, compare_ngrams);
    return found ? (size_t)(found - items) : count;
}

bool gv_ngrams_add(gv_ngrams *ngrams, gv_ngram ngram, gv_error *error) {
    if (ngrams->count > GV_MAX_NGRAMS)
        return gv_fail(error, "more than the limit of 10^9 n-grams");
    if (!GV_RESERVE(ngrams->items, ngrams->capacity, ngrams->count + 2, error))
        return false;
    if (ngrams->count == 0)
        ngrams->items[ngrams->count++] = (gv_ngram){0};
    ngrams->items[ngrams->count++] = ngram;
    return true;
}

typedef struct {
    gv_ngrams *ngrams;
    size_t sorted; /* the n-grams before those of the length being read */
    const gv_cancel *cancel;
} ngram_reader;

static bool refuse_repeat(const gv_ngrams *ngrams, gv_ngram repeated, gv_error *error) {
    gv_str last = ngrams->words.strings[repeated.word];
    gv_str before = ngrams->words.strings[ngrams->items[repeated.context].word];
    return gv_fail(error, "a %zu-gram that ends in '%.*s %.*s' is listed twice", ngrams->order,
                   GV_SHOW(before), GV_SHOW(last));
}

static bool end_length(ngram_reader *self, gv_error *error) {
    gv_ngrams *ngrams = self->ngrams;
    if (ngrams->count == 0)
        return true;
    if (!gv_sort(ngrams->items + self->sorted, ngrams->count - self->sorted, sizeof(gv_ngram),
                 compare_ngrams, self->cancel, error))
        return false;
    for (size_t i = self->sorted + 1; i < ngrams->count; i++)
        if (compare_ngrams(&ngrams->items[i - 1], &ngrams->items[i]) == 0)
            return refuse_repeat(ngrams, ngrams->items[i], error);
    self->sorted = ngrams->count;
    return true;
}

static bool add_word(gv_ngrams *ngrams, gv_str word, uint32_t *id, gv_error *error) {
    size_t known = ngrams->words.count;
    if (known == GV_MAX_WORDS)
        return gv_fail(error, "more than the limit of 10^8 distinct words");
    return gv_string_table_add(&ngrams->words, word, id, error) &&
           (*id == known || gv_fail(error, "the word '%.*s' is listed twice", GV_SHOW(word)));
}

/* Sets the context and the word of `ngram`, whose text has two words or more. */
static bool place(const ngram_reader *self, gv_str text, gv_ngram *ngram, gv_error *error) {
    const gv_ngrams *ngrams = self->ngrams;
    gv_str rest = text, word;
    for (size_t taken = 0; gv_str_next(&rest, ' ', &word); taken++) {
        size_t context = taken > 1
                             ? 1 + gv_ngram_search(ngrams->items + 1, self->sorted - 1, *ngram)
                         : taken ? 1 + (size_t)ngram->word
                                 : GV_EMPTY_CONTEXT;
        if (context == self->sorted)
            return gv_fail(error, "'%.*s' is listed, but not its context '%.*s'", GV_SHOW(text),
                           GV_SHOW(((gv_str){text.data, (size_t)(word.data - text.data) - 1})));
        ngram->context = (uint32_t)context;
        if ((ngram->word = gv_string_table_find(&ngrams->words, word)) == GV_NO_ID)
            return gv_fail(error, "the word '%.*s' is not among the 1-grams", GV_SHOW(word));
    }
    return true;
}

static bool read_ngram(void *state, const gv_value *row, gv_error *error) {
    ngram_reader *self = state;
    gv_ngrams *ngrams = self->ngrams;
    size_t length = (size_t)row[GV_ARPA_LENGTH].integer;
    gv_str text = row[GV_ARPA_NGRAM].bytes;
    gv_ngram ngram = {.logprob = (float)row[GV_ARPA_LOGPROB].real,
                      .backoff = (float)row[GV_ARPA_BACKOFF].real};
    if (length < ngrams->order)
        return gv_fail(error, "a second model starts here; name one file");
    if (length > ngrams->order && !end_length(self, error))
        return false;
    ngrams->order = length;
    return (length == 1 ? add_word(ngrams, text, &ngram.word, error)
                        : place(self, text, &ngram, error)) &&
           gv_ngrams_add(ngrams, ngram, error) && gv_proceed_at(self->cancel, ngrams->count, error);
}

bool gv_ngrams_read(gv_ngrams *ngrams, gv_rows *rows, const gv_cancel *cancel, gv_error *error) {
    ngram_reader self = {ngrams, 1, cancel};
    return gv_rows_each(rows, read_ngram, &self, error) && end_length(&self, error) &&
           (ngrams->count > 0 || gv_fail(error, "the file lists no n-grams"));
}

uint64_t gv_ngrams_hash(const gv_ngrams *ngrams) {
    uint64_t hash = 0;
    for (size_t id = 0; id < ngrams->words.count; id++)
        hash = gv_hash(ngrams->words.strings[id], hash);
    return gv_hash((gv_str){(const char *)ngrams->items, ngrams->count * sizeof(gv_ngram)}, hash);
}

void gv_ngrams_free(gv_ngrams *ngrams) {
    gv_string_table_free(&ngrams->words);
    free(ngrams->items);
    *ngrams = (gv_ngrams){0};
}
