/* A noun's or pronoun's gender, number and animacy, and a noun's article. */
#include "generation/forms.h"
#include "generation/passes.h"
#include "syntax/clause.h"

/* A bare noun gets the article if the treebank has it there this often. An object needs more.
 * Chosen on newstest2013. */
static const double ARTICLE_SHARE = 0.4;
static const double OBJECT_ARTICLE_SHARE = 0.7;
static const double NAME_ARTICLE_SHARE = 0.5;
static const double COMMON_GENDER_SHARE = 0.2;

static double gender_beside(gv_draft *draft, const gv_node *noun, const gv_node *other) {
    const char *context = gv_lemma(other);
    return !context[0] ? 0
                       : gv_rule_count(draft->book, "gender", noun->lemma, context, "Fem") -
                             gv_rule_count(draft->book, "gender", noun->lemma, context, "Masc");
}

/* El capital is invested, and la capital is of a country: the neighbours tell the sense. */
static void find_gender_of_sense(gv_draft *draft, gv_node *noun) {
    double balance = gender_beside(draft, noun, noun->head);
    GV_EACH_CHILD(child, draft, noun) {
        balance += gender_beside(draft, noun, child);
    }
    if (!noun->animate)
        noun->agreement.feminine = balance != 0 ? balance > 0 : noun->agreement.feminine;
    else if (gv_rule_best(draft->book, "form", noun->lemma, "NOUN Plur")[0] &&
             gv_in_lexicon(draft, noun->lemma, "NOUN") &&
             gv_rule_share(draft->book, "gender", noun->lemma, "", "Masc") > COMMON_GENDER_SHARE)
        noun->agreement.feminine = false; /* cantantes, of either sex */
}

void gv_make_feminine(gv_draft *draft, gv_node *noun) {
    const char *feminine = gv_rule_best(draft->book, "form", noun->lemma, "NOUN Fem Sing");
    if (noun->agreement.feminine ||
        !(feminine[0] || gv_rule_count(draft->book, "gender", noun->lemma, "", "Fem") > 0))
        return;
    noun->lemma = feminine[0] ? feminine : noun->lemma;
    noun->agreement.feminine = true;
}

static bool is_animate(gv_draft *draft, const gv_node *node) {
    const gv_space_word *own = node->entries[GV_SIDE_TARGET],
                        *other = node->entries[GV_SIDE_SOURCE];
    if (node->kept && gv_has_capital(node->source->spelling) &&
        !gv_has_feature(node->source, "Number", "Plur")) /* a person's name has no article */
        return !gv_dependent(draft, node, GV_DEP_DET) &&
               gv_rule_share(draft->book, "preposition", node->word, "",
                             gv_function_word(draft, "place")) < 0.2;
    if (gv_word_classes(draft->tree, node->source) & GV_CLASS_ANIMATE)
        return true;
    return (own && gv_is_animate(own->animacy)) || (other && gv_is_animate(other->animacy));
}

static void find_pronoun_features(gv_draft *draft, gv_node *node) {
    const char *person = gv_given(draft, node, "person");
    node->person =
        person[0] >= '1' && person[0] <= '3' ? person[0] - '0' : gv_word_person(node->source);
    node->agreement.plural = gv_in_class(draft, node, "plural");
    node->agreement.feminine = gv_in_class(draft, node, "feminine");
    node->animate = gv_in_class(draft, node, "human");
}

/* One of the houses, all of them: the whole gives its features to the part. */
static void inform_partitive(gv_draft *draft, const gv_node *whole) {
    gv_node *part = whole->head;
    if (whole->role != GV_DEP_NMOD || !part->source || gv_is_nominal(part) ||
        part->part == GV_POS_VERB)
        return;
    part->agreement.feminine = whole->agreement.feminine;
    part->animate = whole->animate;
    if (gv_in_class(draft, part, "partitive"))
        part->agreement.plural = whole->agreement.plural;
}

