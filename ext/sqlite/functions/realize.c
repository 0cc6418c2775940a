/*
 *     SELECT gv_realize('lexicon', 'obj_IP', 'despedir', 'trabajador', '{"number": "Plur"}');
 *
 * A gv_lexicon is searched by its indexes. Any other table is indexed in memory, once a statement.
 */
#include "generation/realize.h"

#include "formats/language_data.h"
#include "generation/lexicon_rules.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/lexicon.h"

enum { LEXICON_ARGUMENT, REL_ARGUMENT, HEAD_ARGUMENT, DEP_ARGUMENT, OPTIONS_ARGUMENT };
enum { WIDTH = GV_LEXICON_FEATS + 1 };

static const gv_option REALIZE_OPTIONS[] = {
    GV_CHOICE_OPTION(gv_realize_settings, tense, GV_TENSE_PAST, GV_TENSE_NAMES, "of the verb"),
    GV_CHOICE_OPTION(gv_realize_settings, number, GV_NUMBER_OWN, GV_NUMBER_NAMES, "of the patient",
                     .computed = "that of dep"),
    GV_TEXT_OPTION(gv_realize_settings, agent, NULL, "Spanish text, put after por"),
    GV_CHOICE_OPTION(gv_realize_settings, order, GV_ORDER_USUAL, GV_WORD_ORDER_NAMES,
                     "what comes first",
                     .computed = "the patient first for nsubj_PP, else the verb"),
    {0},
};

/* Chains the rows that share a value in one column, from the last to the first. */
typedef struct {
    gv_string_table keys;
    uint32_t *last;     /* by key */
    uint32_t *previous; /* by row; GV_NO_ID ends a chain */
    size_t last_capacity, previous_capacity;
} column_index;

/* What a statement keeps for one lexicon. */
typedef struct {
    gv_word_tables *tables;
    gv_lexicon_rules rules;
    gv_rulebook book;
    gv_row_list *rows; /* NULL for a gv_lexicon */
    column_index forms, lemmas;
} loaded_lexicon;

static bool index_row(column_index *index, gv_str key, size_t row, gv_error *error) {
    size_t known = index->keys.count;
    uint32_t id = 0;
    if (!GV_RESERVE(index->last, index->last_capacity, known + 1, error) ||
        !GV_RESERVE(index->previous, index->previous_capacity, row + 1, error) ||
        !gv_string_table_add(&index->keys, key.data ? key : gv_str_of(""), &id, error))
        return false;
    index->previous[row] = id == known ? GV_NO_ID : index->last[id];
    index->last[id] = (uint32_t)row;
    return true;
}

static bool add_row(void *state, const gv_value *row, gv_error *error) {
    loaded_lexicon *self = state;
    size_t position = self->rows->count;
    if (position == GV_MAX_WORDS)
        return gv_fail(error, "the lexicon is over the limit of %d rows", GV_MAX_WORDS);
    return index_row(&self->forms, row[GV_LEXICON_FORM].bytes, position, error) &&
           index_row(&self->lemmas, row[GV_LEXICON_LEMMA].bytes, position, error) &&
           gv_row_list_add(self->rows, row, error);
}

static bool find_in_memory(void *lexicon, int column, gv_str key, gv_row_visitor *visit,
                           void *state, gv_error *error) {
    const loaded_lexicon *self = lexicon;
    const column_index *index = column == GV_LEXICON_FORM ? &self->forms : &self->lemmas;
    uint32_t id = gv_string_table_find(&index->keys, key);
    for (uint32_t row = id == GV_NO_ID ? id : index->last[id]; row != GV_NO_ID;
         row = index->previous[row])
        if (!visit(state, gv_row_list_row(self->rows, row), error))
            return false;
    return true;
}

static bool find_stored(void *lexicon, int column, gv_str key, gv_row_visitor *visit, void *state,
                        gv_error *error) {
    gv_rows *rows = gv_lexicon_scan(lexicon, column, gv_text(key), error);
    bool ok = rows != NULL;
    while (ok && gv_rows_next(rows, error))
        ok = visit(state, rows->values + 1, error); /* after the rowid */
    gv_rows_close(rows);
    return !gv_failed(error);
}

static void free_index(column_index *index) {
    gv_string_table_free(&index->keys);
    free(index->last);
    free(index->previous);
}

static void release_lexicon(void *lexicon) {
    loaded_lexicon *self = lexicon;
    gv_word_tables_free(self->tables);
    gv_rulebook_free(&self->book);
    gv_lexicon_rules_free(&self->rules);
    gv_row_list_finish(self->rows, false);
    free_index(&self->forms);
    free_index(&self->lemmas);
    free(self);
}

