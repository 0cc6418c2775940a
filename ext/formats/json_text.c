#include "formats/json_text.h"

#include "base/memory.h"

typedef struct {
    gv_str unfed;
    uint64_t pieces;
    const gv_cancel *cancel;
    gv_error *error;
} json_source;

static size_t feed(void *bytes, size_t room, void *state) {
    json_source *source = state;
    if (!gv_proceed_at(source->cancel, source->pieces++, source->error))
        return (size_t)-1;
    size_t size = gv_min_size(room, source->unfed.size);
    memcpy(bytes, source->unfed.data, size);
    source->unfed = gv_str_from(source->unfed, size);
    return size;
}

json_t *gv_try_json(gv_str text, size_t flags, json_error_t *fault, const gv_cancel *cancel,
                    gv_error *error) {
    json_source source = {{text.data, gv_min_size(text.size, INT32_MAX)}, 0, cancel, error};
    *fault = (json_error_t){0};
    json_t *value = json_load_callback(feed, &source, flags, fault);
    if (gv_failed(error)) {
        json_decref(value);
        return NULL;
    }
    if (!value && (!fault->text[0] || json_error_code(fault) == json_error_out_of_memory))
        (void)gv_fail_memory(error);
    return value;
}

json_t *gv_load_json(gv_str text, const gv_cancel *cancel, gv_error *error) {
    json_error_t fault;
    json_t *value = gv_try_json(text, JSON_ALLOW_NUL, &fault, cancel, error);
    if (!value && !gv_failed(error))
        gv_error_set(error, GV_INVALID, "invalid JSON at line %d: %s", fault.line, fault.text);
    return value;
}
