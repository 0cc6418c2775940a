/*
 *     SELECT form, lemma, pos, gender FROM gv_read_lexicon('morph-it.tsv.zst');
 */
#include "sqlite/registry.h"
#include "sqlite/tables/lexicon_files.h"

static gv_rows *read_lexicon(const gv_call *call, gv_error *error) {
    const char *path = "";
    gv_lexicon_file_settings settings;
    if (!gv_arg_string(call, 0, &path, error) ||
        !gv_arg_options(call, 1, &settings, sizeof settings, error))
        return NULL;
    return gv_read_lexicon_files(call, path, &settings, error);
}

const gv_function gv_lexicon_functions[] = {
    {"gv_read_lexicon", "path, options", 1, GV_UNTRUSTED, .rows = read_lexicon,
     .columns = GV_LEXICON_TEXT_COLUMNS ", file TEXT, line INTEGER, count INTEGER",
     .options = gv_lexicon_file_options,
     .summary = "The analyses in a lexicon file, with Universal Dependencies' tags."},
    {0},
};
