/*
 * Chooses one option for each node of a graph, so that the sum of its edges' scores is greatest.
 * The choice is exact, by dynamic programming, where the edges form a forest; several edges between
 * the same two nodes count as one. An edge that closes a longer cycle is heeded afterwards, by
 * changing one node at a time while that raises the sum. The time is linear in the tables' size.
 *
 * Leaves go first: each tells its parent the best that it can add to each of the parent's options.
 * If *catch* has coger and contraer, *ball* may offer them 0.7 and 0.1, and the subject 0.2 and
 * 0.4. The root takes coger, at 0.9, and each child then takes the option that made its offer.
 */
#ifndef GV_TRANSFER_JOINT_H
#define GV_TRANSFER_JOINT_H

#include "transfer/adjacency.h"

typedef struct {
    uint32_t nodes[GV_ROLES]; /* two different ones */
    double *scores;           /* for each option of the head, each option of the dependent */
} gv_joint_edge;

typedef struct {
    size_t options; /* at least 1 */
    size_t choice;  /* the result */
} gv_joint_node;

typedef struct {
    gv_joint_node *nodes;
    gv_joint_edge *edges;
    size_t node_count, edge_count;
} gv_joint_graph;

bool gv_joint_choose(const gv_joint_graph *graph, const gv_cancel *cancel, gv_error *error);

/* The position in an edge's scores of the nodes' choices. */
static inline size_t gv_joint_cell(const gv_joint_graph *graph, const gv_joint_edge *edge) {
    const gv_joint_node *dep = &graph->nodes[edge->nodes[GV_ROLE_DEP]];
    return graph->nodes[edge->nodes[GV_ROLE_HEAD]].choice * dep->options + dep->choice;
}

#endif
