/* SELECT gv_language('deu'); */
#include "formats/language_code.h"
#include "sqlite/registry.h"

static bool language(const gv_call *call, gv_error *error) {
    gv_str text = {0};
    gv_language resolved;
    return gv_arg_text(call, 0, &text, error) && gv_language_resolve(text, &resolved, error) &&
           gv_return(call, gv_text_of(resolved.code));
}

const gv_function gv_language_functions[] = {
    {"gv_language", "code", 1, GV_PURE, .scalar = language,
     .summary = "A language's code in the form that gramvec uses."},
    {0},
};
