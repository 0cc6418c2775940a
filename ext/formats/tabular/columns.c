#include "formats/tabular/columns.h"

#include <math.h>
#include <stdio.h>
#include <strings.h>

static gv_str sample_cell(const gv_sheet *sheet, size_t row, size_t column) {
    return gv_cell(&sheet->records, sheet->sample[row], column);
}

/* Rows with no word, such as lines of gender codes, count only if they are all there is. */
void gv_take_sample(gv_sheet *sheet, size_t start) {
    size_t count = 0;
    for (int pass = 0; pass < 2 && count == 0; pass++)
        for (size_t i = start; i < sheet->records.count && count < GV_SAMPLE_ROWS; i++) {
            const gv_record *record = &sheet->records.items[i];
            if (record->filled >= 2 && !record->comment &&
                (pass > 0 || gv_count_words(&sheet->records, record)))
                sheet->sample[count++] = record;
        }
    sheet->sample_count = count;
    sheet->sample_width = 0;
    uint8_t rows[GV_MOST_CELLS + 1] = {0}; /* by width; going up, so that the first wins a tie */
    while (count-- > 0)
        if (++rows[sheet->sample[count]->width] >= rows[sheet->sample_width])
            sheet->sample_width = sheet->sample[count]->width;
}

gv_profile gv_profile_column(const gv_sheet *sheet, size_t column) {
    gv_profile found = {.whole = true, .codes = true, .ascending = true};
    size_t numbers = 0;
    double previous = -1, number;
    for (size_t row = 0; row < sheet->sample_count; row++) {
        gv_str cell = sample_cell(sheet, row, column);
        if (gv_cell_is_missing(cell))
            continue;
        found.present++;
        if (gv_cell_number(cell, &number)) {
            numbers++;
            found.whole = found.whole && number == floor(number);
            found.codes = found.codes && found.whole && number >= 0 && number <= 2;
            found.ascending = found.ascending && found.whole && number > previous;
            previous = number;
            continue;
        }
        numbers += !gv_cell_is_word(cell) && cell.size > 1; /* 50%, 1/2 */
        found.genders += gv_label(sheet, GV_LABEL_GENDER, cell) != NULL;
        found.tags += gv_label(sheet, GV_LABEL_POS, cell) != NULL;
        found.sentences += gv_str_split(cell, ' ', &(gv_str){0}, 1) > 2;
    }
    found.content = found.present == 0                                           ? GV_OF_NOTHING
                    : 2 * numbers >= found.present                               ? GV_OF_NUMBERS
                    : 2 * gv_max_size(found.genders, found.tags) < found.present ? GV_OF_WORDS
                    : found.genders > found.tags ? GV_OF_GENDERS /* N alone is a noun */
                                                 : GV_OF_TAGS;
    found.ascending = found.ascending && found.content == GV_OF_NUMBERS;
    return found;
}

size_t gv_header_shift(const gv_sheet *sheet, const gv_record *header) {
    return header->width + 1 == sheet->sample_width && header->width >= 2 &&
           gv_profile_column(sheet, 0).content == GV_OF_NUMBERS;
}

static gv_str heading(const gv_sheet *sheet, size_t column) {
    size_t shift = sheet->header ? sheet->width - sheet->header->width : 0;
    return sheet->header ? gv_cell(&sheet->records, sheet->header, column - shift) : gv_str_of("");
}

static bool is_index(const gv_sheet *sheet, size_t column) {
    if (column > 0 || sheet->width <= 2)
        return false;
    gv_str name = heading(sheet, 0);
    return (sheet->header && name.size == 0) ||
           (gv_profile_column(sheet, 0).ascending && !gv_heading_is(sheet, name, GV_WORD_HEADINGS));
}

size_t gv_first_column(const gv_sheet *sheet) {
    return sheet->width > 3 &&
           (is_index(sheet, 0) || gv_profile_column(sheet, 0).content == GV_OF_NOTHING);
}

bool gv_column_is_taken(const gv_sheet *sheet, size_t column) {
    for (size_t role = 0; role < GV_MOST_ROLES; role++)
        if (sheet->columns[role] == column)
            return true;
    return false;
}

static void add_match(gv_matches *matches, size_t column) {
    if (matches->count < GV_COUNT(matches->at))
        matches->at[matches->count] = column;
    matches->count++;
    matches->last = column;
}

gv_matches gv_columns_named(const gv_sheet *sheet, const char *meanings) {
    gv_matches found = {0};
    for (size_t column = 0; column < sheet->width; column++)
        if (!gv_column_is_taken(sheet, column) &&
            gv_heading_is(sheet, heading(sheet, column), meanings))
            add_match(&found, column);
    return found;
}

gv_matches gv_columns_of(const gv_sheet *sheet, unsigned contents) {
    gv_matches found = {0};
    for (size_t column = 0; column < gv_max_size(sheet->width, sheet->sample_width); column++)
        if (!gv_column_is_taken(sheet, column) && !is_index(sheet, column) &&
            !gv_heading_is(sheet, heading(sheet, column), "other") &&
            (gv_profile_column(sheet, column).content & contents))
            add_match(&found, column);
    return found;
}

