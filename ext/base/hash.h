/* xxHash. Chain calls through `seed` to hash a sequence. */
#ifndef GV_BASE_HASH_H
#define GV_BASE_HASH_H

#include <stdint.h>

#include "base/str.h"

uint64_t gv_hash(gv_str bytes, uint64_t seed);

#endif
