#include "corpus/map_effect.h"

void gv_map_effect_add(gv_map_effect *effect, const gv_context_map *map, gv_str token,
                       int64_t count) {
    uint32_t form = map ? gv_string_table_find(&map->forms, token) : GV_NO_ID;
    effect->tokens += count;
    if (form == GV_NO_ID)
        return;
    effect->matched += count;
    for (uint32_t i = map->starts[form]; i < map->starts[form + 1]; i++) {
        const gv_alternative *choice = &map->alternatives[i];
        if (choice->count == 0)
            effect->dropped += (double)count * choice->share;
        else if (choice->count > 1 ||
                 !gv_str_equal(token, map->contexts.strings[map->context_ids[choice->first]]))
            effect->rewritten += (double)count * choice->share;
    }
}
