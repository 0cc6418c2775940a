#include "phrases/wording.h"

#include <stdio.h>

#define WEAKEST_LINK 1e-4F /* a chance of 1 in 100 each way */

/* Bit s of links[t] joins target word t to source word s. */
static void link_words(const gv_wording *self, const gv_source_text *source,
                       const gv_translation_step *step, unsigned links[GV_LONGEST_PHRASE]) {
    const gv_phrase_index *index = self->index;
    size_t length = step->option->length;
    float strengths[GV_LONGEST_PHRASE][GV_LONGEST_PHRASE];
    unsigned linked = 0;
    for (size_t s = 0; s < step->count && step->count * length > 1; s++) {
        uint32_t word =
            gv_string_table_find(&index->sources, gv_source_phrase_at(source, step->first + s, 1));
        for (size_t t = 0; t < length; t++)
            strengths[s][t] = gv_word_pair_strength(
                index, word, index->target_words[step->option->first + t].word);
    }
    while (step->count * length > 1) {
        float best = WEAKEST_LINK;
        size_t best_source = 0, best_target = length;
        for (size_t s = 0; s < step->count; s++)
            for (size_t t = 0; t < length; t++)
                if (!links[t] && !(linked >> s & 1) && strengths[s][t] > best)
                    best = strengths[s][t], best_source = s, best_target = t;
        if (best_target == length)
            break;
        linked |= links[best_target] = 1U << best_source;
    }
    for (size_t t = 0; !linked && t < length; t++)
        links[t] = (1U << step->count) - 1;
}

static bool append_item(gv_buffer *list, gv_str item, gv_error *error) {
    return gv_buffer_append(list, gv_str_of(list->size ? " " : ""), error) &&
           gv_buffer_append(list, item, error);
}

static bool add_link(gv_wording *self, size_t token, gv_error *error) {
    char link[48];
    snprintf(link, sizeof link, "%zu-%zu", token - self->line_start, self->token_count);
    return append_item(&self->links, gv_str_of(link), error);
}

/* What stands before `token` in the source, where that has no white space. */
static gv_str gap_before(const gv_source_token *token) {
    const char *start = token[-1].written.data + token[-1].written.size;
    gv_str gap = {start, (size_t)(token->written.data - start)};
    return gv_str_trim(gap).size == gap.size ? gap : gv_str_of(" ");
}

/* `first` is the line's. A mark of an earlier step has a token after it: that of this step. */
static gv_str choose_gap(const gv_wording *self, const gv_source_token *first, gv_str word,
                         const gv_source_token *copy) {
    const gv_source_token *before = self->copy;
    if (self->token_count == 0)
        return gv_str_of("");
    if (copy && copy > first && (copy->is_mark || (before && copy == before + 1)))
        return gap_before(copy);
    if (before && before->is_mark && before < first + self->covered)
        return gap_before(before + 1);
    bool is_joined = gv_str_starts(word, "'") || gv_str_ends(gv_buffer_str(&self->text), "'");
    return gv_str_of(is_joined ? "" : " ");
}

static bool add_word(gv_wording *self, const gv_source_text *source, size_t first, unsigned links,
                     gv_str word, gv_error *error) {
    const gv_source_token *copy = NULL;
    bool is_name = false;
    for (size_t token = first; links; token++, links >>= 1) {
        const gv_source_token *linked = &source->tokens[token];
        if (!(links & 1))
            continue;
        if (gv_str_equal(word, gv_source_phrase_at(source, token, 1)) &&
            (!linked->is_mark || token == self->line_start + self->covered))
            copy = linked;
        is_name |= linked->has_capital && !linked->opens_sentence;
        if (!add_link(self, token, error))
            return false;
    }
    bool as_written = copy && (!copy->opens_sentence || self->capital_due || !copy->has_capital);
    gv_str written = as_written ? copy->written : gv_usual_spelling(self->capitals, word, is_name);
    bool capital =
        self->capital_due || (!as_written && is_name && self->capitals->words.count == 0);
    bool ok =
        gv_buffer_append(&self->text,
                         choose_gap(self, source->tokens + self->line_start, word, copy), error) &&
        (capital ? gv_append_capitalized : gv_buffer_append)(&self->text, written, error) &&
        append_item(&self->tokens, word, error);
    self->capital_due = false;
    self->copy = copy;
    self->token_count++;
    return ok;
}

void gv_wording_start(gv_wording *wording, size_t line_start) {
    wording->text.size = wording->tokens.size = wording->links.size = 0;
    wording->token_count = wording->covered = 0;
    wording->line_start = line_start;
    wording->copy = NULL;
}

bool gv_wording_add(gv_wording *wording, const gv_source_text *source,
                    const gv_translation_step *step, gv_error *error) {
    const gv_phrase_index *index = wording->index;
    const gv_source_token *in_order = &source->tokens[wording->line_start + wording->covered];
    unsigned links[GV_LONGEST_PHRASE] = {0};
    bool ok = true;
    wording->capital_due = in_order->opens_sentence && in_order->has_capital;
    if (step->option)
        link_words(wording, source, step, links);
    else
        ok = add_word(wording, source, step->first, 1, gv_source_phrase_at(source, step->first, 1),
                      error);
    for (size_t t = 0; ok && step->option && t < step->option->length; t++)
        ok = add_word(wording, source, step->first, links[t],
                      index->targets.strings[index->target_words[step->option->first + t].word],
                      error);
    wording->covered += step->count;
    return ok;
}

void gv_wording_free(gv_wording *wording) {
    gv_buffer_free(&wording->text);
    gv_buffer_free(&wording->tokens);
    gv_buffer_free(&wording->links);
}
