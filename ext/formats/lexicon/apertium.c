/*
 *     gite:gita<n><f><pl>
 *     della:>:di<pr>+il<det><def><f><sg>
 *
 * The output of Apertium's lt-expand, for any language. ":>:" and ":<:" mark entries that only
 * analyse or only generate, "+" joins the parts of a contraction, and "#" starts the fixed tail of
 * a multiword lemma.
 */
#include "formats/lexicon/dialect.h"

static const gv_tag_rule CATEGORIES[] = {
    {"n", .pos = "NOUN"},
    {"np", .pos = "PROPN"},
    {"adj", .pos = "ADJ"},
    {"adv preadv", .pos = "ADV"},
    {"vblex", .pos = "VERB"},
    {"vbser vbhaver vbdo vaux", .pos = "AUX"},
    {"vbmod", "VerbType=Mod", .pos = "AUX"},
    {"det predet", .pos = "DET"},
    {"detnt", "Gender=Neut", .pos = "DET"},
    {"prn", .pos = "PRON"},
    {"rel", "PronType=Rel", .pos = "PRON"},
    {"pr", .pos = "ADP"},
    {"post", "AdpType=Post", .pos = "ADP"},
    {"cnjcoo", .pos = "CCONJ"},
    {"cnjsub cnjadv", .pos = "SCONJ"},
    {"num", .pos = "NUM"},
    {"part", .pos = "PART"},
    {"ij", .pos = "INTJ"},
    {"sent cm lpar rpar lquot rquot quot lquest guio apos punct", .pos = "PUNCT"},
    {0},
};

static const gv_tag_rule DETAILS[] = {
    {"m", .feats = "Gender=Masc"},
    {"ma", .feats = "Animacy=Anim|Gender=Masc"},
    {"mi", .feats = "Animacy=Inan|Gender=Masc"},
    {"mp", .feats = "Animacy=Hum|Gender=Masc"},
    {"f", .feats = "Gender=Fem"},
    {"nt", .feats = "Gender=Neut"},
    {"ut", .feats = "Gender=Com"},
    {"mf mfn mn fn un GD sp ND", .feats = ""}, /* any gender, any number */
    {"sg", .feats = "Number=Sing"},
    {"pl", .feats = "Number=Plur"},
    {"du", .feats = "Number=Dual"},
    {"nom", .feats = "Case=Nom"},
    {"gen", .feats = "Case=Gen"},
    {"dat", .feats = "Case=Dat"},
    {"acc", .feats = "Case=Acc"},
    {"voc", .feats = "Case=Voc"},
    {"ins", .feats = "Case=Ins"},
    {"loc", "NameType=Geo", .within = "np"},
    {"loc", .feats = "Case=Loc"},
    {"abl", .feats = "Case=Abl"},
    {"p1", .feats = "Person=1"},
    {"p2", .feats = "Person=2"},
    {"p3", .feats = "Person=3"},
    {"pri", .feats = "Mood=Ind|Tense=Pres|VerbForm=Fin"},
    {"pii", .feats = "Mood=Ind|Tense=Imp|VerbForm=Fin"},
    {"ifi", .feats = "Mood=Ind|Tense=Past|VerbForm=Fin"},
    {"pmp", .feats = "Mood=Ind|Tense=Pqp|VerbForm=Fin"},
    {"fti", .feats = "Mood=Ind|Tense=Fut|VerbForm=Fin"},
    {"prs", .feats = "Mood=Sub|Tense=Pres|VerbForm=Fin"},
    {"pis", .feats = "Mood=Sub|Tense=Imp|VerbForm=Fin"},
    {"fts", .feats = "Mood=Sub|Tense=Fut|VerbForm=Fin"},
    {"cni", .feats = "Mood=Cnd|VerbForm=Fin"},
    {"imp", .feats = "Mood=Imp|VerbForm=Fin"},
    {"pres", .feats = "Tense=Pres"},
    {"past pret", .feats = "Tense=Past"},
    {"fut", .feats = "Tense=Fut"},
    {"inf", .feats = "VerbForm=Inf"},
    {"ger", .feats = "VerbForm=Ger"},
    {"pp", .feats = "Tense=Past|VerbForm=Part"},
    {"pprs", .feats = "Tense=Pres|VerbForm=Part"},
    {"actv", .feats = "Voice=Act"},
    {"pasv", .feats = "Voice=Pass"},
    {"def", "Definite=Def|PronType=Art", .within = "det"},
    {"def", .feats = "Definite=Def"},
    {"ind", "PronType=Ind", .within = "prn"},
    {"ind", .feats = "Definite=Ind"},
    {"dem", .feats = "PronType=Dem"},
    {"itg", .feats = "PronType=Int"},
    {"rel", .feats = "PronType=Rel"},
    {"pers", .feats = "PronType=Prs"},
    {"pos", .feats = "Poss=Yes|PronType=Prs"},
    {"ref", .feats = "Reflex=Yes"},
    {"enc", .feats = "Clitic=Yes|Use=Enc"},
    {"pro", .feats = "Clitic=Yes|Use=Proc"},
    {"tn", .feats = "Use=Tonic"},
    {"attr", .feats = "Use=Attr"},
    {"pred", .feats = "Use=Pred"},
    {"adv", "Use=Adv", .within = "adj vblex"},
    {"ord", .feats = "NumType=Ord"},
    {"pst", .feats = "Degree=Pos"},
    {"comp", .feats = "Degree=Cmp"},
    {"sup", .feats = "Degree=Sup"},
    {"st", .feats = "Declension=Strong"},
    {"sw", .feats = "Declension=Weak"},
    {"mix", .feats = "Declension=Mixed"},
    {"cmp cmp-split", .feats = "Compound=Yes"},
    {"ant", .feats = "NameType=Giv"},
    {"cog", .feats = "NameType=Sur"},
    {"top", .feats = "NameType=Geo"},
    {"org", .feats = "NameType=Com"},
    {"abbr acr", .feats = "Abbr=Yes"},
    {"neg", .feats = "Polarity=Neg"},
    {0},
};

