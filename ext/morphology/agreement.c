#include "morphology/agreement.h"

#include "base/memory.h"

static const char *const GENDERS[] = {"Masc", "Fem", "Neut", "Com"};

bool gv_genders_parse(gv_str text, gv_value_set *genders, gv_error *error) {
    *genders = 0;
    for (gv_str rest = text, name; text.size && gv_str_next(&rest, ',', &name);) {
        size_t bit = 0;
        while (bit < GV_COUNT(GENDERS) && !gv_str_is_nocase(name, GENDERS[bit]))
            bit++;
        if (bit == GV_COUNT(GENDERS))
            return gv_fail(error, "'%.*s' is not a gender: use Masc, Fem, Neut, Com or NULL",
                           GV_SHOW(text));
        *genders |= (gv_value_set)1 << bit;
    }
    return true;
}

const char *gv_gender_name(gv_value_set genders) {
    return GENDERS[__builtin_ctzll(genders)];
}

bool gv_agreement_parse(gv_agreement_feature *feature, gv_str text, gv_value_set *values,
                        gv_error *error) {
    if (gv_feature_is_gender(feature->name))
        return gv_genders_parse(text, values, error);
    *values = 0;
    for (gv_str rest = text, name; text.size && gv_str_next(&rest, ',', &name);) {
        uint32_t bit;
        if (!gv_string_table_add(&feature->values, name, &bit, error))
            return false;
        if (bit >= GV_MAX_VALUES)
            return gv_fail(error, "'%.*s' passes the limit of %d values of the feature '%.80s'",
                           GV_SHOW(name), GV_MAX_VALUES, feature->name);
        *values |= (gv_value_set)1 << bit;
    }
    return true;
}

const char *gv_agreement_value(const gv_agreement_feature *feature, gv_value_set values) {
    return gv_feature_is_gender(feature->name)
               ? gv_gender_name(values)
               : feature->values.strings[__builtin_ctzll(values)].data;
}

bool gv_agreement_find(const gv_agreement_feature *feature, gv_str name, gv_value_set *value,
                       gv_error *error) {
    if (gv_feature_is_gender(feature->name))
        return gv_genders_parse(name, value, error);
    for (size_t bit = 0; bit < feature->values.count; bit++) {
        *value = (gv_value_set)1 << bit;
        if (gv_str_is_nocase(name, feature->values.strings[bit].data))
            return true;
    }
    return gv_fail(error, "'%.*s' is not a value that the lexicon gives the feature '%.80s'",
                   GV_SHOW(name), feature->name);
}