void gv_find_features(gv_draft *draft, gv_node *node) {
    const gv_word *word = node->source;
    if (gv_in_class(draft, node, "prop word") && gv_dependent(draft, node, GV_DEP_AMOD) &&
        gv_dependent(draft, node, GV_DEP_DET)) {
        gv_silence(node); /* the current one: el actual */
        node->agreement.plural = gv_has_feature(word, "Number", "Plur");
        return;
    }
    node->negative = node->settled ? gv_in_class(draft, node, "negative phrase")
                                   : (gv_listed_roles(draft->tree, word) & GV_ROLE_NEGATION) != 0;
    if (!gv_is_nominal(node)) {
        find_pronoun_features(draft, node);
        node->agreement.plural |= node->part == GV_POS_NUM && !gv_in_class(draft, node, "singular");
        inform_partitive(draft, node);
        return;
    }
    bool plural = gv_has_feature(word, "Number", "Plur") || gv_has_feature(word, "Number", "Ptan");
    plural &= !(node->kept && node->part == GV_POS_PROPN) ||
              gv_dependent(draft, node, GV_DEP_DET); /* Jones */
    node->animate = is_animate(draft, node);
    if (node->lemma) {
        node->agreement = gv_noun_features(draft, node->lemma);
        find_gender_of_sense(draft, node);
        if (gv_in_class(draft, node, "feminine"))
            gv_make_feminine(draft, node); /* dictionaries list queen under rey */
    } else {
        const gv_node *first = gv_dependent(draft, node, GV_DEP_COMPOUND);
        first = first && node->animate ? first : node;
        node->agreement.feminine = gv_name_is_feminine(draft, first->word, first->source->spelling);
    }
    node->bare = node->head->quantified == node;
    /* A name that is translated comes in the number that it has: Estados Unidos, Filipinas. */
    if (node->part == GV_POS_PROPN && node->lemma && !gv_in_lexicon(draft, node->lemma, "NOUN") &&
        gv_rule_count(draft->book, "name", node->lemma, NULL, NULL) >
            gv_word_count(draft, node->lemma, "NOUN")) {
        node->form = node->lemma;
        plural = false;
    }
    if (!gv_in_class(draft, node, "singular") &&
        !gv_in_class(draft, gv_dependent(draft, node, GV_DEP_DET), "singular"))
        node->agreement.plural |= plural;
    if (node->bare)
        node->head->agreement = node->agreement;
    inform_partitive(draft, node);
}

gv_agreement gv_joint_agreement(gv_draft *draft, const gv_node *subject) {
    gv_agreement joint = subject->agreement;
    if (!subject->source || subject->clause.exists || !gv_is_coordinated(subject->source))
        return joint;
    joint.plural = true;
    GV_EACH_CHILD(child, draft, subject) {
        joint.feminine &= child->role != GV_DEP_CONJ || child->agreement.feminine;
    }
    return joint;
}

/* Where the phrase's own words begin: after its conjunction, preposition, subject and copula. */
static double start_of(gv_draft *draft, const gv_node *noun, bool with_determiners) {
    if (noun->source)
        GV_EACH_CHILD(child, draft, noun) {
            gv_dep role = child->role;
            if (child->source->id < noun->source->id &&
                (role == GV_DEP_AMOD || role == GV_DEP_COMPOUND || role == GV_DEP_POSS ||
                 child->part == GV_POS_NUM || (role == GV_DEP_DET && with_determiners)))
                return gv_pivot(child);
        }
    return gv_pivot(noun);
}

void gv_mark_noun(gv_draft *draft, gv_node *noun, const char *preposition, const char *reason) {
    noun->marked = preposition[0];
    gv_draft_add(draft, noun, start_of(draft, noun, true) + GV_AT_EARLY_ADVERB, GV_DEP_CASE,
                 preposition, reason);
}

static void add_article(gv_draft *draft, gv_node *noun, const char *reason) {
    gv_node *article = gv_draft_add(draft, noun, start_of(draft, noun, false) + GV_AT_CLITIC,
                                    GV_DEP_DET, gv_article(draft, "Def"), reason);
    article->agreement = noun->agreement;
}

