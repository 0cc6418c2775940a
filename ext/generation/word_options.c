#include "generation/word_options.h"

#include <math.h>

#include "generation/forms.h"
#include "syntax/labels.h"

/* The weights of the score's parts, chosen on newstest2013. */
static const double DICTIONARY_POWER = 2.0;
static const double COUNT_POWER = 0.4;
static const double LIKENESS_BONUS = 1.5;
static const double VALENCY_POWER = 1.0;
static const double UNKNOWN_PENALTY = 2.0;
static const double INFLECTED_SHARE = 0.5; /* of an entry for the word's form, not its lemma */
static const double MARGIN = 2.0; /* context does not lift an option that is further behind */

enum { MOST_GATHERED = 64, LONGEST_COMPARED = 32 };

typedef struct {
    gv_draft *draft;
    gv_node *node;
    const char *pos;
    gv_word_option items[MOST_GATHERED];
    size_t count;
} gatherer;

static int tag_of(gv_pos part) {
    return gv_tag_of(gv_str_of(gv_pos_name(part)));
}

static void look_up(gv_draft *draft, gv_side side, const char *lemma, const gv_space_word **found) {
    memset(found, 0, GV_TAG_COUNT * sizeof *found);
    if (lemma[0] && !gv_failed(draft->error))
        gv_space_homonyms(draft->space, side, gv_str_of(lemma), found, draft->error);
}

double gv_dictionary_weight(gv_draft *draft, const char *lemma, gv_pos part) {
    const gv_space_word *found[GV_TAG_COUNT];
    look_up(draft, GV_SIDE_SOURCE, lemma, found);
    const gv_space_word *word = found[tag_of(part)];
    word = word || part == GV_POS_VERB ? word : found[GV_TAG_X];
    double heaviest = 0;
    for (size_t i = 0; word && i < word->translations.count; i++)
        heaviest = fmax(heaviest, gv_translation_weight(word, i));
    return heaviest;
}

/* The verb of "darse cuenta de", and whether it has the clitic. `*rest` is what follows. */
static const char *first_verb(gv_draft *draft, const char *lemma, bool *pronominal, gv_str *rest) {
    gv_str verb = *rest = gv_str_of(lemma), next = {0};
    const char *se = gv_function_word(draft, "se");
    gv_str_next(rest, ' ', &verb);
    gv_str after = *rest;
    *pronominal = se[0] && verb.size > strlen(se) + 1 && gv_str_ends(verb, se);
    if (*pronominal)
        verb.size -= strlen(se) + (verb.data[verb.size - strlen(se) - 1] == '-');
    else if ((*pronominal = se[0] && gv_str_next(&after, ' ', &next) && gv_str_is(next, se)))
        *rest = after;
    return gv_draft_keep(draft, verb);
}

void gv_take_lemma(gv_draft *draft, gv_node *node, const char *lemma) {
    node->lemma = lemma;
    const char *end = strrchr(lemma, ' ');
    if (node->part == GV_POS_ADJ && end && gv_word_count(draft, end + 1, "ADP") > 0) {
        node->lemma = gv_draft_keep(draft, (gv_str){lemma, (size_t)(end - lemma)});
        node->preposition = end + 1;
    }
    if (node->part != GV_POS_VERB)
        return;
    gv_str rest;
    node->lemma = first_verb(draft, lemma, &node->pronominal, &rest);
    node->tail = gv_draft_keep(draft, rest);
    const char *space = strrchr(node->tail, ' '), *last = space ? space + 1 : node->tail;
    if (gv_word_count(draft, last, "ADP") > 0 ||
        gv_same(last, gv_function_word(draft, "complementizer"))) {
        node->preposition = last;
        node->tail =
            gv_draft_keep(draft, (gv_str){node->tail, space ? (size_t)(space - node->tail) : 0});
    }
}

double gv_transitivity(gv_draft *draft, const char *verb) {
    static const char *const USES[] = {"object", "nsubj_PP", "nsubj_RP", "obj_IP", "clause"};
    uint32_t classes = gv_classes_listed(&draft->target->classes, gv_str_of(verb));
    if (classes & GV_CLASS_INTRANSITIVE)
        return 0;
    double seen = gv_rule_count(draft->book, "voice", verb, "", NULL), transitive = 0;
    for (size_t i = 0; i < GV_COUNT(USES); i++)
        transitive += gv_rule_count(draft->book, "voice", verb, "", USES[i]);
    bool listed = classes & (GV_CLASS_TRANSITIVE | GV_CLASS_PERSON_OBJECT | GV_CLASS_SE_PASSIVE);
    return fmax((transitive + 1) / (seen + 2), listed ? 0.5 : 0);
}

