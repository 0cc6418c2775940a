/* A corpus read once and kept as ids, so that memory follows its vocabulary and not its length. */
#ifndef GV_CORPUS_ENCODED_CORPUS_H
#define GV_CORPUS_ENCODED_CORPUS_H

#include "corpus/id_file.h"
#include "text/vocabulary.h"

#define GV_END_OF_LINE GV_NO_ID

typedef struct {
    bool of_pairs;
    gv_vocabulary words;
    gv_vocabulary contexts; /* only of pairs: in text the words are the contexts */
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

void gv_encoded_corpus_free(gv_encoded_corpus *corpus);

#endif
