#include "text/word_scanner.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "text/characters.h"
#include "text/fold.h"

enum {
    OPENING_QUOTE = 0x2018,
    GERESH = 0x5F3,
    ZERO_WIDTH_JOINER = 0x200D,
    LONGEST_CLITIC = 2,
};

static inline int32_t next_character(gv_str text, size_t *at) {
    unsigned char byte = (unsigned char)text.data[*at];
    if (byte >= 0x80)
        return gv_utf8_next(text, at);
    ++*at;
    return byte;
}

/* The end of the word that starts with `last`, just before `at`. A failure only cuts it short. */
static size_t end_of_word(const gv_word_scanner *scanner, int32_t last, size_t at,
                          gv_error *error) {
    gv_str text = scanner->text;
    size_t end = at;
    for (size_t step = 0; at < text.size && gv_proceed_at(scanner->cancel, step, error); step++) {
        bool adjacent = at == end;
        int32_t c = next_character(text, &at);
        if (gv_is_word_character(c)) {
            last = c < 0x300 || !gv_is_mark(c) ? c : last;
            end = at;
        } else if (c == ' ') {
            break;
        } else if (gv_is_connector(c)) {
            /* These may end a word too: Hebrew's abbreviations, Malayalam's chillu letters. */
            bool indic_joiner = c == ZERO_WIDTH_JOINER && last >= 0x900 && last < 0xE00;
            end = adjacent && (c == GV_SOFT_HYPHEN || c == GERESH || indic_joiner) ? at : end;
        } else {
            size_t ahead = at;
            if (!adjacent || at == text.size || !gv_joins(last, c, next_character(text, &ahead)))
                break;
        }
    }
    return end;
}

static bool starts_word(gv_str text, size_t at) {
    return at < text.size && gv_is_word_character(next_character(text, &at));
}

/* The offset after the apostrophe at `at`, or `at` if there is none. */
static inline size_t skip_apostrophe(gv_str text, size_t at) {
    size_t after = at;
    int32_t c = at < text.size ? next_character(text, &after) : 0;
    return c == '\'' || c == GV_CURLY_APOSTROPHE ? after : at;
}

/* The end of the English clitic whose letters start at `at`, or `at` if there is none. */
static size_t end_of_clitic(gv_str text, size_t at) {
    static const char *const clitics[] = {"s", "t", "d", "m", "re", "ve", "ll"};
    gv_str letters = {text.data + at, 0};
    for (size_t end = at; letters.size <= LONGEST_CLITIC && end < text.size &&
                          gv_is_word_character(next_character(text, &end));)
        letters.size = end - at;
    for (size_t i = 0; letters.size <= LONGEST_CLITIC && i < GV_COUNT(clitics); i++)
        if (gv_str_is_nocase(letters, clitics[i]))
            return at + letters.size;
    return at;
}

/* The end of the token whose letters span `start` to `end`: after any apostrophe that it owns. */
static size_t end_of_token(gv_word_scanner *scanner, size_t start, size_t end) {
    gv_str text = scanner->text;
    size_t after = skip_apostrophe(text, end);
    if (after == end || end_of_clitic(text, after) > after)
        return end;
    if (starts_word(text, after))
        return after;
    bool plural = end - start > 1 && gv_ascii_lower(text.data[end - 1]) == 's';
    return scanner->quoted || plural ? end : after;
}

/* Most tokens are a space, some of a-z, and another space. */
static inline bool next_plain(gv_word_scanner *scanner, gv_str *token) {
    gv_str text = scanner->text;
    size_t start = scanner->at + 1, end = start;
    if (start >= text.size || text.data[scanner->at] != ' ')
        return false;
    while (end < text.size && (unsigned char)(text.data[end] - 'a') < 26)
        end++;
    if (end == start || (end < text.size && text.data[end] != ' ' && text.data[end] != ','))
        return false;
    *token = (gv_str){text.data + start, end - start};
    scanner->at = end;
    return true;
}

bool gv_word_scanner_next(gv_word_scanner *scanner, gv_str *token, gv_error *error) {
    scanner->plain = next_plain(scanner, token);
    if (scanner->plain)
        return true;
    gv_str text = scanner->text;
    size_t resumed = scanner->at;
    for (size_t start = resumed, at = start, step = 0; start < text.size; start = at) {
        if (!gv_proceed_at(scanner->cancel, step++, error))
            return false;
        int32_t c = next_character(text, &at);
        size_t end;
        if (gv_is_word_character(c)) {
            end = end_of_token(scanner, start, end_of_word(scanner, c, at, error));
        } else if (c == '\'' || c == GV_CURLY_APOSTROPHE) {
            end = end_of_clitic(text, at);
            bool after_word = start == resumed && start > 0;
            bool quoted_letter = !after_word && skip_apostrophe(text, end) > end;
            if (end == at || quoted_letter) {
                scanner->quoted = c == '\'' && starts_word(text, at);
                continue;
            }
        } else {
            scanner->quoted = scanner->quoted || c == OPENING_QUOTE;
            continue;
        }
        *token = (gv_str){text.data + start, end - start};
        scanner->at = end;
        return !gv_failed(error);
    }
    scanner->at = text.size;
    return false;
}
