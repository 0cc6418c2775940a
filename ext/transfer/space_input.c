#include "transfer/space_input.h"

#include "base/hash.h"
#include "base/limits.h"
#include "base/sort.h"
#include "syntax/voice.h"
#include "text/fold.h"

enum { REL, HEAD, HEAD_POS, DEP, DEP_POS, HAS_AGENT, COUNT };
enum { DICTIONARY_POS = GV_SIDES, DICTIONARY_WEIGHT };
enum { KEY_PREFIX = 2 };

/* Any sum of such weights fits a float. */
static const double LEAST_WEIGHT = 1e-20, MOST_WEIGHT = 1e20;

static bool make_key(gv_space_input *input, gv_side side, int pos, gv_str name, gv_error *error) {
    char prefix[KEY_PREFIX] = {(char)side, (char)pos};
    if (name.size > GV_MAX_WORD_BYTES)
        return gv_fail(error, "'%.*s...' has %zu bytes, over the limit of %d (64 KiB)",
                       GV_SHOW(name), name.size, GV_MAX_WORD_BYTES);
    return gv_buffer_set(&input->key, GV_KEY(prefix), error) &&
           gv_buffer_append(&input->key, name, error);
}

/* Finds or adds the item that `input->key` describes. */
static bool intern(gv_space_input *input, gv_input_items *items, uint32_t *id, gv_error *error) {
    if (!GV_RESERVE(items->items, items->capacity, items->count + 1, error) ||
        !gv_string_table_add(&items->keys, gv_buffer_str(&input->key), id, error))
        return false;
    if (*id < items->count)
        return true;
    gv_str key = items->keys.strings[*id];
    items->items[items->count++] = (gv_input_item){.name = gv_str_from(key, KEY_PREFIX),
                                                   .side = (gv_side)key.data[0],
                                                   .pos = (unsigned char)key.data[1],
                                                   .first_id = *id};
    return true;
}

static bool add_word(gv_space_input *input, gv_side side, int pos, gv_str lemma, uint32_t *id,
                     gv_error *error) {
    return make_key(input, side, pos, lemma, error) && intern(input, &input->words, id, error) &&
           (*id < GV_MAX_WORDS || gv_fail(error, "there are more than the limit of 10^8 words"));
}

static bool add_relation(gv_space_input *input, gv_side side, gv_str name, uint32_t *id,
                         gv_error *error) {
    return make_key(input, side, 0, name, error) && intern(input, &input->relations, id, error) &&
           (*id < GV_MOST_SPACE_RELATIONS ||
            gv_fail(error, "there are more than the limit of 10^6 relations"));
}

static bool read_pos(gv_value tag, int *pos, gv_error *error) {
    *pos = tag.bytes.size ? gv_tag_of(tag.bytes) : GV_TAG_X;
    return *pos >= 0 ||
           gv_fail(error, "'%.*s' is not a UPOS tag; use NOUN, VERB, ADJ, ADV and so on",
                   GV_SHOW(tag.bytes));
}

static uint64_t hash_row(const gv_value *row, size_t width, uint64_t seed) {
    for (size_t i = 0; i < width; i++)
        seed = gv_hash(row[i].bytes, seed + (uint64_t)row[i].integer);
    return seed;
}

typedef struct {
    gv_space_input *input;
    gv_side side;
} count_reader;

static bool add_triple(void *state, const gv_value *row, gv_error *error) {
    gv_space_input *input = ((count_reader *)state)->input;
    gv_side side = ((count_reader *)state)->side;
    gv_input_triple triple = {.count = row[COUNT].integer,
                              .has_agent = row[HAS_AGENT].integer && gv_is_patient(row[REL].bytes)};
    if (triple.count <= 0)
        return triple.count == 0 || gv_fail(error, "column 'count' cannot be negative");
    if (triple.count > GV_MAX_TOKENS - input->totals[side])
        return gv_fail(error, "the counts add up to more than the limit of 10^12");
    for (gv_triple_role role = 0; role < GV_ROLES; role++) {
        const gv_value *word = &row[role == GV_ROLE_HEAD ? HEAD : DEP];
        int pos;
        if (!read_pos(word[1], &pos, error) || !gv_fold(word->bytes, &input->folded[side], error) ||
            !add_word(input, side, pos, gv_buffer_str(&input->folded[side]), &triple.words[role],
                      error))
            return false;
        input->words.items[triple.words[role]].count += triple.count;
    }
    if (input->triple_count >= UINT32_MAX / GV_ROLES)
        return gv_fail(error, "there are more than the limit of 2^31 rows of counts");
    if (!add_relation(input, side, row[REL].bytes, &triple.relation, error) ||
        !GV_RESERVE(input->triples, input->triple_capacity, input->triple_count + 1, error))
        return false;
    input->triples[input->triple_count++] = triple;
    input->relations.items[triple.relation].count += triple.count;
    input->totals[side] += triple.count;
    input->hash += hash_row(row, COUNT, side) * (uint64_t)triple.count;
    return true;
}

