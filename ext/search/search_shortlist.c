#include "search/search_shortlist.h"

#include "linalg/vector.h"

enum { ROWS_AHEAD = 2 };

void gv_shortlist_start(gv_shortlist *list, gv_query *query, const gv_scored_rows *rows) {
    list->query = query;
    list->rows = rows;
    list->bar = query->bar;
    list->leaders = (gv_query){.bar = query->bar,
                               .hits = list->leader_hits,
                               .k = query->k <= GV_SHORTLIST_LEADERS ? query->k : 0};
    list->count = 0;
}

static void raise_bar(gv_shortlist *list, double bar) {
    list->bar = bar > list->bar ? bar : list->bar;
}

static void drop_overtaken(gv_shortlist *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        list->waiting[kept] = list->waiting[i];
        kept += list->waiting[i].score >= list->bar;
    }
    list->count = kept;
}

static gv_hit score(const gv_scored_rows *rows, const gv_query *query, uint32_t row) {
    const gv_matrix *vectors = &rows->model->vectors;
    double dot = rows->kernels->dot(query->vector, gv_matrix_row(vectors, row), vectors->stride);
    double cosine = gv_cosine_of(dot, query->norm, rows->norms[row - rows->first]);
    return (gv_hit){rows->penalties ? cosine - rows->penalties[row] : cosine, row};
}

void gv_shortlist_settle(gv_shortlist *list) {
    const gv_model *model = list->rows->model;
    drop_overtaken(list);
    for (size_t i = 0, fetched = 0; i < list->count; i++) {
        for (; fetched < list->count && fetched <= i + ROWS_AHEAD; fetched++)
            gv_matrix_prefetch(&model->vectors, list->waiting[fetched].row);
        gv_query_offer(list->query, model, score(list->rows, list->query, list->waiting[i].row));
    }
    list->query->scored += list->count;
    list->count = 0;
    raise_bar(list, list->query->bar);
}

void gv_shortlist_add(gv_shortlist *list, uint32_t row, double estimate, double margin) {
    if (estimate + margin < list->bar)
        return;
    list->waiting[list->count++] = (gv_hit){estimate + margin, row};
    if (list->leaders.k > 0 && estimate - margin > list->bar) {
        gv_query_offer(&list->leaders, NULL, (gv_hit){estimate - margin, row});
        raise_bar(list, list->leaders.bar);
    }
    if (list->count < GV_SHORTLIST_ROWS)
        return;
    drop_overtaken(list);
    if (list->count > GV_SHORTLIST_ROWS / 2)
        gv_shortlist_settle(list);
}
