#include "formats/language_code.h"

#include "formats/language_data.h"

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
