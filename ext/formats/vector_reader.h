/* Vector files: word2vec's, fastText's, GloVe's, CSV, .npy and safetensors. Rows: word, vector. */
#ifndef GV_FORMATS_VECTOR_READER_H
#define GV_FORMATS_VECTOR_READER_H

#include "formats/vector_layout.h"

/* A row of a binary file counts as a line. */
extern const gv_format gv_vector_file_format;

/*
 * The same, for files that must be pieces of one model. The settings' `companion` may be a zeroed
 * gv_fasttext_file, which then keeps such a file's counts and n-grams for the caller.
 */
extern const gv_format gv_one_model_format;

#define GV_ANOTHER_MODEL                                                                           \
    "another model than the files before it, whose vectors cannot be compared with its own; load " \
    "each into its own table, or if they are one model, INSERT the rows of gv_read_vectors"

#endif
