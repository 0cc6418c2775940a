#include "morphology/paradigms.h"

#include "base/sort.h"
#include "morphology/slots.h"
#include "morphology/spelling.h"

/* Every pair of a lemma's slots is compared. Only the richest verbs have more than this. */
enum { MOST_SLOTS_COMPARED = 128 };

/* The forms of one paradigm seldom differ this many times in frequency. */
enum { PARTICLE_EXCESS = 5 };

/* A slot in which some word agrees. */
typedef struct {
    gv_str lemma, category;
    uint32_t id;
    const gv_reading *head; /* of its commonest word, a firm one if there is any */
    int64_t count;          /* of that word */
} agreeing_slot;

/*
 * With no counts to go by, Polish nie would be a pronoun, though it is nearly always "not". Its
 * paradigm must be whole without it: Italian troppa needs troppo, which is mostly an adverb.
 */
static bool is_mostly_particle(const gv_word_groups *groups, uint32_t word) {
    const gv_readings *readings = groups->readings;
    const int64_t *counts = readings->words.counts;
    if (groups->of[word].counted || !groups->of[word].even || !groups->of[word].listed)
        return false;
    bool particle = false;
    gv_value_set of_others = 0;
    gv_reading_range range = gv_readings_of_word(readings, word);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (!gv_reading_agreement(readings, reading)) {
            particle |= readings->slots[reading->slot].particle;
            continue;
        }
        gv_reading_range slot = gv_readings_of_slot(readings, reading->slot);
        for (const gv_reading *other = slot.begin; other < slot.end; other++) {
            if (other->word == word)
                continue;
            if (counts[other->word] > counts[word] / PARTICLE_EXCESS)
                return false;
            of_others |= counts[other->word] ? other->values : 0;
        }
    }
    return particle && !(groups->of[word].values & ~of_others);
}

static bool set_particles_aside(gv_word_groups *groups, gv_error *error) {
    for (uint32_t id = 0; id < groups->count; id++) {
        gv_grouped_word *word = &groups->of[id];
        if (!gv_proceed_at(groups->readings->cancel, id, error))
            return false;
        if (is_mostly_particle(groups, id)) {
            word->particle = true;
            word->listed = false;
            word->group_values = word->values = 0;
        }
    }
    return true;
}

static bool is_main(const gv_word_groups *groups, const gv_reading *reading) {
    return groups->readings->slots[reading->slot].lemma == groups->of[reading->word].lemma;
}

/* Of the word's main lemma, and no single token among several. */
static bool is_firm(const gv_word_groups *groups, const gv_reading *reading) {
    if (reading->stray || groups->of[reading->word].particle || !is_main(groups, reading))
        return false;
    gv_reading_range range = gv_readings_of_word(groups->readings, reading->word);
    for (const gv_reading *other = range.begin; reading->count == 1 && other < range.end; other++)
        if (other->count > 1 && other->slot != reading->slot)
            return false;
    return true;
}

/* Dutch treebanks give mooi and mooie no gender, so the corpus's word is taken too. */
static bool agrees(const gv_word_groups *groups, const gv_reading *reading) {
    const gv_grouped_word *word = &groups->of[reading->word];
    return !reading->stray && !word->particle &&
           (gv_reading_agreement(groups->readings, reading) ||
            (word->skewed && !word->listed && word->word_class != GV_NOUN_CLASS &&
             groups->readings->slots[reading->slot].word_class != GV_NOUN_CLASS));
}

static const gv_reading *find_head(const gv_word_groups *groups, gv_reading_range range) {
    const gv_reading *head = NULL;
    bool head_is_firm = false;
    for (const gv_reading *reading = range.begin; reading < range.end; reading++) {
        if (!agrees(groups, reading))
            continue;
        bool firm = is_firm(groups, reading);
        if (!head ||
            (firm != head_is_firm ? firm
                                  : gv_word_groups_commoner(groups, reading->word, head->word))) {
            head = reading;
            head_is_firm = firm;
        }
    }
    return head;
}

