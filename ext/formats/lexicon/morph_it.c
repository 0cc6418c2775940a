/*
 *     gite    gita    NOUN-F:p
 *
 * Morph-it! (Zanchetta and Baroni), for Italian.
 */
#include "formats/lexicon/dialect.h"

static const gv_tag_rule CATEGORIES[] = {
    {"NOUN", .pos = "NOUN"},
    {"NPR", .pos = "PROPN"},
    {"ADJ", .pos = "ADJ"},
    {"ADV", .pos = "ADV"},
    {"VER", .pos = "VERB"},
    {"CAU", "VerbType=Cau", .pos = "VERB"},
    {"AUX", .pos = "AUX"},
    {"ASP", "VerbType=Asp", .pos = "AUX"},
    {"MOD", "VerbType=Mod", .pos = "AUX"},
    {"ART", "PronType=Art", .pos = "DET"},
    {"ARTPRE", "Definite=Def|PronType=Art", .pos = "ADP"},
    {"DET", .pos = "DET"},
    {"TALE", "PronType=Dem", .pos = "DET"},
    {"PRO", .pos = "PRON"},
    {"CE CI NE SI", "Clitic=Yes|PronType=Prs", .pos = "PRON"},
    {"WH", "PronType=Int", .pos = "ADV"},
    {"PRE", .pos = "ADP"},
    {"CON", .pos = "CCONJ"},
    {"INT", .pos = "INTJ"},
    {"PON SENT", .pos = "PUNCT"},
    {"SYM SMI", .pos = "SYM"},
    {"ABL", "Abbr=Yes", .pos = "X"},
    {0},
};

static const gv_tag_rule DETAILS[] = {
    {"M m", .feats = "Gender=Masc"},
    {"F f", .feats = "Gender=Fem"},
    {"S s", .feats = "Number=Sing"},
    {"P p", .feats = "Number=Plur"},
    {"1 2 3", .feats = "Person="},
    {"pos", .feats = "Degree=Pos"},
    {"comp", .feats = "Degree=Cmp"},
    {"sup", .feats = "Degree=Sup"},
    {"ind", .feats = "Mood=Ind|VerbForm=Fin"},
    {"sub", .feats = "Mood=Sub|VerbForm=Fin"},
    {"cond", .feats = "Mood=Cnd|VerbForm=Fin"},
    {"impr", .feats = "Mood=Imp|VerbForm=Fin"},
    {"inf", .feats = "VerbForm=Inf"},
    {"ger", .feats = "VerbForm=Ger"},
    {"part", .feats = "VerbForm=Part"},
    {"pres", .feats = "Tense=Pres"},
    {"past", .feats = "Tense=Past"},
    {"impf", .feats = "Tense=Imp"},
    {"fut", .feats = "Tense=Fut"},
    {"DEMO", .feats = "PronType=Dem"},
    {"INDEF", .feats = "PronType=Ind"},
    {"POSS", .feats = "Poss=Yes|PronType=Prs"},
    {"PERS", .feats = "PronType=Prs"},
    {"WH", .feats = "PronType=Int"},
    {"CHE", "PronType=Rel", .pos = "PRON"},
    {"CLI", .feats = "Clitic=Yes"},
    {"COM", .feats = "Compound=Yes"},
    {"NUM", "NumType=Card", .pos = "NUM", .within = "DET"},
    {"NUM CARD", .feats = "NumType=Card"},
    {"cela cele celi celo cene ci gli gliela gliele glieli glielo gliene la le li lo mela mele "
     "meli melo mene mi ne sela sele seli selo sene si tela tele teli telo tene ti vela vele veli "
     "velo vene vi",
     .feats = "Enclitic="},
    {0},
};

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    static const gv_tag_set tags = {"Morph-it!", "-:+", CATEGORIES, DETAILS, .open = false};
    return gv_tag_translate(&tags, tag, analysis, error);
}

const gv_dialect gv_morph_it_dialect = {.translate = translate,
                                        .orders = {"form,lemma,tag"},
                                        .encoding_advice = "Morph-it! is published in Latin-1"};
