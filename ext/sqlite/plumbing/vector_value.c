#include "sqlite/plumbing/vector_value.h"

#include "base/limits.h"
#include "base/number.h"
#include "linalg/matrix.h"
#include "sqlite/plumbing/vector_lookalikes.h"

static bool resize(gv_vector *vector, size_t dim, gv_error *error) {
    if (dim == 0)
        return gv_fail(error, "a vector cannot be empty");
    if (dim > GV_MAX_DIM)
        return gv_fail(error, "the vector has %zu dimensions, over the limit of %d", dim,
                       GV_MAX_DIM);
    vector->dim = dim;
    return GV_RESERVE(vector->values, vector->capacity, dim, error);
}

static bool read_blob(gv_str bytes, gv_vector *vector, gv_error *error) {
    if (bytes.size % sizeof(float) != 0)
        return gv_fail(error,
                       "a float32 vector has 4 bytes a dimension, but this BLOB has %zu bytes%s",
                       bytes.size, bytes.size % 2 ? "" : "; if it is float16, convert it");
    if (!resize(vector, bytes.size / sizeof(float), error))
        return false;
    memcpy(vector->values, bytes.data, bytes.size);
    return true;
}

static bool read_json(gv_str text, gv_vector *vector, gv_error *error) {
    text = gv_str_trim(text);
    if (!gv_str_starts(text, "[") || !gv_str_ends(text, "]"))
        return gv_fail(error, "a vector is a float32 BLOB or a JSON array of numbers, not '%.*s'",
                       GV_SHOW(text));
    gv_str rest = gv_str_trim((gv_str){text.data + 1, text.size - 2}), item;
    if (!resize(vector, rest.size ? gv_str_split(rest, ',', NULL, 0) : 0, error))
        return false;
    for (size_t i = 0; gv_str_next(&rest, ',', &item); i++) {
        double number;
        item = gv_str_trim(item);
        if (!gv_parse_real(item, &number))
            return gv_fail(error, "element %zu of the vector is '%.*s', not a finite number", i + 1,
                           GV_SHOW(item));
        vector->values[i] = (float)number;
    }
    return true;
}

static bool check_finite(const gv_vector *vector, gv_error *error) {
    size_t finite = gv_finite_prefix(vector->values, vector->dim);
    return finite == vector->dim ||
           gv_fail(error, "element %zu of the vector is NaN or infinite as a float32", finite + 1);
}

bool gv_vector_copy(gv_str bytes, gv_vector *vector, gv_error *error) {
    return read_blob(bytes, vector, error) && check_finite(vector, error);
}

bool gv_vector_read(gv_value value, size_t dim, gv_vector *vector, gv_error *error) {
    if (value.type != GV_BLOB && value.type != GV_TEXT)
        return gv_fail(error, "a vector is a float32 BLOB or a JSON array of numbers, not %s",
                       value.type == GV_NULL ? "NULL" : "one number");
    if (value.type == GV_TEXT)
        return read_json(value.bytes, vector, error) && check_finite(vector, error);
    return gv_refuse_lookalikes(value.bytes, dim, error) &&
           gv_vector_copy(value.bytes, vector, error);
}

bool gv_arg_vector(const gv_call *call, int index, size_t dim, gv_vector *vector, gv_error *error) {
    gv_value value;
    if (gv_sql_value(call->arguments[index], &value, error) &&
        gv_vector_read(value, dim, vector, error))
        return true;
    gv_error_prefix(error, "argument '%.*s'", GV_SHOW(gv_arg_name(call, index)));
    return false;
}
