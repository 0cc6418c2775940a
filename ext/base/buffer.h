/* Growable bytes. A zeroed buffer is empty; after an append the bytes end in an uncounted NUL. */
#ifndef GV_BASE_BUFFER_H
#define GV_BASE_BUFFER_H

#include "base/memory.h"
#include "base/str.h"

typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} gv_buffer;

/* Makes room for `extra` more bytes and a NUL. */
static inline bool gv_buffer_reserve(gv_buffer *buffer, size_t extra, gv_error *error) {
    return GV_RESERVE(buffer->data, buffer->capacity, buffer->size + extra + 1, error);
}

bool gv_buffer_append(gv_buffer *buffer, gv_str bytes, gv_error *error);

/* Replaces the contents. `bytes` must lie outside the buffer. */
bool gv_buffer_set(gv_buffer *buffer, gv_str bytes, gv_error *error);

/* The contents, valid until the buffer next grows. */
static inline gv_str gv_buffer_str(const gv_buffer *buffer) {
    return (gv_str){buffer->data ? buffer->data : "", buffer->size};
}

void gv_buffer_free(gv_buffer *buffer);

#endif
