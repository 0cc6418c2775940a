#include "formats/tokenizer_json.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "formats/json_text.h"

#define METASPACE "▁"
#define BYTE_SPACE "Ġ"

enum {
    MOST_JSON_BYTES = 1 << 28, /* eight times Gemma's */
    MOST_UNUSED_IDS = 1 << 16,
    /* With no settings to tell, a mark is one if a tenth of the tokens bear it: Maltese words start
     * with Ġ too. */
    TOKENS_FOR_EACH_MARK = 10,
};

typedef struct {
    const char *starts, *continues, *ends; /* the marks; "" for those not in use */
    bool bytes;
} token_marks;

static gv_str text_of(const json_t *string) {
    return (gv_str){json_string_value(string), json_string_length(string)};
}

static const char *setting(const json_t *model, const char *key) {
    const char *text = json_string_value(json_object_get(model, key));
    return text ? text : "";
}

static bool set_token(gv_matrix_words *words, const json_t *id, size_t tokens, gv_str token,
                      gv_error *error) {
    int64_t row = json_is_integer(id) ? json_integer_value(id) : -1;
    if (row < 0 || (uint64_t)row >= tokens + MOST_UNUSED_IDS)
        return gv_fail(error, "the token '%.*s' has no row's number as its id", GV_SHOW(token));
    gv_str other = (size_t)row < words->count ? words->words[row] : (gv_str){0};
    if (other.size > 0 && token.size > 0 && !gv_str_equal(other, token))
        return gv_fail(error, "'%.*s' and '%.*s' both have the id %" PRId64, GV_SHOW(other),
                       GV_SHOW(token), row);
    return gv_matrix_words_set(words, (size_t)row, token, error);
}

/* An object of ids; or a list, in which Unigram pairs each token with its score. */
static bool read_vocabulary(gv_matrix_words *words, json_t *vocabulary, gv_error *error) {
    const char *token;
    json_t *value;
    size_t row;
    json_object_foreach(vocabulary, token, value) {
        if (!set_token(words, value, json_object_size(vocabulary), gv_str_of(token), error))
            return false;
    }
    json_array_foreach(vocabulary, row, value) {
        gv_str text = text_of(json_is_array(value) ? json_array_get(value, 0) : value);
        if (!text.data)
            return gv_fail(error, "item %zu of its list is not a word", row + 1);
        if (!gv_matrix_words_set(words, row, text, error))
            return false;
    }
    return words->count > 0 || gv_fail(error, "it has no words under \"model\" and \"vocab\"");
}

/* Such as <s> and [CLS]. Those that are not special are whole words, with no mark. */
static bool read_added_tokens(gv_matrix_words *words, json_t *added, gv_error *error) {
    json_t *token;
    size_t i;
    json_array_foreach(added, i, token) {
        const json_t *id = json_object_get(token, "id");
        bool special = json_is_true(json_object_get(token, "special"));
        if (!special && (uint64_t)json_integer_value(id) < words->needed)
            continue;
        gv_str word = special ? gv_str_of("") : text_of(json_object_get(token, "content"));
        if (!set_token(words, id, words->needed + json_array_size(added), word, error))
            return false;
    }
    return true;
}

static size_t count_marked(const gv_matrix_words *words, const char *mark) {
    size_t count = 0;
    for (size_t row = 0; row < words->count; row++)
        count += gv_str_starts(words->words[row], mark);
    return count;
}

/* `model` is NULL for a vocabulary that came alone. */
static token_marks marks_of(const gv_matrix_words *words, const json_t *model) {
    token_marks marks = {"", setting(model, "continuing_subword_prefix"),
                         setting(model, "end_of_word_suffix"), false};
    if (!marks.continues[0] && !strcmp(setting(model, "type"), "WordPiece"))
        marks.continues = "##";
    if (marks.continues[0] || marks.ends[0] || !strcmp(setting(model, "type"), "WordLevel"))
        return marks;
    size_t metaspaces = count_marked(words, METASPACE), spaces = count_marked(words, BYTE_SPACE);
    if (gv_max_size(metaspaces, spaces) > (model ? 0 : 1 + words->count / TOKENS_FOR_EACH_MARK)) {
        marks.bytes = spaces > metaspaces;
        marks.starts = marks.bytes ? BYTE_SPACE : METASPACE;
    }
    return marks;
}

