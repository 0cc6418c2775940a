#include "sqlite/tables/vectors_model.h"

#include "base/utf8.h"
#include "model/spellings.h"
#include "sqlite/plumbing/stored_cache.h"
#include "sqlite/tables/vectors_before.h"
#include "sqlite/tables/vectors_subwords.h"

/* A look-up costs about as much as loading this many rows. */
enum { ROWS_A_LOOKUP = 4, LOOKUPS_BETWEEN_DECISIONS = 4096 };

static void release_model(void *model) {
    gv_model_free(model);
    free(model);
}

static int64_t count_of(gv_value count) {
    return count.type == GV_NULL ? GV_NO_COUNT : count.integer;
}

static bool read_rows(gv_stored *table, gv_model *model, gv_error *error) {
    gv_rows *rows = gv_vectors_scan(table, GV_SCAN_ALL, gv_null(), error);
    size_t at = 0;
    uint32_t id;
    for (; rows && gv_rows_next(rows, error); at++) {
        const gv_value *word = &rows->values[1], *vector = word + 1, *count = word + 2;
        if (!gv_string_table_add(&model->words, word->bytes, &id, error) || id != at ||
            at == model->vectors.rows) {
            at = SIZE_MAX;
            break;
        }
        memcpy(gv_matrix_row(&model->vectors, at), vector->bytes.data, vector->bytes.size);
        model->counts[at] = count_of(*count);
    }
    gv_rows_close(rows);
    return !gv_failed(error) && (at == model->vectors.rows ||
                                 gv_stored_damaged(table, error, "its rows and its index differ"));
}

static void *load_model(gv_stored *table, size_t *bytes, gv_error *error) {
    int64_t rows;
    size_t dim;
    if (!gv_vectors_count(table, &rows, error) ||
        !(rows > 0 ? gv_vectors_dim : gv_vectors_declared_dim)(table, &dim, error))
        return NULL;
    if (rows > GV_MAX_WORDS) {
        gv_error_set(error, GV_INVALID, "table '%s' has more than the limit of 10^8 words",
                     table->name.name);
        return NULL;
    }
    gv_model *model = gv_alloc(1, sizeof *model, error);
    if (!model)
        return NULL;
    if (!gv_model_init(model, (size_t)rows, dim, error) || !read_rows(table, model, error)) {
        release_model(model);
        return NULL;
    }
    *bytes = gv_model_bytes(model);
    return model;
}

static const gv_cache_kind MODEL = {load_model, release_model};

const gv_model *gv_vectors_model(gv_stored *table, gv_error *error) {
    return gv_cache_get(table, &MODEL, error);
}

const gv_model *gv_arg_model(const gv_call *call, int index, gv_error *error) {
    gv_stored *table = gv_arg_stored(call, index, &gv_vectors_kind, error);
    return table ? gv_vectors_model(table, error) : NULL;
}

static bool look_up_row(gv_stored *table, gv_str word, gv_vector *vector, gv_error *error) {
    gv_rows *rows = gv_vectors_scan(table, GV_VECTORS_WORD, gv_text(word), error);
    if (rows && gv_rows_next(rows, error))
        gv_vector_copy(rows->values[2].bytes, vector, error);
    gv_rows_close(rows);
    return !gv_failed(error);
}

static void release_spellings(void *index) {
    gv_spellings_free(index);
    free(index);
}

/* This reads only the index of words, which is a hundredth of a model of 300 dimensions. */
static void *load_spellings(gv_stored *table, size_t *bytes, gv_error *error) {
    gv_spellings *index = gv_alloc(1, sizeof *index, error);
    if (!index)
        return NULL;
    gv_rows *words = gv_vectors_before_rows(
        table, gv_stored_query(table, "SELECT id, word FROM @gvrows", NULL, 0, error), NULL, error);
    while (words && gv_rows_next(words, error))
        if (words->values[1].type == GV_TEXT && gv_utf8_valid(words->values[1].bytes)
                ? !gv_spellings_add(index, words->values[1].bytes, error)
                : !gv_stored_damaged(table, error, "a word is not text"))
            break;
    gv_rows_close(words);
    *bytes = gv_spellings_bytes(index);
    if (!gv_failed(error))
        return index;
    release_spellings(index);
    return NULL;
}

