#include "sqlite/functions/listed_words.h"

#include "base/sort.h"
#include "sqlite/tables/vectors_model.h"

static bool add_row(void *list, const gv_value *row, gv_error *error) {
    return row[0].type == GV_NULL || gv_row_list_add(list, row, error);
}

gv_row_list *gv_list_words(gv_rows *rows, size_t width, gv_error *error) {
    gv_row_list *list = rows ? gv_row_list_new(width, error) : NULL;
    if (!list)
        gv_rows_close(rows);
    return (gv_row_list *)gv_row_list_finish(list,
                                             list && gv_rows_each(rows, add_row, list, error));
}

/* A word's place and count decide between spellings that fold alike, so the part keeps both. */
typedef struct {
    int64_t place, count;
    gv_str word;
} placed_word;

static int compare_places(const void *left, const void *right) {
    const placed_word *a = left, *b = right;
    return a->place != b->place ? (a->place > b->place) - (a->place < b->place)
                                : gv_str_compare(a->word, b->word);
}

/* Adds the model's spelling of the word or, if it has none, the word, which it may compose. */
static bool add_spelling(gv_stored *table, gv_str word, gv_string_table *words, gv_error *error) {
    gv_string_table own = {0};
    uint32_t id;
    bool ok = gv_vectors_add_word(table, word, &own, error) &&
              gv_string_table_add(words, own.count ? own.strings[0] : word, &id, error);
    gv_string_table_free(&own);
    return ok;
}

static bool place_word(gv_stored *table, gv_str word, placed_word *placed, gv_error *error) {
    enum { ROWID, COUNT = 3 };
    *placed = (placed_word){INT64_MAX, GV_NO_COUNT, word};
    gv_rows *rows = gv_vectors_scan(table, GV_VECTORS_WORD, gv_text(word), error);
    if (rows && gv_rows_next(rows, error)) {
        placed->place = rows->values[ROWID].integer;
        if (rows->values[COUNT].type != GV_NULL)
            placed->count = rows->values[COUNT].integer;
    }
    gv_rows_close(rows);
    return !gv_failed(error);
}

static bool append_word(gv_stored *table, const placed_word *placed, gv_model *part,
                        gv_error *error) {
    gv_word_vector found = {0};
    uint32_t row;
    bool ok = gv_vectors_look_up(table, placed->word, &found, error);
    if (ok && found.values &&
        (ok = (found.dim == part->vectors.dim ||
               gv_stored_damaged(table, error, "its vectors differ in size")) &&
              gv_string_table_add(&part->words, placed->word, &row, error))) {
        part->counts[row] = placed->count;
        memcpy(gv_matrix_row(&part->vectors, row), found.values, found.dim * sizeof(float));
    }
    free(found.copy.values);
    return ok;
}

bool gv_arg_listed_vectors(const gv_call *call, int index, const gv_row_list *list, gv_model *part,
                           gv_error *error) {
    gv_stored *table = gv_arg_stored(call, index, &gv_vectors_kind, error);
    gv_string_table words = {0};
    placed_word *order = NULL;
    size_t dim = 0;
    bool ok = table && gv_vectors_dim(table, &dim, error);
    for (size_t i = 0; ok && i < list->count; i++)
        ok = gv_proceed_at(call->cancel, i, error) &&
             add_spelling(table, gv_row_list_row(list, i)->bytes, &words, error);
    ok = ok && (order = gv_alloc(words.count, sizeof *order, error)) &&
         gv_model_init(part, words.count, dim, error);
    for (size_t i = 0; ok && i < words.count; i++)
        ok = gv_proceed_at(call->cancel, i, error) &&
             place_word(table, words.strings[i], &order[i], error);
    ok = ok && gv_sort(order, words.count, sizeof *order, compare_places, call->cancel, error);
    for (size_t i = 0; ok && i < words.count; i++)
        ok = gv_proceed_at(call->cancel, i, error) && append_word(table, &order[i], part, error);
    part->vectors.rows = part->words.count;
    free(order);
    gv_string_table_free(&words);
    return ok;
}
