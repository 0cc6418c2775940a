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
        *at = *at == '.' ? point[0] : *at == ',' ? group[0] : *at;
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
        const gv_node *count = gv_node_of(draft, node->source->first_child);
        node->agreement = (gv_agreement){.plural = count && !gv_in_class(draft, count, "singular")};
        if (before_noun)
            gv_draft_add(draft, head, node->place + GV_AT_COMPOUND, GV_DEP_CASE, genitive,
                         "follows a large number");
    } else if (before_noun && is_year(node) && !gv_in_class(draft, head, "month") && genitive[0] &&
               (!head->agreement.plural || gv_dependent(draft, head, GV_DEP_DET))) {
        node->place = gv_pivot(head) + GV_AT_POSSESSOR;
        gv_draft_add(draft, node, 0, GV_DEP_CASE, genitive, "marks a year");
    }
}

void gv_build_date(gv_draft *draft, gv_node *noun) {
    bool month = gv_in_class(draft, noun, "month"), day = gv_in_class(draft, noun, "weekday");
    const char *link = gv_function_word(draft, "date link");
    if ((!month && !day) || !link[0] || !noun->lemma)
        return;
    double place = gv_pivot(noun);
    GV_EACH_CHILD(child, draft, noun) {
        if (!month || !is_digit(child->word[0]))
            continue;
        if (is_year(child)) {
            gv_draft_add(draft, child, 0, GV_DEP_CASE, link, "joins a date");
            gv_node *before = draft->nodes[child->source->id - 1];
            if (gv_same(before->word, ","))
                gv_silence(before);
        } else {
            day = true;
            child->place = place + GV_AT_CLITIC;
            gv_draft_add(draft, noun, place + GV_AT_AUXILIARY, GV_DEP_CASE, link, "joins a date");
        }
    }
    noun->bare = true;
    if (!day || gv_dependent(draft, noun, GV_DEP_DET) || noun->role > GV_DEP_NMOD)
        return;
    gv_node *preposition = gv_dependent(draft, noun, GV_DEP_CASE);
    if (preposition)
        gv_settle(preposition, gv_given(draft, preposition, "day"), "before a day");
    const gv_node *modifier = gv_dependent(draft, noun, GV_DEP_AMOD);
    gv_draft_add(draft, noun, (modifier ? gv_pivot(modifier) : place) + GV_AT_NEGATION, GV_DEP_DET,
                 gv_article(draft, "Def"), "a day has the article")
        ->agreement = noun->agreement;
}
