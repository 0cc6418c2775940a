/* Sets of genders, as the `gender` column of a lexicon, of fixes or of nouns gives them. */
#ifndef GV_MORPHOLOGY_GENDER_SET_H
#define GV_MORPHOLOGY_GENDER_SET_H

#include "base/error.h"
#include "base/str.h"

enum { GV_GENDER_KINDS = 4 };

/* One bit for each gender. */
typedef unsigned gv_gender_set;

enum {
    GV_IN_MASC = 1 << 0,
    GV_IN_FEM = 1 << 1,
    GV_IN_NEUT = 1 << 2,
    GV_IN_COM = 1 << 3,
    GV_IN_ANY = (1 << GV_GENDER_KINDS) - 1,
};

/* NULL and empty text give the empty set; several genders are written as in UD: "Masc,Neut". */
bool gv_gender_set_parse(gv_str text, gv_gender_set *genders, gv_error *error);

/* The UD name of the first gender of a set that is not empty. */
const char *gv_gender_set_name(gv_gender_set genders);

static inline int gv_gender_set_size(gv_gender_set genders) {
    return __builtin_popcount(genders);
}

#endif
