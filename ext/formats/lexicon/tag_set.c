#include "formats/lexicon/tag_set.h"

#include "formats/lexicon/row.h"

static bool next_piece(const gv_tag_set *tags, gv_str *rest, gv_str *piece) {
    while (rest->size > 0) {
        size_t size = 0;
        while (size < rest->size && !strchr(tags->separators, rest->data[size]))
            size++;
        *piece = (gv_str){rest->data, size};
        *rest = gv_str_from(*rest, gv_min_size(size + 1, rest->size));
        if (size > 0)
            return true;
    }
    return false;
}

static const gv_tag_rule *find_rule(const gv_tag_rule *rule, gv_str category, gv_str piece) {
    for (; rule->pieces; rule++)
        if ((strcmp(rule->pieces, "*") == 0 || gv_is_listed(rule->pieces, piece)) &&
            (!rule->within || gv_is_listed(rule->within, category)))
            return rule;
    return NULL;
}

static bool apply(const gv_tag_rule *rule, gv_str piece, gv_form_analysis *analysis,
                  gv_error *error) {
    if (rule) {
        if (rule->pos && analysis->part == 1)
            analysis->pos = gv_str_of(rule->pos);
        return gv_form_analysis_add_feats(analysis, gv_str_of(rule->feats), piece, error);
    }
    analysis->odd = true;
    if (gv_str_contains(piece, '|') || gv_str_contains(piece, '='))
        return gv_fail_as(error, GV_BAD_ROW, "'%.*s' cannot be part of a tag", GV_SHOW(piece));
    return gv_form_analysis_add(analysis, gv_str_of("Other"), piece, error);
}

bool gv_refuse_tag(const gv_tag_set *tags, gv_str tag, gv_error *error) {
    return gv_fail_as(error, GV_BAD_ROW,
                      "'%.*s' is not a tag of %s; mend the line, or set the option format, or "
                      "on_error to skip",
                      GV_SHOW(tag), tags->name);
}

bool gv_tag_translate(const gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis,
                      gv_error *error) {
    gv_str rest = tag, category = {0};
    next_piece(tags, &rest, &category);
    const gv_tag_rule *rule = find_rule(tags->categories, category, category);
    if (!rule && !tags->open)
        return gv_refuse_tag(tags, tag, error);
    if (!rule)
        rest = tag;
    else if (!apply(rule, category, analysis, error))
        return false;
    for (gv_str piece; next_piece(tags, &rest, &piece);) {
        rule = find_rule(tags->details, category, piece);
        if (!rule && tags->open)
            rule = find_rule(tags->categories, category, piece);
        if (!apply(rule, piece, analysis, error))
            return false;
    }
    if (!analysis->pos.data)
        analysis->pos = gv_str_of("X");
    return true;
}
