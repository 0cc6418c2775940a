#include "transfer/space.h"

#include <inttypes.h>

#include "base/string_table.h"
#include "base/utf8.h"
#include "text/fold.h"
#include "transfer/constructions.h"

bool gv_store_blame(const gv_space_store *store, gv_error *error) {
    if (error->status == GV_DAMAGED)
        gv_error_prefix(error, "table '%s' is damaged", store->name);
    return false;
}

/* Moves to a row that must be there. */
static bool require_row(gv_rows *rows, const char *what, uint32_t id, gv_error *error) {
    if (rows && gv_rows_next(rows, error) && rows->values[0].integer == id)
        return true;
    return !gv_failed(error) && gv_fail_as(error, GV_DAMAGED, "%s %" PRIu32 " is gone", what, id);
}

bool gv_store_header(const gv_space_store *store, gv_space_header *header, gv_error *error) {
    gv_rows *rows = store->fetch(store->state, GV_PART_HEADER, gv_null(), error);
    bool ok =
        require_row(rows, "header row", 0, error) && gv_header_unpack(rows->values, header, error);
    gv_rows_close(rows);
    return ok || gv_store_blame(store, error);
}

bool gv_store_dimension(const gv_space_store *store, uint32_t id, gv_buffer *name,
                        gv_error *error) {
    gv_rows *rows = store->fetch(store->state, GV_PART_DIMENSIONS, gv_integer(id), error);
    bool ok = require_row(rows, "dimension", id, error) &&
              ((rows->values[1].type == GV_TEXT && gv_utf8_valid(rows->values[1].bytes)) ||
               gv_fail_as(error, GV_DAMAGED, "dimension %" PRIu32 " has no name", id)) &&
              gv_buffer_set(name, rows->values[1].bytes, error);
    gv_rows_close(rows);
    return ok || gv_store_blame(store, error);
}

static int compare_relations(const void *left, const void *right) {
    const gv_space_relation *a = left, *b = right;
    return a->side != b->side ? (int)a->side - (int)b->side
                              : gv_str_compare(gv_buffer_str(&a->name), gv_buffer_str(&b->name));
}

static bool load_relations(const gv_space_store *store, gv_space_memory *memory, gv_error *error) {
    gv_rows *rows = store->fetch(store->state, GV_PART_RELATIONS, gv_null(), error);
    bool ok = rows != NULL;
    for (uint32_t id = 0; ok && id < memory->header.relations; id++) {
        gv_space_relation *relation = &memory->relations[id];
        ok = require_row(rows, "relation", id, error) &&
             gv_relation_unpack(rows->values, &memory->header, relation, error) &&
             (id == 0 || compare_relations(relation - 1, relation) < 0 ||
              gv_fail_as(error, GV_DAMAGED, "relation %" PRIu32 " is out of order", id));
    }
    gv_rows_close(rows);
    return ok || gv_store_blame(store, error);
}

gv_space_memory *gv_space_memory_load(const gv_space_store *store, gv_error *error) {
    gv_space_header header;
    gv_space_memory *memory =
        gv_store_header(store, &header, error) ? gv_alloc(1, sizeof *memory, error) : NULL;
    if (!memory)
        return NULL;
    memory->header = header;
    gv_preference_sum *sum = &memory->latest;
    if ((memory->relations = gv_alloc(header.relations, sizeof *memory->relations, error)) &&
        (memory->words = gv_alloc(header.words, sizeof *memory->words, error)) &&
        (memory->vectors = gv_alloc(header.words, sizeof *memory->vectors, error)) &&
        (sum->sums = gv_alloc(header.dimensions, sizeof *sum->sums, error)) &&
        (sum->touched = gv_alloc((size_t)header.dimensions + 1, sizeof *sum->touched, error)) &&
        load_relations(store, memory, error) &&
        gv_constructions_restrict(memory->relations, header.relations, error))
        return memory;
    gv_space_memory_free(memory);
    return NULL;
}

static void free_word(gv_space_word *word) {
    if (word)
        gv_word_clear(word);
    free(word);
}

static void free_vector(gv_weighted_list *vector) {
    if (vector)
        free(vector->items);
    free(vector);
}

