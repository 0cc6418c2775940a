/* A corpus read once and kept as ids, so that memory follows its vocabulary and not its length. */
#ifndef GV_CORPUS_ENCODED_CORPUS_H
#define GV_CORPUS_ENCODED_CORPUS_H

#include "corpus/id_file.h"
#include "text/vocabulary.h"

#define GV_END_OF_LINE GV_NO_ID

/* A token of tagged text, whose context is not its word. */
typedef struct {
    uint32_t word, context;
} gv_tagged_token;

typedef struct {
    bool of_pairs;
    gv_vocabulary words;
    gv_vocabulary contexts; /* empty in plain text, where the words are the contexts */
    gv_string_table tagged; /* of tagged text: the gv_tagged_token that each of `ids` stands for */
    gv_id_file ids; /* each line's words and then GV_END_OF_LINE; or each pair's word and context */
    uint64_t hash;  /* of the input */
    int64_t skipped; /* bad lines and overlong tokens that on_error passed over */
} gv_encoded_corpus;

/* `temp_dir` is as for gv_id_file_init. The corpus needs freeing even after a failure. */
bool gv_encoded_corpus_init(gv_encoded_corpus *corpus, const char *temp_dir, gv_error *error);

/* Reads and closes `rows`: text. The result is the same on any number of threads. */
bool gv_encode_text(gv_encoded_corpus *corpus, gv_rows *rows, const gv_token_settings *tokens,
                    size_t threads, const gv_cancel *cancel, gv_error *error);

/* Reads and closes `rows`: word, context, count (NULL for 1). */
bool gv_encode_pairs(gv_encoded_corpus *corpus, gv_rows *rows, const gv_cancel *cancel,
                     gv_error *error);

/* Adds one pair, `count` times, to a corpus of pairs. */
bool gv_encode_pair(gv_encoded_corpus *corpus, gv_str word, gv_str context, int64_t count,
                    const gv_cancel *cancel, gv_error *error);

/* Fails for a word or context that is empty or over the limit. */
bool gv_check_pair_word(gv_str word, gv_error *error);

/* The tokens that serve as contexts. */
static inline const gv_vocabulary *gv_context_tokens(const gv_encoded_corpus *corpus) {
    return corpus->of_pairs || corpus->tagged.count ? &corpus->contexts : &corpus->words;
}

void gv_encoded_corpus_free(gv_encoded_corpus *corpus);

#endif
