#include "formats/lexicon/tag_rules.h"

enum {
    MOST_TAG_BYTES = 4096
}; /* of one analysis; with the match limit, it bounds a match's time */
enum { MATCHED = 1, HIDDEN = 2 };

typedef struct {
    size_t start, end;
} span;

/* One part of a tag, as the rows work through it. */
typedef struct {
    gv_tag_set *tags;
    gv_str text;
    gv_form_analysis *analysis;
    size_t first_feature;           /* of this part, in the analysis */
    span sources[GV_MOST_FEATURES]; /* the text that gave each feature */
    unsigned char marks[MOST_TAG_BYTES];
} tag_part;

/* The next match from `from` on. False if there is none, and on failure. */
static bool find(gv_tag_set *tags, const pcre2_code *pattern, gv_str text, size_t from, span *found,
                 gv_error *error) {
    bool slow = text.size > 64 || ++tags->matches % 64 == 0;
    if (!pattern || (slow && !gv_proceed(tags->cancel, error)))
        return false;
    int result =
        pcre2_match(pattern, (PCRE2_SPTR)text.data, text.size, from, 0, tags->match, tags->limits);
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(tags->match);
    if (result >= 0) {
        *found = (span){gv_min_size(ends[0], ends[1]), ends[1]};
        return true;
    }
    PCRE2_UCHAR reason[128];
    if (result == PCRE2_ERROR_NOMATCH)
        return false;
    pcre2_get_error_message(result, reason, sizeof reason);
    return gv_fail_as(error, result == PCRE2_ERROR_NOMEMORY ? GV_NO_MEMORY : GV_BAD_ROW,
                      "a pattern of %s failed on the tag '%.*s': %s", tags->name, GV_SHOW(text),
                      reason);
}

static bool take_before(gv_tag_set *tags, const pcre2_code *separator, gv_str *rest, gv_str *piece,
                        gv_error *error) {
    span found = {0};
    bool more = find(tags, separator, *rest, 0, &found, error) && found.end > 0;
    *piece = (gv_str){rest->data, more ? found.start : rest->size};
    *rest = more && found.end < rest->size ? gv_str_from(*rest, found.end) : (gv_str){0};
    return !gv_failed(error);
}

bool gv_tag_take_analysis(gv_tag_set *tags, gv_str *rest, gv_str *tag, gv_error *error) {
    return take_before(tags, tags->between_analyses, rest, tag, error);
}

static size_t count_marks(const tag_part *part, span where, unsigned char mark) {
    size_t count = 0;
    for (size_t at = where.start; at < where.end; at++)
        count += (part->marks[at] & mark) != 0;
    return count;
}

static bool is_settled(const tag_part *part, gv_str key, span where, size_t earlier) {
    if (gv_str_is(key, "Other"))
        return count_marks(part, where, MATCHED) == where.end - where.start;
    for (size_t i = part->first_feature; i < earlier; i++)
        if (gv_str_equal(part->analysis->features[i].key, key) &&
            part->sources[i].start < where.end && where.start < part->sources[i].end)
            return true;
    return false;
}

/* What a group of the last match took, or NULL. */
static gv_str group_text(const tag_part *part, size_t group) {
    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(part->tags->match) + 2 * group;
    return ends[0] < ends[1] ? (gv_str){part->text.data + ends[0], ends[1] - ends[0]} : (gv_str){0};
}

static bool add_feats(tag_part *part, gv_str feats, span where, gv_error *error) {
    gv_form_analysis *analysis = part->analysis;
    size_t earlier = analysis->count, kept = earlier;
    if (!gv_form_analysis_add_feats(analysis, feats, error))
        return false;
    for (size_t i = earlier; i < analysis->count; i++) {
        gv_feature feature = analysis->features[i];
        int group = gv_tag_group(feature.value);
        if (group >= 0)
            feature.value = group_text(part, (size_t)group);
        if (!feature.value.data || is_settled(part, feature.key, where, earlier))
            continue;
        if (gv_str_contains(feature.value, '|') || gv_str_contains(feature.value, '='))
            return gv_fail_as(error, GV_BAD_ROW, "'%.*s' cannot be part of a tag",
                              GV_SHOW(feature.value));
        analysis->odd = analysis->odd || gv_str_is(feature.key, "Other");
        part->sources[kept] = where;
        analysis->features[kept++] = feature;
    }
    analysis->count = kept;
    return true;
}

static bool apply(tag_part *part, const gv_tag_rule *rule, gv_error *error) {
    gv_form_analysis *analysis = part->analysis;
    unsigned char mark = rule->pos.data || rule->feats.data ? MATCHED : MATCHED | HIDDEN;
    span found;
    for (size_t from = 0; find(part->tags, rule->pattern, part->text, from, &found, error);
         from = found.end) {
        if (count_marks(part, found, HIDDEN) == 0) {
            if (!analysis->pos.data && analysis->part == 1)
                analysis->pos = rule->pos;
            if (!add_feats(part, rule->feats, found, error))
                return false;
            for (size_t at = found.start; at < found.end; at++)
                part->marks[at] |= mark;
        }
        if (found.end <= from || found.end == part->text.size)
            break;
    }
    return !gv_failed(error);
}

bool gv_tag_translate(gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    if (tag.size > MOST_TAG_BYTES)
        return gv_fail_as(error, GV_BAD_ROW, "the tag has %zu bytes, over the limit of %d",
                          tag.size, MOST_TAG_BYTES);
    tag_part part = {.tags = tags, .analysis = analysis};
    for (gv_str rest = tag; rest.size > 0; analysis->part += rest.size > 0) {
        if (!take_before(tags, tags->between_parts, &rest, &part.text, error))
            return false;
        part.first_feature = analysis->count;
        memset(part.marks, 0, part.text.size);
        for (size_t i = 0; i < tags->count; i++)
            if (!apply(&part, &tags->rules[i], error))
                return false;
    }
    return true;
}

bool gv_refuse_tag(const gv_tag_set *tags, gv_str tag, gv_error *error) {
    return gv_fail_as(error, GV_BAD_ROW,
                      "'%.*s' is not a tag of %s; mend the line, or set the option format or tags, "
                      "or on_error to skip",
                      GV_SHOW(tag), tags->name);
}
