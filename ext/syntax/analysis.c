#include "syntax/analysis.h"

#include "syntax/clause.h"
#include "syntax/labels.h"
#include "syntax/middle_voice.h"
#include "syntax/multiwords.h"

enum { PASSIVE_WIDTH = 19 };

static gv_passive find_passive(const gv_tree_analysis *self, const gv_word *word,
                               bool trust_labels) {
    const gv_tree *tree = self->tree;
    bool conjoined = word->dep == GV_DEP_CONJ && word->head && word->head->id < word->id;
    gv_passive passive = gv_find_periphrastic(
        tree, word, conjoined ? &self->findings[word->head->id].passive : NULL);
    if (passive.voice != GV_ACTIVE)
        return passive;
    if (trust_labels)
        return gv_middle_by_labels(tree, word);
    return word->pos == GV_POS_VERB ? gv_middle_by_rules(tree, word) : passive;
}

static bool name_participle(gv_tree_analysis *self, const gv_word *word, gv_error *error) {
    gv_finding *finding = &self->findings[word->id];
    finding->lemma_start = self->lemmas.size;
    bool ok = gv_append_infinitive(self->tree, word, &self->lemmas, error);
    finding->lemma_size = self->lemmas.size - finding->lemma_start;
    return ok;
}

static bool join_multiword(gv_tree_analysis *self, const gv_word *verb, gv_error *error) {
    gv_finding *finding = &self->findings[verb->id];
    bool passive = finding->passive.voice != GV_ACTIVE;
    gv_multiword_query query = {self->tree, verb, gv_tree_analysis_lemma(self, verb),
                                .has_se = !passive && (verb->se || verb->pronominal_lemma.size),
                                .is_passive = passive};
    gv_multiword match;
    if (!gv_multiword_find(&query, &self->scratch, &match, error))
        return false;
    for (size_t i = 0; i < match.count; i++)
        if (match.parts[i] == finding->passive.patient) /* se tomaron medidas */
            return true;
    if (!match.lemma.data)
        return true;
    for (size_t i = 0; i < match.count; i++)
        self->findings[match.parts[i]->id].absorbed = true;
    if (match.object)
        self->findings[match.object->id].object_of = verb;
    finding->lemma_start = self->lemmas.size;
    finding->lemma_size = match.lemma.size;
    return gv_buffer_append(&self->lemmas, match.lemma, error);
}

bool gv_analyse(gv_tree_analysis *analysis, const gv_tree *tree, bool trust_labels,
                gv_error *error) {
    if (!GV_RESERVE(analysis->findings, analysis->capacity, tree->count + 1, error))
        return false;
    memset(analysis->findings, 0, (tree->count + 1) * sizeof *analysis->findings);
    analysis->tree = tree;
    analysis->lemmas.size = 0;
    for (const gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        if (!word->first_child && word->pos != GV_POS_VERB && word->dep != GV_DEP_CONJ)
            continue;
        gv_passive passive = find_passive(analysis, word, trust_labels);
        analysis->findings[word->id].passive = passive;
        bool is_passive = passive.voice != GV_ACTIVE;
        if (is_passive && !name_participle(analysis, word, error))
            return false;
        if (tree->grammar->multiwords.prefixes.count > 0 &&
            (is_passive || word->pos == GV_POS_VERB) && !join_multiword(analysis, word, error))
            return false;
    }
    return true;
}

gv_str gv_tree_analysis_lemma(const gv_tree_analysis *analysis, const gv_word *word) {
    if (!word)
        return (gv_str){0};
    const gv_finding *finding = &analysis->findings[word->id];
    return finding->lemma_size
               ? (gv_str){analysis->lemmas.data + finding->lemma_start, finding->lemma_size}
               : word->lemma;
}

void gv_tree_analysis_free(gv_tree_analysis *analysis) {
    free(analysis->findings);
    gv_buffer_free(&analysis->lemmas);
    gv_buffer_free(&analysis->scratch);
}

static gv_value id_of(const gv_word *word) {
    return word ? gv_integer((int64_t)word->id) : gv_null();
}

/* The patient's, or else that of a verb whose subject is left out. */
static gv_value person_of(const gv_passive *passive) {
    const gv_word *patient = gv_referent(passive->patient);
    if (patient)
        return gv_integer(gv_word_person(patient));
    return gv_word_feature(passive->finite, "Person").data
               ? gv_integer(gv_word_person(passive->finite))
               : gv_null();
}

static bool write_passives(gv_tree_analysis *analysis, const gv_row_sink *sink, gv_error *error) {
    static const char *const ASPECTS[] = {NULL, "Perf", "Prog", "Perf,Prog"};
    const gv_tree *tree = analysis->tree;
    for (const gv_word *verb = tree->words + 1; verb <= tree->words + tree->count; verb++) {
        const gv_passive *passive = &analysis->findings[verb->id].passive;
        if (passive->voice == GV_ACTIVE)
            continue;
        const gv_word *patient = gv_referent(passive->patient);
        const gv_word *agent = gv_referent(passive->agent), *object = gv_referent(passive->object);
        bool negated = gv_clause_negation(tree, verb, passive->clause) != NULL;
        gv_value row[PASSIVE_WIDTH] = {
            gv_integer(tree->sentence),
            id_of(verb),
            gv_text(gv_tree_analysis_lemma(analysis, verb)),
            gv_text(gv_patient_relation(passive->voice)),
            gv_text(gv_tree_analysis_lemma(analysis, patient)),
            id_of(patient),
            gv_text(gv_tree_analysis_lemma(analysis, agent)),
            id_of(agent),
            gv_text(gv_passive_tense(passive)),
            gv_text(gv_passive_number(passive, verb)),
            gv_text(tree->sent_id),
            gv_text_of(negated ? "Neg" : "Pos"),
            gv_text(gv_tree_analysis_lemma(analysis, gv_clause_modal(passive->clause))),
            gv_text_of(ASPECTS[gv_clause_aspect(tree, passive->clause)]),
            gv_text_of(patient ? gv_pos_name(patient->pos) : NULL),
            person_of(passive),
            gv_text_of(object ? "recipient" : "patient"),
            gv_text(gv_tree_analysis_lemma(analysis, object)),
            id_of(object)};
        if (!sink->take(sink->state, row, error))
            return false;
    }
    return true;
}

const gv_extractor gv_passive_extractor = {PASSIVE_WIDTH, write_passives};