static bool usually_has_article(gv_draft *draft, const gv_node *noun) {
    /* A conjunct stands where the first one does. */
    const gv_node *first =
        noun->role == GV_DEP_CONJ && gv_is_nominal(noun->head) ? noun->head : noun;
    const gv_node *preposition = gv_dependent(draft, first, GV_DEP_CASE);
    if (first->role > GV_DEP_POSS || first->clause.copula || first->head->clause.existential)
        return false;
    if (noun->kept
            ? noun->part == GV_POS_PROPN || gv_has_capital(noun->source->spelling)
            : noun->part == GV_POS_PROPN && !noun->agreement.plural &&
                  gv_word_count(draft, gv_lemma(noun), "NOUN") <
                      1 + gv_rule_count(draft->book, "determiner", gv_lemma(noun), "name", NULL))
        return !gv_dependent(draft, noun, GV_DEP_COMPOUND) &&
               gv_rule_share(draft->book, "determiner", noun->kept ? noun->word : noun->lemma,
                             "name", "Def") > NAME_ARTICLE_SHARE;
    if (preposition && first->head->clause.passive && !noun->agreement.plural &&
        gv_same(gv_lemma(preposition), gv_function_word(draft, "agent_marker")))
        return false; /* a cause or a means, which the article would make an agent: por asesinato */
    /* An article would turn "sells books" into "sells the books". */
    if (first->role == GV_DEP_OBJ && noun->agreement.plural)
        return false;
    if (first->role == GV_DEP_NSUBJ)
        return !first->head->clause.passive || noun->animate ||
               first->head->clause.construction != GV_SAY_REFLEXIVE || first->head->clause.modal ||
               first->place < gv_pivot(first->head) || gv_same(first->head->clause.tense, "Pres");
    const char *place = preposition                  ? gv_lemma(preposition)
                        : first->role == GV_DEP_POSS ? gv_function_word(draft, "genitive")
                                                     : "object";
    const char *context = gv_draft_print(draft, "%s %s", gv_number_name(noun->agreement), place);
    return gv_rule_share(draft->book, "determiner", gv_lemma(noun), context, "Def") >
           (first->role == GV_DEP_OBJ ? OBJECT_ARTICLE_SHARE : ARTICLE_SHARE);
}

void gv_build_noun(gv_draft *draft, gv_node *noun) {
    const char *reason = NULL;
    bool determined = false;
    GV_EACH_CHILD(child, draft, noun) {
        if (child->source->id > noun->source->id)
            break;
        if (child->role == GV_DEP_CASE)
            gv_translate_rest(draft, child);
        if (child->role == GV_DEP_DET &&
            gv_in_class(draft, draft->nodes[child->source->id - 1],
                        gv_in_class(draft, child, "definite") ? "replaces the" : "replaces a") &&
            (gv_in_class(draft, child, "indefinite") || gv_in_class(draft, child, "definite")) &&
            draft->nodes[child->source->id - 1]->role != GV_DEP_CC)
            gv_silence(child); /* as a citizen: como ciudadano */
        if (child->role == GV_DEP_POSS && child->part != GV_POS_PRON && child->part != GV_POS_DET)
            reason = "a noun with a possessor is definite";
        else if (gv_in_class(draft, child, "takes article") && child->role == GV_DEP_DET)
            reason = "the determiner needs the article";
        else if (child->role == GV_DEP_POSS &&
                 gv_rule_share(draft->book, "determiner", "", "possessed", "Def") > ARTICLE_SHARE)
            reason = "a possessive has the article";
        else
            determined |= child->role == GV_DEP_DET || child->role == GV_DEP_POSS ||
                          child->part == GV_POS_NUM || gv_in_class(draft, child, "quantifier");
    }
    gv_build_date(draft, noun);
    if (determined || noun->bare)
        return;
    if (!reason && usually_has_article(draft, noun))
        reason = "the treebank mostly has the article here";
    if (reason)
        add_article(draft, noun, reason);
}
