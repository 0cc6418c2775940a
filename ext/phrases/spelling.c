#include "phrases/spelling.h"

#include <math.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "text/characters.h"

enum {
    LONGEST_GAP = 6,    /* that is learnt: -ly and -amente */
    FEWEST_MATCHED = 4, /* in a pair to learn from; shorter words match by chance */
    TRIPLE_BITS = 16,
};

/* Without padding, to serve as a key. */
typedef struct {
    uint16_t at_start, at_end;
    uint16_t letters[2][LONGEST_GAP];
} gap_key;

typedef struct {
    gap_key key;
    size_t width; /* its longer side; over LONGEST_GAP, `key` is not filled */
} gap;

bool gv_has_letters(gv_str word) {
    for (size_t at = 0; at < word.size;) {
        utf8proc_category_t category = utf8proc_category(gv_utf8_next(word, &at));
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)
            return true;
    }
    return false;
}

gv_letters gv_letters_of(gv_str word) {
    enum { FIRST_HANGUL = 0xAC00 }; /* a syllable's first part is not its base letter */
    gv_letters spelt = {0};
    for (size_t at = 0; at < word.size;) {
        int32_t c = gv_utf8_next(word, &at);
        if (spelt.length == GV_MOST_LETTERS || c == ' ')
            return (gv_letters){0};
        if (c >= 0x80 && c < FIRST_HANGUL)
            c = gv_without_accents(c);
        spelt.letters[spelt.length++] = (uint16_t)c;
    }
    return spelt;
}

static gap gap_between(const gv_letters *a, const gv_letters *b, const size_t from[2], size_t i,
                       size_t j) {
    gap made = {.key = {from[0] == 0, i == a->length && j == b->length, {{0}}},
                .width = gv_max_size(i - from[0], j - from[1])};
    if (made.width <= LONGEST_GAP) {
        memcpy(made.key.letters[0], a->letters + from[0], (i - from[0]) * sizeof(uint16_t));
        memcpy(made.key.letters[1], b->letters + from[1], (j - from[1]) * sizeof(uint16_t));
    }
    return made;
}

/* Gives the letters that match, or 0 if they are too few. */
static size_t align(const gv_letters *a, const gv_letters *b, gap gaps[GV_MOST_LETTERS + 1],
                    size_t *gap_count) {
    uint8_t common[GV_MOST_LETTERS + 1][GV_MOST_LETTERS + 1]; /* of the rests from i and j on */
    memset(common[a->length], 0, sizeof common[0]);
    for (size_t i = a->length; i-- > 0;) {
        common[i][b->length] = 0;
        for (size_t j = b->length; j-- > 0;)
            common[i][j] = a->letters[i] == b->letters[j]
                               ? (uint8_t)(common[i + 1][j + 1] + 1)
                               : (uint8_t)gv_max_size(common[i + 1][j], common[i][j + 1]);
    }
    *gap_count = 0;
    if (2 * (size_t)common[0][0] <= gv_min_size(a->length, b->length))
        return 0;
    size_t from[2] = {0, 0};
    for (size_t i = 0, j = 0; i < a->length && j < b->length;) {
        if (a->letters[i] == b->letters[j]) {
            if (i > from[0] || j > from[1])
                gaps[(*gap_count)++] = gap_between(a, b, from, i, j);
            from[0] = ++i, from[1] = ++j;
        } else if (common[i + 1][j] >= common[i][j + 1]) {
            i++;
        } else {
            j++;
        }
    }
    if (from[0] < a->length || from[1] < b->length)
        gaps[(*gap_count)++] = gap_between(a, b, from, a->length, b->length);
    return common[0][0];
}

bool gv_correspondences_learn(gv_correspondences *known, const gv_letters *source,
                              const gv_letters *target, gv_error *error) {
    gap gaps[GV_MOST_LETTERS + 1];
    size_t count, matched = align(source, target, gaps, &count);
    for (size_t i = 0; matched >= FEWEST_MATCHED && i < count; i++)
        if (gaps[i].width <= LONGEST_GAP &&
            !gv_vocabulary_add(known, GV_KEY(gaps[i].key), 1, NULL, error))
            return false;
    return true;
}

