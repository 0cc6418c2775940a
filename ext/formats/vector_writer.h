/* Writes word2vec's text or binary format, as gensim and fastText read them, CSV, or a bare matrix.
 */
#ifndef GV_FORMATS_VECTOR_WRITER_H
#define GV_FORMATS_VECTOR_WRITER_H

#include "base/cancel.h"
#include "base/rows.h"
#include "formats/output_file.h"

typedef enum {
    GV_WRITE_AUTO, /* by the file's name */
    GV_WRITE_TEXT,
    GV_WRITE_BINARY,
    GV_WRITE_CSV,
    GV_WRITE_NPY,       /* the matrix; its words go to the path with GV_WORDS_SUFFIX added */
    GV_WRITE_PROJECTOR, /* the same in text, for TensorFlow's Embedding Projector */
    GV_WRITE_FASTTEXT,  /* has n-grams too, and so a writer of its own in model/ */
} gv_export_format;

#define GV_EXPORT_FORMAT_NAMES "auto|text|binary|csv|npy|projector|fasttext"
#define GV_WORDS_SUFFIX ".words.txt"

typedef struct {
    gv_rows *rows;
    size_t word_column; /* the vector, of `dim` finite floats, is in the next */
    int64_t count;      /* of the rows */
    size_t dim;
    gv_export_format format;
    bool spaces; /* words may hold them, as gramvec's reader of text allows but others do not */
} gv_vector_export;

/* As gv_output_file_open, packed if the name says so. */
bool gv_open_vector_output(gv_output_file *file, const char *path, gv_error *error);

/* The file appears whole or not at all. Text has the fewest digits that give each float back. */
bool gv_write_vector_file(const char *path, const gv_vector_export *export, const gv_cancel *cancel,
                          gv_error *error);

#endif
