#include "formats/vector_reader.h"

#include <inttypes.h>

#include "base/limits.h"
#include "formats/fasttext_file.h"
#include "formats/matrix_reader.h"
#include "formats/vector_bytes.h"
#include "linalg/matrix.h"

enum { WORD, VECTOR, WIDTH };

typedef struct {
    gv_vector_layout layout;
    bool is_matrix;
    gv_matrix_reader matrix;
    gv_fasttext_file *fasttext; /* the caller's or the next, if the file is such a model */
    gv_fasttext_file own_fasttext;
    float *values;
    gv_buffer unquoted;
    bool ends_in_unk;  /* the last row so far is of <unk>, which GloVe leaves out of its count */
    int64_t rows;      /* met so far, bad ones too */
    bool row_newlines; /* the first binary row has a newline after it, so all must */
    bool finished;
} vectors_state;

static bool open_matrix(gv_file *file, gv_error *error) {
    vectors_state *self = file->state;
    if (!gv_matrix_reader_open(&self->matrix, file, error))
        return false;
    self->layout.count = self->matrix.header.rows;
    self->layout.dim = (size_t)self->matrix.header.dim;
    return true;
}

static bool open_fasttext(gv_file *file, gv_error *error) {
    vectors_state *self = file->state;
    self->fasttext = file->settings.companion ? file->settings.companion : &self->own_fasttext;
    gv_fasttext_free(self->fasttext);
    self->fasttext->is_open = true;
    bool ok = gv_fasttext_read(self->fasttext, file, error);
    self->layout.count = (int64_t)self->fasttext->words;
    self->layout.dim = self->fasttext->dim;
    return ok;
}

static bool begin(gv_file *file, gv_error *error) {
    vectors_state *self = file->state;
    bool is_fasttext;
    if (!gv_is_matrix_file(file, &self->is_matrix, error) ||
        !gv_is_fasttext_file(file, &is_fasttext, error) ||
        !(self->is_matrix ? open_matrix(file, error)
          : is_fasttext   ? open_fasttext(file, error)
                          : gv_find_vector_layout(file, &self->layout, error)))
        return false;
    int64_t dim = (int64_t)self->layout.dim, *glob_dim = &file->counter;
    if (dim > 0 && *glob_dim > 0 && dim != *glob_dim)
        return gv_fail(error,
                       "it has %" PRId64 " dimensions, but the files before it have %" PRId64, dim,
                       *glob_dim);
    if (dim > 0)
        *glob_dim = dim;
    return (self->values = gv_alloc(self->layout.dim, sizeof *self->values, error)) != NULL;
}

/* A piece of a model has no header to count it, so a file with one is a model of its own. */
static bool begin_same_model(gv_file *file, gv_error *error) {
    const vectors_state *self = file->state;
    bool follows_vectors = file->counter > 0;
    return begin(file, error) &&
           (!follows_vectors || self->layout.count == GV_NO_HEADER ||
            gv_fail(error, "it has a header of its own, so it is " GV_ANOTHER_MODEL));
}

static bool read_text_row(gv_file *file, gv_str *word, gv_error *error) {
    vectors_state *self = file->state;
    const gv_vector_syntax *syntax = &self->layout.syntax;
    gv_str line;
    do {
        if (!gv_line_reader_next_raw(&file->lines, &line, error))
            return false;
        line = gv_trim_vector_line(line, syntax->separator);
    } while (gv_str_trim(line).size == 0);
    self->rows++;
    if (self->layout.dim == 0)
        return gv_fail(error, "the file starts with no vector, so its dimension is unknown");
    if (!gv_parse_vector_line(line, syntax, self->layout.dim, word, self->values, &self->unquoted,
                              error))
        return false;
    return self->layout.trusted || syntax->separator != ' ' || !gv_word_ends_in_value(*word) ||
           gv_fail_as(error, GV_BAD_ROW,
                      "the row has %zu numbers after its word, not %zu; mend it, or if the word is "
                      "'%.*s', set the options format and dim",
                      gv_take_line_numbers(&line, ' '), self->layout.dim, GV_SHOW(*word));
}

/* Passes over newlines, and gives enough bytes for the longest row and what follows; none at the
 * end. */
static bool peek_binary_row(gv_file *file, gv_str *bytes, bool *after_newline, gv_error *error) {
    vectors_state *self = file->state;
    size_t longest =
        GV_MAX_WORD_BYTES + 3 * (GV_PHRASE_BYTES + 1) + self->layout.dim * sizeof(float);
    for (*after_newline = false;; *after_newline = true) {
        if (!gv_line_reader_peek(&file->lines, longest, bytes, error))
            return false;
        if (!gv_str_starts(*bytes, "\n"))
            return true;
        gv_line_reader_skip(&file->lines, 1);
    }
}

