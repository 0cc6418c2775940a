/* The feature in which words agree, such as Gender or Case, and sets of its values. */
#ifndef GV_MORPHOLOGY_AGREEMENT_H
#define GV_MORPHOLOGY_AGREEMENT_H

#include "base/string_table.h"

/* Room for the cases or noun classes of any language. */
enum { GV_MAX_VALUES = 64 };

/* One bit for each value. */
typedef uint64_t gv_value_set;

/* The values of Gender have fixed bits. */
enum {
    GV_IN_MASC = 1 << 0,
    GV_IN_FEM = 1 << 1,
    GV_IN_NEUT = 1 << 2,
    GV_IN_COM = 1 << 3,
};

#define GV_IN_ANY UINT64_MAX

/* A zeroed one is Gender. */
typedef struct {
    const char *name;       /* as UD spells it */
    gv_string_table values; /* by bit, in order of first sight; Gender needs none */
} gv_agreement_feature;

static inline bool gv_feature_is_gender(const char *feature) {
    return !feature || gv_str_is_nocase(gv_str_of(feature), "Gender");
}

static inline const char *gv_agreement_name(const gv_agreement_feature *feature) {
    return gv_feature_is_gender(feature->name) ? "Gender" : feature->name;
}

/* NULL and empty text give the empty set; several genders are written as in UD: "Masc,Neut". */
bool gv_genders_parse(gv_str text, gv_value_set *genders, gv_error *error);

/* The UD name of the first gender of a set that is not empty. */
const char *gv_gender_name(gv_value_set genders);

/* The same two for any feature, which takes in the values that are new to it. */
bool gv_agreement_parse(gv_agreement_feature *feature, gv_str text, gv_value_set *values,
                        gv_error *error);
const char *gv_agreement_value(const gv_agreement_feature *feature, gv_value_set values);

/* The set of one value, in any case. It is an error if the feature has taken in no such value. */
bool gv_agreement_find(const gv_agreement_feature *feature, gv_str name, gv_value_set *value,
                       gv_error *error);

static inline int gv_value_set_size(gv_value_set values) {
    return __builtin_popcountll(values);
}

#endif
