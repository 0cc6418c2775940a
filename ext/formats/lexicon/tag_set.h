/*
 * A native tag set, as rules that turn each piece of a tag into UD. Where UD has no feature for a
 * distinction the rules name their own, and a piece with no rule is kept as Other=<piece>.
 */
#ifndef GV_FORMATS_LEXICON_TAG_SET_H
#define GV_FORMATS_LEXICON_TAG_SET_H

#include "formats/lexicon/analysis.h"

/* The first rule that fits is used. NULL pieces end a list. */
typedef struct {
    const char *pieces; /* separated by spaces; "*" is any piece */
    const char *feats;  /* a key with no value takes the piece itself */
    const char *pos;    /* replaces the part of speech so far */
    const char *within; /* the categories that the rule is for; NULL for all */
} gv_tag_rule;

typedef struct {
    const char *name;
    const char *separators;
    const gv_tag_rule *categories; /* for the first piece */
    const gv_tag_rule *details;    /* for the others */
    bool open; /* languages add to it: a category may be any piece, and is X if unknown */
} gv_tag_set;

/* Adds `tag`, which must outlive `analysis`, as the analysis's current part. */
bool gv_tag_translate(const gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis,
                      gv_error *error);

/* Always false. */
bool gv_refuse_tag(const gv_tag_set *tags, gv_str tag, gv_error *error);

#endif
