/*
 * Chooses how a passive is said. The verb may need the active (was born: nació), or a state may be
 * meant (is covered: está cubierto). Otherwise the three passives start from their prior
 * (transfer/prior.h), the rest of the sentence rules some out, and the tense weighs the others.
 */
#include <math.h>

#include "generation/passes.h"
#include "generation/word_options.h"
#include "transfer/prior.h"

/* A verb that has an object or a passive in less than this share of its uses has no passive. */
static const double LEAST_TRANSITIVITY = 0.08;
/* Translators use the reflexive more than the prior, counted mostly on an encyclopedia, expects.
 * Chosen on newstest2013. */
static const double REFLEXIVE_BONUS = 12;

enum { PASSIVES = 3 };

static void decide(gv_node *verb, gv_construction construction, const char *why) {
    verb->clause.construction = construction;
    verb->clause.why = why;
}

static gv_space_animacy class_of(const gv_node *verb, const gv_node *patient) {
    if (!patient)
        return GV_ANIMACY_UNKNOWN;
    const gv_space_word *own = patient->entries[GV_SIDE_TARGET],
                        *other = patient->entries[GV_SIDE_SOURCE];
    gv_space_animacy animacy = own && own->animacy ? own->animacy
                               : other             ? other->animacy
                                                   : GV_ANIMACY_UNKNOWN;
    if (patient->animate && animacy != GV_ANIMACY_ANIMAL)
        return GV_ANIMACY_HUMAN;
    /* "They were arrested" are people, by their verb. */
    if (patient->part == GV_POS_PRON
            ? patient->agreement.plural
            : patient->part == GV_POS_PROPN && animacy == GV_ANIMACY_UNKNOWN)
        animacy = GV_ANIMACY_GROUP;
    return gv_patient_class(verb->entries[GV_SIDE_TARGET], animacy);
}

static void find_priors(gv_draft *draft, const gv_node *verb, const gv_node *patient,
                        double *priors) {
    gv_rival rivals[PASSIVES];
    gv_voice voices[PASSIVES];
    size_t count = 0;
    for (gv_voice voice = GV_PERIPHRASTIC; voice <= GV_IMPERSONAL; voice++) {
        const gv_space_relation *relation =
            gv_space_find_relation(draft->space, GV_SIDE_TARGET, gv_patient_relation(voice));
        voices[count] = voice;
        if (relation)
            rivals[count++] =
                (gv_rival){.dependency = {relation,
                                          {verb->entries[GV_SIDE_TARGET],
                                           patient ? patient->entries[GV_SIDE_TARGET] : NULL}}};
    }
    gv_prior_compute(rivals, count, false, class_of(verb, patient));
    for (size_t i = 0; i < count; i++)
        priors[voices[i]] = rivals[i].prior;
}

/* How much likelier the treebank makes a construction in this tense than at large. */
static double tense_lift(gv_draft *draft, const gv_clause *clause, gv_voice voice) {
    const char *name =
        gv_construction_name(voice == GV_PERIPHRASTIC ? GV_SAY_PERIPHRASTIC : GV_SAY_REFLEXIVE);
    const char *tense = clause->modal || clause->form != GV_FINITE ? "nonfinite"
                        : clause->perfect                          ? "perfect"
                                                                   : clause->tense;
    gv_rulebook *book = draft->book;
    return (1 + gv_rule_count(book, "passive", "", tense, name)) /
           (1 + gv_rule_count(book, "passive", "", NULL, name));
}

static bool is_state(gv_draft *draft, const gv_node *verb) {
    const gv_clause *clause = &verb->clause;
    gv_rulebook *book = draft->book;
    if (!gv_function_word(draft, "resultative")[0] || clause->progressive || clause->perfect ||
        clause->modal || clause->form != GV_FINITE || !gv_same(clause->tense, "Pres"))
        return false;
    double events = 1;
    for (gv_voice voice = GV_PERIPHRASTIC; voice <= GV_IMPERSONAL; voice++)
        events += gv_rule_count(book, "voice", verb->lemma, "",
                                gv_construction_name((gv_construction)voice));
    return gv_rule_count(book, "voice", verb->lemma, "", "resultative") > events;
}

/* The verb is listed, alone or with the word after it: made of. */
static bool names_state(gv_draft *draft, const gv_node *verb) {
    size_t next = gv_min_size(verb->source->id + 1, draft->tree->count);
    const char *words = gv_draft_print(draft, "%s %s", verb->word, draft->nodes[next]->word);
    return gv_is_accustomed(draft, verb) || gv_in_class(draft, verb, "state") ||
           gv_rule_count(draft->book, "class", words, NULL, "state") > 0;
}

/* Parsers often hang "by Ann" from a nearer word. The search ends at the next verb or stop. */
static bool may_have_agent(gv_draft *draft, const gv_node *verb) {
    for (size_t id = verb->source->id + 1; id <= draft->tree->count; id++) {
        const gv_node *node = draft->nodes[id];
        if (strchr(",;:.", node->word[0]) ||
            (node->clause.exists && node->clause.form != GV_GERUND))
            break;
        if ((node->source->roles & GV_ROLE_AGENT_MARKER) && node->role == GV_DEP_CASE &&
            node->head->animate)
            return true;
    }
    return false;
}

