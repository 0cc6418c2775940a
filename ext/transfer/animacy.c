#include "transfer/animacy.h"

#include "base/hash.h"
#include "syntax/voice.h"

/* A side with this many times the other's nouns is the table's language: a few loans are no
 * reason to doubt it, and a table for both languages stays well below. */
enum { LANDSLIDE = 10 };

/* A noun with this many more reflexive passives than others is used of things. One could be a
 * parser's slip. */
enum { REFLEXIVE_LEAD = 2 };

/* An animate object outweighs this many others, since names and rare nouns have no class. */
enum { ANIMATE_OBJECT = 6 };

static gv_space_animacy animacy_of(uint32_t bits) {
    return bits & GV_CLASS_PERSON   ? GV_ANIMACY_HUMAN
           : bits & GV_CLASS_ANIMAL ? GV_ANIMACY_ANIMAL
           : bits & GV_CLASS_GROUP  ? GV_ANIMACY_GROUP
           : bits & GV_CLASS_THING  ? GV_ANIMACY_INANIMATE
                                    : GV_ANIMACY_UNKNOWN;
}

static bool is_noun(const gv_input_item *word) {
    return word->pos == GV_TAG_NOUN || word->pos == GV_TAG_X;
}

static gv_side other_side(const gv_input_item *word) {
    return word->side == GV_SIDE_SOURCE ? GV_SIDE_TARGET : GV_SIDE_SOURCE;
}

static bool is_homograph(const gv_space_input *input, const gv_input_item *word) {
    return gv_input_has_word(input, other_side(word), word->pos, word->name);
}

static gv_space_animacy listed_animacy(const gv_classes *built_in, const gv_classes *given,
                                       gv_str lemma) {
    uint32_t by_strength[] = {gv_classes_listed(given, lemma), gv_classes_listed(built_in, lemma),
                              gv_classes_of(given, lemma), gv_classes_of(built_in, lemma)};
    for (size_t i = 0; i < GV_COUNT(by_strength); i++)
        if (by_strength[i] & GV_CLASS_ANY_ANIMACY)
            return animacy_of(by_strength[i]);
    return GV_ANIMACY_UNKNOWN;
}

static gv_space_animacy inherited_animacy(const gv_space_input *input, uint32_t id) {
    gv_id_list translations = gv_adjacent(&input->translations, id);
    int64_t uses[GV_ANIMACIES] = {0}, total = 0;
    for (size_t i = 0; i < translations.count; i++) {
        const gv_input_item *target = &input->words.items[translations.items[i]];
        uses[target->animacy] += target->count + 1;
        total += target->count + 1;
    }
    for (gv_space_animacy animacy = 0; animacy < GV_ANIMACIES; animacy++)
        if (uses[animacy] * 2 > total)
            return animacy;
    return GV_ANIMACY_UNKNOWN;
}

typedef struct {
    int64_t reflexive_lead;
    bool translates_animate, translates_other;
} noun_evidence;

static bool find_things(gv_space_input *input, gv_error *error) {
    gv_input_item *words = input->words.items;
    noun_evidence *evidence = gv_alloc(input->words.count, sizeof *evidence, error);
    if (!evidence)
        return false;
    for (size_t i = 0; i < input->triple_count; i++) {
        const gv_input_triple *triple = &input->triples[i];
        gv_voice voice = gv_voice_of(input->relations.items[triple->relation].name);
        if (voice != GV_ACTIVE && !triple->has_agent)
            evidence[triple->words[GV_ROLE_DEP]].reflexive_lead +=
                voice == GV_REFLEXIVE ? triple->count : -triple->count;
    }
    /* The source words come first, so a target's evidence is whole when it is reached. */
    for (size_t id = 0; id < input->words.count; id++) {
        gv_id_list targets = gv_adjacent(&input->translations, id);
        for (size_t i = 0; i < targets.count; i++) {
            evidence[targets.items[i]].translates_animate |= gv_is_animate(words[id].animacy);
            evidence[targets.items[i]].translates_other |= !gv_is_animate(words[id].animacy);
        }
        if (words[id].animacy == GV_ANIMACY_UNKNOWN && evidence[id].translates_animate &&
            evidence[id].translates_other && evidence[id].reflexive_lead >= REFLEXIVE_LEAD)
            words[id].animacy = GV_ANIMACY_INANIMATE;
    }
    free(evidence);
    return true;
}

static bool find_verbs_done_to_people(gv_space_input *input, gv_error *error) {
    gv_input_item *words = input->words.items;
    int64_t *lead = gv_alloc(input->words.count, sizeof *lead, error);
    if (!lead)
        return false;
    for (size_t i = 0; i < input->triple_count; i++) {
        const gv_input_triple *triple = &input->triples[i];
        bool animate = gv_is_animate(words[triple->words[GV_ROLE_DEP]].animacy);
        if (gv_str_equal(input->relations.items[triple->relation].name,
                         gv_patient_relation(GV_ACTIVE)))
            lead[triple->words[GV_ROLE_HEAD]] += triple->count * (animate ? ANIMATE_OBJECT : -1);
    }
    for (size_t id = 0; id < input->words.count; id++)
        if (words[id].side == GV_SIDE_TARGET && words[id].pos == GV_TAG_VERB && lead[id] > 0)
            words[id].animacy = GV_ANIMACY_HUMAN;
    free(lead);
    return true;
}

bool gv_assign_animacy(gv_space_input *input, const gv_classes built_in[static GV_SIDES],
                       const gv_classes *given, gv_error *error) {
    static const gv_classes NONE;
    gv_input_item *words = input->words.items, *end = words + input->words.count;
    size_t votes[GV_SIDES] = {0};
    for (const gv_input_item *word = words; word < end; word++)
        votes[word->side] += is_noun(word) &&
                             gv_classes_listed(given, word->name) & GV_CLASS_ANY_ANIMACY &&
                             !is_homograph(input, word);
    /* Backwards, so that the target words come first. */
    for (size_t id = input->words.count; id-- > 0;) {
        gv_input_item *word = &words[id];
        if (word->side == GV_SIDE_TARGET && word->pos == GV_TAG_VERB &&
            (gv_classes_listed(&built_in[word->side], word->name) |
             gv_classes_listed(given, word->name)) &
                GV_CLASS_PERSON_OBJECT)
            word->animacy = GV_ANIMACY_HUMAN;
        if (!is_noun(word))
            continue;
        bool foreign = votes[other_side(word)] >= LANDSLIDE * (votes[word->side] + 1) &&
                       is_homograph(input, word);
        word->animacy = listed_animacy(&built_in[word->side], foreign ? &NONE : given, word->name);
        if (word->animacy == GV_ANIMACY_UNKNOWN)
            word->animacy = inherited_animacy(input, (uint32_t)id);
    }
    for (size_t id = 0; id < given->lemmas.count; id++)
        input->hash += gv_hash(given->lemmas.strings[id], given->bits[id]);
    return find_things(input, error) && find_verbs_done_to_people(input, error);
}
