#include "model/spellings.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "text/fold.h"

struct gv_spelling {
    gv_str word;
    uint32_t previous; /* that folds alike, or GV_NO_ID */
};

static bool is_plain_lower_case(gv_str word) {
    for (size_t i = 0; i < word.size; i++)
        if ((unsigned char)word.data[i] >= 0x80 || gv_ascii_lower(word.data[i]) != word.data[i])
            return false;
    return true;
}

static bool chain(gv_spellings *index, gv_str folded, gv_str word, gv_error *error) {
    size_t known = index->folded.count;
    uint32_t id;
    const char *copy = gv_arena_copy(&index->arena, word, error);
    if (!copy || !GV_RESERVE(index->latest, index->latest_capacity, known + 1, error) ||
        !GV_RESERVE(index->others, index->capacity, index->count + 1, error) ||
        !gv_string_table_add(&index->folded, folded, &id, error))
        return false;
    index->others[index->count] =
        (struct gv_spelling){{copy, word.size}, id == known ? GV_NO_ID : index->latest[id]};
    index->latest[id] = (uint32_t)index->count++;
    return true;
}

bool gv_spellings_add(gv_spellings *index, gv_str word, gv_error *error) {
    if (is_plain_lower_case(word))
        return true;
    gv_buffer folded = {0};
    bool ok = gv_fold(word, &folded, error) && (gv_str_equal(gv_buffer_str(&folded), word) ||
                                                chain(index, gv_buffer_str(&folded), word, error));
    gv_buffer_free(&folded);
    return ok;
}

size_t gv_spellings_bytes(const gv_spellings *index) {
    return gv_string_table_bytes(&index->folded) + index->latest_capacity * sizeof *index->latest +
           index->capacity * sizeof *index->others + index->arena.bytes;
}

void gv_spellings_free(gv_spellings *index) {
    gv_string_table_free(&index->folded);
    free(index->latest);
    free(index->others);
    gv_arena_free(&index->arena);
    *index = (gv_spellings){0};
}

typedef struct {
    gv_exact_finder *find;
    const void *model;
    gv_str wanted; /* in NFC */
    gv_buffer scratch;
    gv_word_match best;
    bool best_is_equivalent; /* step 2 found it */
} choice;

static bool is_commoner(const gv_word_match *a, const gv_word_match *b) {
    return a->count != b->count ? a->count > b->count : a->row < b->row;
}

static bool consider(choice *self, gv_str word, gv_error *error) {
    gv_word_match match = {0};
    gv_str composed = word;
    if (!self->find(self->model, word, &match, error) ||
        (match.found && !gv_utf8_normalize(&composed, &self->scratch, error)))
        return false;
    bool equivalent = gv_str_equal(composed, self->wanted);
    bool better = equivalent != self->best_is_equivalent
                      ? equivalent
                      : !self->best.found || is_commoner(&match, &self->best);
    if (match.found && better) {
        self->best = match;
        self->best.word = word;
        self->best_is_equivalent = equivalent;
    }
    return true;
}

bool gv_spellings_choose(const gv_spellings *index, gv_str word, gv_exact_finder *find,
                         const void *model, gv_buffer *folded, gv_word_match *best,
                         gv_error *error) {
    choice self = {.find = find, .model = model, .wanted = word};
    gv_buffer composed = {0};
    bool ok = gv_fold(word, folded, error) && gv_utf8_normalize(&self.wanted, &composed, error) &&
              consider(&self, gv_buffer_str(folded), error);
    uint32_t id = ok ? gv_string_table_find(&index->folded, gv_buffer_str(folded)) : GV_NO_ID;
    for (uint32_t at = id == GV_NO_ID ? id : index->latest[id]; ok && at != GV_NO_ID;
         at = index->others[at].previous)
        ok = consider(&self, index->others[at].word, error);
    if (ok && !self.best.found && gv_str_contains(word, 'I'))
        ok = gv_fold_as(GV_FOLD_TURKIC, word, folded, NULL, error) &&
             consider(&self, gv_buffer_str(folded), error);
    gv_buffer_free(&composed);
    gv_buffer_free(&self.scratch);
    *best = self.best;
    return ok;
}
