/* Checked allocation. Everything here is released with free(). */
#ifndef GV_BASE_MEMORY_H
#define GV_BASE_MEMORY_H

#include <stdlib.h>

#include "base/error.h"

#define GV_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GV_CACHE_LINE 64

/* `count` zeroed items. Success is never NULL, even for no items. */
void *gv_alloc(size_t count, size_t size, gv_error *error);

/* The same, starting on a cache line. Large blocks ask for huge pages. */
void *gv_alloc_aligned(size_t count, size_t size, gv_error *error);

/* Grows the array whose pointer is at `array_address`. New items are zeroed only by the caller. */
bool gv_grow(void *array_address, size_t *capacity, size_t needed, size_t size, gv_error *error);

/* Makes room for `needed` items in `array`, updating it and `capacity`. */
#define GV_RESERVE(array, capacity, needed, error)                                                 \
    (((array) != NULL && (needed) <= (capacity)) ||                                                \
     (gv_grow(&(array), &(capacity), needed, sizeof *(array), error) && (array) != NULL))

static inline size_t gv_min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t gv_max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

#endif
