#include "transfer/links/parallel_text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/utf8.h"
#include "syntax/language_check.h"

/* Words are counted by the start of their lemma. That pools construir and construcción, and the
 * forms of a treebank that has no lemmas, which a text of a thousand sentences needs. */
enum { STEM_LETTERS = 5 };

/* Translations correlate at .9 in the logarithms of their lengths, and neighbouring lines at .3 or
 * less. That tells nothing of few segments, or of ones whose lengths differ by under a quarter. */
static const double LEAST_CORRELATION = .4, LEAST_SPREAD = .25, LEAST_JUDGED_SEGMENTS = 50;

typedef struct {
    gv_parallel_text *text;
    gv_text_side *side;
    gv_tree_analysis analysis;
    gv_buffer verb;
} reader;

static gv_str stem_of(gv_str lemma) {
    size_t end = 0;
    for (int letter = 0; letter < STEM_LETTERS && end < lemma.size; letter++)
        gv_utf8_next(lemma, &end);
    return (gv_str){lemma.data, end};
}

static bool add_word(reader *self, const gv_word *word, uint32_t segment, gv_error *error) {
    const gv_tree *tree = self->analysis.tree;
    const gv_passive *passive = &self->analysis.findings[word->id].passive;
    gv_string_table *strings = &self->text->strings;
    gv_text_side *side = self->side;
    if (!GV_RESERVE(side->words, side->capacity, side->count + 1, error))
        return false;
    gv_text_word *added = &side->words[side->count++];
    *added = (gv_text_word){.sentence = tree->sentence,
                            .id = (uint32_t)word->id,
                            .segment = segment,
                            .to_head = word->head ? (int32_t)(word->head - word) : 0,
                            .pos = (uint8_t)word->pos,
                            .dep = (uint8_t)word->dep,
                            .outcome = (uint8_t)gv_outcome_of(&self->analysis, word),
                            .as_participle = (uint8_t)gv_outcome_as_participle(tree, word),
                            .is_auxiliary = word->head && gv_is_auxiliary(word),
                            .is_passive = passive->voice != GV_ACTIVE,
                            .has_agent = passive->agent != NULL};
    gv_str lemma = word->lemma.size ? word->lemma : word->form;
    gv_str verb = gv_tree_analysis_lemma(&self->analysis, word);
    if (word->pos == GV_POS_ADJ && !added->is_passive && added->outcome != GV_OUTCOME_NOMINAL) {
        added->pos = GV_POS_VERB; /* taggers call a participle either */
        self->verb.size = 0;
        if (!gv_append_infinitive(tree, word, &self->verb, error))
            return false;
        verb = gv_buffer_str(&self->verb);
    }
    return gv_string_table_add(strings, word->form, &added->form, error) &&
           gv_string_table_add(strings, lemma, &added->lemma, error) &&
           gv_string_table_add(strings, verb.size ? verb : lemma, &added->verb, error) &&
           gv_string_table_add(strings, stem_of(strings->strings[added->verb]), &added->stem,
                               error);
}

/* A sentence with no sent_id goes by its place. */
static bool find_segment(reader *self, const gv_tree *tree, gv_tokenizer *segmenter,
                         uint32_t *segment, gv_error *error) {
    char place[24];
    gv_str name = tree->sent_id;
    self->side->sentences++;
    if (!name.data) {
        self->side->unnamed++;
        snprintf(place, sizeof place, "%" PRId64, tree->sentence);
        name = gv_str_of(place);
    } else if (segmenter && !(gv_tokenizer_start(segmenter, tree->sent_id, error) &&
                              gv_tokenizer_next(segmenter, &name, error))) {
        return !gv_failed(error) &&
               gv_fail(error, "the pattern 'segment' matches nothing in the sent_id '%.*s'",
                       GV_SHOW(tree->sent_id));
    }
    if (!gv_string_table_add(&self->text->segments, name, segment, error))
        return false;
    if (self->side->sentences == 1)
        self->side->first_segment = *segment;
    return true;
}

/* An empty line may have been parsed as a mark of punctuation, or as a blank token. */
static bool is_empty(const gv_tree *tree) {
    for (size_t id = 1; id <= tree->count; id++) {
        gv_str form = gv_str_trim(tree->words[id].form);
        if (tree->words[id].pos != GV_POS_PUNCT && form.size > 0 && !gv_str_is(form, "_"))
            return false;
    }
    return true;
}

static bool add_tree(reader *self, const gv_tree *tree, gv_tokenizer *segmenter, gv_error *error) {
    uint32_t segment = 0;
    bool ok = find_segment(self, tree, segmenter, &segment, error) &&
              gv_analyse(&self->analysis, tree, !tree->grammar->se.data, error);
    size_t count = is_empty(tree) ? 0 : tree->count;
    for (size_t id = 1; ok && id <= count; id++)
        ok = add_word(self, &tree->words[id], segment, error);
    return ok;
}

static bool check_language(const gv_parallel_text *text, const gv_text_side *side,
                           const char *language, gv_error *error) {
    uint32_t *counts = gv_alloc(text->strings.count, sizeof *counts, error);
    for (size_t i = 0; counts && i < side->count; i++)
        counts[side->words[i].form] += side->words[i].pos != GV_POS_PUNCT;
    bool ok = counts && gv_check_language(language, &text->strings, counts, error);
    free(counts);
    return ok;
}

