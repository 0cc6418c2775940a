#include "formats/vector_line.h"

#include <math.h>

#include "base/number.h"
#include "formats/tabular/records.h"

/* Names such as `windows 3.11` seldom have more. */
enum { MOST_DECIMALS_IN_A_NAME = 2 };

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

/* Takes the last field off `*rest`. False if nothing comes before it, so that it is the word. */
static inline bool take_last_field(gv_str *rest, gv_str *field) {
    size_t end = rest->size;
    while (end > 0 && is_blank(rest->data[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && !is_blank(rest->data[start - 1]))
        start--;
    *field = (gv_str){rest->data + start, end - start};
    if (start < 2)
        return false;
    rest->size = start - 1;
    return true;
}

size_t gv_count_line_numbers(gv_str line) {
    size_t count = 0;
    double number;
    for (gv_str field; take_last_field(&line, &field); count++)
        if (!gv_cell_number(field, &number) && !gv_cell_is_not_finite(field))
            break;
    return count;
}

bool gv_parse_vector_line(gv_str line, size_t dim, gv_str *word, float *values, gv_error *error) {
    gv_str rest = line, field;
    for (size_t at = dim; at-- > 0;) {
        double number;
        if (!take_last_field(&rest, &field))
            return gv_fail_as(error, GV_BAD_ROW,
                              "the row has %zu numbers after its word, not %zu; mend it, or set "
                              "the option dim or on_error",
                              dim - 1 - at, dim);
        if (!(gv_parse_real(field, &number) || gv_cell_number(field, &number)) ||
            !isfinite(values[at] = (float)number))
            return gv_fail_as(error, GV_BAD_ROW,
                              "value %zu of %zu is '%.*s', not a finite float32; mend the row, or "
                              "set the option on_error",
                              at + 1, dim, GV_SHOW(field));
    }
    gv_str trimmed = gv_str_trim(rest);
    *word = trimmed.size > 0 ? trimmed : rest;
    return true;
}

bool gv_word_ends_in_value(gv_str word) {
    gv_str field;
    double number;
    if (!take_last_field(&word, &field) || !gv_parse_real(field, &number))
        return false;
    const char *point = memchr(field.data, '.', field.size);
    return point && (field.data[0] == '-' || field.data[0] == '0' ||
                     field.data + field.size - point - 1 > MOST_DECIMALS_IN_A_NAME);
}