/* GPT-2 lets the visible characters of Latin-1 stand for themselves, and gives the other 68 bytes
 * the code points from 256 on. -1 for any other code point. */
static int byte_of(int32_t code_point) {
    enum { DELETE = 0x7F, FIRST_VISIBLE_ABOVE = 0xA1, SOFT_HYPHEN = 0xAD, MOVED = 256 };
    int32_t moved = code_point - MOVED, above = moved - (' ' + 1) + DELETE;
    return moved < 0                      ? code_point
           : moved <= ' '                 ? moved
           : above < FIRST_VISIBLE_ABOVE  ? above
           : above == FIRST_VISIBLE_ABOVE ? SOFT_HYPHEN
                                          : -1;
}

/* In place, since no byte is longer than the character that stands for it. */
static gv_str decode_bytes(gv_str token) {
    size_t size = 0;
    for (size_t at = 0; at < token.size;) {
        int byte = byte_of(gv_utf8_next(token, &at));
        if (byte < 0)
            return (gv_str){0};
        ((char *)token.data)[size++] = (char)byte;
    }
    return (gv_str){token.data, size};
}

static gv_str word_of(gv_str token, const token_marks *marks) {
    if (!gv_str_starts(token, marks->starts) || !gv_str_ends(token, marks->ends) ||
        (marks->continues[0] && gv_str_starts(token, marks->continues)))
        return (gv_str){0};
    token = gv_str_from(token, strlen(marks->starts));
    token.size -= gv_min_size(strlen(marks->ends), token.size);
    if (marks->starts[0] && gv_str_starts(token, marks->starts)) /* indentation */
        return (gv_str){0};
    return marks->bytes ? decode_bytes(token) : token;
}

/* A byte-level token may end inside a character, or be a line break. */
static bool is_text(gv_str word) {
    for (size_t i = 0; i < word.size; i++)
        if ((unsigned char)word.data[i] < ' ')
            return false;
    return gv_str_trim(word).size > 0 && gv_utf8_valid(word);
}

static bool clean_words(gv_matrix_words *words, const token_marks *marks, gv_error *error) {
    gv_buffer composed = {0};
    bool ok = true;
    for (size_t row = 0; ok && row < words->count; row++) {
        gv_str word = words->words[row];
        word = row < words->needed ? word_of(word, marks) : word;
        words->words[row] = word = is_text(word) ? word : (gv_str){0};
        ok =
            word.size == 0 ||
            (gv_utf8_normalize(&word, &composed, error) &&
             (word.data == words->words[row].data || gv_matrix_words_set(words, row, word, error)));
    }
    gv_buffer_free(&composed);
    return ok;
}

static bool has_step(const json_t *step, const char *type) {
    bool found = !strcmp(setting(step, "type"), type);
    const json_t *steps = json_object_get(step, "pretokenizers");
    for (size_t i = 0; i < json_array_size(steps); i++)
        found = found || !strcmp(setting(json_array_get(steps, i), "type"), type);
    return found;
}

static bool read_tokens(gv_matrix_words *words, json_t *document, gv_error *error) {
    json_t *model = json_object_get(document, "model");
    model = json_is_object(model) ? model : NULL; /* or "model" is one of the tokens */
    if (!read_vocabulary(words, model ? json_object_get(model, "vocab") : document, error))
        return false;
    token_marks marks = marks_of(words, model);
    marks.bytes = marks.bytes || has_step(json_object_get(document, "pre_tokenizer"), "ByteLevel");
    words->needed = words->count;
    bool ok = read_added_tokens(words, json_object_get(document, "added_tokens"), error) &&
              clean_words(words, &marks, error);
    if (!model && !marks.starts[0])
        words->needed = 0; /* plain words, so the matrix has no rows to spare */
    return ok;
}

bool gv_read_tokenizer_json(gv_matrix_words *words, gv_line_reader *reader, gv_error *error) {
    gv_str text;
    if (!gv_line_reader_peek(reader, MOST_JSON_BYTES, &text, error))
        return false;
    if (text.size >= MOST_JSON_BYTES)
        return gv_fail(error, "it is over the limit of 256 MiB for a tokenizer");
    json_t *document = gv_load_json(text, reader->cancel, error);
    bool ok = document && read_tokens(words, document, error);
    json_decref(document);
    return ok;
}
