#include "base/sort.h"

#include <string.h>

#include "base/memory.h"

enum { QSORT_ITEMS = 1 << 15 }; /* a few milliseconds' work */

typedef struct {
    size_t size;
    int (*compare)(const void *, const void *);
    const gv_cancel *cancel;
    char *spare; /* room for half the items */
} sorter;

static bool merge(const sorter *self, char *items, size_t half, size_t count, gv_error *error) {
    size_t size = self->size;
    const char *left = memcpy(self->spare, items, half * size), *left_end = left + half * size;
    const char *right = items + half * size, *right_end = items + count * size;
    bool ok = true;
    for (uint64_t step = 0; ok && left < left_end && right < right_end; step++, items += size) {
        const char **next = self->compare(left, right) <= 0 ? &left : &right;
        memcpy(items, *next, size);
        *next += size;
        ok = gv_proceed_at(self->cancel, step, error);
    }
    memcpy(items, left, (size_t)(left_end - left));
    return ok;
}

static bool sort_range(const sorter *self, char *items, size_t count, gv_error *error) {
    if (count <= QSORT_ITEMS) {
        qsort(items, count, self->size, self->compare);
        return true;
    }
    size_t half = count / 2;
    return sort_range(self, items, half, error) &&
           sort_range(self, items + half * self->size, count - half, error) &&
           gv_proceed(self->cancel, error) && merge(self, items, half, count, error);
}

bool gv_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *),
             const gv_cancel *cancel, gv_error *error) {
    sorter self = {size, compare, cancel, NULL};
    if (count > QSORT_ITEMS && !(self.spare = gv_alloc(count / 2, size, error)))
        return false;
    bool ok = count == 0 || sort_range(&self, items, count, error);
    free(self.spare);
    return ok;
}
