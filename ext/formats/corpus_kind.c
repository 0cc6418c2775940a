#include "formats/corpus_kind.h"

#include "base/number.h"
#include "formats/conllu.h"

enum { LINES_TRIED = 20, CONLLU_FIELDS = 10, HEAD_FIELD = GV_CONLLU_HEAD - GV_CONLLU_ID };

/* Takes the next line that is not blank off `*rest`, trimmed. */
static bool take_line(gv_str *rest, gv_str *line) {
    *rest = gv_str_trim(*rest);
    size_t size = 0;
    while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r')
        size++;
    *line = gv_str_trim((gv_str){rest->data, size});
    *rest = gv_str_from(*rest, size);
    return size > 0;
}

/* `{"key":` */
static bool opens_object(gv_str line) {
    gv_str parts[3];
    return gv_str_split(line, '"', parts, 3) >= 3 && gv_str_is(gv_str_trim(parts[0]), "{") &&
           gv_str_starts(gv_str_trim(parts[2]), ":");
}

/* A list of objects, or an object whose brace has a line to itself. */
static bool is_json_document(gv_str sample, bool cut) {
    gv_str text = gv_str_trim(sample);
    if (gv_str_starts(text, "["))
        return opens_object(gv_str_from(text, 1)) && (cut || gv_str_ends(text, "]"));
    return (gv_str_starts(text, "{\n") || gv_str_starts(text, "{\r")) && opens_object(text) &&
           (cut || gv_str_ends(text, "}"));
}

static bool is_conllu_token(gv_str line) {
    gv_str fields[CONLLU_FIELDS];
    int64_t head;
    return gv_str_split(line, '\t', fields, CONLLU_FIELDS) >= CONLLU_FIELDS &&
           gv_conllu_parse_id(fields[0]).kind != GV_ID_INVALID &&
           (gv_str_is(fields[HEAD_FIELD], "_") || gv_parse_integer(fields[HEAD_FIELD], &head));
}

/* Half of the lines must fit, so a damaged one is an error of its format and not a cause of text.
 */
gv_corpus_kind gv_corpus_kind_of(gv_str sample, bool cut) {
    if (is_json_document(sample, cut))
        return GV_CORPUS_JSON_DOCUMENT;
    size_t lines = 0, objects = 0, tokens = 0;
    bool starts_as_json = false, has_sent_id = false;
    for (gv_str line; lines < LINES_TRIED && take_line(&sample, &line);) {
        if (lines == 0 && gv_opens_document(line))
            return GV_CORPUS_WIKIEXTRACTOR;
        if (lines == 0 && gv_str_starts(line, "# global.columns ="))
            return GV_CORPUS_CONLLU;
        has_sent_id = has_sent_id || gv_str_starts(line, "# sent_id");
        if (gv_is_remark(line))
            continue;
        starts_as_json = starts_as_json || (lines == 0 && opens_object(line));
        objects += opens_object(line) && (gv_str_ends(line, "}") || (cut && sample.size == 0));
        tokens += is_conllu_token(line) || (has_sent_id && (unsigned)(line.data[0] - '0') < 10);
        lines++;
    }
    return starts_as_json && 2 * objects >= lines ? GV_CORPUS_JSONL
           : tokens > 0 && 2 * tokens >= lines    ? GV_CORPUS_CONLLU
                                                  : GV_CORPUS_TEXT;
}
