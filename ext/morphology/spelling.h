/* What two words have in common in spelling, in whole letters. */
#ifndef GV_MORPHOLOGY_SPELLING_H
#define GV_MORPHOLOGY_SPELLING_H

#include "base/memory.h"
#include "base/str.h"

/* Unrelated words often begin with the same letter, sometimes with two, and seldom with three. */
enum { GV_LEAST_STEM_LETTERS = 2, GV_STEM_LETTERS = 3 };

/* Whether a letter starts at byte `at` of `word`, or the word ends there. */
static inline bool gv_is_letter_boundary(gv_str word, size_t at) {
    return at == 0 || at >= word.size || ((unsigned char)word.data[at] & 0xC0) != 0x80;
}

static inline size_t gv_letter_count(gv_str word) {
    size_t count = 0;
    for (size_t at = 0; at < word.size; at++)
        count += gv_is_letter_boundary(word, at);
    return count;
}

static inline gv_str gv_shared_beginning(gv_str a, gv_str b) {
    size_t size = 0;
    while (size < gv_min_size(a.size, b.size) && a.data[size] == b.data[size])
        size++;
    while (!gv_is_letter_boundary(a, size))
        size--;
    return (gv_str){a.data, size};
}

static inline gv_str gv_shared_end(gv_str a, gv_str b) {
    size_t size = 0;
    while (size < gv_min_size(a.size, b.size) &&
           a.data[a.size - 1 - size] == b.data[b.size - 1 - size])
        size++;
    while (!gv_is_letter_boundary(a, a.size - size))
        size--;
    return gv_str_from(a, a.size - size);
}

/* The first code point without its accents, or -1. */
int32_t gv_base_letter(gv_str word);

/* From 0 to 1: the most letters that both words have in the same order, over their mean length. */
double gv_shared_letters(gv_str a, gv_str b);

#endif
