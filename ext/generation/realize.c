#include "generation/realize.h"

#include "generation/forms.h"
#include "generation/passes.h"
#include "generation/word_options.h"
#include "text/fold.h"

/* The verb is the only word of the tree, at place 1. */
enum { BEFORE_VERB = -1, AFTER_VERB = 3, LAST = 5 };

static const char *folded(gv_draft *draft, gv_str text) {
    gv_buffer words = {0};
    const char *kept = !gv_failed(draft->error) && gv_fold(gv_str_trim(text), &words, draft->error)
                           ? gv_draft_keep(draft, gv_buffer_str(&words))
                           : "";
    gv_buffer_free(&words);
    return kept;
}

static gv_node *add_text(gv_draft *draft, gv_node *head, double place, gv_dep role,
                         const char *text) {
    gv_node *node = gv_draft_add(draft, head, place, role, "", "");
    node->silent = !text[0];
    node->form = text;
    return node;
}

static const gv_value *read_pronoun(gv_draft *draft, gv_node *patient, int number) {
    const gv_ending_rules *pronouns = &draft->tables->pronouns;
    const gv_value *row = gv_ending_rules_row(pronouns, gv_str_of(patient->form));
    if (!row)
        return NULL;
    const gv_value *plural = gv_ending_rules_row(pronouns, row[GV_PRONOUN_PLURAL].bytes);
    row = number == GV_NUMBER_PLUR && plural ? plural : row;
    patient->form = row[0].bytes.data;
    patient->person =
        row[GV_PRONOUN_PERSON].bytes.data ? row[GV_PRONOUN_PERSON].bytes.data[0] - '0' : 3;
    patient->agreement = (gv_agreement){gv_str_is(row[GV_PRONOUN_GENDER].bytes, "Fem"),
                                        gv_str_is(row[GV_PRONOUN_NUMBER].bytes, "Plur")};
    return row;
}

static void read_noun(gv_draft *draft, gv_node *patient, const char *written, int number) {
    const char *noun = patient->form, *name = gv_rule_best(draft->book, "name", noun, "");
    bool known = gv_word_count(draft, noun, "NOUN") > 0 ||
                 gv_rule_best(draft->book, "lemma", noun, "NOUN")[0];
    bool capital = gv_has_capital(gv_str_of(written));
    if (capital ? !known || gv_same(written, name) ||
                      gv_ending_rules_row(&draft->tables->nouns, gv_str_of(written))
                : !known && name[0]) {
        patient->form = capital ? written : name;
        patient->agreement = (gv_agreement){
            gv_name_is_feminine(draft, noun, gv_str_of(patient->form)), number == GV_NUMBER_PLUR};
        if (!known || !gv_same(written, name))
            return;
    } else {
        gv_agreement own = patient->agreement = gv_noun_features(draft, noun);
        patient->agreement.plural = number == GV_NUMBER_OWN ? own.plural : number == GV_NUMBER_PLUR;
        patient->form = gv_agreeing_form(draft, noun, "NOUN", patient->agreement);
        patient->agreement.plural |= own.plural && gv_same(patient->form, noun); /* las gafas */
    }
    gv_draft_add(draft, patient, patient->place + GV_AT_CLITIC, GV_DEP_DET,
                 gv_article(draft, "Def"), "")
        ->agreement = patient->agreement;
}

/* An object is doubled when it is a personal pronoun or comes first: se le despidió a él. */
static void make_object(gv_draft *draft, gv_node *verb, gv_node *patient, const gv_value *pronoun) {
    const char *own = pronoun ? pronoun[GV_PRONOUN_CLITIC].bytes.data : NULL;
    gv_mark_noun(draft, patient, verb->preposition, "");
    if (pronoun && pronoun[GV_PRONOUN_OBLIQUE].bytes.data)
        patient->form = pronoun[GV_PRONOUN_OBLIQUE].bytes.data;
    if (!gv_same(verb->preposition, gv_function_word(draft, "object_marker")) ||
        !(own || patient->place == BEFORE_VERB))
        return;
    verb->clause.doubling = gv_draft_add(
        draft, verb, 0, GV_DEP_IOBJ, own ? own : gv_function_word(draft, "doubling clitic"), "");
    verb->clause.doubling->agreement = patient->agreement;
}

