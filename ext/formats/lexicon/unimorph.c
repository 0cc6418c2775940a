/*
 *     Blume    Blumen    N;NOM;FEM;PL
 *
 * UniMorph and MorphyNet, for any language. The lemma comes first. What describes a possessor or a
 * verb's object gets a layer of its own, as in UD: N;SG;PSS(3,FEM) has Gender[psor]=Fem.
 */
#include "formats/lexicon/dialect.h"

static const gv_tag_rule CATEGORIES[] = {
    {"N", .pos = "NOUN"},
    {"PROPN", .pos = "PROPN"},
    {"ADJ", .pos = "ADJ"},
    {"ADV", .pos = "ADV"},
    {"V", .pos = "VERB"},
    {"V.PTCP", "VerbForm=Part", .pos = "VERB"},
    {"V.CVB", "VerbForm=Conv", .pos = "VERB"},
    {"V.MSDR", "VerbForm=Vnoun", .pos = "VERB"},
    {"AUX", .pos = "AUX"},
    {"ART", "PronType=Art", .pos = "DET"},
    {"DET", .pos = "DET"},
    {"PRO", .pos = "PRON"},
    {"ADP", .pos = "ADP"},
    {"CONJ", .pos = "CCONJ"},
    {"COMP", .pos = "SCONJ"},
    {"NUM", .pos = "NUM"},
    {"PART", .pos = "PART"},
    {"INTJ", .pos = "INTJ"},
    {"CLF", .pos = "NOUN"},
    {0},
};

static const gv_tag_rule DETAILS[] = {
    {"MASC", .feats = "Gender=Masc"},
    {"FEM", .feats = "Gender=Fem"},
    {"NEUT", .feats = "Gender=Neut"},
    {"SG", .feats = "Number=Sing"},
    {"PL", .feats = "Number=Plur"},
    {"DU", .feats = "Number=Dual"},
    {"0 1 2 3 4", .feats = "Person="},
    {"NOM", .feats = "Case=Nom"},
    {"GEN", .feats = "Case=Gen"},
    {"DAT", .feats = "Case=Dat"},
    {"ACC", .feats = "Case=Acc"},
    {"VOC", .feats = "Case=Voc"},
    {"INS", .feats = "Case=Ins"},
    {"LOC", .feats = "Case=Loc"},
    {"ABL", .feats = "Case=Abl"},
    {"ESS", .feats = "Case=Ess"},
    {"ALL", .feats = "Case=All"},
    {"PRT", .feats = "Case=Par"},
    {"ERG", .feats = "Case=Erg"},
    {"ABS", .feats = "Case=Abs"},
    {"COM", .feats = "Case=Com"},
    {"DEF", .feats = "Definite=Def"},
    {"INDF NDEF", .feats = "Definite=Ind"},
    {"ANIM", .feats = "Animacy=Anim"},
    {"INAN", .feats = "Animacy=Inan"},
    {"HUM", .feats = "Animacy=Hum"},
    {"CMPR", .feats = "Degree=Cmp"},
    {"SPRL", .feats = "Degree=Sup"},
    {"IND", .feats = "Mood=Ind|VerbForm=Fin"},
    {"SBJV", .feats = "Mood=Sub|VerbForm=Fin"},
    {"COND", .feats = "Mood=Cnd|VerbForm=Fin"},
    {"IMP", .feats = "Mood=Imp|VerbForm=Fin"},
    {"OPT", .feats = "Mood=Opt|VerbForm=Fin"},
    {"FIN", .feats = "VerbForm=Fin"},
    {"NFIN", .feats = "VerbForm=Inf"},
    {"PRS", .feats = "Tense=Pres"},
    {"PST", .feats = "Tense=Past"},
    {"FUT", .feats = "Tense=Fut"},
    {"IPFV", .feats = "Aspect=Imp"},
    {"PFV", .feats = "Aspect=Perf"},
    {"PROG", .feats = "Aspect=Prog"},
    {"HAB", .feats = "Aspect=Hab"},
    {"ACT", .feats = "Voice=Act"},
    {"MID", .feats = "Voice=Mid"},
    {"PASS", .feats = "Voice=Pass"},
    {"REFL", .feats = "Reflex=Yes"},
    {"POS", .feats = "Polarity=Pos"},
    {"NEG", .feats = "Polarity=Neg"},
    {"FORM", .feats = "Polite=Form"},
    {"INFM", .feats = "Polite=Infm"},
    {0},
};

#define SEPARATORS ";+/(),| "

static const gv_tag_set TAGS = {"UniMorph", SEPARATORS, CATEGORIES, DETAILS, .open = true};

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

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    size_t done = 0;
    for (size_t at = 0; at < tag.size; at++) {
        gv_str head = first_piece(gv_str_from(tag, at)), owned = {0};
        gv_str rest = gv_str_from(tag, at += head.size);
        const char *owner = find_owner(head, rest, tag.data[0] == 'V', &owned);
        if (!owner)
            continue;
        size_t end = gv_str_starts(rest, "(") ? at - head.size : at;
        if (!gv_tag_translate(&TAGS, (gv_str){tag.data + done, end - done}, analysis, error))
            return false;
        size_t first = analysis->count;
        if (!gv_tag_translate(&TAGS, owned, analysis, error))
            return false;
        for (size_t i = first; i < analysis->count; i++)
            analysis->features[i].owner = owner;
        done = at += 1 + owned.size;
    }
    if (!gv_tag_translate(&TAGS, gv_str_from(tag, done), analysis, error))
        return false;
    /* A lone piece that is no category is a word in the wrong column. */
    return !gv_str_is(analysis->pos, "X") || gv_str_contains(tag, ';') ||
           gv_refuse_tag(&TAGS, tag, error);
}

const gv_dialect gv_unimorph_dialect = {.translate = translate,
                                        .orders = {"lemma,form,tag", "lemma,tag,form"}};
