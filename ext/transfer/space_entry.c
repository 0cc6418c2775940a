#include "transfer/space_entry.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/utf8.h"

/* A word that depends on itself counts a triple twice. */
#define COUNT_BOUND (2 * GV_MAX_TOKENS + 1)

static bool is_below(gv_value value, int64_t bound) {
    return value.type == GV_INTEGER && value.integer >= 0 && value.integer < bound;
}

static bool is_text(gv_value value) {
    return value.type == GV_TEXT && gv_utf8_valid(value.bytes);
}

static bool read_side(gv_value value, gv_side *side) {
    *side = gv_str_is(value.bytes, gv_side_name(GV_SIDE_SOURCE)) ? GV_SIDE_SOURCE : GV_SIDE_TARGET;
    return gv_str_is(value.bytes, gv_side_name(*side));
}

static gv_blob_reader unpacker_of(gv_value value) {
    return (gv_blob_reader){.rest = value.bytes, .failed = value.type != GV_BLOB};
}

static bool check(bool valid, const char *what, const gv_value *row, gv_error *error) {
    return valid ||
           gv_fail_as(error, GV_DAMAGED, "%s %" PRId64 " breaks the format", what, row[0].integer);
}

static bool unpack_ids(gv_blob_reader *reader, uint32_t bound, gv_id_list *list, gv_error *error) {
    list->count = gv_unpack_length(reader);
    if (!(list->items = gv_alloc(list->count, sizeof *list->items, error)))
        return false;
    for (size_t i = 0; i < list->count; i++)
        list->items[i] = (uint32_t)gv_unpack_number(reader, bound);
    return true;
}

/* With `ascending`, each id is stored less the one before it. */
static bool unpack_weighted(gv_blob_reader *reader, uint32_t bound, bool ascending,
                            gv_weighted_list *list, gv_error *error) {
    list->count = gv_unpack_length(reader);
    if (!(list->items = gv_alloc(list->count, sizeof *list->items, error)))
        return false;
    for (size_t i = 0; i < list->count; i++) {
        uint32_t before = ascending && i > 0 ? list->items[i - 1].id : 0;
        list->items[i].id = before + (uint32_t)gv_unpack_number(reader, bound - before);
        list->items[i].weight = gv_unpack_weight(reader);
        reader->failed |= ascending && i > 0 && list->items[i].id == before;
    }
    return true;
}

bool gv_header_unpack(const gv_value *row, gv_space_header *header, gv_error *error) {
    *header = (gv_space_header){(uint32_t)row[1].integer, (uint32_t)row[2].integer,
                                (uint32_t)row[3].integer, row[4].real};
    return check(is_below(row[1], GV_MOST_SPACE_RELATIONS + 1) &&
                     is_below(row[2], GV_MAX_WORDS + 1) &&
                     is_below(row[3], GV_MOST_SPACE_DIMENSIONS + 1) && row[4].type == GV_REAL &&
                     row[4].real >= 0 && row[4].real <= 1,
                 "header row", row, error);
}

bool gv_relation_unpack(const gv_value *row, const gv_space_header *header,
                        gv_space_relation *relation, gv_error *error) {
    gv_blob_reader facts = unpacker_of(row[3]);
    relation->id = (uint32_t)row[0].integer;
    if (!gv_buffer_set(&relation->name, row[2].bytes, error) ||
        !unpack_ids(&facts, header->relations, &relation->equivalents, error) ||
        !unpack_ids(&facts, GV_TAG_COUNT, &relation->takes[GV_ROLE_HEAD], error) ||
        !unpack_ids(&facts, GV_TAG_COUNT, &relation->takes[GV_ROLE_DEP], error))
        return false;
    bool valid = gv_unpack_length(&facts) == GV_ANIMACIES;
    for (int animacy = 0; animacy < GV_ANIMACIES; animacy++)
        relation->counts[animacy] = (int64_t)gv_unpack_number(&facts, COUNT_BOUND);
    relation->heads = (int64_t)gv_unpack_number(&facts, COUNT_BOUND);
    return check(valid && gv_unpacked(&facts) && is_below(row[0], header->relations) &&
                     read_side(row[1], &relation->side) && is_text(row[2]),
                 "relation", row, error);
}

bool gv_word_unpack_name(const gv_value *row, const gv_space_header *header, gv_space_word *word,
                         gv_error *error) {
    word->id = (uint32_t)row[0].integer;
    word->pos = gv_tag_of(row[3].bytes);
    word->count = row[4].integer;
    return check(is_below(row[0], header->words) && read_side(row[1], &word->side) &&
                     is_text(row[2]) && word->pos >= 0 && is_below(row[4], COUNT_BOUND),
                 "word", row, error) &&
           gv_buffer_set(&word->lemma, row[2].bytes, error);
}

