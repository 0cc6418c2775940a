#include "transfer/animacy.h"

#include "base/hash.h"

/* A side with this many times the other's nouns is the table's language. */
enum { LANDSLIDE = 10 };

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

void gv_assign_animacy(gv_space_input *input, const gv_classes built_in[static GV_SIDES],
                       const gv_classes *given) {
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
}
