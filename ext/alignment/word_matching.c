/* The cosines are gone through twice: for each word's hubness, and then for its best match. */
#include "alignment/word_matching.h"

#include <math.h>

/* The cosines that are held at once: 32 MiB. If there are more, both passes multiply. */
enum { STRIP_COSINES = 1 << 22 };

/* The arrays are by word: first the source's, then the target's. */
typedef struct {
    gv_view source, target;
    gv_dense strip;
    double (*nearest)[GV_CSLS_NEIGHBORS]; /* a word's greatest cosines, in rising order */
    double *bars;                         /* the least of those, and later its best score */
    double *penalties;
    gv_row_pair *pairs;
} matcher;

static void note_cosine(matcher *self, size_t word, double cosine) {
    double *nearest = self->nearest[word];
    for (size_t i = 0; i + 1 < GV_CSLS_NEIGHBORS; i++) { /* an insertion with no branch */
        double lower = nearest[i + 1] < cosine ? nearest[i + 1] : cosine;
        nearest[i] = lower > nearest[i] ? lower : nearest[i];
    }
    double *greatest = &nearest[GV_CSLS_NEIGHBORS - 1];
    *greatest = cosine > *greatest ? cosine : *greatest;
    self->bars[word] = nearest[0];
}

static void note_neighbors(matcher *self, size_t row, const double *cosines) {
    for (size_t column = 0, word = self->source.rows; column < self->target.rows;
         column++, word++) {
        if (cosines[column] > self->bars[row])
            note_cosine(self, row, cosines[column]);
        if (cosines[column] > self->bars[word])
            note_cosine(self, word, cosines[column]);
    }
}

static void note_matches(matcher *self, size_t row, const double *cosines) {
    for (size_t column = 0, word = self->source.rows; column < self->target.rows;
         column++, word++) {
        double score = cosines[column] - self->penalties[row] - self->penalties[word];
        gv_row_pair pair = {(uint32_t)row, (uint32_t)column};
        if (score > self->bars[row]) {
            self->bars[row] = score;
            self->pairs[row] = pair;
        }
        if (score > self->bars[word]) {
            self->bars[word] = score;
            self->pairs[word] = pair;
        }
    }
}

static bool pass(matcher *self, void (*note)(matcher *self, size_t row, const double *cosines),
                 bool multiply, const gv_cancel *cancel, gv_error *error) {
    for (size_t word = 0; word < self->source.rows + self->target.rows; word++)
        self->bars[word] = -INFINITY;
    for (size_t first = 0; first < self->source.rows; first += self->strip.rows) {
        size_t rows = gv_min_size(self->strip.rows, self->source.rows - first);
        if (multiply) {
            memset(self->strip.values, 0, rows * self->target.rows * sizeof(double));
            if (!gv_add_product(gv_view_rows(gv_view_of(&self->strip), 0, rows), 1,
                                gv_view_rows(self->source, first, rows), self->target, GV_WHOLE,
                                cancel, error))
                return false;
        }
        for (size_t i = 0; i < rows; i++)
            note(self, first + i, gv_dense_row(&self->strip, i));
    }
    return true;
}

/* Half the mean of a word's nearest, of which the other side may have too few. */
static double penalty_of(const double *nearest) {
    double sum = 0, count = 0;
    for (size_t i = 0; i < GV_CSLS_NEIGHBORS; i++) {
        sum += isinf(nearest[i]) ? 0 : nearest[i];
        count += !isinf(nearest[i]);
    }
    return sum / count / 2;
}

bool gv_match_words(gv_view source, gv_view target, gv_row_pair *pairs, const gv_cancel *cancel,
                    gv_error *error) {
    size_t words = source.rows + target.rows;
    size_t strip_rows = gv_min_size(source.rows, 1 + STRIP_COSINES / target.rows);
    matcher self = {source, target, .pairs = pairs};
    bool ok = gv_dense_init(&self.strip, strip_rows, target.rows, error) &&
              (self.nearest = gv_alloc(words, sizeof *self.nearest, error)) &&
              (self.bars = gv_alloc(words, sizeof *self.bars, error)) &&
              (self.penalties = gv_alloc(words, sizeof *self.penalties, error));
    for (size_t word = 0; ok && word < words; word++)
        for (size_t i = 0; i < GV_CSLS_NEIGHBORS; i++)
            self.nearest[word][i] = -INFINITY;
    ok = ok && pass(&self, note_neighbors, true, cancel, error);
    for (size_t word = 0; ok && word < words; word++)
        self.penalties[word] = penalty_of(self.nearest[word]);
    ok = ok && pass(&self, note_matches, strip_rows < source.rows, cancel, error);
    gv_dense_free(&self.strip);
    free(self.nearest);
    free(self.bars);
    free(self.penalties);
    return ok;
}
