#include "sqlite/functions/estimates.h"

#include <math.h>

bool gv_finite_arguments(const gv_call *call, double *numbers, int count, gv_error *error) {
    for (int i = 0; i < count; i++) {
        if (!gv_arg_real(call, i, &numbers[i], error))
            return false;
        if (!isfinite(numbers[i]))
            return gv_fail(error, "argument '%.*s' must be finite", GV_SHOW(gv_arg_name(call, i)));
    }
    return true;
}

void gv_open_estimate(gv_json *json, const char *name, gv_estimate estimate) {
    gv_json_open(json, NULL, '{');
    gv_json_real(json, name, estimate.value);
    gv_json_real(json, "low", estimate.low);
    gv_json_real(json, "high", estimate.high);
}

bool gv_return_object(const gv_call *call, gv_json *json, gv_error *error) {
    gv_json_close(json, '}');
    bool ok = gv_return_json(call, json, error);
    gv_json_free(json);
    return ok;
}
