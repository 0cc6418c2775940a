/*
 *     Blume    Blumen    N;NOM;FEM;PL
 *
 * UniMorph and MorphyNet, for any language. The lemma comes first. What describes a possessor or a
 * verb's object gets a layer of its own, as in UD: N;SG;PSS(3,FEM) has Gender[psor]=Fem.
 */
#include "formats/lexicon/dialect.h"

#define SEPARATORS ";+/(),| "

static gv_str first_piece(gv_str text) {
    size_t size = 0;
    while (size < text.size && !strchr(SEPARATORS, text.data[size]))
        size++;
    return (gv_str){text.data, size};
}

/* Whom the pieces after `head` describe, if not the word itself, and which they are. */
static const char *find_owner(gv_str head, gv_str rest, bool verb, gv_str *owned) {
    static const char *const arguments[][2] = {
        {"ACC", "obj"}, {"DAT", "dat"}, {"ERG", "erg"}, {"ABS", "abs"}, {"BEN", "ben"}};
    gv_str inside = gv_str_from(rest, rest.size > 0);
    if (!gv_str_starts(rest, "(")) { /* before version 4: PSS3S;FEM */
        *owned = first_piece(inside);
        bool person = gv_str_starts(head, "PSS2") || gv_str_starts(head, "PSS3");
        return person && gv_is_listed("MASC FEM NEUT", *owned) ? "psor" : NULL;
    }
    gv_str_split(inside, ')', owned, 1);
    for (size_t i = 0; verb && i < GV_COUNT(arguments); i++)
        if (gv_str_is(head, arguments[i][0]) && gv_is_listed("1 2 3 4", first_piece(inside)))
            return arguments[i][1];
    return gv_str_is(head, "PSS") ? "psor" : NULL;
}

bool gv_unimorph_translate(gv_tag_set *tags, gv_str tag, gv_form_analysis *analysis,
                           gv_error *error) {
    size_t done = 0;
    for (size_t at = 0; at < tag.size; at++) {
        gv_str head = first_piece(gv_str_from(tag, at)), owned = {0};
        gv_str rest = gv_str_from(tag, at += head.size);
        const char *owner = find_owner(head, rest, tag.data[0] == 'V', &owned);
        if (!owner)
            continue;
        size_t end = gv_str_starts(rest, "(") ? at - head.size : at;
        if (!gv_tag_translate(tags, (gv_str){tag.data + done, end - done}, analysis, error))
            return false;
        size_t first = analysis->count;
        if (!gv_tag_translate(tags, owned, analysis, error))
            return false;
        for (size_t i = first; i < analysis->count; i++)
            analysis->features[i].owner = owner;
        done = at += 1 + owned.size;
    }
    if (!gv_tag_translate(tags, gv_str_from(tag, done), analysis, error))
        return false;
    /* Languages add categories, but a lone unknown piece is a word in the wrong column. */
    if (!analysis->pos.data && gv_str_contains(tag, ';'))
        analysis->pos = gv_str_of("X");
    return true;
}
