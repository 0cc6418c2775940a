#include "transfer/constructions.h"

#include "formats/language_data.h"
#include "formats/lexicon/row.h"

static const char *const CLASS_NAMES[GV_ANIMACIES] = {[GV_ANIMACY_UNKNOWN] = "unknown",
                                                      [GV_ANIMACY_HUMAN] = "person",
                                                      [GV_ANIMACY_ANIMAL] = "animal",
                                                      [GV_ANIMACY_GROUP] = "group",
                                                      [GV_ANIMACY_INANIMATE] = "thing"};

static void restrict_relation(gv_space_relation *relation, const char *ruled_out) {
    relation->forbids_agent = gv_is_listed(ruled_out, gv_str_of("agent"));
    for (int animacy = 0; animacy < GV_ANIMACIES; animacy++)
        relation->forbids_patient[animacy] =
            gv_is_listed(ruled_out, gv_str_of(CLASS_NAMES[animacy]));
}

bool gv_constructions_restrict(gv_space_relation *relations, size_t count, gv_error *error) {
    gv_rows *rows = gv_language_data("und", "constructions", 2, error);
    while (rows && gv_rows_next(rows, error))
        for (size_t i = 0; i < count; i++)
            if (gv_str_equal(gv_buffer_str(&relations[i].name), rows->values[0].bytes))
                restrict_relation(&relations[i], rows->values[1].bytes.data);
    gv_rows_close(rows);
    return !gv_failed(error);
}

const char *gv_construction_objection(const gv_space_relation *relation, bool has_agent,
                                      gv_space_animacy patient) {
    static const char *const PATIENTS[GV_ANIMACIES] = {
        [GV_ANIMACY_UNKNOWN] = "the patient is not known to be animate",
        [GV_ANIMACY_HUMAN] = "the patient is a person or people",
        [GV_ANIMACY_ANIMAL] = "the patient is an animal",
        [GV_ANIMACY_GROUP] = "the patient is an institution",
        [GV_ANIMACY_INANIMATE] = "the patient is a thing"};
    if (has_agent && relation->forbids_agent)
        return "the construction takes no agent";
    return relation->forbids_patient[patient] ? PATIENTS[patient] : NULL;
}
