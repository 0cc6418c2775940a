/*
 *     SELECT form, lemma, pos, gender FROM gv_read_lexicon('morph-it.tsv.zst');
 */
#include "formats/lexicon.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

static const gv_option OPTIONS[] = GV_SHEET_OPTIONS(GV_LEXICON_FORMAT_NAMES);

static gv_rows *read_lexicon(const gv_call *call, gv_error *error) {
    return gv_lexicon_rows(gv_call_reader(call, &gv_lexicon_format, error), error);
}

const gv_function gv_lexicon_functions[] = {
    {"gv_read_lexicon", "path, options", 1, GV_UNTRUSTED, .rows = read_lexicon,
     .columns = GV_LEXICON_TEXT_COLUMNS ", file TEXT, line INTEGER, count INTEGER",
     .options = OPTIONS,
     .summary = "The analyses in a lexicon file, with Universal Dependencies' tags."},
    {0},
};
