/*
 *     Blumen
 *     Blume NN,fem,nom,plu
 *     Blume NN,fem,dat,plu
 *
 * DEMorphy (Altinok), for German: a line with the form, then a line for each analysis.
 */
#include "formats/lexicon/dialect.h"

static const gv_tag_rule CATEGORIES[] = {
    {"NN", .pos = "NOUN"},
    {"NNP NE", .pos = "PROPN"},
    {"ADJ", .pos = "ADJ"},
    {"ORD", "NumType=Ord", .pos = "ADJ"},
    {"CARD", "NumType=Card", .pos = "NUM"},
    {"V", .pos = "VERB"},
    {"ADV", .pos = "ADV"},
    {"PROADV", "AdvType=Pron", .pos = "ADV"},
    {"WPADV", "PronType=Int", .pos = "ADV"},
    {"ART", "PronType=Art", .pos = "DET"},
    {"PRP", "PronType=Prs", .pos = "PRON"},
    {"DEMO", "PronType=Dem", .pos = "PRON"},
    {"INDEF", "PronType=Ind", .pos = "PRON"},
    {"POSS", "Poss=Yes|PronType=Prs", .pos = "PRON"},
    {"REL", "PronType=Rel", .pos = "PRON"},
    {"WPRO", "PronType=Int", .pos = "PRON"},
    {"PREP", .pos = "ADP"},
    {"POSTP", "AdpType=Post", .pos = "ADP"},
    {"CIRCP", "AdpType=Circ", .pos = "ADP"},
    {"PREPART", "Definite=Def|PronType=Art", .pos = "ADP"},
    {"VPART", "PartType=Vbp", .pos = "ADP"},
    {"CONJ", .pos = "CCONJ"},
    {"PRTKL", .pos = "PART"},
    {"ZU", "PartType=Inf", .pos = "PART"},
    {"INTJ", .pos = "INTJ"},
    {"TRUNC", "Hyph=Yes", .pos = "X"},
    {0},
};

static const gv_tag_rule DETAILS[] = {
    {"masc", .feats = "Gender=Masc"},
    {"fem", .feats = "Gender=Fem"},
    {"neut", .feats = "Gender=Neut"},
    {"noGender personal <coord>", .feats = ""},
    {"sing", .feats = "Number=Sing"},
    {"plu", .feats = "Number=Plur"},
    {"nom", .feats = "Case=Nom"},
    {"gen", .feats = "Case=Gen"},
    {"dat", .feats = "Case=Dat"},
    {"acc", .feats = "Case=Acc"},
    {"1per", .feats = "Person=1"},
    {"2per", .feats = "Person=2"},
    {"3per", .feats = "Person=3"},
    {"pos", .feats = "Degree=Pos"},
    {"comp", .feats = "Degree=Cmp"},
    {"sup", .feats = "Degree=Sup"},
    {"strong", .feats = "Declension=Strong"},
    {"weak", .feats = "Declension=Weak"},
    {"mixed", .feats = "Declension=Mixed"},
    {"pres", .feats = "Tense=Pres"},
    {"past", .feats = "Tense=Past"},
    {"ind", .feats = "Mood=Ind|VerbForm=Fin"},
    {"subj", .feats = "Mood=Sub|VerbForm=Fin"},
    {"imp", .feats = "Mood=Imp|VerbForm=Fin"},
    {"inf", .feats = "VerbForm=Inf"},
    {"ppres", .feats = "Tense=Pres|VerbForm=Part"},
    {"ppast", .feats = "Tense=Past|VerbForm=Part"},
    {"zu", .feats = "Infix=Zu"},
    {"old", .feats = "Style=Arch"},
    {"short", .feats = "Variant=Short"},
    {"<aux>", .pos = "AUX"},
    {"<mod>", "VerbType=Mod", .pos = "AUX"},
    {"<def>", .feats = "Definite=Def"},
    {"<indef>", .feats = "Definite=Ind"},
    {"<attr>", .feats = "Use=Attr"},
    {"<subst>", .feats = "Use=Subst"},
    {"<pred>", .feats = "Use=Pred"},
    {"<adv>", .feats = "Use=Adv"},
    {"<pro>", .feats = "Use=Pron"},
    {"<noinfl>", .feats = "Uninflect=Yes"},
    {"<refl>", .feats = "Reflex=Yes"},
    {"<rec>", .feats = "PronType=Rcp"},
    {"<subord>", .pos = "SCONJ"},
    {"<cmp>", .feats = "ConjType=Comp"},
    {"<neg>", .feats = "Polarity=Neg"},
    {"<ans>", .feats = "PartType=Res"},
    {0},
};

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    static const gv_tag_set tags = {"DEMorphy", ",", CATEGORIES, DETAILS, .open = false};
    return gv_tag_translate(&tags, tag, analysis, error);
}

/* Tells the tag of an analysis from the last word of a form such as "New York". */
static bool looks_like_tag(gv_str word) {
    size_t capitals = 0;
    while (capitals < word.size && word.data[capitals] >= 'A' && word.data[capitals] <= 'Z')
        capitals++;
    return capitals == word.size || gv_str_contains(word, ',');
}

static bool parse(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    line = gv_str_trim(line);
    size_t last_word = line.size;
    while (last_word > 0 && line.data[last_word - 1] != ' ' && line.data[last_word - 1] != '\t')
        last_word--;
    if (last_word == 0 || !looks_like_tag(gv_str_from(line, last_word))) {
        gv_buffer_set(&parser->form, line, error);
        return false;
    }
    entry[GV_LEXICON_FORM] = gv_buffer_str(&parser->form);
    entry[GV_LEXICON_LEMMA] = gv_str_trim((gv_str){line.data, last_word});
    entry[GV_LEXICON_TAG] = gv_str_from(line, last_word);
    return parser->form.size > 0 ||
           gv_fail_as(error, GV_BAD_ROW, "an analysis with no form on a line above it");
}

const gv_dialect gv_demorphy_dialect = {parse, .translate = translate};
