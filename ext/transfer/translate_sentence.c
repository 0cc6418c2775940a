#include "transfer/translate_sentence.h"

#include <math.h>

#include "transfer/joint.h"

typedef struct {
    int64_t id;
    gv_term term;
    const gv_space_word *word; /* NULL if the space does not know it */
    gv_term_list options;
    const gv_space_relation *target_relation;
    bool decided; /* some triple of it has a score */
    unsigned backoff;
} token;

/* The best relation for one pair of options. */
typedef struct {
    const gv_space_relation *relation; /* NULL if none has a score */
    unsigned backoff;
} verdict;

typedef struct {
    const gv_space *space;
    token *tokens;        /* by id; one for each node */
    gv_joint_graph graph; /* an edge for each triple that can be scored */
    verdict **verdicts;   /* by edge, beside its scores */
} sentence;

static int compare_ids(const void *left, const void *right) {
    return GV_ORDER(((const token *)left)->id, ((const token *)right)->id);
}

static int compare_tokens(const void *left, const void *right) {
    const gv_term *a = &((const token *)left)->term, *b = &((const token *)right)->term;
    int order = compare_ids(left, right);
    order = order ? order : GV_ORDER(b->lemma.size, a->lemma.size);
    order = order ? order : gv_str_compare(a->lemma, b->lemma);
    return order ? order : GV_ORDER(b->pos, a->pos);
}

static void list_tokens(sentence *self, const gv_sentence_triple *triples, size_t count) {
    token *tokens = self->tokens;
    for (size_t i = 0; i < count; i++)
        for (gv_triple_role role = 0; role < GV_ROLES; role++)
            tokens[i * GV_ROLES + role] =
                (token){triples[i].ids[role], .term = triples[i].terms[role]};
    qsort(tokens, count * GV_ROLES, sizeof *tokens, compare_tokens);
    for (size_t i = 0; i < count * GV_ROLES; i++)
        if (i == 0 || tokens[i].id != tokens[self->graph.node_count - 1].id)
            tokens[self->graph.node_count++] = tokens[i];
}

static token *token_of(const sentence *self, const gv_sentence_triple *triple,
                       gv_triple_role role) {
    return bsearch(&(token){.id = triple->ids[role]}, self->tokens, self->graph.node_count,
                   sizeof *self->tokens, compare_ids);
}

/* The triple's relation, or NULL if it is unknown or a word has given way to a longer lemma. */
static const gv_space_relation *relation_of(const sentence *self,
                                            const gv_sentence_triple *triple) {
    for (gv_triple_role role = 0; role < GV_ROLES; role++)
        if (!gv_str_equal(token_of(self, triple, role)->term.lemma, triple->terms[role].lemma))
            return NULL;
    return gv_space_find_relation(self->space, GV_SIDE_SOURCE, triple->relation);
}

static bool find_words(sentence *self, const gv_sentence_triple *triple, gv_error *error) {
    const gv_space_relation *relation = relation_of(self, triple);
    for (gv_triple_role role = 0; relation && role < GV_ROLES; role++) {
        token *own = token_of(self, triple, role);
        if (!own->word &&
            !gv_space_find_word(self->space, relation, role, own->term, &own->word, error))
            return false;
    }
    return true;
}

/* A word without translations gets one NULL option, so that its neighbours are still chosen. */
static bool list_options(sentence *self, size_t node, gv_error *error) {
    token *own = &self->tokens[node];
    if (!gv_list_options(self->space, own->word, (gv_str){0}, own->term.pos, &own->options, error))
        return false;
    self->graph.nodes[node].options = own->options.count = gv_max_size(own->options.count, 1);
    return true;
}

