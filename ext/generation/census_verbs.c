/* The part of census.h that counts clauses. */
#include "generation/census.h"

#include "syntax/labels.h"

static const gv_str ANY = {"", 0};
static const uint32_t CLITICS = GV_ROLE_SE | GV_ROLE_ACCUSATIVE_CLITIC | GV_ROLE_DATIVE_CLITIC;

/* What hangs from a predicate. */
typedef struct {
    const gv_word *head, *finite, *auxiliary, *copula, *mark, *clitic;
    bool object, dative, clause;
    bool opened; /* a conjunction, a relative, a negation or another adverb comes before the verb */
} clause;

static clause survey(const gv_tree *tree, const gv_word *head) {
    clause found = {.head = head, .finite = gv_finite_word(head)};
    for (const gv_word *child = head->first_child; child; child = child->next_sibling) {
        bool before = child->id < head->id, object = child->dep == GV_DEP_OBJ;
        if (gv_is_auxiliary(child) && before)
            found.auxiliary = child;
        if (child->dep == GV_DEP_COP)
            found.copula = child;
        if ((child->dep == GV_DEP_MARK || child->dep == GV_DEP_CASE) && !found.mark)
            found.mark = child;
        if (child->pos == GV_POS_PRON && (child->roles & CLITICS))
            found.clitic = child;
        found.opened |= before && (child->dep == GV_DEP_MARK || child->dep == GV_DEP_ADVMOD ||
                                   gv_referent(child) != child);
        found.dative |= (child->roles & GV_ROLE_DATIVE_CLITIC) &&
                        !gv_has_feature(child, "Person", "1") &&
                        !gv_has_feature(child, "Person", "2");
        found.object |= object && gv_is_marked_by(child, GV_ROLE_OBJECT_MARKER) &&
                        (gv_word_classes(tree, child) & GV_CLASS_ANIMATE);
        found.clause |= child->dep == GV_DEP_CCOMP;
    }
    found.object |= head->object != NULL;
    return found;
}

/* As passive_choice.c names the tense that a source clause will have. */
static const char *tense_of(const clause *found) {
    const gv_word *finite = found->finite;
    if (!gv_has_feature(finite, "VerbForm", "Fin") || (finite->roles & GV_ROLE_MODAL))
        return "nonfinite";
    if (finite != found->head && (finite->roles & GV_ROLE_PERFECT_AUXILIARY))
        return "perfect";
    return gv_has_feature(finite, "Mood", "Cnd")     ? "Cnd"
           : gv_has_feature(finite, "Tense", "Pres") ? "Pres"
           : gv_has_feature(finite, "Tense", "Fut")  ? "Fut"
                                                     : "Past";
}

static void count_voice(gv_census *self, const clause *found) {
    const gv_word *verb = found->head;
    const gv_passive *passive = &self->analysis.findings[verb->id].passive;
    gv_str lemma = gv_tree_analysis_lemma(&self->analysis, verb);
    bool participle = gv_has_feature(verb, "VerbForm", "Part");
    const char *use = verb->se        ? "pronominal"
                      : found->object ? "object"
                      : found->clause ? "clause"

                                      : "intransitive";
    if (passive->voice != GV_ACTIVE) {
        gv_census_count_both(self, "voice", lemma, "", gv_patient_relation(passive->voice));
        if (!passive->agent)
            gv_census_count(self, "passive", ANY, tense_of(found),
                            gv_patient_relation(passive->voice));
        if (passive->voice == GV_PERIPHRASTIC && found->auxiliary)
            gv_census_function(self, "passive", found->auxiliary->lemma);
    } else if (participle && found->auxiliary &&
               (found->auxiliary->roles & GV_ROLE_RESULTATIVE_AUXILIARY)) {
        self->marker.size = 0;
        if (gv_append_infinitive(self->analysis.tree, verb, &self->marker, self->tally->error))
            gv_census_count_both(self, "voice", gv_buffer_str(&self->marker), "",
                                 gv_str_of("resultative"));
        gv_census_function(self, "resultative", found->auxiliary->lemma);
    } else if (verb->pos == GV_POS_VERB && (!participle || found->auxiliary)) {
        gv_census_count_both(self, "voice", lemma, "", gv_str_of(use));
        if (participle)
            gv_census_function(self, "perfect", found->auxiliary->lemma);
    }
    if (found->dative && verb->pos == GV_POS_VERB)
        gv_census_count(self, "voice", lemma, "also", gv_str_of("dative"));
}

static void count_clitic(gv_census *self, const clause *found) {
    const gv_word *verb = found->finite;
    if (!found->clitic && !verb->enclitic_se)
        return;
    const char *context = !gv_has_feature(verb, "VerbForm", "Fin") ? "clitic nonfinite"
                          : found->opened                          ? "clitic opened"
                                                                   : "clitic";
    gv_census_count(self, "order", ANY, context,
                    gv_str_of(found->clitic && found->clitic->id < verb->id ? "before" : "after"));
}

static void count_finite(gv_census *self, const clause *found) {
    const gv_word *verb = found->finite, *head = found->head;
    gv_str tense = gv_word_feature(verb, "Tense"), mood = gv_word_feature(verb, "Mood");
    gv_str person = gv_word_feature(verb, "Person");
    bool passive = self->analysis.findings[head->id].passive.voice != GV_ACTIVE;
    if (gv_str_is(mood, "Ind") && !passive && (gv_str_is(tense, "Past") || gv_str_is(tense, "Imp")))
        gv_census_count_both(self, "past", verb->lemma, "", tense);
    /* Of the subjects that are no noun, how many are said. */
    if (person.size > 0 && !head->head && (!head->subject || head->subject->pos == GV_POS_PRON))
        gv_census_count(self, "subject", ANY, "pronoun",
                        gv_str_of(head->subject ? "said" : "dropped"));
    if (!found->mark || !head->head || (head->dep != GV_DEP_CCOMP && head->dep != GV_DEP_CSUBJ))
        return;
    gv_census_function(self, "complementizer", found->mark->form);
    gv_census_count_both(self, "mood", head->head->lemma, "", mood);
}

void gv_census_clause(gv_census *census, const gv_word *head) {
    if (head->pos != GV_POS_VERB && !head->first_child)
        return;
    clause found = survey(census->analysis.tree, head);
    if (head->pos != GV_POS_VERB && !found.auxiliary && !found.copula)
        return;
    count_voice(census, &found);
    count_clitic(census, &found);
    if (found.copula && head->pos == GV_POS_NOUN)
        gv_census_function(census, "copula", found.copula->lemma);
    if (found.copula && head->pos == GV_POS_ADJ)
        gv_census_count_both(census, "copula", head->lemma, "", found.copula->lemma);
    if (found.auxiliary && gv_has_feature(head, "VerbForm", "Ger"))
        gv_census_function(census, "progressive", found.auxiliary->lemma);
    if (head->dep == GV_DEP_ACL && head->subject && gv_referent(head->subject) != head->subject)
        gv_census_function(census, "relative", head->subject->form);
    if (gv_has_feature(found.finite, "VerbForm", "Fin"))
        count_finite(census, &found);
    else if (gv_has_feature(found.finite, "VerbForm", "Inf") && head->head &&
             head->head->id < head->id && head->dep != GV_DEP_CONJ)
        gv_census_count_both(census, "infinitive", head->head->lemma, gv_pos_name(head->head->pos),
                             found.mark ? found.mark->form : gv_str_of("none"));
}
