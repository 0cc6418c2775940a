#include "generation/forms.h"

/* Of several forms, the lexicon's beats the treebank's; then the regular one, the commonest, the
 * first. */
static int compare_forms(const gv_rule *a, const gv_rule *b, const char *regular) {
    int order = GV_ORDER(a->origin, b->origin);
    order = order || !regular ? order : gv_same(a->value, regular) - gv_same(b->value, regular);
    order = order ? order : GV_ORDER(a->count, b->count);
    order = order ? order : GV_ORDER(strlen(b->value), strlen(a->value));
    return order ? order : strcmp(b->value, a->value);
}

/* "ADJ Plur" serves for "ADJ Fem Plur" too. */
static bool fits_slot(const char *context, const char *slot) {
    const char *number = strchr(context, ' '), *wanted = strrchr(slot, ' ');
    return gv_same(context, slot) ||
           (slot[0] == 'A' && context[0] == 'A' && number && wanted && gv_same(number, wanted));
}

static const char *listed_form(gv_draft *draft, const char *lemma, const char *slot,
                               gv_rule_origin least, const char *regular) {
    gv_rule_list rules = gv_rules_of(draft->book, "form", lemma);
    const gv_rule *best = NULL;
    for (const gv_rule *rule = rules.items; rule && rule < rules.items + rules.count; rule++)
        if (rule->origin >= least && fits_slot(rule->context, slot) &&
            (!best || compare_forms(rule, best, regular) > 0))
            best = rule;
    return best ? best->value : NULL;
}

static const char *form_by_endings(gv_draft *draft, const char *lemma, const char *slot) {
    for (size_t size = GV_LONGEST_ENDING; size > 0; size--) {
        size_t start = gv_ending_start(gv_str_of(lemma), size);
        const char *ending = gv_rule_best(draft->book, "ending", lemma + start, slot);
        if (ending[0])
            return gv_draft_print(draft, "%.*s%s", (int)start, lemma, ending);
    }
    return NULL;
}

static const char *form_by_rules(gv_draft *draft, const gv_ending_rules *rules, const char *lemma,
                                 size_t column) {
    gv_str stem, ending = gv_ending_rules_find(rules, gv_str_of(lemma), column, &stem);
    return ending.data ? gv_draft_print(draft, "%.*s%s", (int)stem.size, stem.data, ending.data)
                       : NULL;
}

/* The slots of the columns of verbs.tsv. */
static const char *const VERB_COLUMNS[GV_VERB_WIDTH] = {"",
                                                        "VERB Ind Pres 3 Sing",
                                                        "VERB Ind Past 3 Sing",
                                                        "VERB Ind Past 3 Plur",
                                                        "VERB Part Masc Sing",
                                                        "VERB Ind Fut 3 Sing",
                                                        "VERB Ind Imp 3 Sing",
                                                        "VERB Ind Pres 3 Plur"};

static const char *simple_form(gv_draft *draft, const char *lemma, const char *slot) {
    const char *regular = NULL;
    for (size_t column = 1; column < GV_VERB_WIDTH; column++)
        if (gv_same(slot, VERB_COLUMNS[column]))
            regular = form_by_rules(draft, &draft->tables->verbs, lemma, column);
    const char *listed = listed_form(draft, lemma, slot, GV_ORIGIN_TREEBANK, regular);
    return listed ? listed : regular;
}

bool gv_can_conjugate(gv_draft *draft, const char *lemma) {
    return gv_word_count(draft, lemma, "VERB") > 0 || simple_form(draft, lemma, VERB_COLUMNS[1]) ||
           form_by_endings(draft, lemma, VERB_COLUMNS[2]);
}

