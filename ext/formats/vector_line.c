#include "formats/vector_line.h"

#include <math.h>

#include "base/number.h"
#include "formats/tabular/records.h"

/* Names such as `windows 3.11` seldom have more. */
enum { MOST_DECIMALS_IN_A_NAME = 2 };

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool separates(char byte, char separator) {
    return separator == ' ' ? is_blank(byte) : byte == separator;
}

static gv_str without_quotes(gv_str text) {
    return gv_is_quoted(text) ? (gv_str){text.data + 1, text.size - 2} : text;
}

bool gv_take_last_field(gv_str *rest, char separator, gv_str *field) {
    size_t end = rest->size;
    while (end > 0 && is_blank(rest->data[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && !separates(rest->data[start - 1], separator))
        start--;
    *field = (gv_str){rest->data + start, end - start};
    *field = without_quotes(separator == ' ' ? *field : gv_str_trim(*field));
    if (start < (separator == ' ' ? 2 : 1)) /* a word may be one space, and a cell empty */
        return false;
    rest->size = start - 1;
    return true;
}

gv_str gv_trim_vector_line(gv_str line, char separator) {
    while (line.size > 0 &&
           (is_blank(line.data[line.size - 1]) || line.data[line.size - 1] == separator))
        line.size--;
    return line;
}

size_t gv_take_line_numbers(gv_str *rest, char separator) {
    size_t count = 0;
    double number;
    gv_str left = gv_trim_vector_line(*rest, separator), field;
    while (gv_take_last_field(&left, separator, &field) &&
           (gv_cell_number(field, &number) || gv_cell_is_not_finite(field))) {
        *rest = left;
        count++;
    }
    return count;
}

bool gv_take_row_number(gv_str *rest, char separator, int64_t *number) {
    size_t end = 0;
    while (end < rest->size && !separates(rest->data[end], separator))
        end++;
    if (end == rest->size || !gv_parse_integer(without_quotes((gv_str){rest->data, end}), number))
        return false;
    *rest = gv_str_trim(gv_str_from(*rest, end + 1));
    return true;
}

/* Inside quotes, CSV writes a quote as "", and R's write.table as \". */
static bool unquote(gv_str *word, char separator, gv_buffer *scratch, gv_error *error) {
    gv_str inner = without_quotes(*word);
    scratch->size = 0;
    if (!gv_buffer_reserve(scratch, inner.size, error))
        return false;
    for (size_t at = 0; at < inner.size; at++) {
        bool escapes = inner.data[at] == '"' || (inner.data[at] == '\\' && separator == ' ');
        if (escapes && at + 1 < inner.size && inner.data[at + 1] == '"')
            at++;
        else if (inner.data[at] == '"')
            return gv_fail_as(error, GV_BAD_ROW,
                              "%.*s is not one word in quotes; leave one column before the numbers",
                              GV_SHOW(*word));
        scratch->data[scratch->size++] = inner.data[at];
    }
    *word = gv_buffer_str(scratch);
    return true;
}

static bool parse_word(gv_str *word, const gv_vector_syntax *syntax, size_t dim, gv_buffer *scratch,
                       gv_error *error) {
    int64_t number;
    if (gv_str_trim(*word).size > 0)
        *word = gv_str_trim(*word);
    if (syntax->numbered)
        (void)gv_take_row_number(word, syntax->separator, &number);
    if (syntax->quoted && gv_is_quoted(*word)) {
        if (!unquote(word, syntax->separator, scratch, error))
            return false;
    } else if (syntax->separator != ' ' && gv_str_contains(*word, syntax->separator)) {
        return gv_fail_as(error, GV_BAD_ROW,
                          "the row has more than a word and %zu numbers; mend it, or if the word "
                          "is '%.*s', put it in quotes",
                          dim, GV_SHOW(*word));
    }
    if (syntax->guarded && gv_str_starts(*word, "'") && gv_looks_like_formula(*word))
        *word = gv_str_from(*word, 1);
    return word->size > 0 || gv_fail_as(error, GV_BAD_ROW,
                                        "the row has no word; mend it, or set the option on_error");
}

bool gv_parse_vector_line(gv_str line, const gv_vector_syntax *syntax, size_t dim, gv_str *word,
                          float *values, gv_buffer *scratch, gv_error *error) {
    gv_str field;
    *word = line;
    for (size_t at = dim; at-- > 0;) {
        double number;
        bool found = gv_take_last_field(word, syntax->separator, &field);
        if (!found && at + 1 == dim)
            return gv_fail_as(error, GV_BAD_ROW,
                              "'%.*s' has no numbers; delete the line if it is a title or a note, "
                              "or set the option on_error",
                              GV_SHOW(gv_str_trim(line)));
        if (!found)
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
    return parse_word(word, syntax, dim, scratch, error);
}

bool gv_word_ends_in_value(gv_str word) {
    gv_str field;
    double number;
    if (!gv_take_last_field(&word, ' ', &field) || !gv_parse_real(field, &number))
        return false;
    const char *point = memchr(field.data, '.', field.size);
    return point && (field.data[0] == '-' || field.data[0] == '0' ||
                     field.data + field.size - point - 1 > MOST_DECIMALS_IN_A_NAME);
}

bool gv_looks_like_formula(gv_str word) {
    size_t at = 0;
    while (at < word.size && (word.data[at] == '\'' || is_blank(word.data[at])))
        at++;
    return at + 1 < word.size && gv_str_contains(gv_str_of("=+-@"), word.data[at]);
}
