#include "sqlite/report/paths.h"

#include "sqlite/plumbing/public_name.h"

bool gv_looks_like_path(gv_str text) {
    gv_str name = gv_public_name(text);
    for (size_t i = 0; i + 1 < name.size; i++) {
        char next = gv_ascii_lower(name.data[i + 1]);
        if (name.data[i] == '.' && next >= 'a' && next <= 'z')
            return true;
    }
    return text.size > 0 && gv_str_contains(gv_str_of("/.~"), text.data[0]);
}

/* The inside of the SQL string whose opening quote came just before `rest`. */
static gv_str string_at(gv_str rest) {
    size_t end = 0;
    while (end < rest.size &&
           (rest.data[end] != '\'' || gv_str_starts(gv_str_from(rest, end), "''")))
        end += rest.data[end] == '\'' ? 2 : 1;
    return (gv_str){rest.data, end};
}

bool gv_publish_sql(gv_str statement, gv_buffer *published, gv_error *error) {
    for (const char *quote; (quote = memchr(statement.data, '\'', statement.size));) {
        gv_str before = {statement.data, (size_t)(quote - statement.data) + 1};
        gv_str text = string_at(gv_str_from(statement, before.size));
        statement =
            gv_str_from(statement, gv_min_size(before.size + text.size + 1, statement.size));
        if (!gv_buffer_append(published, before, error) ||
            !(gv_str_starts(text, "{\"")
                  ? gv_publish_json(text, published, error)
                  : gv_buffer_append(published, gv_public_name(text), error)) ||
            !gv_buffer_append(published, gv_str_of("'"), error))
            return false;
    }
    return gv_buffer_append(published, statement, error);
}
