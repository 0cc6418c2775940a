#include "phrases/beam_search.h"

#include <math.h>

/*
 * A copy's four probabilities are what the word's translations leave over, or LEAST_LEFT, times the
 * chance that a word with no translation stays as it is.
 */
#define LEAST_LEFT 0.05F
#define WORD_STAYS 0.4F

/* In log10. A name does stay, and being unknown to the language model is less against it. */
#define NAME_BONUS 1.0

/* In log10, for each tenfold beam: how far behind its stack's best a hypothesis is still kept, */
#define MARGIN 4.0
/* and the most that a context is expected to add to an option's estimate. */
#define HOPE 2.0

typedef struct {
    float score; /* less the estimates of the words covered, so that a hard word is no handicap */
    gv_history history;
    uint32_t next, covered; /* the first token left, and a bit for each from there on */
    uint32_t previous;      /* hypothesis */
    uint16_t first, count;  /* the tokens of the last step */
    const gv_translation_option *option;
} hypothesis;

typedef struct {
    size_t count, worst;
    float best, bar;
} stack;

typedef struct {
    const gv_source_phrase *phrases[GV_LONGEST_PHRASE]; /* that start here, by length, or NULL */
    gv_target_word copied;
    gv_translation_option copy;
    float estimate, later, earlier;
    bool is_mark;
} position;

struct gv_beam_search {
    gv_translator translator;
    size_t beam, length;
    float margin, hope;
    bool ends_line;
    position positions[GV_LONGEST_PIECE];
    stack stacks[GV_LONGEST_PIECE + 1]; /* by the tokens covered */
    hypothesis hypotheses[];            /* `beam` for each stack */
};

gv_beam_search *gv_beam_search_new(const gv_translator *translator, gv_error *error) {
    size_t beam = (size_t)translator->settings.beam;
    gv_beam_search *self =
        gv_alloc(1, sizeof *self + (GV_LONGEST_PIECE + 1) * beam * sizeof(hypothesis), error);
    if (self) {
        double tenfolds = fmax(log10((double)beam), 1);
        self->translator = *translator;
        self->beam = beam;
        self->margin = (float)(MARGIN * tenfolds);
        self->hope = (float)(HOPE * tenfolds);
    }
    return self;
}

static bool describe_position(gv_beam_search *self, const gv_source_text *text, size_t token,
                              size_t room, position *at, gv_error *error) {
    const gv_translator *translator = &self->translator;
    const gv_phrase_index *index = translator->index;
    const gv_source_token *source = &text->tokens[token];
    *at = (position){.is_mark = source->is_mark};
    for (size_t count = 1; count <= gv_min_size(index->longest, room); count++) {
        uint32_t id =
            gv_string_table_find(&index->sources, gv_source_phrase_at(text, token, count));
        if ((id == GV_NO_ID && count == 1) || source[count - 1].is_number)
            break;
        if (id != GV_NO_ID && index->phrases[id].count > 0)
            at->phrases[count - 1] = &index->phrases[id];
    }
    if (!gv_find_word(&translator->model->words, gv_source_phrase_at(text, token, 1),
                      &at->copied.known, error))
        return false;
    const gv_source_phrase *word = at->phrases[0];
    bool is_name = source->has_capital && !source->opens_sentence;
    float chance = word ? fmaxf(1 - word->translated, LEAST_LEFT) * (is_name ? 1 : WORD_STAYS) : 1;
    gv_history none = GV_EMPTY_CONTEXT;
    at->copy.length = !source->is_mark || translator->scores_marks;
    at->copy.estimate = at->copy.score =
        (float)(translator->settings.table_weight * 4 * log10f(chance) +
                (word && is_name ? NAME_BONUS : 0) + translator->settings.word_bonus);
    if (at->copy.length)
        at->copy.estimate += gv_score_any_word(translator->model, &none, at->copied.known);
    at->estimate =
        fmaxf(at->copy.estimate, word ? index->options[word->first].estimate : -INFINITY);
    at->later = word ? word->later : 0;
    at->earlier = word ? word->earlier : 0;
    return true;
}

static void push(gv_beam_search *self, size_t level, const hypothesis *offered) {
    stack *own = &self->stacks[level];
    hypothesis *items = self->hypotheses + level * self->beam;
    size_t place = 0;
    while (place < own->count &&
           (items[place].history != offered->history || items[place].covered != offered->covered ||
            items[place].next != offered->next))
        place++;
    if (place == self->beam)
        place = own->worst;
    if (place < own->count && items[place].score >= offered->score)
        return;
    items[place] = *offered;
    own->count += place == own->count;
    own->best = fmaxf(own->best, offered->score);
    own->bar = own->best - self->margin;
    if (own->count < self->beam)
        return;
    for (size_t i = 0; i < own->count; i++)
        if (items[i].score < items[own->worst].score)
            own->worst = i;
    own->bar = fmaxf(own->bar, items[own->worst].score);
}