/* A `derived` row makes one slot's form from another's: vendido, vendidas. */
static const char *derived_form(gv_draft *draft, const char *lemma, const char *slot) {
    gv_rule_list rules = gv_rules_of(draft->book, "derived", slot);
    for (size_t i = 0; i < rules.count; i++) {
        const char *base = simple_form(draft, lemma, rules.items[i].context);
        gv_str endings[2] = {{0}};
        if (!base || gv_str_split(gv_str_of(rules.items[i].value), '>', endings, 2) != 2 ||
            !gv_str_ends(gv_str_of(base), gv_draft_keep(draft, endings[0])))
            continue;
        return gv_draft_print(draft, "%.*s%s", (int)(strlen(base) - endings[0].size), base,
                              endings[1].data);
    }
    return NULL;
}

const char *gv_verb_form_of(gv_draft *draft, const char *lemma, const char *slot) {
    if (gv_same(slot, "VERB Inf"))
        return lemma;
    const char *form = simple_form(draft, lemma, slot);
    form = form ? form : derived_form(draft, lemma, slot);
    form = form ? form : form_by_endings(draft, lemma, slot);
    return form ? form : lemma;
}

static bool is_plural(gv_draft *draft, const char *word) {
    const char *lemma = gv_rule_best(draft->book, "lemma", word, "NOUN");
    gv_rule_list forms = gv_rules_of(
        draft->book, "form", lemma[0] && !gv_in_lexicon(draft, word, "NOUN") ? lemma : word);
    double balance = 0;
    for (const gv_rule *rule = forms.items; rule && rule < forms.items + forms.count; rule++)
        if (gv_same(rule->value, word) && rule->context[0] == 'N')
            balance += gv_rule_weight(rule) * (strstr(rule->context, "Plur") ? 1 : -1e6);
    return balance > 0;
}

static const char *agreeing_word(gv_draft *draft, const char *word, const char *pos,
                                 gv_agreement agreement) {
    const char *number = gv_number_name(agreement), *form = NULL;
    const char *slots[] = {
        gv_draft_print(draft, "%s %s %s", pos, gv_agreed_gender(agreement), number),
        gv_draft_print(draft, "%s %s", pos, number)};
    if (pos[0] == 'V')
        return gv_verb_form_of(draft, word, slots[0]);
    bool noun = pos[0] == 'N';
    if (noun ? agreement.plural == is_plural(draft, word)
             : !agreement.plural && !agreement.feminine)
        return word;
    const char *lemmas[] = {word, gv_rule_best(draft->book, "lemma", word, pos)};
    if (!noun && strncmp(lemmas[1], word, strlen(word) - 1) != 0)
        lemmas[1] = word; /* a lexicon may list an adjective under another word */
    for (int origin = GV_ORIGIN_LEXICON; origin >= GV_ORIGIN_TREEBANK; origin--)
        for (size_t i = 0; !form && i < GV_COUNT(lemmas) * GV_COUNT(slots); i++)
            form = listed_form(draft, lemmas[i / 2], slots[i % 2], (gv_rule_origin)origin,
                               noun || agreement.plural ? word : NULL);
    if (!form && noun && agreement.plural)
        form = form_by_rules(draft, &draft->tables->nouns, word, GV_NOUN_PLURAL);
    bool declines = noun ? agreement.plural
                         : gv_word_count(draft, word, "ADV") <= gv_word_count(draft, word, pos);
    for (size_t i = 0; !form && declines && i < GV_COUNT(slots); i++)
        form = form_by_endings(draft, word, slots[i]);
    return form ? form : word;
}

const char *gv_agreeing_form(gv_draft *draft, const char *lemma, const char *pos,
                             gv_agreement agreement) {
    gv_str rest = gv_str_of(lemma);
    const char *form = "";
    bool agrees = true;
    for (gv_str part; gv_str_next(&rest, ' ', &part);) {
        const char *word = gv_draft_keep(draft, part);
        agrees = agrees && word[0] && gv_word_count(draft, word, "ADP") == 0;
        bool follows_noun = pos[0] == 'N' && form[0];
        if (agrees && (!follows_noun || agreement.plural))
            word = agreeing_word(draft, word, pos, agreement);
        form = form[0] ? gv_draft_print(draft, "%s %s", form, word) : word;
    }
    return form;
}

