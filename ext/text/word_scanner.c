#include "text/word_scanner.h"

#include <utf8proc.h>

#include "base/utf8.h"
#include "text/fold.h"

enum { OPENING_QUOTE = 0x2018, LONGEST_CLITIC = 2 };

static inline bool is_word_character(int32_t c) {
    if (c < 0x80)
        return (unsigned)((c | 0x20) - 'a') < 26 || (unsigned)(c - '0') < 10;
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

static inline int32_t next_character(gv_str text, size_t *at) {
    unsigned char byte = (unsigned char)text.data[*at];
    if (byte >= 0x80)
        return gv_utf8_next(text, at);
    ++*at;
    return byte;
}

static inline size_t end_of_word(gv_str text, size_t at) {
    for (size_t after = at; at < text.size; at = after) {
        int32_t c = next_character(text, &after);
        if (!is_word_character(c) && c != GV_SOFT_HYPHEN)
            break;
    }
    return at;
}

static bool starts_word(gv_str text, size_t at) {
    return at < text.size && is_word_character(next_character(text, &at));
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
    gv_str letters = {text.data + at, end_of_word(text, at) - at};
    for (size_t i = 0; letters.size <= LONGEST_CLITIC && i < GV_COUNT(clitics); i++)
        if (gv_str_is_nocase(letters, clitics[i]))
            return at + letters.size;
    return at;
}

/* The end of the token whose letters span `start` to `end`: after its apostrophe, if it owns one.
 */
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

bool gv_word_scanner_next(gv_word_scanner *scanner, gv_str *token) {
    scanner->plain = next_plain(scanner, token);
    if (scanner->plain)
        return true;
    gv_str text = scanner->text;
    size_t resumed = scanner->at;
    for (size_t start = resumed, at = start; start < text.size; start = at) {
        int32_t c = next_character(text, &at);
        size_t end;
        if (is_word_character(c)) {
            end = end_of_token(scanner, start, end_of_word(text, at));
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
        return true;
    }
    scanner->at = text.size;
    return false;
}
