#include "formats/lexicon/tag_rules.h"

#include "formats/language_data.h"
#include "formats/lexicon/row.h"

enum {
    MOST_RULES = 20000,  /* room to list every tag: Czech's positional set has about 4,500 */
    MATCH_STEPS = 20000, /* from one place in a tag; an ordinary pattern takes a few dozen */
};

static pcre2_code *compile(gv_str pattern, gv_error *error) {
    int code;
    PCRE2_SIZE at;
    PCRE2_UCHAR reason[128];
    pcre2_code *compiled =
        pcre2_compile((PCRE2_SPTR)pattern.data, pattern.size,
                      PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C, &code, &at, NULL);
    if (!compiled) {
        pcre2_get_error_message(code, reason, sizeof reason);
        gv_error_set(error, code == PCRE2_ERROR_HEAP_FAILED ? GV_NO_MEMORY : GV_INVALID,
                     "the pattern '%.*s' is wrong at byte %zu: %s", GV_SHOW(pattern), at, reason);
    }
    return compiled;
}

static bool check_feats(const gv_tag_rule *rule, gv_error *error) {
    gv_form_analysis given;
    uint32_t groups = 0;
    gv_form_analysis_start(&given);
    pcre2_pattern_info(rule->pattern, PCRE2_INFO_CAPTURECOUNT, &groups);
    if (!gv_form_analysis_add_feats(&given, rule->feats, error))
        return false;
    for (const gv_feature *feature = given.features; feature < given.features + given.count;
         feature++) {
        int group = gv_tag_group(feature->value);
        if (group > (int)groups)
            return gv_fail(error, "the pattern has no group for $%d", group);
        if (group < 0 && gv_str_is(feature->key, "Gender") &&
            !gv_lexicon_check_tags((gv_str){0}, feature->value, error))
            return false;
    }
    return true;
}

static bool keep(gv_tag_set *tags, gv_str given, gv_str *kept, gv_error *error) {
    *kept = gv_unless_blank(gv_str_trim(given));
    return !kept->data || (kept->data = gv_arena_copy(&tags->texts, *kept, error));
}

static bool add_rule(void *state, const gv_value *row, gv_error *error) {
    gv_tag_set *tags = state;
    gv_str pattern = row[0].bytes, pos = row[1].bytes;
    if (pattern.size == 0)
        return gv_fail(error, "the pattern is empty");
    if (tags->count == MOST_RULES)
        return gv_fail(error, "the tag set has over the limit of %d rows", MOST_RULES);
    pcre2_code **separator = gv_str_is(pos, "OR")    ? &tags->between_analyses
                             : gv_str_is(pos, "AND") ? &tags->between_parts
                                                     : NULL;
    if (separator)
        return *separator ? gv_fail(error, "a second row has the pos %.*s", GV_SHOW(pos))
                          : (*separator = compile(pattern, error)) != NULL;
    if (!GV_RESERVE(tags->rules, tags->capacity, tags->count + 1, error))
        return false;
    gv_tag_rule *rule = &tags->rules[tags->count++];
    *rule = (gv_tag_rule){.pattern = compile(pattern, error)};
    return rule->pattern && keep(tags, pos, &rule->pos, error) &&
           keep(tags, row[2].bytes, &rule->feats, error) &&
           gv_lexicon_check_tags(rule->pos, (gv_str){0}, error) && check_feats(rule, error);
}

gv_tag_set *gv_tag_set_read(const char *name, gv_rows *rows, const gv_cancel *cancel,
                            gv_error *error) {
    gv_tag_set *tags = rows ? gv_alloc(1, sizeof *tags, error) : NULL;
    if (!tags) {
        gv_rows_close(rows);
        return NULL;
    }
    tags->name = name;
    tags->cancel = cancel;
    tags->match = pcre2_match_data_create(GV_TAG_GROUPS, NULL);
    tags->limits = pcre2_match_context_create(NULL);
    if (gv_rows_each(rows, add_rule, tags, error) &&
        (tags->count > 0 || gv_fail(error, "%s has no rows", name)) &&
        ((tags->match && tags->limits) || gv_fail_memory(error))) {
        pcre2_set_match_limit(tags->limits, MATCH_STEPS);
        return tags;
    }
    gv_tag_set_free(tags);
    return NULL;
}

gv_tag_set *gv_built_in_tag_set(const char *table, const char *name, const gv_cancel *cancel,
                                gv_error *error) {
    gv_rows *rows = gv_language_data("tags", table, 3, error);
    if (rows)
        gv_rows_next(rows, error); /* the header */
    return gv_tag_set_read(name, rows, cancel, error);
}

void gv_tag_set_free(gv_tag_set *tags) {
    if (!tags)
        return;
    for (size_t i = 0; i < tags->count; i++)
        pcre2_code_free(tags->rules[i].pattern);
    pcre2_code_free(tags->between_analyses);
    pcre2_code_free(tags->between_parts);
    pcre2_match_data_free(tags->match);
    pcre2_match_context_free(tags->limits);
    gv_arena_free(&tags->texts);
    free(tags->rules);
    free(tags);
}