/* How far the rows of that origin lean towards the feminine. */
static double femininity(gv_draft *draft, const char *noun, gv_rule_origin origin, bool counts) {
    gv_rule_list rules = gv_rules_of(draft->book, "gender", noun);
    double balance = 0;
    for (const gv_rule *rule = rules.items; rule && rule < rules.items + rules.count; rule++)
        if (!rule->context[0] && (counts || rule->origin == origin))
            balance += (counts ? (double)rule->count : 1) * (gv_same(rule->value, "Fem") ? 1 : -1);
    return balance;
}

/* A lexicon that gives no gender loses to a rule for that very word or a telling ending: el hambre.
 */
static bool is_feminine(gv_draft *draft, const char *word) {
    enum { TELLING_BYTES = 3 };
    double balance = 0;
    for (int origin = GV_ORIGIN_USER; balance == 0 && origin >= GV_ORIGIN_TREEBANK; origin--)
        balance = femininity(draft, word, (gv_rule_origin)origin, origin == GV_ORIGIN_TREEBANK);
    gv_str stem,
        guess = gv_ending_rules_find(&draft->tables->nouns, gv_str_of(word), GV_NOUN_GENDER, &stem);
    if (balance == 0 && guess.data)
        return gv_str_is(guess, "Fem") && (strlen(word) - stem.size >= TELLING_BYTES ||
                                           gv_rules_of(draft->book, "gender", word).count == 0);
    for (size_t size = GV_LONGEST_ENDING; balance == 0 && size > 0; size--) {
        const char *ending = word + gv_ending_start(gv_str_of(word), size);
        balance = gv_rule_count(draft->book, "ending", ending, "NOUN Fem Sing", NULL) -
                  gv_rule_count(draft->book, "ending", ending, "NOUN Masc Sing", NULL);
    }
    return balance > 0;
}

gv_agreement gv_noun_features(gv_draft *draft, const char *noun) {
    const char *word = gv_draft_keep(draft, (gv_str){noun, strcspn(noun, " ")});
    bool plural = is_plural(draft, word);
    const char *lemma = gv_rule_best(draft->book, "lemma", word, "NOUN");
    if (plural && lemma[0] && femininity(draft, word, GV_ORIGIN_LEXICON, false) == 0)
        word = lemma; /* a treebank's plurals are counted under it */
    /* A lexicon drawn from text may have met only the plural. */
    const char *met = listed_form(draft, word, "NOUN Fem Plur", GV_ORIGIN_LEXICON, NULL);
    const char *other = listed_form(draft, word, "NOUN Masc Plur", GV_ORIGIN_LEXICON, NULL);
    if (gv_rules_of(draft->book, "gender", word).count == 0 && (met || other))
        return (gv_agreement){!other, plural};
    return (gv_agreement){is_feminine(draft, word), plural};
}

bool gv_name_is_feminine(gv_draft *draft, const char *word, gv_str name) {
    gv_str rest = name;
    gv_str_next(&rest, ' ', &name);
    const gv_value *row = gv_ending_rules_row(&draft->tables->nouns, name);
    const char *listed = gv_rule_best(draft->book, "gender", word, "as a name");
    if (listed[0] || row)
        return gv_str_is(listed[0] ? gv_str_of(listed) : row[GV_NOUN_GENDER].bytes, "Fem");
    return gv_noun_features(draft, word).feminine;
}

bool gv_in_lexicon(gv_draft *draft, const char *lemma, const char *pos) {
    gv_rule_list rules = gv_rules_of(draft->book, "word", lemma);
    for (size_t i = 0; i < rules.count; i++)
        if (rules.items[i].origin > GV_ORIGIN_TREEBANK && gv_same(rules.items[i].value, pos))
            return true;
    return false;
}
