#include "formats/dictionary.h"

#include "formats/pairs.h"
#include "formats/tabular/columns.h"

enum { SOURCE, TARGET, POS, WIDTH };

/* Where few entries have a tag, its column is past the usual width. */
static bool choose(gv_sheet *sheet, gv_error *error) {
    if (!gv_choose_words(sheet, error))
        return false;
    gv_matches tags = gv_columns_of(sheet, GV_OF_TAGS);
    if (sheet->columns[GV_POS] == GV_NO_COLUMN && tags.count > 0)
        sheet->columns[GV_POS] = tags.at[0];
    if (sheet->columns[GV_POS] == GV_NO_COLUMN &&
        gv_profile_column(sheet, sheet->width).content == GV_OF_TAGS)
        sheet->columns[GV_POS] = sheet->width;
    return true;
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = GV_PAIR_ROLES,
                                       .words = 2,
                                       .headings = GV_PAIR_HEADINGS,
                                       .separators = GV_PAIR_SEPARATORS,
                                       .example = "source,target,,pos",
                                       .choose = choose};
    return gv_pair_file_open(file, &kind, error);
}

/* compMT has `take@up@subir`, no target and a tag. Which words are the target is not known. */
static bool lost_its_tab(const gv_sheet *sheet) {
    return gv_sheet_cell(sheet, GV_WORD2).size == 0 && gv_sheet_cell(sheet, GV_POS).size > 0 &&
           gv_str_contains(gv_sheet_cell(sheet, GV_WORD1), '@');
}

/* Between spaces, a further word may belong to either side. */
static bool check_extra_words(const gv_sheet *sheet, gv_error *error) {
    if (sheet->splitter.separator != ' ' || sheet->given ||
        (sheet->header_end && sheet->row->width <= sheet->width))
        return true;
    for (size_t column = sheet->columns[GV_WORD2] + 1; column < sheet->row->width; column++) {
        gv_str cell = gv_cell(&sheet->records, sheet->row, column);
        if (gv_cell_is_word(cell) && !gv_cell_is_missing(cell) &&
            !gv_label(sheet, GV_LABEL_POS, cell))
            return gv_fail_as(error, GV_BAD_ROW,
                              "spaces part more than two words, so it is unclear where '%.*s' "
                              "belongs; join a multiword with @, or set the option format, columns "
                              "or on_error",
                              GV_SHOW(cell));
    }
    return true;
}

static bool next(gv_file *file, gv_error *error) {
    gv_pair_file *self = file->state;
    gv_sheet *sheet = &self->sheet;
    self->words[1].size = 0;
    if (!gv_sheet_next(sheet, file, error) ||
        !gv_sheet_word(sheet, GV_WORD1, '@', &self->words[0], error) ||
        !(lost_its_tab(sheet) || gv_sheet_word(sheet, GV_WORD2, '@', &self->words[1], error)) ||
        !check_extra_words(sheet, error))
        return false;
    file->values[SOURCE] = gv_text(gv_buffer_str(&self->words[0]));
    file->values[TARGET] = gv_text(gv_buffer_str(&self->words[1]));
    file->values[POS] = gv_text_of(gv_label(sheet, GV_LABEL_POS, gv_sheet_cell(sheet, GV_POS)));
    return true;
}

const gv_format gv_dictionary_format = {.width = WIDTH,
                                        .state_size = sizeof(gv_pair_file),
                                        .begin = begin,
                                        .next = next,
                                        .end = gv_pair_file_close};
