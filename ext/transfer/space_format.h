/*
 * The stored form of a bilingual space, format version 2. It has five parts, each a table whose
 * ids run from 0:
 *
 *     header(id, relations, words, dimensions, smoothing)    one row: three sizes and a real
 *     relations(id, side, rel, facts)                        by side, then name
 *     words(id, side, word, pos, count, facts)               by side, word, then part of speech
 *     vectors(id, vector)                                    by word; absent if it would be empty
 *     dimensions(id, name)
 *
 * `side` and `pos` are text. BLOBs hold numbers (LEB128) and weights (little-endian float32).
 * Below, [x] is a number n and then n of x, and a slot is 2 * relation + role.
 *
 *     relation facts  [equivalent relation] [pos of heads] [pos of dependents] [count by animacy]
 *                     heads
 *     word facts      animacy [translation] [slot count [word weight]] [relation word count]
 *                     and then, unless all are 1 as in version 1, a weight for each translation
 *     vector          [dimension weight], each dimension less the one before it
 *
 * `heads` is how many different ones a relation has.
 * Only source relations have equivalents, and only source words translations. A word's slots are
 * the roles that it was seen in, ascending, each with its most associated partners, heaviest first.
 * The last list, which only target words have, counts their dependents, ascending. Counts in facts
 * leave out the passives that have an agent. They are raw, so smoothing is no part of the format.
 */
#ifndef GV_TRANSFER_SPACE_FORMAT_H
#define GV_TRANSFER_SPACE_FORMAT_H

#include <stdint.h>

#include "base/buffer.h"

typedef enum {
    GV_PART_HEADER,
    GV_PART_RELATIONS,
    GV_PART_WORDS,
    GV_PART_VECTORS,
    GV_PART_DIMENSIONS,
} gv_space_part;

/* The format fixes the order of each of these enums. */
typedef enum { GV_SIDE_SOURCE, GV_SIDE_TARGET, GV_SIDES } gv_side;
typedef enum { GV_ROLE_HEAD, GV_ROLE_DEP, GV_ROLES } gv_triple_role;

typedef enum {
    GV_ANIMACY_UNKNOWN,
    GV_ANIMACY_HUMAN,
    GV_ANIMACY_ANIMAL,
    GV_ANIMACY_GROUP,
    GV_ANIMACY_INANIMATE,
    GV_ANIMACIES,
} gv_space_animacy;

/* A part of speech is a position in the list of UPOS tags, which starts with these. */
enum {
    GV_ANY_TAG = -1,
    GV_TAG_VERB,
    GV_TAG_NOUN,
    GV_TAG_ADJ,
    GV_TAG_ADV,
    GV_TAG_X,
    GV_TAG_COUNT = 16
};

/* The words in a preference. One more is stored, since a word is left out of its own. */
enum { GV_PREFERENCE_WORDS = 50 };

#define GV_MOST_SPACE_DIMENSIONS 100000000
#define GV_MOST_SPACE_RELATIONS 1000000

static inline uint32_t gv_role_slot(uint32_t relation, gv_triple_role role) {
    return relation * GV_ROLES + role;
}

static inline gv_triple_role gv_other_role(gv_triple_role role) {
    return role == GV_ROLE_HEAD ? GV_ROLE_DEP : GV_ROLE_HEAD;
}

static inline bool gv_is_animate(gv_space_animacy animacy) {
    return animacy == GV_ANIMACY_HUMAN || animacy == GV_ANIMACY_ANIMAL;
}

const char *gv_side_name(gv_side side);
const char *gv_tag_name(int pos);

/* The part of speech of a UPOS tag, PROPN counting as NOUN, or GV_ANY_TAG for any other text. */
int gv_tag_of(gv_str tag);

/* Writes a BLOB. A zeroed packer is empty; it remembers that memory ran out. */
typedef struct {
    gv_buffer bytes;
    bool failed;
} gv_packer;

void gv_pack_number(gv_packer *packer, uint64_t number);
void gv_pack_weight(gv_packer *packer, float weight);

/* Reads a BLOB. After the first fault every call gives 0. */
typedef struct {
    gv_str rest;
    bool failed;
} gv_blob_reader;

/* A number below `bound`. */
uint64_t gv_unpack_number(gv_blob_reader *reader, uint64_t bound);

/* The length of a list, which the bytes that are left could hold. */
size_t gv_unpack_length(gv_blob_reader *reader);

/* A finite weight that is not negative. */
float gv_unpack_weight(gv_blob_reader *reader);

/* Whether everything was read, and read well. */
static inline bool gv_unpacked(const gv_blob_reader *reader) {
    return !reader->failed && reader->rest.size == 0;
}

#endif
