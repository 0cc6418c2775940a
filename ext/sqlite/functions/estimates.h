/* What the aggregates that give an estimate as JSON share. */
#ifndef GV_SQLITE_FUNCTIONS_ESTIMATES_H
#define GV_SQLITE_FUNCTIONS_ESTIMATES_H

#include "sqlite/plumbing/call.h"
#include "statistics/resampling.h"

/* Reads the first `count` arguments. */
bool gv_finite_arguments(const gv_call *call, double *numbers, int count, gv_error *error);

/* Starts an object with the value under `name`, then `low` and `high`. */
void gv_open_estimate(gv_json *json, const char *name, gv_estimate estimate);

/* Closes the object, and frees it. */
bool gv_return_object(const gv_call *call, gv_json *json, gv_error *error);

#endif
