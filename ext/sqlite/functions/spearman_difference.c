/*
 *     SELECT gv_spearman_difference(score, gv_similarity('new', word1, word2),
 *                                          gv_similarity('old', word1, word2)) FROM simlex;
 */
#include "statistics/spearman_difference.h"

#include "sqlite/functions/estimates.h"
#include "sqlite/registry.h"

typedef struct {
    gv_scored_item *items;
    size_t count, capacity;
    gv_resampling settings; /* those of the group's first row */
} item_list;

static bool step(const gv_call *call, void *state, gv_error *error) {
    item_list *list = state;
    gv_scored_item item = {0};
    if (!(list->count > 0 ||
          gv_arg_options(call, 3, &list->settings, sizeof list->settings, error)) ||
        !gv_finite_arguments(call, item.scores, GV_SCORE_COLUMNS, error) ||
        !GV_RESERVE(list->items, list->capacity, list->count + 1, error)) {
        list->count = 0; /* SQLite finishes the aggregate even after an error */
        return false;
    }
    list->items[list->count++] = item;
    return true;
}

static bool finish(const gv_call *call, void *state, gv_error *error) {
    item_list *list = state;
    gv_test difference;
    if (!gv_spearman_difference(list->items, list->count, &list->settings, &difference,
                                call->cancel, error))
        return false;
    gv_json json = {0};
    gv_open_estimate(&json, "difference", difference.estimate);
    gv_json_real(&json, "p", difference.p);
    gv_json_integer(&json, "n", (int64_t)list->count);
    return gv_return_object(call, &json, error);
}

static void release(void *state) {
    free(((item_list *)state)->items);
}

static const gv_option OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 2000, 0, GV_MAX_RESAMPLES,
                      "for the interval and p; 0 leaves them null"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static const gv_aggregate DIFFERENCE = {sizeof(item_list), step, finish, release};

const gv_function gv_spearman_difference_functions[] = {
    {"gv_spearman_difference", "gold, x, y, options", 3, GV_PURE, .aggregate = &DIFFERENCE,
     .options = OPTIONS,
     .summary = "JSON with how much better x follows gold than y does, its 95% interval and p."},
    {0},
};
