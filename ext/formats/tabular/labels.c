/* What people call columns, genders and parts of speech: sql/languages/und/labels.tsv. */
#include <utf8proc.h>

#include "base/utf8.h"
#include "formats/language_data.h"
#include "formats/tabular/sheet.h"

enum { LONGEST_LABEL = 64, LONGEST_CHARACTER = 4, SHORTEST_STEM = 3 };
enum { FULL_WIDTH = 0xFEE0 }; /* from ASCII to its forms on Chinese and Japanese keyboards */

typedef struct {
    char bytes[LONGEST_LABEL + LONGEST_CHARACTER];
    size_t size; /* 0 if the cell is too long to be a label */
} label_key;

static label_key key_of(char kind, gv_str cell) {
    label_key key = {{kind}, 1};
    for (size_t at = 0; at < cell.size;) {
        int32_t c = utf8proc_tolower(gv_utf8_next(cell, &at));
        if (c >= FULL_WIDTH + '!' && c <= FULL_WIDTH + '~')
            c -= FULL_WIDTH;
        if (key.size > LONGEST_LABEL)
            return (label_key){0};
        if (c > 0xA0 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            key.size += (size_t)utf8proc_encode_char(c, (utf8proc_uint8_t *)key.bytes + key.size);
    }
    return key;
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    gv_sheet *sheet = state;
    const char *meaning = gv_arena_copy(&sheet->labels.arena, row[1].bytes, error);
    gv_str names = row[2].bytes, name;
    while (meaning && gv_str_next(&names, ' ', &name)) {
        label_key key = key_of(row[0].bytes.data[0], name);
        uint32_t id;
        if (!GV_RESERVE(sheet->meanings, sheet->meaning_capacity, sheet->labels.count + 1, error) ||
            !gv_string_table_add(&sheet->labels, (gv_str){key.bytes, key.size}, &id, error))
            return false;
        sheet->meanings[id] = meaning;
    }
    return meaning != NULL;
}

bool gv_labels_load(gv_sheet *sheet, gv_error *error) {
    return gv_rows_each(gv_language_data("und", "labels", 3, error), add_row, sheet, error);
}

const char *gv_label(const gv_sheet *sheet, gv_label_kind kind, gv_str cell) {
    label_key key = key_of((char)kind, cell);
    uint32_t id = gv_string_table_find(&sheet->labels, (gv_str){key.bytes, key.size});
    return id == GV_NO_ID ? NULL : sheet->meanings[id];
}

/* "language:it" is among "word language". */
static bool is_among(const char *meaning, const char *meanings) {
    for (gv_str rest = gv_str_of(meanings), item; meaning && gv_str_next(&rest, ' ', &item);)
        if (gv_str_equal(item, (gv_str){meaning, strcspn(meaning, ":")}))
            return true;
    return false;
}

bool gv_heading_is(const gv_sheet *sheet, gv_str cell, const char *meanings) {
    return is_among(gv_label(sheet, GV_LABEL_HEADING, cell), meanings);
}

/* One stem, then 1 and 2, 0 and 1, a and b, or x and y: `Spalte 1` and `Spalte 2`. */
static bool are_numbered(gv_str first, gv_str second) {
    label_key a = key_of(' ', first), b = key_of(' ', second);
    size_t last = a.size - 1; /* a key starts with its kind */
    return a.size == b.size && a.size >= 3 && memcmp(a.bytes, b.bytes, last) == 0 &&
           b.bytes[last] == a.bytes[last] + 1 && gv_cell_is_word(first) &&
           strchr(last > SHORTEST_STEM ? "01ax" : "01", a.bytes[last]);
}

/* Two labels that mean the same, as `English` and `inglés` do, are a translation instead. */
bool gv_sheet_names_columns(const gv_sheet *sheet, const gv_str *cells, size_t count) {
    enum { MOST_TRIED = 64 }; /* bounds the pairs; words do not stand further to the right */
    const char *found[MOST_TRIED], *const *wanted = sheet->kind->headings;
    count = gv_min_size(count, MOST_TRIED);
    for (size_t i = 0; i < count; i++) {
        found[i] = gv_label(sheet, GV_LABEL_HEADING, cells[i]);
        if (i > 0 && !sheet->kind->literal && are_numbered(cells[i - 1], cells[i]))
            return true;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count && is_among(found[i], wanted[0]); j++)
            if (is_among(found[j], wanted[1]) && strcmp(found[i], found[j]) != 0)
                return true;
    return false;
}
