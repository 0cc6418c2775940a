/* Sorting that can be interrupted, for arrays that grow with the user's data. */
#ifndef GV_BASE_SORT_H
#define GV_BASE_SORT_H

#include <stddef.h>

#include "base/cancel.h"

/* As qsort. After a failure the items are all there, in some order. */
bool gv_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *),
             const gv_cancel *cancel, gv_error *error);

#endif
