#include "morphology/slots.h"

#include "formats/conllu_fields.h"
#include "formats/language_data.h"
#include "formats/lexicon/row.h"
#include "text/fold.h"

static bool leave_out(void *keys, const gv_value *row, gv_error *error) {
    return gv_buffer_append(keys, row[1].bytes, error) &&
           gv_buffer_append(keys, gv_str_of(" "), error);
}

bool gv_slot_namer_init(gv_slot_namer *namer, gv_error *error) {
    return gv_rows_each(gv_language_data("und", "slot_features", 2, error), leave_out,
                        &namer->left_out, error);
}

/* A column's value, or else its feature's if that has several, which no column holds. */
static gv_str values_of(const gv_value *row, int column, const char *key) {
    gv_str feats = row[GV_LEXICON_FEATS].bytes;
    if (row[column].bytes.size > 0 || !gv_str_contains(feats, ','))
        return row[column].bytes;
    gv_str values = gv_conllu_feature(feats, key);
    return gv_str_contains(values, ',') ? values : (gv_str){0};
}

bool gv_row_genders(const gv_value *row, gv_gender_set *genders, gv_error *error) {
    if (row[GV_LEXICON_GENDER].bytes.size > 0)
        return gv_gender_set_parse(row[GV_LEXICON_GENDER].bytes, genders, error);
    /* Features are free text, and may hold genders that are not UD's. */
    gv_str several = values_of(row, GV_LEXICON_GENDER, "Gender");
    if (several.size == 0 || !gv_gender_set_parse(several, genders, &(gv_error){0}))
        *genders = 0;
    return true;
}

bool gv_slot_namer_start(gv_slot_namer *namer, const gv_value *row, gv_error *error) {
    gv_str lemma = gv_str_trim(row[GV_LEXICON_LEMMA].bytes);
    gv_str numbers = values_of(row, GV_LEXICON_NUMBER, "Number");
    namer->numbers = numbers.data ? numbers : gv_str_of("");
    return gv_fold_as(namer->folding,
                      gv_is_placeholder_lemma(lemma) ? row[GV_LEXICON_FORM].bytes : lemma,
                      &namer->lemma, NULL, error);
}

static bool append_field(gv_buffer *name, gv_str field, gv_error *error) {
    return gv_buffer_append(name, gv_str_of("\t"), error) && gv_buffer_append(name, field, error);
}

bool gv_slot_namer_next(gv_slot_namer *namer, const gv_value *row, gv_error *error) {
    gv_buffer *name = &namer->name;
    gv_str number;
    if (!gv_str_next(&namer->numbers, ',', &number) ||
        !gv_buffer_set(name, gv_buffer_str(&namer->lemma), error) ||
        !append_field(name, row[GV_LEXICON_POS].bytes, error) || !append_field(name, number, error))
        return false;
    for (gv_str rest = row[GV_LEXICON_FEATS].bytes, feature, key;
         gv_str_next(&rest, '|', &feature);)
        if (gv_str_split(feature, '=', &key, 1) > 1 && !gv_is_listed(namer->left_out.data, key) &&
            !append_field(name, feature, error))
            return false;
    return true;
}

void gv_slot_namer_free(gv_slot_namer *namer) {
    gv_buffer_free(&namer->left_out);
    gv_buffer_free(&namer->lemma);
    gv_buffer_free(&namer->name);
}
