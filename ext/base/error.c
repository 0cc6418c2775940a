#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* Messages quote damaged input and may be cut short, but hosts decode them as UTF-8. */
static void mask_invalid_bytes(char *message) {
    gv_str rest = gv_str_of(message);
    size_t valid;
    while ((valid = gv_utf8_valid_prefix(rest)) < rest.size) {
        message[rest.data - message + valid] = '?';
        rest = gv_str_from(rest, valid + 1);
    }
}

void gv_error_vset(gv_error *error, gv_status status, const char *format, va_list arguments) {
    char message[sizeof error->message]; /* an argument may be the old message */
    vsnprintf(message, sizeof message, format, arguments);
    mask_invalid_bytes(message);
    memcpy(error->message, message, strlen(message) + 1);
    error->status = status;
    error->host_code = 0;
}

void gv_error_set(gv_error *error, gv_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gv_error_vset(error, status, format, arguments);
    va_end(arguments);
}

void gv_error_prefix(gv_error *error, const char *format, ...) {
    char context[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    int host_code = error->host_code;
    gv_error_set(error, error->status, "%s: %s", context, error->message);
    error->host_code = host_code;
}
