#include "formats/matrix_header.h"

#include <inttypes.h>

#include "base/limits.h"

/* The safetensors library's own limit. */
#define MOST_HEADER_BYTES 100000000

uint64_t gv_little_endian(const char *bytes, size_t size) {
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | (unsigned char)bytes[size];
    return number;
}

bool gv_take_header_text(gv_line_reader *reader, size_t start, uint64_t size, gv_str *text,
                         gv_error *error) {
    if (size > MOST_HEADER_BYTES)
        return gv_fail(error, "its header claims %" PRIu64 " bytes, over the limit of 10^8", size);
    if (!gv_line_reader_peek(reader, start + size, text, error))
        return false;
    if (text->size < start + size)
        return gv_fail(error,
                       "the file ends inside its header, so it is truncated; fetch it again");
    *text = (gv_str){text->data + start, size};
    gv_line_reader_skip(reader, start + size);
    return true;
}

bool gv_matrix_list_add(gv_matrix_list *list, const gv_matrix_header *matrix, gv_error *error) {
    if (matrix->rows < 0 || matrix->rows > GV_MAX_WORDS || matrix->dim < 1 ||
        matrix->dim > GV_MAX_DIM)
        return gv_fail(error,
                       "the shape (%" PRId64 ", %" PRId64 ") is outside the limits of 10^8 rows, "
                       "one for each word, and 1 to %d dimensions",
                       matrix->rows, matrix->dim, GV_MAX_DIM);
    if (!GV_RESERVE(list->matrices, list->capacity, list->count + 1, error))
        return false;
    list->matrices[list->count++] = *matrix;
    return true;
}
