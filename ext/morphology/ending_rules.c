#include "morphology/ending_rules.h"

#include "formats/language_data.h"

enum { LONGEST_ENDING = 15 };

bool gv_ending_rules_load(gv_ending_rules *rules, const char *language, const char *table,
                          size_t width, gv_error *error) {
    gv_rows *rows = gv_language_data(language, table, width, error);
    if (!rows || !(rules->rows = gv_row_list_of(rows)))
        return false;
    for (size_t row = 0; row < rules->rows->count; row++) {
        gv_str keys = gv_row_list_row(rules->rows, row)->bytes;
        for (gv_str key; gv_str_next(&keys, ' ', &key);) {
            size_t count = rules->keys.count;
            uint32_t id = 0;
            if (!GV_RESERVE(rules->row_of_key, rules->capacity, count + 1, error) ||
                !gv_string_table_add(&rules->keys, key, &id, error))
                return false;
            if (id != count)
                return gv_fail(error, "%s/%s.tsv lists '%.*s' twice", language, table,
                               GV_SHOW(key));
            rules->row_of_key[id] = (uint32_t)row;
        }
    }
    return true;
}

const gv_value *gv_ending_rules_row(const gv_ending_rules *rules, gv_str word) {
    uint32_t id = gv_string_table_find(&rules->keys, word);
    return id == GV_NO_ID ? NULL : gv_row_list_row(rules->rows, rules->row_of_key[id]);
}

gv_str gv_ending_rules_find(const gv_ending_rules *rules, gv_str word, size_t column,
                            gv_str *stem) {
    const gv_value *row = gv_ending_rules_row(rules, word);
    size_t matched = word.size;
    char key[1 + LONGEST_ENDING] = "-";
    for (size_t size = gv_min_size(word.size, LONGEST_ENDING) + 1;
         size-- > 0 && !(row && row[column].type == GV_TEXT);) {
        memcpy(key + 1, word.data + word.size - size, size);
        row = gv_ending_rules_row(rules, (gv_str){key, 1 + size});
        matched = size;
    }
    if (stem)
        *stem = (gv_str){word.data, word.size - matched};
    return row ? row[column].bytes : (gv_str){0};
}

bool gv_ending_rules_apply(const gv_ending_rules *rules, gv_str word, size_t column,
                           gv_buffer *form, gv_error *error) {
    gv_str stem, ending = gv_ending_rules_find(rules, word, column, &stem);
    form->size = 0;
    return !ending.data ||
           (gv_buffer_set(form, stem, error) && gv_buffer_append(form, ending, error));
}

void gv_ending_rules_free(gv_ending_rules *rules) {
    gv_row_list_finish(rules->rows, false);
    gv_string_table_free(&rules->keys);
    free(rules->row_of_key);
}
