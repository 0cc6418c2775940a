#include "text/characters.h"

#include "base/memory.h"
#include "text/fold.h"

enum { ZERO_WIDTH_SPACE = 0x200B };

typedef struct {
    int32_t first, last;
} range;

/* The ranges are in order. */
static bool in_ranges(int32_t c, const range *ranges, size_t count) {
    for (size_t i = 0; i < count && ranges[i].first <= c; i++)
        if (c <= ranges[i].last)
            return true;
    return false;
}

#define IN(c, ranges) in_ranges(c, ranges, GV_COUNT(ranges))

static const range IDEOGRAPHIC[] = {{0x3005, 0x3007},  {0x3040, 0x30FF}, {0x31F0, 0x31FF},
                                    {0x3400, 0x9FFF},  {0xF900, 0xFAFF}, {0xFF66, 0xFF9F},
                                    {0x20000, 0x3FFFF}};
static const range SOUTHEAST_ASIAN[] = {
    {0xE00, 0xEFF}, {0x1000, 0x109F}, {0x1780, 0x17FF}, {0x1950, 0x19DF}, {0x1A20, 0x1AAF}};
static const range HEBREW[] = {{0x5D0, 0x5F2}, {0xFB1D, 0xFB4F}};
/* Latin and Greek, where an apostrophe marks an elision. */
static const range ELIDING[] = {{0, 0x3FF},       {0x1D00, 0x1FFF}, {0x2C60, 0x2C7F},
                                {0xA720, 0xA7FF}, {0xFB00, 0xFB06}, {0xFF21, 0xFF5A}};

/* These four are values of Unicode's Word_Break. First, the signs among ALetter and Numeric. */
static const range SIGNS[] = {{0x2C2, 0x2C5},   {0x2D2, 0x2D7},   {0x2DE, 0x2FF},  {0x55A, 0x55C},
                              {0x55E, 0x55E},   {0x58A, 0x58A},   {0x5F3, 0x5F3},  {0x66B, 0x66B},
                              {0xA708, 0xA721}, {0xA789, 0xA78A}, {0xAB5B, 0xAB5B}};
static const range MID_LETTER[] = {{':', ':'},       {0xB7, 0xB7},     {0x387, 0x387},
                                   {0x55F, 0x55F},   {0x5F4, 0x5F4},   {0x2027, 0x2027},
                                   {0xFE13, 0xFE13}, {0xFE55, 0xFE55}, {0xFF1A, 0xFF1A}};
static const range MID_NUM[] = {{',', ','},       {';', ';'},       {0x37E, 0x37E},
                                {0x589, 0x589},   {0x60C, 0x60D},   {0x66C, 0x66C},
                                {0x7F8, 0x7F8},   {0x2044, 0x2044}, {0xFE50, 0xFE50},
                                {0xFE54, 0xFE54}, {0xFF0C, 0xFF0C}, {0xFF1B, 0xFF1B}};
static const range MID_NUM_LET[] = {{'\'', '\''},     {'.', '.'},       {0x2018, 0x2019},
                                    {0x2024, 0x2024}, {0xFE52, 0xFE52}, {0xFF07, 0xFF07},
                                    {0xFF0E, 0xFF0E}};

bool gv_is_mark(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

gv_spacing gv_spacing_of(int32_t c) {
    return IN(c, IDEOGRAPHIC)       ? GV_IDEOGRAPHIC
           : IN(c, SOUTHEAST_ASIAN) ? GV_SOUTHEAST_ASIAN
                                    : GV_SPACED;
}

bool gv_is_connector(int32_t c) {
    enum { NARROW_NO_BREAK_SPACE = 0x202F }; /* before a Mongolian suffix, and in 10 000 */
    if (c < 0x80)
        return c == '_';
    utf8proc_category_t category = utf8proc_category(c);
    return (category == UTF8PROC_CATEGORY_CF && c != ZERO_WIDTH_SPACE) ||
           category == UTF8PROC_CATEGORY_PC || c == NARROW_NO_BREAK_SPACE || IN(c, SIGNS);
}

static bool is_letter(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
           gv_spacing_of(c) == GV_SPACED;
}

static bool is_digit(int32_t c) {
    return utf8proc_category(c) == UTF8PROC_CATEGORY_ND;
}

bool gv_joins(int32_t before, int32_t c, int32_t after) {
    if (is_digit(after))
        return is_digit(before) && (IN(c, MID_NUM) || IN(c, MID_NUM_LET));
    if (!is_letter(after) || !is_letter(before))
        return false;
    if (c == '\'' || c == GV_CURLY_APOSTROPHE)
        return !IN(before, ELIDING) && !IN(after, ELIDING);
    return IN(c, MID_LETTER) || IN(c, MID_NUM_LET) ||
           (c == '"' && IN(before, HEBREW) && IN(after, HEBREW));
}

int32_t gv_without_accents(int32_t code_point) {
    enum { MOST_PARTS = 4 }; /* no letter has more than three accents */
    utf8proc_int32_t parts[MOST_PARTS] = {code_point};
    utf8proc_decompose_char(code_point, parts, MOST_PARTS, UTF8PROC_DECOMPOSE, NULL);
    return parts[0];
}
