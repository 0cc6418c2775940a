#include "transfer/links/link_counts.h"

#include <math.h>

/* A stem's own links outweigh the labels and hints once it has this many. */
static const double PRIOR_LINKS = 3;
/* A pair with fewer links than this is mostly a guess, and is discounted. */
static const double DOUBTFUL_LINKS = .3;
/* Before any link is counted, a label is taken to go with itself so much more than with another. */
static const double SAME_LABEL = 8;
/* The relation mostly repeats the part of speech, so its odds count to this power. */
static const double RELATION_POWER = .5;

bool gv_link_counts_start(gv_link_counts *counts, const gv_parallel_text *text, gv_error *error) {
    counts->source = gv_alloc(text->strings.count, sizeof *counts->source, error);
    counts->target =
        counts->source ? gv_alloc(text->strings.count, sizeof *counts->target, error) : NULL;
    if (!counts->target)
        return false;
    for (size_t segment = 0; segment < text->segments.count; segment++) {
        gv_passage from = gv_passage_of(&text->source, segment);
        gv_passage to = gv_passage_of(&text->target, segment);
        if (from.count == 0 || to.count == 0)
            continue;
        for (size_t i = 0; i < from.count; i++)
            counts->source[from.words[i].stem].tokens++;
        for (size_t j = 0; j < to.count; j++)
            counts->target[to.words[j].stem].tokens++;
        counts->source_tokens += (double)from.count;
        counts->target_tokens += (double)to.count;
    }
    return true;
}

bool gv_link_counts_add(gv_link_counts *counts, const gv_text_word *source,
                        const gv_text_word *target, double weight, gv_error *error) {
    size_t known = counts->pairs.count;
    uint32_t id = 0, key[] = {source->stem, target->stem};
    if (!GV_RESERVE(counts->pair_links, counts->capacity, known + 1, error) ||
        !gv_string_table_add(&counts->pairs, GV_KEY(key), &id, error))
        return false;
    counts->pair_links[id] = (id == known ? 0 : counts->pair_links[id]) + weight;
    counts->source[source->stem].links += weight;
    counts->target[target->stem].links += weight;
    counts->pos.counts[source->pos][target->pos] += weight;
    counts->dep.counts[source->dep][target->dep] += weight;
    return true;
}

/* Each pair's links over those that chance would give it, drawn towards the first guess. */
static void review(gv_label_counts *labels, double power) {
    const double guess_weight = 10;
    double rows[GV_LINK_LABELS] = {0}, columns[GV_LINK_LABELS] = {0}, total = 1;
    for (size_t i = 0; i < GV_LINK_LABELS; i++)
        for (size_t j = 0; j < GV_LINK_LABELS; j++) {
            rows[i] += labels->counts[i][j];
            columns[j] += labels->counts[i][j];
            total += labels->counts[i][j];
        }
    for (size_t i = 0; i < GV_LINK_LABELS; i++)
        for (size_t j = 0; j < GV_LINK_LABELS; j++) {
            double guess = (i == j ? SAME_LABEL : 1) / 2;
            double odds = (labels->counts[i][j] + guess_weight * guess) /
                          (rows[i] * columns[j] / total + guess_weight);
            labels->odds[i][j] = (float)pow(odds, power);
        }
}

void gv_link_counts_review(gv_link_counts *counts) {
    review(&counts->pos, 1);
    review(&counts->dep, RELATION_POWER);
}

gv_link_odds gv_link_odds_of(const gv_link_counts *counts, const gv_text_word *source,
                             const gv_text_word *target, float hint) {
    const gv_stem_count *from = &counts->source[source->stem], *to = &counts->target[target->stem];
    uint32_t key[] = {source->stem, target->stem};
    uint32_t id = gv_string_table_find(&counts->pairs, GV_KEY(key));
    double links = id == GV_NO_ID ? 0 : fmax(counts->pair_links[id], 0);
    links = links * links / (links + DOUBTFUL_LINKS);
    double pos = counts->pos.odds[source->pos][target->pos];
    double prior = PRIOR_LINKS * hint * pos;
    double relation = counts->dep.odds[source->dep][target->dep];
    return (gv_link_odds){
        (float)(relation * (links * counts->target_tokens / to->tokens + prior) /
                (from->links + PRIOR_LINKS)),
        (float)(relation * (links * counts->source_tokens / from->tokens + prior) /
                (to->links + PRIOR_LINKS))};
}

void gv_link_counts_free(gv_link_counts *counts) {
    gv_string_table_free(&counts->pairs);
    free(counts->pair_links);
    free(counts->source);
    free(counts->target);
}
