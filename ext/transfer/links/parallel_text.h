/* Two treebanks in memory, with the sentences of each side gathered into segments. */
#ifndef GV_TRANSFER_LINKS_PARALLEL_TEXT_H
#define GV_TRANSFER_LINKS_PARALLEL_TEXT_H

#include "syntax/outcome.h"
#include "syntax/treebank.h"
#include "text/tokenizer.h"

/* Linking takes time and memory by the product of a segment's two lengths. */
enum { GV_MOST_SEGMENT_WORDS = 2000 };

typedef struct {
    int64_t sentence;
    uint32_t id, segment;
    uint32_t form, lemma, stem; /* in the text's `strings` */
    uint32_t verb;              /* there too: the lemma, or the infinitive of a participle */
    int32_t to_head;            /* from this word to its head; 0 for a root */
    uint8_t pos, dep;           /* a gv_pos and a gv_dep */
    uint8_t outcome;            /* a gv_outcome */
    uint8_t as_participle;      /* another: gv_outcome_as_participle */
    bool is_auxiliary, is_passive, has_agent;
} gv_text_word;

typedef struct {
    const char *name;    /* of its file or table, for errors */
    gv_text_word *words; /* segment by segment */
    size_t count, capacity;
    size_t *starts;         /* by segment, and one more */
    int64_t sentences;      /* how many */
    int64_t unnamed;        /* how many of them have no sent_id */
    uint32_t first_segment; /* that of the first */
} gv_text_side;

/* Zeroed, it is empty. */
typedef struct {
    gv_text_side source, target;
    gv_string_table strings, segments;
} gv_parallel_text;

/* The words that a segment has on one side. */
typedef struct {
    const gv_text_word *words;
    size_t count;
} gv_passage;

/*
 * Reads one side and closes the treebank; a NULL one has failed. A sentence's segment is the first
 * token that `segmenter` finds in its sent_id or, with a NULL `segmenter`, all of it. `language` is
 * checked unless it is NULL.
 */
bool gv_parallel_text_read(gv_parallel_text *text, gv_text_side *side, const char *name,
                           gv_treebank *treebank, gv_tokenizer *segmenter, const char *language,
                           gv_error *error);

/* To be called once both are read. It is an error if they share no segment. */
bool gv_parallel_text_pair(gv_parallel_text *text, gv_error *error);

static inline gv_passage gv_passage_of(const gv_text_side *side, size_t segment) {
    return (gv_passage){side->words + side->starts[segment],
                        side->starts[segment + 1] - side->starts[segment]};
}

void gv_parallel_text_free(gv_parallel_text *text);

#endif
