#include "formats/subword_hash.h"

#include "base/memory.h"

#define FNV_OFFSET 2166136261u
#define FNV_PRIME 16777619u

/* Of the word between < and >. Signed, since fastText's FNV-1a extends each byte's sign. */
static int8_t byte_at(gv_str word, size_t at) {
    return (int8_t)(at == 0 ? '<' : at > word.size ? '>' : word.data[at - 1]);
}

static bool continues_character(int8_t byte) {
    return (byte & 0xC0) == 0x80;
}

bool gv_hash_any_subwords(gv_subword_scheme scheme, gv_str word, gv_bucket_list *list,
                          gv_error *error) {
    size_t size = word.size + 2;
    if (scheme.max_n == 0)
        return true;
    if (!GV_RESERVE(list->buckets, list->capacity,
                    list->count + size * (scheme.max_n - scheme.min_n + 1), error))
        return false;
    for (size_t start = 0; start < size; start++) {
        if (continues_character(byte_at(word, start)))
            continue;
        uint32_t hash = FNV_OFFSET;
        for (size_t end = start, n = 1; end < size && n <= scheme.max_n; n++) {
            do
                hash = (hash ^ (uint32_t)(int32_t)byte_at(word, end++)) * FNV_PRIME;
            while (end < size && continues_character(byte_at(word, end)));
            bool only_a_bracket = n == 1 && (start == 0 || end == size);
            if (n >= scheme.min_n && !only_a_bracket)
                list->buckets[list->count++] = hash % scheme.buckets;
        }
    }
    return true;
}
