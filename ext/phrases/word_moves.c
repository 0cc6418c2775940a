#include "phrases/word_moves.h"

#include <math.h>

#include "base/memory.h"

enum { ENDING_LETTERS = 3 };

#define PRIOR_CHANCES 5.0 /* what the wider class counts for */

bool gv_word_moves_init(gv_word_moves *moves, size_t words, gv_error *error) {
    return (moves->words = gv_alloc(words, sizeof *moves->words, error)) != NULL;
}

void gv_word_moves_count(gv_word_moves *moves, const gv_linked_token *tokens, size_t count) {
    const gv_linked_token *before = NULL;
    for (const gv_linked_token *token = tokens; token < tokens + count; token++) {
        if (token->id != GV_NO_ID && !gv_is_linked(token))
            continue;
        for (int way = 0; before && token->id != GV_NO_ID && way < GV_WAYS; way++) {
            gv_move_counts *word = &moves->words[way == GV_LATER ? before->id : token->id];
            word->chances[way]++;
            word->moves[way] += before->low > token->high;
        }
        before = token->id == GV_NO_ID ? NULL : token;
    }
}

static gv_str ending_of(gv_str word) {
    size_t start = word.size;
    for (size_t letters = 0; start > 0 && letters < ENDING_LETTERS;)
        letters += (word.data[--start] & 0xC0) != 0x80;
    return gv_str_from(word, start);
}

/* In an ending, each word counts once, since the rare words are the ones that it is to speak for.
 */
bool gv_word_moves_close(gv_word_moves *moves, const gv_string_table *words,
                         const gv_cancel *cancel, gv_error *error) {
    bool ok = (moves->by_ending = gv_alloc(words->count, sizeof *moves->by_ending, error)) != NULL;
    for (uint32_t id = 0, ending; ok && id < words->count; id++) {
        const gv_move_counts *word = &moves->words[id];
        ok = gv_string_table_add(&moves->endings, ending_of(words->strings[id]), &ending, error) &&
             gv_proceed_at(cancel, id, error);
        for (int way = 0; ok && way < GV_WAYS; way++) {
            moves->all.chances[way] += word->chances[way];
            moves->all.moves[way] += word->moves[way];
            moves->by_ending[ending].chances[way] += word->chances[way] > 0;
            moves->by_ending[ending].moves[way] += word->moves[way] / fmax(word->chances[way], 1);
        }
    }
    return ok;
}

static double smoothed(const gv_move_counts *counts, int way, double wider) {
    return (counts->moves[way] + PRIOR_CHANCES * wider) / (counts->chances[way] + PRIOR_CHANCES);
}

float gv_move_odds(const gv_word_moves *moves, const gv_string_table *words, uint32_t word,
                   int way) {
    if (word == GV_NO_ID || moves->all.moves[way] == 0)
        return 0;
    uint32_t ending = gv_string_table_find(&moves->endings, ending_of(words->strings[word]));
    double any = moves->all.moves[way] / (moves->all.chances[way] + 1);
    double own = smoothed(&moves->words[word], way, smoothed(&moves->by_ending[ending], way, any));
    return (float)log10(own / (1 - own) / (any / (1 - any)));
}

void gv_word_moves_free(gv_word_moves *moves) {
    free(moves->words);
    free(moves->by_ending);
    gv_string_table_free(&moves->endings);
    *moves = (gv_word_moves){0};
}
