#include "transfer/joint.h"

#include "base/string_table.h"

/* A sentence's cycles are few and short, so this is only a bound on the time. */
enum { MOST_PASSES = 10 };

typedef struct {
    const gv_joint_graph *graph;
    gv_adjacency edges_at; /* from a node to its edges */
    uint32_t *order;       /* the nodes, each after its parent */
    uint32_t *parents;     /* by node; a root is its own */
    size_t *starts;        /* by node, into `below` */
    double *below;         /* by option: the best sum over the edges under the node */
} solver;

static uint32_t other_end(const gv_joint_edge *edge, uint32_t node) {
    return edge->nodes[edge->nodes[GV_ROLE_HEAD] == node ? GV_ROLE_DEP : GV_ROLE_HEAD];
}

/* The present sum over a node's edges to `neighbour`, or with GV_NO_ID over all of them. */
static double edge_sum(const solver *self, uint32_t node, uint32_t neighbour) {
    gv_id_list edges = gv_adjacent(&self->edges_at, node);
    double sum = 0;
    for (size_t i = 0; i < edges.count; i++) {
        const gv_joint_edge *edge = &self->graph->edges[edges.items[i]];
        if (neighbour == GV_NO_ID || other_end(edge, node) == neighbour)
            sum += edge->scores[gv_joint_cell(self->graph, edge)];
    }
    return sum;
}

/* Lays a spanning forest over the graph, breadth first. */
static void span(solver *self) {
    const gv_joint_graph *graph = self->graph;
    size_t reached = 0, visited = 0;
    for (size_t node = 0; node < graph->node_count; node++)
        self->parents[node] = GV_NO_ID;
    for (uint32_t root = 0; root < graph->node_count; root++) {
        if (self->parents[root] == GV_NO_ID)
            self->order[reached++] = self->parents[root] = root;
        while (visited < reached) {
            uint32_t node = self->order[visited++];
            gv_id_list edges = gv_adjacent(&self->edges_at, node);
            for (size_t i = 0; i < edges.count; i++) {
                uint32_t next = other_end(&graph->edges[edges.items[i]], node);
                if (self->parents[next] == GV_NO_ID)
                    self->parents[self->order[reached++] = next] = node;
            }
        }
    }
}

/* Chooses for a node given its parent's choice, and returns the best sum from the parent down. */
static double answer_parent(const solver *self, uint32_t node) {
    gv_joint_node *own = &self->graph->nodes[node];
    size_t best = 0;
    double best_sum = 0;
    for (own->choice = 0; own->choice < own->options; own->choice++) {
        double sum = self->below[self->starts[node] + own->choice] +
                     edge_sum(self, node, self->parents[node]);
        if (own->choice == 0 || sum > best_sum) {
            best = own->choice;
            best_sum = sum;
        }
    }
    own->choice = best;
    return best_sum;
}

static bool solve_forest(solver *self, const gv_cancel *cancel, gv_error *error) {
    const gv_joint_graph *graph = self->graph;
    for (size_t at = graph->node_count; at-- > 0;) {
        uint32_t node = self->order[at], parent = self->parents[node];
        for (size_t option = 0; parent != node && option < graph->nodes[parent].options; option++) {
            graph->nodes[parent].choice = option;
            self->below[self->starts[parent] + option] += answer_parent(self, node);
        }
        if (!gv_proceed_at(cancel, at, error))
            return false;
    }
    for (size_t at = 0; at < graph->node_count; at++)
        answer_parent(self, self->order[at]);
    return true;
}

/* Whether a better option was found, given all the node's neighbours. */
static bool improve(const solver *self, uint32_t node) {
    gv_joint_node *own = &self->graph->nodes[node];
    size_t first = own->choice, best = first;
    double best_sum = edge_sum(self, node, GV_NO_ID);
    for (own->choice = 0; own->choice < own->options; own->choice++) {
        double sum = edge_sum(self, node, GV_NO_ID);
        if (sum > best_sum) {
            best = own->choice;
            best_sum = sum;
        }
    }
    own->choice = best;
    return best != first;
}

static bool prepare(solver *self, const gv_cancel *cancel, gv_error *error) {
    const gv_joint_graph *graph = self->graph;
    size_t options = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        for (gv_triple_role role = 0; role < GV_ROLES; role++)
            if (!gv_adjacency_add(&self->edges_at, graph->edges[edge].nodes[role], edge, error))
                return false;
    if (!gv_adjacency_close(&self->edges_at, graph->node_count, cancel, error) ||
        !(self->order = gv_alloc(graph->node_count, sizeof *self->order, error)) ||
        !(self->parents = gv_alloc(graph->node_count, sizeof *self->parents, error)) ||
        !(self->starts = gv_alloc(graph->node_count, sizeof *self->starts, error)))
        return false;
    for (size_t node = 0; node < graph->node_count; node++) {
        self->starts[node] = options;
        options += graph->nodes[node].options;
    }
    span(self);
    return (self->below = gv_alloc(options, sizeof *self->below, error)) != NULL;
}

bool gv_joint_choose(const gv_joint_graph *graph, const gv_cancel *cancel, gv_error *error) {
    solver self = {.graph = graph};
    bool ok = prepare(&self, cancel, error) && solve_forest(&self, cancel, error), changed = true;
    for (int pass = 0; ok && changed && pass < MOST_PASSES; pass++) {
        changed = false;
        for (uint32_t node = 0; ok && node < graph->node_count; node++) {
            changed |= improve(&self, node);
            ok = gv_proceed_at(cancel, node, error);
        }
    }
    gv_adjacency_free(&self.edges_at);
    free(self.order);
    free(self.parents);
    free(self.starts);
    free(self.below);
    return ok;
}
