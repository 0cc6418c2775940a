#include "generation/word_options.h"

#include <math.h>

#include "generation/dictionary.h"
#include "generation/forms.h"
#include "syntax/labels.h"

/* The weights of the score's parts, chosen on newstest2013. */
static const double DICTIONARY_POWER = 2.0;
static const double COUNT_POWER = 0.3;
static const double LIKENESS_BONUS = 1.5;
static const double PEOPLE_BONUS = 0.6;
static const double UNKNOWN_PENALTY = 2.0;
/* Context seldom lifts an option that is further behind the best. */
static const double MARGIN = 2.0;

/* Staff are fired as workers are, though the counts have never met them. */
static bool is_done_to_people(gv_draft *draft, const gv_node *verb, const gv_word_option *option) {
    const gv_passive *passive = &draft->analysis.findings[verb->source->id].passive;
    const gv_word *patient = gv_referent(
        passive->voice != GV_ACTIVE && !passive->object ? passive->patient : verb->source->object);
    if (!patient || !option->entry || option->entry->animacy != GV_ANIMACY_HUMAN)
        return false;
    const gv_space_word *found[GV_TAG_COUNT];
    gv_look_up(draft, GV_SIDE_SOURCE, gv_node_of(draft, patient)->source_lemma, found);
    gv_space_animacy animacy =
        found[GV_TAG_NOUN] ? found[GV_TAG_NOUN]->animacy : GV_ANIMACY_UNKNOWN;
    return animacy == GV_ANIMACY_HUMAN || animacy == GV_ANIMACY_GROUP ||
           gv_in_class(draft, gv_node_of(draft, patient), "human");
}

static void score(gv_gathering *self, gv_word_option *option) {
    gv_draft *draft = self->draft;
    gv_node parts = {.part = self->node->part, .tail = "", .preposition = ""};
    gv_take_lemma(draft, &parts, option->lemma);
    double count = gv_word_count(draft, parts.lemma, self->pos);
    bool known = count > 0 || strchr(parts.lemma, ' ');
    if (!gv_same(parts.lemma, option->lemma))
        count = option->entry ? fmin(count, (double)option->entry->count / 2) : 0;
    option->score = DICTIONARY_POWER * log(option->weight) - (known ? 0 : UNKNOWN_PENALTY);
    if (draft->scoring == GV_CHOOSE_CT)
        return;
    option->score += COUNT_POWER * log(1 + count) +
                     LIKENESS_BONUS * gv_likeness(self->node->source_lemma, option->lemma);
    if (parts.part == GV_POS_VERB)
        option->score += gv_valency_fit(draft, self->node, &parts) +
                         (is_done_to_people(draft, self->node, option) ? PEOPLE_BONUS : 0);
}

static int compare_options(const void *left, const void *right) {
    const gv_word_option *a = left, *b = right;
    return a->score != b->score ? GV_ORDER(b->score, a->score) : strcmp(a->lemma, b->lemma);
}

/* Rivals are separated by bars, the likeliest first. */
static void gather_given(gv_gathering *self, const char *given) {
    gv_str rest = gv_str_of(given);
    for (gv_str one; self->count < GV_MOST_OPTIONS && gv_str_next(&rest, '|', &one); self->count++)
        self->items[self->count] = (gv_word_option){gv_draft_keep(self->draft, one),
                                                    .weight = 1 / (1 + (double)self->count)};
}

static void keep_best(gv_gathering *self, gv_word_options *options) {
    for (size_t i = 0; i < self->count; i++)
        score(self, &self->items[i]);
    qsort(self->items, self->count, sizeof *self->items, compare_options);
    for (size_t i = 0; i < gv_min_size(self->count, GV_MOST_OPTIONS) &&
                       self->items[i].score >= self->items[0].score - MARGIN;
         i++) {
        gv_word_option *option = &self->items[i];
        const gv_space_word *found[GV_TAG_COUNT];
        if (!option->entry) {
            gv_look_up(self->draft, GV_SIDE_TARGET, option->lemma, found);
            option->entry = found[gv_tag_of_part(self->node->part)];
        }
        options->items[options->count++] = *option;
    }
}

void gv_list_word_options(gv_draft *draft, gv_node *node, gv_word_options *options) {
    const gv_space_word *by_lemma[GV_TAG_COUNT], *by_form[GV_TAG_COUNT];
    gv_look_up(draft, GV_SIDE_SOURCE, node->source_lemma, by_lemma);
    gv_look_up(draft, GV_SIDE_SOURCE, node->word, by_form);
    bool name = node->part == GV_POS_PROPN;
    node->capital =
        name && !gv_in_class(draft, node, "month") && !gv_in_class(draft, node, "weekday");
    if (name && gv_is_adjective_in_name(draft, node, by_form[GV_TAG_ADJ]))
        node->part = GV_POS_ADJ;
    node->entries[GV_SIDE_SOURCE] = by_lemma[gv_tag_of_part(node->part)];
    gv_gathering self = {draft, node, gv_pos_name(gv_is_nominal(node) ? GV_POS_NOUN : node->part),
                         .count = 0};
    const char *given = gv_given_lemma(draft, node, self.pos);
    *options = (gv_word_options){.origin = given[0] ? "the grammar" : "the dictionary"};
    if (given[0])
        gather_given(&self, given);
    else
        gv_gather_translations(&self, by_lemma, by_form);
    if (self.count == 0 && node->part != GV_POS_PROPN) {
        gv_gather_cognates(&self);
        options->origin = "its spelling";
    }
    keep_best(&self, options);
    if (node->part == GV_POS_PROPN && !given[0])
        gv_sift_name(draft, node, options);
}