static bool check_finite(const vectors_state *self, gv_str word, gv_error *error) {
    size_t dim = self->layout.dim, finite = gv_finite_prefix(self->values, dim);
    return finite == dim ||
           gv_fail_as(error, GV_BAD_ROW,
                      "value %zu of %zu of '%.*s' is NaN or infinite; mend the row, or set the "
                      "option on_error",
                      finite + 1, dim, GV_SHOW(word));
}

static bool read_binary_row(gv_file *file, gv_str *word, gv_error *error) {
    vectors_state *self = file->state;
    size_t dim = self->layout.dim, vector_bytes = dim * sizeof(float);
    gv_str bytes;
    bool after_newline;
    if (!peek_binary_row(file, &bytes, &after_newline, error) || bytes.size == 0)
        return false;
    file->lines.line++;
    if (++self->rows == 2)
        self->row_newlines = after_newline;
    const char *space = memchr(bytes.data, ' ', gv_min_size(bytes.size, GV_MAX_WORD_BYTES + 1));
    *word =
        (gv_str){bytes.data, space ? gv_binary_word_size(bytes, (size_t)(space - bytes.data), dim)
                                   : bytes.size};
    if (word->size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "a word is over the limit of %d bytes (64 KiB)", GV_MAX_WORD_BYTES);
    size_t row_bytes = word->size + 1 + vector_bytes;
    gv_line_reader_skip(&file->lines, gv_min_size(row_bytes, bytes.size));
    if (row_bytes > bytes.size)
        return gv_fail_as(error, GV_BAD_ROW,
                          "the file ends inside row %" PRId64 " of %" PRId64
                          ", so it is truncated; fetch it again, or set the option on_error",
                          self->rows, self->layout.count);
    if (dim == 0 || word->size == 0 || gv_str_contains(*word, '\n') ||
        (self->row_newlines && !after_newline))
        return gv_fail(error,
                       "binary row %" PRId64 " does not start where %zu dimensions put it; a word "
                       "before it may hold a space, or the option format may be wrong",
                       self->rows, dim);
    memcpy(self->values, bytes.data + word->size + 1, vector_bytes);
    return check_finite(self, *word, error);
}

static bool finish(gv_file *file, gv_error *error) {
    vectors_state *self = file->state;
    self->finished = true;
    if (self->layout.count == GV_NO_HEADER || self->layout.count == self->rows ||
        (self->ends_in_unk && self->layout.count == self->rows - 1))
        return false;
    return gv_fail_as(error, GV_BAD_ROW,
                      "the header says %" PRId64 " rows, but the file has %" PRId64
                      "; fetch it again, mend the header, or set the option on_error",
                      self->layout.count, self->rows);
}

static bool read_row(gv_file *file, gv_str *word, gv_error *error) {
    vectors_state *self = file->state;
    if (self->finished)
        return false;
    if (self->is_matrix)
        return gv_matrix_reader_next(&self->matrix, file, word, self->values, error) &&
               check_finite(self, *word, error);
    if (self->fasttext)
        return gv_fasttext_next(self->fasttext, file, word, self->values, error) &&
               check_finite(self, *word, error);
    if (!(self->layout.binary ? read_binary_row : read_text_row)(file, word, error))
        return !gv_failed(error) && finish(file, error);
    if (!gv_line_reader_decode(&file->lines, word, error) || !gv_check_word_size(*word, error))
        return false;
    self->ends_in_unk = gv_str_is(*word, "<unk>");
    return true;
}

static bool next_vector(gv_file *file, gv_error *error) {
    vectors_state *self = file->state;
    gv_str word;
    if (!read_row(file, &word, error))
        return false;
    file->values[WORD] = gv_text(word);
    file->values[VECTOR] = gv_blob(self->values, self->layout.dim * sizeof(float));
    return true;
}

static void end(void *state) {
    vectors_state *self = state;
    gv_matrix_reader_close(&self->matrix);
    if (self->fasttext)
        self->fasttext->is_open = false;
    gv_fasttext_free(&self->own_fasttext);
    free(self->values);
    gv_buffer_free(&self->unquoted);
}

const gv_format gv_vector_file_format = {.width = WIDTH,
                                         .state_size = sizeof(vectors_state),
                                         .begin = begin,
                                         .next = next_vector,
                                         .end = end};

const gv_format gv_one_model_format = {.width = WIDTH,
                                       .state_size = sizeof(vectors_state),
                                       .begin = begin_same_model,
                                       .next = next_vector,
                                       .end = end};
