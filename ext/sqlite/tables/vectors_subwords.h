/*
 * A model's character n-grams, which are kept as its parts (stored_parts.h):
 *
 *     subwords           min_n, max_n, buckets and the folding, as four uint32
 *     subword_index      pairs of uint32, bucket and row; absent if every bucket has a row
 *     subword_vectors    the rows, as float32
 *     subword_maps       the erasures and rotations since training, as doubles
 */
#ifndef GV_SQLITE_TABLES_VECTORS_SUBWORDS_H
#define GV_SQLITE_TABLES_VECTORS_SUBWORDS_H

#include "base/json.h"
#include "model/subwords.h"
#include "sqlite/plumbing/stored_replace.h"
#include "sqlite/plumbing/vector_value.h"

/* The list of parts for a writer to store. It must stay in place. */
typedef struct {
    gv_part parts[6];
    uint32_t header[4];
} gv_model_parts;

/* Points into both. `transform` is NULL unless a map made the model from another. */
const gv_part *gv_list_parts(gv_model_parts *list, const gv_subwords *subwords,
                             const gv_affine *transform);

/* Reads them whole; they are empty if it has none. They need freeing even after a failure. */
bool gv_vectors_read_subwords(gv_stored *table, gv_subwords *subwords, gv_error *error);

/* As gv_outputs_replace, for a model that `map` made from one with those n-grams, if any. */
bool gv_vectors_replace_mapped(const gv_output *output, gv_subwords *subwords, const gv_affine *map,
                               const gv_provenance *made, gv_error *error);

/* Reads only the rows that `word` needs. `vector` stays empty if the word can be given none. */
bool gv_vectors_compose(gv_stored *table, gv_str word, gv_vector *vector, gv_error *error);

/* Adds the member `subwords` to gv_info's object, if it has any. */
bool gv_vectors_describe_subwords(gv_stored *table, gv_json *json, gv_error *error);

/* Reads them for damage. */
bool gv_vectors_check_subwords(gv_stored *table, gv_error *error);

#endif