static bool find_exactly(const void *table, gv_str word, gv_word_match *match, gv_error *error) {
    gv_rows *rows = gv_vectors_scan((gv_stored *)table, GV_VECTORS_WORD, gv_text(word), error);
    if (rows && gv_rows_next(rows, error))
        *match = (gv_word_match){
            .found = true, .row = rows->values[0].integer, .count = count_of(rows->values[3])};
    gv_rows_close(rows);
    return !gv_failed(error);
}

/* For a word that is not there as it is. `best->word` may point into `folded`. */
static bool respell(gv_stored *table, gv_str word, gv_buffer *folded, gv_word_match *best,
                    gv_error *error) {
    static const gv_cache_kind SPELLINGS = {load_spellings, release_spellings};
    const gv_spellings *index = gv_cache_get(table, &SPELLINGS, error);
    return index && gv_spellings_choose(index, word, find_exactly, table, folded, best, error);
}

static bool look_up_stored(gv_stored *table, gv_str word, gv_vector *vector, gv_error *error) {
    if (!look_up_row(table, word, vector, error) || vector->dim > 0)
        return !gv_failed(error);
    gv_buffer folded = {0};
    gv_word_match best;
    bool ok = respell(table, word, &folded, &best, error) &&
              (!best.found || look_up_row(table, best.word, vector, error));
    gv_buffer_free(&folded);
    return ok;
}

const gv_model *gv_vectors_loaded(gv_stored *table) {
    return gv_cache_find(table, &MODEL);
}

bool gv_vectors_add_word(gv_stored *table, gv_str word, gv_string_table *words, gv_error *error) {
    const gv_model *model = gv_vectors_loaded(table);
    uint32_t row, id;
    if (model)
        return gv_model_find(model, word, &row, gv_stored_cancel(table), error) &&
               (row == GV_NO_ID ||
                gv_string_table_add(words, model->words.strings[row], &id, error));
    gv_buffer folded = {0};
    gv_word_match best = {0};
    bool ok = find_exactly(table, word, &best, error);
    best.word = word;
    ok = ok && (best.found || respell(table, word, &folded, &best, error)) &&
         (!best.found || gv_string_table_add(words, best.word, &id, error));
    gv_buffer_free(&folded);
    return ok;
}

/* The model if it is loaded or has become worth loading; otherwise NULL. */
static const gv_model *model_if_worthwhile(gv_stored *table, gv_error *error) {
    const gv_model *model = gv_vectors_loaded(table);
    gv_value last_id;
    if (model || ++table->lookups % LOOKUPS_BETWEEN_DECISIONS != 0 ||
        !gv_stored_integer(table, "SELECT max(id) FROM @gvrows", NULL, 0, &last_id, error))
        return model;
    return table->lookups >= last_id.integer / ROWS_A_LOOKUP ? gv_vectors_model(table, error)
                                                             : NULL;
}

bool gv_vectors_look_up(gv_stored *table, gv_str word, gv_word_vector *found, gv_error *error) {
    const gv_model *model = model_if_worthwhile(table, error);
    uint32_t id = GV_NO_ID;
    if (gv_failed(error) ||
        !(model ? gv_model_find(model, word, &id, gv_stored_cancel(table), error)
                : look_up_stored(table, word, &found->copy, error)))
        return false;
    if (id != GV_NO_ID) {
        gv_matrix_prefetch(&model->vectors, id); /* while the caller looks up its next word */
        found->values = gv_matrix_row(&model->vectors, id);
        found->dim = model->vectors.dim;
        return true;
    }
    bool ok = found->copy.dim > 0 || gv_vectors_compose(table, word, &found->copy, error);
    found->values = found->copy.values;
    found->dim = found->copy.dim;
    return ok;
}
