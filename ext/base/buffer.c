#include "base/buffer.h"

bool gv_buffer_append(gv_buffer *buffer, gv_str bytes, gv_error *error) {
    if (!gv_buffer_reserve(buffer, bytes.size, error))
        return false;
    if (bytes.size > 0)
        memcpy(buffer->data + buffer->size, bytes.data, bytes.size);
    buffer->size += bytes.size;
    buffer->data[buffer->size] = '\0';
    return true;
}

bool gv_buffer_set(gv_buffer *buffer, gv_str bytes, gv_error *error) {
    buffer->size = 0;
    return gv_buffer_append(buffer, bytes, error);
}

void gv_buffer_free(gv_buffer *buffer) {
    free(buffer->data);
    *buffer = (gv_buffer){0};
}
