#include "transfer/links/link_rows.h"

#include "base/row_list.h"

enum { WORD_LINK_WIDTH = 8, PASSIVE_LINK_WIDTH = 11 };
enum { LIGHT_VERB_REACH = 3 }; /* puesto en libertad, dio a conocer */
/* A target word with so much of another word's link is taken. */
static const float TAKEN = .4F;

typedef struct {
    const gv_linked_text *linked;
    gv_str name;
    gv_passage from, to;
    const gv_link_list *list;
} segment;

static segment segment_at(const gv_linked_text *linked, size_t index) {
    const gv_parallel_text *text = linked->text;
    return (segment){linked, text->segments.strings[index], gv_passage_of(&text->source, index),
                     gv_passage_of(&text->target, index), &linked->lists[index]};
}

static gv_value string_of(const gv_linked_text *linked, uint32_t id) {
    return gv_text(linked->text->strings.strings[id]);
}

static bool add_word_links(const segment *self, gv_row_list *rows, gv_error *error) {
    const gv_word_link *links = self->list->links;
    for (size_t next = 0; next < self->list->count;) {
        const gv_word_link *best = &links[next];
        for (; next < self->list->count && links[next].source == best->source; next++)
            best = links[next].weight > best->weight ? &links[next] : best;
        const gv_text_word *from = &self->from.words[best->source],
                           *to = &self->to.words[best->target];
        gv_value row[WORD_LINK_WIDTH] = {gv_text(self->name),
                                         gv_integer(from->sentence),
                                         gv_integer(from->id),
                                         gv_integer(to->sentence),
                                         gv_integer(to->id),
                                         gv_real(best->weight),
                                         string_of(self->linked, from->lemma),
                                         string_of(self->linked, to->lemma)};
        if (best->weight >= self->linked->min_probability && !gv_row_list_add(rows, row, error))
            return false;
    }
    return true;
}

gv_rows *gv_word_link_rows(const gv_linked_text *linked, gv_error *error) {
    gv_row_list *rows = gv_row_list_new(WORD_LINK_WIDTH, error);
    bool ok = rows != NULL;
    for (size_t i = 0; ok && i < linked->text->segments.count; i++) {
        segment self = segment_at(linked, i);
        ok = add_word_links(&self, rows, error);
    }
    return gv_row_list_finish(rows, ok);
}

/* Whether a target word translates a content word other than `verb`. */
static bool is_taken(const segment *self, const gv_text_word *word, const gv_text_word *verb) {
    for (size_t i = 0; i < self->list->count; i++) {
        const gv_word_link *link = &self->list->links[i];
        const gv_text_word *source = &self->from.words[link->source];
        if (&self->to.words[link->target] == word && source != verb && link->weight >= TAKEN &&
            source->pos <= GV_POS_ADV && !source->is_auxiliary)
            return true;
    }
    return false;
}

static bool is_verb(const gv_text_word *word) {
    return word->outcome != GV_OUTCOME_NOMINAL && word->outcome != GV_OUTCOME_NONE;
}

/* Whether `word` is `verb` left untranslated, after an auxiliary. */
static bool is_copy(const gv_text_word *word, const gv_text_word *verb) {
    return word->form == verb->form && word->as_participle != GV_OUTCOME_NONE;
}

/* The word that a link from `verb` to `word` counts for, or NULL. */
static const gv_text_word *predicate_of(const segment *self, const gv_text_word *word,
                                        const gv_text_word *verb) {
    const gv_text_word *head = word + word->to_head;
    const gv_text_word *next = word + 1 < self->to.words + self->to.count ? word + 1 : word;
    if (is_copy(word, verb))
        return word;
    if (is_verb(word) && next->outcome == GV_OUTCOME_RESULTATIVE && !is_taken(self, next, verb))
        return next; /* quedó atrapada */
    if (word->is_auxiliary)
        return head->outcome == GV_OUTCOME_NONE || is_taken(self, head, verb) ? word : head;
    bool complement = word->outcome == GV_OUTCOME_NOMINAL ||
                      (word->outcome == GV_OUTCOME_ACTIVE && head->outcome != GV_OUTCOME_ACTIVE &&
                       word->dep != GV_DEP_CONJ);
    if (complement && word->to_head < 0 && word->to_head >= -LIGHT_VERB_REACH && is_verb(head) &&
        word->dep != GV_DEP_NSUBJ && !is_taken(self, head, verb))
        return head;
    return word->outcome == GV_OUTCOME_NONE ? NULL : word;
}

/* The word with the most of the verb's links, or NULL. `shares` is scratch, by target word. */
static const gv_text_word *translation_of(const segment *self, const gv_text_word *verb,
                                          float *shares, float *probability) {
    const gv_text_word *best = NULL;
    memset(shares, 0, self->to.count * sizeof *shares);
    *probability = 0;
    for (size_t i = 0; i < self->list->count; i++) {
        const gv_word_link *link = &self->list->links[i];
        const gv_text_word *word = &self->from.words[link->source] == verb
                                       ? predicate_of(self, &self->to.words[link->target], verb)
                                       : NULL;
        if (word && (shares[word - self->to.words] += link->weight) > *probability) {
            *probability = shares[word - self->to.words];
            best = word;
        }
    }
    return *probability >= self->linked->min_probability ? best : NULL;
}

static bool add_passive(const segment *self, const gv_text_word *verb, float *shares,
                        gv_row_list *rows, gv_error *error) {
    float probability = 0;
    const gv_text_word *found = translation_of(self, verb, shares, &probability);
    gv_outcome outcome = found ? found->outcome : GV_OUTCOME_NONE;
    if (found && is_copy(found, verb))
        outcome = found->as_participle;
    if ((outcome == GV_OUTCOME_PRONOMINAL || outcome == GV_OUTCOME_PRONOMINAL_WITH_OBJECT) &&
        gv_listed_pairs_have(self->linked->se_passives, verb->verb, found->verb))
        outcome = outcome == GV_OUTCOME_PRONOMINAL ? GV_OUTCOME_REFLEXIVE : GV_OUTCOME_IMPERSONAL;
    gv_value row[PASSIVE_LINK_WIDTH] = {gv_text(self->name),
                                        gv_integer(verb->sentence),
                                        gv_integer(verb->id),
                                        string_of(self->linked, verb->verb),
                                        gv_integer(verb->has_agent),
                                        found ? gv_integer(found->sentence) : gv_null(),
                                        found ? gv_integer(found->id) : gv_null(),
                                        found ? string_of(self->linked, found->verb) : gv_null(),
                                        gv_text(gv_outcome_name(outcome)),
                                        found ? gv_real(probability < 1 ? probability : 1)
                                              : gv_null(),
                                        gv_integer(self->to.count > 0)};
    return gv_row_list_add(rows, row, error);
}

gv_rows *gv_passive_link_rows(const gv_linked_text *linked, gv_error *error) {
    gv_row_list *rows = gv_row_list_new(PASSIVE_LINK_WIDTH, error);
    float *shares = rows ? gv_alloc(GV_MOST_SEGMENT_WORDS, sizeof *shares, error) : NULL;
    bool ok = shares != NULL;
    for (size_t i = 0; ok && i < linked->text->segments.count; i++) {
        segment self = segment_at(linked, i);
        for (size_t k = 0; ok && k < self.from.count; k++)
            if (self.from.words[k].is_passive)
                ok = add_passive(&self, &self.from.words[k], shares, rows, error);
    }
    free(shares);
    return gv_row_list_finish(rows, ok);
}
