/*
 * The counts of a closed input, arranged by word. A triple (r, h, d) links h to d and d to h. The
 * links of one word in one slot are a context for its partners, and a dimension pairs a source
 * context with a target one whose relation is an equivalent and whose word is a translation.
 *
 * A triple counts towards vectors only if both its words reach `min_count`.
 *
 * obj(catch, ball) gives *catch* the context obj(_, ball), and *ball* the context obj(catch, _). If
 * *ball* translates to *pelota* and *baile*, the first is in two dimensions: obj(_, ball) = obj(_,
 * pelota), and obj(_, ball) = obj(_, baile). *Coger*, seen with *pelota*, shares one with *catch*.
 */
#ifndef GV_TRANSFER_CONTEXTS_H
#define GV_TRANSFER_CONTEXTS_H

#include "transfer/space_input.h"

typedef struct {
    uint32_t slot, partner; /* the slot is that of the link's own word */
    int64_t count;          /* towards vectors */
    int64_t agentless;      /* towards the prior, whatever `min_count` is */
} gv_link;

typedef struct {
    uint32_t word, slot;
    uint32_t first_link; /* the next context's is the end */
    int64_t count;
} gv_context;

typedef struct {
    const gv_space_input *input;
    int64_t min_count;
    gv_link *links;       /* by word, slot and partner */
    gv_context *contexts; /* by word and slot, and one more that ends the links */
    size_t link_count, context_count, context_capacity;
    uint32_t *first_context; /* by word, and one more */
    gv_id_pair *dimensions;  /* a source context and a target one */
    size_t dimension_count, dimension_capacity;
    gv_adjacency holders; /* from a context to the dimensions that hold it */
} gv_contexts;

/* Free `contexts` whether or not this succeeds. */
bool gv_contexts_build(gv_contexts *contexts, const gv_space_input *input, int64_t min_count,
                       const gv_cancel *cancel, gv_error *error);

/* The id of a word's context, or GV_NO_ID. */
uint32_t gv_context_find(const gv_contexts *contexts, uint32_t word, uint32_t slot);

/* The first link of a context; those of the next one end them. */
static inline const gv_link *gv_context_links(const gv_contexts *contexts, uint32_t context) {
    return contexts->links + contexts->contexts[context].first_link;
}

/* The same, for a word. */
static inline const gv_link *gv_word_links(const gv_contexts *contexts, uint32_t word) {
    return gv_context_links(contexts, contexts->first_context[word]);
}

void gv_contexts_free(gv_contexts *contexts);

#endif
