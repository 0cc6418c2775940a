#include "transfer/adjacency.h"

bool gv_adjacency_add(gv_adjacency *sets, uint32_t from, uint32_t to, gv_error *error) {
    if (!GV_RESERVE(sets->pairs, sets->capacity, sets->count + 1, error))
        return false;
    sets->pairs[sets->count++] = (gv_id_pair){from, to};
    return true;
}

static int compare_ids(const void *left, const void *right) {
    return GV_ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

bool gv_adjacency_close(gv_adjacency *sets, size_t set_count, const gv_cancel *cancel,
                        gv_error *error) {
    size_t *starts = sets->starts = gv_alloc(set_count + 1, sizeof *starts, error);
    uint32_t *members = sets->members =
        starts ? gv_alloc(sets->count, sizeof *members, error) : NULL;
    if (!members)
        return false;
    for (size_t i = 0; i < sets->count; i++)
        starts[sets->pairs[i].from]++;
    for (size_t from = 1; from <= set_count; from++)
        starts[from] += starts[from - 1];
    for (size_t i = sets->count; i-- > 0;) {
        members[--starts[sets->pairs[i].from]] = sets->pairs[i].to;
        if (!gv_proceed_at(cancel, i, error))
            return false;
    }
    free(sets->pairs);
    sets->pairs = NULL;
    sets->count = 0;
    for (size_t from = 0; from < set_count; from++) {
        size_t start = starts[from], end = starts[from + 1];
        qsort(members + start, end - start, sizeof *members, compare_ids);
        starts[from] = sets->count;
        for (size_t i = start; i < end; i++)
            if (i == start || members[i] != members[sets->count - 1])
                members[sets->count++] = members[i];
        if (!gv_proceed_at(cancel, from, error))
            return false;
    }
    starts[set_count] = sets->count;
    return true;
}

size_t gv_adjacency_place(const gv_adjacency *sets, uint32_t from, uint32_t to) {
    gv_id_list set = gv_adjacent(sets, from);
    const uint32_t *member = bsearch(&to, set.items, set.count, sizeof to, compare_ids);
    return (size_t)(member - sets->members);
}

void gv_adjacency_free(gv_adjacency *sets) {
    free(sets->pairs);
    free(sets->starts);
    free(sets->members);
    *sets = (gv_adjacency){0};
}