/* Why the sentence leaves no room for a passive with se, or NULL. */
static const char *objection(gv_draft *draft, const gv_node *verb, const gv_passive *passive) {
    if (passive->agent)
        return "it has an agent";
    if (!gv_function_word(draft, "se")[0])
        return "the language has no other";
    if (may_have_agent(draft, verb))
        return "a later phrase may be its agent";
    if (verb->clause.form != GV_FINITE && (verb->role != GV_DEP_XCOMP || verb->head->clause.copula))
        return "the clause is not finite";
    GV_EACH_CHILD(child, draft, verb) {
        if (child->role == GV_DEP_CONJ && child->clause.shared &&
            draft->analysis.findings[child->source->id].passive.agent)
            return "a verb conjoined to it has an agent";
    }
    return NULL;
}

static void choose_by_counts(gv_draft *draft, gv_node *verb, const gv_node *patient) {
    double scores[1 + PASSIVES] = {0};
    find_priors(draft, verb, patient, scores);
    /* The impersonal needs a patient of its own clause to mark; "se" before a person means
     * "himself". */
    const gv_node *own = gv_node_of(draft, verb->source->subject);
    if (own != patient || !gv_function_word(draft, "object_marker")[0] ||
        verb->clause.form != GV_FINITE || gv_dependent(draft, verb, GV_DEP_XCOMP))
        scores[GV_IMPERSONAL] = 0;
    GV_EACH_CHILD(child, draft, verb) {
        if (child->role == GV_DEP_CONJ && child->clause.exists && !child->source->subject)
            scores[GV_IMPERSONAL] = 0;
    }
    if (scores[GV_IMPERSONAL] > 0 && patient && patient->part == GV_POS_NOUN && !patient->animate &&
        class_of(verb, patient) == GV_ANIMACY_HUMAN) {
        decide(verb, GV_SAY_IMPERSONAL,
               "with a group of people, the reflexive would mean 'each other'");
        return;
    }
    gv_voice best = GV_PERIPHRASTIC;
    double total = 0;
    for (gv_voice voice = GV_PERIPHRASTIC; voice <= GV_IMPERSONAL; voice++) {
        scores[voice] *=
            tense_lift(draft, &verb->clause, voice) * (voice == GV_REFLEXIVE ? REFLEXIVE_BONUS : 1);
        total += scores[voice];
        best = scores[voice] > scores[best] ? voice : best;
    }
    decide(verb, (gv_construction)best,
           gv_draft_print(draft, "%.0f%% by its verb, patient and tense",
                          total > 0 ? 100 * scores[best] / total : 100));
}

void gv_choose_passive(gv_draft *draft, gv_node *verb) {
    const gv_passive *passive = &draft->analysis.findings[verb->source->id].passive;
    const gv_clause *above = &verb->head->clause;
    gv_node *patient =
        gv_node_of(draft, gv_referent(passive->object ? passive->object : passive->patient));
    if (patient && !passive->object &&
        gv_in_class(draft, gv_node_of(draft, passive->patient), "human"))
        patient->animate = true; /* beings who */
    const char *ruled_out = objection(draft, verb, passive);
    bool reported = (gv_dependent(draft, verb, GV_DEP_CCOMP) &&
                     (!patient || gv_in_class(draft, patient, "dummy"))) ||
                    gv_dependent(draft, verb, GV_DEP_CSUBJ) ||
                    (gv_dependent(draft, verb, GV_DEP_XCOMP) &&
                     gv_dependent(draft, verb, GV_DEP_XCOMP)->clause.marker &&
                     gv_in_class(draft, verb, "reporting"));
    bool person = patient && class_of(verb, patient) == GV_ANIMACY_HUMAN;
    if (!verb->lemma)
        decide(verb, GV_SAY_PERIPHRASTIC, "the verb is unknown");
    else if (gv_active_verb(draft, verb)[0])
        decide(verb, GV_SAY_ACTIVE, "the grammar says this passive with an active verb");
    else if (verb->preposition[0]
                 ? !gv_same(verb->preposition, gv_function_word(draft, "object_marker")) &&
                       !reported
                 : gv_transitivity(draft, verb->lemma) < LEAST_TRANSITIVITY)
        decide(verb, GV_SAY_ACTIVE, "the verb has no passive");
    else if (verb->clause.shared && above->passive && above->construction != GV_SAY_ACTIVE)
        decide(verb, above->construction, "as the verb that it is conjoined to");
    else if (draft->forced && !ruled_out &&
             !(draft->forced == GV_SAY_REFLEXIVE && patient && patient->person != 3))
        decide(verb, draft->forced, "asked for");
    else if (!draft->forced && names_state(draft, verb) && !verb->clause.progressive &&
             !(passive->agent && !gv_same(verb->clause.tense, "Pres")) &&
             gv_function_word(draft, "resultative")[0])
        decide(verb, GV_SAY_RESULTATIVE, "the verb names a state");
    else if (ruled_out)
        decide(verb,
               !draft->forced && is_state(draft, verb) && passive->agent &&
                       !gv_node_of(draft, passive->agent)->animate
                   ? GV_SAY_RESULTATIVE
                   : GV_SAY_PERIPHRASTIC,
               ruled_out);
    else if (reported || (passive->object && !person))
        decide(verb, GV_SAY_REFLEXIVE,
               reported ? "what is reported is a clause" : "the subject is a recipient");
    else if (is_state(draft, verb))
        decide(verb, GV_SAY_RESULTATIVE, "the verb mostly names a state");
    else
        choose_by_counts(draft, verb, patient);
}
