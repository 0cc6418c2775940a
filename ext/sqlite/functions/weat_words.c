#include "sqlite/functions/weat_words.h"

#include "bias/usable_word.h"
#include "formats/weat_sets.h"
#include "sqlite/functions/listed_words.h"
#include "sqlite/plumbing/corpus.h"

enum { TEST, ROLE, WORD, LANGUAGE };
enum { LISTED_WORD, LISTED_ROLE, LISTED_WIDTH };

static const gv_column COLUMNS[] = {{"test", GV_TEXT, GV_OPTIONAL},
                                    {"role", GV_TEXT, GV_NULLABLE},
                                    {"word", GV_TEXT, GV_NULLABLE},
                                    {"language", GV_TEXT, GV_OPTIONAL},
                                    {0}};

typedef struct {
    const gv_weat_settings *settings;
    gv_row_list *list;  /* word, and its role as a number */
    gv_buffer first[2]; /* the test and language of the first row */
    size_t given[GV_WEAT_ROLES];
} chosen_rows;

/* The words of two tests, or of two languages, would make one test that means nothing. */
static bool check_single(chosen_rows *self, const gv_value *row, int column, gv_error *error) {
    gv_buffer *first = &self->first[column == LANGUAGE];
    if (self->list->count == 0)
        return gv_buffer_set(first, row[column].bytes, error);
    return gv_str_equal(gv_buffer_str(first), row[column].bytes) ||
           gv_fail(error,
                   "the sets have more than one %s, '%.*s' and '%.*s'; choose with the option %s",
                   COLUMNS[column].name, GV_SHOW(gv_buffer_str(first)), GV_SHOW(row[column].bytes),
                   COLUMNS[column].name);
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    chosen_rows *self = state;
    const char *test = self->settings->test, *language = self->settings->language;
    if (row[WORD].type == GV_NULL || (test && !gv_str_is(row[TEST].bytes, test)) ||
        (language && !gv_str_is(row[LANGUAGE].bytes, language)))
        return true;
    int role = gv_weat_role(row[ROLE].bytes);
    if (role < 0)
        return gv_fail(
            error, "the role '%.*s' is none of X and Y, the targets, or A and B, the attributes",
            GV_SHOW(row[ROLE].bytes));
    self->given[role]++;
    return check_single(self, row, TEST, error) && check_single(self, row, LANGUAGE, error) &&
           gv_row_list_add(self->list, (gv_value[]){row[WORD], gv_integer(role)}, error);
}

static bool read_sets(const gv_call *call, int index, chosen_rows *self, gv_error *error) {
    const char *name = "";
    const gv_read_settings reading = {0};
    bool ok = gv_arg_string(call, index, &name, error) &&
              gv_rows_each(gv_read_table_or_files(call, name, COLUMNS, &gv_weat_sets_format,
                                                  &reading, error),
                           add_row, self, error);
    gv_buffer_free(&self->first[0]);
    gv_buffer_free(&self->first[1]);
    for (int role = 0; ok && role < GV_WEAT_ROLES; role++)
        ok = self->given[role] > 0 ||
             gv_fail(error, "no word has the role %s; a test needs X, Y, A and B%s",
                     gv_weat_role_name(role),
                     self->settings->test || self->settings->language
                         ? ", so check the options test and language"
                         : "");
    return ok;
}

/* What is known of a row of the first model. */
typedef struct {
    uint8_t roles;    /* a bit for each */
    uint32_t rows[2]; /* by model */
} marked_word;

/* Adds the words that some model lacks to `missing`, once each. */
static bool mark_words(gv_weat_words *self, int models, const gv_row_list *list, marked_word *marks,
                       const gv_cancel *cancel, gv_error *error) {
    gv_string_table listed = {0};
    bool ok = true;
    gv_json_open(&self->missing, NULL, '[');
    for (size_t i = 0; ok && i < list->count; i++) {
        const gv_value *row = gv_row_list_row(list, i);
        gv_str word = row[LISTED_WORD].bytes;
        size_t before = listed.count;
        uint32_t found[2] = {0}, id;
        ok = gv_proceed_at(cancel, i, error);
        for (int model = 0; ok && model < models; model++)
            ok = gv_find_usable(&self->models[model], word, &found[model], cancel, error);
        if (ok && found[0] != GV_NO_ID && found[1] != GV_NO_ID)
            marks[found[0]] =
                (marked_word){(uint8_t)(marks[found[0]].roles | 1 << row[LISTED_ROLE].integer),
                              {found[0], found[1]}};
        else if ((ok = ok && gv_string_table_add(&listed, word, &id, error)) && id == before)
            gv_json_text(&self->missing, NULL, word);
    }
    gv_json_close(&self->missing, ']');
    gv_string_table_free(&listed);
    return ok && gv_json_check(&self->missing, error);
}

static bool fill_sets(gv_weat_words *self, int models, const gv_row_list *list,
                      const gv_cancel *cancel, gv_error *error) {
    size_t words = self->models->vectors.rows;
    marked_word *marks = gv_alloc(words, sizeof *marks, error);
    bool ok = marks && mark_words(self, models, list, marks, cancel, error);
    for (int model = 0; model < models; model++)
        for (int role = 0; ok && role < GV_WEAT_ROLES; role++) {
            gv_weat_set *set = &self->tests[model].sets[role];
            self->tests[model].vectors = &self->models[model].vectors;
            ok = (set->rows = gv_alloc(words, sizeof *set->rows, error)) != NULL;
            for (const marked_word *mark = marks; ok && mark < marks + words; mark++)
                if (mark->roles >> role & 1)
                    set->rows[set->count++] = mark->rows[model];
        }
    free(marks);
    return ok;
}

bool gv_arg_weat_words(const gv_call *call, int models, const gv_weat_settings *settings,
                       gv_weat_words *words, gv_error *error) {
    chosen_rows chosen = {settings, .list = gv_row_list_new(LISTED_WIDTH, error)};
    bool ok = chosen.list && read_sets(call, models, &chosen, error);
    for (int model = 0; ok && model < models; model++)
        ok = gv_arg_listed_vectors(call, model, chosen.list, &words->models[model], error);
    ok = ok && fill_sets(words, models, chosen.list, call->cancel, error);
    gv_row_list_finish(chosen.list, false);
    return ok;
}

void gv_weat_words_free(gv_weat_words *words) {
    for (size_t model = 0; model < GV_COUNT(words->models); model++) {
        gv_model_free(&words->models[model]);
        for (int role = 0; role < GV_WEAT_ROLES; role++)
            free(words->tests[model].sets[role].rows);
    }
    gv_json_free(&words->missing);
}
