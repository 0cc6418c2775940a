#include "sqlite/plumbing/choices.h"

#include <stdio.h>

static gv_str skip_punctuation(gv_str text) {
    while (text.size > 0 && (text.data[0] == '-' || text.data[0] == '_' || text.data[0] == '!'))
        text = gv_str_from(text, 1);
    return text;
}

static bool same_name(gv_str a, gv_str b) {
    for (;; a = gv_str_from(a, 1), b = gv_str_from(b, 1)) {
        a = skip_punctuation(a);
        b = skip_punctuation(b);
        if (a.size == 0 || b.size == 0)
            return a.size == b.size;
        if (gv_ascii_lower(a.data[0]) != gv_ascii_lower(b.data[0]))
            return false;
    }
}

int gv_choice_find(const char *choices, gv_str name) {
    gv_str rest = gv_str_of(choices), spellings, spelling;
    for (int position = 0; gv_str_next(&rest, '|', &spellings); position++)
        while (gv_str_next(&spellings, '/', &spelling))
            if (same_name(spelling, name))
                return position;
    return -1;
}

gv_str gv_choice_name(const char *choices, int position) {
    gv_str rest = gv_str_of(choices), spellings, name = {0};
    for (int at = 0; gv_str_next(&rest, '|', &spellings); at++)
        if (at == position)
            gv_str_next(&spellings, '/', &name);
    return name;
}

void gv_name_list_add(gv_name_list *list, gv_str name) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%.*s", used ? ", " : "",
             GV_SHOW(name));
}

gv_name_list gv_choice_list(const char *choices) {
    gv_name_list list = {""};
    gv_str name;
    for (int position = 0; (name = gv_choice_name(choices, position)).data; position++)
        gv_name_list_add(&list, name);
    return list;
}
