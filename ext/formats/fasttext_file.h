/*
 * fastText's .bin, in the machine's byte order. Files from before 2017 lack what is starred.
 *
 *     mark*, version*        int32
 *     settings               gv_fasttext_settings
 *     dictionary             entries, words, labels (int32); tokens, pruned* (int64)
 *     each entry             its bytes and a NUL, its count (int64), whether it is a label (a byte)
 *     quantized* (a byte), rows, columns (int64), the input matrix: each word's own row, each
 * bucket's quantized* (a byte), rows, columns (int64), the output matrix, which only training needs
 */
#ifndef GV_FORMATS_FASTTEXT_FILE_H
#define GV_FORMATS_FASTTEXT_FILE_H

#include "base/arena.h"
#include "formats/file_rows.h"
#include "formats/subword_hash.h"

enum { GV_FASTTEXT_MARK = 793712314, GV_FASTTEXT_VERSION = 12 };
enum { GV_FASTTEXT_NEGATIVE_SAMPLING = 2, GV_FASTTEXT_SKIPGRAM = 2, GV_FASTTEXT_SUPERVISED = 3 };

typedef struct {
    int32_t dim, window, epochs, min_count, negative, word_ngrams, loss, model;
    int32_t buckets, min_n, max_n, rate_updates;
    double sample;
} gv_fasttext_settings;

typedef struct {
    gv_str word; /* as the file has it, in any encoding */
    int64_t count;
} gv_fasttext_entry;

/* A zeroed one is empty. */
typedef struct {
    size_t dim, words;
    gv_subword_scheme scheme;
    gv_fasttext_entry *entries;
    gv_arena text;
    float *input; /* the words' own rows, and then the buckets' */
    size_t given; /* the words that gv_fasttext_next has passed */
    bool is_marked;
    bool is_recoded; /* its words are not UTF-8 */
    bool is_open;    /* set by who gives its rows, for as long as it does */
    gv_bucket_list buckets;
} gv_fasttext_file;

bool gv_is_fasttext_file(gv_file *file, bool *is_fasttext, gv_error *error);

/*
 * Reads it whole. A plain file's sizes are checked against its length first; for a packed one or a
 * pipe, memory is taken only as the bytes come. It needs freeing even after a failure.
 */
bool gv_fasttext_read(gv_fasttext_file *model, gv_file *file, gv_error *error);

/* The next word, and the mean of its own row and its n-grams'. False at the end too. */
bool gv_fasttext_next(gv_fasttext_file *model, gv_file *file, gv_str *word, float *vector,
                      gv_error *error);

void gv_fasttext_free(gv_fasttext_file *model);

#endif
