#include "formats/matrix_reader.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "formats/vector_layout.h"
#include "formats/vector_writer.h"

#define SHAPE "(%" PRId64 ", %" PRId64 ")"

bool gv_is_matrix_file(gv_file *file, bool *is_matrix, gv_error *error) {
    const gv_read_settings *settings = &file->settings;
    gv_str head;
    if (settings->words && file->lines.wide) { /* `encoding` is that of the words */
        const char *path = file->lines.path;
        gv_line_reader_close(&file->lines);
        if (!gv_line_reader_open(&file->lines, path, NULL, file->cancel, error))
            return false;
    }
    if (!gv_line_reader_peek(&file->lines, GV_MATRIX_MARK_BYTES, &head, error))
        return false;
    bool npy = gv_starts_npy(head), safetensors = gv_starts_safetensors(head);
    *is_matrix = npy || safetensors;
    if (!npy && settings->format == GV_VECTORS_NPY)
        return gv_fail(error, "it is not a numpy array; check the option format");
    if (!safetensors && (settings->tensor || settings->format == GV_VECTORS_SAFETENSORS))
        return gv_fail(error, "it is not a safetensors file; check the option %s",
                       settings->tensor ? "tensor" : "format");
    return *is_matrix || !settings->words ||
           gv_fail(error, "the option words is for a matrix in .npy or safetensors, and this file "
                          "is neither; PyTorch's and other pickles are never loaded");
}

/* By default they lie where gv_write_vectors and Hugging Face put them. */
static bool read_words(gv_matrix_reader *self, gv_file *file, bool npy, char *path,
                       gv_error *error) {
    const char *matrix = file->lines.path, *slash = strrchr(matrix, '/');
    if (file->settings.words)
        snprintf(path, PATH_MAX, "%s", file->settings.words);
    else if (npy)
        snprintf(path, PATH_MAX, "%s" GV_WORDS_SUFFIX, matrix);
    else
        snprintf(path, PATH_MAX, "%.*stokenizer.json", slash ? (int)(slash + 1 - matrix) : 0,
                 matrix);
    if (!file->settings.words && access(path, F_OK) != 0)
        return gv_fail(error,
                       "it is %s, which has no words, and there is no '%.400s'; set the option "
                       "words to a list of them or a tokenizer.json",
                       npy ? "a numpy array" : "a safetensors file", path);
    return gv_read_matrix_words(&self->words, path, file->settings.encoding, file->cancel, error);
}

static bool refuse_shape(const gv_matrix_header *matrix, const gv_matrix_words *words,
                         const char *path, gv_error *error) {
    size_t count = words->count - words->blanks;
    const char *advice = gv_matrix_words_fit(words, (size_t)matrix->dim) ? "transpose the matrix"
                         : count == (size_t)matrix->rows + 1 && !words->needed
                             ? "if the first line is a header, delete it"
                             : "each row needs its own, in the same order";
    return gv_fail(error, "%s%s has the shape " SHAPE ", but '%.400s' has %zu %s; %s",
                   matrix->name[0] ? "tensor " : "the matrix", matrix->name, matrix->rows,
                   matrix->dim, path, count, words->needed ? "tokens" : "words", advice);
}

static bool choose_matrix(gv_matrix_reader *self, const gv_matrix_list *list, const char *path,
                          gv_error *error) {
    const gv_matrix_header *chosen = NULL, *tallest = list->matrices;
    for (const gv_matrix_header *matrix = list->matrices; matrix < list->matrices + list->count;
         matrix++) {
        tallest = matrix->rows > tallest->rows ? matrix : tallest;
        if (!gv_matrix_words_fit(&self->words, (size_t)matrix->rows))
            continue;
        if (chosen)
            return gv_fail(error,
                           "both '%s' and '%s' have a row for each word; name one with the "
                           "option tensor",
                           chosen->name, matrix->name);
        chosen = matrix;
    }
    if (!chosen)
        return refuse_shape(tallest, &self->words, path, error);
    self->header = *chosen;
    self->ends_file = chosen->offset == list->data_bytes - gv_matrix_file_bytes(chosen);
    gv_matrix_words_settle(&self->words, (size_t)chosen->rows);
    return true;
}

