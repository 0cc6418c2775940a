/* A view of bytes that someone else owns. It need not end in NUL. */
#ifndef GV_BASE_STR_H
#define GV_BASE_STR_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *data; /* NULL stands for SQL's NULL */
    size_t size;
} gv_str;

/* The arguments for "%.*s" in a message: at most 80 bytes of `text`. */
#define GV_SHOW(text) (int)((text).size < 80 ? (text).size : 80), ((text).data ? (text).data : "")

static inline gv_str gv_str_of(const char *text) {
    return (gv_str){text, text ? strlen(text) : 0};
}

static inline gv_str gv_str_from(gv_str text, size_t start) {
    return start ? (gv_str){text.data + start, text.size - start} : text;
}

static inline bool gv_str_equal(gv_str a, gv_str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool gv_str_is(gv_str text, const char *literal) {
    return gv_str_equal(text, gv_str_of(literal));
}

static inline char gv_ascii_lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

static inline char gv_ascii_upper(char byte) {
    return (char)(byte >= 'a' && byte <= 'z' ? byte - ('a' - 'A') : byte);
}

/* Equality that ignores ASCII case. */
bool gv_str_is_nocase(gv_str text, const char *literal);

/* Bytewise order, as SQLite's BINARY collation. */
int gv_str_compare(gv_str a, gv_str b);

bool gv_str_starts(gv_str text, const char *prefix);
bool gv_str_ends(gv_str text, const char *suffix);
bool gv_str_contains(gv_str text, char byte);

/* `text` without ASCII white space at either end. */
gv_str gv_str_trim(gv_str text);

/* Moves the next field of `rest` into `field`; false when none is left. Empty fields count. */
bool gv_str_next(gv_str *rest, char separator, gv_str *field);

/* Stores the first `most` fields of `text`, and returns how many it has in all. */
size_t gv_str_split(gv_str text, char separator, gv_str *fields, size_t most);

#endif
