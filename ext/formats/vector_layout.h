/* Tells word2vec's text and binary formats, GloVe's and CSV apart, and finds a file's dimension. */
#ifndef GV_FORMATS_VECTOR_LAYOUT_H
#define GV_FORMATS_VECTOR_LAYOUT_H

#include "formats/file_rows.h"
#include "formats/vector_line.h"

typedef enum {
    GV_VECTORS_AUTO,
    GV_VECTORS_TEXT,
    GV_VECTORS_BINARY,
    GV_VECTORS_GLOVE, /* text whose first line is never a header */
    GV_VECTORS_CSV,
    GV_VECTORS_NPY,
    GV_VECTORS_SAFETENSORS,
    GV_VECTORS_FASTTEXT,
} gv_vectors_format;

#define GV_VECTORS_FORMAT_NAMES "auto|text|binary|glove|csv|npy|safetensors|fasttext"

#define GV_NO_HEADER (-1)

typedef struct {
    int64_t count; /* the rows that the header promises, or GV_NO_HEADER */
    size_t dim;    /* 0 for a file with no rows */
    bool binary;
    gv_vector_syntax syntax; /* of text */
    bool trusted; /* the user gave both `format` and `dim`, so a word may end in any number */
} gv_vector_layout;

/* Moves past the header, if there is one. */
bool gv_find_vector_layout(gv_file *file, gv_vector_layout *layout, gv_error *error);

#endif
