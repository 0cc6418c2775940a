#include "syntax/treebank.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/number.h"
#include "formats/conllu.h"
#include "syntax/labels.h"
#include "syntax/lemmas.h"
#include "syntax/spacy.h"
#include "text/fold.h"

/* Bytes of `text`, which moves while the sentence grows. */
typedef struct {
    size_t start, size;
} span;

/* A word as it came. */
typedef struct {
    gv_word word;
    span spelling, form, lemma, pronominal_lemma, feats;
    int64_t head, line;
} entry;

struct gv_treebank {
    gv_rows *rows;
    const char *table;
    bool started;
    bool has_row; /* `rows` stands on a row that no tree has used */
    bool ends_file;
    bool any_tags;
    gv_tree_labels labels;
    gv_buffer file, sent_id, text, folded;
    entry *entries;
    size_t entry_count, entry_capacity;
    int64_t *heads;
    size_t head_capacity, word_capacity;
    gv_tree tree;
};

gv_treebank *gv_treebank_open(gv_rows *rows, const char *table, const gv_grammar *grammar,
                              gv_error *error) {
    gv_treebank *self = rows ? gv_alloc(1, sizeof *self, error) : NULL;
    if (self)
        *self = (gv_treebank){.rows = rows, .table = table, .tree.grammar = grammar};
    else
        gv_rows_close(rows);
    return self;
}

void gv_treebank_allow_any_tags(gv_treebank *treebank) {
    treebank->any_tags = true;
}

/* Puts the sentence's place before an error about it. `line` is 0 where it is unknown. */
static bool locate(const gv_treebank *self, int64_t line, gv_error *error) {
    if (error->status != GV_INVALID && error->status != GV_BAD_ROW)
        return false;
    if (self->file.size > 0 && line > 0)
        gv_line_reader_locate(&(gv_line_reader){.path = self->file.data, .line = line}, error);
    if (self->table)
        gv_error_prefix(error, "table '%.200s', sentence %" PRId64, self->table,
                        self->tree.sentence);
    return false;
}

/* A field's text, empty for `_` and NULL. */
static gv_str field(const gv_value *row, int column) {
    gv_str text = row[column].bytes;
    return !text.data || (text.size == 1 && text.data[0] == '_') ? (gv_str){"", 0} : text;
}

/* Tables that were imported hold numbers as text or as reals. */
static bool as_integer(gv_value value, int64_t *number) {
    if (value.type == GV_TEXT)
        return gv_parse_integer(value.bytes, number);
    bool whole = value.type == GV_REAL && value.real >= 0 && value.real <= INT32_MAX &&
                 value.real == (double)(int64_t)value.real;
    *number = whole ? (int64_t)value.real : value.integer;
    return whole || value.type == GV_INTEGER;
}

static bool keep(gv_treebank *self, gv_str text, span *kept, gv_error *error) {
    *kept = (span){self->text.size, text.size};
    return gv_buffer_append(&self->text, text, error);
}

static bool keep_folded(gv_treebank *self, gv_str text, span *kept, gv_error *error) {
    if (text.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "a form or lemma is over the limit of %d bytes a word",
                       GV_MAX_WORD_BYTES);
    return gv_fold(text, &self->folded, error) &&
           keep(self, gv_buffer_str(&self->folded), kept, error);
}

/* The lemma is the text last folded. */
static bool remove_clitic(gv_treebank *self, entry *verb, gv_error *error) {
    gv_str lemma = gv_buffer_str(&self->folded);
    const gv_value *endings = gv_pronominal_ending(self->tree.grammar, lemma);
    if (!endings)
        return true;
    verb->pronominal_lemma = verb->lemma;
    self->folded.size -= endings[0].bytes.size;
    return gv_buffer_append(&self->folded, endings[1].bytes, error) &&
           keep(self, gv_buffer_str(&self->folded), &verb->lemma, error);
}

static bool keep_text(gv_treebank *self, const gv_value *row, entry *added, gv_error *error) {
    gv_str form = row[GV_CONLLU_FORM].bytes, lemma = field(row, GV_CONLLU_LEMMA);
    added->word.unspaced =
        gv_str_is(gv_conllu_feature(field(row, GV_CONLLU_MISC), "SpaceAfter"), "No");
    if (!keep(self, form, &added->spelling, error))
        return false;
    added->form = added->spelling;
    if (added->word.pos == GV_POS_PUNCT)
        return true;
    if (!keep_folded(self, form, &added->form, error))
        return false;
    added->lemma = added->form;
    bool unsaid = gv_is_placeholder_lemma(lemma);
    if (!unsaid && !gv_str_equal(lemma, form) && !keep_folded(self, lemma, &added->lemma, error))
        return false;
    return (unsaid || added->word.pos != GV_POS_VERB || remove_clitic(self, added, error)) &&
           keep(self, field(row, GV_CONLLU_FEATS), &added->feats, error);
}

