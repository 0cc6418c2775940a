#include "sqlite/functions/noun_table.h"

static const gv_column NOUN_COLUMNS[] = {
    {"word", GV_TEXT, GV_NULLABLE},
    {"gender", GV_TEXT, GV_NULLABLE},
    {0},
};

bool gv_read_noun_table(const gv_call *call, const char *name, const gv_model *known,
                        gv_noun_set *set, gv_error *error) {
    return gv_noun_set_read(set, gv_read_table(call, name, NOUN_COLUMNS, error), known,
                            call->cancel, error);
}

bool gv_arg_nouns(const gv_call *call, int index, const gv_model *known, gv_noun_set *set,
                  gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, index, &name, error) &&
           gv_read_noun_table(call, name, known, set, error);
}
