#include "syntax/outcome.h"

#include "syntax/middle_voice.h"

/* Enough for "se le ha podido ver" and "fue más tarde vendida". */
enum { LONGEST_VERB_GROUP = 4 };

/* A form that is labelled as a finite verb is none, however it ends: olvida. */
static bool is_participle(const gv_tree *tree, const gv_word *word) {
    /* A tagger may take the *oídos* of "pueden ser oídos" for a noun. */
    bool follows_ser = word->id > 1 && (word[-1].roles & GV_ROLE_PASSIVE_AUXILIARY);
    if (word->pos != GV_POS_VERB && word->pos != GV_POS_ADJ &&
        !(word->pos == GV_POS_NOUN && follows_ser))
        return false;
    if (gv_word_feature(word, "VerbForm").data)
        return gv_has_feature(word, "VerbForm", "Part") && !gv_has_feature(word, "Tense", "Pres");
    return !gv_word_feature(word, "Mood").data &&
           (gv_classes_of(&tree->grammar->function_words, word->form) & GV_ROLE_PARTICIPLE);
}

static const gv_word *verb_before(const gv_tree *tree, const gv_word *word) {
    for (size_t back = 1; back < word->id && back <= LONGEST_VERB_GROUP; back++) {
        const gv_word *before = &tree->words[word->id - back];
        if (before->pos == GV_POS_AUX || before->pos == GV_POS_VERB)
            return before;
        if (before->pos != GV_POS_ADV && !(before->roles & GV_ROLE_SE))
            break;
    }
    return NULL;
}

/* The verb that a participle or an adjective is the predicate of, or NULL. */
static const gv_word *support_of(const gv_tree *tree, const gv_word *word) {
    const uint32_t supports =
        GV_ROLE_PASSIVE_AUXILIARY | GV_ROLE_RESULTATIVE_AUXILIARY | GV_ROLE_PERFECT_AUXILIARY;
    const gv_word *found = verb_before(tree, word);
    if (found && (found->roles & supports))
        return found;
    found = NULL;
    for (const gv_word *child = word->first_child; child; child = child->next_sibling)
        if (gv_is_auxiliary(child) && (child->id < word->id || !found))
            found = child;
    bool complement = word->dep == GV_DEP_XCOMP || word->dep == GV_DEP_OBJ;
    if (!found && complement && word->head && (word->head->roles & GV_ROLE_RESULTATIVE_AUXILIARY))
        return word->head;
    return found;
}

/* Whether *se* opens the verb's group: se puede ver, se le va a dar. */
static bool follows_se(const gv_tree *tree, const gv_word *verb) {
    const uint32_t within = GV_ROLE_ACCUSATIVE_CLITIC | GV_ROLE_DATIVE_CLITIC | GV_ROLE_MODAL_VERB;
    for (size_t back = 1; back < verb->id && back <= LONGEST_VERB_GROUP; back++) {
        const gv_word *before = &tree->words[verb->id - back];
        if (before->roles & GV_ROLE_SE) /* but not that of "negar se a ver" */
            return back != 2 || before[1].pos != GV_POS_ADP;
        bool links_verbs = back == 1 && !gv_is_content(before) && before->pos != GV_POS_PUNCT &&
                           gv_has_feature(verb, "VerbForm", "Inf");
        if (before->pos != GV_POS_AUX && !(before->roles & within) && !links_verbs &&
            !(before->roles & GV_ROLE_FUTURE_AUXILIARY))
            break;
    }
    return false;
}

/* The tree's `se` may be *me* or *nos*, by its label. */
static bool has_se(const gv_tree *tree, const gv_word *verb) {
    return (verb->se && (verb->se->enclitic_se || (verb->se->roles & GV_ROLE_SE))) ||
           follows_se(tree, verb);
}

static gv_outcome outcome_of_verb(const gv_tree_analysis *analysis, const gv_word *verb) {
    const gv_tree *tree = analysis->tree;
    if (!tree->grammar->se.data) {
        gv_voice labelled = analysis->findings[verb->id].passive.voice;
        bool doubted =
            labelled != GV_PERIPHRASTIC && (gv_word_classes(tree, verb) & GV_CLASS_NEVER_PASSIVE);
        return doubted ? GV_OUTCOME_ACTIVE : (gv_outcome)labelled;
    }
    if (!has_se(tree, verb))
        return GV_OUTCOME_ACTIVE;
    bool pronominal = false;
    gv_voice voice = gv_middle_for_passive(tree, verb, &pronominal);
    if (!pronominal || voice == GV_ACTIVE)
        return (gv_outcome)voice;
    return voice == GV_IMPERSONAL ? GV_OUTCOME_PRONOMINAL_WITH_OBJECT : GV_OUTCOME_PRONOMINAL;
}

