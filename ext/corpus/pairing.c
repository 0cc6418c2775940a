#include "corpus/pairing.h"

#include <math.h>

static const gv_sampled_row NO_ROW = {GV_NO_ID, 0};

static int64_t least_count(const gv_pairing *self) {
    return self->settings.min_count > 1 ? self->settings.min_count : 1;
}

static double sampling_threshold(const gv_pairing *self, const gv_vocabulary *tokens) {
    int64_t total = 0;
    for (size_t id = 0; id < tokens->words.count; id++)
        total += tokens->counts[id] >= least_count(self) ? tokens->counts[id] : 0;
    return self->settings.sample * (double)total;
}

/* word2vec's rule. It sees only the count of the row itself, never the form behind a context. */
double gv_ranked_survivors(const gv_ranked_words *words, size_t row) {
    double count = (double)gv_ranked_count(words, row), threshold = words->threshold;
    return threshold > 0 ? fmin(count, sqrt(threshold * count) + threshold) : count;
}

static uint32_t keep_bound(const gv_ranked_words *words, size_t row) {
    return (uint32_t)(gv_ranked_survivors(words, row) / (double)gv_ranked_count(words, row) *
                      UINT32_MAX);
}

/* Ranks the words, and gives each one's row by its id. */
static gv_sampled_row *rank(gv_ranked_words *ranked, const gv_vocabulary *vocabulary,
                            int64_t min_count, double threshold, const gv_cancel *cancel,
                            gv_error *error) {
    ranked->vocabulary = vocabulary;
    ranked->threshold = threshold;
    ranked->ids = gv_vocabulary_ranking(vocabulary, min_count, &ranked->count, cancel, error);
    size_t words = vocabulary->words.count;
    gv_sampled_row *rows = ranked->ids ? gv_alloc(words, sizeof *rows, error) : NULL;
    if (!rows)
        return NULL;
    for (size_t id = 0; id < words; id++)
        rows[id] = NO_ROW;
    for (uint32_t row = 0; row < ranked->count; row++)
        rows[ranked->ids[row]] = (gv_sampled_row){row, keep_bound(ranked, row)};
    return rows;
}

/* Counts the contexts of a token. Until they are ranked, its role holds an id in place of a row. */
static bool count_contexts(gv_pairing *self, gv_str token, int64_t count, gv_context_role *role,
                           gv_error *error) {
    const gv_context_map *map = self->map;
    uint32_t form = map ? gv_string_table_find(&map->forms, token) : GV_NO_ID, id = GV_NO_ID;
    if (form == GV_NO_ID)
        return gv_vocabulary_add(&self->rewritten, token, count, &role->only.row, error);

    const gv_alternative *first = map->alternatives + map->starts[form];
    const gv_alternative *end = map->alternatives + map->starts[form + 1];
    for (const gv_alternative *choice = first; choice < end; choice++) {
        int64_t expected = (int64_t)fmax(1, round((double)count * choice->share));
        for (uint32_t i = 0; i < choice->count; i++) {
            gv_str context = map->contexts.strings[map->context_ids[choice->first + i]];
            if (!gv_vocabulary_add(&self->rewritten, context, expected, &id, error))
                return false;
        }
    }
    if (end - first == 1 && first->count <= 1)
        role->only.row = id;
    else
        role->form = form;
    return true;
}

static bool find_mapped_contexts(gv_pairing *self, const gv_sampled_row *rows,
                                 const gv_cancel *cancel, gv_error *error) {
    const gv_string_table *names = &self->map->contexts;
    self->mapped_contexts = gv_alloc(names->count, sizeof *self->mapped_contexts, error);
    for (size_t i = 0; self->mapped_contexts && i < names->count; i++) {
        uint32_t id = gv_string_table_find(&self->rewritten.words, names->strings[i]);
        self->mapped_contexts[i] = id == GV_NO_ID ? NO_ROW : rows[id];
        if (!gv_proceed_at(cancel, i, error))
            return false;
    }
    return self->mapped_contexts != NULL;
}

static bool assign_contexts(gv_pairing *self, const gv_vocabulary *tokens, const gv_cancel *cancel,
                            gv_error *error) {
    size_t count = tokens->words.count;
    gv_context_role *roles = self->context_roles = gv_alloc(count, sizeof *roles, error);
    if (!roles)
        return false;
    for (size_t id = 0; id < count; id++) {
        roles[id] = (gv_context_role){NO_ROW, GV_NO_ID};
        if (!gv_proceed_at(cancel, id, error) ||
            (tokens->counts[id] >= least_count(self) &&
             !count_contexts(self, tokens->words.strings[id], tokens->counts[id], &roles[id],
                             error)))
            return false;
    }
    gv_sampled_row *rows =
        rank(&self->contexts, &self->rewritten, 1, sampling_threshold(self, tokens), cancel, error);
    for (size_t id = 0; rows && id < count; id++)
        if (roles[id].only.row != GV_NO_ID)
            roles[id].only = rows[roles[id].only.row];
    bool ok = rows && (!self->map || find_mapped_contexts(self, rows, cancel, error));
    free(rows);
    return ok;
}

bool gv_pairing_init(gv_pairing *pairing, const gv_encoded_corpus *corpus,
                     const gv_context_map *map, const gv_pairing_settings *settings,
                     const gv_cancel *cancel, gv_error *error) {
    *pairing = (gv_pairing){.corpus = corpus, .map = map, .settings = *settings};
    pairing->target_roles = rank(&pairing->targets, &corpus->words, least_count(pairing),
                                 sampling_threshold(pairing, &corpus->words), cancel, error);
    return pairing->target_roles &&
           assign_contexts(pairing, corpus->of_pairs ? &corpus->contexts : &corpus->words, cancel,
                           error);
}

void gv_pairing_free(gv_pairing *pairing) {
    gv_vocabulary_free(&pairing->rewritten);
    free(pairing->targets.ids);
    free(pairing->contexts.ids);
    free(pairing->target_roles);
    free(pairing->context_roles);
    free(pairing->mapped_contexts);
    *pairing = (gv_pairing){0};
}
