#include "formats/language_data.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/row_list.h"

static const char *find_text(const char *language, const char *table) {
    return gv_embedded_text("languages/%s/%s.tsv", language ? language : "", table);
}

static bool next_line(gv_str *rest, gv_str *line) {
    while (gv_str_next(rest, '\n', line))
        if (line->size > 0 && line->data[0] != '#')
            return true;
    return false;
}

bool gv_language_data_exists(const char *language, const char *table) {
    return find_text(language, table) != NULL;
}

gv_rows *gv_language_data(const char *language, const char *table, size_t width, gv_error *error) {
    gv_row_list *list = gv_row_list_new(width, error);
    gv_value *row = gv_alloc(width, sizeof *row, error);
    bool ok = list && row;
    gv_str rest = gv_str_of(find_text(language, table)), line, field;
    while (ok && next_line(&rest, &line)) {
        for (size_t i = 0; i < width; i++)
            row[i] = gv_str_next(&line, '\t', &field) && field.size ? gv_text(field) : gv_null();
        ok = gv_row_list_add(list, row, error);
    }
    free(row);
    return gv_row_list_finish(list, ok);
}

gv_str gv_language_data_key(const char *language, const char *table, gv_str word) {
    gv_str rest = gv_str_of(find_text(language, table)), line, key, listed;
    while (next_line(&rest, &line) && gv_str_next(&line, '\t', &key)) {
        listed = key;
        do {
            if (gv_str_equal(listed, word))
                return key;
        } while (gv_str_next(&line, ' ', &listed));
    }
    return (gv_str){0};
}
