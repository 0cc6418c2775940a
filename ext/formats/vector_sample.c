#include "formats/vector_sample.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/utf8.h"
#include "formats/tabular/records.h"
#include "formats/vector_line.h"

/* Two rows of the most dimensions, written in full. */
enum { SAMPLE_BYTES = 64 * GV_MAX_DIM };

/* With fewer dimensions, `a 1 2 3` may well be a vector that someone typed. */
enum { LEAST_TELLING_COUNT = 5 };

/* Takes the next line off `*rest` that is neither blank nor a spreadsheet's empty row. */
static bool take_line(gv_str *rest, char separator, gv_str *line) {
    for (*line = (gv_str){0}; line->size == 0 && rest->size > 0;) {
        size_t size = 0;
        while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r')
            size++;
        *line = gv_trim_vector_line((gv_str){rest->data, size}, separator);
        *rest = gv_str_from(*rest, gv_min_size(size + 1, rest->size));
    }
    return line->size > 0;
}

/* Of two counts that are as common, the larger: a short row is an error, a long one only a word. */
static size_t commonest_count(const gv_vector_sample *sample) {
    size_t best = 0, most = 0;
    for (size_t i = 0; i < sample->count; i++) {
        size_t same = 0, numbers = sample->lines[i].numbers;
        for (size_t other = 0; other < sample->count; other++)
            same += sample->lines[other].numbers == numbers;
        if (numbers > 0 && (same > most || (same == most && numbers > best)))
            best = numbers, most = same;
    }
    return best;
}

static void split_lines(gv_vector_sample *sample) {
    bool cut = sample->bytes.size == SAMPLE_BYTES;
    gv_str rest = sample->bytes, line;
    while (sample->count < GV_SAMPLE_LINES && take_line(&rest, sample->separator, &line) &&
           !(cut && rest.size == 0 && sample->count > 0)) {
        sample->lines[sample->count].text = line;
        sample->lines[sample->count].numbers = gv_take_line_numbers(&line, sample->separator);
        sample->lines[sample->count++].word = gv_str_trim(line);
    }
    sample->dim = commonest_count(sample);
}

static bool is_clean_text(gv_str bytes) {
    for (size_t i = 0; i < bytes.size; i++)
        if ((unsigned char)bytes.data[i] < '\t')
            return false;
    return gv_utf8_valid(bytes);
}

static void describe(gv_vector_sample *sample) {
    size_t with_numbers = 0, with_words = 0, numeric = 0, whole = 0, from_0 = 0, from_1 = 0;
    size_t count = sample->count;
    int64_t index;
    gv_str field, parts[2];
    sample->fewest = SIZE_MAX;
    sample->quoted = true;
    for (size_t i = 0; i < count; i++) {
        gv_str line = sample->lines[i].text, word = sample->lines[i].word;
        sample->fewest = gv_min_size(sample->fewest, sample->lines[i].numbers);
        with_numbers += sample->lines[i].numbers > 0;
        sample->quoted &= sample->lines[i].numbers == 0 || gv_is_quoted(word);
        if (gv_take_row_number(&line, sample->separator, &index))
            from_0 += index == (int64_t)i, from_1 += index == (int64_t)i + 1;
        with_words +=
            gv_take_row_number(&(gv_str){word.data, word.size}, sample->separator, &index);
        if (!gv_take_last_field(&word, sample->separator, &field))
            numeric += gv_cell_number(field, &(double){0}),
                whole += gv_parse_integer(field, &index);
    }
    /* Raw floats seldom spell a number just before a line end, and seldom pass for clean text. */
    sample->binary = 2 * with_numbers < count && !is_clean_text(sample->bytes);
    sample->wordless = numeric == count && whole < count;
    sample->counting = count > 0 && (from_0 == count || from_1 == count);
    sample->words_follow = 2 * with_words > count;
    gv_str first = count > 0 ? sample->lines[0].text : gv_str_of("");
    sample->sparse = gv_take_last_field(&first, ' ', &field) &&
                     gv_str_split(field, ':', parts, 2) == 2 &&
                     gv_parse_integer(parts[0], &index) && gv_parse_real(parts[1], &(double){0});
}

bool gv_vector_sample_take(gv_vector_sample *sample, gv_line_reader *reader, const char *separators,
                           gv_error *error) {
    gv_str bytes;
    if (!gv_line_reader_peek(reader, SAMPLE_BYTES, &bytes, error))
        return false;
    bytes.size = gv_min_size(bytes.size, SAMPLE_BYTES);
    for (const char *separator = separators; *separator; separator++) {
        gv_vector_sample tried = {bytes, .separator = *separator};
        split_lines(&tried);
        if (separator == separators || tried.dim > sample->dim)
            *sample = tried;
    }
    describe(sample);
    return true;
}

bool gv_names_words(gv_str cell) {
    static const char *const NAMES[] = {"word",  "words", "token", "term", "lemma",
                                        "vocab", "key",   "index", "id"};
    for (size_t i = 0; i < GV_COUNT(NAMES); i++)
        if (gv_str_is_nocase(cell, NAMES[i]))
            return true;
    return false;
}

bool gv_vector_sample_has_names(const gv_vector_sample *sample, size_t dim) {
    if (sample->count < 2 || dim == 0)
        return false;
    gv_str rest = sample->lines[0].text, field;
    size_t names = 0, from_0 = 0, from_1 = 0;
    bool more = true;
    for (int64_t column = (int64_t)dim - 1, index; more && column >= 0; column--) {
        more = gv_take_last_field(&rest, sample->separator, &field);
        bool whole = gv_parse_integer(field, &index);
        double number;
        from_0 += whole && index == column;
        from_1 += whole && index == column + 1;
        names += !gv_cell_number(field, &number) && !gv_cell_is_not_finite(field) &&
                 !gv_cell_is_missing(field);
    }
    if (from_0 < dim && from_1 < dim)
        return names == dim;
    if (more)
        (void)gv_take_last_field(&rest, sample->separator, &field);
    return !more || field.size == 0 || gv_names_words(field) ||
           (dim >= LEAST_TELLING_COUNT && gv_str_contains(sample->lines[1].text, '.'));
}
