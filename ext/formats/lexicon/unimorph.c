/*
 *     Blume    Blumen    N;NOM;FEM;PL
 *
 * UniMorph, for any language. The lemma comes first.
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

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    static const gv_tag_set tags = {"UniMorph", ";+/(),| ", CATEGORIES, DETAILS, .open = true};
    if (!gv_tag_translate(&tags, tag, analysis, error))
        return false;
    /* A lone piece that is no category is a word in the wrong column. */
    return !gv_str_is(analysis->pos, "X") || gv_str_contains(tag, ';') ||
           gv_refuse_tag(&tags, tag, error);
}

const gv_dialect gv_unimorph_dialect = {gv_parse_tabbed, translate, .header = "lemma\tform\ttag"};
