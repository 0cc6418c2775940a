/* A matrix in .npy or safetensors, with its words from another file. One row is in memory at a
 * time. */
#ifndef GV_FORMATS_MATRIX_READER_H
#define GV_FORMATS_MATRIX_READER_H

#include "formats/file_rows.h"
#include "formats/matrix_header.h"
#include "formats/matrix_words.h"

typedef struct {
    gv_matrix_header header;
    gv_matrix_words words;
    bool ends_file; /* no other tensor follows it */
    size_t next_row;
    char *gathered; /* a row's bytes, where the file does not have them in order */
} gv_matrix_reader;

/* Whether the file's first bytes are a matrix's. It fails if the options say so and they are not.
 */
bool gv_is_matrix_file(gv_file *file, bool *is_matrix, gv_error *error);

/* `self` is zeroed, and needs closing even after a failure. */
bool gv_matrix_reader_open(gv_matrix_reader *self, gv_file *file, gv_error *error);

/* The next row that is a word's. False at the end and on failure. */
bool gv_matrix_reader_next(gv_matrix_reader *self, gv_file *file, gv_str *word, float *values,
                           gv_error *error);

void gv_matrix_reader_close(gv_matrix_reader *self);

#endif
