#include "morphology/affix_pairs.h"

#include "morphology/spelling.h"

enum {
    AFFIX_BYTES = 15,      /* the most that may change: five letters of Devanagari */
    LEAST_SIGHTINGS = 3,   /* one or two may be a tagger's errors */
    MOST_GROUP_WORDS = 48, /* every pair is compared, and a larger group is mostly noise */
};

typedef struct {
    char text[AFFIX_BYTES]; /* padded with zeros */
    bool prefix;
} affix;

typedef struct {
    affix affixes[2]; /* in bytewise order */
} alternation;

/* A word as a stem and an affix. Those of one stem form a list. */
typedef struct {
    uint32_t word, affix, next;
} split;

typedef struct {
    gv_word_groups *groups;
    gv_affix_pair_visitor *visit;
    void *state;
    gv_vocabulary alternations; /* with how often each was seen */
    gv_string_table affixes;    /* of those that recur */
    gv_string_table stems[2];   /* before a suffix, and after a prefix */
    uint32_t *heads[2];         /* by stem: its latest split */
    split *splits;
    size_t split_count, split_capacity, head_capacity[2];
    uint64_t steps;
} finder;

static affix affix_of(gv_str word, size_t stem_size, bool prefix) {
    affix found = {.prefix = prefix};
    memcpy(found.text, word.data + (prefix ? 0 : stem_size), word.size - stem_size);
    return found;
}

static alternation alternation_of(affix a, affix b) {
    return memcmp(&a, &b, sizeof a) < 0 ? (alternation){{a, b}} : (alternation){{b, a}};
}

static bool learn_pair(finder *self, gv_str a, gv_str b, gv_error *error) {
    gv_str head = gv_shared_beginning(a, b), tail = gv_shared_end(a, b);
    bool prefix = tail.size > head.size;
    gv_str stem = prefix ? tail : head;
    if (gv_letter_count(stem) < GV_LEAST_STEM_LETTERS ||
        gv_max_size(a.size, b.size) - stem.size > AFFIX_BYTES)
        return true;
    alternation found =
        alternation_of(affix_of(a, stem.size, prefix), affix_of(b, stem.size, prefix));
    return gv_vocabulary_add(&self->alternations, GV_KEY(found), 1, NULL, error);
}

/* `next` lists a group's words, from its leader on. */
static bool learn_group(finder *self, uint32_t leader, const uint32_t *next, gv_error *error) {
    size_t size = 0;
    for (uint32_t word = leader; word != GV_NO_ID; word = next[word])
        size++;
    for (uint32_t a = leader; size <= MOST_GROUP_WORDS && a != GV_NO_ID; a = next[a])
        for (uint32_t b = next[a]; b != GV_NO_ID; b = next[b])
            if (!gv_proceed_at(self->groups->readings->cancel, self->steps++, error) ||
                !learn_pair(self, gv_word_groups_form(self->groups, a),
                            gv_word_groups_form(self->groups, b), error))
                return false;
    return true;
}

static bool learn(finder *self, gv_error *error) {
    gv_word_groups *groups = self->groups;
    uint32_t *next = gv_alloc(groups->count, sizeof *next, error), id;
    if (!next)
        return false;
    memset(next, 0xFF, groups->count * sizeof *next);
    for (uint32_t word = 0; word < groups->count; word++) {
        uint32_t leader = gv_word_groups_leader(groups, word);
        if (leader != word) {
            next[word] = next[leader];
            next[leader] = word;
        }
    }
    bool ok = true;
    for (uint32_t word = 0; ok && word < groups->count; word++)
        ok = groups->of[word].parent != word || learn_group(self, word, next, error);
    free(next);
    for (size_t i = 0; ok && i < self->alternations.words.count; i++) {
        const affix *both = (const affix *)self->alternations.words.strings[i].data;
        ok = self->alternations.counts[i] < LEAST_SIGHTINGS ||
             (gv_string_table_add(&self->affixes, GV_KEY(both[0]), &id, error) &&
              gv_string_table_add(&self->affixes, GV_KEY(both[1]), &id, error));
    }
    return ok;
}

static bool pair_splits(finder *self, gv_str stem, split a, split b, gv_error *error) {
    const affix *first = (const affix *)self->affixes.strings[a.affix].data;
    alternation key = alternation_of(*first, *(const affix *)self->affixes.strings[b.affix].data);
    uint32_t id = gv_string_table_find(&self->alternations.words, GV_KEY(key));
    if (id == GV_NO_ID || self->alternations.counts[id] < LEAST_SIGHTINGS)
        return true;
    bool ordered = memcmp(first, &key.affixes[0], sizeof *first) == 0;
    gv_affix_pair pair = {
        {ordered ? a.word : b.word, ordered ? b.word : a.word}, id, first->prefix, stem};
    return self->visit(self->state, &pair, error);
}

/* Pairs the word, less an affix of `size` bytes, with the earlier words of that stem. */
static bool try_split(finder *self, uint32_t word, size_t size, bool prefix, gv_error *error) {
    gv_str form = gv_word_groups_form(self->groups, word);
    gv_str stem = {form.data + (prefix ? size : 0), form.size - size};
    if (!gv_is_letter_boundary(form, prefix ? size : stem.size))
        return true;
    affix key = affix_of(form, stem.size, prefix);
    split made = {word, gv_string_table_find(&self->affixes, GV_KEY(key)), GV_NO_ID};
    if (made.affix == GV_NO_ID || gv_letter_count(stem) < GV_LEAST_STEM_LETTERS)
        return true;
    size_t known = self->stems[prefix].count;
    uint32_t id;
    if (!GV_RESERVE(self->heads[prefix], self->head_capacity[prefix], known + 1, error) ||
        !GV_RESERVE(self->splits, self->split_capacity, self->split_count + 1, error) ||
        !gv_string_table_add(&self->stems[prefix], stem, &id, error))
        return false;
    if (id < known)
        made.next = self->heads[prefix][id];
    for (uint32_t at = made.next; at != GV_NO_ID; at = self->splits[at].next)
        if (!gv_proceed_at(self->groups->readings->cancel, self->steps++, error) ||
            !pair_splits(self, stem, made, self->splits[at], error))
            return false;
    self->heads[prefix][id] = (uint32_t)self->split_count;
    self->splits[self->split_count++] = made;
    return true;
}

bool gv_affix_pairs_each(gv_word_groups *groups, gv_affix_pair_visitor *visit, void *state,
                         gv_error *error) {
    finder self = {groups, visit, .state = state};
    bool ok = learn(&self, error);
    for (uint32_t word = 0; ok && word < groups->readings->attested; word++) {
        size_t longest = gv_min_size(gv_word_groups_form(groups, word).size, AFFIX_BYTES);
        ok = gv_proceed_at(groups->readings->cancel, self.steps++, error);
        for (size_t size = 0; ok && size <= longest; size++)
            ok = try_split(&self, word, size, false, error) &&
                 try_split(&self, word, size, true, error);
    }
    gv_vocabulary_free(&self.alternations);
    gv_string_table_free(&self.affixes);
    for (size_t side = 0; side < 2; side++) {
        gv_string_table_free(&self.stems[side]);
        free(self.heads[side]);
    }
    free(self.splits);
    return ok;
}
