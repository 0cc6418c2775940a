/*
 *     Blumen
 *     Blume NN,fem,nom,plu
 *     Blume NN,fem,dat,plu
 *
 * DEMorphy (Altinok), for German: a line with the form, then a line for each analysis.
 */
#include "formats/lexicon/dialect.h"

/* Tells the tag of an analysis from the last word of a form such as "New York". */
static bool looks_like_tag(gv_str word) {
    size_t capitals = 0;
    while (capitals < word.size && word.data[capitals] >= 'A' && word.data[capitals] <= 'Z')
        capitals++;
    return capitals == word.size || gv_str_contains(word, ',');
}

bool gv_demorphy_parse(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    line = gv_str_trim(line);
    size_t last_word = line.size;
    while (last_word > 0 && line.data[last_word - 1] != ' ' && line.data[last_word - 1] != '\t')
        last_word--;
    if (last_word == 0 || !looks_like_tag(gv_str_from(line, last_word))) {
        gv_buffer_set(&parser->form, line, error);
        return false;
    }
    entry[GV_LEXICON_FORM] = gv_buffer_str(&parser->form);
    entry[GV_LEXICON_LEMMA] = gv_str_trim((gv_str){line.data, last_word});
    entry[GV_LEXICON_TAG] = gv_str_from(line, last_word);
    return parser->form.size > 0 ||
           gv_fail_as(error, GV_BAD_ROW, "an analysis with no form on a line above it");
}
