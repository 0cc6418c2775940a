#include "sqlite/plumbing/call.h"

#include <inttypes.h>

#include "sqlite/plumbing/choices.h"
#include "sqlite/plumbing/coerce.h"

bool gv_arg_given(const gv_call *call, int index) {
    return call->arguments[index] && sqlite3_value_type(call->arguments[index]) != SQLITE_NULL;
}

gv_str gv_arg_name(const gv_call *call, int index) {
    gv_str names[GV_MOST_ARGUMENTS] = {{0}};
    gv_str_split(gv_str_of(call->argument_names), ',', names, GV_MOST_ARGUMENTS);
    return gv_str_trim(names[index]);
}

static bool read_argument(const gv_call *call, int index, gv_type type, gv_value *value,
                          gv_error *error) {
    *value = gv_null();
    if (!call->arguments[index] ||
        gv_coerce(call->arguments[index], type, "", (gv_str){0}, value, error))
        return true;
    /* Finding the name costs more than the coercion, so only a failure pays for it. */
    if (error->status == GV_INVALID)
        gv_coerce(call->arguments[index], type, "argument", gv_arg_name(call, index), value, error);
    return false;
}

bool gv_arg_text(const gv_call *call, int index, gv_str *text, gv_error *error) {
    gv_value value;
    if (!read_argument(call, index, GV_TEXT, &value, error))
        return false;
    if (value.type != GV_NULL)
        *text = value.bytes;
    return true;
}

bool gv_arg_string(const gv_call *call, int index, const char **string, gv_error *error) {
    gv_str text = {0};
    if (!gv_arg_text(call, index, &text, error))
        return false;
    if (text.data)
        *string = text.data;
    return !gv_str_contains(text, '\0') ||
           gv_fail(error, "argument '%.*s' holds a NUL byte", GV_SHOW(gv_arg_name(call, index)));
}

bool gv_arg_real(const gv_call *call, int index, double *number, gv_error *error) {
    gv_value value;
    if (!read_argument(call, index, GV_REAL, &value, error))
        return false;
    if (value.type != GV_NULL)
        *number = value.real;
    return true;
}

bool gv_arg_integer(const gv_call *call, int index, int64_t least, int64_t most, int64_t *number,
                    gv_error *error) {
    gv_value value;
    if (!read_argument(call, index, GV_INTEGER, &value, error))
        return false;
    if (value.type == GV_NULL)
        return true;
    *number = value.integer;
    if (*number < least)
        return gv_fail(error, "argument '%.*s' must be at least %" PRId64 ", not %" PRId64,
                       GV_SHOW(gv_arg_name(call, index)), least, *number);
    return *number <= most ||
           gv_fail(error, "argument '%.*s' must be at most %" PRId64 ", not %" PRId64,
                   GV_SHOW(gv_arg_name(call, index)), most, *number);
}

bool gv_arg_choice(const gv_call *call, int index, const char *choices, int *choice,
                   gv_error *error) {
    gv_str text = {0};
    if (!gv_arg_text(call, index, &text, error))
        return false;
    return !text.data || (*choice = gv_choice_find(choices, text)) >= 0 ||
           gv_fail(error, "argument '%.*s' must be one of %s, not '%.*s'",
                   GV_SHOW(gv_arg_name(call, index)), gv_choice_list(choices).text, GV_SHOW(text));
}

bool gv_return(const gv_call *call, gv_value value) {
    gv_sql_result(call->context, value);
    return true;
}

bool gv_return_json(const gv_call *call, const gv_json *json, gv_error *error) {
    if (!gv_json_check(json, error))
        return false;
    gv_return(call, gv_text(gv_buffer_str(&json->text)));
    sqlite3_result_subtype(call->context, 'J'); /* so that json_object nests it unquoted */
    return true;
}