/* The first of a list of participles, by the tree or as they stand: fue golpeado, juzgado y preso.
 */
static const gv_word *first_participle(const gv_tree *tree, const gv_word *word) {
    const gv_word *first = word;
    for (int step = 0; step < LONGEST_VERB_GROUP && first->id > 2; step++) {
        bool joined = first[-1].dep == GV_DEP_CC || gv_str_is(first[-1].form, ",");
        if (!joined || !is_participle(tree, first - 2))
            break;
        first -= 2;
    }
    bool conjoined = first->dep == GV_DEP_CONJ && first->head && !first->subject;
    return conjoined && !support_of(tree, first) && is_participle(tree, first->head) ? first->head
                                                                                     : first;
}

static gv_outcome outcome_of_participle(const gv_tree_analysis *analysis, const gv_word *word) {
    const gv_word *support = support_of(analysis->tree, word);
    if (!support)
        support = support_of(analysis->tree, first_participle(analysis->tree, word));
    uint32_t roles = support ? support->roles : 0;
    if (roles & GV_ROLE_RESULTATIVE_AUXILIARY)
        return GV_OUTCOME_RESULTATIVE;
    if (roles & GV_ROLE_PERFECT_AUXILIARY)
        return outcome_of_verb(analysis, word);
    if ((roles & GV_ROLE_PASSIVE_AUXILIARY) ||
        analysis->findings[word->id].passive.voice == GV_PERIPHRASTIC)
        return GV_OUTCOME_PERIPHRASTIC;
    return support && word->pos == GV_POS_VERB ? outcome_of_verb(analysis, word)
                                               : GV_OUTCOME_PARTICIPLE;
}

gv_outcome gv_outcome_as_participle(const gv_tree *tree, const gv_word *word) {
    const gv_word *before = verb_before(tree, word);
    uint32_t roles = before ? before->roles : 0;
    if (roles & GV_ROLE_PASSIVE_AUXILIARY)
        return GV_OUTCOME_PERIPHRASTIC;
    return roles & GV_ROLE_RESULTATIVE_AUXILIARY ? GV_OUTCOME_RESULTATIVE : GV_OUTCOME_NONE;
}

gv_outcome gv_outcome_of(const gv_tree_analysis *analysis, const gv_word *word) {
    const gv_tree *tree = analysis->tree;
    if (is_participle(tree, word))
        return outcome_of_participle(analysis, word);
    const gv_word *support = support_of(tree, word);
    bool resultative = support && (support->roles & GV_ROLE_RESULTATIVE_AUXILIARY);
    /* A tagger may take the *oculta* of "está oculta" for a finite verb. */
    bool mistagged =
        word->pos == GV_POS_VERB && support == word - 1 && gv_has_feature(word, "VerbForm", "Fin");
    if (resultative && (word->pos == GV_POS_ADJ || mistagged))
        return GV_OUTCOME_RESULTATIVE;
    if (analysis->findings[word->id].passive.voice == GV_PERIPHRASTIC && !has_se(tree, word))
        return resultative ? GV_OUTCOME_RESULTATIVE : GV_OUTCOME_PERIPHRASTIC;
    if (word->pos == GV_POS_VERB || word->pos == GV_POS_AUX)
        return outcome_of_verb(analysis, word);
    return word->pos == GV_POS_ADJ || word->pos == GV_POS_NOUN ? GV_OUTCOME_NOMINAL
                                                               : GV_OUTCOME_NONE;
}

gv_str gv_outcome_name(gv_outcome outcome) {
    static const char *const NAMES[GV_OUTCOME_NONE + 1] = {
        [GV_OUTCOME_ACTIVE] = "active",         [GV_OUTCOME_RESULTATIVE] = "resultative",
        [GV_OUTCOME_PARTICIPLE] = "participle", [GV_OUTCOME_NOMINAL] = "nominal",
        [GV_OUTCOME_PRONOMINAL] = "active",     [GV_OUTCOME_PRONOMINAL_WITH_OBJECT] = "active"};
    bool passive = outcome >= GV_OUTCOME_PERIPHRASTIC && outcome <= GV_OUTCOME_IMPERSONAL;
    return passive ? gv_patient_relation((gv_voice)outcome) : gv_str_of(NAMES[outcome]);
}
