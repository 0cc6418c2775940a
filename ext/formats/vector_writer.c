#include "formats/vector_writer.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "formats/packed_output.h"
#include "formats/vector_line.h"

/* numpy starts its data on a multiple of 64 bytes, and any shape fits in two of those. */
enum { NPY_HEADER_BYTES = 128 };

typedef struct {
    const gv_vector_export *export;
    gv_export_format format;
    gv_packed_output vectors, words; /* the second only beside a numpy array */
} writer;

static gv_export_format format_of(const char *path) {
    gv_str name = gv_unpacked_name(path);
    return gv_has_extension(name, ".bin")   ? GV_WRITE_BINARY
           : gv_has_extension(name, ".csv") ? GV_WRITE_CSV
           : gv_has_extension(name, ".npy") ? GV_WRITE_NPY
                                            : GV_WRITE_TEXT;
}

static bool check_word(gv_str word, gv_export_format format, gv_error *error) {
    bool spaces = format == GV_WRITE_CSV || format == GV_WRITE_NPY, fits = word.size > 0;
    for (size_t i = 0; fits && i < word.size; i++)
        fits = !strchr(spaces ? "\n\r" : " \t\n\v\f\r", word.data[i]); /* which finds NUL too */
    return fits || gv_fail(error,
                           "the word '%.*s' is empty or holds %sa line break or a NUL, which this "
                           "format cannot hold; rename or delete it%s",
                           GV_SHOW(word), spaces ? "" : "a space, a tab, ",
                           spaces ? "" : ". CSV holds spaces and tabs");
}

static bool append_text(gv_buffer *out, const char *text, gv_error *error) {
    return gv_buffer_append(out, gv_str_of(text), error);
}

static bool append_cell(gv_buffer *out, gv_str word, gv_error *error) {
    bool ok = append_text(out, gv_looks_like_formula(word) ? "\"'" : "\"", error);
    for (size_t i = 0; ok && i < word.size; i++)
        ok = gv_buffer_append(
            out, word.data[i] == '"' ? gv_str_of("\"\"") : (gv_str){word.data + i, 1}, error);
    return ok && append_text(out, "\"", error);
}

static bool append_numbers(gv_buffer *out, gv_str vector, char separator, gv_error *error) {
    if (!gv_buffer_reserve(out, vector.size / sizeof(float) * sizeof(gv_number_text), error))
        return false;
    for (size_t at = 0; at + sizeof(float) <= vector.size; at += sizeof(float)) {
        float value;
        memcpy(&value, vector.data + at, sizeof value);
        gv_number_text number = gv_format_float(value);
        size_t size = strlen(number.text);
        out->data[out->size++] = separator;
        memcpy(out->data + out->size, number.text, size);
        out->size += size;
    }
    return true;
}

static bool append_row(writer *self, gv_str word, gv_str vector, gv_error *error) {
    gv_buffer *out = &self->vectors.pending, *words = &self->words.pending;
    switch (self->format) {
    case GV_WRITE_NPY:
        return gv_buffer_append(words, word, error) && append_text(words, "\n", error) &&
               gv_buffer_append(out, vector, error);
    case GV_WRITE_CSV:
        return append_cell(out, word, error) && append_numbers(out, vector, ',', error) &&
               append_text(out, "\n", error);
    case GV_WRITE_BINARY:
        return gv_buffer_append(out, word, error) && append_text(out, " ", error) &&
               gv_buffer_append(out, vector, error) && append_text(out, "\n", error);
    default:
        return gv_buffer_append(out, word, error) && append_numbers(out, vector, ' ', error) &&
               append_text(out, "\n", error);
    }
}

/* Version 1.0: a mark, the size of the rest, and a Python dictionary padded with spaces. */
static bool append_npy_header(gv_buffer *out, const gv_vector_export *export, gv_error *error) {
    enum { START_BYTES = 10, REST_BYTES = NPY_HEADER_BYTES - START_BYTES };
    char fields[REST_BYTES];
    char header[NPY_HEADER_BYTES + 1] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, REST_BYTES, 0};
    snprintf(fields, sizeof fields,
             "{'descr': '<f4', 'fortran_order': False, 'shape': (%" PRId64 ", %zu), }",
             export->count, export->dim);
    snprintf(header + START_BYTES, REST_BYTES + 1, "%-*s\n", REST_BYTES - 1, fields);
    return gv_buffer_append(out, (gv_str){header, NPY_HEADER_BYTES}, error);
}

static bool append_header(writer *self, gv_error *error) {
    const gv_vector_export *export = self->export;
    gv_buffer *out = &self->vectors.pending;
    char text[64];
    if (self->format == GV_WRITE_NPY)
        return append_npy_header(out, export, error);
    if (self->format != GV_WRITE_CSV) {
        snprintf(text, sizeof text, "%" PRId64 " %zu\n", export->count, export->dim);
        return append_text(out, text, error);
    }
    bool ok = append_text(out, GV_GUARDED_HEADER, error);
    for (size_t column = 2; ok && column <= export->dim; column++) {
        snprintf(text, sizeof text, ",d%zu", column);
        ok = append_text(out, text, error);
    }
    return ok && append_text(out, "\n", error);
}

static bool write_rows(writer *self, const gv_cancel *cancel, gv_error *error) {
    const gv_vector_export *export = self->export;
    int64_t written = 0;
    for (; gv_rows_next(export->rows, error); written++) {
        const gv_value *word = &export->rows->values[export->word_column], *vector = word + 1;
        if (!(export->spaces || check_word(word->bytes, self->format, error)) ||
            !append_row(self, word->bytes, vector->bytes, error) ||
            !gv_packed_output_drain(&self->vectors, cancel, error) ||
            !gv_packed_output_drain(&self->words, cancel, error))
            return false;
    }
    return !gv_failed(error) && gv_proceed(cancel, error) &&
           (written == export->count ||
            gv_fail(error, "the model gave %" PRId64 " rows, not the %" PRId64 " that it counts",
                    written, export->count));
}

bool gv_write_vector_file(const char *path, const gv_vector_export *export, const gv_cancel *cancel,
                          gv_error *error) {
    writer self = {export, .format = export->format ? export->format : format_of(path)};
    bool beside = self.format == GV_WRITE_NPY;
    gv_buffer words_path = {0};
    bool ok = gv_packed_output_open(&self.vectors, path, error) &&
              (!beside || (append_text(&words_path, path, error) &&
                           append_text(&words_path, GV_WORDS_SUFFIX, error) &&
                           gv_packed_output_open(&self.words, words_path.data, error))) &&
              append_header(&self, error) && write_rows(&self, cancel, error) &&
              gv_packed_output_finish(&self.vectors, error) &&
              (!beside || gv_packed_output_finish(&self.words, error)) &&
              gv_output_file_commit(&self.vectors.file, error) &&
              (!beside || gv_output_file_commit(&self.words.file, error));
    gv_packed_output_close(&self.vectors);
    gv_packed_output_close(&self.words);
    gv_buffer_free(&words_path);
    return ok;
}
