#include "formats/language_code.h"

#include "base/row_list.h"
#include "formats/language_data.h"

/* Most of a known lexicon's rows have a telling tag, so any other lexicon need not be read through.
 */
enum { MOST_TAGS_TRIED = 10000 };

static bool is_letter(char byte) {
    return gv_ascii_lower(byte) >= 'a' && gv_ascii_lower(byte) <= 'z';
}

/* What follows the code in a BCP 47 tag or a locale's name: -Latn-RS, _IT.UTF-8@euro. */
static bool are_subtags(gv_str text) {
    bool separated = false;
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.data[i];
        bool separator = gv_str_contains(gv_str_of("-_.@"), byte);
        if (separator ? separated : i == 0 || !(is_letter(byte) || (byte >= '0' && byte <= '9')))
            return false;
        separated = separator;
    }
    return !separated;
}

bool gv_language_resolve(gv_str text, gv_language *language, gv_error *error) {
    gv_str tag = gv_str_trim(text);
    gv_language given = {""};
    size_t size = 0;
    for (; size < tag.size && size + 1 < sizeof given.code && is_letter(tag.data[size]); size++)
        given.code[size] = gv_ascii_lower(tag.data[size]);
    if (size < 2 || !are_subtags(gv_str_from(tag, size)))
        return gv_fail(error, "'%.*s' is not an ISO 639 language code, such as it, deu or pt-BR",
                       GV_SHOW(text));
    gv_str code = gv_language_data_key("und", "codes", gv_str_of(given.code));
    *language = code.data ? (gv_language){""} : given;
    if (code.data)
        memcpy(language->code, code.data, code.size);
    return true;
}

static const char *language_of_tag(const gv_row_list *signs, gv_str tag) {
    for (size_t i = 0; tag.size > 0 && i < signs->count; i++) {
        const gv_value *row = gv_row_list_row(signs, i);
        for (gv_str rest = row[1].bytes, start; gv_str_next(&rest, ' ', &start);)
            if (tag.size >= start.size && memcmp(tag.data, start.data, start.size) == 0)
                return row[0].bytes.data;
    }
    return NULL;
}

bool gv_language_of_tags(gv_rows *tags, gv_language *language, gv_error *error) {
    gv_rows *signs = tags ? gv_language_data("und", "tag_languages", 2, error) : NULL;
    const char *code = NULL;
    for (int tried = 0; signs && !code && tried < MOST_TAGS_TRIED && gv_rows_next(tags, error);
         tried++)
        code = language_of_tag(gv_row_list_of(signs), tags->values[0].bytes);
    *language = (gv_language){""};
    bool ok = !gv_failed(error) && (!code || gv_language_resolve(gv_str_of(code), language, error));
    gv_rows_close(signs);
    gv_rows_close(tags);
    return ok;
}
