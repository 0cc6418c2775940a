#include "morphology/context_map.h"

#include <math.h>

#include "base/hash.h"
#include "base/limits.h"
#include "base/number.h"
#include "text/fold.h"

typedef struct {
    gv_str form;
    gv_str context; /* empty to drop it */
    double weight;
} map_row;

typedef struct {
    map_row *rows;
    size_t count, capacity;
    size_t most_contexts; /* a bound on the single contexts of all rows */
    gv_arena strings;
    gv_buffer folded;
    gv_folding fold;
    const gv_cancel *cancel;
} row_reader;

static bool keep_text(row_reader *reader, gv_str text, gv_str *kept, gv_error *error) {
    if (text.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "'%.*s...' is over the limit of 64 KiB a word", GV_SHOW(text));
    if (reader->fold && text.size) {
        if (!gv_fold_as(reader->fold, text, &reader->folded, reader->cancel, error))
            return false;
        text = gv_buffer_str(&reader->folded);
    }
    *kept = (gv_str){text.size ? gv_arena_copy(&reader->strings, text, error) : "", text.size};
    return kept->data != NULL;
}

static bool read_row(void *state, const gv_value *values, gv_error *error) {
    row_reader *reader = state;
    map_row row = {.weight = values[2].type == GV_NULL ? 1 : values[2].real};
    if (row.weight < 0)
        return gv_fail(error, "the weight of '%.*s' must be 0 or more", GV_SHOW(values[0].bytes));
    if (!gv_proceed_at(reader->cancel, reader->count, error) ||
        !keep_text(reader, values[0].bytes, &row.form, error) ||
        !keep_text(reader, gv_str_trim(values[1].bytes), &row.context, error) ||
        !GV_RESERVE(reader->rows, reader->capacity, reader->count + 1, error))
        return false;
    reader->rows[reader->count++] = row;
    reader->most_contexts += gv_str_split(row.context, ' ', NULL, 0);
    return reader->most_contexts <= GV_MAX_WORDS ||
           gv_fail(error, "more than the limit of 10^8 contexts");
}

static int compare_rows(const void *left, const void *right) {
    const map_row *a = left, *b = right;
    int order = gv_str_compare(a->form, b->form);
    if (order == 0)
        order = gv_str_compare(a->context, b->context);
    return order ? order : (a->weight > b->weight) - (a->weight < b->weight);
}

typedef struct {
    gv_context_map *map;
    uint32_t alternatives, context_ids; /* how many are filled */
} map_builder;

static bool add_alternative(map_builder *builder, gv_str contexts, double share, gv_error *error) {
    gv_context_map *map = builder->map;
    uint32_t first = builder->context_ids;
    map->hash = gv_hash(gv_str_of(gv_format_real(share).text), gv_hash(contexts, map->hash));
    for (gv_str word; gv_str_next(&contexts, ' ', &word);)
        if (word.size && !gv_string_table_add(&map->contexts, word,
                                              &map->context_ids[builder->context_ids++], error))
            return false;
    map->alternatives[builder->alternatives++] =
        (gv_alternative){.share = share, .first = first, .count = builder->context_ids - first};
    return true;
}

/* `rows` are all those of one form, sorted. Repeats add up, and a weight of 0 is never drawn. */
static bool add_form(map_builder *builder, const map_row *rows, size_t count, gv_error *error) {
    gv_context_map *map = builder->map;
    double total = 0, weight = 0, bound = 0;
    for (size_t i = 0; i < count; i++)
        total += rows[i].weight;
    if (total == 0 || !isfinite(total))
        return gv_fail(error,
                       "the weights of '%.*s' in the context map add up to %s: give it a weight "
                       "such as 1, with a NULL context to drop it",
                       GV_SHOW(rows->form), total == 0 ? "0" : "infinity");
    uint32_t form;
    if (!gv_string_table_add(&map->forms, rows->form, &form, error))
        return false;
    map->hash = gv_hash(rows->form, map->hash);
    for (size_t i = 0; i < count; i++) {
        weight += rows[i].weight;
        if (i + 1 < count && gv_str_equal(rows[i].context, rows[i + 1].context))
            continue;
        if (weight / total > 0 && !add_alternative(builder, rows[i].context, weight / total, error))
            return false;
        weight = 0;
    }
    map->starts[form + 1] = builder->alternatives;
    for (uint32_t i = map->starts[form]; i < builder->alternatives; i++) {
        bound += map->alternatives[i].share;
        map->alternatives[i].bound = i + 1 < builder->alternatives ? bound : 1;
    }
    return true;
}

