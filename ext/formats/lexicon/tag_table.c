/* A user's tag set, as a file. */
#include "formats/lexicon/tag_set.h"
#include "formats/tabular/columns.h"

enum { PATTERN, POS, FEATS, WIDTH };

static bool choose(gv_sheet *sheet, gv_error *error) {
    if (!gv_take_only(sheet, PATTERN, gv_columns_named(sheet, "pattern"), error))
        return false;
    if (sheet->columns[PATTERN] != GV_NO_COLUMN)
        return gv_take_only(sheet, POS, gv_columns_named(sheet, "pos"), error) &&
               gv_take_only(sheet, FEATS, gv_columns_named(sheet, "feats"), error);
    if (sheet->header)
        return gv_fail(error, "the header names no column 'pattern'");
    size_t first = gv_first_column(sheet);
    sheet->width = gv_max_size(sheet->width, first + WIDTH);
    return gv_assign_columns(sheet, "pattern,pos,feats", first, error);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = "pattern pos feats",
                                       .words = 1,
                                       .headings = {"pattern pos", "pos feats"},
                                       .separators = "\t,;",
                                       .literal = true,
                                       .choose = choose};
    return gv_sheet_open(file->state, &kind, file, 0, error);
}

static bool next(gv_file *file, gv_error *error) {
    gv_sheet *sheet = file->state;
    if (!gv_sheet_next(sheet, file, error) || !gv_sheet_check_width(sheet, error))
        return false;
    for (int role = 0; role < WIDTH; role++) {
        gv_str cell = gv_sheet_cell(sheet, role);
        const char *pos = role == POS ? gv_label(sheet, GV_LABEL_POS, cell) : NULL;
        file->values[role] = role != PATTERN && gv_cell_is_missing(cell) ? gv_null()
                             : pos && gv_str_is_nocase(cell, pos)        ? gv_text_of(pos)
                                                                         : gv_text(cell);
    }
    return true;
}

static void end(void *sheet) {
    gv_sheet_close(sheet);
}

const gv_format gv_tag_table_format = {
    .width = WIDTH, .state_size = sizeof(gv_sheet), .begin = begin, .next = next, .end = end};