void gv_space_memory_free(void *memory) {
    gv_space_memory *self = memory;
    for (uint32_t id = 0; self->relations && id < self->header.relations; id++)
        gv_relation_clear(&self->relations[id]);
    for (uint32_t id = 0; self->words && self->vectors && id < self->header.words; id++) {
        free_word(self->words[id]);
        free_vector(self->vectors[id]);
    }
    free(self->relations);
    free(self->words);
    free(self->vectors);
    free(self->latest.sums);
    free(self->latest.touched);
    free(self);
}

/* The word of a row, which is unpacked unless it has been before. */
static const gv_space_word *keep_word(const gv_space *space, const gv_value *row, gv_error *error) {
    gv_space_memory *memory = space->memory;
    if (row[0].integer >= 0 && row[0].integer < memory->header.words &&
        memory->words[row[0].integer])
        return memory->words[row[0].integer];
    gv_space_word *word = gv_alloc(1, sizeof *word, error);
    if (word && gv_word_unpack(row, &memory->header, word, error))
        return memory->words[word->id] = word;
    free_word(word);
    return NULL;
}

const gv_space_word *gv_space_word_at(const gv_space *space, uint32_t id, gv_error *error) {
    const gv_space_word *word = space->memory->words[id];
    if (word)
        return word;
    gv_rows *rows = space->store.fetch(space->store.state, GV_PART_WORDS, gv_integer(id), error);
    if (!require_row(rows, "word", id, error) || !(word = keep_word(space, rows->values, error)))
        gv_store_blame(&space->store, error);
    gv_rows_close(rows);
    return word;
}

const gv_weighted_list *gv_space_vector_at(const gv_space *space, uint32_t id, gv_error *error) {
    gv_space_memory *memory = space->memory;
    if (memory->vectors[id])
        return memory->vectors[id];
    gv_weighted_list *vector = gv_alloc(1, sizeof *vector, error);
    gv_rows *rows =
        vector ? space->store.fetch(space->store.state, GV_PART_VECTORS, gv_integer(id), error)
               : NULL;
    if (rows && gv_rows_next(rows, error))
        gv_vector_unpack(rows->values, &memory->header, vector, error);
    gv_rows_close(rows);
    if (!gv_failed(error))
        return memory->vectors[id] = vector;
    free_vector(vector);
    gv_store_blame(&space->store, error);
    return NULL;
}

const gv_space_relation *gv_space_find_relation(const gv_space *space, gv_side side, gv_str name) {
    gv_space_relation key = {.side = side, .name = {(char *)name.data, name.size, 0}};
    return bsearch(&key, space->memory->relations, space->memory->header.relations, sizeof key,
                   compare_relations);
}

bool gv_space_homonyms(const gv_space *space, gv_side side, gv_str lemma,
                       const gv_space_word **by_pos, gv_error *error) {
    gv_buffer folded = {0};
    gv_rows *rows = gv_fold(lemma, &folded, error)
                        ? space->store.fetch(space->store.state, GV_PART_WORDS,
                                             gv_text(gv_buffer_str(&folded)), error)
                        : NULL;
    const gv_space_word *word;
    while (rows && gv_rows_next(rows, error) && (word = keep_word(space, rows->values, error)))
        if (word->side == side)
            by_pos[word->pos] = word;
    gv_rows_close(rows);
    gv_buffer_free(&folded);
    return !gv_failed(error) || gv_store_blame(&space->store, error);
}

bool gv_space_find_word(const gv_space *space, const gv_space_relation *relation,
                        gv_triple_role role, gv_term term, const gv_space_word **word,
                        gv_error *error) {
    const gv_space_word *by_pos[GV_TAG_COUNT] = {0};
    const gv_id_list *takes = &relation->takes[role];
    if (!gv_space_homonyms(space, relation->side, term.lemma, by_pos, error))
        return false;
    *word = term.pos == GV_ANY_TAG ? NULL : by_pos[term.pos];
    for (size_t i = 0; !*word && i < takes->count; i++)
        *word = by_pos[takes->items[i]];
    return true;
}

bool gv_space_find_dependency(const gv_space *space, gv_side side, gv_str relation,
                              const gv_term *terms, gv_dependency *found, gv_error *error) {
    *found = (gv_dependency){.relation = gv_space_find_relation(space, side, relation)};
    for (gv_triple_role role = 0; found->relation && role < GV_ROLES; role++)
        if (!gv_space_find_word(space, found->relation, role, terms[role], &found->words[role],
                                error))
            return false;
    return true;
}
