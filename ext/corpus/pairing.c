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

/* Counts what a token becomes. Until those are ranked, its role holds an id in place of a row. */
static bool count_rewritten(const gv_context_map *map, gv_str token, int64_t count,
                            gv_vocabulary *rewritten, gv_context_role *role, gv_error *error) {
    uint32_t form = map ? gv_string_table_find(&map->forms, token) : GV_NO_ID, id = GV_NO_ID;
    if (form == GV_NO_ID)
        return gv_vocabulary_add(rewritten, token, count, &role->only.row, error);

    const gv_alternative *first = map->alternatives + map->starts[form];
    const gv_alternative *end = map->alternatives + map->starts[form + 1];
    for (const gv_alternative *choice = first; choice < end; choice++) {
        int64_t expected = (int64_t)fmax(1, round((double)count * choice->share));
        for (uint32_t i = 0; i < choice->count; i++) {
            gv_str context = map->contexts.strings[map->context_ids[choice->first + i]];
            if (!gv_vocabulary_add(rewritten, context, expected, &id, error))
                return false;
        }
    }
    if (end - first == 1 && first->count <= 1)
        role->only.row = id;
    else
        role->form = form;
    return true;
}

/* The role of each token, counted into `rewritten`. One rarer than `least` gets no row. */
static gv_context_role *count_roles(const gv_context_map *map, const gv_vocabulary *tokens,
                                    int64_t least, gv_vocabulary *rewritten,
                                    const gv_cancel *cancel, gv_error *error) {
    gv_context_role *roles = gv_alloc(tokens->words.count, sizeof *roles, error);
    for (size_t id = 0; roles && id < tokens->words.count; id++) {
        roles[id] = (gv_context_role){NO_ROW, GV_NO_ID};
        if (!gv_proceed_at(cancel, id, error) ||
            (tokens->counts[id] >= least &&
             !count_rewritten(map, tokens->words.strings[id], tokens->counts[id], rewritten,
                              &roles[id], error))) {
            free(roles);
            return NULL;
        }
    }
    return roles;
}

/* The row of each of the map's contexts. `rows` are by the ids of `rewritten`. */
static gv_sampled_row *find_mapped(const gv_context_map *map, const gv_vocabulary *rewritten,
                                   const gv_sampled_row *rows, const gv_cancel *cancel,
                                   gv_error *error) {
    gv_sampled_row *mapped = gv_alloc(map->contexts.count, sizeof *mapped, error);
    for (size_t i = 0; mapped && i < map->contexts.count; i++) {
        uint32_t id = gv_string_table_find(&rewritten->words, map->contexts.strings[i]);
        mapped[i] = id == GV_NO_ID ? NO_ROW : rows[id];
        if (!gv_proceed_at(cancel, i, error)) {
            free(mapped);
            return NULL;
        }
    }
    return mapped;
}

static gv_sampled_row row_of(const gv_context_role *role, const gv_sampled_row *rows) {
    return role->only.row == GV_NO_ID ? NO_ROW : rows[role->only.row];
}

static bool assign_contexts(gv_pairing *self, const gv_cancel *cancel, gv_error *error) {
    const gv_vocabulary *tokens = gv_context_tokens(self->corpus);
    gv_context_role *roles = self->context_roles =
        count_roles(self->map, tokens, least_count(self), &self->rewritten, cancel, error);
    gv_sampled_row *rows = !roles ? NULL
                                  : rank(&self->contexts, &self->rewritten, 1,
                                         sampling_threshold(self, tokens), cancel, error);
    for (size_t id = 0; rows && id < tokens->words.count; id++)
        roles[id].only = row_of(&roles[id], rows);
    bool ok = rows && (!self->map || (self->mapped_contexts = find_mapped(
                                          self->map, &self->rewritten, rows, cancel, error)));
    free(rows);
    return ok;
}

/* The hot loop reads only `target_roles`, so the forms are kept apart, and only if any is drawn. */
static bool split_target_roles(gv_pairing *self, const gv_context_role *roles,
                               const gv_sampled_row *rows, gv_error *error) {
    size_t count = self->corpus->words.words.count;
    bool drawn = false;
    if (!(self->target_roles = gv_alloc(count, sizeof *self->target_roles, error)))
        return false;
    for (size_t id = 0; id < count; id++) {
        self->target_roles[id] = row_of(&roles[id], rows);
        drawn |= roles[id].form != GV_NO_ID;
    }
    if (drawn && !(self->target_forms = gv_alloc(count, sizeof *self->target_forms, error)))
        return false;
    for (size_t id = 0; drawn && id < count; id++)
        self->target_forms[id] = roles[id].form;
    return true;
}

/* min_count meets the merged words, so that a lemma's rare forms count towards it. */
static bool assign_targets(gv_pairing *self, const gv_cancel *cancel, gv_error *error) {
    const gv_vocabulary *words = &self->corpus->words;
    if (!self->target_map)
        return (self->target_roles = rank(&self->targets, words, least_count(self),
                                          sampling_threshold(self, words), cancel, error)) != NULL;
    gv_context_role *roles = count_roles(self->target_map, words, 1, &self->merged, cancel, error);
    gv_sampled_row *rows = !roles ? NULL
                                  : rank(&self->targets, &self->merged, least_count(self),
                                         sampling_threshold(self, &self->merged), cancel, error);
    bool ok = rows && split_target_roles(self, roles, rows, error) &&
              (!self->target_forms || (self->mapped_targets = find_mapped(
                                           self->target_map, &self->merged, rows, cancel, error)));
    free(roles);
    free(rows);
    return ok;
}

bool gv_pairing_init(gv_pairing *pairing, const gv_encoded_corpus *corpus,
                     const gv_context_map *map, const gv_context_map *target_map,
                     const gv_pairing_settings *settings, const gv_cancel *cancel,
                     gv_error *error) {
    *pairing =
        (gv_pairing){.corpus = corpus, .map = map, .target_map = target_map, .settings = *settings};
    return assign_targets(pairing, cancel, error) && assign_contexts(pairing, cancel, error);
}

void gv_pairing_free(gv_pairing *pairing) {
    gv_vocabulary_free(&pairing->rewritten);
    gv_vocabulary_free(&pairing->merged);
    free(pairing->target_forms);
    free(pairing->mapped_targets);
    free(pairing->targets.ids);
    free(pairing->contexts.ids);
    free(pairing->target_roles);
    free(pairing->context_roles);
    free(pairing->mapped_contexts);
    *pairing = (gv_pairing){0};
}