static bool refuse_size(const gv_matrix_header *matrix, bool truncated, gv_error *error) {
    return gv_fail(error, "the file is too %s for its header, which gives the shape " SHAPE "; %s",
                   truncated ? "short" : "long", matrix->rows, matrix->dim,
                   truncated ? "it is truncated, so fetch it again"
                             : "save one array in each file");
}

/* A packed file or a pipe shows its size only as it is read. */
static bool check_size(const gv_matrix_reader *self, const gv_file *file, int64_t data_bytes,
                       gv_error *error) {
    int64_t left = gv_line_reader_bytes_left(&file->lines);
    return left < 0 || left == data_bytes || refuse_size(&self->header, left < data_bytes, error);
}

bool gv_matrix_reader_open(gv_matrix_reader *self, gv_file *file, gv_error *error) {
    gv_matrix_list list = {0};
    char words_path[PATH_MAX];
    gv_str head;
    if (!gv_line_reader_peek(&file->lines, GV_MATRIX_MARK_BYTES, &head, error))
        return false;
    bool npy = gv_starts_npy(head);
    bool ok =
        (npy ? gv_read_npy_header(&file->lines, &list, error)
             : gv_read_safetensors_header(&file->lines, file->settings.tensor, &list, error)) &&
        read_words(self, file, npy, words_path, error) &&
        choose_matrix(self, &list, words_path, error) &&
        check_size(self, file, list.data_bytes, error) &&
        gv_line_reader_jump(&file->lines, (uint64_t)self->header.offset, error);
    free(list.matrices);
    if (ok && file->settings.dim && file->settings.dim != self->header.dim)
        return gv_fail(error, "the matrix has %" PRId64 " dimensions, but dim is %" PRId64,
                       self->header.dim, file->settings.dim);
    return ok && (self->gathered = gv_alloc((size_t)self->header.dim, sizeof(double), error));
}

/* `bytes` start at the row's first value. */
static const char *gather(gv_matrix_reader *self, const char *bytes) {
    const gv_matrix_header *matrix = &self->header;
    size_t width = gv_value_bytes(matrix->type);
    size_t stride = width * (matrix->by_columns ? (size_t)matrix->rows : 1);
    for (size_t i = 0; i < (size_t)matrix->dim; i++)
        for (size_t byte = 0; byte < width; byte++)
            self->gathered[i * width + byte] =
                bytes[i * stride + (matrix->big_endian ? width - 1 - byte : byte)];
    return self->gathered;
}

/* A matrix in column order stays in the reader's window, whole, until its last row. */
static bool read_row(gv_matrix_reader *self, gv_file *file, float *values, gv_error *error) {
    const gv_matrix_header *matrix = &self->header;
    size_t width = gv_value_bytes(matrix->type), row = self->next_row++;
    size_t size =
        matrix->by_columns ? (size_t)gv_matrix_file_bytes(matrix) : width * (size_t)matrix->dim;
    gv_str bytes;
    if (!gv_line_reader_peek(&file->lines, size, &bytes, error))
        return false;
    if (bytes.size < size)
        return refuse_size(matrix, true, error);
    if (values) {
        const char *first = bytes.data + (matrix->by_columns ? row * width : 0);
        gv_values_to_floats(matrix->type,
                            matrix->by_columns || matrix->big_endian ? gather(self, first) : first,
                            (size_t)matrix->dim, values);
    }
    if (!matrix->by_columns || self->next_row == (size_t)matrix->rows)
        gv_line_reader_skip(&file->lines, size);
    return true;
}

bool gv_matrix_reader_next(gv_matrix_reader *self, gv_file *file, gv_str *word, float *values,
                           gv_error *error) {
    while (self->next_row < (size_t)self->header.rows) {
        size_t row = self->next_row;
        *word = row < self->words.count ? self->words.words[row] : (gv_str){0};
        file->row_line = (int64_t)row + 1;
        if (!gv_proceed_at(file->cancel, row, error) ||
            !read_row(self, file, word->size > 0 ? values : NULL, error))
            return false;
        if (word->size > 0)
            return true;
    }
    gv_str rest = {0};
    file->row_line = 0;
    if (self->ends_file && gv_line_reader_peek(&file->lines, 1, &rest, error) && rest.size > 0)
        return refuse_size(&self->header, false, error);
    return false;
}

void gv_matrix_reader_close(gv_matrix_reader *self) {
    gv_matrix_words_free(&self->words);
    free(self->gathered);
}
