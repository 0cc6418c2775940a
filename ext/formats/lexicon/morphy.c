/*
 *     Blumen    Blume    SUB:DAT:PLU:FEM
 *
 * Morphy (Lezius), for German, as LanguageTool extends it. IG, PLT, SIG, DAR, SOL<, VOR* and VOR#
 * are misprints in the published file.
 */
#include "formats/lexicon/dialect.h"

static const gv_tag_rule CATEGORIES[] = {
    {"SUB", .pos = "NOUN"},
    {"EIG IG", .pos = "PROPN"},
    {"ADJ", .pos = "ADJ"},
    {"PA1", "Tense=Pres|VerbForm=Part", .pos = "ADJ"},
    {"PA2", "Tense=Past|VerbForm=Part", .pos = "ADJ"},
    {"VER", .pos = "VERB"},
    {"ADV", .pos = "ADV"},
    {"ART", "PronType=Art", .pos = "DET"},
    {"PRO", .pos = "PRON"},
    {"PRP", .pos = "ADP"},
    {"ZUS", "PartType=Vbp", .pos = "ADP"},
    {"KON", .pos = "CCONJ"},
    {"NEG", "Polarity=Neg", .pos = "PART"},
    {"ZAL", "NumType=Card", .pos = "NUM"},
    {"INJ", .pos = "INTJ"},
    {"ABK", "Abbr=Yes", .pos = "X"},
    {0},
};

static const gv_tag_rule DETAILS[] = {
    {"SUB", .pos = "NOUN", .within = "ABK"},
    {"ADJ", .pos = "ADJ", .within = "ABK"},
    {"ADV", .pos = "ADV", .within = "ABK"},
    {"PRO", .pos = "PRON", .within = "ABK"},
    {"VER", .pos = "VERB", .within = "ABK"},
    {"*", .within = "ABK"}, /* the word in full */

    {"MAS", .feats = "Gender=Masc"},
    {"FEM", .feats = "Gender=Fem"},
    {"NEU", .feats = "Gender=Neut"},
    {"NOG ALG", .feats = ""},
    {"SIN SIG", .feats = "Number=Sing"},
    {"PLU PLT", .feats = "Number=Plur"},
    {"NOM", .feats = "Case=Nom"},
    {"GEN", .feats = "Case=Gen"},
    {"DAT DAR", .feats = "Case=Dat"},
    {"AKK", .feats = "Case=Acc"},
    {"1 2 3", .feats = "Person="},

    {"DEF", "Definite=Def", .within = "ART"},
    {"IND", "Definite=Ind", .within = "ART"},
    {"IND", "PronType=Ind", .within = "PRO"},
    {"PER", "PronType=Prs", .within = "PRO"},
    {"A", "Polite=Form", .within = "PRO"},
    {"B", "Polite=Infm", .within = "PRO"},
    {"DEM", .feats = "PronType=Dem"},
    {"POS", .feats = "Poss=Yes|PronType=Prs"},
    {"REF", .feats = "PronType=Prs|Reflex=Yes"},
    {"RIN", .feats = "PronType=Int,Rel"},
    {"BEG ATT", .feats = "Use=Attr"},
    {"STV", .feats = "Use=Subst"},
    {"B/S", .feats = "Use=Attr,Subst"},
    {"PRD", .feats = "Use=Pred"},

    {"GRU", .feats = "Degree=Pos"},
    {"KOM", .feats = "Degree=Cmp"},
    {"SUP", .feats = "Degree=Sup"},
    {"SOL SOL<", .feats = "Declension=Strong"},
    {"DEF", .feats = "Declension=Weak"},
    {"IND", .feats = "Declension=Mixed"},
    {"VER", .within = "PA1 PA2"},

    {"AUX", .pos = "AUX"},
    {"MOD", "VerbType=Mod", .pos = "AUX", .within = "VER"},
    {"PRÄ", .feats = "Mood=Ind|Tense=Pres|VerbForm=Fin"},
    {"PRT", .feats = "Mood=Ind|Tense=Past|VerbForm=Fin"},
    {"KJ1", .feats = "Mood=Sub|Tense=Pres|VerbForm=Fin"},
    {"KJ2", .feats = "Mood=Sub|Tense=Past|VerbForm=Fin"},
    {"IMP", .feats = "Mood=Imp|VerbForm=Fin"},
    {"INF", "VerbForm=Inf", .within = "VER"},
    {"EIZ", .feats = "Infix=Zu|VerbForm=Inf"},
    {"PA1", .feats = "Tense=Pres|VerbForm=Part"},
    {"PA2", .feats = "Tense=Past|VerbForm=Part"},
    {"SFT", .feats = "Conjugation=Weak"},
    {"NON", .feats = "Conjugation=Strong"},
    {"NEB", "Clause=Sub", .within = "VER"},

    {"ADJ", "Derivation=Adj", .within = "SUB"},
    {"INF", "VerbForm=Vnoun", .within = "SUB"},
    {"ART", .feats = "Article=Yes"},
    {"NOA", .feats = "Article=No"},
    {"VOR VOR* VOR#", .feats = "NameType=Giv"},
    {"NAC", .feats = "NameType=Sur"},
    {"PER", .feats = "NameType=Prs"},
    {"COU GEB GEO MOU STD WAT", .feats = "NameType=Geo"},

    {"LOK TMP MOD CAU PRO", .within = "PRP"},
    {"LOK", .feats = "AdvType=Loc"},
    {"TMP", .feats = "AdvType=Tim"},
    {"MOD", .feats = "AdvType=Man"},
    {"CAU", .feats = "AdvType=Cau"},
    {"PRO", .feats = "AdvType=Pron"},
    {"INR", .feats = "PronType=Int"},
    {"A", .within = "ADV"},
    {"UNT INF", .pos = "SCONJ", .within = "KON"},
    {"VGL PRI", .feats = "ConjType=Comp"},
    {"NEB", .within = "KON"},
    {0},
};

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    static const gv_tag_set tags = {"Morphy", ":+", CATEGORIES, DETAILS, .open = false};
    gv_str before_remark;
    gv_str_split(tag, ' ', &before_remark, 1);
    return gv_tag_translate(&tags, before_remark, analysis, error);
}

const gv_dialect gv_morphy_dialect = {.translate = translate, .orders = {"form,lemma,tag"}};
