#include "sqlite/tables/lexicon.h"

#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/tables/lexicon_files.h"
#include "sqlite/tables/lexicon_load.h"
#include "sqlite/tables/lexicon_run.h"
#include "sqlite/tables/lexicon_write.h"

typedef struct {
    const char *language;
    const char *file;
    gv_lexicon_file_settings reading;
} lexicon_settings;

static const gv_option OPTIONS[] = {
    GV_TEXT_OPTION(lexicon_settings, language, NULL,
                   "an ISO 639 code, which selects the built-in fixes of gv_context_map"),
    GV_TEXT_OPTION(lexicon_settings, file, NULL, "a file or a glob to copy in, once"),
    GV_OPTION_GROUP(lexicon_settings, reading, gv_lexicon_file_options),
    {0},
};

/* A stored setting may have any text after its code. */
static gv_str without_region(gv_str text) {
    gv_str_split(text, '-', &text, 1);
    gv_str_split(text, '_', &text, 1);
    return text;
}

bool gv_lexicon_language(gv_stored *table, gv_language *language, gv_error *error) {
    gv_buffer text = {0};
    bool found;
    *language = (gv_language){""};
    bool ok =
        gv_meta_setting(table, "language", &text, &found, error) &&
        (!found ||
         gv_language_resolve(without_region(gv_buffer_str(&text)), language, &(gv_error){0}) ||
         gv_stored_damaged(table, error, "its language is not a language code"));
    gv_buffer_free(&text);
    return ok && (found || gv_language_of_tags(
                               gv_stored_query(table, "SELECT tag FROM @gvanalyses ORDER BY id",
                                               NULL, 0, error),
                               language, error));
}

static bool create(gv_stored *table, const gv_call *call, const void *arguments, gv_error *error) {
    const lexicon_settings *settings = arguments;
    if (settings->language &&
        !gv_language_resolve(gv_str_of(settings->language), &(gv_language){""}, error)) {
        gv_error_prefix(error, "option 'language'");
        return false;
    }
    if (!settings->file)
        return true;
    gv_json report = {0};
    gv_provenance made = {
        .call = call, .options = OPTIONS, .settings = settings, .report = &report};
    gv_rows *rows = gv_read_lexicon_files(call, settings->file, &settings->reading, error);
    bool ok = gv_lexicon_load(table, rows, call->cancel, &made.input_hash, &report, error) &&
              gv_meta_record(table, &made, error);
    gv_json_free(&report);
    return ok;
}

#define ROWS_OF_RUN "1 + length(analyses) - length(replace(analyses, ',', ''))"

/* A load numbers its rows from 1, so until they are edited the last rowid is their number. */
static bool count(gv_stored *table, int64_t *rows, gv_error *error) {
    gv_value sum;
    bool ok = gv_stored_integer(table,
                                "SELECT iif(edited, (SELECT sum(" ROWS_OF_RUN ") FROM @gvruns),"
                                " (SELECT id - 1 + " ROWS_OF_RUN
                                " FROM @gvruns ORDER BY id DESC LIMIT 1)) FROM @gvmeta",
                                NULL, 0, &sum, error);
    *rows = sum.integer;
    return ok;
}

static bool describe(gv_stored *table, gv_json *json, gv_error *error) {
    int64_t rows;
    gv_language language;
    if (!count(table, &rows, error) || !gv_lexicon_language(table, &language, error))
        return false;
    gv_json_integer(json, "rows", rows);
    gv_json_text(json, "language", gv_str_of(language.code[0] ? language.code : NULL));
    return true;
}

const gv_stored_kind gv_lexicon_kind = {
    .module = "gv_lexicon",
    .format = 2,
    .summary = "A stored lexicon, indexed by form and by lemma.",
    .columns = GV_LEXICON_TEXT_COLUMNS ", count INTEGER",
    .shadows = {{.suffix = "gvanalyses",
                 .definition = "(id INTEGER PRIMARY KEY, pos TEXT, gender TEXT, number TEXT,"
                               " feats TEXT, tag TEXT, UNIQUE (tag, feats, pos, gender, number))"},
                {.suffix = "gvruns",
                 .definition = "(id INTEGER PRIMARY KEY, form TEXT NOT NULL, lemma TEXT,"
                               " analyses TEXT NOT NULL, UNIQUE (form, id), UNIQUE (lemma, id))"}},
    .indexed = 1 << GV_LEXICON_FORM | 1 << GV_LEXICON_LEMMA,
    .numerals = GV_NUMERALS("form", "@gvruns") " UNION ALL " GV_NUMERALS("lemma", "@gvruns"),
    .options = OPTIONS,
    .settings_size = sizeof(lexicon_settings),
    .state_size = sizeof(gv_run),
    .create = create,
    .scan = gv_lexicon_scan,
    .count = count,
    .read_row = gv_lexicon_read_row,
    .write = gv_lexicon_write,
    .describe = describe,
    .release = gv_run_release,
};
