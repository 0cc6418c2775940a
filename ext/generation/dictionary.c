#include "generation/dictionary.h"

#include <math.h>

#include "generation/forms.h"
#include "syntax/labels.h"

static const double INFLECTED_SHARE =
    0.5; /* the vote of an entry for the word's form, not its lemma */

enum {
    QUOTED_COUNT = 5, /* a word that the treebank has less often may be a quotation of the source */
    MOST_WORDS = 5,   /* a longer translation is an example or a definition */
};

int gv_tag_of_part(gv_pos part) {
    return gv_tag_of(gv_str_of(gv_pos_name(part)));
}

void gv_look_up(gv_draft *draft, gv_side side, const char *lemma, const gv_space_word **found) {
    memset(found, 0, GV_TAG_COUNT * sizeof *found);
    if (lemma[0] && !gv_failed(draft->error))
        gv_space_homonyms(draft->space, side, gv_str_of(lemma), found, draft->error);
}

bool gv_translates_as(gv_draft *draft, const char *lemma, const char *word) {
    static const double SAME_WORD = 0.7; /* of likeness: America, América */
    const gv_space_word *found[GV_TAG_COUNT];
    gv_look_up(draft, GV_SIDE_SOURCE, lemma, found);
    const gv_space_word *source = found[GV_TAG_NOUN] ? found[GV_TAG_NOUN] : found[GV_TAG_X];
    for (size_t i = 0; source && i < source->translations.count && !gv_failed(draft->error); i++) {
        const gv_space_word *target =
            gv_space_word_at(draft->space, source->translations.items[i], draft->error);
        if (target && gv_likeness(gv_buffer_str(&target->lemma).data, word) > SAME_WORD)
            return true;
    }
    return false;
}

double gv_dictionary_weight(gv_draft *draft, const char *lemma, gv_pos part) {
    const gv_space_word *found[GV_TAG_COUNT];
    gv_look_up(draft, GV_SIDE_SOURCE, lemma, found);
    const gv_space_word *word = found[gv_tag_of_part(part)];
    word = word || part == GV_POS_VERB ? word : found[GV_TAG_X];
    double heaviest = 0;
    for (size_t i = 0; word && i < word->translations.count; i++)
        heaviest = fmax(heaviest, gv_translation_weight(word, i));
    return heaviest;
}

/* Word lists give inflected forms too: vendió counts for vender. */
static const char *citation_form(const gv_gathering *self, const char *word) {
    gv_draft *draft = self->draft;
    const char *lemma = gv_rule_best(draft->book, "lemma", word, self->pos);
    if (!lemma[0] || self->node->part == GV_POS_ADV ||
        (!gv_is_nominal(self->node) && gv_in_lexicon(draft, word, self->pos)))
        return word;
    if (self->node->part == GV_POS_ADJ &&
        gv_rule_count(draft->book, "form", lemma, "ADJ Masc Sing", word) > 0 &&
        !gv_str_starts(gv_str_of(lemma), word))
        return word; /* the lexicon's lemma is another word */
    if (!gv_is_nominal(self->node))
        return gv_word_count(draft, lemma, self->pos) > gv_word_count(draft, word, self->pos)
                   ? lemma
                   : word;
    gv_agreement own = gv_noun_features(draft, word);
    own.plural = false;
    return self->node->part == GV_POS_PROPN ? word : gv_agreeing_form(draft, word, "NOUN", own);
}

/* Some entries are a sentence that uses the word. A finite verb in a word's translation tells. */
static bool is_example(const gv_gathering *self, const char *translation) {
    gv_draft *draft = self->draft;
    gv_str rest = gv_str_of(translation);
    size_t words = gv_str_split(rest, ' ', NULL, 0);
    bool finite = false;
    for (gv_str part; words > 2 && words <= MOST_WORDS && gv_str_next(&rest, ' ', &part);) {
        const char *word = gv_draft_keep(draft, part),
                   *verb = gv_rule_best(draft->book, "lemma", word, "VERB");
        gv_rule_list forms = gv_rules_of(draft->book, "form", verb);
        bool other = gv_rule_count(draft->book, "word", word, NULL, NULL) > 0 ||
                     gv_rule_count(draft->book, "lemma", word, "NOUN", NULL) > 0;
        for (size_t i = 0; i < forms.count && !other; i++)
            finite |= gv_same(forms.items[i].value, word) &&
                      gv_str_starts(gv_str_of(forms.items[i].context), "VERB Ind");
    }
    return finite || words > MOST_WORDS;
}

static void gather(gv_gathering *self, const gv_space_word *source, double share) {
    gv_draft *draft = self->draft;
    for (size_t i = 0; source && i < source->translations.count && !gv_failed(draft->error); i++) {
        const gv_space_word *target =
            gv_space_word_at(draft->space, source->translations.items[i], draft->error);
        if (!target || target->lemma.size == 0)
            continue;
        const char *lemma = citation_form(self, target->lemma.data);
        if (source->pos != gv_tag_of_part(self->node->part) && source->pos != GV_TAG_X &&
            gv_word_count(draft, lemma, self->pos) == 0)
            continue;
        /* Word lists hold many words as their own translations, and treebanks quote a few. */
        if (gv_same(target->lemma.data, source->lemma.data) &&
            gv_translation_weight(source, i) < 2 && self->node->part != GV_POS_PROPN &&
            !gv_in_lexicon(draft, lemma, self->pos) &&
            gv_word_count(draft, lemma, self->pos) < QUOTED_COUNT)
            continue;
        gv_node parts = {.part = self->node->part, .tail = ""};
        gv_take_lemma(draft, &parts, lemma);
        if (is_example(self, lemma) ||
            (parts.part == GV_POS_VERB && !gv_can_conjugate(draft, parts.lemma)))
            continue;
        size_t at = 0;
        while (at < self->count && !gv_same(self->items[at].lemma, lemma))
            at++;
        if (at == GV_MOST_GATHERED)
            continue;
        self->count += at == self->count;
        self->items[at].lemma = lemma;
        self->items[at].weight += share * gv_translation_weight(source, i);
        if (gv_same(lemma, target->lemma.data) && target->pos == gv_tag_of_part(self->node->part))
            self->items[at].entry = target;
    }
}

