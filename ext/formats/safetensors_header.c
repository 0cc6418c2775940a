/* After its size: {"wte.weight": {"dtype": "F16", "shape": [3, 2], "data_offsets": [0, 12]}} */
#include <inttypes.h>
#include <stdio.h>

#include "base/limits.h"
#include "formats/json_text.h"
#include "formats/matrix_header.h"

enum { SIZE_BYTES = 8 };

/* No text has four NULs before a brace. */
bool gv_starts_safetensors(gv_str head) {
    return head.size > SIZE_BYTES && head.data[SIZE_BYTES] == '{' &&
           gv_little_endian(head.data, SIZE_BYTES) <= UINT32_MAX;
}

static int64_t item(const json_t *tensor, const char *key, size_t index) {
    const json_t *number = json_array_get(json_object_get(tensor, key), index);
    return json_is_integer(number) ? json_integer_value(number) : -1;
}

static const char *dtype_of(const json_t *tensor) {
    const char *dtype = json_string_value(json_object_get(tensor, "dtype"));
    return dtype ? dtype : "";
}

static gv_value_type type_of(const json_t *tensor) {
    static const char *const DTYPES[GV_VALUE_TYPES] = {"F16", "BF16", "F32", "F64"};
    gv_value_type type = 0;
    while (type < GV_VALUE_TYPES && strcmp(dtype_of(tensor), DTYPES[type]) != 0)
        type++;
    return type;
}

static size_t rank_of(const json_t *tensor) {
    return json_array_size(json_object_get(tensor, "shape"));
}

static bool add_tensor(const char *name, const json_t *tensor, gv_matrix_list *list,
                       gv_error *error) {
    gv_matrix_header matrix = {.type = type_of(tensor),
                               .rows = item(tensor, "shape", 0),
                               .dim = item(tensor, "shape", 1),
                               .offset = item(tensor, "data_offsets", 0)};
    int64_t end = item(tensor, "data_offsets", 1);
    snprintf(matrix.name, sizeof matrix.name, "%s", name);
    if (rank_of(tensor) != 2)
        return gv_fail(error, "its shape has %zu sizes, but a matrix has two: words and dimensions",
                       rank_of(tensor));
    if (matrix.type == GV_VALUE_TYPES)
        return gv_fail(error, "its values are of the type '%.40s', not " GV_VALUE_TYPE_NAMES,
                       dtype_of(tensor));
    if (!gv_matrix_list_add(list, &matrix, error))
        return false;
    return (matrix.offset >= 0 && end >= matrix.offset &&
            end - matrix.offset == gv_matrix_file_bytes(&matrix)) ||
           gv_fail(error,
                   "its shape (%" PRId64 ", %" PRId64 ") takes %" PRId64
                   " bytes, but it lies from byte %" PRId64 " to %" PRId64
                   ", so the file is damaged",
                   matrix.rows, matrix.dim, gv_matrix_file_bytes(&matrix), matrix.offset, end);
}

/* The embedding matrix is most often the tallest. */
static bool refuse_name(json_t *header, const char *wanted, gv_error *error) {
    const char *name, *tallest = NULL;
    json_t *tensor;
    int64_t most = -1;
    json_object_foreach(header, name, tensor) {
        if (rank_of(tensor) == 2 && item(tensor, "shape", 0) > most) {
            most = item(tensor, "shape", 0);
            tallest = name;
        }
    }
    return tallest ? gv_fail(error, "it has no tensor '%.200s'; its tallest matrix is '%.200s'",
                             wanted, tallest)
                   : gv_fail(error, "it has no tensor '%.200s', nor any other matrix", wanted);
}

static bool list_tensors(json_t *header, const char *wanted, gv_matrix_list *list,
                         gv_error *error) {
    const char *name;
    json_t *tensor;
    json_object_foreach(header, name, tensor) {
        if (item(tensor, "data_offsets", 1) > list->data_bytes)
            list->data_bytes = item(tensor, "data_offsets", 1);
        bool candidate = rank_of(tensor) == 2 && item(tensor, "shape", 1) <= GV_MAX_DIM &&
                         type_of(tensor) != GV_VALUE_TYPES;
        if ((wanted ? !strcmp(name, wanted) : candidate) &&
            !add_tensor(name, tensor, list, error)) {
            gv_error_prefix(error, "tensor '%.200s'", name);
            return false;
        }
    }
    return list->count > 0 ||
           (wanted ? refuse_name(header, wanted, error)
                   : gv_fail(error, "it holds no matrix of " GV_VALUE_TYPE_NAMES));
}

bool gv_read_safetensors_header(gv_line_reader *reader, const char *tensor, gv_matrix_list *list,
                                gv_error *error) {
    gv_str text;
    if (!gv_line_reader_peek(reader, SIZE_BYTES, &text, error) ||
        !gv_take_header_text(reader, SIZE_BYTES, gv_little_endian(text.data, SIZE_BYTES), &text,
                             error))
        return false;
    json_t *header = gv_load_json(text, reader->cancel, error);
    if (!header)
        gv_error_prefix(error, "its safetensors header");
    bool ok = header && list_tensors(header, tensor, list, error);
    json_decref(header);
    return ok;
}