/* Word lists give inflected forms too: vendió counts for vender. */
static const char *citation_form(const gatherer *self, const char *word) {
    gv_draft *draft = self->draft;
    const char *lemma = gv_rule_best(draft->book, "lemma", word, self->pos);
    if (!lemma[0] || self->node->part == GV_POS_ADV)
        return word;
    if (!gv_is_nominal(self->node))
        return gv_word_count(draft, lemma, self->pos) > gv_word_count(draft, word, self->pos)
                   ? lemma
                   : word;
    gv_agreement own = gv_noun_features(draft, word);
    own.plural = false;
    return self->node->part == GV_POS_PROPN ? word : gv_agreeing_form(draft, word, "NOUN", own);
}

static void gather(gatherer *self, const gv_space_word *source, double share) {
    gv_draft *draft = self->draft;
    for (size_t i = 0; source && i < source->translations.count && !gv_failed(draft->error); i++) {
        const gv_space_word *target =
            gv_space_word_at(draft->space, source->translations.items[i], draft->error);
        if (!target || target->lemma.size == 0)
            continue;
        const char *lemma = citation_form(self, target->lemma.data);
        size_t at = 0;
        while (at < self->count && !gv_same(self->items[at].lemma, lemma))
            at++;
        if (at == MOST_GATHERED)
            continue;
        self->count += at == self->count;
        self->items[at].lemma = lemma;
        self->items[at].weight += share * gv_translation_weight(source, i);
        if (gv_same(lemma, target->lemma.data) && target->pos == tag_of(self->node->part))
            self->items[at].entry = target;
    }
}

/* The longest common subsequence of bytes, as a share of the longer word. Below half it is chance.
 */
static double likeness(const char *a, const char *b) {
    size_t rows = strnlen(a, LONGEST_COMPARED), columns = strnlen(b, LONGEST_COMPARED);
    size_t longest[LONGEST_COMPARED + 1] = {0};
    for (size_t i = 0; i < rows; i++)
        for (size_t j = 0, diagonal = 0; j < columns; j++) {
            size_t above = longest[j + 1];
            longest[j + 1] = a[i] == b[j] ? diagonal + 1 : gv_max_size(above, longest[j]);
            diagonal = above;
        }
    double share = (double)longest[columns] / (double)gv_max_size(gv_max_size(rows, columns), 1);
    return share < 0.5 ? 0 : share;
}

static double valency_fit(gv_draft *draft, const gv_node *node, const gv_node *verb) {
    static const double FLOOR = 0.02, ENOUGH = 0.4, PASSIVE_POWER = 2;
    double transitive = verb->pronominal || verb->preposition[0]
                            ? node->clause.passive ? 0 : ENOUGH
                            : gv_transitivity(draft, verb->lemma);
    double fit = log(FLOOR + fmin(transitive, ENOUGH)) - log(FLOOR + ENOUGH);
    if (node->clause.passive)
        return PASSIVE_POWER * fit;
    if (gv_dependent(draft, node, GV_DEP_CCOMP))
        return log(FLOOR + gv_rule_share(draft->book, "voice", verb->lemma, "", "clause")) / 2;
    return gv_dependent(draft, node, GV_DEP_OBJ) ? fit : 0;
}

static void score(gatherer *self, gv_word_option *option) {
    gv_draft *draft = self->draft;
    gv_node parts = {.part = self->node->part, .tail = "", .preposition = ""};
    gv_take_lemma(draft, &parts, option->lemma);
    double count = gv_word_count(draft, parts.lemma, self->pos);
    bool known = count > 0 || strchr(parts.lemma, ' ');
    /* Word lists hold many words as their own translations, and treebanks quote a few. */
    if (gv_same(option->lemma, self->node->source_lemma) && count == floor(count) && count < 20)
        known = false;
    if (!gv_same(parts.lemma, option->lemma))
        count = option->entry ? fmin(count, (double)option->entry->count / 2) : 0;
    option->score = DICTIONARY_POWER * log(option->weight) - (known ? 0 : UNKNOWN_PENALTY);
    if (draft->scoring == GV_CHOOSE_CT)
        return;
    option->score += COUNT_POWER * log(1 + count) +
                     LIKENESS_BONUS * likeness(self->node->source_lemma, option->lemma);
    if (parts.part == GV_POS_VERB)
        option->score += VALENCY_POWER * valency_fit(draft, self->node, &parts);
}

static int compare_options(const void *left, const void *right) {
    const gv_word_option *a = left, *b = right;
    return a->score != b->score ? GV_ORDER(b->score, a->score) : strcmp(a->lemma, b->lemma);
}

