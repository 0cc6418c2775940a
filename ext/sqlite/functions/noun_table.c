#include "sqlite/functions/noun_table.h"

#include "morphology/agreement.h"

/* A list of columns has to outlive its rows, and the statement keeps the feature's name. */
static const gv_column *keep_columns(const gv_call *call, const char *value, gv_error *error) {
    static const char KIND = 0;
    const gv_column wanted[] = {{"word", GV_TEXT, GV_NULLABLE},
                                {value, GV_TEXT, GV_NULLABLE},
                                {"lemma", GV_TEXT, GV_OPTIONAL},
                                {0}};
    gv_column *columns = gv_scope_find(call->scope, &KIND, gv_str_of(value));
    if (!columns)
        columns = gv_scope_keep(call->scope, &KIND, gv_str_of(value),
                                gv_alloc(1, sizeof wanted, error), free, error);
    return columns ? memcpy(columns, wanted, sizeof wanted) : NULL;
}

gv_rows *gv_open_noun_table(const gv_call *call, const char *name, const char *feature,
                            gv_error *error) {
    bool of_gender = gv_feature_is_gender(feature), has = false;
    const char *choices[] = {of_gender ? "gender" : feature, "value", "gender"};
    const char *column =
        of_gender ? "gender" : "value"; /* which the error names, if none is there */
    for (size_t i = 0; !has && i < GV_COUNT(choices); i++) {
        if (!gv_table_has_column(call, name, choices[i], &has, error))
            return NULL;
        column = has ? choices[i] : column;
    }
    const gv_column *columns = keep_columns(call, column, error);
    return columns ? gv_read_table(call, name, columns, error) : NULL;
}

bool gv_read_noun_table(const gv_call *call, const char *name, const gv_model *known,
                        gv_noun_set *set, gv_error *error) {
    return gv_noun_set_read(set, gv_open_noun_table(call, name, set->feature, error), known,
                            call->cancel, error);
}

bool gv_arg_nouns(const gv_call *call, int index, const gv_model *known, gv_noun_set *set,
                  gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, index, &name, error) &&
           gv_read_noun_table(call, name, known, set, error);
}