static int compare_slots(const void *left, const void *right) {
    const agreeing_slot *a = left, *b = right;
    int order = gv_str_compare(a->lemma, b->lemma);
    if (order == 0 && a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return order ? order : gv_str_compare(a->category, b->category);
}

/* Under another lemma than its main one, a word must show its kinship by a stem. */
static void link_weakly(gv_word_groups *groups, const gv_reading *a, const gv_reading *b) {
    gv_str stem = gv_shared_beginning(gv_word_groups_form(groups, a->word),
                                      gv_word_groups_form(groups, b->word));
    bool disjoint =
        !(gv_group_of(groups, a->word)->group_values & gv_group_of(groups, b->word)->group_values);
    if (is_main(groups, a) && is_main(groups, b)
            ? disjoint || gv_word_groups_akin(groups, a->word, b->word)
            : gv_letter_count(stem) >= GV_STEM_LETTERS)
        gv_word_groups_complete(groups, a->word, b->word, GV_LINKED_BY_LEXICON);
}

/* An unmarked form may be one that the tagger passed over, but French leur is no form of son. */
static bool links_firmly(const gv_word_groups *groups, const agreeing_slot *slot,
                         const gv_reading *reading) {
    return (agrees(groups, reading) || groups->of[reading->word].word_class == GV_OPEN_CLASS ||
            !slot->head->values) &&
           is_firm(groups, reading);
}

static void link_firm_readings(gv_word_groups *groups, const agreeing_slot *slot) {
    gv_reading_range range = gv_readings_of_slot(groups->readings, slot->id);
    uint32_t words[GV_MOST_SLOT_READINGS];
    size_t count = 0;
    for (const gv_reading *reading = range.begin; reading < range.end && count < GV_COUNT(words);
         reading++)
        if ((!count || words[count - 1] != reading->word) && links_firmly(groups, slot, reading))
            words[count++] = reading->word;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (gv_word_groups_akin(groups, words[i], words[j]))
                gv_word_groups_merge(groups, words[i], words[j], GV_LINKED_BY_LEXICON);
}

static void link_other_readings(gv_word_groups *groups, const agreeing_slot *slot) {
    gv_reading_range range = gv_readings_of_slot(groups->readings, slot->id);
    for (const gv_reading *reading = range.begin; reading < range.end; reading++)
        if (agrees(groups, reading))
            link_weakly(groups, slot->head, reading);
}

/* `slots` starts with the first of those that may share the lemma of `slot`. */
static void link_other_slots(gv_word_groups *groups, const agreeing_slot *slot,
                             const agreeing_slot *slots, const agreeing_slot *end) {
    for (const agreeing_slot *other = slots;
         other < end && other - slots < MOST_SLOTS_COMPARED &&
         other->lemma.data == slot->lemma.data && gv_word_groups_partial(groups, slot->head->word);
         other++)
        if (gv_group_of(groups, other->head->word)->group_values &
                ~gv_group_of(groups, slot->head->word)->group_values &&
            gv_categories_fit(slot->category, other->category))
            link_weakly(groups, slot->head, other->head);
}

bool gv_group_paradigms(gv_word_groups *groups, gv_error *error) {
    const gv_readings *readings = groups->readings;
    agreeing_slot *slots = gv_alloc(readings->slot_names.count, sizeof *slots, error);
    size_t count = 0;
    bool ok = slots && set_particles_aside(groups, error);
    for (uint32_t id = 0; ok && id < readings->slot_names.count; id++) {
        const gv_reading *head = find_head(groups, gv_readings_of_slot(readings, id));
        if (head) {
            slots[count] =
                (agreeing_slot){readings->lemmas.strings[readings->slots[id].lemma],
                                readings->categories.strings[readings->slots[id].category], id,
                                head, readings->words.counts[head->word]};
            link_firm_readings(groups, &slots[count++]);
        }
        ok = gv_proceed_at(readings->cancel, id, error);
    }
    ok = ok && gv_sort(slots, count, sizeof *slots, compare_slots, readings->cancel, error);
    for (size_t i = 0; ok && i < count; i++) {
        link_other_readings(groups, &slots[i]);
        ok = gv_proceed_at(readings->cancel, i, error);
    }
    for (size_t i = 0, first = 0; ok && i < count; i++) {
        if (slots[i].lemma.data != slots[first].lemma.data)
            first = i;
        link_other_slots(groups, &slots[i], slots + first, slots + count);
        ok = gv_proceed_at(readings->cancel, i, error);
    }
    free(slots);
    return ok;
}