gv_shared_spelling gv_compare_spelling(const gv_correspondences *known, const gv_letters *source,
                                       const gv_letters *target) {
    gap gaps[GV_MOST_LETTERS + 1];
    size_t count;
    gv_shared_spelling likeness = {.matched = (float)align(source, target, gaps, &count)};
    for (size_t i = 0; i < count; i++) {
        uint32_t id = gaps[i].width > LONGEST_GAP
                          ? GV_NO_ID
                          : gv_string_table_find(&known->words, GV_KEY(gaps[i].key));
        likeness.cost +=
            (float)gaps[i].width / sqrtf(id == GV_NO_ID ? 1 : 1 + (float)known->counts[id]);
    }
    return likeness;
}

/* The triple that ends at `at`, where two blanks come before the word. */
static size_t triple_at(const gv_letters *word, size_t at) {
    uint64_t key = 0;
    for (size_t i = at >= 2 ? at - 2 : 0; i <= at; i++)
        key = key << 16 | word->letters[i];
    return (size_t)(key * 0x9e3779b97f4a7c15ULL >> (64 - TRIPLE_BITS));
}

bool gv_spelling_index_init(gv_spelling_index *index, const gv_letters *words, size_t count,
                            const gv_cancel *cancel, gv_error *error) {
    enum { TRIPLES = 1 << TRIPLE_BITS };
    *index = (gv_spelling_index){.words = words, .count = count};
    bool ok = (index->starts = gv_alloc(TRIPLES + 2, sizeof *index->starts, error)) &&
              (index->shared = gv_alloc(count, 1, error));
    for (size_t id = 0; ok && id < count; ok = gv_proceed_at(cancel, id++, error))
        for (size_t at = 1; at < words[id].length; at++)
            index->starts[triple_at(&words[id], at) + 2]++;
    for (size_t triple = 1; ok && triple <= TRIPLES; triple++)
        index->starts[triple + 1] += index->starts[triple];
    ok = ok && (index->entries = gv_alloc(index->starts[TRIPLES + 1], sizeof(uint32_t), error));
    for (size_t id = 0; ok && id < count; ok = gv_proceed_at(cancel, id++, error))
        for (size_t at = 1; at < words[id].length; at++)
            index->entries[index->starts[triple_at(&words[id], at) + 1]++] = (uint32_t)id;
    return ok;
}

static void offer(gv_look_alike found[GV_MOST_LOOK_ALIKES], size_t *count, gv_look_alike offered) {
    size_t to = *count;
    for (; to > 0 && gv_spelling_similarity(found[to - 1].likeness) <
                         gv_spelling_similarity(offered.likeness);
         to--)
        if (to < GV_MOST_LOOK_ALIKES)
            found[to] = found[to - 1];
    if (to < GV_MOST_LOOK_ALIKES)
        found[to] = offered;
    *count = gv_min_size(*count + 1, GV_MOST_LOOK_ALIKES);
}

size_t gv_find_look_alikes(gv_spelling_index *index, const gv_correspondences *known,
                           const gv_letters *word, float least_similarity,
                           gv_look_alike found[GV_MOST_LOOK_ALIKES]) {
    size_t count = 0, needed = word->length / 2; /* one changed letter spoils three triples */
    for (size_t at = 1; at < word->length; at++) {
        const uint32_t *start = &index->starts[triple_at(word, at)];
        for (uint32_t entry = start[0]; entry < start[1]; entry++) {
            uint32_t id = index->entries[entry];
            if (index->shared[id] == needed || ++index->shared[id] < needed)
                continue;
            gv_shared_spelling likeness = gv_compare_spelling(known, word, &index->words[id]);
            if (gv_spelling_similarity(likeness) >= least_similarity)
                offer(found, &count, (gv_look_alike){id, likeness});
        }
    }
    memset(index->shared, 0, index->count);
    return count;
}

void gv_spelling_index_free(gv_spelling_index *index) {
    free(index->starts);
    free(index->entries);
    free(index->shared);
    *index = (gv_spelling_index){0};
}
