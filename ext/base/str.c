#include "base/str.h"

bool gv_str_is_nocase(gv_str text, const char *literal) {
    if (text.size != strlen(literal))
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (gv_ascii_lower(text.data[i]) != gv_ascii_lower(literal[i]))
            return false;
    return true;
}

int gv_str_compare(gv_str a, gv_str b) {
    size_t shared = a.size < b.size ? a.size : b.size;
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

bool gv_str_starts(gv_str text, const char *prefix) {
    size_t size = strlen(prefix);
    return size <= text.size && gv_str_is((gv_str){text.data, size}, prefix);
}

bool gv_str_ends(gv_str text, const char *suffix) {
    size_t size = strlen(suffix);
    return size <= text.size && gv_str_is(gv_str_from(text, text.size - size), suffix);
}

bool gv_str_contains(gv_str text, char byte) {
    return text.size > 0 && memchr(text.data, byte, text.size) != NULL;
}

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

gv_str gv_str_trim(gv_str text) {
    while (text.size > 0 && is_space(text.data[0]))
        text = gv_str_from(text, 1);
    while (text.size > 0 && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

bool gv_str_next(gv_str *rest, char separator, gv_str *field) {
    if (!rest->data)
        return false;
    const char *end = memchr(rest->data, separator, rest->size);
    *field = (gv_str){rest->data, end ? (size_t)(end - rest->data) : rest->size};
    *rest = end ? gv_str_from(*rest, field->size + 1) : (gv_str){NULL, 0};
    return true;
}

size_t gv_str_split(gv_str text, char separator, gv_str *fields, size_t most) {
    size_t count = 0;
    for (gv_str field; gv_str_next(&text, separator, &field); count++)
        if (count < most)
            fields[count] = field;
    return count;
}
