#include "transfer/space_build.h"

/* A role takes the parts of speech that fill it this often; the rarer ones are parser's noise. */
static const double LEAST_POS_SHARE = 0.05;

/*
 * `paper` follows Gamallo and Labaka, but for a `min_count` that suits millions of tokens. At that
 * size vectors are sparse, so `ppmi` keeps more words and dimensions, and its smoothing keeps the
 * dimensions that a preference happens to lack.
 */
gv_space_recipe gv_space_recipe_of(gv_space_preset preset) {
    static const gv_space_recipe RECIPES[] = {
        [GV_PRESET_PPMI] = {GV_MEASURE_PPMI, .min_count = 3, .most_dimensions = 2000,
                            .smoothing = 0.2},
        [GV_PRESET_PAPER] = {GV_MEASURE_LOG_LIKELIHOOD, .min_count = 5, .most_dimensions = 500},
    };
    return RECIPES[preset];
}

typedef struct {
    const gv_space_input *input;
    const gv_space_recipe *recipe;
    const gv_space_sink *sink;
    const gv_cancel *cancel;
    gv_contexts contexts;
    gv_weigher weigher;
    gv_packer packer;
    int64_t vectors[GV_SIDES], weights; /* written */
} builder;

/* Hands over a row whose last value is the packer's bytes, and empties the packer. */
static bool emit(builder *self, gv_space_part part, gv_value *row, size_t width, gv_type last_type,
                 gv_error *error) {
    row[width - 1] = (gv_value){.type = last_type, .bytes = gv_buffer_str(&self->packer.bytes)};
    self->packer.bytes.size = 0;
    return (!self->packer.failed || gv_fail_memory(error)) && gv_proceed(self->cancel, error) &&
           self->sink->add(self->sink->state, part, row, width, error);
}

static void pack_ids(gv_packer *packer, gv_id_list ids) {
    gv_pack_number(packer, ids.count);
    for (size_t i = 0; i < ids.count; i++)
        gv_pack_number(packer, ids.items[i]);
}

static void pack_weighted(gv_packer *packer, const gv_weighted_list *list, bool ascending) {
    gv_pack_number(packer, list->count);
    for (size_t i = 0; i < list->count; i++) {
        gv_pack_number(packer, list->items[i].id - (ascending && i ? list->items[i - 1].id : 0));
        gv_pack_weight(packer, list->items[i].weight);
    }
}

typedef struct {
    int64_t by_pos[GV_ROLES][GV_TAG_COUNT];
    int64_t by_animacy[GV_ANIMACIES];
    int64_t heads;
} relation_counts;

static int64_t agentless_count(const gv_contexts *contexts, uint32_t id) {
    int64_t count = 0;
    for (const gv_link *link = gv_context_links(contexts, id);
         link < gv_context_links(contexts, id + 1); link++)
        count += link->agentless;
    return count;
}

/* Commonest first, and then X, the words whose part of speech nothing tells. */
static void pack_parts_of_speech(gv_packer *packer, int64_t *by_pos, int64_t total,
                                 gv_triple_role role) {
    static uint32_t const UNSEEN[GV_ROLES][GV_TAG_X + 1] = {
        {GV_TAG_VERB, GV_TAG_NOUN, GV_TAG_ADJ, GV_TAG_ADV, GV_TAG_X},
        {GV_TAG_NOUN, GV_TAG_ADJ, GV_TAG_ADV, GV_TAG_VERB, GV_TAG_X}};
    uint32_t parts[GV_TAG_COUNT];
    gv_id_list taken = {.items = parts};
    if (total == 0) {
        pack_ids(packer, (gv_id_list){GV_COUNT(UNSEEN[role]), (uint32_t *)UNSEEN[role]});
        return;
    }
    by_pos[GV_TAG_X] = 0;
    for (;;) {
        uint32_t best = 0;
        for (uint32_t pos = 1; pos < GV_TAG_COUNT; pos++)
            best = by_pos[pos] > by_pos[best] ? pos : best;
        if ((double)by_pos[best] < LEAST_POS_SHARE * (double)total)
            break;
        parts[taken.count++] = best;
        by_pos[best] = 0;
    }
    parts[taken.count++] = GV_TAG_X;
    pack_ids(packer, taken);
}

