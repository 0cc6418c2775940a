/*
 *     SELECT gv_accuracy_difference(new.correct, old.correct, a || ' ' || b, c || ' ' || expected)
 *     FROM new JOIN old USING (id, a, b, c, expected);
 */
#include "statistics/accuracy_difference.h"

#include "base/string_table.h"
#include "sqlite/functions/estimates.h"
#include "sqlite/registry.h"

typedef struct {
    gv_differences all;
    size_t capacity;
    gv_string_table items;
    gv_string_table groups; /* by the ids of two items, which are the same for an item's own */
} tally;

static bool add_to_group(tally *self, uint32_t first, uint32_t second, double difference,
                         gv_error *error) {
    uint32_t key[] = {first < second ? first : second, first < second ? second : first}, id;
    if (!GV_RESERVE(self->all.groups, self->capacity, self->groups.count + 1, error) ||
        !gv_string_table_add(&self->groups, GV_KEY(key), &id, error))
        return false;
    if (id == self->all.group_count)
        self->all.groups[self->all.group_count++] =
            (gv_question_group){.sign = first == second ? 1 : -1};
    self->all.groups[id].count++;
    self->all.groups[id].sum += difference;
    return true;
}

static bool find_item(tally *self, const gv_call *call, int index, uint32_t *id, gv_error *error) {
    gv_str name = {0};
    return !gv_arg_given(call, index) || (gv_arg_text(call, index, &name, error) &&
                                          gv_string_table_add(&self->items, name, id, error));
}

static bool step(const gv_call *call, void *state, gv_error *error) {
    tally *self = state;
    double scores[2];
    uint32_t first = 0;
    if (!gv_finite_arguments(call, scores, 2, error) || !find_item(self, call, 2, &first, error))
        return false;
    uint32_t second = first;
    double difference = scores[0] - scores[1];
    self->all.count++;
    self->all.sum += difference;
    self->all.squares += difference * difference;
    return find_item(self, call, 3, &second, error) &&
           add_to_group(self, first, first, difference, error) &&
           (first == second || (add_to_group(self, second, second, difference, error) &&
                                add_to_group(self, first, second, difference, error)));
}

static bool finish(const gv_call *call, void *state, gv_error *error) {
    const tally *self = state;
    gv_test difference = gv_accuracy_difference(&self->all);
    gv_json json = {0};
    gv_open_estimate(&json, "difference", difference.estimate);
    gv_json_real(&json, "p", difference.p);
    gv_json_integer(&json, "n", (int64_t)self->all.count);
    return gv_return_object(call, &json, error);
}

static void release(void *state) {
    tally *self = state;
    free(self->all.groups);
    gv_string_table_free(&self->items);
    gv_string_table_free(&self->groups);
}

static const gv_aggregate DIFFERENCE = {sizeof(tally), step, finish, release};

const gv_function gv_accuracy_difference_functions[] = {
    {"gv_accuracy_difference", "x, y, item1, item2", 3, GV_PURE, .aggregate = &DIFFERENCE,
     .summary = "JSON with one accuracy less another on questions that share items, its 95% "
                "interval and p."},
    {0},
};