static void add_agent(gv_draft *draft, gv_node *verb, const char *agent) {
    const char *marker = gv_function_word(draft, "agent_marker");
    gv_node *node = add_text(draft, verb, LAST, GV_DEP_OBL, agent);
    if (agent[0] && !gv_str_is((gv_str){agent, strcspn(agent, " ")}, marker))
        gv_mark_noun(draft, node, marker, "");
}

/* False where the language has no such clause. */
static bool build(gv_draft *draft, gv_node *verb, const char *written,
                  const gv_realize_settings *settings) {
    gv_construction construction = verb->clause.construction;
    const char *marker = gv_function_word(draft, "object_marker");
    bool first = settings->order == GV_ORDER_USUAL ? construction == GV_SAY_PERIPHRASTIC
                                                   : settings->order == GV_ORDER_PATIENT_FIRST;
    gv_node *patient = add_text(draft, verb, first ? BEFORE_VERB : AFTER_VERB, GV_DEP_NSUBJ,
                                folded(draft, gv_str_of(written)));
    if (patient->silent || !gv_can_conjugate(draft, verb->lemma))
        return false;
    const gv_value *pronoun = read_pronoun(draft, patient, settings->number);
    if (!pronoun)
        read_noun(draft, patient, written, settings->number);
    else if (!first && pronoun[GV_PRONOUN_NEGATION].bytes.data)
        add_text(draft, verb, verb->place + GV_AT_NEGATION, GV_DEP_ADVMOD,
                 pronoun[GV_PRONOUN_NEGATION].bytes.data);
    /* The a of `ayudar a` marks a direct object, which a periphrastic passive may promote. */
    if (construction == GV_SAY_PERIPHRASTIC && gv_same(verb->preposition, marker))
        verb->preposition = "";
    if (construction == GV_SAY_IMPERSONAL && !verb->preposition[0])
        verb->preposition = marker;
    if (verb->preposition[0]) {
        make_object(draft, verb, patient, pronoun);
        return construction != GV_SAY_PERIPHRASTIC;
    }
    verb->clause.subject = patient;
    verb->agreement = patient->agreement;
    return construction == GV_SAY_PERIPHRASTIC || patient->person == 3;
}

const char *gv_realize(gv_draft *draft, gv_construction construction, gv_str verb, gv_str patient,
                       const gv_realize_settings *settings) {
    static const char *const TENSES[] = {"Past", "Pres", "Imp", "Fut"};
    static const gv_grammar NO_GRAMMAR;
    gv_word words[2] = {
        [1] = {.id = 1, .spelling = gv_str_of("Verb"), .pos = GV_POS_VERB, .dep = GV_DEP_OTHER}};
    gv_tree tree = {.grammar = &NO_GRAMMAR, .words = words, .count = 1};
    gv_str agent = gv_str_trim(gv_str_of(settings->agent));
    if (construction != GV_SAY_PERIPHRASTIC && agent.size > 0)
        gv_error_set(
            draft->error, GV_INVALID,
            "a passive with se takes no agent; use nsubj_PP, or leave out the option 'agent'");
    gv_draft_start(draft, &tree);
    if (gv_failed(draft->error))
        return "";
    gv_node *node = draft->nodes[1];
    node->clause = (gv_clause){.exists = true,
                               .passive = true,
                               .tense = TENSES[settings->tense],
                               .construction = construction,
                               .why = ""};
    gv_take_lemma(draft, node, folded(draft, verb));
    if (!build(draft, node, gv_draft_keep(draft, gv_str_trim(patient)), settings))
        return "";
    add_agent(draft, node, gv_draft_keep(draft, agent));
    gv_build_verb_group(draft, node);
    gv_finish_draft(draft);
    return gv_draft_text(draft);
}
