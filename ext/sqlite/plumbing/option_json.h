/* Options as JSON: the values that a call used, and what gv_help says of them. */
#ifndef GV_SQLITE_OPTION_JSON_H
#define GV_SQLITE_OPTION_JSON_H

#include "sqlite/plumbing/options.h"

/* Writes every option as a member of the open object, null where it was not given. */
void gv_options_to_json(const gv_option *options, const void *settings, gv_json *json);

/* Adds each option's name, type, default, range and meaning to the open array. Takes NULL. */
void gv_options_describe(const gv_option *options, gv_json *json);

#endif
