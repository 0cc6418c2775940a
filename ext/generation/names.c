/* Which names are translated: the part of word_options.h that deals with them. */
#include "generation/forms.h"
#include "generation/word_options.h"

/* A translation must be this much commoner than the name itself: Londres is, and Juan is not. */
static const double NAME_RATIO = 4;
/* A word that the target's treebank has this often as a name is one, whatever else it means. */
static const double USUAL_NAME = 4;

static double name_count(gv_draft *draft, const char *word) {
    return gv_rule_count(draft->book, "name", word, NULL, NULL);
}

/* The Ministry, the Supreme Court: common nouns with a capital. */
static bool is_described(gv_draft *draft, const gv_node *name) {
    const gv_node *top = name->role == GV_DEP_COMPOUND ? name->head : name;
    return gv_dependent(draft, top, GV_DEP_DET) || gv_dependent(draft, top, GV_DEP_POSS) ||
           gv_dependent(draft, top, GV_DEP_NMOD) || top->part == GV_POS_NOUN ||
           (top->source && gv_has_feature(top->source, "Number", "Plur"));
}

static bool is_part_of_name(gv_draft *draft, const gv_node *name) {
    const gv_node *before = draft->nodes[name->source->id - 1];
    return (name->role == GV_DEP_COMPOUND && name->head->part == GV_POS_PROPN) ||
           gv_str_starts(name->source->relation, "flat") ||
           (before->part == GV_POS_PROPN && before->head == name) ||
           (name->source->first_child &&
            gv_str_starts(name->source->first_child->relation, "flat"));
}

void gv_sift_name(gv_draft *draft, gv_node *name, gv_word_options *options) {
    double own = name_count(draft, name->word);
    bool described = is_described(draft, name), part = is_part_of_name(draft, name);
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++) {
        const char *lemma = options->items[i].lemma;
        double named = name_count(draft, lemma),
               common = gv_word_count(draft, lemma, "NOUN") + gv_word_count(draft, lemma, "ADJ");
        bool usual = named > NAME_RATIO * own;
        bool fits = strchr(name->word, ' ') ? true
                    : described             ? usual || (common > 0 && own < USUAL_NAME)
                    : part                  ? usual && common > named && own < USUAL_NAME
                                            : usual;
        if (fits && !gv_same(lemma, name->word))
            options->items[kept++] = options->items[i];
    }
    options->count = kept;
    name->capital = true;
}