/* `grown` has all but the option. False if this one, and so any after it, has no hope. */
static bool try_option(gv_beam_search *self, size_t level, hypothesis grown,
                       const gv_translation_option *option, const gv_target_word *words) {
    const gv_language_model *model = self->translator.model;
    float bar = self->stacks[level].bar;
    if (grown.score + option->estimate + self->hope < bar)
        return false;
    grown.score += option->score;
    for (size_t i = 0; i < option->length && grown.score >= bar; i++)
        grown.score += gv_score_any_word(model, &grown.history, words[i].known);
    if (level == self->length && self->ends_line && model->end != GV_NO_ID)
        grown.score += gv_score_any_word(model, &grown.history, model->end);
    grown.option = option;
    if (grown.score >= bar)
        push(self, level, &grown);
    return true;
}

/* Only neighbours may gain by changing places, or a word would gain from each that it passes. */
static float score_jumps(const gv_beam_search *self, const hypothesis *from, size_t first,
                         float earlier) {
    float sum = 0;
    for (size_t token = from->next; token < first; token++) {
        float odds =
            self->positions[token].later + earlier - (float)self->translator.settings.distortion;
        if (!(from->covered >> (token - from->next) & 1))
            sum += token + 1 == first ? odds : fminf(odds, 0);
    }
    return sum;
}

static void try_phrases(gv_beam_search *self, size_t level, const hypothesis *from, size_t first) {
    const gv_phrase_index *index = self->translator.index;
    const position *start = &self->positions[first];
    float estimates = 0, earlier = -INFINITY;
    uint32_t covered = from->covered;
    for (size_t count = 1; count <= gv_min_size(index->longest, self->length - first); count++) {
        const position *last = start + count - 1;
        uint32_t bit = 1U << (first + count - 1 - from->next);
        if (covered & bit || (last->is_mark && first > from->next))
            return;
        covered |= bit;
        estimates += last->estimate;
        earlier = fmaxf(earlier, last->earlier);
        const gv_source_phrase *phrase = start->phrases[count - 1];
        if (!phrase && count > 1)
            continue;
        uint32_t done = (uint32_t)__builtin_ctz(~covered);
        hypothesis grown = {.score =
                                from->score - estimates + score_jumps(self, from, first, earlier),
                            .history = from->history,
                            .next = from->next + done,
                            .covered = covered >> done,
                            .previous = (uint32_t)(from - self->hypotheses),
                            .first = (uint16_t)first,
                            .count = (uint16_t)count};
        for (size_t i = 0; phrase && i < phrase->count; i++) {
            const gv_translation_option *option = &index->options[phrase->first + i];
            if (!try_option(self, level + count, grown, option,
                            index->target_words + option->first))
                break;
        }
        if (count == 1)
            try_option(self, level + 1, grown, &start->copy, &start->copied);
    }
}

static void sort_stack(hypothesis *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        hypothesis moved = items[i];
        size_t to = i;
        for (; to > 0 && items[to - 1].score < moved.score; to--)
            items[to] = items[to - 1];
        items[to] = moved;
    }
}

static void fill_stacks(gv_beam_search *self) {
    for (size_t level = 0; level <= self->length; level++) {
        const stack *own = &self->stacks[level];
        hypothesis *items = self->hypotheses + level * self->beam;
        sort_stack(items, own->count); /* the best go first, and raise the bars for the rest */
        for (const hypothesis *from = items; from < items + own->count && from->score >= own->bar;
             from++) {
            size_t end = from->next + (size_t)self->translator.settings.reordering + 1;
            for (size_t first = from->next; first < gv_min_size(end, self->length); first++) {
                try_phrases(self, level, from, first);
                if (self->positions[first].is_mark)
                    break;
            }
        }
    }
}

bool gv_search_translation(gv_beam_search *search, const gv_source_text *text, gv_piece *piece,
                           gv_translation_step *steps, gv_error *error) {
    search->length = piece->count;
    search->ends_line = piece->ends_line;
    piece->score = 0;
    for (size_t i = 0; i < piece->count; i++) {
        position *at = &search->positions[i];
        if (!describe_position(search, text, piece->first + i, piece->count - i, at, error))
            return false;
        search->stacks[i + 1] = (stack){.best = -INFINITY, .bar = -INFINITY};
        piece->score += at->estimate;
    }
    search->stacks[0] = (stack){.count = 1};
    search->hypotheses[0] = (hypothesis){
        .history = piece->starts_line ? search->translator.model->start : GV_EMPTY_CONTEXT};
    fill_stacks(search);

    const hypothesis *all = search->hypotheses, *best = all + piece->count * search->beam;
    piece->score += best->score;
    piece->step_count = 0;
    for (const hypothesis *at = best; at != all; at = all + at->previous)
        piece->step_count++;
    gv_translation_step *step = steps + piece->step_count;
    for (const hypothesis *at = best; at != all; at = all + at->previous) {
        bool is_copy = at->option == &search->positions[at->first].copy;
        *--step =
            (gv_translation_step){piece->first + at->first, at->count, is_copy ? NULL : at->option};
    }
    return true;
}
