#include "morphology/gender_set.h"

static const char *const NAMES[GV_GENDER_KINDS] = {"Masc", "Fem", "Neut", "Com"};

bool gv_gender_set_parse(gv_str text, gv_gender_set *genders, gv_error *error) {
    *genders = 0;
    for (gv_str rest = text, name; text.size && gv_str_next(&rest, ',', &name);) {
        int kind = 0;
        while (kind < GV_GENDER_KINDS && !gv_str_is_nocase(name, NAMES[kind]))
            kind++;
        if (kind == GV_GENDER_KINDS)
            return gv_fail(error, "'%.*s' is not a gender: use Masc, Fem, Neut, Com or NULL",
                           GV_SHOW(text));
        *genders |= 1U << kind;
    }
    return true;
}

const char *gv_gender_set_name(gv_gender_set genders) {
    return NAMES[__builtin_ctz(genders)];
}
