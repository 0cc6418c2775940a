#include "base/memory.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, FIRST_CAPACITY = 16 };

static void *checked(void *block, gv_error *error) {
    if (!block)
        (void)gv_fail_memory(error);
    return block;
}

void *gv_alloc(size_t count, size_t size, gv_error *error) {
    return checked(calloc(gv_max_size(count, 1), gv_max_size(size, 1)), error);
}

/*
 * Has Linux zero the whole huge pages of a block when they are first used, which spreads that work
 * over the threads and between the checks for an interrupt. Returns how many bytes it covers.
 */
static size_t clear_lazily(void *block, size_t bytes) {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    /* Random access to a large matrix otherwise misses the TLB on every row. */
    madvise(block, bytes, MADV_HUGEPAGE);
    size_t whole = bytes - bytes % HUGE_PAGE;
    return madvise(block, whole, MADV_DONTNEED) == 0 ? whole : 0;
#else
    (void)block, (void)bytes;
    return 0;
#endif
}

void *gv_alloc_aligned(size_t count, size_t size, gv_error *error) {
    size_t bytes;
    void *block = NULL;
    if (__builtin_mul_overflow(count, size, &bytes))
        return checked(NULL, error);
    size_t alignment = bytes >= HUGE_PAGE ? HUGE_PAGE : GV_CACHE_LINE;
    if (posix_memalign(&block, alignment, gv_max_size(bytes, 1)) != 0)
        return checked(NULL, error);
    size_t cleared = alignment == HUGE_PAGE ? clear_lazily(block, bytes) : 0;
    memset((char *)block + cleared, 0, bytes - cleared);
    return block;
}

bool gv_grow(void *array_address, size_t *capacity, size_t needed, size_t size, gv_error *error) {
    size_t count = gv_max_size(needed, gv_max_size(*capacity + *capacity / 2, FIRST_CAPACITY));
    if (count > PTRDIFF_MAX / size)
        return gv_fail_memory(error);
    void *array;
    memcpy(&array, array_address, sizeof array);
    array = realloc(array, count * size);
    if (!array)
        return gv_fail_memory(error);
    memcpy(array_address, &array, sizeof array);
    *capacity = count;
    return true;
}
