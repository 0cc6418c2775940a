#include "transfer/weights.h"

#include <math.h>

/* Curbs PMI's liking for rare contexts (Levy, Goldberg and Dagan 2015). */
static const double COLUMN_POWER = 0.75;

static double surprise(double observed, double expected) {
    return observed > 0 && expected > 0 ? observed * log(observed / expected) : 0;
}

static double log_likelihood(double cell, double row, double column, double all) {
    if (cell * all <= row * column)
        return 0;
    double other_rows = all - row, other_columns = all - column;
    return 2 *
           (surprise(cell, row * column / all) + surprise(row - cell, row * other_columns / all) +
            surprise(column - cell, other_rows * column / all) +
            surprise(other_rows - column + cell, other_rows * other_columns / all));
}

static float associate(const gv_weigher *self, const gv_matrix_totals *totals, double cell,
                       double row, gv_matrix_column column) {
    double weight = self->measure == GV_MEASURE_PPMI
                        ? log(cell * totals->damped_columns / (row * column.damped))
                        : log_likelihood(cell, row, column.total, totals->cells);
    return weight > 0 ? (float)weight : 0;
}

static gv_matrix_column column_of(int64_t total) {
    return (gv_matrix_column){(double)total, pow((double)total, COLUMN_POWER)};
}

static void add_column(gv_matrix_totals *totals, gv_matrix_column column) {
    totals->cells += column.total;
    totals->damped_columns += column.damped;
}

bool gv_weigher_init(gv_weigher *weigher, const gv_contexts *contexts,
                     gv_association_measure measure, gv_error *error) {
    const gv_input_items *words = &contexts->input->words;
    *weigher = (gv_weigher){.contexts = contexts, .measure = measure};
    if (!(weigher->dimensions =
              gv_alloc(contexts->dimension_count, sizeof *weigher->dimensions, error)) ||
        !(weigher->word_totals = gv_alloc(words->count, sizeof *weigher->word_totals, error)) ||
        !(weigher->has_vector = gv_alloc(words->count, sizeof *weigher->has_vector, error)))
        return false;
    for (size_t id = 0; id < contexts->context_count; id++) {
        const gv_context *context = &contexts->contexts[id];
        weigher->word_totals[context->word] += (double)context->count;
        add_column(&weigher->sides[words->items[context->word].side], column_of(context->count));
    }
    for (size_t id = 0; id < contexts->dimension_count; id++) {
        gv_id_pair pair = contexts->dimensions[id];
        weigher->dimensions[id] =
            column_of(contexts->contexts[pair.from].count + contexts->contexts[pair.to].count);
        add_column(&weigher->pooled, weigher->dimensions[id]);
    }
    return true;
}

static bool append(gv_weigher *self, uint32_t id, float weight, gv_error *error) {
    if (!GV_RESERVE(self->result.items, self->capacity, self->result.count + 1, error))
        return false;
    self->result.items[self->result.count++] = (gv_weighted){id, weight};
    return true;
}

static int compare_ids(const void *left, const void *right) {
    return GV_ORDER(((const gv_weighted *)left)->id, ((const gv_weighted *)right)->id);
}

static int compare_weights(const void *left, const void *right) {
    const gv_weighted *a = left, *b = right;
    return a->weight != b->weight ? GV_ORDER(b->weight, a->weight) : compare_ids(a, b);
}

static void sort(gv_weighted_list *list, int (*compare)(const void *, const void *)) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare);
}

/* The dimensions that hold the context which a link gives its word. */
static gv_id_list link_dimensions(const gv_contexts *contexts, const gv_link *link) {
    uint32_t slot = gv_role_slot(link->slot / GV_ROLES, gv_other_role(link->slot % GV_ROLES));
    if (link->count == 0)
        return (gv_id_list){0};
    return gv_adjacent(&contexts->holders, gv_context_find(contexts, link->partner, slot));
}

bool gv_weigh_vector(gv_weigher *weigher, uint32_t word, size_t most, gv_error *error) {
    const gv_contexts *contexts = weigher->contexts;
    const gv_link *first = gv_word_links(contexts, word);
    const gv_link *end = gv_word_links(contexts, word + 1);
    double row = 0;
    if (!GV_RESERVE(weigher->held, weigher->held_capacity, (size_t)(end - first) + 1, error))
        return false;
    for (const gv_link *link = first; link < end; link++) {
        weigher->held[link - first] = link_dimensions(contexts, link);
        row += (double)link->count * (double)weigher->held[link - first].count;
    }
    weigher->result.count = 0;
    for (const gv_link *link = first; link < end; link++) {
        gv_id_list dimensions = weigher->held[link - first];
        for (size_t i = 0; i < dimensions.count; i++) {
            float weight = associate(weigher, &weigher->pooled, (double)link->count, row,
                                     weigher->dimensions[dimensions.items[i]]);
            if (weight > 0 && !append(weigher, dimensions.items[i], weight, error))
                return false;
        }
    }
    if (weigher->result.count > most) {
        sort(&weigher->result, compare_weights);
        weigher->result.count = most;
    }
    sort(&weigher->result, compare_ids);
    weigher->has_vector[word] = weigher->result.count > 0;
    return true;
}

bool gv_weigh_partners(gv_weigher *weigher, uint32_t context, size_t most, gv_error *error) {
    const gv_contexts *contexts = weigher->contexts;
    const gv_context *own = &contexts->contexts[context];
    const gv_matrix_totals *totals = &weigher->sides[contexts->input->words.items[own->word].side];
    gv_matrix_column column = column_of(own->count);
    const gv_link *end = gv_context_links(contexts, context + 1);
    weigher->result.count = 0;
    for (const gv_link *link = gv_context_links(contexts, context); link < end; link++)
        if (link->count > 0 && weigher->has_vector[link->partner] &&
            !append(weigher, link->partner,
                    associate(weigher, totals, (double)link->count,
                              weigher->word_totals[link->partner], column),
                    error))
            return false;
    sort(&weigher->result, compare_weights);
    weigher->result.count = gv_min_size(weigher->result.count, most);
    return true;
}

void gv_weigher_free(gv_weigher *weigher) {
    free(weigher->dimensions);
    free(weigher->held);
    free(weigher->word_totals);
    free(weigher->has_vector);
    free(weigher->result.items);
    *weigher = (gv_weigher){0};
}
