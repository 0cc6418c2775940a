/* What a map does to a corpus, in tokens. A form with several rows counts by their weights. */
#ifndef GV_CORPUS_MAP_EFFECT_H
#define GV_CORPUS_MAP_EFFECT_H

#include "morphology/context_map.h"

typedef struct {
    int64_t tokens;
    int64_t matched;  /* those that the map has a row for */
    double rewritten; /* into something else */
    double dropped;
} gv_map_effect;

/* Adds `count` occurrences of `token`. `map` may be NULL. */
void gv_map_effect_add(gv_map_effect *effect, const gv_context_map *map, gv_str token,
                       int64_t count);

#endif
