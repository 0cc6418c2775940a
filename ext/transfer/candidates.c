#include "transfer/candidates.h"

#include <math.h>

bool gv_list_options(const gv_space *space, const gv_space_word *word, gv_str fixed, int pos,
                     gv_term_list *list, gv_error *error) {
    list->count = fixed.data ? 1 : word ? word->translations.count : 0;
    if (!(list->items = gv_alloc(gv_max_size(list->count, 1), sizeof *list->items, error)))
        return false;
    list->items[0] = (gv_term){fixed, pos};
    list->source = fixed.data || list->count == 0 ? NULL : word;
    list->heaviest = 0;
    for (size_t i = 0; !fixed.data && i < list->count; i++) {
        const gv_space_word *target = gv_space_word_at(space, word->translations.items[i], error);
        if (!target)
            return false;
        list->items[i] = (gv_term){gv_buffer_str(&target->lemma), pos};
        list->heaviest = fmax(list->heaviest, gv_translation_weight(word, i));
    }
    return true;
}

double gv_option_share(const gv_term_list *list, size_t position) {
    return list->source ? gv_translation_weight(list->source, position) / list->heaviest : 1;
}

const gv_space_relation *gv_candidate_relation(const gv_space *space, const gv_candidates *set,
                                               size_t position) {
    return &space->memory->relations[set->source.relation->equivalents.items[position]];
}

gv_candidate gv_candidate_at(const gv_space *space, const gv_candidates *set, size_t number) {
    size_t pairs = gv_candidate_pairs(set), deps = set->options[GV_ROLE_DEP].count;
    return (gv_candidate){gv_candidate_relation(space, set, number / pairs),
                          {number % pairs / deps, number % deps}};
}
