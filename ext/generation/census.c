#include "generation/census.h"

#include <stdio.h>

#include "generation/paradigms.h"
#include "syntax/labels.h"

static const gv_str ANY = {"", 0};

void gv_census_count(gv_census *census, const char *kind, gv_str word, const char *context,
                     gv_str value) {
    gv_tally_add(census->tally, kind, word, gv_str_of(context), value, GV_ORIGIN_TREEBANK, 1);
}

void gv_census_count_both(gv_census *census, const char *kind, gv_str word, const char *context,
                          gv_str value) {
    gv_census_count(census, kind, word, context, value);
    gv_census_count(census, kind, ANY, context, value);
}

void gv_census_function(gv_census *census, const char *function, gv_str word) {
    gv_census_count(census, "function", ANY, function, word);
}

static bool is_contracted(const gv_census *self, const gv_word *word) {
    return gv_grammar_preposition(self->analysis.tree->grammar, word->form).data != word->form.data;
}

static void count_word(gv_census *self, const gv_word *word) {
    bool capital =
        word->spelling.size > 0 && word->form.size > 0 && !gv_str_equal(word->spelling, word->form);
    if (capital && (word->id > 1 || word->pos == GV_POS_PROPN) &&
        (gv_is_content(word) || word->pos == GV_POS_NUM))
        gv_census_count(self, "name", word->form, "", word->spelling);
    if (word->pos == GV_POS_PROPN || word->enclitic_se)
        return;
    gv_form_reading reading = {word->form,
                               word->lemma,
                               gv_str_of(gv_pos_name(word->pos)),
                               gv_word_feature(word, "Gender"),
                               gv_word_feature(word, "Number"),
                               word->feats};
    gv_tally_reading(self->tally, &reading, GV_ORIGIN_TREEBANK);
}

/* The word's preposition, with its further words. */
static gv_str preposition_of(gv_census *self, const gv_word *word) {
    const gv_grammar *grammar = self->analysis.tree->grammar;
    gv_error *error = self->tally->error;
    if (!word->preposition ||
        !gv_buffer_set(&self->marker, gv_grammar_preposition(grammar, word->preposition->form),
                       error))
        return ANY;
    for (const gv_word *part = word->preposition->first_child; part; part = part->next_sibling)
        if (part->dep == GV_DEP_FIXED && gv_buffer_append(&self->marker, gv_str_of(" "), error))
            gv_buffer_append(&self->marker, gv_grammar_preposition(grammar, part->form), error);
    return gv_buffer_str(&self->marker);
}

static void count_preposition(gv_census *self, const gv_word *word) {
    gv_str preposition = preposition_of(self, word);
    if (preposition.size == 0 || !word->head || word->dep < GV_DEP_OBJ || word->dep > GV_DEP_NMOD)
        return;
    gv_census_count_both(self, "preposition", word->lemma, "", preposition);
    if (word->id > word->head->id)
        gv_census_count_both(self, "governs", word->head->lemma, gv_pos_name(word->head->pos),
                             preposition);
    if (word->dep == GV_DEP_NMOD)
        gv_census_function(self, "genitive", preposition);
}

/* A tagger gives a noun its usual gender, but the article shows the one that was meant. */
static void count_gender(gv_census *self, const gv_word *noun, const gv_word *article) {
    gv_str gender = gv_word_feature(noun, "Gender"), word = noun->form;
    gv_str shown = article ? gv_word_feature(article, "Gender") : ANY;
    if (gv_has_feature(noun, "Number", "Plur") && noun->pos == GV_POS_NOUN)
        word = noun->lemma;
    bool twofold = gv_tally_has(self->tally, "gender", word, ANY, gv_str_of("Masc")) &&
                   gv_tally_has(self->tally, "gender", word, ANY, gv_str_of("Fem"));
    if (shown.size > 0 && (twofold || gender.size == 0))
        gender = shown;
    gv_census_count(self, "gender", word, "", gender);
    for (const gv_word *child = noun->first_child; twofold && child; child = child->next_sibling)
        if (gv_is_content(child))
            gv_tally_add(self->tally, "gender", word, child->lemma, gender, GV_ORIGIN_TREEBANK, 1);
    if (twofold && noun->head)
        gv_tally_add(self->tally, "gender", word, noun->head->lemma, gender, GV_ORIGIN_TREEBANK, 1);
}