/* Leaves `language` alone if the lexicon has none. */
static bool find_language(const gv_call *call, const char *name, gv_language *language,
                          gv_error *error) {
    gv_stored *table = gv_stored_open(call, name, &gv_lexicon_kind, error);
    gv_language own;
    if (!table || !gv_lexicon_language(table, &own, error))
        return false;
    if (own.code[0])
        *language = own;
    return gv_language_data_exists(language->code, "pronouns") ||
           gv_fail(error, "the language of '%.200s' is %s; give a Spanish lexicon", name, own.code);
}

/* A stored view may call gv_realize, and must not reach files or writers through a TEMP view. */
static bool check_not_temp_view(const gv_call *call, const char *name, gv_error *error) {
    gv_table_name table;
    bool ok = gv_table_require(call->db, name, &table, error) &&
              (!table.is_view || strcmp(table.schema, "temp") != 0 ||
               gv_fail(error, "the lexicon '%.200s' is a TEMP view; copy it into a table", name));
    gv_table_name_free(&table);
    return ok;
}

static bool copy_table(loaded_lexicon *self, const gv_call *call, const char *name,
                       gv_error *error) {
    static const gv_column columns[] = {{"form", GV_TEXT, GV_NULLABLE},
                                        {"lemma", GV_TEXT, GV_NULLABLE},
                                        {"pos", GV_TEXT, GV_OPTIONAL},
                                        {"gender", GV_TEXT, GV_OPTIONAL},
                                        {"number", GV_TEXT, GV_OPTIONAL},
                                        {"feats", GV_TEXT, GV_OPTIONAL},
                                        {0}};
    return check_not_temp_view(call, name, error) && (self->rows = gv_row_list_new(WIDTH, error)) &&
           gv_rows_each(gv_read_table(call, name, columns, error), add_row, self, error);
}

static loaded_lexicon *load_lexicon(const gv_call *call, const char *name, gv_error *error) {
    bool stored = false;
    gv_language language = {"es"}; /* of a lexicon that names none */
    loaded_lexicon *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    if (gv_stored_is(call, name, &gv_lexicon_kind, &stored, error) &&
        (stored ? find_language(call, name, &language, error)
                : copy_table(self, call, name, error)) &&
        (self->tables = gv_word_tables_new(language.code, error)) &&
        gv_lexicon_rules_open(&self->rules, language.code, &self->book.store, error))
        return self;
    release_lexicon(self);
    return NULL;
}

static bool open_draft(const gv_call *call, gv_draft *draft, gv_error *error) {
    static const char kind;
    const char *name = "";
    if (!gv_arg_string(call, LEXICON_ARGUMENT, &name, error))
        return false;
    loaded_lexicon *lexicon = gv_scope_find(call->scope, &kind, gv_str_of(name));
    if (!lexicon &&
        !(lexicon = gv_scope_keep(call->scope, &kind, gv_str_of(name),
                                  load_lexicon(call, name, error), release_lexicon, error)))
        return false;
    lexicon->rules.find = lexicon->rows ? find_in_memory : find_stored;
    lexicon->rules.lexicon =
        lexicon->rows ? (void *)lexicon : gv_stored_open(call, name, &gv_lexicon_kind, error);
    lexicon->book.error = error;
    *draft = (gv_draft){.book = &lexicon->book, .tables = lexicon->tables, .error = error};
    return lexicon->rules.lexicon != NULL;
}

static bool realize(const gv_call *call, gv_error *error) {
    int construction = 0;
    gv_str verb = {0}, patient = {0};
    gv_realize_settings settings;
    gv_draft draft;
    if (!gv_arg_choice(call, REL_ARGUMENT, GV_PASSIVE_NAMES, &construction, error) ||
        !gv_arg_text(call, HEAD_ARGUMENT, &verb, error) ||
        !gv_arg_text(call, DEP_ARGUMENT, &patient, error) ||
        !gv_arg_options(call, OPTIONS_ARGUMENT, &settings, sizeof settings, error) ||
        !open_draft(call, &draft, error))
        return false;
    const char *clause = gv_realize(&draft, (gv_construction)(GV_SAY_PERIPHRASTIC + construction),
                                    verb, patient, &settings);
    bool ok = !gv_failed(error) && gv_return(call, clause[0] ? gv_text_of(clause) : gv_null());
    gv_draft_free(&draft);
    return ok;
}

const gv_function gv_realize_functions[] = {
    {"gv_realize", "lexicon, rel, head, dep, options", 4, GV_READS_STORED, .scalar = realize,
     .options = REALIZE_OPTIONS, .summary = "A passive triple as a Spanish clause."},
    {0},
};