/* The position of the first unescaped `byte` from `at` on, or the size. */
static size_t find_mark(gv_str text, size_t at, char byte) {
    for (; at < text.size && text.data[at] != byte; at++)
        at += text.data[at] == '\\';
    return gv_min_size(at, text.size);
}

/* The same, where the first character is a word's own even if it is `byte`, as in ":::<sent>". */
static size_t find_after_word(gv_str text, char byte) {
    return find_mark(text, gv_str_starts(text, "\\") ? 2 : 1, byte);
}

/* Takes the run of <tags> that starts `rest`, and the text that follows it up to the next run. */
static bool take_tags(gv_str *rest, gv_str *tags, gv_str *text, gv_error *error) {
    size_t end = 0;
    for (; end < rest->size && rest->data[end] == '<'; end++)
        if ((end = find_mark(*rest, end, '>')) == rest->size)
            return gv_fail_as(error, GV_BAD_ROW, "a tag is opened with < and never closed");
    size_t next = find_mark(*rest, end, '<');
    *tags = (gv_str){rest->data, end};
    *text = (gv_str){rest->data + end, next - end};
    *rest = gv_str_from(*rest, next);
    return true;
}

static bool translate(gv_str tag, gv_form_analysis *analysis, gv_error *error) {
    static const gv_tag_set set = {"Apertium", "<>", CATEGORIES, DETAILS, .open = true};
    for (gv_str tags, text; tag.size > 0; analysis->part++)
        if (!take_tags(&tag, &tags, &text, error) || !gv_tag_translate(&set, tags, analysis, error))
            return false;
    return true;
}

/* Appends `text` without its escapes, or the "#" before a tail. */
static bool append_plain(gv_buffer *buffer, gv_str text, gv_error *error) {
    if (!gv_buffer_reserve(buffer, text.size, error))
        return false;
    for (size_t at = 0; at < text.size; at++) {
        if (at + 1 < text.size &&
            (text.data[at] == '\\' || (text.data[at] == '#' && text.data[at + 1] == ' ')))
            at++;
        buffer->data[buffer->size++] = text.data[at];
    }
    return true;
}

/* Adds the lemmas of the later parts, and any tail. */
static bool complete_lemma(gv_buffer *lemma, gv_str rest, gv_error *error) {
    for (gv_str tags, text; rest.size > 0;) {
        if (!take_tags(&rest, &tags, &text, error))
            return false;
        bool joined = gv_str_starts(text, "+");
        if ((joined && !gv_buffer_append(lemma, gv_str_of(" "), error)) ||
            !append_plain(lemma, gv_str_from(text, joined), error))
            return false;
    }
    return true;
}

static bool parse(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    line = gv_str_trim(line);
    if (gv_str_starts(line, "__REGEXP__"))
        return false; /* a pattern, such as for numbers, and no word */
    size_t colon = find_after_word(line, ':');
    gv_str form = {line.data, colon};
    gv_str rest = gv_str_from(line, gv_min_size(colon + 1, line.size));
    if (gv_str_starts(rest, ">:") || gv_str_starts(rest, "<:"))
        rest = gv_str_from(rest, 2);
    if (rest.size == 0)
        return gv_fail_as(error, GV_BAD_ROW,
                          "expected form:lemma<tag>...; mend the line, or set the option on_error "
                          "to skip");
    if (form.size > 1 && form.data[0] == '~')
        form = gv_str_from(form, 1); /* the mark for the post-generator */
    size_t first_tag = find_after_word(rest, '<');
    gv_str tag = gv_str_from(rest, first_tag);
    parser->form.size = parser->lemma.size = 0;
    if (!append_plain(&parser->form, form, error) ||
        !append_plain(&parser->lemma, (gv_str){rest.data, first_tag}, error) ||
        !complete_lemma(&parser->lemma, tag, error))
        return false;
    entry[GV_LEXICON_FORM] = gv_buffer_str(&parser->form);
    entry[GV_LEXICON_LEMMA] = gv_str_trim(gv_buffer_str(&parser->lemma));
    entry[GV_LEXICON_TAG] = gv_unless_blank(tag);
    return true;
}

const gv_dialect gv_apertium_dialect = {parse, .translate = translate};