static bool build(gv_context_map *map, const row_reader *reader, gv_error *error) {
    map->starts = gv_alloc(reader->count + 1, sizeof *map->starts, error);
    map->alternatives = gv_alloc(reader->count, sizeof *map->alternatives, error);
    map->context_ids = gv_alloc(reader->most_contexts, sizeof *map->context_ids, error);
    if (!map->starts || !map->alternatives || !map->context_ids)
        return false;
    map_row *rows = reader->rows;
    if (rows)
        qsort(rows, reader->count, sizeof *rows, compare_rows);
    map_builder builder = {.map = map};
    for (size_t start = 0, end = 0; rows && start < reader->count; start = end) {
        while (end < reader->count && gv_str_equal(rows[end].form, rows[start].form))
            end++;
        if (!gv_proceed_at(reader->cancel, map->forms.count, error) ||
            !add_form(&builder, rows + start, end - start, error))
            return false;
    }
    return true;
}

gv_context_map *gv_context_map_read(gv_rows *rows, gv_folding fold, const gv_cancel *cancel,
                                    gv_error *error) {
    row_reader reader = {.fold = fold, .cancel = cancel};
    gv_context_map *map = NULL;
    if (gv_rows_each(rows, read_row, &reader, error))
        map = gv_alloc(1, sizeof *map, error);
    if (map && !build(map, &reader, error)) {
        gv_context_map_free(map);
        map = NULL;
    }
    free(reader.rows);
    gv_arena_free(&reader.strings);
    gv_buffer_free(&reader.folded);
    return map;
}

void gv_context_map_free(gv_context_map *map) {
    if (!map)
        return;
    gv_string_table_free(&map->forms);
    gv_string_table_free(&map->contexts);
    free(map->starts);
    free(map->alternatives);
    free(map->context_ids);
    free(map);
}

static bool append_word(gv_buffer *text, gv_str word, gv_error *error) {
    return (text->size == 0 || gv_buffer_append(text, gv_str_of(" "), error)) &&
           gv_buffer_append(text, word, error);
}

static bool append_contexts(const gv_context_map *map, gv_str token, gv_random *random,
                            gv_buffer *text, gv_error *error) {
    uint32_t form = gv_string_table_find(&map->forms, token);
    if (form == GV_NO_ID)
        return append_word(text, token, error);
    const gv_alternative *drawn = gv_context_map_draw(map, form, random);
    for (uint32_t i = 0; i < drawn->count; i++)
        if (!append_word(text, map->contexts.strings[map->context_ids[drawn->first + i]], error))
            return false;
    return true;
}

bool gv_context_map_rewrite(const gv_context_map *map, gv_tokenizer *tokenizer, gv_str text,
                            uint64_t seed, const gv_cancel *cancel, gv_buffer *rewritten,
                            gv_error *error) {
    gv_random random = gv_random_stream(seed, gv_hash(text, 0));
    gv_str token;
    if (!gv_tokenizer_start(tokenizer, text, error))
        return false;
    for (uint64_t step = 0; gv_tokenizer_next(tokenizer, &token, error); step++) {
        if (!append_contexts(map, token, &random, rewritten, error) ||
            !gv_proceed_at(cancel, step, error))
            return false;
        if (rewritten->size > GV_MAX_LINE_BYTES)
            return gv_fail(error, "the rewritten text is over the limit of 10^9 bytes a line");
    }
    return !gv_failed(error);
}
