#include "transfer/space_format.h"

#include <float.h>

enum { DIGIT_BITS = 7, DIGIT_MASK = 0x7F, MORE_DIGITS = 0x80, LONGEST_NUMBER = 10 };

static const char *const TAG_NAMES[GV_TAG_COUNT] = {"VERB", "NOUN",  "ADJ",   "ADV",  "X",   "ADP",
                                                    "AUX",  "CCONJ", "DET",   "INTJ", "NUM", "PART",
                                                    "PRON", "PUNCT", "SCONJ", "SYM"};

const char *gv_side_name(gv_side side) {
    return side == GV_SIDE_SOURCE ? "source" : "target";
}

const char *gv_tag_name(int pos) {
    return TAG_NAMES[pos];
}

int gv_tag_of(gv_str tag) {
    for (int pos = 0; pos < GV_TAG_COUNT; pos++)
        if (gv_str_is_nocase(tag, TAG_NAMES[pos]))
            return pos;
    if (gv_str_is_nocase(tag, "CONJ")) /* UD v1 */
        return gv_tag_of(gv_str_of("CCONJ"));
    return gv_str_is_nocase(tag, "PROPN") ? GV_TAG_NOUN : GV_ANY_TAG;
}

static void pack_bytes(gv_packer *packer, const void *bytes, size_t size) {
    gv_error ignored;
    packer->failed =
        packer->failed || !gv_buffer_append(&packer->bytes, (gv_str){bytes, size}, &ignored);
}

void gv_pack_number(gv_packer *packer, uint64_t number) {
    unsigned char digits[LONGEST_NUMBER];
    size_t size = 0;
    for (; number > DIGIT_MASK; number >>= DIGIT_BITS)
        digits[size++] = (unsigned char)(number | MORE_DIGITS);
    digits[size++] = (unsigned char)number;
    pack_bytes(packer, digits, size);
}

void gv_pack_weight(gv_packer *packer, float weight) {
    pack_bytes(packer, &weight, sizeof weight);
}

uint64_t gv_unpack_number(gv_blob_reader *reader, uint64_t bound) {
    uint64_t number = 0;
    size_t most = reader->failed ? 0 : gv_min_size(reader->rest.size, LONGEST_NUMBER - 1);
    for (size_t at = 0; at < most; at++) {
        unsigned char digit = (unsigned char)reader->rest.data[at];
        number |= (uint64_t)(digit & DIGIT_MASK) << (DIGIT_BITS * at);
        if (number >= bound)
            break;
        if (!(digit & MORE_DIGITS)) {
            reader->rest = gv_str_from(reader->rest, at + 1);
            return number;
        }
    }
    reader->failed = true;
    return 0;
}

size_t gv_unpack_length(gv_blob_reader *reader) {
    return (size_t)gv_unpack_number(reader, reader->rest.size);
}

float gv_unpack_weight(gv_blob_reader *reader) {
    float weight = -1;
    if (!reader->failed && reader->rest.size >= sizeof weight) {
        memcpy(&weight, reader->rest.data, sizeof weight);
        reader->rest = gv_str_from(reader->rest, sizeof weight);
    }
    reader->failed = !(weight >= 0 && weight <= FLT_MAX);
    return reader->failed ? 0 : weight;
}
