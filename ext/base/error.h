/*
 * Errors. A function that can fail takes a zero-initialised gv_error last, and returns false or
 * NULL once it has filled it. The SQL layer puts the SQL function's name in front of the message.
 */
#ifndef GV_BASE_ERROR_H
#define GV_BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>

#define GV_PRINTF(format_index, first_index)                                                       \
    __attribute__((format(printf, format_index, first_index)))

typedef enum {
    GV_OK,
    GV_INVALID,   /* bad input, or a request that cannot be met */
    GV_BAD_ROW,   /* one bad row, which on_error=skip may pass over */
    GV_DAMAGED,   /* stored data that breaks its format */
    GV_NO_MEMORY, /* an allocation failed */
    GV_CANCELLED, /* the host asked to stop */
} gv_status;

typedef struct {
    gv_status status;
    int host_code;      /* the host's own code for an error that came from it, else 0 */
    char message[1024]; /* what was wrong, where, and what to do; always valid UTF-8 */
} gv_error;

void gv_error_set(gv_error *error, gv_status status, const char *format, ...) GV_PRINTF(3, 4);
void gv_error_vset(gv_error *error, gv_status status, const char *format, va_list arguments);

/* Puts "<context>: " in front of the message. */
void gv_error_prefix(gv_error *error, const char *format, ...) GV_PRINTF(2, 3);

static inline bool gv_failed(const gv_error *error) {
    return error->status != GV_OK;
}

static inline void gv_error_clear(gv_error *error) {
    error->status = GV_OK;
    error->host_code = 0;
    error->message[0] = '\0';
}

/* For `return gv_fail(error, ...)`. Macros, so that static analysis sees the false. */
#define gv_fail(error, ...) (gv_error_set(error, GV_INVALID, __VA_ARGS__), false)
#define gv_fail_as(error, status, ...) (gv_error_set(error, status, __VA_ARGS__), false)
#define gv_fail_memory(error) gv_fail_as(error, GV_NO_MEMORY, "out of memory")

#endif
