#include "sqlite/plumbing/public_name.h"

/* Keys whose text may hold a slash that is no folder's. */
static const char *const VERBATIM[] = {"pattern", "segment", "columns", "tensor"};

gv_str gv_public_name(gv_str path) {
    size_t start = path.size;
    while (start > 0 && path.data[start - 1] != '/')
        start--;
    return gv_str_from(path, start);
}

static bool is_verbatim(gv_str key) {
    for (size_t i = 0; i < GV_COUNT(VERBATIM); i++)
        if (gv_str_is(key, VERBATIM[i]))
            return true;
    return false;
}

/* What lies between the quote that starts `json` and its partner, escapes and all. */
static gv_str string_at(gv_str json) {
    size_t end = 1;
    while (end < json.size && json.data[end] != '"')
        end += json.data[end] == '\\' ? 2 : 1;
    return (gv_str){json.data + 1, gv_min_size(end, json.size) - 1};
}

static bool append_quoted(gv_buffer *json, gv_str escaped, gv_error *error) {
    return gv_buffer_append(json, gv_str_of("\""), error) &&
           gv_buffer_append(json, escaped, error) && gv_buffer_append(json, gv_str_of("\""), error);
}

bool gv_publish_json(gv_str json, gv_buffer *published, gv_error *error) {
    gv_str key = {0};
    for (const char *quote; json.size && (quote = memchr(json.data, '"', json.size));) {
        gv_str before = {json.data, (size_t)(quote - json.data)};
        gv_str text = string_at(gv_str_from(json, before.size));
        json = gv_str_from(json, gv_min_size(before.size + text.size + 2, json.size));
        bool is_key = gv_str_starts(gv_str_trim(json), ":");
        if (is_key)
            key = text;
        else if (!is_verbatim(key))
            text = gv_public_name(text);
        if (!gv_buffer_append(published, before, error) ||
            !(!is_key && gv_str_ends(key, "_dir")
                  ? gv_buffer_append(published, gv_str_of("null"), error)
                  : append_quoted(published, text, error)))
            return false;
    }
    return gv_buffer_append(published, json, error);
}
