#include "text/running_text.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "text/characters.h"

enum {
    JUDGED_BYTES = 2048,        /* of a line: its start stands for the rest */
    EVERY_LINE_BYTES = 1 << 18, /* after these, one line in STRIDE stands for the others */
    STRIDE = 61,                /* a prime, so that it does not fall in step with a file's layout */
    VERDICT_BYTES = 64 << 20,   /* a larger corpus is judged here, and not after hours */
    FEWEST_PAIRS = 3,           /* "visit new_york" alone is a sentence */
    HAN_CLAUSE = 6,             /* characters; words have one to four */
    THAI_CLAUSE = 12,           /* code points; words have about five */
};

typedef enum { PROSE, UNSEGMENTED, PAIR, LINE_KINDS } line_kind;

typedef struct {
    gv_rows rows;
    gv_rows *corpus;
    uint64_t lines, bytes;
    uint64_t weights[LINE_KINDS];
    char examples[LINE_KINDS][64];
} checked_rows;

static bool is_cjk_punctuation(int32_t c) {
    return (c > 0x3000 && c <= 0x301F) || (c >= 0xFF01 && c <= 0xFF1F);
}

/* Whether most of its letters lie in runs too long for a word. Digits and Latin break no run. */
static bool is_unsegmented(gv_str line) {
    size_t letters = 0, in_clauses = 0, run = 0, han = 0, thai = 0;
    for (size_t at = 0; at < line.size;) {
        int32_t c = gv_utf8_next(line, &at);
        gv_spacing spacing = c < 0x80 ? GV_SPACED : gv_spacing_of(c);
        bool ideographic = spacing == GV_IDEOGRAPHIC || (han > 0 && is_cjk_punctuation(c));
        bool goes_on = ideographic || gv_is_word_character(c);
        han += ideographic, thai += spacing == GV_SOUTHEAST_ASIAN, run += goes_on;
        if (goes_on && at < line.size)
            continue;
        letters += run;
        in_clauses += han >= HAN_CLAUSE || thai >= THAI_CLAUSE ? run : 0;
        run = han = thai = 0;
    }
    return 2 * in_clauses > letters;
}

/* A word, and a context that has a label: nsubj_cat, prep:with_telescope, cat/nsubj. */
static bool is_pair(gv_str line) {
    gv_str fields[2];
    line = gv_str_trim(line);
    if (gv_str_split(line, gv_str_contains(line, '\t') ? '\t' : ' ', fields, 2) != 2 ||
        gv_str_contains(fields[0], ' ') || gv_str_contains(fields[1], ' '))
        return false;
    for (size_t at = 1; at + 1 < fields[1].size; at++)
        if (fields[1].data[at] == '_' || fields[1].data[at] == '/' || fields[1].data[at] == ':')
            return !gv_str_contains(fields[0], fields[1].data[at]); /* not the_DT cat_NN */
    return false;
}

static void judge_line(checked_rows *self, gv_str line) {
    uint64_t weight = self->bytes < EVERY_LINE_BYTES || line.size >= EVERY_LINE_BYTES ? 1
                      : self->lines % STRIDE == 0                                     ? STRIDE
                                                                                      : 0;
    self->lines++, self->bytes += line.size;
    if (weight == 0)
        return;
    gv_str start = {line.data, gv_min_size(line.size, JUDGED_BYTES)};
    line_kind kind = is_unsegmented(start) ? UNSEGMENTED : is_pair(start) ? PAIR : PROSE;
    if (self->weights[kind] == 0) {
        start.size = gv_min_size(start.size, sizeof self->examples[kind] - 1);
        memcpy(self->examples[kind], start.data, gv_utf8_valid_prefix(start));
    }
    self->weights[kind] += weight * line.size;
}

static bool prevails(const checked_rows *self, line_kind kind) {
    const uint64_t *weights = self->weights;
    return 5 * weights[kind] > 4 * (weights[PROSE] + weights[UNSEGMENTED] + weights[PAIR]);
}

static bool give_verdict(const checked_rows *self, gv_error *error) {
    if (prevails(self, UNSEGMENTED))
        return gv_fail(error,
                       "the corpus has no spaces between its words ('%s'), so clauses would become "
                       "words; segment it first, or say what a token is with the option pattern",
                       self->examples[UNSEGMENTED]);
    return !prevails(self, PAIR) || self->lines < FEWEST_PAIRS ||
           gv_fail(error,
                   "the corpus looks like word2vecf's pairs ('%s'), so labels would become words; "
                   "load it as pairs, into a table with the columns word and context, or if it is "
                   "text, say what a token is with the option pattern",
                   self->examples[PAIR]);
}

static bool next_row(gv_rows *rows, gv_error *error) {
    checked_rows *self = (checked_rows *)rows;
    bool found = gv_rows_next(self->corpus, error);
    rows->skipped = self->corpus->skipped;
    if (!found) {
        if (!gv_failed(error))
            give_verdict(self, error);
        return false;
    }
    rows->values = self->corpus->values;
    rows->once = self->corpus->once;
    if (self->bytes >= VERDICT_BYTES || rows->values[0].bytes.size == 0)
        return true;
    judge_line(self, rows->values[0].bytes);
    return self->bytes < VERDICT_BYTES || give_verdict(self, error);
}

static void locate_row(const gv_rows *rows, gv_error *error) {
    gv_rows_locate(((const checked_rows *)rows)->corpus, error);
}

static void close_rows(gv_rows *rows) {
    gv_rows_close(((checked_rows *)rows)->corpus);
    free(rows);
}

gv_rows *gv_require_running_text(gv_rows *corpus, gv_error *error) {
    checked_rows *self = corpus ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(corpus);
        return NULL;
    }
    self->rows = (gv_rows){.next = next_row, .locate = locate_row, .close = close_rows};
    self->corpus = corpus;
    return &self->rows;
}
