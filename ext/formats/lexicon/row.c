#include "formats/lexicon/row.h"

#include "base/limits.h"

#define UPOS_LIST "NOUN VERB ADJ ADP ADV AUX CCONJ DET INTJ NUM PART PRON PROPN PUNCT SCONJ SYM X"

const char *const gv_lexicon_column_names[] = {"form",   "lemma", "pos", "gender",
                                               "number", "feats", "tag"};

bool gv_is_listed(const char *list, gv_str word) {
    for (gv_str rest = gv_str_of(list), item; gv_str_next(&rest, ' ', &item);)
        if (gv_str_equal(item, word))
            return true;
    return false;
}

static bool check_tag(const char *column, gv_str tag, const char *list, gv_error *error) {
    return !tag.data || gv_is_listed(list, tag) ||
           gv_fail_as(error, GV_BAD_ROW, "the %s '%.*s' is none of Universal Dependencies': %s",
                      column, GV_SHOW(tag), list);
}

bool gv_lexicon_check_tags(gv_str pos, gv_str gender, gv_error *error) {
    return check_tag("pos", pos, UPOS_LIST, error) &&
           check_tag("gender", gender, GV_GENDER_LIST, error);
}

bool gv_lexicon_check_sizes(const gv_value *row, gv_error *error) {
    for (int i = 0; i < GV_LEXICON_TEXTS; i++)
        if (row[i].bytes.size > GV_MAX_WORD_BYTES)
            return gv_fail_as(error, GV_BAD_ROW,
                              "the %s has %zu bytes, over the limit of %d (64 KiB)",
                              gv_lexicon_column_names[i], row[i].bytes.size, GV_MAX_WORD_BYTES);
    return true;
}

bool gv_lexicon_row_key(const gv_value *row, gv_buffer *key, gv_error *error) {
    key->size = 0;
    for (int i = 0; i < GV_LEXICON_TEXTS; i++) {
        if (!gv_buffer_append(key, row[i].bytes, error))
            return false;
        key->size++; /* takes in the NUL that ends a buffer */
    }
    return true;
}
