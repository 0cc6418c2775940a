#include "syntax/multiwords.h"

#include "text/fold.h"

/* How many words after the verb a part may stand, which keeps the search short. */
enum { REACH = 12 };

static bool add_prefix(gv_multiwords *self, gv_str prefix, uint32_t *id, gv_error *error) {
    size_t count = self->prefixes.count;
    if (!GV_RESERVE(self->lemmas, self->capacity, count + 1, error) ||
        !gv_string_table_add(&self->prefixes, prefix, id, error))
        return false;
    if (*id == count)
        self->lemmas[count] = GV_NO_ID;
    return true;
}

static bool add_entry(gv_multiwords *self, gv_str words, gv_str lemma, gv_error *error) {
    uint32_t id = 0, lemma_id = 0;
    if (gv_str_split(words, ' ', NULL, 0) > GV_MOST_MULTIWORD_PARTS)
        return true;
    for (size_t size = 1; size < words.size; size++)
        if (words.data[size] == ' ' && !add_prefix(self, (gv_str){words.data, size}, &id, error))
            return false;
    if (!add_prefix(self, words, &id, error) || !add_prefix(self, lemma, &lemma_id, error))
        return false;
    if (self->lemmas[id] != id) /* of `quejar se` and `quejarse`, the first wins in any order */
        self->lemmas[id] = lemma_id;
    return true;
}

typedef struct {
    gv_grammar *grammar;
    gv_buffer lemma, words;
} loader;

static bool add_verb(loader *self, gv_str text, gv_error *error) {
    if (!gv_fold(gv_str_trim(text), &self->lemma, error))
        return false;
    gv_str lemma = gv_buffer_str(&self->lemma), rest = lemma, verb = {0}, se = self->grammar->se;
    gv_str_next(&rest, ' ', &verb);
    if (!se.data || verb.size <= se.size || !gv_str_ends(verb, se.data))
        return !rest.data || add_entry(&self->grammar->multiwords, lemma, lemma, error);
    verb.size -= se.size; /* quejarse de is looked for as quejar se de */
    return gv_buffer_set(&self->words, verb, error) &&
           gv_buffer_append(&self->words, gv_str_of(" "), error) &&
           gv_buffer_append(&self->words, gv_str_from(lemma, verb.size), error) &&
           add_entry(&self->grammar->multiwords, gv_buffer_str(&self->words), lemma, error);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    gv_str pos = row[2].bytes;
    if (pos.size > 0 && !gv_str_is_nocase(pos, "VERB") && !gv_str_is_nocase(pos, "V"))
        return true;
    return add_verb(state, row[0].bytes, error) && add_verb(state, row[1].bytes, error);
}

bool gv_multiwords_add_rows(gv_grammar *grammar, gv_rows *rows, gv_error *error) {
    loader self = {.grammar = grammar};
    bool ok = gv_rows_each(rows, add_row, &self, error);
    gv_buffer_free(&self.lemma);
    gv_buffer_free(&self.words);
    return ok;
}

typedef struct {
    const gv_multiword_query *query;
    gv_buffer *key; /* the words matched so far */
    gv_multiword current, best;
    size_t best_length; /* in words */
} search;

static bool has_part(const gv_multiword *match, const gv_word *word) {
    for (size_t i = 0; i < match->count; i++)
        if (match->parts[i] == word)
            return true;
    return false;
}

/* Only a particle or a preposition may stand apart: pick it up, account partly for. */
static bool may_follow(const search *self, const gv_word *word, size_t previous) {
    const gv_word *verb = self->query->verb, *above = word->head;
    if (!above || word->dep == GV_DEP_MARK || word->dep == GV_DEP_NSUBJ)
        return false;
    if (word->id == previous + 1)
        return above == verb || above->head == verb || has_part(&self->current, above) ||
               has_part(&self->current, above->head);
    if (word->dep == GV_DEP_CASE)
        return above->head == verb && above->preposition == word;
    return above == verb && (word->dep == GV_DEP_PARTICLE || word->dep == GV_DEP_ADVMOD);
}

/* A match may end in a preposition only if its noun can become the verb's object. */
static void consider(search *self, uint32_t lemma_id) {
    const gv_multiword_query *query = self->query;
    gv_multiword match = self->current;
    const gv_word *last = match.count ? match.parts[match.count - 1] : NULL;
    if (last && last->dep == GV_DEP_CASE && !has_part(&match, last->head)) {
        if (query->is_passive || (query->verb->object && !has_part(&match, query->verb->object)))
            return;
        match.object = last->head;
    }
    size_t length = gv_str_split(gv_buffer_str(self->key), ' ', NULL, 0);
    if (length <= self->best_length)
        return;
    match.lemma = query->tree->grammar->multiwords.prefixes.strings[lemma_id];
    self->best = match;
    self->best_length = length;
}

static bool append_word(gv_buffer *key, gv_str word, gv_error *error) {
    return gv_buffer_append(key, gv_str_of(" "), error) && gv_buffer_append(key, word, error);
}

/* Tries each way to go on from the key, whose last word has the id `previous`. */
static bool extend(search *self, size_t previous, gv_error *error) { /* NOLINT(misc-no-recursion) */
    const gv_tree *tree = self->query->tree;
    const gv_multiwords *known = &tree->grammar->multiwords;
    uint32_t id = gv_string_table_find(&known->prefixes, gv_buffer_str(self->key));
    if (id == GV_NO_ID)
        return true;
    if (known->lemmas[id] != GV_NO_ID)
        consider(self, known->lemmas[id]);
    size_t size = self->key->size, end = gv_min_size(tree->count, self->query->verb->id + REACH);
    for (size_t next = previous + 1; next <= end; next++) {
        const gv_word *word = &tree->words[next];
        if (self->current.count == GV_MOST_MULTIWORD_PARTS || !may_follow(self, word, previous))
            continue;
        self->current.parts[self->current.count++] = word;
        if (!append_word(self->key, gv_grammar_preposition(tree->grammar, word->form), error) ||
            !extend(self, next, error))
            return false;
        self->current.count--;
        self->key->size = size;
    }
    return true;
}

bool gv_multiword_find(const gv_multiword_query *query, gv_buffer *key, gv_multiword *found,
                       gv_error *error) {
    search self = {.query = query, .key = key};
    const gv_tree *tree = query->tree;
    size_t last = query->verb->id;
    bool ok = true;
    if (query->has_se && tree->grammar->se.data) {
        bool follows = last < tree->count && (tree->words[last + 1].roles & GV_ROLE_SE);
        ok = gv_buffer_set(key, query->lemma, error) &&
             append_word(key, tree->grammar->se, error) && extend(&self, last + follows, error);
    }
    ok = ok && gv_buffer_set(key, query->lemma, error) && extend(&self, last, error);
    *found = self.best;
    return ok;
}
