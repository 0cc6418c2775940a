#include "formats/vector_writer.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "formats/vector_line.h"

/* Only milliseconds of packing lie between two chances to stop. */
enum { VALUES_BETWEEN_CHECKS = 1 << 14 };

static bool has_ending(gv_str name, const char *ending) {
    size_t size = strlen(ending);
    return name.size >= size && gv_str_is_nocase(gv_str_from(name, name.size - size), ending);
}

static gv_export_format format_of(gv_str name) {
    return has_ending(name, ".bin")   ? GV_WRITE_BINARY
           : has_ending(name, ".csv") ? GV_WRITE_CSV
           : has_ending(name, ".npy") ? GV_WRITE_NPY
                                      : GV_WRITE_TEXT;
}

/* Other programs would trust such a name, and fail to unpack the file. */
static bool check_name(gv_str name, gv_error *error) {
    static const char *const UNWRITTEN[] = {".zst", ".bz2", ".xz", ".zip"};
    for (size_t i = 0; i < GV_COUNT(UNWRITTEN); i++)
        if (has_ending(name, UNWRITTEN[i]))
            return gv_fail(
                error, "cannot write '%.400s': files are not compressed as %s; end the name in .gz",
                name.data, UNWRITTEN[i]);
    return true;
}

bool gv_open_vector_output(gv_output_file *file, const char *path, gv_error *error) {
    gv_str name = gv_str_of(path);
    return check_name(name, error) &&
           gv_output_file_open(file, path, has_ending(name, ".gz"), error);
}

static bool has_words_beside(gv_export_format format) {
    return format == GV_WRITE_NPY || format == GV_WRITE_PROJECTOR;
}

static bool holds_any(gv_str word, const char *bytes) {
    for (size_t i = 0; i < word.size; i++)
        if (strchr(bytes, word.data[i])) /* which finds NUL too */
            return true;
    return false;
}

static bool check_word(gv_str word, gv_export_format format, gv_error *error) {
    if (word.size == 0 || holds_any(word, "\n\r"))
        return gv_fail(error,
                       "the word '%.*s' is empty or holds a line break or a NUL, which this format "
                       "cannot hold; rename or delete it",
                       GV_SHOW(word));
    bool fits =
        format == GV_WRITE_CSV ||
        (has_words_beside(format) ? !holds_any(word, "\t") && gv_str_trim(word).size == word.size
                                  : !holds_any(word, " \t\v\f"));
    return fits || gv_fail(error,
                           "the word '%.*s' has a space or a tab that this format cannot hold; "
                           "rename or delete it. CSV holds spaces and tabs",
                           GV_SHOW(word));
}

static void write_cell(gzFile out, gv_str word) {
    gzputs(out, gv_looks_like_formula(word) ? "\"'" : "\"");
    for (size_t i = 0; i < word.size; i++) {
        if (word.data[i] == '"')
            gzputc(out, '"');
        gzputc(out, word.data[i]);
    }
    gzputc(out, '"');
}

static void write_row(gzFile out, gzFile words, gv_export_format format, gv_str word,
                      gv_str vector) {
    bool text = format != GV_WRITE_BINARY && format != GV_WRITE_NPY;
    if (format == GV_WRITE_CSV)
        write_cell(words, word);
    else
        gzfwrite(word.data, 1, word.size, words);
    if (format == GV_WRITE_BINARY)
        gzputc(out, ' ');
    if (!text)
        gzfwrite(vector.data, 1, vector.size, out);
    for (size_t at = 0; text && at + sizeof(float) <= vector.size; at += sizeof(float)) {
        float value;
        memcpy(&value, vector.data + at, sizeof value);
        if (format != GV_WRITE_PROJECTOR)
            gzputc(out, format == GV_WRITE_CSV ? ',' : ' ');
        gzputs(out, gv_format_float(value).text);
        if (format == GV_WRITE_PROJECTOR)
            gzputc(out, at + sizeof value < vector.size ? '\t' : '\n');
    }
    gzputc(words, '\n');
}

/* Version 1.0: a mark, the size of the rest, and a Python dictionary padded with spaces. */
static void write_npy_header(gzFile out, const gv_vector_export *export) {
    enum { START_BYTES = 10, REST_BYTES = 128 - START_BYTES }; /* data starts on a multiple of 64 */
    gzwrite(out, (char[]){'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, REST_BYTES, 0}, START_BYTES);
    int size =
        gzprintf(out, "{'descr': '<f4', 'fortran_order': False, 'shape': (%" PRId64 ", %zu), }",
                 export->count, export->dim);
    gzprintf(out, "%*s", REST_BYTES - size, "\n");
}

static void write_header(gzFile out, gv_export_format format, const gv_vector_export *export) {
    if (format == GV_WRITE_NPY) {
        write_npy_header(out, export);
    } else if (format == GV_WRITE_CSV) {
        gzputs(out, GV_GUARDED_HEADER);
        for (size_t column = 2; column <= export->dim; column++)
            gzprintf(out, ",d%zu", column);
        gzputc(out, '\n');
    } else if (format != GV_WRITE_PROJECTOR) {
        gzprintf(out, "%" PRId64 " %zu\n", export->count, export->dim);
    }
}

/* `words` is `vectors`, but for a bare matrix. */
static bool write_all(gv_output_file *vectors, gv_output_file *words, gv_export_format format,
                      const gv_vector_export *export, const gv_cancel *cancel, gv_error *error) {
    int64_t written = 0, stride = 1 + VALUES_BETWEEN_CHECKS / (int64_t)(export->dim + 1);
    write_header(vectors->stream, format, export);
    while (gv_output_file_check(vectors, false, error) &&
           gv_output_file_check(words, false, error) && gv_rows_next(export->rows, error)) {
        const gv_value *word = &export->rows->values[export->word_column], *vector = word + 1;
        if ((++written % stride == 0 && !gv_proceed(cancel, error)) ||
            !(export->spaces || check_word(word->bytes, format, error)))
            return false;
        write_row(vectors->stream, words->stream, format, word->bytes, vector->bytes);
    }
    return !gv_failed(error) && gv_proceed(cancel, error) &&
           (written == export->count ||
            gv_fail(error, "the model gave %" PRId64 " rows, not the %" PRId64 " that it counts",
                    written, export->count)) &&
           gv_output_file_check(vectors, true, error);
}

bool gv_write_vector_file(const char *path, const gv_vector_export *export, const gv_cancel *cancel,
                          gv_error *error) {
    gv_str stem = gv_str_of(path);
    stem.size -= has_ending(stem, ".gz") ? strlen(".gz") : 0;
    gv_export_format format = export->format ? export->format : format_of(stem);
    bool beside = has_words_beside(format);
    char words_path[PATH_MAX + sizeof GV_WORDS_SUFFIX];
    snprintf(words_path, sizeof words_path, "%s" GV_WORDS_SUFFIX, path);
    gv_output_file vectors = {0}, words = {0};
    bool ok = gv_open_vector_output(&vectors, path, error) &&
              (!beside || gv_output_file_open(&words, words_path, false, error)) &&
              write_all(&vectors, beside ? &words : &vectors, format, export, cancel, error) &&
              (!beside || gv_output_file_check(&words, true, error)) &&
              gv_output_file_commit(&vectors, error) &&
              (!beside || gv_output_file_commit(&words, error));
    gv_output_file_close(&vectors);
    gv_output_file_close(&words);
    return ok;
}
