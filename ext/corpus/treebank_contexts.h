/*
 * The contexts that only a treebank can give. Both functions read and close `rows`, which are as
 * parsed_sentences.h has them.
 */
#ifndef GV_CORPUS_TREEBANK_CONTEXTS_H
#define GV_CORPUS_TREEBANK_CONTEXTS_H

#include "corpus/encoded_corpus.h"
#include "corpus/map_effect.h"

/*
 * Levy and Goldberg (2014), as a corpus of pairs. Each arc gives its head the dependent as a
 * context, and the dependent its head, and a preposition becomes part of its noun's arc:
 *
 *     scientist discovers star with telescope
 *
 *     discovers   scientist/nsubj   star/obj   telescope/obl:with
 *     scientist   discovers/nsubj-1
 *     star        discovers/obj-1
 *     telescope   discovers/obl:with-1
 */
typedef struct {
    const gv_context_map *map; /* rewrites the word of each context; may be NULL */
    uint64_t seed;             /* of its draws */
    gv_map_effect effect;      /* the result */
} gv_arc_rewriting;

bool gv_encode_dependencies(gv_encoded_corpus *corpus, gv_rows *rows,
                            const gv_token_settings *tokens, gv_arc_rewriting *rewriting,
                            const gv_cancel *cancel, gv_error *error);

/*
 * Text in which each token, as a context, is its lemma and its features without `feature`, which
 * may be NULL. So `lunga` and `lungo` are both `lungo|Number=Sing`. `*found` says whether any token
 * had that feature.
 */
bool gv_encode_tagged(gv_encoded_corpus *corpus, gv_rows *rows, const gv_token_settings *tokens,
                      const char *feature, bool *found, const gv_cancel *cancel, gv_error *error);

#endif
