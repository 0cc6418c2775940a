/* Builds one Universal Dependencies analysis: a part of speech and a sorted set of features. */
#ifndef GV_FORMATS_LEXICON_ANALYSIS_H
#define GV_FORMATS_LEXICON_ANALYSIS_H

#include "base/buffer.h"
#include "base/rows.h"

enum { GV_MOST_FEATURES = 128 };

/* One value of one feature. Its bytes belong to whoever added it. */
typedef struct {
    gv_str key;
    gv_str value;
    int part;          /* of a contraction, from 1 */
    int layer;         /* the part again where it disagrees with an earlier one, else 0 */
    const char *owner; /* "psor" or "obj" where it describes another word, else "" */
} gv_feature;

typedef struct {
    gv_str pos; /* the first part's; NULL if unknown */
    int part;   /* the one being added */
    bool odd;   /* the native tag had a piece that its tag set does not list */
    size_t count;
    gv_feature features[GV_MOST_FEATURES];
} gv_form_analysis;

static inline void gv_form_analysis_start(gv_form_analysis *analysis) {
    analysis->pos = (gv_str){0};
    analysis->part = 1;
    analysis->odd = false;
    analysis->count = 0;
}

bool gv_form_analysis_add(gv_form_analysis *analysis, gv_str key, gv_str value, gv_error *error);

/* Adds "Key=Value|Key=Value,Value". */
bool gv_form_analysis_add_feats(gv_form_analysis *analysis, gv_str feats, gv_error *error);

/*
 * Fills the columns pos, gender, number and feats of a lexicon's `row`, with `text` holding the
 * features. A later part that disagrees with an earlier one keeps its value as `Number[2]=Sing`.
 */
bool gv_form_analysis_finish(gv_form_analysis *analysis, gv_buffer *text, gv_value *row,
                             gv_error *error);

/* CoNLL-U's "_", and an empty field, as NULL. */
static inline gv_str gv_unless_blank(gv_str field) {
    return field.size == 0 || gv_str_is(field, "_") ? (gv_str){0} : field;
}

#endif
