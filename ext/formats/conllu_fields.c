#include "formats/conllu_fields.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"

enum { MOST_COLUMNS = 64 }; /* published CoNLL-U Plus files have under 20 */

#define bad_row(error, ...) gv_fail_as(error, GV_BAD_ROW, __VA_ARGS__)

bool gv_conllu_read_layout(gv_conllu_layout *layout, gv_str names, gv_error *error) {
    static const char *const standard[GV_CONLLU_FIELDS] = {
        "ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"};
    *layout = (gv_conllu_layout){0};
    for (gv_str words; gv_str_next(&names, '\t', &words);)
        for (gv_str name; gv_str_next(&words, ' ', &name);) {
            layout->count += name.size > 0;
            for (size_t i = 0; i < GV_CONLLU_FIELDS; i++)
                if (gv_str_is_nocase(name, standard[i]))
                    layout->places[i] = layout->count;
        }
    return (layout->places[0] == 1 && layout->places[1] && layout->count <= MOST_COLUMNS) ||
           gv_fail(error,
                   "global.columns must start with ID, include FORM, and name at most %d columns",
                   MOST_COLUMNS);
}

static const char *advice(gv_str line, size_t count, size_t wanted) {
    if (count == 1 && gv_str_split(line, ' ', NULL, 0) >= wanted)
        return "separate them with tabs, not spaces";
    if (count > wanted)
        return "name further columns in a comment '# global.columns = ID FORM ...', and remove "
               "any tab inside a token";
    return "if a token holds a line break (a newline), as spaCy's white space does, replace those "
           "with spaces before parsing, or drop the sentence with on_error=skip";
}

bool gv_conllu_split(const gv_conllu_layout *layout, gv_str line, gv_str *fields, gv_error *error) {
    gv_str declared[MOST_COLUMNS], *columns = layout->count ? declared : fields;
    size_t wanted = layout->count ? layout->count : GV_CONLLU_FIELDS;
    size_t count = gv_str_split(line, '\t', columns, wanted);
    if (count > wanted) /* empty columns may trail */
        count = gv_max_size(wanted, gv_str_split(gv_str_trim(line), '\t', NULL, 0));
    if (count != wanted)
        return bad_row(error, "%s has %zu tab-separated columns, but this line has %zu; %s",
                       layout->count ? "the header" : "CoNLL-U", wanted, count,
                       advice(line, count, wanted));
    while (gv_str_ends(columns[wanted - 1], " "))
        columns[wanted - 1].size--;
    for (size_t i = 0; layout->count && i < GV_CONLLU_FIELDS; i++)
        fields[i] = layout->places[i] ? declared[layout->places[i] - 1] : gv_str_of("_");
    return true;
}

static bool parse_unsigned(gv_str text, int64_t *number) {
    return text.size > 0 && text.data[0] >= '0' && text.data[0] <= '9' &&
           gv_parse_integer(text, number);
}

gv_conllu_id gv_conllu_parse_id(gv_str text) {
    gv_conllu_id id = {GV_ID_INVALID, 0, 0};
    if (parse_unsigned(text, &id.first))
        return (gv_conllu_id){GV_ID_WORD, id.first, id.first};
    bool range = gv_str_contains(text, '-');
    gv_str parts[2];
    if (gv_str_split(text, range ? '-' : '.', parts, 2) == 2 &&
        parse_unsigned(parts[0], &id.first) && parse_unsigned(parts[1], &id.last))
        id.kind = range ? GV_ID_RANGE : GV_ID_EMPTY_NODE;
    return id;
}

gv_str gv_conllu_feature(gv_str feats, const char *key) {
    size_t size = strlen(key);
    for (gv_str feature; gv_str_next(&feats, '|', &feature);)
        if (feature.size > size && feature.data[size] == '=' &&
            gv_str_is_nocase((gv_str){feature.data, size}, key))
            return gv_str_from(feature, size + 1);
    return (gv_str){0};
}

static bool is_mark(char byte) {
    return byte > ' ' && byte <= '~' && gv_ascii_lower(byte) == gv_ascii_upper(byte) &&
           (byte < '0' || byte > '9');
}

bool gv_is_placeholder_lemma(gv_str lemma) {
    return lemma.size == 0 || (is_mark(lemma.data[0]) && is_mark(lemma.data[lemma.size - 1]));
}

bool gv_conllu_check_heads(int64_t *heads, size_t count, size_t *culprit, gv_error *error) {
    for (*culprit = 1; *culprit <= count; ++*culprit)
        if (heads[*culprit] < 0 || heads[*culprit] > (int64_t)count)
            return bad_row(error,
                           "the head of word %zu is %" PRId64 ", out of range in a sentence of "
                           "%zu words; correct the head",
                           *culprit, heads[*culprit], count);
    /* Each walk marks its path with its own start, so meeting that mark again is a cycle. */
    for (int64_t start = 1; start <= (int64_t)count; start++) {
        int64_t word = start;
        while (word > 0 && heads[word] >= 0) {
            int64_t head = heads[word];
            heads[word] = -start;
            word = head;
        }
        *culprit = (size_t)word;
        if (word > 0 && heads[word] == -start)
            return bad_row(error, "the heads form a cycle through word %zu; correct them",
                           *culprit);
    }
    return true;
}
