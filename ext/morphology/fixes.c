#include "morphology/fixes.h"

#include "base/limits.h"
#include "text/fold.h"

enum { FORM, GENDER, CONTEXT };

typedef struct {
    gv_fixes *fixes;
    const gv_string_table *words;
    const gv_cancel *cancel;
    size_t earlier; /* fixes from earlier calls */
    uint64_t rows;
    gv_buffer folded;
} fix_reader;

static bool add_fix(fix_reader *reader, uint32_t word, gv_value_set gender, gv_str context,
                    gv_error *error) {
    gv_fixes *fixes = reader->fixes;
    uint32_t key[] = {word, (uint32_t)gender}, id;
    size_t known = fixes->keys.count;
    if (fixes->count == GV_MAX_WORDS)
        return gv_fail(error, "more than the limit of 10^8 fixes");
    if (!GV_RESERVE(fixes->heads, fixes->head_capacity, known + 1, error) ||
        !GV_RESERVE(fixes->fixes, fixes->capacity, fixes->count + 1, error) ||
        !gv_string_table_add(&fixes->keys, GV_KEY(key), &id, error))
        return false;
    bool adds = id < known && fixes->heads[id] >= reader->earlier;
    fixes->fixes[fixes->count] = (gv_fix){context, adds ? fixes->heads[id] : GV_NO_ID};
    fixes->heads[id] = (uint32_t)fixes->count++;
    return true;
}

static bool read_fix(void *state, const gv_value *row, gv_error *error) {
    fix_reader *reader = state;
    gv_folding folding = reader->fixes->folding;
    gv_value_set genders;
    if (!gv_proceed_at(reader->cancel, reader->rows++, error) ||
        !gv_genders_parse(row[GENDER].bytes, &genders, error) ||
        !gv_fold_as(folding, row[FORM].bytes, &reader->folded, reader->cancel, error))
        return false;
    uint32_t word = gv_string_table_find(reader->words, gv_buffer_str(&reader->folded));
    if (word == GV_NO_ID)
        return true;
    if (!gv_fold_as(folding, gv_str_trim(row[CONTEXT].bytes), &reader->folded, reader->cancel,
                    error))
        return false;
    gv_str context = {NULL, reader->folded.size};
    if (context.size && !(context.data = gv_arena_copy(&reader->fixes->contexts,
                                                       gv_buffer_str(&reader->folded), error)))
        return false;
    for (gv_value_set gender = 1; gender <= genders; gender <<= 1)
        if ((genders & gender) && !add_fix(reader, word, gender, context, error))
            return false;
    return genders || add_fix(reader, word, 0, context, error);
}

bool gv_fixes_add(gv_fixes *fixes, gv_rows *rows, const gv_string_table *words,
                  const gv_cancel *cancel, gv_error *error) {
    fix_reader reader = {fixes, words, cancel, .earlier = fixes->count};
    bool ok = gv_rows_each(rows, read_fix, &reader, error);
    gv_buffer_free(&reader.folded);
    return ok;
}

uint32_t gv_fixes_first(const gv_fixes *fixes, uint32_t word, gv_value_set gender) {
    uint32_t key[] = {word, (uint32_t)gender};
    uint32_t id = gv_string_table_find(&fixes->keys, GV_KEY(key));
    return id == GV_NO_ID ? GV_NO_ID : fixes->heads[id];
}

void gv_fixes_free(gv_fixes *fixes) {
    gv_string_table_free(&fixes->keys);
    free(fixes->heads);
    free(fixes->fixes);
    gv_arena_free(&fixes->contexts);
    *fixes = (gv_fixes){0};
}