static bool add_row(gv_treebank *self, const gv_value *row, gv_error *error) {
    int64_t id = 0, head = 0;
    if (!as_integer(row[GV_CONLLU_ID], &id))
        return row[GV_CONLLU_ID].type == GV_REAL ||
               gv_conllu_parse_id(row[GV_CONLLU_ID].bytes).kind != GV_ID_INVALID ||
               gv_fail(error, "the id '%.*s' is no word's, range's or empty node's",
                       GV_SHOW(row[GV_CONLLU_ID].bytes));
    if (!as_integer(row[GV_CONLLU_HEAD], &head))
        return gv_fail(error, "word %" PRId64 " has no head; parse the text first", id);
    if (self->entry_count == GV_MAX_SENTENCE_TOKENS)
        return gv_fail(error, "the sentence is over the limit of %d tokens; split it",
                       GV_MAX_SENTENCE_TOKENS);
    if (!GV_RESERVE(self->entries, self->entry_capacity, self->entry_count + 1, error))
        return false;
    entry *added = &self->entries[self->entry_count++];
    *added = (entry){.word.id = (size_t)id, .head = head, .line = row[GV_CONLLU_LINE].integer};
    gv_label_fields labels = {field(row, GV_CONLLU_UPOS), field(row, GV_CONLLU_XPOS),
                              field(row, GV_CONLLU_FEATS), field(row, GV_CONLLU_DEPREL), head == 0};
    return gv_tree_labels_read(&self->labels, &labels, &added->word, error) &&
           keep_text(self, row, added, error);
}

static bool read_rows(gv_treebank *self, gv_error *error) {
    const gv_value *row = self->rows->values;
    self->entry_count = self->text.size = 0;
    self->labels.schemes = 0;
    self->tree.sentence = row[GV_CONLLU_SENTENCE].integer;
    if (!gv_buffer_set(&self->file, row[GV_CONLLU_FILE].bytes, error) ||
        !gv_buffer_set(&self->sent_id, row[GV_CONLLU_SENT_ID].bytes, error) ||
        !gv_buffer_reserve(&self->text, 0, error))
        return false;
    self->tree.sent_id = self->sent_id.size ? gv_buffer_str(&self->sent_id) : (gv_str){0};
    do {
        if (!add_row(self, row, error))
            return locate(self, row[GV_CONLLU_LINE].integer, error);
        self->has_row = gv_rows_next(self->rows, error);
        row = self->rows->values;
        self->ends_file =
            !self->has_row || !gv_str_equal(row[GV_CONLLU_FILE].bytes, gv_buffer_str(&self->file));
    } while (!self->ends_file && row[GV_CONLLU_SENTENCE].integer == self->tree.sentence);
    return !gv_failed(error);
}

static gv_str text_of(const gv_treebank *self, span kept) {
    return (gv_str){self->text.data + kept.start, kept.size};
}

static void fill_word(const gv_treebank *self, const entry *source, gv_word *word) {
    *word = source->word;
    word->spelling = text_of(self, source->spelling);
    word->form = text_of(self, source->form);
    word->lemma = text_of(self, source->lemma);
    word->pronominal_lemma = text_of(self, source->pronominal_lemma);
    if (source->feats.size > 0)
        word->feats = text_of(self, source->feats);
    gv_finish_word(self->tree.grammar, word);
}

static int64_t line_of(const gv_treebank *self, size_t id) {
    for (size_t i = 0; i < self->entry_count; i++)
        if (self->entries[i].word.id == id)
            return self->entries[i].line;
    return 0;
}

static bool build_tree(gv_treebank *self, gv_error *error) {
    gv_tree *tree = &self->tree;
    size_t count = tree->count = self->entry_count, culprit = 0;
    if (!GV_RESERVE(tree->words, self->word_capacity, count + 1, error) ||
        !GV_RESERVE(self->heads, self->head_capacity, count + 1, error))
        return false;
    for (size_t id = 0; id <= count; id++)
        tree->words[id].id = 0;
    for (size_t i = 0; i < count; i++) {
        const entry *source = &self->entries[i];
        size_t id = source->word.id;
        if (id < 1 || id > count || tree->words[id].id != 0) {
            gv_error_set(error, GV_INVALID,
                         "the id %" PRId64 " is repeated or out of range among %zu words; keep "
                         "every word, and give each sentence its own number",
                         (int64_t)id, count);
            return locate(self, source->line, error);
        }
        fill_word(self, source, &tree->words[id]);
        self->heads[id] = source->head;
        if (source->head > 0 && source->head <= (int64_t)count)
            tree->words[id].head = &tree->words[source->head];
    }
    if (!gv_conllu_check_heads(self->heads, count, &culprit, error))
        return locate(self, line_of(self, culprit), error);
    if (!gv_tree_labels_check(&self->labels, !self->any_tags, self->ends_file, error))
        return locate(self, line_of(self, 1), error);
    tree->schemes = self->labels.schemes;
    gv_spacy_to_ud(tree);
    gv_tree_link(tree);
    gv_tree_find_arguments(tree);
    return true;
}

const gv_tree *gv_treebank_next(gv_treebank *treebank, gv_error *error) {
    if (!treebank->started)
        treebank->has_row = gv_rows_next(treebank->rows, error);
    treebank->started = true;
    return treebank->has_row && read_rows(treebank, error) && build_tree(treebank, error)
               ? &treebank->tree
               : NULL;
}

bool gv_treebank_ends_file(const gv_treebank *treebank) {
    return treebank->ends_file;
}

void gv_treebank_close(gv_treebank *treebank) {
    if (!treebank)
        return;
    gv_rows_close(treebank->rows);
    gv_tree_labels_free(&treebank->labels);
    gv_buffer_free(&treebank->file);
    gv_buffer_free(&treebank->sent_id);
    gv_buffer_free(&treebank->text);
    gv_buffer_free(&treebank->folded);
    free(treebank->entries);
    free(treebank->heads);
    free(treebank->tree.words);
    free(treebank);
}
