#include "base/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/number.h"

static void put(gv_json *json, gv_str bytes) {
    gv_error ignored;
    json->failed = json->failed || !gv_buffer_append(&json->text, bytes, &ignored);
}

static void put_quoted(gv_json *json, gv_str text) {
    put(json, gv_str_of("\""));
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        char spelling[8] = {(char)byte};
        if (byte < ' ')
            snprintf(spelling, sizeof spelling, "\\u%04x", byte);
        else if (byte == '"' || byte == '\\')
            snprintf(spelling, sizeof spelling, "\\%c", byte);
        put(json, gv_str_of(spelling));
    }
    put(json, gv_str_of("\""));
}

static void begin_value(gv_json *json, const char *key) {
    if (json->after_value)
        put(json, gv_str_of(","));
    if (key) {
        put_quoted(json, gv_str_of(key));
        put(json, gv_str_of(":"));
    }
    json->after_value = true;
}

void gv_json_raw(gv_json *json, const char *key, gv_str rendered) {
    begin_value(json, key);
    put(json, rendered.data ? rendered : gv_str_of("null"));
}

void gv_json_open(gv_json *json, const char *key, char bracket) {
    gv_json_raw(json, key, (gv_str){&bracket, 1});
    json->after_value = false;
}

void gv_json_close(gv_json *json, char bracket) {
    put(json, (gv_str){&bracket, 1});
    json->after_value = true;
}

void gv_json_integer(gv_json *json, const char *key, int64_t number) {
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    gv_json_raw(json, key, gv_str_of(text));
}

void gv_json_real(gv_json *json, const char *key, double number) {
    gv_number_text printed = gv_format_real(number);
    gv_json_raw(json, key, gv_str_of(isfinite(number) ? printed.text : NULL));
}

void gv_json_boolean(gv_json *json, const char *key, bool value) {
    gv_json_raw(json, key, gv_str_of(value ? "true" : "false"));
}

void gv_json_text(gv_json *json, const char *key, gv_str text) {
    if (!text.data) {
        gv_json_raw(json, key, text);
        return;
    }
    begin_value(json, key);
    put_quoted(json, text);
}

void gv_json_hash(gv_json *json, const char *key, uint64_t hash) {
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    gv_json_text(json, key, gv_str_of(text));
}

bool gv_json_check(const gv_json *json, gv_error *error) {
    return !json->failed || gv_fail_memory(error);
}

void gv_json_free(gv_json *json) {
    gv_buffer_free(&json->text);
    *json = (gv_json){0};
}