static const char *given_lemma(gv_draft *draft, gv_node *node, const char *pos) {
    const char *given = node->clause.passive ? gv_given(draft, node, "passive") : "";
    const gv_node *complement = gv_dependent(draft, node, GV_DEP_XCOMP);
    if (!given[0] && complement && complement->clause.marker && !node->source->object)
        given = gv_given(draft, node, "before infinitive");
    if (!given[0] && node->clause.existential && node->part == GV_POS_VERB)
        given = gv_function_word(draft, "existential");
    return given[0] ? given : gv_given(draft, node, pos);
}

/* Taggers and dictionaries disagree, so a word with no entry tries its other parts of speech. */
static void gather_elsewhere(gatherer *self, const gv_space_word **by_lemma,
                             const gv_space_word **by_form) {
    static const gv_pos PARTS[] = {GV_POS_ADJ, GV_POS_NOUN, GV_POS_ADV};
    gv_node *node = self->node;
    bool free_to_change =
        node->part != GV_POS_PROPN &&
        !(node->clause.exists && !node->clause.copula && node->role != GV_DEP_AMOD);
    for (size_t i = 0; i < GV_COUNT(PARTS) && self->count == 0 && free_to_change; i++) {
        const gv_space_word *word = by_form[tag_of(PARTS[i])];
        word = word || node->part == GV_POS_VERB ? word : by_lemma[tag_of(PARTS[i])];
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

/* -tion becomes -ción, if that gives a word that the grammar knows. */
static void gather_cognates(gatherer *self) {
    gv_draft *draft = self->draft;
    const char *word = self->node->source_lemma;
    size_t size = strnlen(word, LONGEST_COMPARED);
    for (size_t stem = 4; stem <= size && size < LONGEST_COMPARED && self->count == 0; stem++) {
        gv_rule_list rules =
            gv_rules_of(draft->book, "translation", gv_draft_print(draft, "-%s", word + stem));
        for (size_t i = 0; i < rules.count && self->count < MOST_GATHERED; i++) {
            const char *guess =
                gv_draft_print(draft, "%.*s%s", (int)stem, word, rules.items[i].value + 1);
            if (gv_same(rules.items[i].context, "cognate") &&
                gv_word_count(draft, guess, self->pos) > 0)
                self->items[self->count++] = (gv_word_option){guess, .weight = 1};
        }
    }
}

void gv_list_word_options(gv_draft *draft, gv_node *node, gv_word_options *options) {
    gatherer self = {draft, node,
                     gv_pos_name(node->part == GV_POS_PROPN ? GV_POS_NOUN : node->part),
                     .count = 0};
    const gv_space_word *by_lemma[GV_TAG_COUNT], *by_form[GV_TAG_COUNT];
    bool inflected = !gv_same(node->word, node->source_lemma);
    look_up(draft, GV_SIDE_SOURCE, node->source_lemma, by_lemma);
    look_up(draft, GV_SIDE_SOURCE, node->word, by_form);
    int tag = tag_of(node->part);
    node->entries[GV_SIDE_SOURCE] = by_lemma[tag];
    const char *given = given_lemma(draft, node, self.pos);
    *options = (gv_word_options){.origin = given[0] ? "the grammar" : "the dictionary"};
    gv_str rest = gv_str_of(given);
    for (gv_str one; given[0] && self.count < GV_MOST_OPTIONS && gv_str_next(&rest, '|', &one);
         self.count++)
        self.items[self.count] =
            (gv_word_option){gv_draft_keep(draft, one), .weight = 1 / (1 + (double)self.count)};
    if (!given[0]) {
        gather(&self, by_lemma[tag], 1);
        if (inflected && node->part != GV_POS_ADJ)
            gather(&self, by_form[tag], INFLECTED_SHARE);
        gather_elsewhere(&self, by_lemma, by_form);
    }
    if (self.count == 0 && node->part != GV_POS_PROPN) {
        gather_cognates(&self);
        options->origin = "its spelling";
    }
    for (size_t i = 0; i < self.count; i++)
        score(&self, &self.items[i]);
    qsort(self.items, self.count, sizeof *self.items, compare_options);
    for (size_t i = 0; i < gv_min_size(self.count, GV_MOST_OPTIONS); i++) {
        gv_word_option *option = &self.items[i];
        if (option->score < self.items[0].score - MARGIN)
            break;
        if (!option->entry) {
            look_up(draft, GV_SIDE_TARGET, option->lemma, by_form);
            option->entry = by_form[tag_of(node->part)];
        }
        options->items[options->count++] = *option;
    }
    if (node->part == GV_POS_PROPN && !given[0])
        gv_sift_name(draft, node, options);
}
