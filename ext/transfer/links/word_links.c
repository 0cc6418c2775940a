#include "transfer/links/word_links.h"

#include <math.h>

#include "transfer/links/link_counts.h"
#include "transfer/links/word_order.h"

/* The constants were chosen on newstest2013, where halving or doubling any of them changes few
 * links. */
enum { ROUNDS = 4 };
/* The odds of a pair that is in the dictionary, and of one that is spelt the same. */
static const float LISTED_ODDS = 100, SAME_SPELLING_ODDS = 400;
/* What a linked neighbour in the trees adds to the odds. A function word adds a part of that. */
static const float TREE_ODDS = 4, FUNCTION_WORD_PART = .3F;
/* Unrelated words are as alike as this, and short ones by chance more so. */
static const float CHANCE_LIKENESS = .5F;
enum { SHORTEST_COGNATE = 4 };
/* Weaker links are dropped, so that memory grows with the words and not with their pairs. */
static const float LEAST_KEPT = .02F;

typedef struct {
    const gv_parallel_text *text;
    const gv_listed_pairs *dictionary;
    gv_spelling *spellings; /* by string */
    gv_link_counts counts;
    gv_link_list *links, *hints; /* by segment */
    gv_passage from, to;         /* of the segment in hand */
    float *room;                 /* its matrices */
    size_t capacity;
} linker;

static bool add_link(gv_link_list *list, size_t source, size_t target, float weight,
                     gv_error *error) {
    if (!GV_RESERVE(list->links, list->capacity, list->count + 1, error))
        return false;
    list->links[list->count++] = (gv_word_link){(uint16_t)source, (uint16_t)target, weight};
    return true;
}

static bool is_content(const gv_text_word *word) {
    return word->pos <= GV_POS_ADV || word->pos == GV_POS_NUM;
}

static float hint_for(const linker *self, const gv_text_word *source, const gv_text_word *target) {
    const gv_spelling *a = &self->spellings[source->verb], *b = &self->spellings[target->verb];
    bool content = is_content(source) && is_content(target);
    float likeness = 0;
    if (source->form == target->form && (content || source->pos == target->pos))
        likeness = 1;
    else if (content && a->size >= SHORTEST_COGNATE && b->size >= SHORTEST_COGNATE)
        likeness = gv_spelling_likeness(a, b);
    float odds =
        likeness > CHANCE_LIKENESS
            ? powf(SAME_SPELLING_ODDS, (likeness - CHANCE_LIKENESS) / (1 - CHANCE_LIKENESS))
            : 1;
    bool listed = gv_listed_pairs_have(self->dictionary, source->verb, target->verb) ||
                  gv_listed_pairs_have(self->dictionary, source->form, target->form);
    return listed ? odds + LISTED_ODDS : odds;
}

static bool find_hints(linker *self, gv_link_list *hints, gv_error *error) {
    for (size_t i = 0; i < self->from.count; i++)
        for (size_t j = 0; j < self->to.count; j++) {
            float hint = hint_for(self, &self->from.words[i], &self->to.words[j]);
            if (hint > 1 && !add_link(hints, i, j, hint, error))
                return false;
        }
    return true;
}

static bool count_links(linker *self, const gv_link_list *list, double sign, gv_error *error) {
    for (const gv_word_link *link = list->links; link < list->links + list->count; link++)
        if (!gv_link_counts_add(&self->counts, &self->from.words[link->source],
                                &self->to.words[link->target], sign * link->weight, error))
            return false;
    return true;
}

/* For each pair, the links between their heads and between their dependents. `linked` is scratch.
 */
static void find_support(const linker *self, const gv_link_list *list, float *support,
                         float *linked) {
    size_t width = self->to.count, cells = self->from.count * width;
    memset(support, 0, cells * sizeof *support);
    memset(linked, 0, cells * sizeof *linked);
    for (const gv_word_link *link = list->links; link < list->links + list->count; link++) {
        const gv_text_word *from = &self->from.words[link->source],
                           *to = &self->to.words[link->target];
        size_t cell = link->source * width + link->target;
        linked[cell] = link->weight;
        if (from->to_head && to->to_head)
            support[(ptrdiff_t)cell + from->to_head * (ptrdiff_t)width + to->to_head] +=
                link->weight * (is_content(from) && is_content(to) ? 1 : FUNCTION_WORD_PART);
    }
    for (size_t i = 0; i < self->from.count; i++)
        for (size_t j = 0; self->from.words[i].to_head && j < width; j++)
            if (self->to.words[j].to_head)
                support[i * width + j] += linked[(ptrdiff_t)(i * width + j) +
                                                 self->from.words[i].to_head * (ptrdiff_t)width +
                                                 self->to.words[j].to_head];
}

