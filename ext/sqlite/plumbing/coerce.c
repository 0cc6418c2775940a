#include "sqlite/plumbing/coerce.h"

#include <math.h>

#include "base/number.h"
#include "base/utf8.h"

bool gv_coerce_number(gv_value *value, gv_type type) {
    gv_value number = *value;
    if (number.type == GV_TEXT) {
        gv_str text = gv_str_trim(number.bytes);
        if (gv_parse_integer(text, &number.integer))
            number.type = GV_INTEGER;
        else if (gv_parse_real(text, &number.real))
            number.type = GV_REAL;
    }
    if (number.type == GV_INTEGER)
        *value = type == GV_REAL ? gv_real((double)number.integer) : gv_integer(number.integer);
    else if (number.type == GV_REAL && type == GV_REAL && isfinite(number.real))
        *value = gv_real(number.real);
    else if (number.type == GV_REAL && fabs(number.real) < 0x1p63 &&
             number.real == floor(number.real))
        *value = gv_integer((int64_t)number.real);
    else
        return false;
    return true;
}

bool gv_coerce(sqlite3_value *source, gv_type type, const char *noun, gv_str name, gv_value *value,
               gv_error *error) {
    if (!gv_sql_value(source, value, error))
        return false;
    if (value->type == GV_TEXT && !gv_utf8_valid(value->bytes))
        return gv_fail(error, "%s '%.*s' is not valid UTF-8: '%.*s'", noun, GV_SHOW(name),
                       GV_SHOW(value->bytes));
    if (type == GV_NULL || value->type == GV_NULL || (type == value->type && type != GV_REAL) ||
        ((type == GV_INTEGER || type == GV_REAL) && gv_coerce_number(value, type)))
        return true;
    const char *wanted = type == GV_TEXT      ? "text"
                         : type == GV_INTEGER ? "an integer"
                         : type == GV_REAL    ? "a finite number"
                                              : "a BLOB";
    if (value->type == GV_BLOB)
        return gv_fail(error, "%s '%.*s' must be %s, not a BLOB", noun, GV_SHOW(name), wanted);
    const char *text = (const char *)sqlite3_value_text(source);
    if (!text)
        return gv_fail_memory(error);
    *value = gv_text((gv_str){text, (size_t)sqlite3_value_bytes(source)});
    return type == GV_TEXT || gv_fail(error, "%s '%.*s' must be %s, not '%.*s'", noun,
                                      GV_SHOW(name), wanted, GV_SHOW(value->bytes));
}