bool gv_input_read_counts(gv_space_input *input, gv_side side, gv_rows *rows, gv_error *error) {
    return gv_rows_each(rows, add_triple, &(count_reader){input, side}, error) &&
           (input->totals[side] > 0 ||
            gv_fail(error, "the %s table has no counts; fill it from gv_triple_counts",
                    gv_side_name(side)));
}

/* A bit for each part of speech that the counts have the side's folded lemma in. */
static bool seen_as(gv_space_input *input, gv_side side, unsigned *parts, gv_error *error) {
    *parts = 0;
    for (int pos = 0; pos < GV_TAG_COUNT; pos++) {
        if (!make_key(input, side, pos, gv_buffer_str(&input->folded[side]), error))
            return false;
        uint32_t id = gv_string_table_find(&input->words.keys, gv_buffer_str(&input->key));
        if (id != GV_NO_ID && input->words.items[id].count > 0)
            *parts |= 1U << pos;
    }
    return true;
}

/* The parts of speech of an entry without one: those that its words share, if both were seen. */
static bool guess_parts(gv_space_input *input, unsigned *parts, gv_error *error) {
    unsigned source, target;
    if (!seen_as(input, GV_SIDE_SOURCE, &source, error) ||
        !seen_as(input, GV_SIDE_TARGET, &target, error))
        return false;
    *parts = source && target   ? source & target
             : source || target ? source | target
                                : 1 << GV_TAG_X;
    return true;
}

static bool add_translation(void *state, const gv_value *row, gv_error *error) {
    gv_space_input *input = state;
    int tagged;
    double weight = row[DICTIONARY_WEIGHT].type == GV_NULL ? 1 : row[DICTIONARY_WEIGHT].real;
    if (!(weight >= 0 && weight <= MOST_WEIGHT))
        return gv_fail(error, "column 'weight' is %g, but must be from 0 to %g", weight,
                       MOST_WEIGHT);
    if (weight < LEAST_WEIGHT)
        return true;
    if (!read_pos(row[DICTIONARY_POS], &tagged, error))
        return false;
    for (gv_side side = 0; side < GV_SIDES; side++)
        if (!gv_fold(row[side].bytes, &input->folded[side], error))
            return false;
    unsigned parts = 1U << tagged;
    if (tagged == GV_TAG_X && !guess_parts(input, &parts, error))
        return false;
    for (int pos = 0; parts >> pos; pos++) {
        uint32_t ids[GV_SIDES];
        if (!(parts >> pos & 1))
            continue;
        for (gv_side side = 0; side < GV_SIDES; side++)
            if (!add_word(input, side, pos, gv_buffer_str(&input->folded[side]), &ids[side], error))
                return false;
        if (!gv_adjacency_add(&input->translations, ids[GV_SIDE_SOURCE], ids[GV_SIDE_TARGET],
                              error) ||
            !GV_RESERVE(input->entries, input->entry_capacity, input->entry_count + 1, error))
            return false;
        input->entries[input->entry_count++] =
            (gv_input_entry){{ids[GV_SIDE_SOURCE], ids[GV_SIDE_TARGET]}, weight};
    }
    input->hash += hash_row(row, DICTIONARY_POS + 1, weight == 1 ? 0 : gv_hash(GV_KEY(weight), 0));
    return true;
}

bool gv_input_read_dictionary(gv_space_input *input, gv_rows *rows, gv_error *error) {
    if (!gv_rows_each(rows, add_translation, input, error))
        return false;
    for (size_t i = 0; i < input->translations.count; i++) {
        gv_id_pair pair = input->translations.pairs[i];
        if (input->words.items[pair.from].count > 0 && input->words.items[pair.to].count > 0)
            return true;
    }
    return gv_fail(error, "no entry of the dictionary joins a word of the source counts to one of "
                          "the target counts; check its direction and its parts of speech");
}

/* Which of the relations have equivalents. */
static bool *listed_relations(const gv_space_input *input, gv_error *error) {
    bool *listed = gv_alloc(input->relations.count, sizeof *listed, error);
    for (size_t i = 0; listed && i < input->equivalents.count; i++)
        listed[input->equivalents.pairs[i].from] = true;
    return listed;
}

typedef struct {
    gv_space_input *input;
    const bool *settled; /* by an earlier source */
    size_t settled_count;
} equivalent_reader;

