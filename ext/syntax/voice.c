#include "syntax/voice.h"

gv_str gv_patient_relation(gv_voice voice) {
    gv_str names[GV_IMPERSONAL + 1];
    gv_str_split(gv_str_of("obj|" GV_PASSIVE_NAMES), '|', names, GV_IMPERSONAL + 1);
    return names[voice];
}

gv_voice gv_voice_of(gv_str relation) {
    gv_str rest = gv_str_of(GV_PASSIVE_NAMES), name;
    for (gv_voice voice = GV_PERIPHRASTIC; gv_str_next(&rest, '|', &name); voice++)
        if (gv_str_equal(relation, name))
            return voice;
    return GV_ACTIVE;
}
