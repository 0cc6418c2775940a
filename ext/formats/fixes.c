#include "formats/fixes.h"

#include "base/row_list.h"
#include "formats/tabular/columns.h"

enum { FORM, GENDER, CONTEXT, WIDTH };

typedef struct {
    gv_sheet sheet;
    gv_buffer form, genders, context;
} fixes_state;

/* With no header, the order is the manual's; a context is never where the genders should be. */
static bool choose(gv_sheet *sheet, gv_error *error) {
    size_t *columns = sheet->columns;
    if (!gv_take_only(sheet, FORM, gv_columns_named(sheet, "form word"), error))
        return false;
    if (columns[FORM] == GV_NO_COLUMN) {
        size_t first = gv_first_column(sheet);
        sheet->width = gv_max_size(sheet->width, first + WIDTH);
        return gv_assign_columns(sheet, "form,gender,context", first, error);
    }
    return gv_take_only(sheet, GENDER, gv_columns_named(sheet, "gender"), error) &&
           gv_take_only(sheet, CONTEXT, gv_columns_named(sheet, "context"), error) &&
           gv_take_only(sheet, GENDER, gv_columns_of(sheet, GV_OF_GENDERS), error) &&
           gv_take_only(sheet, CONTEXT, gv_columns_of(sheet, GV_OF_WORDS), error) &&
           (columns[CONTEXT] != GV_NO_COLUMN || gv_ask_for_columns(sheet, "the context", error));
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {.roles = "form gender context",
                                       .words = 1,
                                       .headings = {"form word context", "gender context"},
                                       .separators = "\t;,|",
                                       .choose = choose};
    return gv_sheet_open(&((fixes_state *)file->state)->sheet, &kind, file, 0, error);
}

static bool read_genders(fixes_state *self, gv_error *error) {
    gv_str cell = gv_sheet_cell(&self->sheet, GENDER), name;
    self->genders.size = 0;
    for (gv_str rest = cell; !gv_cell_is_missing(cell) && gv_str_next(&rest, ',', &name);) {
        const char *gender = gv_label(&self->sheet, GV_LABEL_GENDER, name);
        if (!gender)
            return gv_sheet_refuse(&self->sheet, error,
                                   "'%.*s' in column %zu is not a gender (Masc, Fem, Neut or Com)",
                                   GV_SHOW(name), self->sheet.columns[GENDER] + 1);
        if (!gv_buffer_append(&self->genders, gv_str_of(self->genders.size ? "," : ""), error) ||
            !gv_buffer_append(&self->genders, gv_str_of(gender), error))
            return false;
    }
    return true;
}

static bool next(gv_file *file, gv_error *error) {
    fixes_state *self = file->state;
    gv_sheet *sheet = &self->sheet;
    if (!gv_sheet_next(sheet, file, error))
        return false;
    gv_str context = gv_sheet_cell(sheet, CONTEXT); /* "na" and "null" are words */
    bool drops = context.size == 0 || gv_str_is(context, "NA") || gv_str_is(context, "NULL");
    if (!gv_sheet_word(sheet, FORM, ' ', &self->form, error) ||
        !gv_sheet_check_width(sheet, error) || !read_genders(self, error) ||
        !(drops || gv_sheet_word(sheet, CONTEXT, ' ', &self->context, error)))
        return false;
    file->values[FORM] = gv_text(gv_buffer_str(&self->form));
    file->values[GENDER] = self->genders.size ? gv_text(gv_buffer_str(&self->genders)) : gv_null();
    file->values[CONTEXT] = drops ? gv_null() : gv_text(gv_buffer_str(&self->context));
    return true;
}

static void end(void *state) {
    fixes_state *self = state;
    gv_sheet_close(&self->sheet);
    gv_buffer_free(&self->form);
    gv_buffer_free(&self->genders);
    gv_buffer_free(&self->context);
}

const gv_format gv_fixes_format = {
    .width = WIDTH, .state_size = sizeof(fixes_state), .begin = begin, .next = next, .end = end};

gv_rows *gv_compiled_fixes(const char *text, gv_error *error) {
    fixes_state self = {.sheet.ended = true};
    gv_value row[WIDTH];
    gv_file file = {.values = row, .state = &self};
    gv_row_list *list = gv_row_list_new(WIDTH, error);
    bool ok = list && gv_buffer_append(&self.sheet.text, gv_str_of(text), error) &&
              gv_buffer_append(&self.sheet.text, gv_str_of("\n"), error);
    self.sheet.splitter.text = gv_buffer_str(&self.sheet.text);
    for (ok = ok && begin(&file, error); ok && next(&file, error);)
        ok = gv_row_list_add(list, row, error);
    if (error->status == GV_BAD_ROW || error->status == GV_INVALID)
        gv_error_prefix(error, "the built-in fixes, line %d", (int)file.row_line);
    end(&self);
    return gv_row_list_finish(list, !gv_failed(error));
}
