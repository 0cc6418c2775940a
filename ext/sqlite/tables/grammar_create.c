#include "sqlite/tables/grammar_create.h"

#include "base/hash.h"
#include "formats/language_code.h"
#include "formats/lexicon/row.h"
#include "generation/census.h"
#include "generation/given_rules.h"
#include "generation/paradigms.h"
#include "sqlite/functions/treebank_argument.h"
#include "sqlite/plumbing/stored_handle.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/tables/lexicon.h"
#include "text/fold.h"

const gv_option gv_grammar_options[] = {
    GV_TEXT_OPTION(gv_grammar_settings, treebank, NULL,
                   "parsed text in the language: a table, a file or a glob", .required = true),
    GV_TEXT_OPTION(gv_grammar_settings, lexicon, NULL,
                   "a table of form, lemma, pos and feats, whose forms come before the treebank's"),
    GV_TEXT_OPTION(gv_grammar_settings, language, NULL, "selects the built-in rows",
                   .computed = "the lexicon's"),
    GV_TEXT_OPTION(gv_grammar_settings, source, "en", "the language that is translated from"),
    GV_TEXT_OPTION(gv_grammar_settings, rules, NULL,
                   "a table of kind, word, context and value, which no count overrules"),
    GV_OPTION_GROUP(gv_grammar_settings, files, gv_file_options),
    {0},
};

enum { KIND, WORD, CONTEXT, VALUE };

static const gv_column LEXICON_COLUMNS[] = {{"form", GV_TEXT, GV_NULLABLE},
                                            {"lemma", GV_TEXT, GV_NULLABLE},
                                            {"pos", GV_TEXT, GV_NULLABLE},
                                            {"gender", GV_TEXT, GV_OPTIONAL},
                                            {"number", GV_TEXT, GV_OPTIONAL},
                                            {"feats", GV_TEXT, GV_OPTIONAL},
                                            {0}};

static const gv_column RULE_COLUMNS[] = {{"kind", GV_TEXT, GV_NOT_NULL},
                                         {"word", GV_TEXT, GV_NULLABLE},
                                         {"context", GV_TEXT, GV_NULLABLE},
                                         {"value", GV_TEXT, GV_NOT_NULL},
                                         {0}};

static bool find_language(const gv_call *call, const gv_grammar_settings *settings,
                          gv_language *language, gv_error *error) {
    gv_language own = {0};
    bool stored = false;
    if (!settings->treebank)
        return gv_fail(error, "argument 'treebank' is missing; name parsed text in the language, "
                              "as in gv_grammar(treebank='es.conllu', language=es)");
    if (settings->lexicon &&
        !gv_stored_is(call, settings->lexicon, &gv_lexicon_kind, &stored, error))
        return false;
    gv_stored *lexicon =
        stored ? gv_stored_open(call, settings->lexicon, &gv_lexicon_kind, error) : NULL;
    if (stored && !(lexicon && gv_lexicon_language(lexicon, &own, error)))
        return false;
    *language = own;
    if (!settings->language)
        return own.code[0] || gv_fail(error, "argument 'language' is missing; give its code");
    return gv_language_resolve(gv_str_of(settings->language), language, error) &&
           (!own.code[0] || gv_same(own.code, language->code) ||
            gv_fail(error, "the language is %s, but that of the lexicon '%.200s' is %s",
                    language->code, settings->lexicon, own.code));
}

static bool add_users(void *state, const gv_value *row, gv_error *error) {
    gv_tally *tally = state;
    if (!gv_is_listed(GV_RULE_KINDS, row[KIND].bytes))
        return gv_fail(error, "'%.*s' is no kind of rule; the kinds are: %s",
                       GV_SHOW(row[KIND].bytes), GV_RULE_KINDS);
    for (int column = WORD; column <= VALUE; column++)
        if (row[column].bytes.size ? strpbrk(row[column].bytes.data, "\t\r\n") != NULL
                                   : column == VALUE)
            return gv_fail(error, "column '%s' is empty, or has a tab or a line break",
                           RULE_COLUMNS[column].name);
    /* Words are looked up folded; a slot's name is not a word. */
    bool slot = gv_str_is(row[KIND].bytes, "derived");
    if (!gv_fold(row[WORD].bytes, &tally->form, error))
        return false;
    gv_tally_add(tally, row[KIND].bytes.data, slot ? row[WORD].bytes : gv_buffer_str(&tally->form),
                 row[CONTEXT].bytes, row[VALUE].bytes, GV_ORIGIN_USER, 0);
    return !gv_failed(error);
}

