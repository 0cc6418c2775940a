/*
 * Writes JSON. A zeroed writer is empty. The calls cannot fail: a writer remembers that memory ran
 * out, and gv_json_check reports it. `key` is NULL at the top level and inside an array.
 */
#ifndef GV_BASE_JSON_H
#define GV_BASE_JSON_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    gv_buffer text;
    bool after_value; /* the next value needs a comma */
    bool failed;
} gv_json;

/* `bracket` is '{' or '[' to open, and '}' or ']' to close. */
void gv_json_open(gv_json *json, const char *key, char bracket);
void gv_json_close(gv_json *json, char bracket);

void gv_json_integer(gv_json *json, const char *key, int64_t number);
void gv_json_real(gv_json *json, const char *key, double number); /* null unless finite */
void gv_json_boolean(gv_json *json, const char *key, bool value);
void gv_json_text(gv_json *json, const char *key, gv_str text);    /* null for NULL */
void gv_json_hash(gv_json *json, const char *key, uint64_t hash);  /* 16 hexadecimal digits */
void gv_json_raw(gv_json *json, const char *key, gv_str rendered); /* null for NULL */

bool gv_json_check(const gv_json *json, gv_error *error);
void gv_json_free(gv_json *json);

#endif
