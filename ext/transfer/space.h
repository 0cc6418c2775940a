/*
 * Reads a stored space. Words and vectors are fetched when first needed and then kept, so that one
 * question costs a few hundred look-ups rather than the whole space.
 */
#ifndef GV_TRANSFER_SPACE_H
#define GV_TRANSFER_SPACE_H

#include "base/cancel.h"
#include "transfer/space_entry.h"

/* Where the parts are kept. */
typedef struct {
    const char *name;
    void *state;
    /* The whole rows of a part: by id for an integer `key`, by word for text, and all for NULL. */
    gv_rows *(*fetch)(void *state, gv_space_part part, gv_value key, gv_error *error);
} gv_space_store;

/* A sum of vectors, spread over all the dimensions (senses.c). */
typedef struct {
    double *sums;      /* zero but for `touched` */
    uint32_t *touched; /* dimensions */
    size_t touched_count;
    double largest;
    const gv_word_slot *slot; /* whose partners were summed */
    size_t left_out;          /* the position of the partner that was not */
} gv_preference_sum;

/* What has been read of one space. It may outlive the store that it was read from. */
typedef struct {
    gv_space_header header;
    gv_space_relation *relations;
    gv_space_word **words;      /* by id; NULL until fetched */
    gv_weighted_list **vectors; /* the same */
    gv_preference_sum latest;
} gv_space_memory;

typedef struct {
    gv_space_memory *memory;
    gv_space_store store;
    const gv_cancel *cancel;
} gv_space;

/* A relation and its words, on one side. A part that the space does not know is NULL. */
typedef struct {
    const gv_space_relation *relation;
    const gv_space_word *words[GV_ROLES];
} gv_dependency;

/* A word as a user names it. */
typedef struct {
    gv_str lemma;
    int pos; /* preferred if the space has the word in it; GV_ANY_TAG leaves it to the relation */
} gv_term;

/* Puts the store's name before a GV_DAMAGED error. Always false. */
bool gv_store_blame(const gv_space_store *store, gv_error *error);

bool gv_store_header(const gv_space_store *store, gv_space_header *header, gv_error *error);

/* Replaces the contents of `name`. */
bool gv_store_dimension(const gv_space_store *store, uint32_t id, gv_buffer *name, gv_error *error);

/* Reads the header and the relations. */
gv_space_memory *gv_space_memory_load(const gv_space_store *store, gv_error *error);
void gv_space_memory_free(void *memory);

/* These last as long as the memory. A word that has no vector gets an empty one. */
const gv_space_word *gv_space_word_at(const gv_space *space, uint32_t id, gv_error *error);
const gv_weighted_list *gv_space_vector_at(const gv_space *space, uint32_t id, gv_error *error);

/* NULL if the side has no such relation. */
const gv_space_relation *gv_space_find_relation(const gv_space *space, gv_side side, gv_str name);

/* Fills `by_pos`, GV_TAG_COUNT nulls, with the words of one side that have this lemma. */
bool gv_space_homonyms(const gv_space *space, gv_side side, gv_str lemma,
                       const gv_space_word **by_pos, gv_error *error);

/*
 * The word that a lemma stands for in a role: the one in the first part of speech that the role
 * takes. `*word` is NULL if there is none.
 */
bool gv_space_find_word(const gv_space *space, const gv_space_relation *relation,
                        gv_triple_role role, gv_term term, const gv_space_word **word,
                        gv_error *error);

/* Looks up all three parts. `terms` is indexed by role. */
bool gv_space_find_dependency(const gv_space *space, gv_side side, gv_str relation,
                              const gv_term *terms, gv_dependency *found, gv_error *error);

static inline bool gv_dependency_known(const gv_dependency *dependency) {
    return dependency->words[GV_ROLE_HEAD] && dependency->words[GV_ROLE_DEP];
}

#endif
