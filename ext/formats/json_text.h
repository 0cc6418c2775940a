/* Jansson's parser, so fed that a long text can be interrupted. */
#ifndef GV_FORMATS_JSON_TEXT_H
#define GV_FORMATS_JSON_TEXT_H

#include <jansson.h>

#include "base/cancel.h"
#include "base/str.h"

/* NULL with no `error` means that the text is not JSON, and `fault` says why. */
json_t *gv_try_json(gv_str text, size_t flags, json_error_t *fault, const gv_cancel *cancel,
                    gv_error *error);

/* All of `text` must be JSON. */
json_t *gv_load_json(gv_str text, const gv_cancel *cancel, gv_error *error);

#endif
