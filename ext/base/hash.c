#include "base/hash.h"

#ifndef __clang_analyzer__ /* xxHash's own code is not ours to analyse */
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

uint64_t gv_hash(gv_str bytes, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data, bytes.size, seed);
}
