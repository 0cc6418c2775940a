#include "morphology/contractions.h"

#include "morphology/spelling.h"

/* The part of a preposition that a contraction may lose, and of an article that it may keep. */
enum { LETTERS_LOST = 1, LETTERS_KEPT = 3 };

/* A contraction may be commoner than its preposition, as German am is, but not this many times. */
enum { MOST_EXCESS = 3 };

bool gv_is_article(gv_word_groups *groups, uint32_t word) {
    return gv_word_groups_very_common(groups, word) &&
           gv_readings_summary(groups->readings, word).determiner;
}

bool gv_contraction_parts_find(gv_contraction_parts *parts, gv_word_groups *groups,
                               gv_error *error) {
    const gv_readings *readings = groups->readings;
    size_t count = 0;
    uint32_t *ranking = gv_vocabulary_ranking(&readings->words, 1, &count, readings->cancel, error);
    if (!ranking)
        return false;
    parts->preposition_count = parts->article_count = 0;
    for (size_t i = 0; i < count; i++) {
        const gv_grouped_word *word = &groups->of[ranking[i]];
        if (word->word_class != GV_CLOSED_CLASS || gv_word_groups_partial(groups, ranking[i]))
            continue;
        if (gv_readings_summary(readings, ranking[i]).preposition && !word->values &&
            parts->preposition_count < GV_MOST_PARTS)
            parts->prepositions[parts->preposition_count++] = ranking[i];
        if (gv_is_article(groups, ranking[i]) && word->listed &&
            parts->article_count < GV_MOST_PARTS)
            parts->articles[parts->article_count++] = ranking[i];
    }
    free(ranking);
    return true;
}

bool gv_is_contraction(const gv_word_groups *groups, uint32_t word) {
    const gv_readings *readings = groups->readings;
    if (groups->of[word].word_class != GV_CLOSED_CLASS)
        return false;
    gv_str rest = readings->lemmas.strings[groups->of[word].lemma], part;
    for (gv_str_next(&rest, ' ', &part); gv_str_next(&rest, ' ', &part);) {
        uint32_t id = gv_string_table_find(&readings->words.words, part);
        if (id != GV_NO_ID &&
            (groups->of[word].skewed || gv_readings_summary(readings, id).article))
            return true;
    }
    return false;
}

static bool append_leader(gv_word_groups *groups, gv_str part, gv_buffer *text, gv_error *error) {
    uint32_t word = gv_string_table_find(&groups->readings->words.words, part);
    if (word != GV_NO_ID)
        part = gv_word_groups_form(groups, gv_word_groups_leader(groups, word));
    return gv_buffer_append(text, gv_str_of(text->size ? " " : ""), error) &&
           gv_buffer_append(text, part, error);
}

/* The commonest article that has this ending and one of `values`, or NULL. */
static gv_str find_article(const gv_contraction_parts *parts, const gv_word_groups *groups,
                           gv_str ending, gv_value_set values) {
    for (size_t i = 0; i < parts->article_count; i++) {
        gv_str article = gv_word_groups_form(groups, parts->articles[i]);
        if (gv_letter_count(ending) <= LETTERS_KEPT &&
            (groups->of[parts->articles[i]].values & values) &&
            gv_shared_end(article, ending).size == ending.size)
            return article;
    }
    return (gv_str){0};
}

/* The article that a word holds if it starts with this preposition, or NULL. */
static gv_str article_after(const gv_contraction_parts *parts, gv_word_groups *groups,
                            uint32_t word, uint32_t preposition) {
    const gv_grouped_word *found = &groups->of[word];
    const int64_t *counts = groups->readings->words.counts;
    gv_str form = gv_word_groups_form(groups, word),
           first = gv_word_groups_form(groups, preposition);
    bool known = gv_is_known(found);
    size_t kept = gv_shared_beginning(form, first).size;
    if (found->skewed && (!known || gv_readings_summary(groups->readings, word).preposition) &&
        kept && kept < form.size && gv_letter_count(gv_str_from(first, kept)) <= LETTERS_LOST &&
        counts[preposition] >= counts[word] / MOST_EXCESS)
        return find_article(parts, groups, gv_str_from(form, kept), found->values);
    bool article = known ? gv_is_article(groups, word) : gv_word_groups_very_common(groups, word);
    if (article && counts[preposition] > counts[word] &&
        gv_base_letter(form) == gv_base_letter(first))
        return find_article(parts, groups, gv_str_of(""), found->values);
    return (gv_str){0};
}

bool gv_contraction_split(const gv_contraction_parts *parts, gv_word_groups *groups, uint32_t word,
                          gv_buffer *text, gv_error *error) {
    text->size = 0;
    if (gv_is_contraction(groups, word)) {
        for (gv_str rest = groups->readings->lemmas.strings[groups->of[word].lemma], part;
             gv_str_next(&rest, ' ', &part);)
            if (!append_leader(groups, part, text, error))
                return false;
        return true;
    }
    for (size_t i = 0; i < parts->preposition_count; i++) {
        gv_str article = article_after(parts, groups, word, parts->prepositions[i]);
        if (article.data)
            return append_leader(groups, gv_word_groups_form(groups, parts->prepositions[i]), text,
                                 error) &&
                   append_leader(groups, article, text, error);
    }
    return true;
}
