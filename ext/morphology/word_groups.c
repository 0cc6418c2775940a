#include "morphology/word_groups.h"

/* A gender with this many times fewer agreeing words than another is marginal, as Spanish esto. */
enum { MARGINAL_GENDER = 10 };

static bool is_commoner(const gv_readings *readings, uint32_t word, uint32_t other) {
    const gv_vocabulary *words = &readings->words;
    if (words->counts[word] != words->counts[other])
        return words->counts[word] > words->counts[other];
    return gv_str_compare(words->words.strings[word], words->words.strings[other]) < 0;
}

uint32_t gv_word_groups_leader(gv_word_groups *groups, uint32_t word) {
    gv_group_entry *of = groups->of;
    while (of[word].parent != word)
        word = of[word].parent = of[of[word].parent].parent;
    return word;
}

void gv_word_groups_merge(gv_word_groups *groups, uint32_t word, uint32_t other) {
    word = gv_word_groups_leader(groups, word);
    other = gv_word_groups_leader(groups, other);
    if (word == other)
        return;
    bool leads = is_commoner(groups->readings, word, other);
    gv_group_entry *leader = &groups->of[leads ? word : other];
    gv_group_entry *led = &groups->of[leads ? other : word];
    led->parent = leader->parent;
    leader->genders |= led->genders;
    leader->function_word |= led->function_word;
    leader->count += led->count;
}

static void start_alone(gv_word_groups *groups) {
    const gv_readings *readings = groups->readings;
    size_t agreeing[GV_MAX_VALUES] = {0}, most = 0;
    for (uint32_t word = 0; word < readings->words.words.count; word++) {
        gv_word_summary summary = gv_readings_summary(readings, word);
        groups->of[word] =
            (gv_group_entry){word, summary.invariable ? GV_IN_ANY : summary.agrees,
                             summary.function_word, .count = readings->words.counts[word]};
        for (int kind = 0; kind < GV_MAX_VALUES; kind++)
            if (summary.agrees & (1ULL << kind))
                most = gv_max_size(most, ++agreeing[kind]);
    }
    for (int kind = 0; kind < GV_MAX_VALUES; kind++)
        if (agreeing[kind] * MARGINAL_GENDER > most)
            groups->genders |= 1ULL << kind;
}

typedef struct {
    int64_t count; /* of its agreeing words */
    gv_str name;
    uint32_t id;
} ranked_slot;

static int compare_slots(const void *left, const void *right) {
    const ranked_slot *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return gv_str_compare(a->name, b->name);
}

/* The slots that agree, commonest first. */
static ranked_slot *rank_slots(const gv_readings *readings, size_t *count, gv_error *error) {
    ranked_slot *ranked = gv_alloc(readings->slot_names.count, sizeof *ranked, error);
    if (!ranked)
        return NULL;
    for (uint32_t id = 0; id < readings->slot_names.count; id++) {
        ranked_slot slot = {0, readings->slot_names.strings[id], id};
        gv_value_set genders = 0;
        gv_reading_range range = gv_readings_of_slot(readings, id);
        for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
            genders |= gv_reading_agreement(readings, reading);
            slot.count += reading->values ? readings->words.counts[reading->word] : 0;
        }
        if (genders)
            ranked[(*count)++] = slot;
    }
    qsort(ranked, *count, sizeof *ranked, compare_slots);
    return ranked;
}

/* Groups the slot's words that are still free. Of one gender only, they join a placed word. */
static void place_slot(gv_word_groups *groups, uint32_t slot, bool *placed) {
    gv_reading_range range = gv_readings_of_slot(groups->readings, slot);
    uint32_t newcomer = GV_NO_ID, host = GV_NO_ID;
    gv_value_set genders = 0;
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (!reading->values)
            continue;
        if (placed[reading->word]) {
            if (host == GV_NO_ID || is_commoner(groups->readings, reading->word, host))
                host = reading->word;
            continue;
        }
        if (newcomer != GV_NO_ID)
            gv_word_groups_merge(groups, newcomer, reading->word);
        newcomer = reading->word;
        placed[newcomer] = true;
        genders |= reading->values;
    }
    if (newcomer != GV_NO_ID && host != GV_NO_ID && (groups->genders & ~genders))
        gv_word_groups_merge(groups, newcomer, host);
}

bool gv_word_groups_build(gv_word_groups *groups, const gv_readings *readings,
                          const gv_cancel *cancel, gv_error *error) {
    size_t words = readings->words.words.count, slots = 0;
    *groups = (gv_word_groups){readings, .of = gv_alloc(words, sizeof *groups->of, error)};
    bool *placed = gv_alloc(words, sizeof *placed, error);
    ranked_slot *ranked = rank_slots(readings, &slots, error);
    bool ok = groups->of && placed && ranked;
    if (ok)
        start_alone(groups);
    for (size_t i = 0; ok && i < slots; i++) {
        place_slot(groups, ranked[i].id, placed);
        ok = gv_proceed_at(cancel, i, error);
    }
    free(placed);
    free(ranked);
    return ok;
}

void gv_word_groups_free(gv_word_groups *groups) {
    free(groups->of);
    *groups = (gv_word_groups){0};
}
