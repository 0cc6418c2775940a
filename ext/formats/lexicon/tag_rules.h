/* The inside of a tag set, which tag_rules.c compiles and tag_set.c applies. */
#ifndef GV_FORMATS_LEXICON_TAG_RULES_H
#define GV_FORMATS_LEXICON_TAG_RULES_H

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/arena.h"
#include "formats/lexicon/tag_set.h"

enum { GV_TAG_GROUPS = 10 }; /* $0 to $9 */

typedef struct {
    pcre2_code *pattern;
    gv_str pos, feats; /* NULL where there is none */
} gv_tag_rule;

struct gv_tag_set {
    const char *name;
    const gv_cancel *cancel;
    gv_tag_rule *rules;
    size_t count, capacity;
    pcre2_code *between_analyses, *between_parts; /* the rows OR and AND; may be NULL */
    pcre2_match_data *match;
    pcre2_match_context *limits;
    gv_arena texts;
    uint64_t matches; /* paces the questions to `cancel` */
};

/* The n of the value $n, or -1. */
static inline int gv_tag_group(gv_str value) {
    bool is_group =
        value.size == 2 && value.data[0] == '$' && value.data[1] >= '0' && value.data[1] <= '9';
    return is_group ? value.data[1] - '0' : -1;
}

#endif
