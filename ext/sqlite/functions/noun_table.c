#include "sqlite/functions/noun_table.h"

#include "morphology/agreement.h"

static const gv_column VALUE_COLUMNS[] = {
    {"word", GV_TEXT, GV_NULLABLE},
    {"value", GV_TEXT, GV_NULLABLE},
    {0},
};

static const gv_column GENDER_COLUMNS[] = {
    {"word", GV_TEXT, GV_NULLABLE},
    {"gender", GV_TEXT, GV_NULLABLE},
    {0},
};

bool gv_read_noun_table(const gv_call *call, const char *name, const gv_model *known,
                        gv_noun_set *set, gv_error *error) {
    bool has_gender = false, has_value = false;
    if (!gv_table_has_column(call, name, "gender", &has_gender, error) ||
        !gv_table_has_column(call, name, "value", &has_value, error))
        return false;
    bool by_value = has_gender == has_value ? !gv_feature_is_gender(set->feature) : has_value;
    const gv_column *columns = by_value ? VALUE_COLUMNS : GENDER_COLUMNS;
    return gv_noun_set_read(set, gv_read_table(call, name, columns, error), known, call->cancel,
                            error);
}

bool gv_arg_nouns(const gv_call *call, int index, const gv_model *known, gv_noun_set *set,
                  gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, index, &name, error) &&
           gv_read_noun_table(call, name, known, set, error);
}
