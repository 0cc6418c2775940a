/* Puts a draft's words in order, inflects them, and joins those that are written as one. */
#include "generation/forms.h"
#include "generation/passes.h"

static int compare_places(const void *left, const void *right) {
    const gv_node *a = *(gv_node *const *)left, *b = *(gv_node *const *)right;
    return a->place != b->place ? GV_ORDER(a->place, b->place) : GV_ORDER(a->id, b->id);
}

/* "Insects were bred, small flies": a dependent that stands apart from its head keeps its place. */
static gv_node *ordered_under(gv_draft *draft, const gv_node *node) {
    enum { MOST_STEPS = 3, FURTHEST = 200 };
    gv_node *head = node->head;
    if (!node->source || node->place != gv_pivot(node) || head->source != node->source->head)
        return head;
    /* "But it was sold and rebuilt", with *but* hung from the last verb. */
    if (head->source && head->head->source && node->source->id < head->head->source->id &&
        head->head->source->id < head->source->id && head->place == gv_pivot(head))
        return head->head;
    for (int step = 0; step < MOST_STEPS && head->source && head->head->source &&
                       head->source->id < node->source->id;
         step++) {
        const gv_word *upper = head->source->head;
        size_t id = head->source->id + 1, end = gv_min_size(node->source->id, id + FURTHEST);
        while (id < end && upper != &draft->tree->words[id] && upper != draft->tree->words[id].head)
            id++;
        if (id == end || head->place != gv_pivot(head))
            break;
        head = head->head;
    }
    return head;
}

static void link_children(gv_draft *draft) {
    gv_node **sorted = draft->said;
    for (size_t i = 0; i < draft->count; i++)
        (sorted[i] = draft->nodes[i])->id = i;
    qsort(sorted + 1, draft->count - 1, sizeof *sorted, compare_places);
    for (size_t i = draft->count; i-- > 1;) {
        sorted[i]->id = 0;
        sorted[i]->above = ordered_under(draft, sorted[i]);
        sorted[i]->next_sibling = sorted[i]->above->first_child;
        sorted[i]->above->first_child = sorted[i];
    }
}

/* Moving words can bring two commas together, and translating them two like prepositions. */
static bool is_left_over(const gv_node *previous, const gv_node *node) {
    if (gv_same(node->word, ","))
        return gv_same(previous->word, ",");
    const char *space = previous->form ? strrchr(previous->form, ' ') : NULL;
    return node->role == GV_DEP_CASE && node->part == GV_POS_ADP && !node->kept && node->form &&
           previous->form && previous->part == GV_POS_ADP &&
           gv_same(space ? space + 1 : previous->form, node->form);
}

/* Walks without recursion, using up the lists of children. A `span` marks a node as passed. */
static void put_in_order(gv_draft *draft) {
    for (gv_node *node = draft->nodes[0]; node;) {
        gv_node *child = node->first_child;
        if (node->span == 0 && (!child || child->place > gv_pivot(node))) {
            node->span = 1;
            node->silent |=
                draft->said_count > 0 && is_left_over(draft->said[draft->said_count - 1], node);
            if (!node->silent) {
                draft->said[draft->said_count++] = node;
                node->id = draft->said_count;
            }
        }
        if (child)
            node->first_child = child->next_sibling;
        node = child ? child : node->above;
    }
}

static const char *member_of(gv_draft *draft, gv_node *node) {
    gv_str forms[4];
    size_t count = gv_str_split(gv_str_of(node->paradigm), '/', forms, GV_COUNT(forms));
    node->lemma = gv_draft_keep(draft, forms[0]);
    return gv_draft_keep(draft,
                         forms[count == 4 ? 2 * node->agreement.plural + node->agreement.feminine
                                          : node->agreement.plural]);
}

static const char *inflected(gv_draft *draft, gv_node *node) {
    if (node->paradigm)
        return member_of(draft, node);
    if (!node->lemma)
        return node->spelling;
    if (node->slot)
        return gv_verb_form_of(draft, node->lemma, node->slot);
    if (gv_is_nominal(node) || node->part == GV_POS_ADJ)
        return gv_agreeing_form(draft, node->lemma, node->part == GV_POS_ADJ ? "ADJ" : "NOUN",
                                node->agreement);
    return node->lemma;
}

/* A prefix that ends in a hyphen is written as one with its word. */
static const char *with_prefix(gv_draft *draft, const gv_node *node) {
    int size = (int)strlen(node->prefix);
    bool bound = node->prefix[size - 1] == '-';
    return gv_draft_print(draft, "%.*s%s%s", size - bound, node->prefix, bound ? "" : " ",
                          node->form);
}

