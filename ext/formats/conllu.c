#include "formats/conllu.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/number.h"

enum { FIELD_COUNT = 10, HEAD_FIELD = GV_CONLLU_HEAD - GV_CONLLU_ID };

/* A checked line of the sentence. */
typedef struct {
    size_t start;              /* in `text` */
    size_t sizes[FIELD_COUNT]; /* a tab follows each field but the last */
    int64_t line;
    int64_t word; /* 0 for a range or an empty node */
    int64_t head; /* -1 for `_` */
} token_line;

typedef struct {
    gv_buffer text; /* the sentence's lines, end to end */
    token_line *tokens;
    size_t count, capacity;
    size_t given; /* tokens already handed over as rows */
    size_t words;
    int64_t range_end, range_line; /* the last word of the latest range, and where that stands */
    int64_t *heads;                /* scratch */
    size_t heads_capacity;
    gv_buffer sent_id, next_sent_id;
    gv_str held; /* the next sentence's first line, which the line reader still owns */
    bool open;   /* a sentence has begun */
    bool broken; /* and its error has been reported, so the rest of it is passed over */
    bool gap;    /* a blank line or a comment came after the last token line */
    bool ended;
} conllu_state;

#define bad_row(error, ...) gv_fail_as(error, GV_BAD_ROW, __VA_ARGS__)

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
        if (feature.size > size && feature.data[size] == '=' && gv_str_starts(feature, key))
            return gv_str_from(feature, size + 1);
    return (gv_str){0};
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

/* The value of `# key = value`, or of UD v1's `# key value`. NULL for any other comment. */
static gv_str comment_value(gv_str line, const char *key) {
    gv_str rest = gv_str_trim(gv_str_from(line, 1));
    if (!gv_str_starts(rest, key))
        return (gv_str){0};
    rest = gv_str_from(rest, strlen(key));
    gv_str value = gv_str_trim(rest);
    if (gv_str_starts(value, "="))
        return gv_str_trim(gv_str_from(value, 1));
    return value.size < rest.size ? value : (gv_str){0};
}

static bool read_comment(conllu_state *self, gv_str line, gv_error *error) {
    static const char standard[] = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC";
    gv_str columns = comment_value(line, "global.columns"), id = comment_value(line, "sent_id");
    if (columns.data && !gv_str_is_nocase(columns, standard))
        return gv_fail(error, "this is CoNLL-U Plus; rewrite it with the ten columns %s", standard);
    return !id.data || gv_buffer_set(&self->next_sent_id, id, error);
}

static bool is_next(const conllu_state *self, gv_conllu_id id) {
    return id.kind != GV_ID_INVALID &&
           id.first == (int64_t)self->words + (id.kind != GV_ID_EMPTY_NODE);
}

/* The ids decide, so that a stray or a missing blank line does no harm. */
static bool starts_sentence(const conllu_state *self, gv_str line) {
    gv_str field = {0};
    gv_str_next(&line, '\t', &field);
    gv_conllu_id id = gv_conllu_parse_id(gv_str_trim(field));
    if (self->broken)
        return self->gap;
    return !is_next(self, id) && (self->gap || (id.kind != GV_ID_INVALID && id.first == 1 &&
                                                id.kind != GV_ID_EMPTY_NODE && self->words > 1));
}

static bool begin_sentence(gv_file *file, gv_error *error) {
    conllu_state *self = file->state;
    self->text.size = self->count = self->given = self->words = 0;
    self->range_end = 0;
    self->open = true;
    self->broken = false;
    file->counter++;
    bool ok = gv_buffer_set(&self->sent_id, gv_buffer_str(&self->next_sent_id), error);
    self->next_sent_id.size = 0;
    return ok;
}

static bool split_fields(gv_str line, gv_str *fields, gv_error *error) {
    size_t count = gv_str_split(line, '\t', fields, FIELD_COUNT);
    if (count > FIELD_COUNT) /* empty columns may trail */
        count = gv_max_size(FIELD_COUNT, gv_str_split(gv_str_trim(line), '\t', NULL, 0));
    if (count != FIELD_COUNT)
        return bad_row(error, "CoNLL-U has 10 tab-separated columns, but this line has %zu", count);
    while (gv_str_ends(fields[FIELD_COUNT - 1], " "))
        fields[FIELD_COUNT - 1].size--;
    if (fields[1].size > GV_MAX_WORD_BYTES || fields[2].size > GV_MAX_WORD_BYTES)
        return bad_row(error, "a form or lemma is over the limit of %d bytes a word",
                       GV_MAX_WORD_BYTES);
    return true;
}

