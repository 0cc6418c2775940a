/* After a mark, a version and its size: {'descr': '<f4', 'fortran_order': False, 'shape': (3, 2), }
 */
#include "base/number.h"
#include "formats/matrix_header.h"

#define MARK "\x93NUMPY"
enum { VERSION_AT = sizeof MARK - 1, SIZE_AT = VERSION_AT + 2 };

bool gv_starts_npy(gv_str head) {
    return gv_str_starts(head, MARK);
}

/* What follows `key` and its colon; nothing if the key is missing. */
static gv_str value_of(gv_str header, const char *key) {
    const char *found = memmem(header.data, header.size, key, strlen(key));
    gv_str rest = gv_str_from(header, found ? (size_t)(found - header.data) : header.size), name;
    gv_str_next(&rest, ':', &name);
    return gv_str_trim(rest);
}

static bool read_type(gv_str descr, gv_matrix_header *matrix, gv_error *error) {
    /* numpy has no bfloat16, and saves that of ml_dtypes and JAX as two opaque bytes. */
    static const char *const CODES[GV_VALUE_TYPES] = {"f2'", "V2'", "f4'", "f8'"};
    gv_str code = gv_str_from(descr, gv_min_size(descr.size, strlen("'<"))), shown = descr;
    matrix->big_endian = gv_str_starts(descr, "'>");
    for (matrix->type = 0; matrix->type < GV_VALUE_TYPES; matrix->type++)
        if (gv_str_starts(code, CODES[matrix->type]))
            return true;
    if (gv_str_starts(code, "O"))
        return gv_fail(error, "it holds pickled Python objects, which are never loaded; save the "
                              "matrix alone, and its words as text");
    gv_str_next(&descr, ',', &shown);
    return gv_fail(error, "its values are of the type %.*s, not " GV_VALUE_TYPE_NAMES,
                   GV_SHOW(shown));
}

static bool parse_size(gv_str text, int64_t *size) {
    text = gv_str_trim(text);
    text.size -= gv_str_ends(text, "L"); /* Python 2's long */
    return gv_parse_integer(text, size);
}

static bool read_shape(gv_str tuple, gv_matrix_header *matrix, gv_error *error) {
    gv_str inside = {0}, sizes[2];
    if (!gv_str_starts(tuple, "("))
        return gv_fail(error, "its numpy header has no shape, so the file is damaged");
    tuple = gv_str_from(tuple, 1);
    gv_str_next(&tuple, ')', &inside);
    return (gv_str_split(inside, ',', sizes, 2) == 2 && parse_size(sizes[0], &matrix->rows) &&
            parse_size(sizes[1], &matrix->dim)) ||
           gv_fail(error, "its shape is (%.*s), but a matrix has two sizes: words and dimensions",
                   GV_SHOW(inside));
}

bool gv_read_npy_header(gv_line_reader *reader, gv_matrix_list *list, gv_error *error) {
    char start[SIZE_AT + sizeof(uint32_t)] = {0};
    gv_str header;
    if (!gv_line_reader_peek(reader, sizeof start, &header, error))
        return false;
    memcpy(start, header.data, gv_min_size(header.size, sizeof start));
    size_t width = start[VERSION_AT] == 1 ? sizeof(uint16_t) : sizeof(uint32_t);
    if (!gv_take_header_text(reader, SIZE_AT + width, gv_little_endian(start + SIZE_AT, width),
                             &header, error))
        return false;
    gv_matrix_header matrix = {.by_columns =
                                   gv_str_starts(value_of(header, "'fortran_order'"), "True")};
    if (!read_type(value_of(header, "'descr'"), &matrix, error) ||
        !read_shape(value_of(header, "'shape'"), &matrix, error) ||
        !gv_matrix_list_add(list, &matrix, error))
        return false;
    list->data_bytes = gv_matrix_file_bytes(&matrix);
    return true;
}
