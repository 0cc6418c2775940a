#include "formats/arpa.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/number.h"

enum { MOST_COMMENT_LINES = 1000 }; /* before \data\, so that another kind of file fails quickly */

#define ROUNDING 1e-3 /* IRSTLM writes a probability of 1 as a little more */

typedef struct {
    int64_t declared[GV_MAX_ORDER + 1]; /* by length */
    size_t order;
    size_t length; /* of the section being read; 0 in the header */
    int64_t listed;
    gv_buffer ngram;
} arpa_state;

static bool next_field(gv_str *rest, gv_str *field) {
    *rest = gv_str_trim(*rest);
    *field = (gv_str){rest->data, 0};
    while (field->size < rest->size && rest->data[field->size] != ' ' &&
           rest->data[field->size] != '\t')
        field->size++;
    *rest = gv_str_from(*rest, field->size);
    return field->size > 0;
}

static bool find_header(gv_file *file, gv_error *error) {
    gv_str line;
    if (!gv_line_reader_peek(&file->lines, sizeof "mmap lm", &line, error))
        return false;
    if (gv_str_starts(line, "mmap lm") || gv_str_starts(line, "blmt"))
        return gv_fail(error, "it is KenLM's or IRSTLM's binary; name the ARPA file that it was "
                              "compiled from");
    for (int i = 0; i < MOST_COMMENT_LINES && gv_file_next_line(file, &line, error); i++) {
        line = gv_str_trim(line);
        if (gv_str_is(line, "\\data\\"))
            return true;
        if (gv_str_starts(line, "iARPA") || gv_str_starts(line, "qARPA"))
            return gv_fail(error,
                           "it is in IRSTLM's own format %.5s, whose numbers mean something else; "
                           "make an ARPA file with compile-lm --text=yes",
                           line.data);
    }
    return !gv_failed(error) &&
           gv_fail(error, "it is not an ARPA file, which starts with a line \\data\\; to count "
                          "the n-grams of a text, give it as corpus=");
}

static bool read_count(arpa_state *self, gv_str line, gv_error *error) {
    gv_str parts[2];
    int64_t length, count;
    if (!gv_str_starts(line, "ngram") ||
        gv_str_split(gv_str_from(line, strlen("ngram")), '=', parts, 2) != 2 ||
        !gv_parse_integer(gv_str_trim(parts[0]), &length) ||
        !gv_parse_integer(gv_str_trim(parts[1]), &count) || length != (int64_t)self->order + 1)
        return gv_fail(error, "expected 'ngram %zu=<count>' or '\\1-grams:', not '%.*s'",
                       self->order + 1, GV_SHOW(line));
    if (length > GV_MAX_ORDER)
        return gv_fail(error, "its order is over the limit of %d", GV_MAX_ORDER);
    self->declared[++self->order] = count;
    return true;
}

/* `line` must start the next section, or end the model after the last. */
static bool change_section(arpa_state *self, gv_str line, gv_error *error) {
    char expected[32] = "\\end\\";
    if (self->listed != self->declared[self->length])
        return gv_fail(error, "the header counts %" PRId64 " %zu-grams, but %" PRId64 " are listed",
                       self->declared[self->length], self->length, self->listed);
    self->listed = 0;
    if (++self->length <= self->order)
        snprintf(expected, sizeof expected, "\\%zu-grams:", self->length);
    return gv_str_is(line, expected) ||
           gv_fail(error, "expected '%s' by the header, not '%.*s'", expected, GV_SHOW(line));
}

static bool read_logarithm(gv_str field, double *number, gv_error *error) {
    if (gv_str_is_nocase(field, "-inf"))
        *number = GV_LOG_OF_ZERO;
    else if (!gv_parse_real(field, number) || !isfinite((float)*number))
        return gv_fail(error, "expected a logarithm, not '%.*s'", GV_SHOW(field));
    return true;
}

static bool read_ngram(gv_file *file, gv_str line, gv_error *error) {
    arpa_state *self = file->state;
    gv_str rest = line, field;
    double logprob = 0, backoff = 0;
    if (next_field(&rest, &field) && !read_logarithm(field, &logprob, error))
        return false;
    if (logprob > ROUNDING)
        return gv_fail(error, "%.*s is no log probability: it is above 0", GV_SHOW(field));
    size_t words = self->ngram.size = 0;
    for (; words < self->length && next_field(&rest, &field); words++)
        if (!gv_check_word_size(field, error) ||
            !gv_buffer_append(&self->ngram, gv_str_of(words ? " " : ""), error) ||
            !gv_buffer_append(&self->ngram, field, error))
            return false;
    if (next_field(&rest, &field) && !read_logarithm(field, &backoff, error))
        return false;
    if (words < self->length || next_field(&rest, &field))
        return gv_fail(error,
                       "expected a log probability, a %zu-gram and perhaps a backoff, not '%.*s'",
                       self->length, GV_SHOW(line));
    self->listed++;
    file->values[GV_ARPA_NGRAM] = gv_text(gv_buffer_str(&self->ngram));
    file->values[GV_ARPA_LENGTH] = gv_integer((int64_t)self->length);
    file->values[GV_ARPA_LOGPROB] = gv_real(logprob);
    file->values[GV_ARPA_BACKOFF] = gv_real(backoff);
    return true;
}

static bool next_row(gv_file *file, gv_error *error) {
    arpa_state *self = file->state;
    gv_str line;
    while (gv_file_next_line(file, &line, error)) {
        line = gv_str_trim(line);
        if (self->length > self->order)
            return gv_fail(error, "'%.*s' follows the model's \\end\\", GV_SHOW(line));
        if (line.data[0] != '\\' && self->length > 0)
            return read_ngram(file, line, error);
        if (!(line.data[0] == '\\' ? change_section : read_count)(self, line, error))
            return false;
    }
    if (!gv_failed(error) && self->length <= self->order)
        return gv_fail(error, "the file is cut short: it has no \\end\\");
    return false;
}

static void end_file(void *state) {
    gv_buffer_free(&((arpa_state *)state)->ngram);
}

const gv_format gv_arpa_format = {.width = GV_ARPA_WIDTH,
                                  .state_size = sizeof(arpa_state),
                                  .begin = find_header,
                                  .next = next_row,
                                  .end = end_file};
