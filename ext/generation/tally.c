#include "generation/tally.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/sort.h"
#include "base/utf8.h"

enum { KIND, WORD, CONTEXT, VALUE, FIELDS };

static bool make_key(gv_tally *tally, const gv_str fields[static FIELDS]) {
    tally->key.size = 0;
    for (size_t i = 0; i < FIELDS; i++) {
        for (size_t at = 0; at < fields[i].size; at++)
            if ((unsigned char)fields[i].data[at] < ' ')
                return false;
        if (gv_failed(tally->error) || !gv_buffer_append(&tally->key, fields[i], tally->error) ||
            !gv_buffer_append(&tally->key, (gv_str){"\t", i != VALUE}, tally->error))
            return false;
    }
    return fields[VALUE].size > 0;
}

void gv_tally_add(gv_tally *tally, const char *kind, gv_str word, gv_str context, gv_str value,
                  gv_rule_origin origin, int64_t count) {
    size_t known = tally->keys.count;
    uint32_t id = 0;
    if (!make_key(tally, (gv_str[]){gv_str_of(kind), word, context, value}) ||
        !GV_RESERVE(tally->rows, tally->capacity, known + 1, tally->error) ||
        !gv_string_table_add(&tally->keys, gv_buffer_str(&tally->key), &id, tally->error))
        return;
    gv_tally_row *row = &tally->rows[id];
    if (id == known)
        *row = (gv_tally_row){.key = tally->keys.strings[id]};
    row->count += count;
    row->origin = origin > row->origin ? origin : row->origin;
}

bool gv_tally_has(gv_tally *tally, const char *kind, gv_str word, gv_str context, gv_str value) {
    return make_key(tally, (gv_str[]){gv_str_of(kind), word, context, value}) &&
           gv_string_table_find(&tally->keys, gv_buffer_str(&tally->key)) != GV_NO_ID;
}

static int compare_rows(const void *left, const void *right) {
    return gv_str_compare(((const gv_tally_row *)left)->key, ((const gv_tally_row *)right)->key);
}

static bool append_line(gv_buffer *lines, const gv_tally_row *row, size_t start, gv_error *error) {
    char numbers[32];
    snprintf(numbers, sizeof numbers, "\t%" PRId64 "\t%d", row->count, (int)row->origin);
    return gv_buffer_append(lines, (gv_str){"\n", lines->size > 0}, error) &&
           gv_buffer_append(lines, gv_str_from(row->key, start), error) &&
           gv_buffer_append(lines, gv_str_of(numbers), error);
}

bool gv_tally_lines(const gv_tally *tally, const char *kind, const char *word, gv_buffer *lines) {
    size_t word_start = strlen(kind) + 1, start = word_start + strlen(word) + 1;
    for (size_t i = 0; i < tally->keys.count; i++) {
        gv_str key = tally->rows[i].key;
        if (key.size > start && key.data[word_start - 1] == '\t' && key.data[start - 1] == '\t' &&
            gv_str_starts(key, kind) && gv_str_starts(gv_str_from(key, word_start), word) &&
            !append_line(lines, &tally->rows[i], start, tally->error))
            return false;
    }
    return true;
}

bool gv_tally_write(gv_tally *tally, const gv_rule_sink *sink, const gv_cancel *cancel) {
    gv_error *error = tally->error;
    size_t count = tally->keys.count;
    gv_buffer *lines = &tally->key;
    bool ok = !gv_failed(error) &&
              gv_sort(tally->rows, count, sizeof *tally->rows, compare_rows, cancel, error);
    lines->size = 0;
    for (size_t i = 0; ok && i < count; i++) {
        const gv_tally_row *row = &tally->rows[i];
        gv_str fields[FIELDS];
        gv_str_split(row->key, '\t', fields, FIELDS);
        size_t start = (size_t)(fields[CONTEXT].data - row->key.data);
        ok = gv_proceed_at(cancel, i, error) && append_line(lines, row, start, error) &&
             (gv_utf8_valid(row->key) || gv_fail(error, "a tag or a word is not valid UTF-8"));
        if (ok && (i + 1 == count || strncmp(row->key.data, row[1].key.data, start) != 0)) {
            ok = sink->add(sink->state, fields[KIND], fields[WORD], gv_buffer_str(lines), error);
            lines->size = 0;
        }
    }
    return ok;
}

void gv_tally_free(gv_tally *tally) {
    gv_string_table_free(&tally->keys);
    free(tally->rows);
    gv_buffer_free(&tally->key);
    gv_buffer_free(&tally->form);
    gv_buffer_free(&tally->lemma);
}
