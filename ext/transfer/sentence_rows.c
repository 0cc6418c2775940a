#include "transfer/sentence_rows.h"

#include <inttypes.h>

#include "base/sort.h"
#include "base/string_table.h"
#include "syntax/voice.h"

enum { SENTENCE, REL, HAS_AGENT, FIRST_WORD };
enum { WORD_ID, WORD_LEMMA, WORD_POS, WORD_WIDTH };

typedef struct {
    gv_rows rows;
    gv_space space;
    gv_scoring scoring;
    gv_string_table strings; /* owns the triples' text */
    gv_sentence_triple *triples;
    size_t count, capacity;
    bool scattered;   /* the sentences did not come in order */
    size_t position;  /* the first triple of the next sentence */
    gv_rows *current; /* the rows of the latest one */
} sentence_rows;

static bool keep_text(sentence_rows *self, gv_value value, gv_str *text, gv_error *error) {
    uint32_t id;
    if (!gv_string_table_add(&self->strings, value.bytes, &id, error))
        return false;
    *text = self->strings.strings[id];
    return true;
}

static bool add_triple(void *state, const gv_value *row, gv_error *error) {
    sentence_rows *self = state;
    gv_sentence_triple triple = {row[SENTENCE].integer, .has_agent = row[HAS_AGENT].integer != 0};
    for (gv_triple_role role = 0; role < GV_ROLES; role++) {
        const gv_value *word = row + FIRST_WORD + role * WORD_WIDTH;
        triple.ids[role] = word[WORD_ID].integer;
        triple.terms[role].pos = gv_tag_of(word[WORD_POS].bytes);
        if (!keep_text(self, word[WORD_LEMMA], &triple.terms[role].lemma, error))
            return false;
    }
    if (triple.ids[GV_ROLE_HEAD] == triple.ids[GV_ROLE_DEP])
        return gv_fail(error, "head_id and dep_id are both %" PRId64 "; each word needs its own id",
                       triple.ids[GV_ROLE_HEAD]);
    if (!keep_text(self, row[REL], &triple.relation, error) ||
        !GV_RESERVE(self->triples, self->capacity, self->count + 1, error))
        return false;
    self->scattered |= self->count > 0 && triple.sentence < self->triples[self->count - 1].sentence;
    self->triples[self->count++] = triple;
    return true;
}

/* A word's triples come by head, with a passive's patient before the rest. */
static int compare_triples(const void *left, const void *right) {
    const gv_sentence_triple *a = left, *b = right;
    int order = GV_ORDER(a->sentence, b->sentence);
    order = order ? order : GV_ORDER(a->ids[GV_ROLE_DEP], b->ids[GV_ROLE_DEP]);
    order = order ? order : GV_ORDER(gv_is_patient(b->relation), gv_is_patient(a->relation));
    order = order ? order : GV_ORDER(a->ids[GV_ROLE_HEAD], b->ids[GV_ROLE_HEAD]);
    order = order ? order : gv_str_compare(a->relation, b->relation);
    return order ? order : GV_ORDER(b->has_agent, a->has_agent);
}

static bool translate_next(sentence_rows *self, gv_error *error) {
    gv_sentence_triple *first = self->triples + self->position;
    while (self->position < self->count &&
           self->triples[self->position].sentence == first->sentence)
        self->position++;
    gv_rows_close(self->current);
    gv_row_list *list = gv_row_list_new(GV_SENTENCE_ROW_WIDTH, error);
    size_t count = (size_t)(self->triples + self->position - first);
    qsort(first, count, sizeof *first, compare_triples);
    bool ok = list && gv_sentence_translate(&self->space, first, count, self->scoring, list, error);
    return (self->current = gv_row_list_finish(list, ok)) != NULL;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    sentence_rows *self = (sentence_rows *)rows;
    while (!self->current || !gv_rows_next(self->current, error))
        if (self->position == self->count || !translate_next(self, error))
            return false;
    rows->values = self->current->values;
    return true;
}

static void close_rows(gv_rows *rows) {
    sentence_rows *self = (sentence_rows *)rows;
    gv_rows_close(self->current);
    gv_string_table_free(&self->strings);
    free(self->triples);
    free(self);
}

gv_rows *gv_sentences_translate(const gv_space *space, gv_rows *triples, gv_scoring scoring,
                                gv_error *error) {
    sentence_rows *self = triples ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_rows_close(triples);
        return NULL;
    }
    *self = (sentence_rows){{next_row, .close = close_rows}, .space = *space, .scoring = scoring};
    if (!gv_rows_each(triples, add_triple, self, error) ||
        (self->scattered && !gv_sort(self->triples, self->count, sizeof *self->triples,
                                     compare_triples, space->cancel, error))) {
        close_rows(&self->rows);
        return NULL;
    }
    return &self->rows;
}
