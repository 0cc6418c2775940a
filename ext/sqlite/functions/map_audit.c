/*
 *     SELECT form, context, problem, count FROM gv_audit_map('morph', 'vocab', 'map') LIMIT 20;
 */
#include "morphology/map_audit.h"
#include "sqlite/functions/lexicon_readings.h"
#include "sqlite/functions/noun_table.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "sqlite/tables/context_map_load.h"

typedef struct {
    const char *feature;
    gv_token_settings tokens;
} audit_settings;

static const gv_option OPTIONS[] = {
    GV_FEATURE_OPTION(audit_settings, "the agreement that the map is to remove"),
    GV_OPTION_GROUP(audit_settings, tokens, gv_fold_options),
    {0},
};

static gv_rows *audit_map(const gv_call *call, gv_error *error) {
    const char *name = "";
    audit_settings settings;
    if (!gv_arg_string(call, 2, &name, error) ||
        !gv_arg_options(call, 3, &settings, sizeof settings, error))
        return NULL;
    gv_readings readings = {.folding = settings.tokens.fold, .feature.name = settings.feature};
    const gv_context_map *map = gv_load_context_map(call, name, settings.tokens.fold, error);
    bool ok = map && gv_arg_readings(call, 0, &readings, error) &&
              gv_readings_check_feature(&readings, error);
    gv_rows *rows = ok ? gv_map_audit_rows(&readings, map, error) : NULL;
    gv_readings_free(&readings);
    return rows;
}

const gv_function gv_map_audit_functions[] = {
    {"gv_audit_map", "lexicon, vocab, context_map, options", 3, GV_READS_TABLES, .rows = audit_map,
     .columns = "form TEXT, context TEXT, problem TEXT, count INTEGER, other TEXT",
     .options = OPTIONS,
     .summary = "The forms that a context map treats wrongly, commonest first."},
    {0},
};