static bool add_edge(sentence *self, const gv_sentence_triple *triple, gv_scoring scoring,
                     gv_error *error) {
    gv_candidates set = {.source.relation = relation_of(self, triple)};
    if (!set.source.relation)
        return true;
    size_t at = self->graph.edge_count++;
    gv_joint_edge *edge = &self->graph.edges[at];
    for (gv_triple_role role = 0; role < GV_ROLES; role++) {
        const token *own = token_of(self, triple, role);
        edge->nodes[role] = (uint32_t)(own - self->tokens);
        set.source.words[role] = own->word;
        set.options[role] = own->options;
    }
    size_t pairs = gv_candidate_pairs(&set);
    gv_scored *scored;
    if (!(edge->scores = gv_alloc(pairs, sizeof *edge->scores, error)) ||
        !(self->verdicts[at] = gv_alloc(pairs, sizeof **self->verdicts, error)) ||
        !(scored = gv_score_candidates(self->space, &set, scoring, triple->has_agent, error)))
        return false;
    for (size_t r = 0; r < gv_candidate_relations(&set); r++) {
        for (size_t pair = 0; pair < pairs; pair++) {
            const gv_scored *own = &scored[r * pairs + pair];
            if (own->score > edge->scores[pair]) {
                edge->scores[pair] = own->score;
                self->verdicts[at][pair] =
                    (verdict){gv_candidate_relation(self->space, &set, r), own->backoff};
            }
        }
    }
    free(scored);
    return true;
}

/* Tells each token what the chosen cells say of it, and returns their sum, or NaN for none. */
static double apply_choice(sentence *self) {
    double total = NAN;
    for (size_t at = 0; at < self->graph.edge_count; at++) {
        const gv_joint_edge *edge = &self->graph.edges[at];
        size_t cell = gv_joint_cell(&self->graph, edge);
        verdict chosen = self->verdicts[at][cell];
        if (!chosen.relation)
            continue;
        total = (isnan(total) ? 0 : total) + edge->scores[cell];
        for (gv_triple_role role = 0; role < GV_ROLES; role++) {
            token *own = &self->tokens[edge->nodes[role]];
            own->decided = true;
            own->backoff |= chosen.backoff;
            if (role == GV_ROLE_DEP && !own->target_relation)
                own->target_relation = chosen.relation;
        }
    }
    return total;
}

static bool add_rows(sentence *self, int64_t number, gv_row_list *rows, gv_error *error) {
    double total = apply_choice(self);
    for (size_t node = 0; node < self->graph.node_count; node++) {
        const token *own = &self->tokens[node];
        gv_value row[GV_SENTENCE_ROW_WIDTH] = {
            gv_integer(number),
            gv_integer(own->id),
            gv_text(own->term.lemma),
            own->decided ? gv_text(own->options.items[self->graph.nodes[node].choice].lemma)
                         : gv_null(),
            own->target_relation ? gv_text(gv_buffer_str(&own->target_relation->name)) : gv_null(),
            gv_real(total),
            gv_text_of(gv_backoff_names(own->backoff))};
        if (!gv_row_list_add(rows, row, error))
            return false;
    }
    return true;
}

static void free_sentence(sentence *self) {
    for (size_t node = 0; node < self->graph.node_count; node++)
        free(self->tokens[node].options.items);
    for (size_t at = 0; at < self->graph.edge_count; at++) {
        free(self->graph.edges[at].scores);
        free(self->verdicts[at]);
    }
    free(self->tokens);
    free(self->graph.nodes);
    free(self->graph.edges);
    free(self->verdicts);
}

bool gv_sentence_translate(const gv_space *space, const gv_sentence_triple *triples, size_t count,
                           gv_scoring scoring, gv_row_list *rows, gv_error *error) {
    sentence self = {.space = space};
    gv_joint_graph *graph = &self.graph;
    bool ok = (self.tokens = gv_alloc(count * GV_ROLES, sizeof *self.tokens, error)) &&
              (graph->nodes = gv_alloc(count * GV_ROLES, sizeof *graph->nodes, error)) &&
              (graph->edges = gv_alloc(count, sizeof *graph->edges, error)) &&
              (self.verdicts = gv_alloc(count, sizeof *self.verdicts, error));
    if (ok)
        list_tokens(&self, triples, count);
    for (size_t i = 0; ok && i < count; i++)
        ok = gv_proceed(space->cancel, error) && find_words(&self, &triples[i], error);
    for (size_t node = 0; ok && node < graph->node_count; node++)
        ok = list_options(&self, node, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = gv_proceed(space->cancel, error) && add_edge(&self, &triples[i], scoring, error);
    ok = ok && gv_joint_choose(graph, space->cancel, error) &&
         add_rows(&self, triples->sentence, rows, error);
    free_sentence(&self);
    return ok;
}
