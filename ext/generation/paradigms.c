#include "generation/paradigms.h"

#include <stdio.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "formats/conllu_fields.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

static const gv_str NONE = {"", 0};

/* Whether a feature, which may list several values or none, allows this one. */
static bool allows(gv_str values, const char *wanted) {
    bool found = values.size == 0;
    for (gv_str value; !found && gv_str_next(&values, ',', &value);)
        found = gv_str_is(value, wanted);
    return found;
}

typedef struct {
    gv_tally *tally;
    const gv_form_reading *reading;
    gv_rule_origin origin;
} counter;

static void add(const counter *self, const char *kind, gv_str word, gv_str context, gv_str value) {
    gv_tally_add(self->tally, kind, word, context, value, self->origin,
                 self->origin == GV_ORIGIN_TREEBANK);
}

static void add_form(const counter *self, const char *slot) {
    add(self, "form", self->reading->lemma, gv_str_of(slot), self->reading->form);
}

/* A lexicon's form with no number has both. A treebank's is just not fully tagged. */
static void add_numbers(const counter *self, const char *start) {
    static const char *const NUMBERS[] = {"Sing", "Plur"};
    gv_str number = self->reading->number;
    for (size_t i = 0; i < GV_COUNT(NUMBERS); i++) {
        char slot[2 * GV_SLOT_SIZE];
        snprintf(slot, sizeof slot, "%s %s", start, NUMBERS[i]);
        if (allows(number, NUMBERS[i]) && (number.size > 0 || self->origin != GV_ORIGIN_TREEBANK))
            add_form(self, slot);
    }
}

static bool is_one_gender(gv_str gender) {
    return gv_str_is(gender, "Masc") || gv_str_is(gender, "Fem");
}

static void add_nominal(const counter *self, const char *pos) {
    char start[GV_SLOT_SIZE];
    gv_str gender = is_one_gender(self->reading->gender) ? self->reading->gender : NONE;
    snprintf(start, sizeof start, "%s%s%.*s", pos, gender.size ? " " : "", GV_SHOW(gender));
    add_numbers(self, start);
}

static void add_verb(const counter *self) {
    static const char *const PERSONS[] = {"1", "2", "3"};
    gv_str feats = self->reading->feats, form = gv_conllu_feature(feats, "VerbForm");
    gv_str mood = gv_conllu_feature(feats, "Mood"), tense = gv_conllu_feature(feats, "Tense");
    gv_str person = gv_conllu_feature(feats, "Person");
    if (gv_str_is(form, "Ger"))
        add_form(self, "VERB Ger");
    gv_form_reading participle = *self->reading; /* with no features, it is the cited one */
    participle.gender = participle.gender.size || self->origin == GV_ORIGIN_TREEBANK
                            ? participle.gender
                            : gv_str_of("Masc");
    participle.number = participle.number.size ? participle.number : gv_str_of("Sing");
    if (gv_str_is(form, "Part") && allows(tense, "Past"))
        add_nominal(&(counter){self->tally, &participle, self->origin}, "VERB Part");
    if (!allows(form, "Fin") || (mood.size == 0 && tense.size == 0) ||
        self->reading->number.size == 0)
        return;
    if (gv_str_is(tense, "Past") && gv_str_is(gv_conllu_feature(feats, "Aspect"), "Imp"))
        tense = gv_str_of("Imp");
    if (gv_str_is(mood, "Cnd") || gv_str_is(mood, "Imp"))
        tense = NONE;
    mood = mood.size ? mood : gv_str_of("Ind");
    for (size_t i = 0; i < GV_COUNT(PERSONS); i++) {
        char start[GV_SLOT_SIZE];
        int size = snprintf(start, sizeof start, "VERB %.*s%s%.*s %s", GV_SHOW(mood),
                            tense.size ? " " : "", GV_SHOW(tense), PERSONS[i]);
        if (size < GV_SLOT_SIZE && allows(person.size ? person : gv_str_of("3"), PERSONS[i]))
            add_numbers(self, start);
    }
}

void gv_tally_reading(gv_tally *tally, const gv_form_reading *reading, gv_rule_origin origin) {
    counter self = {tally, reading, origin};
    if (gv_is_listed("Abs Cmp Sup Dim Aug", gv_conllu_feature(reading->feats, "Degree")) &&
        !gv_str_equal(reading->form, reading->lemma))
        return; /* grandísimo is no form to say *big* with */
    gv_str pos = gv_str_is(reading->pos, "AUX") ? gv_str_of("VERB") : reading->pos;
    if (gv_str_is(pos, "VERB"))
        add_verb(&self);
    else if (gv_str_is(pos, "NOUN") || gv_str_is(pos, "ADJ"))
        add_nominal(&self, gv_str_is(pos, "NOUN") ? "NOUN" : "ADJ");
    else if (!gv_str_is(pos, "ADV"))
        return;
    add(&self, "word", reading->lemma, NONE, pos);
    if (!gv_str_equal(reading->form, reading->lemma))
        add(&self, "lemma", reading->form, pos, reading->lemma);
    if (origin == GV_ORIGIN_LEXICON && gv_str_is(pos, "NOUN")) {
        bool both = !is_one_gender(reading->gender);
        add(&self, "gender", reading->form, NONE, both ? gv_str_of("Masc") : reading->gender);
        add(&self, "gender", reading->form, NONE, both ? gv_str_of("Fem") : NONE);
    }
}

