#include "formats/vector_writer.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "formats/output_file.h"

enum { FLUSH_BYTES = 1 << 18 };

/* Other programs would trust such a name, and fail to unpack the file. */
static bool check_name(const char *path, gv_error *error) {
    static const char *const packed[] = {".gz", ".zst", ".bz2", ".xz", ".zip"};
    for (size_t i = 0; i < GV_COUNT(packed); i++)
        if (gv_str_ends(gv_str_of(path), packed[i]))
            return gv_fail(error,
                           "cannot write '%.400s': the file is not compressed; leave %s out of its "
                           "name, and compress it afterwards",
                           path, packed[i]);
    return true;
}

static bool check_word(gv_str word, gv_error *error) {
    bool fits = word.size > 0;
    for (size_t i = 0; fits && i < word.size; i++)
        fits = memchr(" \t\n\v\f\r", word.data[i], sizeof " \t\n\v\f\r") == NULL; /* and NUL */
    return fits || gv_fail(error,
                           "the word '%.*s' is empty or holds a space, a tab, a line break or a "
                           "NUL, which the word2vec formats cannot hold; rename or delete it",
                           GV_SHOW(word));
}

static bool append_numbers(gv_buffer *out, gv_str vector, gv_error *error) {
    if (!gv_buffer_reserve(out, vector.size / sizeof(float) * sizeof(gv_number_text), error))
        return false;
    for (size_t at = 0; at + sizeof(float) <= vector.size; at += sizeof(float)) {
        float value;
        memcpy(&value, vector.data + at, sizeof value);
        gv_number_text number = gv_format_float(value);
        size_t size = strlen(number.text);
        out->data[out->size++] = ' ';
        memcpy(out->data + out->size, number.text, size);
        out->size += size;
    }
    return true;
}

static bool append_row(gv_buffer *out, const gv_vector_export *export, gv_error *error) {
    const gv_value *word = &export->rows->values[export->word_column], *vector = word + 1;
    return (export->spaces || check_word(word->bytes, error)) &&
           gv_buffer_append(out, word->bytes, error) &&
           (export->binary ? gv_buffer_append(out, gv_str_of(" "), error) &&
                                 gv_buffer_append(out, vector->bytes, error)
                           : append_numbers(out, vector->bytes, error)) &&
           gv_buffer_append(out, gv_str_of("\n"), error);
}

static bool flush(gv_output_file *file, gv_buffer *out, const gv_cancel *cancel, gv_error *error) {
    gv_str bytes = gv_buffer_str(out);
    out->size = 0;
    return gv_proceed(cancel, error) && gv_output_file_write(file, bytes, error);
}

static bool write_rows(gv_output_file *file, gv_buffer *out, const gv_vector_export *export,
                       const gv_cancel *cancel, gv_error *error) {
    char header[64];
    snprintf(header, sizeof header, "%" PRId64 " %zu\n", export->count, export->dim);
    if (!gv_buffer_set(out, gv_str_of(header), error))
        return false;
    int64_t written = 0;
    for (; gv_rows_next(export->rows, error); written++)
        if (!append_row(out, export, error) ||
            (out->size >= FLUSH_BYTES && !flush(file, out, cancel, error)))
            return false;
    return !gv_failed(error) && flush(file, out, cancel, error) &&
           (written == export->count ||
            gv_fail(error, "the model gave %" PRId64 " rows, not the %" PRId64 " that it counts",
                    written, export->count));
}

bool gv_write_vector_file(const char *path, const gv_vector_export *export, const gv_cancel *cancel,
                          gv_error *error) {
    if (!check_name(path, error))
        return false;
    gv_output_file file;
    gv_buffer out = {0};
    bool ok = gv_output_file_open(&file, path, error) &&
              write_rows(&file, &out, export, cancel, error) && gv_output_file_commit(&file, error);
    gv_buffer_free(&out);
    gv_output_file_close(&file);
    return ok;
}
