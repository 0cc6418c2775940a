#include "transfer/contexts.h"

static int compare_links(const void *left, const void *right) {
    const gv_link *a = left, *b = right;
    return a->slot != b->slot ? GV_ORDER(a->slot, b->slot) : GV_ORDER(a->partner, b->partner);
}

/* `end` is 2 * triple + role. */
static gv_link link_of(const gv_contexts *self, uint32_t end) {
    const gv_input_triple *triple = &self->input->triples[end / GV_ROLES];
    const gv_input_item *words = self->input->words.items;
    gv_triple_role role = end % GV_ROLES;
    bool frequent = words[triple->words[GV_ROLE_HEAD]].count >= self->min_count &&
                    words[triple->words[GV_ROLE_DEP]].count >= self->min_count;
    return (gv_link){.slot = gv_role_slot(triple->relation, role),
                     .partner = triple->words[gv_other_role(role)],
                     .count = frequent ? triple->count : 0,
                     .agentless = triple->has_agent ? 0 : triple->count};
}

static bool start_context(gv_contexts *self, uint32_t word, uint32_t slot, gv_error *error) {
    if (!GV_RESERVE(self->contexts, self->context_capacity, self->context_count + 1, error))
        return false;
    self->contexts[self->context_count] =
        (gv_context){.word = word, .slot = slot, .first_link = (uint32_t)self->link_count};
    return true;
}

/* Appends a word's links, adding up repeats, and its contexts. */
static bool link_word(gv_contexts *self, uint32_t word, gv_id_list ends, gv_error *error) {
    gv_link *links = self->links + self->link_count, before = {.slot = GV_NO_ID};
    for (size_t i = 0; i < ends.count; i++)
        links[i] = link_of(self, ends.items[i]);
    qsort(links, ends.count, sizeof *links, compare_links);
    for (size_t i = 0; i < ends.count; i++) {
        gv_link link = links[i];
        if (link.slot != before.slot) {
            if (!start_context(self, word, link.slot, error))
                return false;
            self->context_count++;
        }
        self->contexts[self->context_count - 1].count += link.count;
        if (compare_links(&link, &before) == 0) {
            self->links[self->link_count - 1].count += link.count;
            self->links[self->link_count - 1].agentless += link.agentless;
        } else {
            self->links[self->link_count++] = before = link;
        }
    }
    self->first_context[word + 1] = (uint32_t)self->context_count;
    return true;
}

static bool link_words(gv_contexts *self, const gv_cancel *cancel, gv_error *error) {
    const gv_space_input *input = self->input;
    size_t end_count = input->triple_count * GV_ROLES, word_count = input->words.count;
    gv_adjacency ends = {0};
    bool ok = (self->links = gv_alloc(end_count, sizeof *self->links, error)) &&
              (self->first_context = gv_alloc(word_count + 1, sizeof *self->first_context, error));
    for (uint32_t end = 0; ok && end < end_count; end++)
        ok = gv_proceed_at(cancel, end, error) &&
             gv_adjacency_add(&ends, input->triples[end / GV_ROLES].words[end % GV_ROLES], end,
                              error);
    ok = ok && gv_adjacency_close(&ends, word_count, cancel, error);
    for (uint32_t word = 0; ok && word < word_count; word++)
        ok = gv_proceed(cancel, error) && link_word(self, word, gv_adjacent(&ends, word), error);
    gv_adjacency_free(&ends);
    return ok && start_context(self, GV_NO_ID, GV_NO_ID, error);
}

static int compare_slots(const void *left, const void *right) {
    return GV_ORDER(((const gv_context *)left)->slot, ((const gv_context *)right)->slot);
}

uint32_t gv_context_find(const gv_contexts *contexts, uint32_t word, uint32_t slot) {
    const uint32_t *first = &contexts->first_context[word];
    const gv_context *found = bsearch(&(gv_context){.slot = slot}, contexts->contexts + first[0],
                                      first[1] - first[0], sizeof *found, compare_slots);
    return found ? (uint32_t)(found - contexts->contexts) : GV_NO_ID;
}

static bool add_dimension(gv_contexts *self, uint32_t source, uint32_t target, gv_error *error) {
    uint32_t id = (uint32_t)self->dimension_count;
    if (id == GV_MOST_SPACE_DIMENSIONS)
        return gv_fail(error, "the space would have more than the limit of 10^8 dimensions; raise "
                              "min_count, or keep fewer translations of each word");
    if (!GV_RESERVE(self->dimensions, self->dimension_capacity, (size_t)id + 1, error))
        return false;
    self->dimensions[self->dimension_count++] = (gv_id_pair){source, target};
    return gv_adjacency_add(&self->holders, source, id, error) &&
           gv_adjacency_add(&self->holders, target, id, error);
}

static bool pair_context(gv_contexts *self, uint32_t source, gv_error *error) {
    const gv_context *context = &self->contexts[source];
    gv_id_list relations = gv_adjacent(&self->input->equivalents, context->slot / GV_ROLES);
    gv_id_list words = gv_adjacent(&self->input->translations, context->word);
    for (size_t r = 0; context->count > 0 && r < relations.count; r++) {
        uint32_t slot = gv_role_slot(relations.items[r], context->slot % GV_ROLES);
        for (size_t w = 0; w < words.count; w++) {
            uint32_t target = gv_context_find(self, words.items[w], slot);
            if (target != GV_NO_ID && self->contexts[target].count > 0 &&
                !add_dimension(self, source, target, error))
                return false;
        }
    }
    return true;
}

bool gv_contexts_build(gv_contexts *contexts, const gv_space_input *input, int64_t min_count,
                       const gv_cancel *cancel, gv_error *error) {
    *contexts = (gv_contexts){.input = input, .min_count = min_count};
    bool ok = link_words(contexts, cancel, error);
    for (uint32_t id = 0; ok && id < contexts->context_count; id++)
        ok = gv_proceed_at(cancel, id, error) && pair_context(contexts, id, error);
    return ok && gv_adjacency_close(&contexts->holders, contexts->context_count, cancel, error);
}

void gv_contexts_free(gv_contexts *contexts) {
    free(contexts->links);
    free(contexts->contexts);
    free(contexts->first_context);
    free(contexts->dimensions);
    gv_adjacency_free(&contexts->holders);
    *contexts = (gv_contexts){0};
}