/* Whether a noun with no other determiner has the definite article. */
static void count_determiner(gv_census *self, const gv_word *noun) {
    const gv_word *article = NULL;
    bool other = false, possessed = false, longer = false;
    for (const gv_word *child = noun->first_child; child; child = child->next_sibling) {
        if (child->dep == GV_DEP_DET && gv_has_feature(child, "Definite", "Def"))
            article = child;
        else if (child->id < noun->id && (child->dep == GV_DEP_DET || child->pos == GV_POS_NUM))
            other = true;
        possessed |= child->id < noun->id && gv_has_feature(child, "Poss", "Yes");
        longer |= child->id > noun->id && (child->dep == GV_DEP_NMOD || child->dep == GV_DEP_ACL);
    }
    count_gender(self, noun, article);
    bool definite = article || (noun->preposition && is_contracted(self, noun->preposition));
    gv_str value = gv_str_of(definite ? "Def" : "none");
    if (possessed)
        gv_census_count(self, "determiner", ANY, "possessed", value);
    bool argument = noun->dep <= GV_DEP_NMOD;
    if (noun->pos == GV_POS_PROPN && argument && !other)
        gv_census_count(self, "determiner", noun->form, "name", value);
    /* A noun that a phrase or a clause narrows down would be definite in any language. */
    if (noun->pos == GV_POS_PROPN || !argument || other || longer)
        return;
    gv_str place = noun->preposition           ? preposition_of(self, noun)
                   : noun->dep == GV_DEP_NSUBJ ? gv_str_of("subject")
                                               : gv_str_of("object");
    char context[GV_SLOT_SIZE];
    if (snprintf(context, sizeof context, "%s %.*s",
                 gv_has_feature(noun, "Number", "Plur") ? "Plur" : "Sing",
                 GV_SHOW(place)) < GV_SLOT_SIZE)
        gv_census_count_both(self, "determiner", noun->lemma, context, value);
}

static void count_article(gv_census *self, const gv_word *word) {
    gv_str definite = gv_word_feature(word, "Definite"), gender = gv_word_feature(word, "Gender");
    gv_str number = gv_word_feature(word, "Number");
    char context[GV_SLOT_SIZE];
    if (definite.size > 0 && gender.size > 0 && number.size > 0 &&
        snprintf(context, sizeof context, "%.*s %.*s %.*s", GV_SHOW(definite), GV_SHOW(gender),
                 GV_SHOW(number)) < GV_SLOT_SIZE)
        gv_census_count(self, "article", ANY, context, word->form);
}

static void count_agreement(gv_census *self, const gv_word *word, const char *relation) {
    static const char *const FEATURES[] = {"Gender", "Number"};
    for (size_t i = 0; i < GV_COUNT(FEATURES); i++) {
        gv_str own = gv_word_feature(word, FEATURES[i]);
        gv_str other = gv_word_feature(word->head, FEATURES[i]);
        char context[GV_SLOT_SIZE];
        snprintf(context, sizeof context, "%s %s", relation, FEATURES[i]);
        if (own.size > 0 && other.size > 0)
            gv_census_count(self, "agreement", ANY, context,
                            gv_str_of(gv_str_equal(own, other) ? "yes" : "no"));
    }
}

static void count_dependent(gv_census *self, const gv_word *word) {
    const gv_word *head = word->head;
    gv_str side = gv_str_of(word->id < head->id ? "before" : "after");
    if (word->dep == GV_DEP_AMOD && head->pos == GV_POS_NOUN)
        gv_census_count_both(self, "order", word->lemma, "amod", side);
    if (word->dep == GV_DEP_ADVMOD && head->pos == GV_POS_VERB)
        gv_census_count_both(self, "order", word->lemma, "advmod", side);
    if (word->dep == GV_DEP_ADVMOD && gv_has_feature(word, "Polarity", "Neg"))
        gv_census_function(self, "negation", word->form);
    if (word->dep == GV_DEP_DET)
        count_article(self, word);
    if (word->dep == GV_DEP_AMOD || word->dep == GV_DEP_DET)
        count_agreement(self, word, gv_dep_name(word->dep));
}

bool gv_census_add(gv_census *census, const gv_tree *tree) {
    gv_error *error = census->tally->error;
    if (!gv_analyse(&census->analysis, tree, !tree->grammar->se.data, error))
        return false;
    for (const gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        if (word->pos == GV_POS_PUNCT)
            continue;
        count_word(census, word);
        count_preposition(census, word);
        if (word->pos == GV_POS_NOUN || word->pos == GV_POS_PROPN)
            count_determiner(census, word);
        if (word->head)
            count_dependent(census, word);
        if (gv_is_content(word))
            gv_census_clause(census, word);
    }
    return !gv_failed(error);
}

void gv_census_free(gv_census *census) {
    gv_tree_analysis_free(&census->analysis);
    gv_buffer_free(&census->marker);
}