/* Buen día, el agua, padres e hijos: `before` rows match the next word, or how it begins. */
static void adapt_to_next(gv_draft *draft, gv_node *node, const gv_node *next) {
    gv_rule_list rules =
        node->kept ? (gv_rule_list){0} : gv_rules_of(draft->book, "before", node->form);
    size_t longest = 0;
    const char *next_word = next->kept ? next->word : next->form;
    for (size_t i = 0; i < rules.count; i++) {
        const char *context = rules.items[i].context;
        size_t size = strlen(context);
        bool fits = gv_same(context, "its noun")
                        ? gv_is_nominal(node->head) && node->role != GV_DEP_CONJ &&
                              node->place < gv_pivot(node->head)
                        : size > 0 && context[size - 1] == '-' &&
                              strncmp(next_word, context, size - 1) == 0;
        if (fits && size > longest) {
            longest = size;
            node->form = rules.items[i].value;
        }
    }
    if (node->role == GV_DEP_DET && next == node->head && !next->kept && next->agreement.feminine &&
        !next->agreement.plural) {
        gv_str noun = {next->form, strcspn(next->form, " ")};
        const char *own = gv_rule_best(draft->book, "before", node->form, "stressed a");
        if (own[0] && gv_ending_rules_find(&draft->tables->nouns, noun, GV_NOUN_ARTICLE, NULL).data)
            node->form = own;
    }
}

/* An `enclitic` row rewrites the verb's ending, for any clitic or for that one: vendiéndolo. */
static const char *with_enclitic(gv_draft *draft, const char *host, const char *clitic) {
    enum { LONGEST = 5 };
    size_t size = strlen(host);
    for (size_t start = size - gv_min_size(size, LONGEST); start < size; start++) {
        const char *whole = gv_rule_best(draft->book, "enclitic", host + start, clitic);
        const char *ending = gv_rule_best(draft->book, "enclitic", host + start, "");
        if (whole[0] || ending[0])
            return gv_draft_print(draft, "%.*s%s%s", (int)start, host, whole[0] ? whole : ending,
                                  whole[0] ? "" : clitic);
    }
    return gv_draft_print(draft, "%s%s%s", host,
                          gv_rule_best(draft->book, "function", "", "clitic joiner"), clitic);
}

static const char *contracted(gv_draft *draft, const gv_node *node, const gv_node *next) {
    const char *space = strrchr(node->token, ' '), *last = space ? space + 1 : node->token;
    size_t size = strcspn(next->token, " ");
    if (node->kept || next->kept || (next->clitic && !node->clitic) ||
        (next->role == GV_DEP_CASE && next->part != GV_POS_DET))
        return NULL;
    const char *joined = gv_rule_best(draft->book, "contraction", last,
                                      gv_draft_keep(draft, (gv_str){next->token, size}));
    return joined[0] ? gv_draft_print(draft, "%.*s%s%s", (int)(last - node->token), node->token,
                                      joined, next->token + size)
                     : NULL;
}

static void join_tokens(gv_draft *draft) {
    gv_node *first = NULL;
    const char *tail = "";
    for (size_t i = 0; i < draft->said_count; i++) {
        gv_node *node = draft->said[i];
        node->token = node->form;
        const char *joined = !first           ? NULL
                             : node->enclitic ? with_enclitic(draft, first->token, node->form)
                                              : contracted(draft, first, node);
        if (joined) {
            first->token = joined;
            first->span++;
            node->span = 0;
        } else {
            first = node;
        }
        tail = node->tail[0] ? node->tail : node->enclitic ? tail : "";
        if (node->tail[0])
            node->form = gv_draft_print(draft, "%s %s", node->form, tail);
        if (tail[0] && !(i + 1 < draft->said_count && draft->said[i + 1]->enclitic))
            first->token = gv_draft_print(draft, "%s %s", first->token, tail);
    }
}

void gv_finish_draft(gv_draft *draft) {
    if (gv_failed(draft->error) ||
        !GV_RESERVE(draft->said, draft->said_capacity, draft->count, draft->error))
        return;
    link_children(draft);
    put_in_order(draft);
    for (size_t i = 0; i < draft->said_count; i++)
        if (!draft->said[i]->form)
            draft->said[i]->form = inflected(draft, draft->said[i]);
    for (size_t i = 0; i < draft->said_count; i++)
        if (draft->said[i]->prefix && !draft->said[i]->kept)
            draft->said[i]->form = with_prefix(draft, draft->said[i]);
    for (size_t i = 0; i + 1 < draft->said_count; i++)
        adapt_to_next(draft, draft->said[i], draft->said[i + 1]);
    gv_write_capitals(draft);
    join_tokens(draft);
    gv_write_sentence(draft);
}
