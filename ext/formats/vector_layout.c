#include "formats/vector_layout.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/number.h"
#include "formats/vector_bytes.h"
#include "formats/vector_sample.h"

static bool take_sample(gv_file *file, gv_vector_sample *sample, gv_error *error) {
    int format = file->settings.format;
    const char *separators = format == GV_VECTORS_AUTO  ? " ;,"
                             : format == GV_VECTORS_CSV ? ";,"
                                                        : " ";
    return gv_vector_sample_take(sample, &file->lines, separators, error);
}

/* ` 0 1` over some rows is no count, but pandas's names for two columns. */
static bool parse_counts(const gv_vector_sample *sample, int64_t *count, int64_t *dim) {
    gv_str line = gv_str_trim(sample->lines[0].text);
    return sample->count > 0 && gv_take_row_number(&line, ' ', count) && *count >= 0 &&
           gv_parse_integer(line, dim) && *dim >= 0 &&
           !(*count == 0 && *dim == 1 && sample->dim == 2);
}

static bool check_dim(int64_t dim, gv_error *error) {
    return dim <= GV_MAX_DIM ||
           gv_fail(error, "its vectors have %" PRId64 " dimensions, over the limit of %d", dim,
                   GV_MAX_DIM);
}

static bool read_counts(gv_file *file, const gv_vector_sample *sample, gv_vector_layout *layout,
                        gv_error *error) {
    int64_t count, dim, wanted = file->settings.dim;
    gv_str line;
    if (file->settings.format == GV_VECTORS_GLOVE || !parse_counts(sample, &count, &dim))
        return file->settings.format != GV_VECTORS_BINARY || sample->bytes.size == 0 ||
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

/* What a header of names calls the first column. */
typedef enum { NO_NAMES, UNLABELLED, LABELLED, LABELLED_WORDS } first_name;

/* Moves past the names of the columns, and samples the rows afresh. */
static bool read_names(gv_file *file, gv_vector_sample *sample, gv_vector_layout *layout,
                       first_name *label, gv_error *error) {
    gv_str line = sample->lines[0].text, first;
    char separator = sample->separator;
    layout->syntax.guarded = gv_str_starts(line, GV_GUARDED_HEADER);
    size_t fields = 1;
    while (gv_take_last_field(&line, separator, &first))
        fields++;
    *label = gv_names_words(first)                      ? LABELLED_WORDS
             : first.size == 0 || fields == layout->dim ? UNLABELLED
                                                        : LABELLED;
    do {
        if (!gv_line_reader_next_raw(&file->lines, &line, error))
            return false;
    } while (gv_trim_vector_line(line, separator).size == 0);
    if (!take_sample(file, sample, error))
        return false;
    layout->syntax.numbered = sample->counting && sample->words_follow;
    return true;
}

static bool check_rows(const gv_vector_sample *sample, const gv_vector_layout *layout,
                       first_name label, gv_error *error) {
    bool words_are_promised =
        label == LABELLED_WORDS || (layout->count != GV_NO_HEADER && sample->dim >= layout->dim);
    if (!words_are_promised &&
        (sample->wordless || (label == UNLABELLED && sample->counting && !sample->words_follow)))
        return gv_fail(error, "its rows have no words, only numbers; put each word before its "
                              "vector, or if the first numbers are the words, set the options "
                              "format and dim");
    return sample->count < 2 || sample->fewest <= layout->dim ||
           gv_fail(error,
                   "its rows end in %zu numbers, not %zu; if the words do end in numbers, set the "
                   "options format and dim",
                   sample->fewest, layout->dim);
}

static bool find_text_layout(gv_file *file, gv_vector_sample *sample, gv_vector_layout *layout,
                             gv_error *error) {
    bool counted = layout->count != GV_NO_HEADER;
    if (sample->sparse)
        return gv_fail(error, "its rows are sparse, with index:value in place of each number; "
                              "write them out in full");
    if (!counted && layout->dim == 0)
        layout->dim = sample->dim;
    gv_str line;
    if (layout->dim == 0 && sample->count > 0 &&
        gv_file_next_line(file, &line, error)) /* or it is not even text */
        return gv_fail(error,
                       "it holds no vectors; each row should be a word and then numbers, with "
                       "spaces, tabs or commas between them and no other column after them");
    layout->syntax.separator = sample->separator;
    if (layout->dim == 0)
        return !gv_failed(error);
    first_name label = NO_NAMES;
    if (!check_dim((int64_t)layout->dim, error) ||
        (!counted && file->settings.format != GV_VECTORS_GLOVE &&
         gv_vector_sample_has_names(sample, layout->dim) &&
         !read_names(file, sample, layout, &label, error)))
        return false;
    layout->syntax.quoted = layout->syntax.separator != ' ' || label != NO_NAMES || sample->quoted;
    return layout->trusted || check_rows(sample, layout, label, error);
}

bool gv_find_vector_layout(gv_file *file, gv_vector_layout *layout, gv_error *error) {
    const gv_read_settings *settings = &file->settings;
    *layout = (gv_vector_layout){.count = GV_NO_HEADER,
                                 .dim = (size_t)settings->dim,
                                 .trusted = settings->dim && settings->format != GV_VECTORS_AUTO};
    gv_vector_sample sample = {0};
    if (!take_sample(file, &sample, error) || !gv_refuse_other_vectors(sample.bytes, error) ||
        !read_counts(file, &sample, layout, error))
        return false;
    bool counted = layout->count != GV_NO_HEADER;
    if (counted && !gv_vector_sample_take(&sample, &file->lines, " ", error))
        return false;
    layout->binary = settings->format == GV_VECTORS_BINARY ||
                     (settings->format == GV_VECTORS_AUTO && counted && sample.binary);
    return layout->binary || ((!counted || take_sample(file, &sample, error)) &&
                              find_text_layout(file, &sample, layout, error));
}