static bool add_equivalent(void *state, const gv_value *row, gv_error *error) {
    const equivalent_reader *reader = state;
    uint32_t from, to;
    if (!add_relation(reader->input, GV_SIDE_SOURCE, row[GV_SIDE_SOURCE].bytes, &from, error))
        return false;
    if (from < reader->settled_count && reader->settled[from])
        return true;
    reader->input->hash += hash_row(row, GV_SIDES, 0);
    return add_relation(reader->input, GV_SIDE_TARGET, row[GV_SIDE_TARGET].bytes, &to, error) &&
           gv_adjacency_add(&reader->input->equivalents, from, to, error);
}

bool gv_input_read_equivalents(gv_space_input *input, gv_rows *rows, gv_error *error) {
    bool *settled = rows ? listed_relations(input, error) : NULL;
    if (!settled) {
        gv_rows_close(rows);
        return false;
    }
    equivalent_reader reader = {input, settled, input->relations.count};
    bool ok = gv_rows_each(rows, add_equivalent, &reader, error);
    free(settled);
    return ok;
}

static bool pair_namesakes(gv_space_input *input, gv_error *error) {
    bool *listed = listed_relations(input, error);
    bool ok = listed != NULL;
    for (uint32_t id = 0; ok && id < input->relations.count; id++) {
        const gv_input_item *relation = &input->relations.items[id];
        if (relation->side != GV_SIDE_SOURCE || listed[id] ||
            !(ok = make_key(input, GV_SIDE_TARGET, 0, relation->name, error)))
            continue;
        uint32_t to = gv_string_table_find(&input->relations.keys, gv_buffer_str(&input->key));
        ok = to == GV_NO_ID || gv_adjacency_add(&input->equivalents, id, to, error);
    }
    free(listed);
    return ok;
}

static int compare_items(const void *left, const void *right) {
    const gv_input_item *a = left, *b = right;
    int order = a->side != b->side ? GV_ORDER(a->side, b->side) : gv_str_compare(a->name, b->name);
    return order ? order : GV_ORDER(a->pos, b->pos);
}

/* Sorts the items and closes the pairs among them. Returns the new id of each old one. */
static uint32_t *renumber(gv_input_items *items, gv_adjacency *pairs, const gv_cancel *cancel,
                          gv_error *error) {
    if (!gv_sort(items->items, items->count, sizeof *items->items, compare_items, cancel, error))
        return NULL;
    uint32_t *ids = gv_alloc(items->count, sizeof *ids, error);
    if (!ids)
        return NULL;
    for (uint32_t id = 0; id < items->count; id++)
        ids[items->items[id].first_id] = id;
    for (size_t i = 0; i < pairs->count; i++)
        pairs->pairs[i] = (gv_id_pair){ids[pairs->pairs[i].from], ids[pairs->pairs[i].to]};
    if (gv_adjacency_close(pairs, items->count, cancel, error))
        return ids;
    free(ids);
    return NULL;
}

static bool add_up_weights(gv_space_input *input, const uint32_t *new_ids, gv_error *error) {
    const gv_adjacency *sets = &input->translations;
    if (!(input->weights = gv_alloc(sets->count, sizeof *input->weights, error)))
        return false;
    for (size_t i = 0; i < input->entry_count; i++) {
        gv_id_pair pair = input->entries[i].words;
        input->weights[gv_adjacency_place(sets, new_ids[pair.from], new_ids[pair.to])] +=
            input->entries[i].weight;
    }
    return true;
}

bool gv_input_close(gv_space_input *input, const gv_cancel *cancel, gv_error *error) {
    uint32_t *words = NULL, *relations = NULL;
    bool ok = pair_namesakes(input, error) &&
              (words = renumber(&input->words, &input->translations, cancel, error)) &&
              add_up_weights(input, words, error) &&
              (relations = renumber(&input->relations, &input->equivalents, cancel, error));
    for (size_t i = 0; ok && i < input->triple_count; i++) {
        gv_input_triple *triple = &input->triples[i];
        triple->relation = relations[triple->relation];
        for (gv_triple_role role = 0; role < GV_ROLES; role++)
            triple->words[role] = words[triple->words[role]];
    }
    free(words);
    free(relations);
    return ok;
}

bool gv_input_has_word(const gv_space_input *input, gv_side side, int pos, gv_str lemma) {
    gv_input_item key = {.name = lemma, .side = side, .pos = pos};
    return bsearch(&key, input->words.items, input->words.count, sizeof key, compare_items) != NULL;
}

static void free_items(gv_input_items *items) {
    gv_string_table_free(&items->keys);
    free(items->items);
}

void gv_input_free(gv_space_input *input) {
    free_items(&input->words);
    free_items(&input->relations);
    free(input->triples);
    free(input->entries);
    free(input->weights);
    gv_adjacency_free(&input->translations);
    gv_adjacency_free(&input->equivalents);
    for (gv_side side = 0; side < GV_SIDES; side++)
        gv_buffer_free(&input->folded[side]);
    gv_buffer_free(&input->key);
    *input = (gv_space_input){0};
}
