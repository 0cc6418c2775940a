/* Words that the two languages spell alike. */
#include "generation/dictionary.h"
#include "generation/forms.h"

double gv_likeness(const char *a, const char *b) {
    size_t rows = strnlen(a, GV_LONGEST_COMPARED), columns = strnlen(b, GV_LONGEST_COMPARED);
    size_t longest[GV_LONGEST_COMPARED + 1] = {0};
    for (size_t i = 0; i < rows; i++)
        for (size_t j = 0, diagonal = 0; j < columns; j++) {
            size_t above = longest[j + 1];
            longest[j + 1] = a[i] == b[j] ? diagonal + 1 : gv_max_size(above, longest[j]);
            diagonal = above;
        }
    double share = (double)longest[columns] / (double)gv_max_size(gv_max_size(rows, columns), 1);
    return share < 0.5 ? 0 : share;
}

/* The word as the target would spell it: ph is f. */
static const char *respelled(gv_draft *draft, const char *word) {
    const char *spelled = "";
    for (size_t size; *word; word += size) {
        const char *pair = gv_rule_best(draft->book, "translation",
                                        gv_draft_print(draft, "%.2s", word), "spelling");
        const char *letter = gv_draft_print(draft, "%.1s", word),
                   *single = gv_rule_best(draft->book, "translation", letter, "spelling");
        size = pair[0] && word[1] ? 2 : 1;
        spelled = gv_draft_print(draft, "%s%s", spelled,
                                 pair[0]     ? pair
                                 : single[0] ? single
                                             : letter);
    }
    return spelled;
}

static void try_cognate(gv_gathering *self, const char *guess) {
    gv_draft *draft = self->draft;
    if (gv_word_count(draft, guess, self->pos) == 0 && !gv_failed(draft->error) &&
        gv_plain_spelling(gv_str_of(guess), &draft->scratch, draft->error)) {
        const char *plain = gv_draft_keep(draft, gv_buffer_str(&draft->scratch));
        const char *listed = gv_rule_best(draft->book, "plain", plain, self->pos);
        guess = listed[0] ? listed : plain;
    }
    if (gv_in_lexicon(draft, guess, self->pos) && self->count < GV_MOST_GATHERED)
        self->items[self->count++] = (gv_word_option){guess, .weight = 1};
}

/* -tion becomes -ción, if that gives a word that the lexicon knows. A short word could be anything.
 */
void gv_gather_cognates(gv_gathering *self) {
    enum { SHORTEST_STEM = 3, SHORTEST_WORD = 5 };
    gv_draft *draft = self->draft;
    const char *word = self->node->source_lemma;
    size_t size = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    if (word[size] || size < SHORTEST_WORD || size > GV_LONGEST_COMPARED)
        return;
    for (size_t stem = gv_max_size(SHORTEST_STEM, size - gv_min_size(size, GV_LONGEST_SUFFIX));
         stem <= size && self->count == 0; stem++) {
        gv_rule_list rules =
            gv_rules_of(draft->book, "translation", gv_draft_print(draft, "-%s", word + stem));
        const char *start =
            rules.count ? respelled(draft, gv_draft_keep(draft, (gv_str){word, stem})) : "";
        for (size_t i = 0; i < rules.count; i++)
            if (gv_same(rules.items[i].context, "cognate"))
                try_cognate(self, gv_draft_print(draft, "%s%s", start, rules.items[i].value + 1));
    }
}
