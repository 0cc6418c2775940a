#include "formats/conllu.h"

#include "base/limits.h"
#include "base/number.h"

enum { FIELD_COUNT = GV_CONLLU_FIELDS, HEAD_FIELD = GV_CONLLU_HEAD - GV_CONLLU_ID };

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
    gv_str held;     /* the next sentence's first line, which the line reader still owns */
    bool open;       /* a sentence has begun */
    bool broken;     /* and its error has been reported, so the rest of it is passed over */
    bool gap;        /* a blank line or a comment came after the last token line */
    bool after_text; /* no token line has come since the comment `text` */
    bool in_text;    /* the sentence broke in a `text` of several lines, before its first token */
    bool ended;
    gv_conllu_layout layout;
} conllu_state;

#define bad_row(error, ...) gv_fail_as(error, GV_BAD_ROW, __VA_ARGS__)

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
    gv_str columns = comment_value(line, "global.columns"), id = comment_value(line, "sent_id");
    if (columns.data && !gv_conllu_read_layout(&self->layout, columns, error))
        return false;
    self->after_text = comment_value(line, "text").data != NULL;
    return !id.data || gv_buffer_set(&self->next_sent_id, id, error);
}

static bool is_next(const conllu_state *self, gv_conllu_id id) {
    return id.kind != GV_ID_INVALID &&
           id.first == (int64_t)self->words + (id.kind != GV_ID_EMPTY_NODE);
}

static gv_conllu_id id_of(gv_str line) {
    gv_str field = {0};
    gv_str_next(&line, '\t', &field);
    return gv_conllu_parse_id(gv_str_trim(field));
}

/* A token with a line break leaves blank lines and scraps, which start no sentence. */
static bool ends_broken_sentence(const conllu_state *self, gv_str line, gv_conllu_id id) {
    if (!self->gap || self->next_sent_id.size > 0)
        return self->gap;
    if (id.kind == GV_ID_INVALID)
        return gv_str_split(line, '\t', NULL, 0) >= FIELD_COUNT;
    return id.first <= 1 && !self->in_text;
}

/* The ids decide, so that a stray or a missing blank line does no harm. */
static bool starts_sentence(conllu_state *self, gv_str line) {
    gv_conllu_id id = id_of(line);
    if (self->broken) {
        bool ends = ends_broken_sentence(self, line, id);
        self->in_text = self->in_text && id.kind == GV_ID_INVALID;
        return ends;
    }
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

/* Appends the fields to `text`. In a standard line they stand together already. */
static bool keep_fields(conllu_state *self, gv_str line, const gv_str *fields, gv_error *error) {
    if (self->layout.count == 0)
        return gv_buffer_append(&self->text, line, error);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        if (!gv_buffer_append(&self->text, fields[i], error) ||
            !gv_buffer_append(&self->text, gv_str_of("\t"), error))
            return false;
    return true;
}

static bool add_token(gv_file *file, gv_str line, gv_error *error) {
    conllu_state *self = file->state;
    gv_str fields[FIELD_COUNT];
    while (line.data[0] == ' ')
        line = gv_str_from(line, 1);
    if (!gv_conllu_split(&self->layout, line, fields, error))
        return false;
    if (fields[1].size > GV_MAX_WORD_BYTES || fields[2].size > GV_MAX_WORD_BYTES)
        return bad_row(error, "a form or lemma is over the limit of %d bytes a word",
                       GV_MAX_WORD_BYTES);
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
        !keep_fields(self, line, fields, error))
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
        if (starts)
            self->in_text = self->after_text && id_of(line).kind == GV_ID_INVALID;
        self->gap = self->after_text = false;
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
