#include "formats/lexicon/analysis.h"

#include <stdio.h>

#include "formats/lexicon/row.h"

bool gv_form_analysis_add(gv_form_analysis *analysis, gv_str key, gv_str value, gv_error *error) {
    if (analysis->count == GV_MOST_FEATURES)
        return gv_fail_as(error, GV_BAD_ROW, "the analysis has over the limit of %d features",
                          GV_MOST_FEATURES);
    analysis->features[analysis->count++] = (gv_feature){key, value, analysis->part, 0, ""};
    return true;
}

bool gv_form_analysis_add_feats(gv_form_analysis *analysis, gv_str feats, gv_error *error) {
    for (gv_str feature; feats.size > 0 && gv_str_next(&feats, '|', &feature);) {
        gv_str sides[2];
        if (gv_str_split(feature, '=', sides, 2) != 2 || sides[0].size == 0 || sides[1].size == 0)
            return gv_fail_as(error, GV_BAD_ROW, "the feature '%.*s' is not Key=Value",
                              GV_SHOW(feature));
        gv_str values = sides[1];
        for (gv_str value; gv_str_next(&values, ',', &value);)
            if (!gv_form_analysis_add(analysis, gv_str_trim(sides[0]), gv_str_trim(value), error))
                return false;
    }
    return true;
}

/* CoNLL-U sorts without regard to case: Number before NumType. */
static int compare_names(gv_str a, gv_str b) {
    for (size_t i = 0; i < a.size && i < b.size; i++) {
        int order =
            (unsigned char)gv_ascii_lower(a.data[i]) - (unsigned char)gv_ascii_lower(b.data[i]);
        if (order != 0)
            return order;
    }
    return a.size == b.size ? gv_str_compare(a, b) : a.size < b.size ? -1 : 1;
}

static int compare_features(const void *left, const void *right) {
    const gv_feature *a = left, *b = right;
    int order = compare_names(a->key, b->key);
    order = order ? order : a->layer - b->layer;
    order = order ? order : strcmp(a->owner, b->owner);
    return order ? order : compare_names(a->value, b->value);
}

/* Whether the first part that has the feature's key is another part, and lacks its value. */
static bool disagrees(const gv_form_analysis *analysis, const gv_feature *feature) {
    int owner = 0;
    for (const gv_feature *other = analysis->features; other->part < feature->part; other++) {
        if (!gv_str_equal(other->key, feature->key) || (owner && other->part != owner))
            continue;
        if (gv_str_equal(other->value, feature->value))
            return false;
        owner = other->part;
    }
    return owner != 0;
}

/* NULL unless the key has exactly one value. */
static gv_str only_value(const gv_form_analysis *analysis, const char *key) {
    gv_str found = {0};
    for (size_t i = 0; i < analysis->count; i++) {
        const gv_feature *feature = &analysis->features[i];
        if (feature->layer || feature->owner[0] || !gv_str_is(feature->key, key))
            continue;
        if (found.data && !gv_str_equal(found, feature->value))
            return (gv_str){0};
        found = feature->value;
    }
    return found;
}

static bool write_feature(const gv_feature *feature, const gv_feature *previous, gv_buffer *text,
                          gv_error *error) {
    if (previous && previous->layer == feature->layer && !strcmp(previous->owner, feature->owner) &&
        gv_str_equal(previous->key, feature->key))
        return gv_str_equal(previous->value, feature->value) ||
               (gv_buffer_append(text, gv_str_of(","), error) &&
                gv_buffer_append(text, feature->value, error));
    char ending[16] = "=";
    if (feature->layer)
        snprintf(ending, sizeof ending, "[%d]=", feature->layer);
    else if (feature->owner[0])
        snprintf(ending, sizeof ending, "[%s]=", feature->owner);
    return gv_buffer_append(text, gv_str_of(previous ? "|" : ""), error) &&
           gv_buffer_append(text, feature->key, error) &&
           gv_buffer_append(text, gv_str_of(ending), error) &&
           gv_buffer_append(text, feature->value, error);
}

bool gv_form_analysis_finish(gv_form_analysis *analysis, gv_buffer *text, gv_value *row,
                             gv_error *error) {
    gv_feature *features = analysis->features;
    for (size_t i = 0; i < analysis->count; i++)
        features[i].layer = disagrees(analysis, &features[i]) ? features[i].part : 0;
    qsort(features, analysis->count, sizeof *features, compare_features);
    text->size = 0;
    for (size_t i = 0; i < analysis->count; i++)
        if (!write_feature(&features[i], i ? &features[i - 1] : NULL, text, error))
            return false;
    gv_str gender = only_value(analysis, "Gender");
    row[GV_LEXICON_POS] = gv_text(analysis->pos);
    row[GV_LEXICON_GENDER] = gv_is_listed(GV_GENDER_LIST, gender) ? gv_text(gender) : gv_null();
    row[GV_LEXICON_NUMBER] = gv_text(only_value(analysis, "Number"));
    row[GV_LEXICON_FEATS] = text->size > 0 ? gv_text(gv_buffer_str(text)) : gv_null();
    return true;
}
