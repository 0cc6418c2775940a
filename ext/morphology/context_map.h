/*
 * A context map, ready for use: each form has one or more weighted alternatives, and each
 * alternative is zero or more contexts. A form that the map lacks is its own context. Nothing here
 * depends on the order of the rows it was read from, and any number of threads may read a map.
 *
 *     uint32_t form = gv_string_table_find(&map->forms, token);
 *     if (form != GV_NO_ID) {
 *         const gv_alternative *drawn = gv_context_map_draw(map, form, &random);
 *         for (uint32_t i = 0; i < drawn->count; i++)
 *             use(map->contexts.strings[map->context_ids[drawn->first + i]]);
 *     }
 */
#ifndef GV_MORPHOLOGY_CONTEXT_MAP_H
#define GV_MORPHOLOGY_CONTEXT_MAP_H

#include "base/buffer.h"
#include "base/cancel.h"
#include "base/random.h"
#include "base/rows.h"
#include "base/string_table.h"
#include "text/tokenizer.h"

typedef struct {
    double share;   /* the chance of drawing it, above 0 */
    double bound;   /* the sum of its form's shares so far; 1 for the last */
    uint32_t first; /* its contexts are context_ids[first...] */
    uint32_t count; /* 0 drops the context */
} gv_alternative;

typedef struct {
    gv_string_table forms;
    gv_string_table contexts; /* single words; one that is spelt like a token is that context */
    uint32_t *starts;         /* form f has alternatives[starts[f]] up to starts[f + 1] */
    gv_alternative *alternatives;
    uint32_t *context_ids;
    uint64_t hash; /* of the forms, contexts and shares */
} gv_context_map;

/*
 * Reads and closes `rows`: form (text), context (text or NULL), weight (finite, or NULL for 1).
 * `fold` folds forms and contexts, to meet folded tokens.
 */
gv_context_map *gv_context_map_read(gv_rows *rows, gv_folding fold, const gv_cancel *cancel,
                                    gv_error *error);

/* Takes NULL. */
void gv_context_map_free(gv_context_map *map);

/* One of the form's alternatives. Uses `random` only if there are several. */
static inline const gv_alternative *gv_context_map_draw(const gv_context_map *map, uint32_t form,
                                                        gv_random *random) {
    const gv_alternative *drawn = map->alternatives + map->starts[form];
    if (drawn->bound < 1)
        for (double point = gv_random_unit(random); drawn->bound <= point;)
            drawn++;
    return drawn;
}

/* Appends the contexts of the tokens of `text`, joined by spaces. `seed` and `text` fix the draws.
 */
bool gv_context_map_rewrite(const gv_context_map *map, gv_tokenizer *tokenizer, gv_str text,
                            uint64_t seed, const gv_cancel *cancel, gv_buffer *rewritten,
                            gv_error *error);

#endif
