/* A noun before another: voter registration, space telescope, President Obama. */
#include "generation/forms.h"
#include "generation/passes.h"

/* A compound is made plural, or given the article, only on clear evidence. */
static const double PLURAL_RATIO = 1.5;
static const double COMPOUND_ARTICLE_SHARE = 0.75;

/* A noun and its adjective share a stem. A space numbers its words alphabetically, so they are
 * near. */
enum { SHORTEST_STEM = 4, LONGEST_SUFFIX = 5, NEARBY = 30 };

static void keep_as_name(gv_node *node) {
    node->lemma = node->form = NULL;
    node->part = GV_POS_PROPN;
    node->kept = true;
    node->reason = "name";
}

void gv_keep_in_name(gv_node *node) {
    if (node->source->pos == GV_POS_PROPN && !node->settled && !strchr(node->word, ' '))
        keep_as_name(node);
}

/* The RM-34 rocket. */
static bool is_label(gv_draft *draft, const gv_node *node) {
    return node->part == GV_POS_NUM && node->source->id > 1 &&
           gv_has_capital(node->source->spelling) && !gv_given(draft, node, "any")[0];
}

bool gv_is_compound(gv_draft *draft, const gv_node *node) {
    const gv_node *head = node->head;
    bool bare_noun = gv_is_nominal(node) && !node->source->preposition;
    if (!gv_is_nominal(head))
        return bare_noun && head->role == GV_DEP_AMOD && head->lemma;
    if (node->part == GV_POS_NUM)
        return is_label(draft, node);
    return node->role == GV_DEP_COMPOUND ||
           (bare_noun && (node->role == GV_DEP_AMOD || node->role == GV_DEP_NMOD));
}

/* English leaves a compound's first noun singular and bare. The treebank may not: registro de
 * votantes. */
static void say_as_complement(gv_draft *draft, gv_node *node, const char *genitive) {
    if (node->part != GV_POS_NOUN || !node->lemma)
        return;
    const char *singular = gv_draft_print(draft, "Sing %s", genitive),
               *plural = gv_draft_print(draft, "Plur %s", genitive);
    node->agreement.plural |=
        gv_rule_count(draft->book, "determiner", node->lemma, plural, "none") >
        PLURAL_RATIO *
            (1 + gv_rule_count(draft->book, "determiner", node->lemma, singular, "none"));
    node->bare =
        gv_rule_share(draft->book, "determiner", node->lemma,
                      node->agreement.plural ? plural : singular, "Def") < COMPOUND_ARTICLE_SHARE;
}

/* Space telescope: telescopio espacial, if the target has an adjective of that stem there more
 * often. */
static void find_relational_adjective(gv_draft *draft, gv_node *node) {
    const gv_space *space = draft->space;
    const gv_space_word *head = node->head->entries[GV_SIDE_TARGET],
                        *own = node->entries[GV_SIDE_TARGET];
    const gv_space_relation *amod =
        gv_space_find_relation(space, GV_SIDE_TARGET, gv_str_of("amod"));
    const gv_space_relation *nmod = gv_space_find_relation(
        space, GV_SIDE_TARGET,
        gv_str_of(gv_draft_print(draft, "nmod:%s", gv_function_word(draft, "genitive"))));
    if (!head || !own || !amod || node->source->first_child || node->part != GV_POS_NOUN)
        return;
    int64_t most = nmod ? gv_triple_count(nmod, head, own) : 0;
    size_t stem =
        gv_max_size(SHORTEST_STEM, own->lemma.size - gv_min_size(own->lemma.size, LONGEST_SUFFIX));
    for (size_t i = 0; i < head->dependent_count && !gv_failed(draft->error); i++) {
        const gv_dependent_count *seen = &head->dependents[i];
        if (seen->relation != amod->id || seen->count <= most || seen->dep + NEARBY < own->id ||
            seen->dep > own->id + NEARBY)
            continue;
        const gv_space_word *adjective = gv_space_word_at(space, seen->dep, draft->error);
        if (!adjective || adjective->pos != GV_TAG_ADJ || own->lemma.size < stem ||
            adjective->lemma.size < stem || adjective->lemma.size > stem + LONGEST_SUFFIX ||
            memcmp(adjective->lemma.data, own->lemma.data, stem) != 0)
            continue;
        most = seen->count;
        node->lemma = adjective->lemma.data;
        node->part = GV_POS_ADJ;
        node->relation = "amod";
        node->reason =
            gv_draft_print(draft, "the adjective of %s, which is more usual here", own->lemma.data);
    }
}

/* A title keeps its place, and so does any word in a name that is kept: President Barack Obama. */
void gv_attach_compound(gv_draft *draft, gv_node *node) {
    gv_node *noun = node->head;
    const char *genitive = gv_function_word(draft, "genitive");
    if (node->part == GV_POS_NUM)
        keep_as_name(node);
    if (noun->part == GV_POS_VERB) /* state-owned */
        genitive = gv_function_word(draft, "agent_marker");
    if (noun->kept && noun->part == GV_POS_PROPN) {
        if (node->lemma && node->animate && !gv_dependent(draft, noun, GV_DEP_DET) &&
            !gv_dependent(draft, node, GV_DEP_DET) &&
            gv_word_count(draft, node->lemma, "NOUN") > 0) {
            gv_draft_add(draft, node, -1, GV_DEP_DET, gv_article(draft, "Def"),
                         "a title has the article")
                ->agreement = node->agreement;
            node->capital = false;
            node->bare = true;
        } else {
            gv_keep_in_name(node);
        }
        return;
    }
    if (!genitive[0] || node->silent)
        return;
    find_relational_adjective(draft, node);
    bool adjective = node->part == GV_POS_ADJ || node->clause.exists ||
                     (node->lemma && gv_word_count(draft, node->lemma, "ADJ") >
                                         gv_word_count(draft, node->lemma, "NOUN"));
    gv_move_behind(draft, node, adjective ? GV_AT_ADJECTIVE : GV_AT_COMPOUND);
    gv_drop_hyphen(draft, node);
    const gv_node *previous = draft->nodes[node->source->id - 1];
    if (node->kept && previous->kept && previous->head == noun &&
        previous->place > gv_pivot(noun)) {
        node->place = previous->place + GV_STEP / 2; /* Instituto Robert Koch */
    } else if (adjective) {
        node->part = node->part == GV_POS_VERB ? GV_POS_VERB : GV_POS_ADJ;
        node->agreement = noun->agreement;
        node->form = node->settled ? node->form : NULL;
    } else if (!(node->kept && noun->part == GV_POS_PROPN) && !node->source->preposition) {
        node->role = GV_DEP_NMOD;
        gv_draft_add(draft, node, -2, GV_DEP_CASE, genitive, "joins a compound");
        say_as_complement(draft, node, genitive);
    }
}
