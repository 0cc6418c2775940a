/* gv_sort orders a permutation, and loses nothing when it is stopped. */
#include "base/sort.h"

#include "check.h"

enum { COUNT = 150001, STRIDE = 7919 /* a prime, so it visits every item */ };

static int compare(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static bool count_down(void *left, gv_error *error) {
    return --*(int *)left > 0 || gv_fail_as(error, GV_CANCELLED, "stopped");
}

int main(void) {
    static uint32_t items[COUNT];
    for (uint32_t i = 0; i < COUNT; i++)
        items[i] = i * STRIDE % COUNT;
    gv_error error = {0};
    int left = 20;
    CHECK(!gv_sort(items, COUNT, sizeof *items, compare, &(gv_cancel){count_down, &left}, &error));
    CHECK(error.status == GV_CANCELLED);
    CHECK(gv_sort(items, COUNT, sizeof *items, compare, NULL, &(gv_error){0}));
    for (uint32_t i = 0; i < COUNT; i++)
        CHECK(items[i] == i);
    return 0;
}
