#include "report/folders.h"

gv_str gv_without_folder(gv_str path) {
    size_t start = path.size;
    while (start > 0 && path.data[start - 1] != '/')
        start--;
    return gv_str_from(path, start);
}

bool gv_looks_like_path(gv_str text) {
    gv_str name = gv_without_folder(text);
    for (size_t i = 0; i + 1 < name.size; i++) {
        char next = gv_ascii_lower(name.data[i + 1]);
        if (name.data[i] == '.' && next >= 'a' && next <= 'z')
            return true;
    }
    return text.size > 0 && gv_str_contains(gv_str_of("/.~"), text.data[0]);
}

/* Writes `rest` up to its next string, and moves that string's inside to `string`. */
static bool next_string(gv_document *out, gv_str *rest, char quote, gv_str *string) {
    size_t start = 0;
    while (start < rest->size && rest->data[start] != quote)
        start++;
    gv_write(out, "%m", (gv_str){rest->data, start});
    if (start++ == rest->size)
        return false;
    size_t end = start;
    for (; end < rest->size; end++) {
        bool escaped = end + 1 < rest->size &&
                       (quote == '"' ? rest->data[end] == '\\'
                                     : rest->data[end] == quote && rest->data[end + 1] == quote);
        if (escaped)
            end++;
        else if (rest->data[end] == quote)
            break;
    }
    *string = (gv_str){rest->data + start, end - start};
    *rest = gv_str_from(*rest, gv_min_size(end + 1, rest->size));
    return true;
}

void gv_write_public_json(gv_document *out, gv_str json) {
    gv_str key = {0}, string;
    while (next_string(out, &json, '"', &string)) {
        if (gv_str_starts(gv_str_trim(json), ":"))
            gv_write(out, "\"%m\"", key = string);
        else if (gv_str_is(key, "temp_dir") || gv_str_is(key, "on_progress"))
            gv_write(out,
                     "null"); /* all folder, or SQL that may hold one; no result depends on them */
        else
            gv_write(out, "\"%m\"", gv_str_is(key, "pattern") ? string : gv_without_folder(string));
    }
}

void gv_write_public_sql(gv_document *out, gv_str statement) {
    for (gv_str string; next_string(out, &statement, '\'', &string);) {
        gv_write(out, "'");
        if (gv_str_starts(string, "{\""))
            gv_write_public_json(out, string);
        else
            gv_write(out, "%m", gv_without_folder(string));
        gv_write(out, "'");
    }
}