static gv_str column_or_feature(const gv_value *row, int column, const char *key) {
    return row[column].bytes.size ? row[column].bytes
                                  : gv_conllu_feature(row[GV_LEXICON_FEATS].bytes, key);
}

bool gv_tally_lexicon_row(void *state, const gv_value *row, gv_error *error) {
    gv_tally *tally = state;
    gv_str written = row[GV_LEXICON_FORM].bytes, feats = row[GV_LEXICON_FEATS].bytes;
    if (written.size == 0 || row[GV_LEXICON_LEMMA].bytes.size == 0)
        return true;
    if (!gv_fold(written, &tally->form, error) ||
        !gv_fold(row[GV_LEXICON_LEMMA].bytes, &tally->lemma, error))
        return false;
    gv_form_reading reading = {gv_buffer_str(&tally->form),
                               gv_buffer_str(&tally->lemma),
                               row[GV_LEXICON_POS].bytes,
                               column_or_feature(row, GV_LEXICON_GENDER, "Gender"),
                               column_or_feature(row, GV_LEXICON_NUMBER, "Number"),
                               feats};
    if (reading.pos.size == 0)
        reading.pos = gv_str_of(gv_conllu_feature(feats, "VerbForm").data ||
                                        gv_conllu_feature(feats, "Tense").data
                                    ? "VERB"
                                    : "NOUN");
    if (gv_has_capital(written))
        gv_tally_add(tally, "name", reading.form, NONE, written, GV_ORIGIN_LEXICON, 0);
    if (gv_str_is(reading.pos, "PROPN") && is_one_gender(reading.gender))
        gv_tally_add(tally, "gender", reading.form, gv_str_of("as a name"), reading.gender,
                     GV_ORIGIN_LEXICON, 0);
    gv_tally_reading(tally, &reading, GV_ORIGIN_LEXICON);
    if (gv_str_equal(reading.form, reading.lemma) &&
        gv_plain_spelling(reading.lemma, &tally->form, error) &&
        !gv_str_equal(gv_buffer_str(&tally->form), reading.lemma))
        gv_tally_add(tally, "plain", gv_buffer_str(&tally->form), reading.pos, reading.lemma,
                     GV_ORIGIN_LEXICON, 0);
    return !gv_failed(error);
}

bool gv_plain_spelling(gv_str word, gv_buffer *plain, gv_error *error) {
    plain->size = 0;
    int32_t previous = 0;
    for (size_t at = 0; at < word.size;) {
        int32_t parts[4], letter = gv_utf8_next(word, &at);
        int boundary = 0;
        if (letter >= 0x80 && utf8proc_decompose_char(letter, parts, GV_COUNT(parts),
                                                      UTF8PROC_DECOMPOSE, &boundary) > 0)
            letter = parts[0];
        if (letter >= 0 && letter != previous && !gv_utf8_append(plain, letter, error))
            return false;
        previous = letter;
    }
    return true;
}

bool gv_has_capital(gv_str text) {
    size_t at = 0;
    int32_t initial = text.size ? gv_utf8_next(text, &at) : ' ';
    return utf8proc_tolower(initial) != initial;
}

bool gv_capitalize(gv_str text, gv_buffer *capitalized, gv_error *error) {
    size_t at = 0;
    int32_t initial = text.size ? gv_utf8_next(text, &at) : -1;
    capitalized->size = 0;
    return (initial < 0 || gv_utf8_append(capitalized, utf8proc_toupper(initial), error)) &&
           gv_buffer_append(capitalized, gv_str_from(text, initial < 0 ? 0 : at), error);
}

size_t gv_ending_start(gv_str word, size_t characters) {
    size_t start = word.size;
    while (characters > 0 && start > 0)
        characters -= ((unsigned char)word.data[--start] & 0xC0) != 0x80;
    return start;
}

bool gv_tally_endings(gv_tally *tally, const gv_cancel *cancel) {
    enum { KIND, LEMMA, SLOT, FORM, FIELDS };
    size_t count = tally->keys.count;
    for (size_t id = 0; id < count && gv_proceed_at(cancel, id, tally->error); id++) {
        gv_str fields[FIELDS];
        gv_str_split(tally->rows[id].key, '\t', fields, FIELDS);
        for (size_t size = 1; gv_str_is(fields[KIND], "form") && size <= GV_LONGEST_ENDING;
             size++) {
            size_t start = gv_ending_start(fields[LEMMA], size);
            if (start > 0 && start <= fields[FORM].size &&
                memcmp(fields[LEMMA].data, fields[FORM].data, start) == 0)
                gv_tally_add(tally, "ending", gv_str_from(fields[LEMMA], start), fields[SLOT],
                             gv_str_from(fields[FORM], start), GV_ORIGIN_TREEBANK, 1);
        }
    }
    return !gv_failed(tally->error);
}
