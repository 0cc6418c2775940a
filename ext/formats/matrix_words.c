#include "formats/matrix_words.h"

#include "base/limits.h"
#include "base/number.h"
#include "formats/file_rows.h"
#include "formats/tokenizer_json.h"

enum {
    JSON_MARK_BYTES = 256,
    /* Models round their rows up for speed, mostly to a multiple of 8: Phi-2 has 905 to spare, and
     * DeBERTa 99 in 128,100. */
    MOST_SPARE_ROWS = 1024,
    ROUND_ROWS = 8,
    ROWS_FOR_EACH_SPARE = 100,
};

bool gv_matrix_words_set(gv_matrix_words *words, size_t row, gv_str word, gv_error *error) {
    if (row >= GV_MAX_WORDS)
        return gv_fail(error, "it has more than the limit of 10^8 words");
    if (!gv_check_word_size(word, error) ||
        !GV_RESERVE(words->words, words->capacity, row + 1, error))
        return false;
    while (words->count <= row)
        words->words[words->count++] = (gv_str){0};
    const char *copy = word.size > 0 ? gv_arena_copy(&words->arena, word, error) : "";
    words->words[row] = (gv_str){copy, copy ? word.size : 0};
    return copy != NULL;
}

static bool is_separator(char byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == ';';
}

/* Each of these four gives the part of a line that is its word, or nothing if it does not apply. */
static gv_str before_number(gv_str line) {
    size_t start = line.size;
    double number;
    while (start > 0 && !is_separator(line.data[start - 1]))
        start--;
    bool found = start > 0 && gv_parse_real(gv_str_from(line, start), &number);
    return gv_str_trim((gv_str){line.data, found ? start - 1 : 0});
}

static gv_str after_number(gv_str line) {
    size_t end = 0;
    int64_t number;
    while (end < line.size && !is_separator(line.data[end]))
        end++;
    bool found = end < line.size && gv_parse_integer((gv_str){line.data, end}, &number);
    return gv_str_trim(gv_str_from(line, found ? end + 1 : line.size));
}

static gv_str first_cell(gv_str line) {
    gv_str cell = {0};
    gv_str_next(&line, '\t', &cell);
    return gv_str_trim(cell);
}

static gv_str inside_quotes(gv_str line) {
    bool found = line.size > 2 && gv_str_starts(line, "\"") && gv_str_ends(line, "\"");
    return found ? (gv_str){line.data + 1, line.size - 2} : (gv_str){0};
}

/* Vocabularies put a count or an id beside every word, and R puts quotes around every one. What
 * only some lines have is part of their words. */
static void keep_of_all(gv_matrix_words *words, gv_str (*part)(gv_str line)) {
    for (size_t row = 0; row < words->count; row++)
        if (words->words[row].size > 0 && part(words->words[row]).size == 0)
            return;
    for (size_t row = 0; row < words->count; row++)
        words->words[row] = part(words->words[row]);
}

static bool read_list(gv_matrix_words *words, gv_line_reader *reader, gv_error *error) {
    for (gv_str line; gv_line_reader_next(reader, &line, error);) {
        line = gv_str_trim(line);
        words->blanks += line.size == 0;
        if (!gv_matrix_words_set(words, words->count, line, error))
            return false;
    }
    keep_of_all(words, before_number);
    keep_of_all(words, after_number);
    keep_of_all(words, first_cell);
    keep_of_all(words, inside_quotes);
    return !gv_failed(error);
}

/* BERT's list starts with [PAD], so a bracket is not enough. */
static bool starts_json(gv_str head) {
    head = gv_str_trim(head);
    return (gv_str_starts(head, "{") || gv_str_starts(head, "[")) &&
           gv_str_starts(gv_str_trim(gv_str_from(head, 1)), "\"");
}

bool gv_read_matrix_words(gv_matrix_words *words, const char *path, const char *encoding,
                          const gv_cancel *cancel, gv_error *error) {
    gv_line_reader reader;
    gv_str head;
    bool ok = gv_line_reader_open(&reader, path, encoding, cancel, error) &&
              gv_line_reader_peek(&reader, JSON_MARK_BYTES, &head, error) &&
              (starts_json(head) ? gv_read_tokenizer_json : read_list)(words, &reader, error);
    if (!ok)
        gv_line_reader_locate(&reader, error);
    gv_line_reader_close(&reader);
    return ok;
}

static bool only_blanks_follow(const gv_matrix_words *words, size_t rows) {
    while (rows < words->count && words->words[rows].size == 0)
        rows++;
    return rows == words->count;
}

bool gv_matrix_words_fit(const gv_matrix_words *words, size_t rows) {
    if (!words->needed)
        return rows == words->count - words->blanks || only_blanks_follow(words, rows);
    size_t spare = rows - gv_min_size(rows, words->count);
    return rows >= words->needed && spare <= MOST_SPARE_ROWS &&
           (rows % ROUND_ROWS == 0 || spare <= rows / ROWS_FOR_EACH_SPARE);
}

void gv_matrix_words_settle(gv_matrix_words *words, size_t rows) {
    if (words->blanks == 0 || rows != words->count - words->blanks)
        return;
    for (size_t line = 0, row = 0; line < words->count; line++)
        if (words->words[line].size > 0)
            words->words[row++] = words->words[line];
    words->count = rows;
}

void gv_matrix_words_free(gv_matrix_words *words) {
    free(words->words);
    gv_arena_free(&words->arena);
    *words = (gv_matrix_words){0};
}
