#include "formats/weat_translations.h"

#include "formats/tabular/columns.h"

enum { SOURCE, TARGET, WIDTH };

typedef struct {
    gv_sheet sheet;
    gv_buffer source;
    size_t column, end; /* the cells of the current line that are still to come */
} translations_state;

static bool choose(gv_sheet *sheet, gv_error *error) {
    return gv_assign_columns(sheet, "source", gv_first_column(sheet), error);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = "source",
                                       .words = 1,
                                       .headings = {GV_WORD_HEADINGS, GV_WORD_HEADINGS},
                                       .separators = "\t;,",
                                       .example = ",source",
                                       .choose = choose};
    return gv_sheet_open(&((translations_state *)file->state)->sheet, &kind, file,
                         file->settings.format, error);
}

static bool next(gv_file *file, gv_error *error) {
    translations_state *self = file->state;
    gv_sheet *sheet = &self->sheet;
    if (self->column >= self->end) {
        if (!gv_sheet_next(sheet, file, error) ||
            !gv_sheet_word(sheet, SOURCE, ' ', &self->source, error))
            return false;
        self->column = sheet->columns[SOURCE] + 1;
        self->end = sheet->row->reach;
    }
    gv_str form = {0};
    while (form.size == 0 && self->column < self->end)
        form = gv_cell(&sheet->records, sheet->row, self->column++);
    file->values[SOURCE] = gv_text(gv_buffer_str(&self->source));
    file->values[TARGET] = form.size ? gv_text(form) : gv_null();
    file->row_line = sheet->row->line;
    return gv_check_word_size(form, error);
}

static void end(void *state) {
    translations_state *self = state;
    gv_sheet_close(&self->sheet);
    gv_buffer_free(&self->source);
}

const gv_format gv_weat_translations_format = {.width = WIDTH,
                                               .state_size = sizeof(translations_state),
                                               .begin = begin,
                                               .next = next,
                                               .end = end};
