#include "sqlite/tables/space_create.h"

#include <stdio.h>

#include "formats/language_code.h"
#include "formats/language_data.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/plumbing/table_reader.h"
#include "transfer/animacy.h"
#include "transfer/space_build.h"

const gv_option gv_space_options[] = {
    GV_TEXT_OPTION(gv_space_settings, source, NULL,
                   "the source language's table of gv_triple_counts", .required = true),
    GV_TEXT_OPTION(gv_space_settings, target, NULL,
                   "the target language's table of gv_triple_counts", .required = true),
    GV_TEXT_OPTION(gv_space_settings, dictionary, NULL,
                   "a table of source, target and optionally pos and weight", .required = true),
    GV_TEXT_OPTION(gv_space_settings, languages, "en-es",
                   "the pair, which selects the built-in equivalents and classes"),
    GV_TEXT_OPTION(
        gv_space_settings, equivalents, NULL,
        "a table of source_rel and target_rel, which replaces a relation's built-in rows"),
    GV_TEXT_OPTION(gv_space_settings, classes, NULL, "a table of lemma and class, for animacy"),
    GV_CHOICE_OPTION(gv_space_settings, preset, GV_PRESET_PPMI, GV_SPACE_PRESET_NAMES,
                     "how the vectors are weighted and filtered"),
    GV_INTEGER_OPTION(gv_space_settings, min_count, 0, 1, GV_MAX_TOKENS,
                      "the triples that a word must be in to count towards vectors",
                      .computed = "the preset's"),
    {0},
};

static const gv_column COUNT_COLUMNS[] = {
    {"rel", GV_TEXT, GV_NOT_NULL},      {"head", GV_TEXT, GV_NOT_NULL},
    {"head_pos", GV_TEXT, GV_NULLABLE}, {"dep", GV_TEXT, GV_NOT_NULL},
    {"dep_pos", GV_TEXT, GV_NULLABLE},  {"has_agent", GV_INTEGER, GV_OPTIONAL},
    {"count", GV_INTEGER, GV_NOT_NULL}, {0}};

static const gv_column DICTIONARY_COLUMNS[] = {{"source", GV_TEXT, GV_NOT_NULL},
                                               {"target", GV_TEXT, GV_NOT_NULL},
                                               {"pos", GV_TEXT, GV_OPTIONAL},
                                               {"weight", GV_REAL, GV_OPTIONAL},
                                               {0}};

static const gv_column EQUIVALENT_COLUMNS[] = {
    {"source_rel", GV_TEXT, GV_NOT_NULL}, {"target_rel", GV_TEXT, GV_NOT_NULL}, {0}};

typedef struct {
    gv_language of[GV_SIDES];
    char name[GV_SIDES * sizeof(gv_language)]; /* "en-es" */
} language_pair;

static bool check_settings(const gv_space_settings *settings, language_pair *languages,
                           gv_error *error) {
    const char *missing = !settings->source       ? "source"
                          : !settings->target     ? "target"
                          : !settings->dictionary ? "dictionary"
                                                  : NULL;
    if (missing)
        return gv_fail(error,
                       "argument '%s' is missing; name two tables of gv_triple_counts and a "
                       "dictionary, as in gv_space(source=en, target=es, dictionary=dict)",
                       missing);
    gv_str pair = gv_str_of(settings->languages), codes[GV_SIDES];
    if (gv_str_split(pair, '-', codes, GV_SIDES) != GV_SIDES ||
        !gv_language_resolve(codes[GV_SIDE_SOURCE], &languages->of[GV_SIDE_SOURCE], error) ||
        !gv_language_resolve(codes[GV_SIDE_TARGET], &languages->of[GV_SIDE_TARGET], error))
        return gv_fail(error,
                       "argument 'languages' is '%.*s', but must be two codes, as in 'en-es'",
                       GV_SHOW(pair));
    snprintf(languages->name, sizeof languages->name, "%s-%s", languages->of[GV_SIDE_SOURCE].code,
             languages->of[GV_SIDE_TARGET].code);
    return settings->equivalents || gv_language_data_exists(languages->name, "equivalents") ||
           gv_fail(error,
                   "no equivalents are built in for languages '%.*s'; give equivalents= a "
                   "table of source_rel and target_rel, which may be empty",
                   GV_SHOW(pair));
}

