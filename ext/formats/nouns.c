#include "formats/nouns.h"

#include "formats/pairs.h"
#include "formats/tabular/columns.h"

enum { ID, WORD, GENDER, LEMMA, WIDTH };
enum { LEMMA_ROLE = GV_POS + 1 };

typedef struct {
    gv_pair_file pairs;
    gv_value genders[2];
    int64_t pair_line; /* of a pair whose second word is still to come, or 0 */
} nouns_state;

/* Failing a column of names, one of nothing but `n`, or of codes. */
static gv_matches find_genders(const gv_sheet *sheet) {
    gv_matches found = gv_columns_named(sheet, "gender gender1 gender2");
    if (found.count == 0)
        found = gv_columns_of(sheet, GV_OF_GENDERS);
    if (found.count > 0)
        return found;
    found = gv_columns_of(sheet, GV_OF_TAGS | GV_OF_NUMBERS);
    gv_profile last = gv_profile_column(sheet, found.last);
    bool fits = last.content == GV_OF_TAGS ? last.genders == last.tags : last.codes;
    return found.count == 1 && fits ? found : (gv_matches){0};
}

static bool choose(gv_sheet *sheet, gv_error *error) {
    gv_matches genders = find_genders(sheet);
    /* Two columns of words and nothing else may be nouns beside genders that are not known. */
    bool tagged =
        genders.count > 1 || (genders.count == 0 && gv_columns_of(sheet, GV_OF_NUMBERS).count > 0);
    if (gv_columns_named(sheet, "word1 word2").count == 2 ||
        (tagged && gv_word_columns(sheet, 2).count >= 2 &&
         gv_columns_named(sheet, "lemma").count == 0))
        return gv_choose_words(sheet, error) && gv_choose_genders(sheet, error);
    if (!gv_take_only(sheet, GV_GENDER1, genders, error) ||
        !gv_take_only(sheet, GV_WORD1, gv_columns_named(sheet, "form"), error) ||
        !gv_take_only(sheet, GV_WORD1, gv_columns_named(sheet, "word"), error) ||
        !gv_take_only(sheet, LEMMA_ROLE, gv_columns_named(sheet, "lemma"), error))
        return false;
    size_t *columns = sheet->columns;
    if (columns[GV_WORD1] == GV_NO_COLUMN)
        columns[GV_WORD1] = columns[LEMMA_ROLE];
    if (!gv_take_only(sheet, GV_WORD1, gv_word_columns(sheet, 1), error) ||
        !gv_take_only(sheet, GV_WORD1, gv_columns_of(sheet, GV_OF_TAGS | GV_OF_GENDERS), error))
        return false;
    return (columns[GV_WORD1] != GV_NO_COLUMN && columns[GV_GENDER1] != GV_NO_COLUMN) ||
           gv_ask_for_columns(sheet, "the word and its gender", error);
}

static bool begin(gv_file *file, gv_error *error) {
    static const gv_sheet_kind kind = {
        .roles = "word/word1 word2 gender/gender1 gender2 score pos lemma",
        .words = 1,
        .headings = {GV_WORD_HEADINGS, "gender gender1 word2"},
        .separators = GV_PAIR_SEPARATORS,
        .example = "word,,gender",
        .choose = choose};
    return gv_pair_file_open(file, &kind, error);
}

static bool read_noun(nouns_state *self, gv_file *file, gv_error *error) {
    gv_sheet *sheet = &self->pairs.sheet;
    if (!gv_sheet_next(sheet, file, error))
        return false;
    gv_str lemma = gv_sheet_cell(sheet, LEMMA_ROLE);
    file->values[LEMMA] = lemma.size == 0 || gv_str_is(lemma, "NA") ? gv_null() : gv_text(lemma);
    return gv_sheet_word(sheet, GV_WORD1, ' ', &self->pairs.words[0], error) &&
           gv_sheet_check_width(sheet, error) && gv_check_word_size(lemma, error) &&
           gv_read_gender(sheet, sheet->columns[GV_GENDER1], &self->genders[0], error);
}

static bool next(gv_file *file, gv_error *error) {
    nouns_state *self = file->state;
    bool second = self->pair_line > 0;
    file->values[LEMMA] = gv_null();
    if (second) {
        file->row_line = self->pair_line;
        self->pair_line = 0;
    } else if (self->pairs.sheet.columns[GV_WORD2] == GV_NO_COLUMN) {
        if (!read_noun(self, file, error))
            return false;
    } else {
        if (!gv_next_pair(file, &(gv_value){0}, self->genders, error))
            return false;
        self->pair_line = file->row_line;
    }
    file->values[ID] = gv_integer(++file->counter);
    file->values[WORD] = gv_text(gv_buffer_str(&self->pairs.words[second]));
    file->values[GENDER] = self->genders[second];
    return true;
}

const gv_format gv_nouns_format = {.width = WIDTH,
                                   .state_size = sizeof(nouns_state),
                                   .begin = begin,
                                   .next = next,
                                   .end = gv_pair_file_close};
