/*
 * Chooses all the content words of a sentence together. Each dependency between two of them scores
 * every pair of their options, by CT and by how often the target has the pair. The sum of these
 * scores and of the words' own (word_options.h) is then made greatest (transfer/joint.h).
 */
#include <math.h>

#include "generation/passes.h"
#include "generation/word_options.h"
#include "syntax/triples.h"
#include "transfer/joint.h"
#include "transfer/senses.h"

/* Chosen on newstest2013. The floor keeps a word with no vector in the running. */
static const double CT_POWER = 2.0;
static const double CT_FLOOR = 0.01;
static const double PAIR_POWER = 0.75;

enum { TRIPLE_RELATION = 1, TRIPLE_HEAD_ID = 6, TRIPLE_DEP_ID };

typedef double pair_scores[GV_MOST_OPTIONS * GV_MOST_OPTIONS];

typedef struct {
    gv_draft *draft;
    gv_word_options *options; /* by word id */
    gv_joint_graph graph;
    pair_scores *scores; /* by edge */
    size_t most_edges;
} chooser;

static double *add_edge(chooser *self, size_t head, size_t dep) {
    size_t at = self->graph.edge_count++;
    self->graph.edges[at] = (gv_joint_edge){{(uint32_t)head, (uint32_t)dep}, self->scores[at]};
    return self->scores[at];
}

/* Adds the pairs' counts in the relation, and returns how often the words were seen in it. */
static double count_pairs(const gv_candidate_grid *grid, double *counts) {
    double seen[GV_ROLES] = {0};
    for (gv_triple_role role = 0; role < GV_ROLES; role++)
        for (size_t i = 0; i < grid->counts[role]; i++) {
            const gv_word_slot *slot = gv_word_slot_of(grid->words[role][i], grid->relation, role);
            seen[role] += slot ? (double)slot->count : 0;
        }
    size_t deps = grid->counts[GV_ROLE_DEP];
    for (size_t i = 0; i < grid->counts[GV_ROLE_HEAD] * deps; i++)
        counts[i] += (double)gv_triple_count(grid->relation, grid->words[GV_ROLE_HEAD][i / deps],
                                             grid->words[GV_ROLE_DEP][i % deps]);
    return (1 + seen[GV_ROLE_HEAD]) * (1 + seen[GV_ROLE_DEP]);
}

/* CT is taken in the one equivalent relation that the options are seen in most. */
static bool score_pairs(chooser *self, const gv_dependency *source, gv_candidate_grid grid,
                        double *scores, gv_error *error) {
    const gv_draft *draft = self->draft;
    const gv_id_list *equivalents = &source->relation->equivalents;
    const gv_space_relation *likeliest = NULL;
    pair_scores counts = {0}, ct = {0};
    double most = 0;
    for (size_t i = 0; i < equivalents->count; i++) {
        grid.relation = &draft->space->memory->relations[equivalents->items[i]];
        double seen = count_pairs(&grid, counts);
        likeliest = seen > most ? grid.relation : likeliest;
        most = fmax(most, seen);
    }
    grid.relation = likeliest;
    /* The sense of a word that has one translation tells little, and costs as much. */
    for (gv_triple_role role = 0;
         likeliest && draft->scoring != GV_CHOOSE_COUNTS && role < GV_ROLES; role++)
        if (grid.counts[role] > 1 &&
            !gv_add_role_cosines(draft->space, source, &grid, role, ct, error))
            return false;
    for (size_t i = 0; i < grid.counts[GV_ROLE_HEAD] * grid.counts[GV_ROLE_DEP]; i++)
        scores[i] = CT_POWER * log(CT_FLOOR + ct[i]) +
                    (draft->scoring == GV_CHOOSE_CT ? 0 : PAIR_POWER * log(1 + counts[i]));
    return true;
}

static bool add_dependency(void *state, const gv_value *triple, gv_error *error) {
    chooser *self = state;
    gv_draft *draft = self->draft;
    size_t ids[GV_ROLES] = {(size_t)triple[TRIPLE_HEAD_ID].integer,
                            (size_t)triple[TRIPLE_DEP_ID].integer};
    gv_str relation = triple[TRIPLE_RELATION].bytes;
    /* A patient is seen far more often as an object. */
    if (gv_is_patient(relation) || draft->nodes[ids[GV_ROLE_DEP]]->role == GV_DEP_OBJ)
        relation = gv_patient_relation(GV_ACTIVE);
    gv_dependency source = {.relation =
                                gv_space_find_relation(draft->space, GV_SIDE_SOURCE, relation)};
    const gv_space_word *words[GV_ROLES][GV_MOST_OPTIONS];
    gv_candidate_grid grid = {.words = {words[GV_ROLE_HEAD], words[GV_ROLE_DEP]}};
    for (gv_triple_role role = 0; role < GV_ROLES; role++) {
        const gv_word_options *options = &self->options[ids[role]];
        source.words[role] = draft->nodes[ids[role]]->entries[GV_SIDE_SOURCE];
        grid.counts[role] = options->count;
        for (size_t i = 0; i < options->count; i++)
            words[role][i] = options->items[i].entry;
    }
    if (!source.relation || grid.counts[GV_ROLE_HEAD] * grid.counts[GV_ROLE_DEP] < 2 ||
        self->graph.edge_count == self->most_edges)
        return true;
    return score_pairs(self, &source, grid, add_edge(self, ids[GV_ROLE_HEAD], ids[GV_ROLE_DEP]),
                       error);
}