static size_t count_distinct(const gv_sheet *sheet, size_t column) {
    size_t count = 0;
    for (size_t row = 0, other; row < sheet->sample_count; row++) {
        gv_str cell = sample_cell(sheet, row, column);
        for (other = 0; !gv_str_equal(cell, sample_cell(sheet, other, column));)
            other++;
        count += other == row && cell.size > 0;
    }
    return count;
}

/* Remarks are sentences beside words, or have at most half as many different values as they do. */
gv_matches gv_word_columns(const gv_sheet *sheet, size_t wanted) {
    gv_matches all = gv_columns_of(sheet, GV_OF_WORDS), found = {0};
    size_t fewest = SIZE_MAX;
    bool words = true;
    if (all.count > GV_COUNT(all.at))
        return all;
    for (size_t i = 0; i < all.count; i++) {
        gv_profile column = gv_profile_column(sheet, all.at[i]);
        size_t distinct = count_distinct(sheet, all.at[i]);
        bool sentences = 2 * column.sentences > column.present;
        if (i < wanted)
            fewest = gv_min_size(fewest, distinct), words = words && !sentences;
        if (i < wanted || (2 * distinct > fewest && !(sentences && words)))
            add_match(&found, all.at[i]);
    }
    return found;
}

/* The name of a role, or if `other`, its second name where it has one. */
static gv_str role_name(const gv_sheet *sheet, size_t role, bool other) {
    gv_str roles[GV_MOST_ROLES] = {{0}}, names[2] = {{0}};
    gv_str_split(gv_str_of(sheet->kind->roles), ' ', roles, GV_MOST_ROLES);
    gv_str_split(roles[role], '/', names, 2);
    return names[other];
}

bool gv_take_only(gv_sheet *sheet, int role, gv_matches matches, gv_error *error) {
    if (sheet->columns[role] != GV_NO_COLUMN || matches.count == 0)
        return true;
    sheet->columns[role] = matches.last;
    char what[32];
    snprintf(what, sizeof what, "the %.*s", GV_SHOW(role_name(sheet, (size_t)role, false)));
    return matches.count == 1 || gv_ask_for_columns(sheet, what, error);
}

bool gv_ask_for_columns(const gv_sheet *sheet, const char *what, gv_error *error) {
    enum { SHOWN_BYTES = 24 }; /* of a cell, so that twenty columns fit in a message */
    char list[600] = "";
    size_t size = 0, width = gv_max_size(sheet->width, sheet->sample_width);
    for (size_t column = 0; column < width && size < sizeof list; column++) {
        gv_str cell = heading(sheet, column);
        if (cell.size == 0 && sheet->sample_count > 0)
            cell = sample_cell(sheet, 0, column);
        size += (size_t)snprintf(list + size, sizeof list - size, "%s%zu '%.*s'", size ? ", " : "",
                                 column + 1, (int)gv_min_size(cell.size, SHOWN_BYTES), cell.data);
    }
    if (!sheet->kind->example)
        return gv_fail(error, "cannot tell %s among the columns %s; name them in a header: %s",
                       what, list, sheet->kind->roles);
    return gv_fail(error,
                   "cannot tell %s among the columns %s; name them with the option columns, as in "
                   "\"%s\", or check the options format and header",
                   what, size ? list : "(each row has one cell)", sheet->kind->example);
}

bool gv_assign_columns(gv_sheet *sheet, const char *list, size_t first, gv_error *error) {
    for (size_t role = 0; role < GV_MOST_ROLES; role++)
        sheet->columns[role] = GV_NO_COLUMN;
    gv_str rest = gv_str_of(list), name;
    for (size_t column = first; list && gv_str_next(&rest, ',', &name); column++) {
        bool placed = (name = gv_str_trim(name)).size == 0;
        for (size_t i = 0; !placed && i < 2 * (size_t)GV_MOST_ROLES; i++) {
            gv_str known = role_name(sheet, i / 2, i % 2);
            if (sheet->columns[i / 2] == GV_NO_COLUMN && name.size == known.size &&
                !strncasecmp(name.data, known.data, name.size))
                sheet->columns[i / 2] = column, placed = true;
        }
        if (!placed)
            return gv_fail(error,
                           "option 'columns' cannot take '%.*s' there; it takes an empty name for "
                           "a column to leave out, and once each: %s",
                           GV_SHOW(name), sheet->kind->roles);
    }
    for (size_t role = 0; list && role < sheet->kind->words; role++)
        if (sheet->columns[role] == GV_NO_COLUMN)
            return gv_fail(error, "option 'columns' must name %s, as \"%s\" does",
                           sheet->kind->words > 1 ? "both words" : "the word",
                           sheet->kind->example);
    return true;
}
