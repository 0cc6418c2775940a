#include "formats/vector_layout.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/number.h"
#include "base/utf8.h"
#include "formats/vector_line.h"

/* The bytes hold two rows of the most dimensions, written in full. */
enum { SAMPLE_LINES = 32, SAMPLE_BYTES = 64 * GV_MAX_DIM };

typedef struct {
    gv_str bytes;
    size_t numbers[SAMPLE_LINES]; /* how many end each of the first lines */
    size_t count;
} sample;

/* Takes the next line that is not blank off `*rest`. */
static bool take_line(gv_str *rest, gv_str *line) {
    *rest = gv_str_trim(*rest);
    *line = (gv_str){rest->data, 0};
    while (line->size < rest->size && rest->data[line->size] != '\n' &&
           rest->data[line->size] != '\r')
        line->size++;
    *rest = gv_str_from(*rest, line->size);
    return line->size > 0;
}

static bool take_sample(gv_file *file, sample *found, gv_error *error) {
    if (!gv_line_reader_peek(&file->lines, SAMPLE_BYTES, &found->bytes, error))
        return false;
    bool cut = found->bytes.size >= SAMPLE_BYTES;
    found->bytes.size = gv_min_size(found->bytes.size, SAMPLE_BYTES);
    found->count = 0;
    gv_str rest = found->bytes, line;
    while (found->count < SAMPLE_LINES && take_line(&rest, &line) &&
           !(cut && rest.size == 0 && found->count > 0))
        found->numbers[found->count++] = gv_count_line_numbers(line);
    return true;
}

static bool refuse_other_formats(gv_str head, gv_error *error) {
    const char *name = gv_str_starts(head, "\xBA\x16\x4F\x2F") ? "a fastText .bin model"
                       : gv_str_starts(head, "\x93NUMPY")      ? "a numpy array"
                       : head.size > 1 && head.data[0] == '\x80' && (head.data[1] & 0xF8) == 0
                           ? "a Python pickle"
                           : NULL;
    return !name || gv_fail(error,
                            "it is %s; use the model's .vec file, or save it with gensim's "
                            "save_word2vec_format",
                            name);
}

static bool parse_header(gv_str bytes, int64_t *count, int64_t *dim) {
    gv_str line;
    if (!take_line(&bytes, &line))
        return false;
    gv_str first = {line.data, 0};
    while (first.size < line.size && line.data[first.size] > ' ')
        first.size++;
    return gv_parse_integer(first, count) && *count >= 0 &&
           gv_parse_integer(gv_str_trim(gv_str_from(line, first.size)), dim) && *dim >= 0;
}

static bool check_dim(int64_t dim, gv_error *error) {
    return dim <= GV_MAX_DIM ||
           gv_fail(error, "its vectors have %" PRId64 " dimensions, over the limit of %d", dim,
                   GV_MAX_DIM);
}

static bool read_header(gv_file *file, gv_str head, gv_vector_layout *layout, gv_error *error) {
    int64_t count, dim, wanted = file->settings.dim;
    gv_str line;
    if (file->settings.format == GV_VECTORS_GLOVE || !parse_header(head, &count, &dim))
        return file->settings.format != GV_VECTORS_BINARY || head.size == 0 ||
               gv_fail(error, "a binary vector file starts with its row count and dimension, but "
                              "this one does not; check the option format");
    if (!gv_file_next_line(file, &line, error) || !check_dim(dim, error))
        return false;
    if (count > GV_MAX_WORDS)
        return gv_fail(error, "the header says %" PRId64 " rows, over the limit of 10^8 words",
                       count);
    if (wanted > 0 && dim != wanted && (dim > 0 || count > 0))
        return gv_fail(error, "the header says %" PRId64 " dimensions, but dim is %" PRId64, dim,
                       wanted);
    layout->count = count;
    layout->dim = (size_t)dim;
    return true;
}

/* Raw floats seldom spell a number just before a line end, and seldom pass for clean text. */
static bool looks_binary(const sample *lines) {
    size_t with_numbers = 0;
    for (size_t i = 0; i < lines->count; i++)
        with_numbers += lines->numbers[i] > 0;
    if (2 * with_numbers >= lines->count)
        return false;
    for (size_t i = 0; i < lines->bytes.size; i++)
        if ((unsigned char)lines->bytes.data[i] < '\t')
            return true;
    return !gv_utf8_valid(lines->bytes);
}

/* Of two counts that are as common, the larger: a short row is an error, a long one only a word. */
static size_t commonest_count(const sample *lines) {
    size_t best = 0, most = 0;
    for (size_t i = 0; i < lines->count; i++) {
        size_t same = 0;
        for (size_t other = 0; other < lines->count; other++)
            same += lines->numbers[other] == lines->numbers[i];
        if (lines->numbers[i] > 0 && (same > most || (same == most && lines->numbers[i] > best)))
            best = lines->numbers[i], most = same;
    }
    return best;
}

static bool check_rows_are_not_longer(const sample *lines, size_t dim, gv_error *error) {
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < lines->count; i++)
        fewest = gv_min_size(fewest, lines->numbers[i]);
    return lines->count < 2 || fewest <= dim ||
           gv_fail(error,
                   "its rows end in %zu numbers, not %zu; if the words do end in numbers, set the "
                   "options format and dim",
                   fewest, dim);
}

bool gv_find_vector_layout(gv_file *file, gv_vector_layout *layout, gv_error *error) {
    const gv_read_settings *settings = &file->settings;
    *layout = (gv_vector_layout){.count = GV_NO_HEADER,
                                 .dim = (size_t)settings->dim,
                                 .trusted = settings->dim && settings->format != GV_VECTORS_AUTO};
    sample lines;
    if (!take_sample(file, &lines, error) || !refuse_other_formats(lines.bytes, error) ||
        !read_header(file, lines.bytes, layout, error) || !take_sample(file, &lines, error))
        return false;
    bool has_header = layout->count != GV_NO_HEADER;
    layout->binary = settings->format == GV_VECTORS_BINARY ||
                     (settings->format == GV_VECTORS_AUTO && has_header && looks_binary(&lines));
    if (!has_header && layout->dim == 0)
        layout->dim = commonest_count(&lines);
    gv_str line;
    if (layout->dim == 0 && lines.count > 0 &&
        gv_file_next_line(file, &line, error)) /* or it is not even text */
        return gv_fail(error, "it holds no vectors; each row should be a word and then numbers, "
                              "with spaces between them");
    return !gv_failed(error) && check_dim((int64_t)layout->dim, error) &&
           (layout->binary || layout->trusted ||
            check_rows_are_not_longer(&lines, layout->dim, error));
}