static void take_choice(gv_draft *draft, gv_node *node, const gv_word_options *options,
                        size_t choice) {
    if (options->count == 0) {
        node->kept = true;
        node->untranslated = node->part != GV_POS_PROPN;
        node->reason = node->untranslated ? "unknown word" : "name";
        return;
    }
    const gv_word_option *chosen = &options->items[choice];
    gv_take_lemma(draft, node, chosen->lemma);
    node->entries[GV_SIDE_TARGET] = chosen->entry;
    node->reason = gv_draft_print(draft, "'%s' by %s", node->source_lemma, options->origin);
    if (options->count > 1)
        node->reason =
            gv_draft_print(draft, choice ? "%s; its context prefers it to %s" : "%s; ahead of %s",
                           node->reason, options->items[choice == 0].lemma);
}

/* An adverb or adjective that the grammar translates is a function word. */
static bool needs_choice(gv_draft *draft, gv_node *node) {
    if (gv_is_nominal(node) && !gv_dependent(draft, node, GV_DEP_DET) &&
        gv_in_class(draft, node, "mistagged noun"))
        node->part = GV_POS_ADV;
    if (node->part == GV_POS_ADV && gv_given(draft, node, "adverb")[0])
        return false;
    return !node->settled && node->part <= GV_POS_ADV && node->role != GV_DEP_CASE &&
           !(node->part >= GV_POS_ADJ &&
             (gv_rule_best(draft->book, "translation", node->word, "any")[0] ||
              gv_listed_roles(draft->tree, node->source) & GV_ROLE_NEGATION)) &&
           !(node->role == GV_DEP_MARK || node->role == GV_DEP_FIXED ||
             node->role == GV_DEP_PARTICLE);
}

/* A word's own scores are an edge to an extra node that has one option. */
static void choose(chooser *self) {
    gv_draft *draft = self->draft;
    size_t count = draft->tree->count;
    for (size_t id = 1; id <= count && gv_proceed(draft->space->cancel, draft->error); id++) {
        gv_word_options *options = &self->options[id];
        if (needs_choice(draft, draft->nodes[id]))
            gv_list_word_options(draft, draft->nodes[id], options);
        self->graph.nodes[id].options = gv_max_size(options->count, 1);
        self->graph.nodes[count + id].options = 1;
        double *own = options->count > 1 ? add_edge(self, id, count + id) : NULL;
        for (size_t i = 0; own && i < options->count; i++)
            own[i] = options->items[i].score;
    }
    self->graph.nodes[0].options = 1;
    if (gv_failed(draft->error) ||
        !gv_triple_extractor.write(&draft->analysis, &(gv_row_sink){add_dependency, self},
                                   draft->error) ||
        !gv_joint_choose(&self->graph, draft->space->cancel, draft->error))
        return;
    for (size_t id = 1; id <= count; id++)
        if (self->options[id].origin)
            take_choice(draft, draft->nodes[id], &self->options[id], self->graph.nodes[id].choice);
}

void gv_translate_content(gv_draft *draft) {
    enum { EDGES_A_WORD = 4 }; /* its own, to its head, and to a patient and a recipient */
    size_t count = draft->tree->count;
    gv_error *error = draft->error;
    chooser self = {draft, .graph.node_count = 2 * count + 1, .most_edges = EDGES_A_WORD * count};
    if (!gv_failed(error) && (self.options = gv_alloc(count + 1, sizeof *self.options, error)) &&
        (self.graph.nodes = gv_alloc(self.graph.node_count, sizeof *self.graph.nodes, error)) &&
        (self.graph.edges = gv_alloc(self.most_edges, sizeof *self.graph.edges, error)) &&
        (self.scores = gv_alloc(self.most_edges, sizeof *self.scores, error)))
        choose(&self);
    free(self.options);
    free(self.graph.nodes);
    free(self.graph.edges);
    free(self.scores);
}
