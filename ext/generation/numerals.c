/* Numbers and dates, as the target writes them. */
#include "generation/passes.h"

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_year(const gv_node *node) {
    const char *word = node->word;
    return strlen(word) == 4 && strspn(word, "0123456789") == 4 &&
           (word[0] == '1' || word[0] == '2');
}

/* 1,234.5 and no other shape, so that versions and times stay as they are. */
static bool is_decimal(const char *word) {
    static const char DIGITS[] = "0123456789";
    size_t at = strspn(word, DIGITS);
    while (at > 0 && word[at] == ',' && strspn(word + at + 1, DIGITS) == 3)
        at += 4;
    if (at > 0 && word[at] == '.' && is_digit(word[at + 1]))
        at += 1 + strspn(word + at + 1, DIGITS);
    return at > 0 && !word[at];
}

static void write_digits(gv_draft *draft, gv_node *node) {
    const char *point = gv_function_word(draft, "decimal mark"),
               *group = gv_function_word(draft, "thousands mark");
    if (!is_decimal(node->word) || strlen(point) != 1 || strlen(group) != 1)
        return;
    char *digits = (char *)gv_draft_keep(draft, gv_str_of(node->word));
    for (char *at = digits; *at; at++)
        if (!is_digit(*at))
            *at = *(*at == '.' ? point : group);
    node->form = digits;
}

void gv_write_numeral(gv_draft *draft, gv_node *node) {
    gv_node *head = node->head;
    bool before_noun = gv_is_nominal(head) && node->place < gv_pivot(head) &&
                       node->role != GV_DEP_NSUBJ && !node->source->preposition;
    const char *genitive = gv_function_word(draft, "genitive");
    if (is_digit(node->word[0]) && !node->settled) {
        node->kept = node->settled = true;
        node->reason = "number";
        if (head->part != GV_POS_PROPN || before_noun) /* Rule 26.1 */
            write_digits(draft, node);
    }
    gv_node *previous = draft->nodes[node->source->id - 1];
    if (gv_in_class(draft, node, "round number") && gv_in_class(draft, previous, "indefinite"))
        gv_silence(previous); /* a hundred: cien */
    if (gv_same(head->word, "%") && node->head->source->id == node->source->id + 1 &&
        !gv_dependent(draft, head, GV_DEP_DET) && head->role <= GV_DEP_NMOD &&
        gv_same(gv_function_word(draft, "percentage"), "article"))
        gv_draft_add(draft, head, node->place + GV_AT_CLITIC, GV_DEP_DET, gv_article(draft, "Def"),
                     "a percentage has the article");
    if (gv_in_class(draft, node, "large number")) { /* dos millones de casas */
        node->agreement = (gv_agreement){.plural = !gv_in_class(draft, previous, "singular")};
        if (before_noun)
            gv_draft_add(draft, head, node->place + GV_AT_COMPOUND, GV_DEP_CASE, genitive,
                         "follows a large number");
    } else if (before_noun && is_year(node) && !gv_in_class(draft, head, "month") && genitive[0] &&
               (!head->agreement.plural || gv_dependent(draft, head, GV_DEP_DET))) {
        node->place = gv_pivot(head) + GV_AT_POSSESSOR;
        gv_draft_add(draft, node, 0, GV_DEP_CASE, genitive, "marks a year");
    }
}

void gv_write_ordinal(gv_draft *draft, gv_node *node) {
    int digits = (int)strspn(node->word, "0123456789");
    const char *mark =
        digits ? gv_rule_best(draft->book, "translation", node->word + digits, "after digits") : "";
    if (!node->settled && mark[0])
        gv_settle(
            node,
            gv_draft_print(draft, "%.*s%s", digits, node->word, gv_same(mark, "-") ? "" : mark),
            "number");
}

static gv_node *word_at(gv_draft *draft, size_t id) {
    return draft->nodes[id <= draft->tree->count ? id : 0];
}

static bool is_day(const gv_node *node) {
    size_t digits = strspn(node->word, "0123456789");
    return digits > 0 && digits <= 2 && !strpbrk(node->word, ".,:");
}

/* Treebanks disagree on a date's head, so its words are found by their order. Returns the head if
 * it has a day. */
static gv_node *order_date(gv_draft *draft, gv_node *month, const char *link) {
    size_t id = month->source->id;
    gv_node *day = is_day(word_at(draft, id + 1)) ? word_at(draft, ++id) : word_at(draft, id - 1);
    gv_node *comma = gv_same(word_at(draft, id + 1)->word, ",") ? word_at(draft, ++id) : NULL;
    gv_node *year = word_at(draft, id + 1);
    if (is_year(year) && (year->head == month || year->head == day)) {
        gv_draft_add(draft, year, 0, GV_DEP_CASE, link, "joins a date");
        if (comma)
            gv_silence(comma);
    }
    if (!is_day(day) || (day->head != month && month->head != day))
        return NULL;
    gv_draft_add(draft, month, gv_pivot(month) + GV_AT_AUXILIARY, GV_DEP_CASE, link,
                 "joins a date");
    if (day->head == month)
        day->place = gv_pivot(month) + GV_AT_CLITIC;
    else
        month->place = gv_pivot(day) + GV_AT_ADJECTIVE;
    if (day->source->id > month->source->id || day->head == month)
        gv_settle(day, gv_draft_keep(draft, (gv_str){day->word, strspn(day->word, "0123456789")}),
                  "number");
    return day->head == month ? month : day;
}

void gv_build_date(gv_draft *draft, gv_node *noun) {
    bool month = gv_in_class(draft, noun, "month");
    const char *link = gv_function_word(draft, "date link");
    if (!link[0] || !noun->lemma || !(month || gv_in_class(draft, noun, "weekday")))
        return;
    noun->bare = true;
    gv_node *day = month ? order_date(draft, noun, link) : noun;
    if (!day || gv_dependent(draft, day, GV_DEP_DET) || day->role > GV_DEP_NMOD)
        return;
    gv_node *preposition = gv_dependent(draft, day, GV_DEP_CASE);
    const char *given = preposition ? gv_given(draft, preposition, "day") : "";
    if (given[0])
        gv_settle(preposition, given, "before a day");
    const gv_node *first = gv_dependent(draft, day, GV_DEP_AMOD);
    gv_draft_add(draft, day, gv_pivot(first ? first : day) + GV_AT_NEGATION, GV_DEP_DET,
                 gv_article(draft, "Def"), "a day has the article")
        ->agreement = month ? (gv_agreement){0} : noun->agreement;
}