static bool write_relations(builder *self, gv_error *error) {
    const gv_space_input *input = self->input;
    const gv_input_item *words = input->words.items;
    relation_counts *counts = gv_alloc(input->relations.count, sizeof *counts, error);
    bool ok = counts != NULL;
    for (size_t i = 0; ok && i < input->triple_count; i++) {
        const gv_input_triple *triple = &input->triples[i];
        relation_counts *own = &counts[triple->relation];
        for (gv_triple_role role = 0; role < GV_ROLES; role++)
            own->by_pos[role][words[triple->words[role]].pos] += triple->count;
        if (!triple->has_agent)
            own->by_animacy[words[triple->words[GV_ROLE_DEP]].animacy] += triple->count;
        ok = gv_proceed_at(self->cancel, i, error);
    }
    for (uint32_t id = 0; ok && id < self->contexts.context_count; id++) {
        uint32_t slot = self->contexts.contexts[id].slot;
        counts[slot / GV_ROLES].heads +=
            slot % GV_ROLES == GV_ROLE_HEAD && agentless_count(&self->contexts, id) > 0;
    }
    for (uint32_t id = 0; ok && id < input->relations.count; id++) {
        const gv_input_item *relation = &input->relations.items[id];
        pack_ids(&self->packer, gv_adjacent(&input->equivalents, id));
        for (gv_triple_role role = 0; role < GV_ROLES; role++)
            pack_parts_of_speech(&self->packer, counts[id].by_pos[role], relation->count, role);
        gv_pack_number(&self->packer, GV_ANIMACIES);
        for (int animacy = 0; animacy < GV_ANIMACIES; animacy++)
            gv_pack_number(&self->packer, (uint64_t)counts[id].by_animacy[animacy]);
        gv_pack_number(&self->packer, (uint64_t)counts[id].heads);
        gv_value row[] = {gv_integer(id), gv_text_of(gv_side_name(relation->side)),
                          gv_text(relation->name), gv_null()};
        ok = emit(self, GV_PART_RELATIONS, row, GV_COUNT(row), GV_BLOB, error);
    }
    free(counts);
    return ok;
}

static bool write_vector(builder *self, uint32_t id, gv_error *error) {
    const gv_weighted_list *vector = &self->weigher.result;
    if (!gv_weigh_vector(&self->weigher, id, self->recipe->most_dimensions, error))
        return false;
    if (vector->count == 0)
        return gv_proceed_at(self->cancel, id, error);
    self->vectors[self->input->words.items[id].side]++;
    self->weights += (int64_t)vector->count;
    pack_weighted(&self->packer, vector, true);
    gv_value row[] = {gv_integer(id), gv_null()};
    return emit(self, GV_PART_VECTORS, row, GV_COUNT(row), GV_BLOB, error);
}

static bool pack_slots(builder *self, uint32_t word, gv_error *error) {
    const gv_contexts *contexts = &self->contexts;
    uint32_t first = contexts->first_context[word], end = contexts->first_context[word + 1];
    gv_pack_number(&self->packer, end - first);
    for (uint32_t id = first; id < end; id++) {
        if (!gv_weigh_partners(&self->weigher, id, GV_PREFERENCE_WORDS + 1, error))
            return false;
        gv_pack_number(&self->packer, contexts->contexts[id].slot);
        gv_pack_number(&self->packer, (uint64_t)agentless_count(contexts, id));
        pack_weighted(&self->packer, &self->weigher.result, false);
    }
    return true;
}

static bool counts_dependent(const gv_link *link) {
    return link->slot % GV_ROLES == GV_ROLE_HEAD && link->agentless > 0;
}

static void pack_dependents(builder *self, uint32_t word) {
    const gv_contexts *contexts = &self->contexts;
    const gv_link *first = gv_word_links(contexts, word), *end = gv_word_links(contexts, word + 1);
    size_t count = 0;
    if (self->input->words.items[word].side == GV_SIDE_SOURCE)
        end = first;
    for (const gv_link *link = first; link < end; link++)
        count += counts_dependent(link);
    gv_pack_number(&self->packer, count);
    for (const gv_link *link = first; link < end; link++) {
        if (!counts_dependent(link))
            continue;
        gv_pack_number(&self->packer, link->slot / GV_ROLES);
        gv_pack_number(&self->packer, link->partner);
        gv_pack_number(&self->packer, (uint64_t)link->agentless);
    }
}

static void pack_dictionary_weights(builder *self, uint32_t word) {
    const double *weights = self->input->weights + self->input->translations.starts[word];
    size_t count = gv_adjacent(&self->input->translations, word).count;
    bool plain = true;
    for (size_t i = 0; i < count; i++)
        plain = plain && weights[i] == 1;
    for (size_t i = 0; !plain && i < count; i++)
        gv_pack_weight(&self->packer, (float)weights[i]);
}

