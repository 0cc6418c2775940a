#include "syntax/classes.h"

#include "formats/language_data.h"
#include "text/fold.h"

/* In bytes. The first bounds the look-ups for a lemma; the second keeps `-ista` off a word as short
 * as *lista*. */
enum { LONGEST_ENDING = 12, SHORTEST_STEM = 2 };

#define OWN_NAMES                                                                                  \
    "person, animal, group, thing, circumstance, transitive, person_object, naming, "              \
    "intransitive, "                                                                               \
    "pronominal, benefactive, se_passive, adjective, means, judging"

static const gv_class_name CLASS_NAMES[] = {
    {"person", GV_CLASS_PERSON},
    {"human", GV_CLASS_PERSON},
    {"animate", GV_CLASS_PERSON},
    {"animal", GV_CLASS_ANIMAL},
    {"group", GV_CLASS_GROUP},
    {"thing", GV_CLASS_THING},
    {"inanimate", GV_CLASS_THING},
    {"circumstance", GV_CLASS_CIRCUMSTANCE | GV_CLASS_THING},
    {"transitive", GV_CLASS_TRANSITIVE},
    {"person_object", GV_CLASS_PERSON_OBJECT | GV_CLASS_TRANSITIVE},
    {"naming", GV_CLASS_NAMING},
    {"intransitive", GV_CLASS_INTRANSITIVE},
    {"pronominal", GV_CLASS_PRONOMINAL},
    {"benefactive", GV_CLASS_BENEFACTIVE | GV_CLASS_TRANSITIVE},
    {"se_passive", GV_CLASS_SE_PASSIVE | GV_CLASS_TRANSITIVE},
    {"adjective", GV_CLASS_ADJECTIVE},
    {"means", GV_CLASS_MEANS},
    {"judging", GV_CLASS_JUDGING},
    /* DepPattern's names. Its other Subcat classes say nothing about passives. */
    {"SubcatTr", GV_CLASS_TRANSITIVE},
    {"SubcatBitr", GV_CLASS_TRANSITIVE},
    {"VS", GV_CLASS_INTRANSITIVE},
    {"VSind", GV_CLASS_INTRANSITIVE},
    {"VSrefleja", GV_CLASS_SE_PASSIVE},
    {0},
};

static uint32_t bits_named(const gv_class_name *names, gv_str name) {
    while (names->name && !gv_str_is_nocase(name, names->name))
        names++;
    return names->bits;
}

/* Clears the lemma's `replaced` bits, and sets `bits`. */
static bool set_bits(gv_classes *classes, gv_str lemma, uint32_t replaced, uint32_t bits,
                     gv_error *error) {
    size_t count = classes->lemmas.count;
    uint32_t id = 0;
    if (!GV_RESERVE(classes->bits, classes->capacity, count + 1, error) ||
        !gv_string_table_add(&classes->lemmas, lemma, &id, error))
        return false;
    classes->bits[id] = (id == count ? 0 : classes->bits[id] & ~replaced) | bits;
    return true;
}

typedef struct {
    gv_classes *classes;
    const gv_class_name *names;
    gv_buffer folded;
} loader;

static bool add_word_list(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    uint32_t bits = bits_named(self->names, row[0].bytes);
    if (!bits)
        return gv_fail(error, "the built-in class '%.*s' is unknown", GV_SHOW(row[0].bytes));
    for (gv_str rest = row[1].bytes, word; gv_str_next(&rest, ' ', &word);)
        if (!set_bits(self->classes, word, 0, bits, error))
            return false;
    return true;
}

bool gv_classes_add_table(gv_classes *classes, const char *language, const char *table,
                          const gv_class_name *names, gv_error *error) {
    loader self = {.classes = classes, .names = names};
    return gv_rows_each(gv_language_data(language, table, 2, error), add_word_list, &self, error);
}

bool gv_classes_add_built_in(gv_classes *classes, const char *language, gv_error *error) {
    return gv_classes_add_table(classes, language, "classes", CLASS_NAMES, error);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    loader *self = state;
    gv_str name = gv_str_trim(row[1].bytes);
    uint32_t bits = bits_named(CLASS_NAMES, name);
    if (!bits)
        return gv_str_starts(name, "Subcat") ||
               gv_fail(error,
                       "unknown class '%.*s'; the classes are " OWN_NAMES
                       ", and DepPattern's VS, VSind, VSrefleja and Subcat...",
                       GV_SHOW(name));
    return gv_fold(gv_str_trim(row[0].bytes), &self->folded, error) &&
           set_bits(self->classes, gv_buffer_str(&self->folded), 0, bits, error);
}

bool gv_classes_add_rows(gv_classes *classes, gv_rows *rows, gv_error *error) {
    gv_classes given = {0}; /* gathered first, so that the order of the rows does not matter */
    loader self = {.classes = &given};
    bool ok = gv_rows_each(rows, add_row, &self, error);
    for (size_t id = 0; ok && id < given.lemmas.count; id++) {
        uint32_t bits = given.bits[id], replaced = 0;
        if (bits & GV_CLASS_ANY_ANIMACY)
            replaced |= GV_CLASS_ANY_ANIMACY | GV_CLASS_CIRCUMSTANCE;
        if (bits & GV_CLASS_ANY_SE)
            replaced |= GV_CLASS_ANY_SE;
        ok = set_bits(classes, given.lemmas.strings[id], replaced, bits, error);
    }
    gv_buffer_free(&self.folded);
    gv_classes_free(&given);
    return ok;
}

uint32_t gv_classes_listed(const gv_classes *classes, gv_str lemma) {
    uint32_t id = gv_string_table_find(&classes->lemmas, lemma);
    return id == GV_NO_ID ? 0 : classes->bits[id];
}

uint32_t gv_classes_of(const gv_classes *classes, gv_str lemma) {
    uint32_t bits = gv_classes_listed(classes, lemma);
    if (lemma.size <= SHORTEST_STEM)
        return bits;
    char ending[1 + LONGEST_ENDING] = "-";
    for (size_t size = gv_min_size(lemma.size - SHORTEST_STEM, LONGEST_ENDING); !bits && size > 0;
         size--) {
        memcpy(ending + 1, lemma.data + lemma.size - size, size);
        bits = gv_classes_listed(classes, (gv_str){ending, 1 + size});
    }
    return bits;
}

void gv_classes_free(gv_classes *classes) {
    gv_string_table_free(&classes->lemmas);
    free(classes->bits);
    *classes = (gv_classes){0};
}