static bool link_segment(linker *self, gv_link_list *list, const gv_link_list *hints,
                         gv_error *error) {
    size_t rows = self->from.count, columns = self->to.count, cells = rows * columns;
    size_t longer = gv_max_size(rows, columns);
    if (!GV_RESERVE(self->room, self->capacity, 2 * cells + gv_word_order_room(longer, longer),
                    error) ||
        !count_links(self, list, -1, error))
        return false;
    float *by_source = self->room, *by_target = by_source + cells, *scratch = by_target + cells;
    find_support(self, list, by_source, scratch);
    for (size_t i = 0, next = 0; i < rows; i++)
        for (size_t j = 0; j < columns; j++) {
            bool hinted = next < hints->count && hints->links[next].source == i &&
                          hints->links[next].target == j;
            gv_link_odds odds =
                gv_link_odds_of(&self->counts, &self->from.words[i], &self->to.words[j],
                                hinted ? hints->links[next++].weight : 1);
            float tree = 1 + TREE_ODDS * by_source[i * columns + j];
            by_source[i * columns + j] = odds.of_source * tree;
            by_target[j * rows + i] = odds.of_target * tree;
        }
    gv_weigh_by_word_order(by_source, rows, columns, scratch);
    gv_weigh_by_word_order(by_target, columns, rows, scratch);
    list->count = 0;
    for (size_t i = 0; i < rows; i++)
        for (size_t j = 0; j < columns; j++) {
            float both = by_source[i * columns + j] * by_target[j * rows + i];
            if (both >= LEAST_KEPT * LEAST_KEPT &&
                !add_link(list, i, j, fminf(sqrtf(both), 1), error))
                return false;
        }
    return count_links(self, list, 1, error);
}

static bool run_round(linker *self, bool first, const gv_cancel *cancel, gv_error *error) {
    gv_link_counts_review(&self->counts);
    for (size_t segment = 0; segment < self->text->segments.count; segment++) {
        self->from = gv_passage_of(&self->text->source, segment);
        self->to = gv_passage_of(&self->text->target, segment);
        if (self->from.count > 0 && self->to.count > 0 &&
            !(gv_proceed(cancel, error) &&
              (!first || find_hints(self, &self->hints[segment], error)) &&
              link_segment(self, &self->links[segment], &self->hints[segment], error)))
            return false;
    }
    return true;
}

gv_link_list *gv_link_words(const gv_parallel_text *text, const gv_listed_pairs *dictionary,
                            const gv_cancel *cancel, gv_error *error) {
    size_t segments = text->segments.count;
    linker self = {.text = text, .dictionary = dictionary};
    bool ok = (self.spellings = gv_alloc(text->strings.count, sizeof *self.spellings, error)) &&
              (self.links = gv_alloc(segments, sizeof *self.links, error)) &&
              (self.hints = gv_alloc(segments, sizeof *self.hints, error)) &&
              gv_link_counts_start(&self.counts, text, error);
    for (size_t id = 0; ok && id < text->strings.count; id++)
        self.spellings[id] = gv_spelling_of(text->strings.strings[id]);
    for (int round = 0; ok && round < ROUNDS; round++)
        ok = run_round(&self, round == 0, cancel, error);
    free(self.spellings);
    free(self.room);
    gv_link_counts_free(&self.counts);
    gv_link_lists_free(self.hints, segments);
    if (ok)
        return self.links;
    gv_link_lists_free(self.links, segments);
    return NULL;
}

void gv_link_lists_free(gv_link_list *lists, size_t count) {
    for (size_t i = 0; lists && i < count; i++)
        free(lists[i].links);
    free(lists);
}