/* Taggers and dictionaries disagree, so a word with no entry tries its other parts of speech. */
static void gather_elsewhere(gv_gathering *self, const gv_space_word **by_lemma,
                             const gv_space_word **by_form) {
    static const gv_pos PARTS[] = {GV_POS_ADJ, GV_POS_NOUN, GV_POS_ADV};
    gv_node *node = self->node;
    bool free_to_change = node->part != GV_POS_PROPN &&
                          (node->part != GV_POS_VERB ||
                           (node->role == GV_DEP_AMOD && !gv_child(node->source, GV_DEP_AUX) &&
                            !node->clause.passive));
    for (size_t i = 0; i < GV_COUNT(PARTS) && self->count == 0 && free_to_change; i++) {
        const gv_space_word *word = by_form[gv_tag_of_part(PARTS[i])];
        word = word || node->part == GV_POS_VERB ? word : by_lemma[gv_tag_of_part(PARTS[i])];
        if (!word || word->translations.count == 0)
            continue;
        node->clause.exists &= node->part != GV_POS_VERB;
        self->pos = gv_pos_name(node->part = PARTS[i]);
        gather(self, word, 1);
    }
    if (self->count == 0 && node->part != GV_POS_VERB) {
        gather(self, by_lemma[GV_TAG_X], 1);
        gather(self, by_form[GV_TAG_X], INFLECTED_SHARE);
    }
}

/* For a word that was given a wrong lemma, or is spelled otherwise: hated, hate; organise,
 * organize. */
static void gather_by_stem(gv_gathering *self) {
    gv_draft *draft = self->draft;
    const char *word = self->node->word;
    const gv_space_word *found[GV_TAG_COUNT];
    size_t size = strlen(word);
    for (size_t stem = size - gv_min_size(size, GV_LONGEST_SUFFIX);
         stem < size && self->count == 0 && self->node->part != GV_POS_PROPN; stem++) {
        gv_rule_list rules =
            gv_rules_of(draft->book, "class", gv_draft_print(draft, "-%s", word + stem));
        for (size_t i = 0; i < rules.count && self->count == 0 && stem > 1; i++) {
            gv_look_up(draft, GV_SIDE_SOURCE,
                       gv_draft_print(draft, "%.*s%s", (int)stem, word, rules.items[i].value + 1),
                       found);
            gather(self, found[gv_tag_of_part(self->node->part)], 1);
            self->node->entries[GV_SIDE_SOURCE] = self->count
                                                      ? found[gv_tag_of_part(self->node->part)]
                                                      : self->node->entries[GV_SIDE_SOURCE];
        }
    }
}

/* A word list may give *unorthodox* the translation of *orthodox*. That needs its negation back. */
static void heed_negative_prefix(gv_gathering *self) {
    enum { LONGEST_PREFIX = 3, SHORTEST_STEM = 4 };
    gv_draft *draft = self->draft;
    const char *word = self->node->source_lemma;
    for (size_t size = 2; size <= LONGEST_PREFIX && size + SHORTEST_STEM <= strlen(word) &&
                          self->node->part >= GV_POS_ADJ;
         size++) {
        if (gv_rule_count(draft->book, "class", gv_draft_keep(draft, (gv_str){word, size}), NULL,
                          "negative prefix") == 0)
            continue;
        const gv_space_word *found[GV_TAG_COUNT];
        gv_gathering opposite = {draft, self->node, self->pos, .count = 0};
        gv_look_up(draft, GV_SIDE_SOURCE, word + size, found);
        gather(&opposite, found[gv_tag_of_part(self->node->part)], 1);
        for (size_t i = 0; i < opposite.count; i++)
            for (size_t at = self->count; at-- > 0;)
                if (gv_same(self->items[at].lemma, opposite.items[i].lemma))
                    self->items[at] = self->items[--self->count];
        if (self->count == 0 && opposite.count > 0 && gv_function_word(draft, "negation")[0]) {
            *self = opposite;
            self->node->prefix = gv_function_word(draft, "negation");
        }
    }
}

void gv_gather_translations(gv_gathering *self, const gv_space_word **by_lemma,
                            const gv_space_word **by_form) {
    const gv_node *node = self->node;
    int tag = gv_tag_of_part(node->part);
    bool inflected = !gv_same(node->word, node->source_lemma);
    gather(self, by_lemma[tag], 1);
    if (inflected && node->part != GV_POS_ADJ)
        gather(self, by_form[tag], INFLECTED_SHARE);
    if (inflected && node->part == GV_POS_VERB)
        gather(self, by_form[GV_TAG_ADJ], INFLECTED_SHARE); /* adopted, adoptado */
    gather_by_stem(self);
    gather_elsewhere(self, by_lemma, by_form);
    heed_negative_prefix(self);
}
