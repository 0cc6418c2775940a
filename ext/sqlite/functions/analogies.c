/*
 *     CREATE TABLE questions AS SELECT * FROM gv_read_analogies('questions-words.txt');
 *     SELECT section, avg(correct) FROM gv_analogies('model', 'questions') GROUP BY section;
 */
#include "bias/analogies.h"

#include "base/row_list.h"
#include "base/workers.h"
#include "formats/analogies.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "sqlite/tables/vectors_model.h"

enum { ID, SECTION, A, B, C, EXPECTED, ANSWER, CORRECT, WIDTH };

static const gv_column COLUMNS[] = {
    {"id", GV_INTEGER, GV_OPTIONAL},
    {"section", GV_TEXT, GV_OPTIONAL},
    {"a", GV_TEXT, GV_NULLABLE},
    {"b", GV_TEXT, GV_NULLABLE},
    {"c", GV_TEXT, GV_NULLABLE},
    {"expected", GV_TEXT, GV_NULLABLE},
    {0},
};

typedef struct {
    int method;
    int64_t limit, threads;
    bool fold;
} analogy_settings;

typedef struct {
    size_t row;        /* of the result */
    uint32_t expected; /* or GV_NO_ID */
} asked_question;

typedef struct {
    const gv_cancel *cancel;
    gv_analogy_words words;
    gv_row_list *list;
    gv_analogy *questions; /* those whose three terms are known */
    asked_question *asked;
    size_t count, question_capacity, asked_capacity;
} quiz;

static bool add_question(void *state, const gv_value *given, gv_error *error) {
    quiz *self = state;
    uint32_t rows[] = {GV_NO_ID, GV_NO_ID, GV_NO_ID, GV_NO_ID};
    gv_value row[WIDTH] = {0};
    memcpy(row, given, ANSWER * sizeof *row);
    if (row[ID].type == GV_NULL)
        row[ID] = gv_integer((int64_t)self->list->count + 1);
    for (int i = A; i <= EXPECTED; i++)
        if (row[i].type != GV_NULL &&
            !gv_analogy_words_find(&self->words, row[i].bytes, &rows[i - A], self->cancel, error))
            return false;
    if (rows[0] != GV_NO_ID && rows[1] != GV_NO_ID && rows[2] != GV_NO_ID) {
        if (!GV_RESERVE(self->questions, self->question_capacity, self->count + 1, error) ||
            !GV_RESERVE(self->asked, self->asked_capacity, self->count + 1, error))
            return false;
        self->questions[self->count] = (gv_analogy){{rows[0], rows[1], rows[2]}, GV_NO_ID};
        self->asked[self->count++] = (asked_question){self->list->count, rows[3]};
    }
    return gv_row_list_add(self->list, row, error);
}

static bool mark_answers(const quiz *self, gv_error *error) {
    for (size_t i = 0; i < self->count; i++) {
        gv_value *row = gv_row_list_row(self->list, self->asked[i].row);
        uint32_t answer = self->questions[i].answer, expected = self->asked[i].expected;
        if (expected != GV_NO_ID)
            row[CORRECT] =
                gv_integer(answer != GV_NO_ID && self->words.leaders[answer] == expected);
        if (answer == GV_NO_ID)
            continue;
        gv_str word = self->words.model->words.strings[answer];
        if (!(word.data = gv_arena_copy(&self->list->arena, word, error)))
            return false;
        row[ANSWER] = gv_text(word);
    }
    return true;
}

static gv_rows *analogies(const gv_call *call, gv_error *error) {
    analogy_settings settings;
    const char *name = "";
    if (!gv_arg_options(call, 2, &settings, sizeof settings, error) ||
        !gv_arg_string(call, 1, &name, error))
        return NULL;
    const gv_model *model = gv_arg_model(call, 0, error);
    const gv_read_settings reading = {0};
    quiz self = {.cancel = call->cancel};
    bool ok = model && (self.list = gv_row_list_new(WIDTH, error)) &&
              gv_analogy_words_choose(&self.words, model, (size_t)settings.limit, settings.fold,
                                      call->cancel, error) &&
              gv_rows_each(gv_read_table_or_files(call, name, COLUMNS, &gv_analogies_format,
                                                  &reading, error),
                           add_question, &self, error) &&
              gv_analogies_answer(&self.words, self.questions, self.count,
                                  (gv_analogy_method)settings.method,
                                  gv_thread_count(settings.threads), call->cancel, error) &&
              mark_answers(&self, error);
    gv_analogy_words_free(&self.words);
    free(self.questions);
    free(self.asked);
    return gv_row_list_finish(self.list, ok);
}

static const gv_option OPTIONS[] = {
    GV_CHOICE_OPTION(analogy_settings, method, GV_3COSADD, GV_ANALOGY_METHOD_NAMES,
                     "how the three cosines make a score"),
    GV_INTEGER_OPTION(analogy_settings, limit, 0, 1, INT64_MAX,
                      "how many of the commonest words are known", .computed = "all"),
    GV_BOOLEAN_OPTION(analogy_settings, fold, true, "spellings that fold alike count as one word"),
    GV_THREADS_OPTION(analogy_settings),
    {0},
};

static const gv_option FILE_OPTIONS[] = GV_SHEET_OPTIONS(GV_SHEET_FORMAT_NAMES);

static gv_rows *read_analogies(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_analogies_format, error);
}

#define QUESTION_COLUMNS "id INTEGER, section TEXT, a TEXT, b TEXT, c TEXT, expected TEXT"

const gv_function gv_analogies_functions[] = {
    {"gv_read_analogies", "path, options", 1, GV_UNTRUSTED, .rows = read_analogies,
     .columns = QUESTION_COLUMNS ", file TEXT, line INTEGER", .options = FILE_OPTIONS,
     .summary = "The analogy questions in a file."},
    {"gv_analogies", "model, questions, options", 2, GV_READS_TABLES, .rows = analogies,
     .columns = QUESTION_COLUMNS ", answer TEXT, correct INTEGER", .options = OPTIONS,
     .summary = "A model's answer to each analogy question, and whether it is right."},
    {0},
};
