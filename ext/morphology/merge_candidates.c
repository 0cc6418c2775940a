#include "morphology/merge_candidates.h"

#include <math.h>

#include "base/utf8.h"

/* Of a word, when spellings are compared, which is quadratic. Few words are longer. */
enum { MOST_LETTERS = 32 };

/* Multiplies a gendered group's count, since it leaks if it is left out and others do not. */
enum { GENDERED_BOOST = 100 };

typedef struct {
    const gv_group_entry *group;
    gv_str leader;
    int64_t claim;
} ranked_group;

static int compare_groups(const void *left, const void *right) {
    const ranked_group *a = left, *b = right;
    if (a->group->function_word != b->group->function_word)
        return a->group->function_word ? -1 : 1;
    if (a->claim != b->claim)
        return a->claim > b->claim ? -1 : 1;
    return gv_str_compare(a->leader, b->leader);
}

static bool list_leaders(gv_merge_candidates *candidates, const gv_word_groups *groups,
                         gv_error *error) {
    const gv_string_table *words = &groups->readings->words.words;
    ranked_group *ranked = gv_alloc(words->count, sizeof *ranked, error);
    if (!ranked)
        return false;
    size_t count = 0;
    for (uint32_t word = 0; word < words->count; word++) {
        candidates->of_word[word] = GV_NO_ID;
        const gv_group_entry *group = &groups->of[word];
        int64_t boost = gv_word_groups_gendered(groups, word) ? GENDERED_BOOST : 1;
        if (group->parent == word)
            ranked[count++] = (ranked_group){group, words->strings[word], group->count * boost};
    }
    qsort(ranked, count, sizeof *ranked, compare_groups);
    candidates->count = gv_min_size(count, GV_MOST_MERGE_CANDIDATES);
    candidates->list = gv_alloc(candidates->count, sizeof *candidates->list, error);
    for (uint32_t i = 0; candidates->list && i < candidates->count; i++) {
        candidates->list[i].leader = ranked[i].group->parent;
        candidates->of_word[ranked[i].group->parent] = i;
    }
    free(ranked);
    return candidates->list != NULL;
}

/* Keeps the categories sorted by name, so that which ones fit does not depend on their ids. */
static void add_category(gv_merge_candidate *candidate, const gv_string_table *names,
                         uint32_t category) {
    uint32_t *kept = candidate->categories;
    size_t at = 0;
    while (at < candidate->category_count &&
           gv_str_compare(names->strings[kept[at]], names->strings[category]) < 0)
        at++;
    if (at == GV_MOST_CATEGORIES || (at < candidate->category_count && kept[at] == category))
        return;
    candidate->category_count = gv_min_size(candidate->category_count + 1, GV_MOST_CATEGORIES);
    memmove(kept + at + 1, kept + at, (candidate->category_count - at - 1) * sizeof *kept);
    kept[at] = category;
}

static void add_member(gv_merge_candidate *candidate, const gv_readings *readings, uint32_t word) {
    if (candidate->spelling_count == GV_MOST_SPELLINGS)
        return;
    candidate->spellings[candidate->spelling_count++] = readings->words.words.strings[word];
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (gv_reading_agreement(readings, reading))
            add_category(candidate, &readings->categories, readings->slots[reading->slot].category);
    }
}

bool gv_merge_candidates_find(gv_merge_candidates *candidates, gv_word_groups *groups,
                              gv_error *error) {
    size_t words = 0;
    uint32_t *ranking =
        gv_vocabulary_ranking(&groups->readings->words, 0, &words, groups->readings->cancel, error);
    candidates->of_word = gv_alloc(words, sizeof *candidates->of_word, error);
    bool ok = ranking && candidates->of_word && list_leaders(candidates, groups, error);
    for (size_t i = 0; ok && i < words; i++) {
        uint32_t place = candidates->of_word[gv_word_groups_leader(groups, ranking[i])];
        candidates->of_word[ranking[i]] = place;
        if (place != GV_NO_ID)
            add_member(&candidates->list[place], groups->readings, ranking[i]);
    }
    free(ranking);
    return ok;
}

double gv_merge_candidates_shared_grammar(const gv_merge_candidate *a,
                                          const gv_merge_candidate *b) {
    size_t shared = 0;
    for (size_t i = 0; i < a->category_count; i++)
        for (size_t j = 0; j < b->category_count; j++)
            shared += a->categories[i] == b->categories[j];
    return shared ? (double)shared / (double)(a->category_count + b->category_count - shared) : 0;
}

static size_t letters_of(gv_str word, int32_t letters[MOST_LETTERS]) {
    size_t count = 0;
    for (size_t at = 0; at < word.size && count < MOST_LETTERS;)
        letters[count++] = gv_utf8_next(word, &at);
    return count;
}

/* The longest common subsequence, over the mean length. */
static double shared_letters(gv_str word, gv_str other) {
    int32_t a[MOST_LETTERS], b[MOST_LETTERS];
    size_t a_count = letters_of(word, a), b_count = letters_of(other, b);
    size_t longest[MOST_LETTERS + 1] = {0}; /* with each beginning of b */
    for (size_t i = 0; i < a_count; i++) {
        for (size_t j = 0, diagonal = 0; j < b_count; j++) {
            size_t above = longest[j + 1];
            longest[j + 1] = a[i] == b[j] ? diagonal + 1 : gv_max_size(above, longest[j]);
            diagonal = above;
        }
    }
    return longest[b_count] ? 2.0 * (double)longest[b_count] / (double)(a_count + b_count) : 0;
}

double gv_merge_candidates_shared_spelling(const gv_merge_candidate *a,
                                           const gv_merge_candidate *b) {
    double best = 0;
    for (size_t i = 0; i < a->spelling_count; i++)
        for (size_t j = 0; j < b->spelling_count; j++)
            best = fmax(best, shared_letters(a->spellings[i], b->spellings[j]));
    return best;
}

void gv_merge_candidates_free(gv_merge_candidates *candidates) {
    free(candidates->list);
    free(candidates->of_word);
    *candidates = (gv_merge_candidates){0};
}
