/* Where the matrices lie in a numpy array or a safetensors file, and how their values are written.
 */
#ifndef GV_FORMATS_MATRIX_HEADER_H
#define GV_FORMATS_MATRIX_HEADER_H

#include "formats/line_reader.h"
#include "formats/matrix_values.h"

enum { GV_MATRIX_MARK_BYTES = 9, GV_TENSOR_NAME_BYTES = 256 };

typedef struct {
    char name[GV_TENSOR_NAME_BYTES]; /* empty in a numpy array */
    gv_value_type type;
    bool big_endian;
    bool by_columns; /* numpy's Fortran order, in which pandas keeps a frame */
    int64_t rows, dim;
    int64_t offset; /* from the end of the header */
} gv_matrix_header;

typedef struct {
    gv_matrix_header *matrices; /* free it, even after a failure */
    size_t count, capacity;
    int64_t data_bytes; /* all that should follow the header */
} gv_matrix_list;

bool gv_starts_npy(gv_str head);
bool gv_starts_safetensors(gv_str head);

/* Each moves past the header. No size that they give overflows. */
bool gv_read_npy_header(gv_line_reader *reader, gv_matrix_list *list, gv_error *error);

/* Lists the matrices of real numbers, or only that named `tensor`. There is at least one. */
bool gv_read_safetensors_header(gv_line_reader *reader, const char *tensor, gv_matrix_list *list,
                                gv_error *error);

/* Adds a matrix unless its shape is over the limits. */
bool gv_matrix_list_add(gv_matrix_list *list, const gv_matrix_header *matrix, gv_error *error);

static inline int64_t gv_matrix_file_bytes(const gv_matrix_header *matrix) {
    return matrix->rows * matrix->dim * (int64_t)gv_value_bytes(matrix->type);
}

/* Takes the `size` bytes that a header's text has after `start` bytes. */
bool gv_take_header_text(gv_line_reader *reader, size_t start, uint64_t size, gv_str *text,
                         gv_error *error);

uint64_t gv_little_endian(const char *bytes, size_t size);

#endif