static bool write_word(builder *self, uint32_t id, gv_error *error) {
    const gv_input_item *word = &self->input->words.items[id];
    gv_pack_number(&self->packer, word->animacy);
    pack_ids(&self->packer, gv_adjacent(&self->input->translations, id));
    if (!pack_slots(self, id, error))
        return false;
    pack_dependents(self, id);
    pack_dictionary_weights(self, id);
    gv_value row[] = {gv_integer(id),          gv_text_of(gv_side_name(word->side)),
                      gv_text(word->name),     gv_text_of(gv_tag_name(word->pos)),
                      gv_integer(word->count), gv_null()};
    return emit(self, GV_PART_WORDS, row, GV_COUNT(row), GV_BLOB, error);
}

/* As "obj(_, ball/NOUN)", where the blank is the word that is seen in the context. */
static bool name_context(builder *self, uint32_t id, const char *ending, gv_error *error) {
    const gv_context *context = &self->contexts.contexts[id];
    const gv_input_item *word = &self->input->words.items[context->word];
    bool is_head = context->slot % GV_ROLES == GV_ROLE_HEAD;
    gv_str pieces[] = {self->input->relations.items[context->slot / GV_ROLES].name,
                       gv_str_of(is_head ? "(" : "(_, "),
                       word->name,
                       gv_str_of("/"),
                       gv_str_of(gv_tag_name(word->pos)),
                       gv_str_of(is_head ? ", _)" : ")"),
                       gv_str_of(ending)};
    for (size_t i = 0; i < GV_COUNT(pieces); i++)
        if (!gv_buffer_append(&self->packer.bytes, pieces[i], error))
            return false;
    return true;
}

static bool write_dimension(builder *self, uint32_t id, gv_error *error) {
    gv_id_pair pair = self->contexts.dimensions[id];
    gv_value row[] = {gv_integer(id), gv_null()};
    return name_context(self, pair.from, " = ", error) && name_context(self, pair.to, "", error) &&
           emit(self, GV_PART_DIMENSIONS, row, GV_COUNT(row), GV_TEXT, error);
}

static bool write_each(builder *self, bool (*write)(builder *, uint32_t, gv_error *), size_t count,
                       gv_error *error) {
    for (uint32_t id = 0; id < count; id++)
        if (!write(self, id, error))
            return false;
    return true;
}

static bool write_header(builder *self, gv_error *error) {
    gv_value row[] = {gv_integer(0), gv_integer((int64_t)self->input->relations.count),
                      gv_integer((int64_t)self->input->words.count),
                      gv_integer((int64_t)self->contexts.dimension_count),
                      gv_real(self->recipe->smoothing)};
    return self->sink->add(self->sink->state, GV_PART_HEADER, row, GV_COUNT(row), error);
}

static void report_side(const builder *self, gv_side side, gv_json *report) {
    const gv_input_items *words = &self->input->words;
    int64_t seen = 0, animate = 0;
    for (const gv_input_item *word = words->items; word < words->items + words->count; word++) {
        seen += word->side == side && word->count > 0;
        animate += word->side == side && word->count > 0 && word->pos != GV_TAG_VERB &&
                   gv_is_animate(word->animacy);
    }
    gv_json_open(report, gv_side_name(side), '{');
    gv_json_integer(report, "triples", self->input->totals[side]);
    gv_json_integer(report, "words", seen);
    gv_json_integer(report, "vectors", self->vectors[side]);
    gv_json_integer(report, "animate_nouns", animate);
    gv_json_close(report, '}');
}

bool gv_space_build(const gv_space_input *input, const gv_space_recipe *recipe,
                    const gv_space_sink *sink, gv_json *report, const gv_cancel *cancel,
                    gv_error *error) {
    builder self = {.input = input, .recipe = recipe, .sink = sink, .cancel = cancel};
    bool ok = gv_contexts_build(&self.contexts, input, recipe->min_count, cancel, error) &&
              gv_weigher_init(&self.weigher, &self.contexts, recipe->measure, error) &&
              write_header(&self, error) && write_relations(&self, error) &&
              write_each(&self, write_vector, input->words.count, error) &&
              write_each(&self, write_word, input->words.count, error) &&
              write_each(&self, write_dimension, self.contexts.dimension_count, error);
    for (gv_side side = 0; side < GV_SIDES; side++)
        report_side(&self, side, report);
    gv_json_integer(report, "translations", (int64_t)input->translations.count);
    gv_json_integer(report, "dimensions", (int64_t)self.contexts.dimension_count);
    gv_json_integer(report, "weights", self.weights);
    gv_contexts_free(&self.contexts);
    gv_weigher_free(&self.weigher);
    gv_buffer_free(&self.packer.bytes);
    return ok;
}
