/* A phrase table as the decoder needs it: each source phrase's best translations, already scored.
 */
#ifndef GV_PHRASES_PHRASE_INDEX_H
#define GV_PHRASES_PHRASE_INDEX_H

#include "formats/arpa.h"
#include "phrases/language_model.h"
#include "phrases/pair_list.h"

typedef struct {
    int64_t beam, candidates, reordering;
    double table_weight, word_bonus, distortion;
    int64_t threads;
} gv_decoding_settings;

typedef struct {
    float score;            /* by the table, with the words' bonus */
    float estimate;         /* that, and the language model's for these words alone */
    uint32_t source;        /* the phrase */
    uint32_t first, length; /* in `target_words` */
} gv_translation_option;

typedef struct {
    uint32_t word;  /* in `targets` */
    uint32_t known; /* the same in the language model, or GV_NO_ID */
} gv_target_word;

typedef struct {
    uint32_t first, count; /* its options, best first */
    float later, earlier;  /* of a single word: the mean of its rows' */
    float translated;      /* the weight of that mean: the sum of its probabilities as a word */
} gv_source_phrase;

/* Zero it first, and free it even after a failure. Any number of threads may read it. */
typedef struct {
    gv_string_table sources; /* phrases, folded as the text will be, and each of their words */
    gv_source_phrase *phrases;
    gv_string_table targets; /* words */
    gv_target_word *target_words;
    gv_translation_option *options;
    gv_string_table word_pairs; /* the ids of a source word and a target word */
    float *strengths;           /* by word pair: forward times backward */
    size_t longest;             /* source phrase, in words */
    size_t phrase_capacity, word_count, word_capacity, option_count, option_capacity, pair_capacity;
} gv_phrase_index;

/* Reads and closes `rows`, which have the columns of pair_list.h. */
bool gv_phrase_index_read(gv_phrase_index *index, gv_rows *rows, const gv_language_model *model,
                          gv_folding fold, const gv_decoding_settings *settings,
                          const gv_cancel *cancel, gv_error *error);

/* 0 if the table does not pair these words. The source may be GV_NO_ID. */
float gv_word_pair_strength(const gv_phrase_index *index, uint32_t source, uint32_t target);

/* As gv_score_word, for a word that the model may lack. No sum of these overflows. */
static inline float gv_score_any_word(const gv_language_model *model, gv_history *history,
                                      uint32_t word) {
    const float unlisted = -10; /* below any word of a corpus within the limits */
    if (word != GV_NO_ID || (word = model->unknown) != GV_NO_ID) {
        float score = gv_score_word(model, history, word);
        return __builtin_fabsf(score) < -GV_LOG_OF_ZERO ? score : (float)GV_LOG_OF_ZERO;
    }
    *history = GV_EMPTY_CONTEXT;
    return unlisted;
}

void gv_phrase_index_free(gv_phrase_index *index);

#endif
