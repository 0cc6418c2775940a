#include "search/search_query.h"

#include <math.h>

#include "linalg/vector.h"

gv_query gv_query_count(const float *vector, size_t dim, uint32_t skip, double bar) {
    return (gv_query){.vector = vector, .norm = gv_norm(vector, dim), .skip = skip, .bar = bar};
}

gv_query gv_query_nearest(const float *vector, size_t dim, uint32_t skip, gv_hit *hits, size_t k) {
    gv_query query = gv_query_count(vector, dim, skip, -INFINITY);
    query.hits = hits;
    query.k = k;
    return query;
}

static inline bool worse(const gv_model *model, gv_hit a, gv_hit b) {
    if (a.score != b.score)
        return a.score < b.score;
    return model && gv_str_compare(model->words.strings[a.row], model->words.strings[b.row]) > 0;
}

static void push(gv_hit *heap, size_t count, const gv_model *model, gv_hit hit) {
    size_t at = count;
    for (; at > 0 && worse(model, hit, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = hit;
}

static void replace_worst(gv_hit *heap, size_t count, const gv_model *model, gv_hit hit) {
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && worse(model, heap[child + 1], heap[child]);
        if (!worse(model, heap[child], hit))
            break;
        heap[at] = heap[child];
    }
    heap[at] = hit;
}

void gv_query_offer(gv_query *query, const gv_model *model, gv_hit hit) {
    if (!query->hits) {
        query->above += hit.score > query->bar;
        return;
    }
    if (!(hit.score >= query->bar))
        return;
    if (query->found < query->k)
        push(query->hits, query->found++, model, hit);
    else if (worse(model, query->hits[0], hit))
        replace_worst(query->hits, query->k, model, hit);
    if (query->found == query->k)
        query->bar = query->hits[0].score;
}

void gv_query_finish(gv_query *query, const gv_model *model) {
    for (size_t left = query->found; left > 1; left--) {
        gv_hit worst = query->hits[0];
        replace_worst(query->hits, left - 1, model, query->hits[left - 1]);
        query->hits[left - 1] = worst;
    }
}