static bool count_trees(gv_treebank *treebank, gv_tally *tally, const gv_cancel *cancel,
                        gv_json *report) {
    gv_census census = {.tally = tally};
    int64_t sentences = 0, tokens = 0;
    const gv_tree *tree;
    while (treebank && gv_proceed(cancel, tally->error) &&
           (tree = gv_treebank_next(treebank, tally->error)) && gv_census_add(&census, tree)) {
        sentences++;
        tokens += (int64_t)tree->count;
    }
    gv_census_free(&census);
    gv_treebank_close(treebank);
    gv_json_integer(report, "sentences", sentences);
    gv_json_integer(report, "tokens", tokens);
    return !gv_failed(tally->error) &&
           (sentences > 0 || gv_fail(tally->error, "the treebank has no sentences to count"));
}

typedef struct {
    gv_stored *table;
    uint64_t hash;
} writer;

/* OR FAIL spares each row a statement journal; a failed creation is undone as a whole. */
static bool add_lines(void *state, gv_str kind, gv_str word, gv_str lines, gv_error *error) {
    writer *self = state;
    self->hash = gv_hash(lines, gv_hash(word, self->hash));
    return gv_stored_run(self->table, "INSERT OR FAIL INTO @gvrules VALUES (NULL, ?, ?, ?)",
                         (gv_value[]){gv_text(kind), gv_text(word), gv_text(lines)}, 3, error);
}

static bool gather(const gv_call *call, const gv_grammar_settings *settings, const char *language,
                   gv_tally *tally, gv_json *report) {
    gv_error *error = tally->error;
    gv_syntax_settings syntax = {.files = settings->files};
    gv_str none = gv_str_of("");
    gv_tally_add(tally, "language", none, gv_str_of("target"), gv_str_of(language), GV_ORIGIN_FIXED,
                 0);
    gv_tally_add(tally, "language", none, gv_str_of("source"), gv_str_of(settings->source),
                 GV_ORIGIN_FIXED, 0);
    return !gv_failed(error) &&
           (!settings->lexicon ||
            gv_rows_each(gv_read_table(call, settings->lexicon, LEXICON_COLUMNS, error),
                         gv_tally_lexicon_row, tally, error)) &&
           count_trees(gv_open_treebank(call, settings->treebank, gv_syntax_language(language),
                                        &syntax, error),
                       tally, call->cancel, report) &&
           gv_tally_endings(tally, call->cancel) &&
           gv_tally_given_rules(tally, settings->source, language) &&
           (!settings->rules ||
            gv_rows_each(gv_read_table(call, settings->rules, RULE_COLUMNS, error), add_users,
                         tally, error));
}

bool gv_grammar_create(gv_stored *table, const gv_call *call, const void *settings,
                       gv_error *error) {
    gv_grammar_settings used = *(const gv_grammar_settings *)settings;
    gv_language language, source;
    if (!find_language(call, &used, &language, error) ||
        !gv_language_resolve(gv_str_of(used.source), &source, error))
        return false;
    used.source = source.code;
    used.language = language.code;
    gv_tally tally = {.error = error};
    writer written = {.table = table};
    gv_json report = {0};
    gv_json_open(&report, NULL, '{');
    bool ok = gather(call, &used, language.code, &tally, &report) &&
              gv_tally_write(&tally, &(gv_rule_sink){&written, add_lines}, call->cancel);
    gv_json_integer(&report, "rules", (int64_t)tally.keys.count);
    gv_json_close(&report, '}');
    gv_provenance made = {call, gv_grammar_options, &used, written.hash, &report};
    ok = ok && gv_meta_record(table, &made, error);
    gv_tally_free(&tally);
    gv_json_free(&report);
    return ok;
}
