#include "text/fold.h"

#include <utf8proc.h>

#include "base/utf8.h"

enum { CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2, DOTLESS_I = 0x131 };

static bool is_cased(int32_t c) {
    utf8proc_category_t category = utf8proc_category(c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT;
}

static bool append_lower(bool turkic, gv_str text, gv_buffer *lower, const gv_cancel *cancel,
                         gv_error *error) {
    int32_t previous = 0;
    for (size_t at = 0, step = 0; at < text.size; step++) {
        if (!gv_proceed_at(cancel, step, error))
            return false;
        int32_t c = gv_utf8_next(text, &at);
        if (c == GV_SOFT_HYPHEN)
            continue;
        int32_t folded = c == GV_CURLY_APOSTROPHE ? '\''
                         : c == 'I' && turkic     ? DOTLESS_I
                                                  : utf8proc_tolower(c);
        size_t ahead = at;
        if (c == CAPITAL_SIGMA && is_cased(previous) &&
            (at == text.size || !is_cased(gv_utf8_next(text, &ahead))))
            folded = FINAL_SIGMA;
        if (!gv_utf8_append(lower, folded, error))
            return false;
        previous = c;
    }
    return true;
}

static bool fold_unicode(bool turkic, gv_str text, gv_buffer *folded, const gv_cancel *cancel,
                         gv_error *error) {
    size_t valid;
    if (!gv_utf8_check_long(text, &valid, cancel, error))
        return false;
    if (valid < text.size)
        return gv_fail(error, "'%.*s' is not valid UTF-8", GV_SHOW(text));
    gv_buffer scratch = {0};
    bool ok = gv_utf8_normalize_long(&text, &scratch, cancel, error) &&
              append_lower(turkic, text, folded, cancel, error);
    /* Some letters compose with a mark only in lower case, or once a soft hyphen is gone. */
    gv_str lower = gv_buffer_str(folded);
    ok = ok && gv_utf8_normalize_long(&lower, &scratch, cancel, error) &&
         (lower.data == folded->data || gv_buffer_set(folded, lower, error));
    gv_buffer_free(&scratch);
    return ok;
}

bool gv_fold_as(gv_folding folding, gv_str text, gv_buffer *folded, const gv_cancel *cancel,
                gv_error *error) {
    bool turkic = folding == GV_FOLD_TURKIC;
    folded->size = 0;
    if (!gv_buffer_reserve(folded, text.size, error))
        return false;
    char *bytes = folded->data;
    unsigned all_bits = 0;
    for (size_t i = 0; i < text.size; i++) {
        all_bits |= (unsigned char)text.data[i];
        bytes[i] = gv_ascii_lower(text.data[i]);
    }
    bool ascii = all_bits < 0x80 && !(turkic && gv_str_contains(text, 'I'));
    folded->size = ascii ? text.size : 0;
    bytes[folded->size] = '\0';
    return ascii || fold_unicode(turkic, text, folded, cancel, error);
}

bool gv_find_word(const gv_string_table *words, gv_str word, uint32_t *id, gv_error *error) {
    *id = gv_string_table_find(words, word);
    if (*id != GV_NO_ID)
        return true;
    gv_buffer folded = {0};
    bool ok = gv_fold(word, &folded, error);
    if (ok)
        *id = gv_string_table_find(words, gv_buffer_str(&folded));
    gv_buffer_free(&folded);
    return ok;
}
