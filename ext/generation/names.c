/* Which names are translated: the part of word_options.h that deals with them. */
#include "generation/forms.h"
#include "generation/word_options.h"

/* A translation must be this much commoner than the name itself: Londres is, and Juan is not. */
static const double NAME_RATIO = 4;
/* A word that the target's treebank has this often as a name is one, whatever else it means. */
static const double USUAL_NAME = 4;
/* A translation that looks this much like the word will not hide whose name it was. */
static const double COGNATE_LIKENESS = 0.6;
enum { USUAL_ADJECTIVE = 20 }; /* triples; with fewer, a name may just have been mistagged */
/* After an article, a word is translated if the common noun is this much commoner than the name. */
static const double COMMON_RATIO = 10;

static double name_count(gv_draft *draft, const char *word) {
    return gv_rule_count(draft->book, "name", word, NULL, NULL);
}

/* The Ministry, the Supreme Court: common nouns with a capital. */
static bool is_described(gv_draft *draft, const gv_node *name) {
    const gv_node *top = name;
    for (int step = 0; step < 3 && (top->role == GV_DEP_COMPOUND || top->role == GV_DEP_AMOD);
         step++)
        top = top->head;
    return gv_dependent(draft, top, GV_DEP_DET) || gv_dependent(draft, top, GV_DEP_POSS) ||
           gv_dependent(draft, top, GV_DEP_NMOD) || top->part == GV_POS_NOUN ||
           (top->source && gv_has_feature(top->source, "Number", "Plur"));
}

/* UD joins the words of a person's name by this relation. */
static bool is_flat(const gv_node *name) {
    bool flat = gv_str_starts(name->source->relation, "flat");
    for (const gv_word *child = name->source->first_child; child; child = child->next_sibling)
        flat |= gv_str_starts(child->relation, "flat");
    return flat;
}

static bool is_part_of_name(gv_draft *draft, const gv_node *name) {
    const gv_node *before = draft->nodes[name->source->id - 1];
    return (name->role == GV_DEP_COMPOUND && name->head->part == GV_POS_PROPN) ||
           (before->part == GV_POS_PROPN && before->head == name) || is_flat(name);
}

static bool is_nationality(gv_draft *draft, const char *word) {
    const char *lemma = gv_rule_best(draft->book, "lemma", word, "ADJ");
    return gv_word_count(draft, word, "ADJ") > name_count(draft, word) ||
           (lemma[0] && gv_noun_features(draft, word).plural &&
            gv_word_count(draft, lemma, "ADJ") > name_count(draft, word));
}

bool gv_is_adjective_in_name(gv_draft *draft, const gv_node *node, const gv_space_word *adjective) {
    return adjective && adjective->translations.count > 0 && adjective->count >= USUAL_ADJECTIVE &&
           (node->role == GV_DEP_COMPOUND || node->role == GV_DEP_AMOD) &&
           is_described(draft, node);
}

void gv_sift_name(gv_draft *draft, gv_node *name, gv_word_options *options) {
    double own = name_count(draft, name->word);
    bool described = is_described(draft, name), part = is_part_of_name(draft, name);
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++) {
        const char *lemma = options->items[i].lemma;
        double named = name_count(draft, lemma),
               common = gv_word_count(draft, lemma, "NOUN") + gv_word_count(draft, lemma, "ADJ");
        bool trusted = options->items[i].weight > 1 ||
                       gv_likeness(name->word, lemma) > 0; /* or one list's mistake */
        bool usual = trusted && named > NAME_RATIO * own;
        bool cognate = common > own && gv_likeness(name->source_lemma, lemma) > COGNATE_LIKENESS;
        bool fits = strchr(name->word, ' ')       ? true
                    : described && !is_flat(name) ? usual || cognate || common > COMMON_RATIO * own
                    : part ? common > named && ((cognate && name->role == GV_DEP_COMPOUND) ||
                                                (usual && own < USUAL_NAME))
                           : usual || (cognate && own == 0);
        if (fits && !gv_same(lemma, name->word))
            options->items[kept++] = options->items[i];
    }
    options->count = kept;
    if (kept > 0 && is_nationality(draft, options->items[0].lemma) && !part &&
        !strchr(name->word, ' '))
        name->capital = false; /* the Russians: los rusos */
}
