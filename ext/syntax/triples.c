#include "syntax/triples.h"

#include "syntax/labels.h"

typedef struct {
    gv_tree_analysis *analysis;
    const gv_row_sink *sink;
} writer;

/* A passive participle is a verb, however it was tagged. */
static gv_pos pos_of(const gv_tree_analysis *analysis, const gv_word *word) {
    return analysis->findings[word->id].passive.voice == GV_ACTIVE ? word->pos : GV_POS_VERB;
}

static bool makes_triples(const gv_tree_analysis *analysis, const gv_word *word) {
    return pos_of(analysis, word) <= GV_POS_ADV && !analysis->findings[word->id].absorbed &&
           word->lemma.size > 0;
}

static bool write_triple(const writer *self, gv_str rel, const gv_word *head, const gv_word *dep,
                         bool has_agent, gv_error *error) {
    const gv_tree_analysis *analysis = self->analysis;
    gv_value row[GV_TRIPLE_WIDTH] = {gv_integer(analysis->tree->sentence),
                                     gv_text(rel),
                                     gv_text(gv_tree_analysis_lemma(analysis, head)),
                                     gv_text_of(gv_pos_name(pos_of(analysis, head))),
                                     gv_text(gv_tree_analysis_lemma(analysis, dep)),
                                     gv_text_of(gv_pos_name(pos_of(analysis, dep))),
                                     gv_integer((int64_t)head->id),
                                     gv_integer((int64_t)dep->id),
                                     gv_integer(has_agent),
                                     gv_text(analysis->tree->sent_id)};
    return self->sink->take(self->sink->state, row, error);
}

/* Treebanks also label as obj what is governed by a preposition, and datives. */
static bool is_direct_object(const gv_tree *tree, const gv_word *word) {
    const gv_word *verb = word->head;
    return gv_is_marked_by(word, GV_ROLE_OBJECT_MARKER) && !verb->object &&
           verb->pos == GV_POS_VERB && !verb->se &&
           !(gv_word_classes(tree, verb) & GV_CLASS_INTRANSITIVE) &&
           !(gv_word_classes(tree, word) & GV_CLASS_THING);
}

static bool append_preposition(const gv_tree *tree, const gv_word *word, gv_buffer *rel,
                               gv_error *error) {
    bool first = !gv_str_contains(gv_buffer_str(rel), ':');
    return gv_buffer_append(rel, gv_str_of(first ? ":" : "_"), error) &&
           gv_buffer_append(rel, gv_grammar_preposition(tree->grammar, word->form), error);
}

/* obl:in, nmod:de, obl:out_of, obl:a_través_de. */
static bool name_relation(const gv_tree *tree, const gv_word *word, gv_buffer *rel,
                          gv_error *error) {
    bool prepositional = word->preposition && word->dep >= GV_DEP_OBJ && word->dep <= GV_DEP_NMOD &&
                         !(word->dep == GV_DEP_OBJ && is_direct_object(tree, word));
    gv_dep dep = prepositional && word->dep != GV_DEP_NMOD ? GV_DEP_OBL : word->dep;
    bool ok = gv_buffer_set(rel, gv_str_of(gv_dep_name(dep)), error);
    for (const gv_word *marker = word->preposition; ok && prepositional && marker;
         marker = marker->next_sibling) {
        if (marker->dep != GV_DEP_CASE || (marker != word->preposition && marker->id > word->id))
            continue;
        ok = append_preposition(tree, marker, rel, error);
        for (const gv_word *part = marker->first_child; part; part = part->next_sibling)
            ok = ok && (part->dep != GV_DEP_FIXED || append_preposition(tree, part, rel, error));
    }
    return ok;
}

static bool write_dependency(const writer *self, const gv_word *word, gv_error *error) {
    gv_tree_analysis *analysis = self->analysis;
    const gv_word *multiword = analysis->findings[word->id].object_of;
    const gv_word *head = multiword ? multiword : word->head;
    if (!head || word->dep > GV_DEP_ACL || word->subtype == GV_SUBTYPE_OUTER ||
        !makes_triples(analysis, head))
        return true;
    const gv_passive *passive = &analysis->findings[head->id].passive;
    if (word == passive->patient || word == passive->object)
        return true;
    const gv_word *dep = gv_referent(word);
    if (dep == head || !makes_triples(analysis, dep))
        return true;
    if (multiword)
        return write_triple(self, gv_str_of(gv_dep_name(GV_DEP_OBJ)), head, dep, false, error);
    return name_relation(analysis->tree, word, &analysis->scratch, error) &&
           write_triple(self, gv_buffer_str(&analysis->scratch), head, dep, false, error);
}

static bool write_argument(const writer *self, gv_str rel, const gv_word *verb, const gv_word *word,
                           bool has_agent, gv_error *error) {
    word = gv_referent(word);
    return !word || word == verb || !makes_triples(self->analysis, verb) ||
           !makes_triples(self->analysis, word) ||
           write_triple(self, rel, verb, word, has_agent, error);
}

static bool write_patient(const writer *self, const gv_word *verb, gv_error *error) {
    const gv_passive *passive = &self->analysis->findings[verb->id].passive;
    if (passive->voice == GV_ACTIVE)
        return true;
    if (passive->object && !write_argument(self, gv_str_of(gv_dep_name(GV_DEP_IOBJ)), verb,
                                           passive->patient, false, error))
        return false;
    return write_argument(self, gv_patient_relation(passive->voice), verb,
                          passive->object ? passive->object : passive->patient,
                          passive->agent != NULL, error);
}

static bool write_triples(gv_tree_analysis *analysis, const gv_row_sink *sink, gv_error *error) {
    const gv_tree *tree = analysis->tree;
    writer self = {analysis, sink};
    for (const gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++)
        if (!write_patient(&self, word, error) || !write_dependency(&self, word, error))
            return false;
    return true;
}

const gv_extractor gv_triple_extractor = {GV_TRIPLE_WIDTH, write_triples};
