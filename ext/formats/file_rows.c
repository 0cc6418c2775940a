#include "formats/file_rows.h"

#include "base/limits.h"

typedef struct {
    gv_rows rows;
    const gv_format *format;
    gv_file file;
    bool reading; /* `file` is open */
    gv_file_list files;
    size_t next_path;
} file_rows;

static int64_t current_line(const gv_file *file) {
    return file->row_line ? file->row_line : file->lines.line;
}

static void locate_row(const gv_rows *rows, gv_error *error) {
    const gv_file *file = &((const file_rows *)rows)->file;
    gv_line_reader place = {.path = file->lines.path, .line = current_line(file)};
    if (place.path)
        gv_line_reader_locate(&place, error);
}

static void end_file(file_rows *self) {
    if (self->reading && self->format->end)
        self->format->end(self->file.state);
    gv_line_reader_close(&self->file.lines);
    self->reading = false;
}

static bool begin_file(file_rows *self, gv_error *error) {
    gv_file *file = &self->file;
    memset(file->state, 0, self->format->state_size);
    file->row_line = 0;
    self->reading = true;
    if (!gv_line_reader_open(&file->lines, self->files.paths[self->next_path++],
                             file->settings.encoding, file->cancel, error))
        return false;
    self->rows.once = self->rows.once || file->lines.is_pipe;
    return !self->format->begin || self->format->begin(file, error);
}

static bool next_row(gv_rows *rows, gv_error *error) {
    file_rows *self = (file_rows *)rows;
    gv_file *file = &self->file;
    while (self->reading || (self->next_path < self->files.count && begin_file(self, error))) {
        file->row_line = 0;
        bool found = self->format->next(file, error);
        rows->skipped = file->skipped;
        if (found) {
            file->values[self->format->width] = gv_text_of(file->lines.path);
            file->values[self->format->width + 1] = gv_integer(current_line(file));
            return true;
        }
        if (!gv_failed(error))
            end_file(self);
        else if (!gv_file_skips(file, error))
            break;
    }
    gv_rows_locate(rows, error);
    return false;
}

static void close_rows(gv_rows *rows) {
    file_rows *self = (file_rows *)rows;
    end_file(self);
    gv_file_list_free(&self->files);
    free(self->file.state);
    free(rows->values);
    free(self);
}

gv_rows *gv_file_rows_open(const gv_format *format, const char *pattern,
                           const gv_read_settings *settings, const gv_cancel *cancel,
                           gv_error *error) {
    file_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    gv_value *values = gv_alloc(format->width + 2, sizeof *values, error);
    self->rows =
        (gv_rows){.next = next_row, .locate = locate_row, .close = close_rows, .values = values};
    self->format = format;
    self->file = (gv_file){.settings = *settings, .cancel = cancel, .values = values};
    if (values && (self->file.state = gv_alloc(1, format->state_size, error)) &&
        gv_file_list_expand(&self->files, pattern, error) &&
        (self->files.count > 0 || gv_fail(error, "no file matches '%s'", pattern)))
        return &self->rows;
    close_rows(&self->rows);
    return NULL;
}

bool gv_file_next_line(gv_file *file, gv_str *line, gv_error *error) {
    while (gv_line_reader_next(&file->lines, line, error))
        if (gv_str_trim(*line).size > 0)
            return true;
    return false;
}

bool gv_file_skips(gv_file *file, gv_error *error) {
    if (error->status != GV_BAD_ROW || file->settings.on_error != GV_ON_ERROR_SKIP)
        return false;
    gv_error_clear(error);
    file->skipped++;
    return true;
}

bool gv_check_word_size(gv_str word, gv_error *error) {
    return word.size <= GV_MAX_WORD_BYTES ||
           gv_fail_as(error, GV_BAD_ROW, "a word has %zu bytes, over the limit of %d (64 KiB)",
                      word.size, GV_MAX_WORD_BYTES);
}