static bool unpack_slots(gv_blob_reader *facts, const gv_space_header *header, gv_space_word *word,
                         gv_error *error) {
    size_t count = gv_unpack_length(facts);
    if (!(word->slots = gv_alloc(count, sizeof *word->slots, error)))
        return false;
    while (word->slot_count < count && !facts->failed) {
        gv_word_slot *slot = &word->slots[word->slot_count++];
        slot->slot =
            (uint32_t)gv_unpack_number(facts, gv_role_slot(header->relations, GV_ROLE_HEAD));
        slot->count = (int64_t)gv_unpack_number(facts, COUNT_BOUND);
        if (!unpack_weighted(facts, header->words, false, &slot->partners, error))
            return false;
        facts->failed |= slot > word->slots && slot[-1].slot >= slot->slot;
    }
    return true;
}

static int compare_dependents(const void *left, const void *right) {
    const gv_dependent_count *a = left, *b = right;
    return a->relation != b->relation ? GV_ORDER(a->relation, b->relation)
                                      : GV_ORDER(a->dep, b->dep);
}

static bool unpack_dependents(gv_blob_reader *facts, const gv_space_header *header,
                              gv_space_word *word, gv_error *error) {
    word->dependent_count = gv_unpack_length(facts);
    if (!(word->dependents = gv_alloc(word->dependent_count, sizeof *word->dependents, error)))
        return false;
    for (size_t i = 0; i < word->dependent_count; i++) {
        gv_dependent_count *seen = &word->dependents[i];
        seen->relation = (uint32_t)gv_unpack_number(facts, header->relations);
        seen->dep = (uint32_t)gv_unpack_number(facts, header->words);
        seen->count = (int64_t)gv_unpack_number(facts, COUNT_BOUND);
        facts->failed |= i > 0 && compare_dependents(seen - 1, seen) >= 0;
    }
    return true;
}

static bool unpack_weights(gv_blob_reader *facts, gv_space_word *word, gv_error *error) {
    if (facts->rest.size == 0)
        return true;
    if (!(word->weights = gv_alloc(word->translations.count, sizeof *word->weights, error)))
        return false;
    for (size_t i = 0; i < word->translations.count; i++)
        if ((word->weights[i] = gv_unpack_weight(facts)) == 0)
            facts->failed = true;
    return true;
}

bool gv_word_unpack(const gv_value *row, const gv_space_header *header, gv_space_word *word,
                    gv_error *error) {
    gv_blob_reader facts = unpacker_of(row[5]);
    word->animacy = (gv_space_animacy)gv_unpack_number(&facts, GV_ANIMACIES);
    return gv_word_unpack_name(row, header, word, error) &&
           unpack_ids(&facts, header->words, &word->translations, error) &&
           unpack_slots(&facts, header, word, error) &&
           unpack_dependents(&facts, header, word, error) && unpack_weights(&facts, word, error) &&
           check(gv_unpacked(&facts), "word", row, error);
}

bool gv_vector_unpack(const gv_value *row, const gv_space_header *header, gv_weighted_list *vector,
                      gv_error *error) {
    gv_blob_reader packed = unpacker_of(row[1]);
    if (!unpack_weighted(&packed, header->dimensions, true, vector, error))
        return false;
    for (size_t i = 0; i < vector->count; i++)
        packed.failed |= vector->items[i].weight == 0;
    return check(gv_unpacked(&packed), "vector", row, error);
}

void gv_relation_clear(gv_space_relation *relation) {
    gv_buffer_free(&relation->name);
    free(relation->equivalents.items);
    for (int role = 0; role < GV_ROLES; role++)
        free(relation->takes[role].items);
    *relation = (gv_space_relation){0};
}

void gv_word_clear(gv_space_word *word) {
    gv_buffer_free(&word->lemma);
    free(word->translations.items);
    free(word->weights);
    for (size_t i = 0; i < word->slot_count; i++)
        free(word->slots[i].partners.items);
    free(word->slots);
    free(word->dependents);
    *word = (gv_space_word){0};
}

static int compare_slots(const void *left, const void *right) {
    const gv_word_slot *a = left, *b = right;
    return GV_ORDER(a->slot, b->slot);
}

const gv_word_slot *gv_word_slot_of(const gv_space_word *word, const gv_space_relation *relation,
                                    gv_triple_role role) {
    gv_word_slot key = {.slot = gv_role_slot(relation->id, role)};
    return word ? bsearch(&key, word->slots, word->slot_count, sizeof key, compare_slots) : NULL;
}

int64_t gv_triple_count(const gv_space_relation *relation, const gv_space_word *head,
                        const gv_space_word *dep) {
    if (!head || !dep)
        return 0;
    gv_dependent_count key = {.relation = relation->id, .dep = dep->id};
    const gv_dependent_count *seen =
        bsearch(&key, head->dependents, head->dependent_count, sizeof key, compare_dependents);
    return seen ? seen->count : 0;
}
