/*
 *     casa    NOUN    Gender=Fem|Number=Plur    casas
 *
 * A table in Universal Dependencies' own tags.
 */
#include "formats/lexicon/dialect.h"

const gv_dialect gv_ud_dialect = {.orders = {"lemma,pos,feats,form"}};
