#include "syntax/extraction.h"

#include "syntax/middle_voice.h"

/* Labels are trusted when at least one *se* in this many is expl:pass or expl:impers: 5%.
 * AnCora, which tells them apart, has over 30%, and GSD, which does not, almost none. */
enum { SE_PER_LABEL = 20 };

static bool write_reading(gv_extraction *self, const gv_tree *tree, gv_passive_evidence reading,
                          bool trust_labels, const gv_row_sink *sink, gv_error *error) {
    self->reading = reading;
    return gv_analyse(&self->analysis, tree, trust_labels, error) &&
           self->extractor->write(&self->analysis, sink, error);
}

/* Counts the tree's *se*, and tells whether it has any. */
static bool tally_se(gv_extraction *self, const gv_tree *tree) {
    bool found = false;
    for (const gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        self->se_count += (word->roles & GV_ROLE_SE) != 0;
        self->labelled_count += gv_is_labelled_middle(word);
        found = found || gv_is_se(word) || word->enclitic_se;
    }
    return found;
}

bool gv_extraction_step(gv_extraction *extraction, const gv_row_sink *sink, gv_error *error) {
    gv_extraction *self = extraction;
    const gv_tree *tree = gv_treebank_next(self->treebank, error);
    if (!tree)
        return false;
    gv_se_mode mode = tree->grammar->se.data ? self->mode : GV_SE_LABELS;
    bool ok = mode == GV_SE_AUTO && tally_se(self, tree)
                  ? write_reading(self, tree, GV_EVIDENCE_LABELS, true, sink, error) &&
                        write_reading(self, tree, GV_EVIDENCE_RULES, false, sink, error)
                  : write_reading(self, tree, GV_EVIDENCE_ANY, mode != GV_SE_RULES, sink, error);
    self->verdict = GV_EVIDENCE_ANY;
    if (gv_treebank_ends_file(self->treebank)) {
        bool trusted =
            self->labelled_count > 0 && self->labelled_count * SE_PER_LABEL >= self->se_count;
        self->verdict = trusted ? GV_EVIDENCE_LABELS : GV_EVIDENCE_RULES;
        self->se_count = self->labelled_count = 0;
    }
    return ok;
}

void gv_extraction_free(gv_extraction *extraction) {
    gv_treebank_close(extraction->treebank);
    gv_tree_analysis_free(&extraction->analysis);
}

/* Rows wait here for their sentence's end or, from the first that is in doubt, for their file's. */
typedef struct {
    gv_rows rows;
    gv_extraction extraction;
    gv_buffer waiting; /* each row is its reading, then each value's type and contents */
    size_t given;      /* bytes of `waiting` */
    bool in_doubt;
    gv_value values[];
} extracted_rows;

enum { MOST_NUMBER_BYTES = 10, DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

/* In base 128, so that the waiting rows of a large file stay small. The room must be there. */
static void put_number(gv_buffer *buffer, uint64_t number) {
    for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
        buffer->data[buffer->size++] = (char)(number | MORE_DIGITS);
    buffer->data[buffer->size++] = (char)number;
}

static uint64_t get_number(extracted_rows *self) {
    uint64_t number = 0, byte = MORE_DIGITS;
    for (int shift = 0; byte & MORE_DIGITS; shift += DIGIT_BITS) {
        byte = (unsigned char)self->waiting.data[self->given++];
        number |= (byte % MORE_DIGITS) << shift;
    }
    return number;
}

static bool hold_row(void *state, const gv_value *row, gv_error *error) {
    extracted_rows *self = state;
    gv_buffer *waiting = &self->waiting;
    if (!gv_buffer_reserve(waiting, 1, error))
        return false;
    put_number(waiting, self->extraction.reading);
    self->in_doubt = self->in_doubt || self->extraction.reading != GV_EVIDENCE_ANY;
    for (size_t i = 0; i < self->extraction.extractor->width; i++) {
        if (!gv_buffer_reserve(waiting, 1 + MOST_NUMBER_BYTES, error))
            return false;
        put_number(waiting, row[i].type);
        put_number(waiting, row[i].type == GV_TEXT ? row[i].bytes.size : (uint64_t)row[i].integer);
        if (!gv_buffer_append(waiting, row[i].bytes, error))
            return false;
    }
    return true;
}

static gv_passive_evidence release_row(extracted_rows *self) {
    gv_passive_evidence reading = (gv_passive_evidence)get_number(self);
    for (size_t i = 0; i < self->extraction.extractor->width; i++) {
        uint64_t type = get_number(self), number = get_number(self);
        self->values[i] = type == GV_INTEGER ? gv_integer((int64_t)number) : gv_null();
        if (type == GV_TEXT) {
            self->values[i] = gv_text((gv_str){self->waiting.data + self->given, number});
            self->given += number;
        }
    }
    return reading;
}

static bool next_row(gv_rows *rows, gv_error *error) {
    extracted_rows *self = (extracted_rows *)rows;
    const gv_row_sink sink = {hold_row, self};
    for (;;) {
        while (self->given < self->waiting.size) {
            gv_passive_evidence reading = release_row(self);
            if (reading == GV_EVIDENCE_ANY || reading == self->extraction.verdict)
                return true;
        }
        self->given = self->waiting.size = 0;
        self->in_doubt = false;
        do {
            if (!gv_extraction_step(&self->extraction, &sink, error))
                return false;
        } while (self->in_doubt && self->extraction.verdict == GV_EVIDENCE_ANY);
    }
}

static void close_rows(gv_rows *rows) {
    extracted_rows *self = (extracted_rows *)rows;
    gv_extraction_free(&self->extraction);
    gv_buffer_free(&self->waiting);
    free(self);
}

gv_rows *gv_extract_rows(gv_treebank *treebank, const gv_extractor *extractor, gv_se_mode mode,
                         gv_error *error) {
    size_t size = sizeof(extracted_rows) + extractor->width * sizeof(gv_value);
    extracted_rows *self = treebank ? gv_alloc(1, size, error) : NULL;
    if (!self) {
        gv_treebank_close(treebank);
        return NULL;
    }
    self->rows = (gv_rows){.next = next_row, .close = close_rows, .values = self->values};
    self->extraction = (gv_extraction){.treebank = treebank, .extractor = extractor, .mode = mode};
    return &self->rows;
}
