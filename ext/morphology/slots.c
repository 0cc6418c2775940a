#include "morphology/slots.h"

#include "formats/conllu_fields.h"
#include "formats/language_data.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

static bool is_feature(const gv_agreement_feature *feature, gv_str key) {
    return gv_str_is_nocase(key, gv_agreement_name(feature));
}

/* Takes the feature's own row, or else the last one, which is for any feature. */
static bool leave_out(void *state, const gv_value *row, gv_error *error) {
    gv_slot_namer *namer = state;
    return namer->left_out.size ||
           !(is_feature(namer->feature, row[0].bytes) || gv_str_is(row[0].bytes, "*")) ||
           gv_buffer_set(&namer->left_out, row[1].bytes, error);
}

bool gv_slot_namer_init(gv_slot_namer *namer, gv_error *error) {
    return gv_rows_each(gv_language_data("und", "slot_features", 2, error), leave_out, namer,
                        error);
}

/* A column's value, or else its feature's if that has several, which no column holds. */
static gv_str values_of(const gv_value *row, int column, const char *key) {
    gv_str feats = row[GV_LEXICON_FEATS].bytes;
    if (row[column].bytes.size > 0 || !gv_str_contains(feats, ','))
        return row[column].bytes;
    gv_str values = gv_conllu_feature(feats, key);
    return gv_str_contains(values, ',') ? values : (gv_str){0};
}

bool gv_row_values(const gv_value *row, gv_agreement_feature *feature, gv_value_set *values,
                   gv_error *error) {
    if (is_feature(feature, gv_str_of("Number")))
        return gv_agreement_parse(feature, values_of(row, GV_LEXICON_NUMBER, "Number"), values,
                                  error);
    if (!gv_feature_is_gender(feature->name))
        return gv_agreement_parse(
            feature, gv_conllu_feature(row[GV_LEXICON_FEATS].bytes, feature->name), values, error);
    if (row[GV_LEXICON_GENDER].bytes.size > 0)
        return gv_genders_parse(row[GV_LEXICON_GENDER].bytes, values, error);
    /* Features are free text, and may hold genders that are not UD's. */
    gv_str several = values_of(row, GV_LEXICON_GENDER, "Gender");
    if (several.size == 0 || !gv_genders_parse(several, values, &(gv_error){0}))
        *values = 0;
    return true;
}

unsigned gv_row_animacy(const gv_value *row) {
    unsigned animacy = 0;
    for (gv_str rest = row[GV_LEXICON_FEATS].bytes, feature; gv_str_next(&rest, '|', &feature);) {
        gv_str kind = gv_language_data_key("und", "noun_features", feature);
        animacy |= gv_str_is(kind, "Anim")   ? GV_ANIMATE
                   : gv_str_is(kind, "Inan") ? GV_INANIMATE
                                             : 0;
    }
    return animacy;
}

bool gv_is_inherent(const gv_agreement_feature *feature) {
    gv_str name = gv_str_of(gv_agreement_name(feature));
    return gv_str_is(gv_language_data_key("und", "noun_features", name), "inherent");
}

bool gv_is_governed(const gv_agreement_feature *feature) {
    gv_str name = gv_str_of(gv_agreement_name(feature));
    return gv_str_is(gv_language_data_key("und", "noun_features", name), "governed");
}

bool gv_slot_namer_start(gv_slot_namer *namer, const gv_value *row, gv_error *error) {
    gv_str lemma = gv_str_trim(row[GV_LEXICON_LEMMA].bytes);
    gv_str numbers = values_of(row, GV_LEXICON_NUMBER, "Number");
    bool named = numbers.data && !is_feature(namer->feature, gv_str_of("Number"));
    namer->numbers = named ? numbers : gv_str_of("");
    return gv_fold_as(namer->folding,
                      gv_is_placeholder_lemma(lemma) ? row[GV_LEXICON_FORM].bytes : lemma,
                      &namer->lemma, NULL, error);
}

static bool append_field(gv_buffer *name, gv_str field, gv_error *error) {
    return gv_buffer_append(name, gv_str_of("\t"), error) && gv_buffer_append(name, field, error);
}

/* Gender and Number are named apart, since a table may hold them in their columns alone. */
static bool is_named(const gv_slot_namer *namer, gv_str key) {
    return !gv_str_is(key, "Gender") && !gv_str_is(key, "Number") &&
           !is_feature(namer->feature, key) && !gv_is_listed(namer->left_out.data, key);
}

bool gv_slot_namer_next(gv_slot_namer *namer, const gv_value *row, gv_error *error) {
    gv_buffer *name = &namer->name;
    gv_str number, gender = values_of(row, GV_LEXICON_GENDER, "Gender");
    if (!gv_str_next(&namer->numbers, ',', &number) ||
        !gv_buffer_set(name, gv_buffer_str(&namer->lemma), error) ||
        !append_field(name, row[GV_LEXICON_POS].bytes, error) || !append_field(name, number, error))
        return false;
    if (gender.size && !gv_feature_is_gender(namer->feature->name) &&
        !(append_field(name, gv_str_of("Gender="), error) && gv_buffer_append(name, gender, error)))
        return false;
    for (gv_str rest = row[GV_LEXICON_FEATS].bytes, feature, key;
         gv_str_next(&rest, '|', &feature);)
        if (gv_str_split(feature, '=', &key, 1) > 1 && is_named(namer, key) &&
            !append_field(name, feature, error))
            return false;
    return true;
}

void gv_slot_namer_free(gv_slot_namer *namer) {
    gv_buffer_free(&namer->left_out);
    gv_buffer_free(&namer->lemma);
    gv_buffer_free(&namer->name);
}

/* Whether every field of `part` is among those of `whole`. */
static bool is_within(gv_str part, gv_str whole) {
    for (gv_str field, other; gv_str_next(&part, '\t', &field);) {
        bool found = field.size == 0;
        for (gv_str rest = whole; !found && gv_str_next(&rest, '\t', &other);)
            found = gv_str_equal(field, other);
        if (!found)
            return false;
    }
    return true;
}

bool gv_categories_fit(gv_str a, gv_str b) {
    return a.size < b.size ? is_within(a, b) : is_within(b, a);
}