bool gv_parallel_text_read(gv_parallel_text *text, gv_text_side *side, const char *name,
                           gv_treebank *treebank, gv_tokenizer *segmenter, const char *language,
                           gv_error *error) {
    reader self = {.text = text, .side = side};
    for (const gv_tree *tree; treebank && (tree = gv_treebank_next(treebank, error));)
        if (!add_tree(&self, tree, segmenter, error))
            break;
    gv_treebank_close(treebank);
    gv_tree_analysis_free(&self.analysis);
    gv_buffer_free(&self.verb);
    side->name = name;
    if (gv_failed(error))
        return false;
    if (side->sentences == 0)
        gv_error_set(error, GV_INVALID, "it has no sentences");
    else if (side->unnamed > 0 && side->unnamed < side->sentences)
        gv_error_set(error, GV_INVALID, "%" PRId64 " of its %" PRId64 " sentences have no sent_id",
                     side->unnamed, side->sentences);
    else if (!language || check_language(text, side, language, error))
        return true;
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "the %s '%.300s'", side == &text->source ? "source" : "target",
                        name);
    return false;
}

/* A counting sort, which keeps each segment's words in their order. */
static bool gather(gv_text_side *side, size_t segments, gv_error *error) {
    side->starts = gv_alloc(segments + 2, sizeof *side->starts, error);
    gv_text_word *sorted = side->starts ? gv_alloc(side->count, sizeof *sorted, error) : NULL;
    if (!sorted)
        return false;
    for (size_t i = 0; i < side->count; i++)
        side->starts[side->words[i].segment + 2]++;
    for (size_t segment = 2; segment < segments + 2; segment++)
        side->starts[segment] += side->starts[segment - 1];
    for (size_t i = 0; i < side->count; i++)
        sorted[side->starts[side->words[i].segment + 1]++] = side->words[i];
    free(side->words);
    side->words = sorted;
    side->capacity = side->count;
    return true;
}

/* A translation's length follows its original's, which that of another sentence does not. */
static bool check_lengths(const gv_parallel_text *text, gv_error *error) {
    double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (size_t segment = 0; segment < text->segments.count; segment++) {
        size_t from = gv_passage_of(&text->source, segment).count;
        size_t to = gv_passage_of(&text->target, segment).count;
        if (from == 0 || to == 0)
            continue;
        double a = log((double)from), b = log((double)to);
        n++, x += a, y += b, xx += a * a, yy += b * b, xy += a * b;
    }
    if (n < LEAST_JUDGED_SEGMENTS)
        return true;
    double variance = (xx - x * x / n) / n, target_variance = (yy - y * y / n) / n;
    if (fmin(variance, target_variance) < LEAST_SPREAD * LEAST_SPREAD)
        return true;
    double correlation = (xy - x * y / n) / n / sqrt(variance * target_variance);
    return correlation >= LEAST_CORRELATION ||
           gv_fail(error,
                   "the target is no translation of the source, segment by segment: their lengths "
                   "correlate at only %.2f. Are they of one text, and has no line been lost?",
                   correlation);
}

static bool pair(gv_parallel_text *text, gv_error *error) {
    const gv_text_side *source = &text->source, *target = &text->target;
    const gv_str *names = text->segments.strings;
    if (!source->unnamed != !target->unnamed)
        return gv_fail(error, "the source and the target share no segment: the %s has no sent_id",
                       source->unnamed ? "source" : "target");
    if (source->unnamed != target->unnamed)
        return gv_fail(error,
                       "with no sent_id, sentences are paired in order, but the source has %" PRId64
                       " and the target %" PRId64,
                       source->sentences, target->sentences);
    if (!gather(&text->source, text->segments.count, error) ||
        !gather(&text->target, text->segments.count, error))
        return false;
    bool shared = false;
    for (size_t segment = 0; segment < text->segments.count; segment++) {
        size_t from = gv_passage_of(source, segment).count,
               to = gv_passage_of(target, segment).count;
        if (from > 0 && to > 0 && gv_max_size(from, to) > GV_MOST_SEGMENT_WORDS)
            return gv_fail(error,
                           "segment '%.*s' has %zu words on one side, over the limit of %d; make "
                           "the segments sentences or paragraphs",
                           GV_SHOW(names[segment]), gv_max_size(from, to), GV_MOST_SEGMENT_WORDS);
        shared = shared || (from > 0 && to > 0);
    }
    if (shared)
        return check_lengths(text, error);
    return gv_fail(error,
                   "the source and the target share no segment: the source starts with '%.*s' and "
                   "the target with '%.*s'. Give them the same sent_ids, or set 'segment' to match "
                   "the part that is the same",
                   GV_SHOW(names[source->first_segment]), GV_SHOW(names[target->first_segment]));
}

bool gv_parallel_text_pair(gv_parallel_text *text, gv_error *error) {
    bool ok = pair(text, error);
    if (error->status == GV_INVALID)
        gv_error_prefix(error, "'%.250s' and '%.250s'", text->source.name, text->target.name);
    return ok;
}

void gv_parallel_text_free(gv_parallel_text *text) {
    free(text->source.words);
    free(text->source.starts);
    free(text->target.words);
    free(text->target.starts);
    gv_string_table_free(&text->strings);
    gv_string_table_free(&text->segments);
}