static bool read_input(const gv_call *call, const gv_space_settings *settings,
                       const language_pair *languages, gv_space_input *input, gv_error *error) {
    const char *counts[GV_SIDES] = {settings->source, settings->target};
    for (gv_side side = 0; side < GV_SIDES; side++)
        if (!gv_input_read_counts(input, side,
                                  gv_read_table(call, counts[side], COUNT_COLUMNS, error), error))
            return false;
    return gv_input_read_dictionary(
               input, gv_read_table(call, settings->dictionary, DICTIONARY_COLUMNS, error),
               error) &&
           (!settings->equivalents ||
            gv_input_read_equivalents(
                input, gv_read_table(call, settings->equivalents, EQUIVALENT_COLUMNS, error),
                error)) &&
           gv_input_read_equivalents(
               input, gv_language_data(languages->name, "equivalents", GV_SIDES, error), error) &&
           gv_input_close(input, call->cancel, error);
}

static bool classify(const gv_call *call, const char *table, const language_pair *languages,
                     gv_space_input *input, gv_error *error) {
    static const gv_column COLUMNS[] = {
        {"lemma", GV_TEXT, GV_NOT_NULL}, {"class", GV_TEXT, GV_NOT_NULL}, {0}};
    gv_classes built_in[GV_SIDES] = {0}, given = {0};
    bool ok =
        !table || gv_classes_add_rows(&given, gv_read_table(call, table, COLUMNS, error), error);
    for (gv_side side = 0; ok && side < GV_SIDES; side++)
        ok = gv_classes_add_built_in(&built_in[side], languages->of[side].code, error);
    ok = ok && gv_assign_animacy(input, built_in, &given, error);
    for (gv_side side = 0; side < GV_SIDES; side++)
        gv_classes_free(&built_in[side]);
    gv_classes_free(&given);
    return ok;
}

/* OR FAIL spares each row a statement journal; a failed creation is undone as a whole. */
static bool add_row(void *table, gv_space_part part, const gv_value *row, size_t width,
                    gv_error *error) {
    static const char *const INSERTS[] = {
        [GV_PART_HEADER] = "INSERT OR FAIL INTO @gvheader VALUES (?, ?, ?, ?, ?)",
        [GV_PART_RELATIONS] = "INSERT OR FAIL INTO @gvrelations VALUES (?, ?, ?, ?)",
        [GV_PART_WORDS] = "INSERT OR FAIL INTO @gvwords VALUES (?, ?, ?, ?, ?, ?)",
        [GV_PART_VECTORS] = "INSERT OR FAIL INTO @gvvectors VALUES (?, ?)",
        [GV_PART_DIMENSIONS] = "INSERT OR FAIL INTO @gvdimensions VALUES (?, ?)",
    };
    return gv_stored_run(table, INSERTS[part], row, width, error);
}

bool gv_space_create(gv_stored *table, const gv_call *call, const void *settings, gv_error *error) {
    gv_space_settings used = *(const gv_space_settings *)settings;
    gv_space_recipe recipe = gv_space_recipe_of((gv_space_preset)used.preset);
    used.min_count = recipe.min_count = used.min_count ? used.min_count : recipe.min_count;
    language_pair languages;
    gv_space_input input = {0};
    gv_json report = {0};
    gv_json_open(&report, NULL, '{');
    bool ok = check_settings(&used, &languages, error) &&
              read_input(call, &used, &languages, &input, error) &&
              classify(call, used.classes, &languages, &input, error) &&
              gv_space_build(&input, &recipe, &(gv_space_sink){table, add_row}, &report,
                             call->cancel, error);
    gv_json_close(&report, '}');
    gv_provenance made = {call, gv_space_options, &used, input.hash, &report};
    ok = ok && gv_meta_record(table, &made, error);
    gv_input_free(&input);
    gv_json_free(&report);
    return ok;
}
