/* The rows of a stored space (space_format.h), unpacked and checked. */
#ifndef GV_TRANSFER_SPACE_ENTRY_H
#define GV_TRANSFER_SPACE_ENTRY_H

#include "base/rows.h"
#include "transfer/space_format.h"

/* The sign of a - b, for comparators. */
#define GV_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

typedef struct {
    uint32_t relations, words, dimensions; /* how many */
    double smoothing;                      /* added to a scaled preference; 0 leaves it unscaled */
} gv_space_header;

/* A dimension of a vector, or a word of a preference. */
typedef struct {
    uint32_t id;
    float weight;
} gv_weighted;

typedef struct {
    size_t count;
    gv_weighted *items;
} gv_weighted_list;

typedef struct {
    size_t count;
    uint32_t *items;
} gv_id_list;

typedef struct {
    uint32_t id;
    gv_side side;
    gv_buffer name;
    gv_id_list equivalents;
    gv_id_list takes[GV_ROLES];                        /* parts of speech, commonest first */
    int64_t counts[GV_ANIMACIES];                      /* by the dependent's animacy */
    int64_t heads;                                     /* different ones */
    bool forbids_agent, forbids_patient[GV_ANIMACIES]; /* not stored: see constructions.h */
} gv_space_relation;

typedef struct {
    uint32_t slot;
    int64_t count;
    gv_weighted_list partners;
} gv_word_slot;

typedef struct {
    uint32_t relation, dep;
    int64_t count;
} gv_dependent_count;

typedef struct {
    uint32_t id;
    gv_side side;
    gv_buffer lemma;
    int pos;
    int64_t count;            /* the triples that it was seen in */
    gv_space_animacy animacy; /* of a verb: that of its usual object */
    gv_id_list translations;
    float *weights; /* the dictionary's, by translation; NULL if all are 1 */
    size_t slot_count, dependent_count;
    gv_word_slot *slots;
    gv_dependent_count *dependents;
} gv_space_word;

/*
 * Each fills a zeroed struct from a whole row, and fails with GV_DAMAGED if the row breaks the
 * format. Free the struct either way.
 */
bool gv_header_unpack(const gv_value *row, gv_space_header *header, gv_error *error);
bool gv_relation_unpack(const gv_value *row, const gv_space_header *header,
                        gv_space_relation *relation, gv_error *error);
bool gv_word_unpack(const gv_value *row, const gv_space_header *header, gv_space_word *word,
                    gv_error *error);
bool gv_vector_unpack(const gv_value *row, const gv_space_header *header, gv_weighted_list *vector,
                      gv_error *error);

/* The columns of a word's row before its facts, which are left empty. */
bool gv_word_unpack_name(const gv_value *row, const gv_space_header *header, gv_space_word *word,
                         gv_error *error);

void gv_relation_clear(gv_space_relation *relation);
void gv_word_clear(gv_space_word *word);

static inline double gv_translation_weight(const gv_space_word *word, size_t position) {
    return word->weights ? word->weights[position] : 1;
}

/* What was seen of a word in one role of a relation, or NULL. Takes a NULL word. */
const gv_word_slot *gv_word_slot_of(const gv_space_word *word, const gv_space_relation *relation,
                                    gv_triple_role role);

/* How often a triple of target words was seen. Takes NULL words. */
int64_t gv_triple_count(const gv_space_relation *relation, const gv_space_word *head,
                        const gv_space_word *dep);

#endif