static bool add_token(gv_file *file, gv_str line, gv_error *error) {
    conllu_state *self = file->state;
    gv_str fields[FIELD_COUNT];
    while (line.data[0] == ' ')
        line = gv_str_from(line, 1);
    if (!split_fields(line, fields, error))
        return false;
    token_line token = {.start = self->text.size, .line = file->lines.line, .head = -1};
    gv_conllu_id id = gv_conllu_parse_id(gv_str_trim(fields[0]));
    gv_str head = gv_str_trim(fields[HEAD_FIELD]);
    if (!is_next(self, id) || (id.kind == GV_ID_RANGE && id.last < id.first))
        return bad_row(error, "the id is '%.*s' where word %zu should come; number words from 1",
                       GV_SHOW(fields[0]), self->words + 1);
    if (!gv_str_is(head, "_") && !gv_parse_integer(head, &token.head))
        return bad_row(error, "the head is '%.*s', not a word's id, 0 or _", GV_SHOW(head));
    if (gv_str_starts(head, "-"))
        return bad_row(error, "the head is %.*s, out of range; correct the head", GV_SHOW(head));
    if (self->words + (id.kind == GV_ID_WORD) > GV_MAX_SENTENCE_TOKENS ||
        self->count - self->words > GV_MAX_SENTENCE_TOKENS)
        return bad_row(error, "the sentence is over the limit of %d tokens; split it",
                       GV_MAX_SENTENCE_TOKENS);
    if (!GV_RESERVE(self->tokens, self->capacity, self->count + 1, error) ||
        !gv_buffer_append(&self->text, line, error))
        return false;
    for (size_t i = 0; i < FIELD_COUNT; i++)
        token.sizes[i] = fields[i].size;
    if (id.kind == GV_ID_WORD)
        token.word = (int64_t)++self->words;
    if (id.kind == GV_ID_RANGE) {
        self->range_end = id.last;
        self->range_line = token.line;
    }
    self->tokens[self->count++] = token;
    return true;
}

static bool check_sentence(gv_file *file, gv_error *error) {
    conllu_state *self = file->state;
    if (self->range_end > (int64_t)self->words) {
        file->row_line = self->range_line;
        return bad_row(error, "the range runs past the sentence's %zu words", self->words);
    }
    if (!GV_RESERVE(self->heads, self->heads_capacity, self->words + 1, error))
        return false;
    for (size_t i = 0; i < self->count; i++) /* text that is only tagged has no heads */
        self->heads[self->tokens[i].word] = self->tokens[i].head < 0 ? 0 : self->tokens[i].head;
    size_t culprit = 0;
    if (gv_conllu_check_heads(self->heads, self->words, &culprit, error))
        return true;
    for (size_t i = 0; i < self->count; i++)
        if (self->tokens[i].word == (int64_t)culprit)
            file->row_line = self->tokens[i].line;
    return false;
}

/* The next line that is neither blank nor a comment. */
static bool next_token_line(gv_file *file, gv_str *line, gv_error *error) {
    conllu_state *self = file->state;
    *line = self->held;
    self->held = (gv_str){0};
    if (line->data)
        return true;
    while (!self->ended && gv_line_reader_next(&file->lines, line, error)) {
        gv_str trimmed = gv_str_trim(*line);
        if (trimmed.size > 0 && trimmed.data[0] != '#')
            return true;
        self->gap = true;
        if (trimmed.size > 0 && !read_comment(self, trimmed, error))
            return false;
    }
    self->ended = !gv_failed(error);
    return false;
}

/* Reads lines until a sentence that is not broken is whole. */
static bool collect_sentence(gv_file *file, gv_error *error) {
    conllu_state *self = file->state;
    for (gv_str line; next_token_line(file, &line, error);) {
        bool starts = !self->open || starts_sentence(self, line);
        if (starts && self->open && !self->broken) {
            self->held = line;
            return true;
        }
        self->gap = false;
        if ((starts && !begin_sentence(file, error)) ||
            (!self->broken && !add_token(file, line, error)))
            return false;
    }
    return !gv_failed(error) && self->open && !self->broken;
}

static bool read_sentence(gv_file *file, gv_error *error) {
    conllu_state *self = file->state;
    bool ok = collect_sentence(file, error);
    /* A line that is not text, after a gap, belongs to the sentence that follows. */
    if (!ok && gv_failed(error) && !self->gap)
        self->broken = true;
    if (ok) {
        self->open = false;
        ok = check_sentence(file, error);
    }
    self->given = ok ? 0 : self->count;
    return ok;
}

static bool next_row(gv_file *file, gv_error *error) {
    conllu_state *self = file->state;
    if (self->given == self->count && !read_sentence(file, error))
        return false;
    const token_line *token = &self->tokens[self->given++];
    const char *field = self->text.data + token->start;
    gv_value *row = file->values;
    for (size_t i = 0; i < FIELD_COUNT; field += token->sizes[i++] + 1) {
        gv_value *value = &row[GV_CONLLU_ID + i]; /* filled in place, as copies are slow here */
        value->type = GV_TEXT;
        value->integer = 0;
        value->bytes.data = field;
        value->bytes.size = token->sizes[i];
    }
    row[GV_CONLLU_SENTENCE] = gv_integer(file->counter);
    if (token->word)
        row[GV_CONLLU_ID] = gv_integer(token->word);
    row[GV_CONLLU_HEAD] = token->head < 0 ? gv_null() : gv_integer(token->head);
    row[GV_CONLLU_SENT_ID] =
        self->sent_id.size ? gv_text(gv_buffer_str(&self->sent_id)) : gv_null();
    file->row_line = token->line;
    return true;
}

static void end_file(void *state) {
    conllu_state *self = state;
    gv_buffer_free(&self->text);
    gv_buffer_free(&self->sent_id);
    gv_buffer_free(&self->next_sent_id);
    free(self->tokens);
    free(self->heads);
}

const gv_format gv_conllu_format = {.width = GV_CONLLU_WIDTH,
                                    .state_size = sizeof(conllu_state),
                                    .next = next_row,
                                    .end = end_file};
