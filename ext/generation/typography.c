/* Capitals, spaces and opening marks. */
#include "generation/forms.h"
#include "generation/passes.h"

static const char *capitalized(gv_draft *draft, const char *word) {
    return !gv_failed(draft->error) && gv_capitalize(gv_str_of(word), &draft->scratch, draft->error)
               ? gv_draft_keep(draft, gv_buffer_str(&draft->scratch))
               : "";
}

/* As the treebank spells each word (ONU), or else with a capital; but not the de of a name. */
static const char *as_name(gv_draft *draft, const char *words) {
    gv_str rest = gv_str_of(words);
    const char *name = "";
    for (gv_str part; gv_str_next(&rest, ' ', &part);) {
        const char *word = gv_draft_keep(draft, part),
                   *spelled = gv_rule_best(draft->book, "name", word, "");
        if (!name[0] || (gv_word_count(draft, word, "ADP") == 0 && part.size > 3))
            word = spelled[0] ? spelled : capitalized(draft, word);
        name = name[0] ? gv_draft_print(draft, "%s %s", name, word) : word;
    }
    return name;
}

void gv_write_capitals(gv_draft *draft) {
    for (size_t i = 0; i < draft->said_count; i++) {
        gv_node *node = draft->said[i];
        if (!node->kept && node->capital &&
            (!node->source || gv_has_capital(node->source->spelling)))
            node->form = as_name(draft, node->form);
    }
}

static bool is_mark(const gv_node *node) {
    return node->part == GV_POS_PUNCT ||
           (node->kept && !node->word[1] && strchr("%$", node->word[0]));
}

static bool is_one_of(const gv_node *node, const char *marks) {
    return node->part == GV_POS_PUNCT && node->form[0] &&
           strspn(node->form, marks) == strlen(node->form);
}

static bool joins_previous(gv_draft *draft, const gv_node *node) {
    return node->source && node->source->id > 1 &&
           draft->tree->words[node->source->id - 1].unspaced;
}

/* Brackets and stops always cling. Quotes and dashes cling as they did, and so do parts of "$5". */
static bool is_unspaced(gv_draft *draft, const gv_node *node, const gv_node *next) {
    if (is_one_of(next, ".,;:!?)]}") || is_one_of(node, "([{") ||
        (!node->source && node->part == GV_POS_PUNCT))
        return true;
    if (node->source && next->source && node->source->id + 1 == next->source->id &&
        (is_mark(node) || is_mark(next) || (node->kept && next->kept)))
        return node->source->unspaced;
    if (node->source && is_mark(node) && node->source->unspaced && !is_one_of(node, ".,;:!?)]}%") &&
        !is_mark(next))
        return !joins_previous(draft, node) || is_one_of(node, "-/");
    return is_mark(next) && joins_previous(draft, next);
}

/* Whether the source began with a capital here: at its start, or at that of a quotation. */
static bool starts_capital(gv_draft *draft, size_t id) {
    while (id <= draft->tree->count && draft->tree->words[id].pos == GV_POS_PUNCT)
        id++;
    return id <= draft->tree->count && (gv_has_capital(draft->tree->words[id].spelling) ||
                                        draft->tree->words[id].pos == GV_POS_NUM);
}

void gv_write_sentence(gv_draft *draft) {
    bool capital = starts_capital(draft, 1);
    for (size_t i = 0; i < draft->said_count; i += draft->said[i]->span) {
        gv_node *node = draft->said[i];
        size_t next = i + node->span;
        node->unspaced = next < draft->said_count &&
                         is_unspaced(draft, draft->said[next - 1], draft->said[next]);
        if (node->part != GV_POS_PUNCT) {
            node->token = capital && !node->kept ? capitalized(draft, node->token) : node->token;
            node->form = capital && !node->kept ? capitalized(draft, node->form) : node->form;
            capital = false;
        } else if (node->source && !is_one_of(node, ",;-()/") &&
                   !(joins_previous(draft, node) && !is_one_of(node, ".?!:"))) {
            size_t id = node->source->id + 1;
            capital |= starts_capital(draft, id) && draft->tree->words[id].pos != GV_POS_PROPN &&
                       draft->tree->words[id].pos != GV_POS_NUM;
        }
    }
}

void gv_open_question(gv_draft *draft, gv_node *mark) {
    const char *opening = gv_rule_best(draft->book, "opening", mark->word, "");
    gv_node *head = gv_node_of(draft, mark->source->head);
    if (!opening[0] || !head)
        return;
    const gv_word *first = head->source->first_child;
    double place = first->pos == GV_POS_PUNCT && first->id < head->source->id
                       ? (double)first->id + GV_STEP
                       : -3;
    gv_node *added =
        gv_draft_add(draft, head, place, GV_DEP_OTHER, opening, "opens what the last mark closes");
    added->part = GV_POS_PUNCT;
    added->relation = "punct";
}

const char *gv_draft_text(gv_draft *draft) {
    gv_buffer *text = &draft->scratch;
    text->size = 0;
    for (size_t i = 0; i < draft->said_count && !gv_failed(draft->error);
         i += draft->said[i]->span) {
        const gv_node *node = draft->said[i];
        if (gv_buffer_append(text, gv_str_of(node->token), draft->error) && !node->unspaced &&
            i + node->span < draft->said_count)
            gv_buffer_append(text, gv_str_of(" "), draft->error);
    }
    return gv_draft_keep(draft, gv_buffer_str(text));
}
