#include "syntax/triple_counts.h"

#include "syntax/triples.h"

enum { TEXT_COLUMNS = GV_TRIPLE_DEP_POS - GV_TRIPLE_REL + 1, WIDTH = TEXT_COLUMNS + 2 };

typedef struct {
    uint32_t texts[TEXT_COLUMNS]; /* ids in `texts` */
    uint32_t has_agent;
} triple_key;

/* The count under GV_EVIDENCE_ANY is settled; the others wait for the end of the file. */
typedef struct {
    int64_t counts[GV_EVIDENCE_COUNT];
} tally;

typedef struct {
    gv_rows rows;
    const gv_extraction *extraction; /* while counting */
    gv_string_table texts, triples;
    tally *tallies; /* by triple */
    size_t tally_capacity;
    uint32_t *unsettled; /* the triples with counts that wait */
    size_t unsettled_count, unsettled_capacity;
    size_t next;
    gv_value values[WIDTH];
} counter;

static bool count_triple(void *state, const gv_value *row, gv_error *error) {
    counter *self = state;
    triple_key key = {.has_agent = (uint32_t)row[GV_TRIPLE_HAS_AGENT].integer};
    for (size_t i = 0; i < TEXT_COLUMNS; i++)
        if (!gv_string_table_add(&self->texts, row[GV_TRIPLE_REL + i].bytes, &key.texts[i], error))
            return false;
    size_t known = self->triples.count;
    uint32_t id = 0;
    if (!GV_RESERVE(self->tallies, self->tally_capacity, known + 1, error) ||
        !gv_string_table_add(&self->triples, GV_KEY(key), &id, error))
        return false;
    if (id == known)
        self->tallies[id] = (tally){{0}};
    int64_t *counts = self->tallies[id].counts;
    gv_passive_evidence reading = self->extraction->reading;
    if (reading != GV_EVIDENCE_ANY && !counts[GV_EVIDENCE_LABELS] && !counts[GV_EVIDENCE_RULES]) {
        if (!GV_RESERVE(self->unsettled, self->unsettled_capacity, self->unsettled_count + 1,
                        error))
            return false;
        self->unsettled[self->unsettled_count++] = id;
    }
    counts[reading]++;
    return true;
}

static void settle(counter *self, gv_passive_evidence verdict) {
    for (size_t i = 0; i < self->unsettled_count; i++) {
        tally *triple = &self->tallies[self->unsettled[i]];
        *triple = (tally){{triple->counts[GV_EVIDENCE_ANY] + triple->counts[verdict]}};
    }
    self->unsettled_count = 0;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    (void)error;
    counter *self = (counter *)rows;
    while (self->next < self->triples.count && !self->tallies[self->next].counts[GV_EVIDENCE_ANY])
        self->next++;
    if (self->next == self->triples.count)
        return false;
    triple_key key;
    memcpy(&key, self->triples.strings[self->next].data, sizeof key);
    for (size_t i = 0; i < TEXT_COLUMNS; i++)
        self->values[i] = gv_text(self->texts.strings[key.texts[i]]);
    self->values[TEXT_COLUMNS] = gv_integer(key.has_agent);
    self->values[TEXT_COLUMNS + 1] =
        gv_integer(self->tallies[self->next++].counts[GV_EVIDENCE_ANY]);
    return true;
}

static void close_rows(gv_rows *rows) {
    counter *self = (counter *)rows;
    gv_string_table_free(&self->texts);
    gv_string_table_free(&self->triples);
    free(self->tallies);
    free(self->unsettled);
    free(self);
}

gv_rows *gv_count_triples(gv_treebank *treebank, gv_se_mode mode, gv_error *error) {
    counter *self = treebank ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self) {
        gv_treebank_close(treebank);
        return NULL;
    }
    gv_extraction extraction = {
        .treebank = treebank, .extractor = &gv_triple_extractor, .mode = mode};
    self->rows = (gv_rows){.next = next_row, .close = close_rows, .values = self->values};
    self->extraction = &extraction;
    while (gv_extraction_step(&extraction, &(gv_row_sink){count_triple, self}, error))
        if (extraction.verdict != GV_EVIDENCE_ANY)
            settle(self, extraction.verdict);
    self->extraction = NULL;
    gv_extraction_free(&extraction);
    if (!gv_failed(error))
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}
