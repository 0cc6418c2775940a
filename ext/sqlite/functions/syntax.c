/*
 *     SELECT sentence, id, form, head, deprel FROM gv_read_conllu('es_*.conllu.zst');
 */
#include "formats/conllu.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

static gv_rows *read_conllu(const gv_call *call, gv_error *error) {
    static const gv_option options[] = GV_READER_OPTIONS(GV_CONLLU_FORMAT_NAMES);
    return gv_call_reader(call, &gv_conllu_format, options, error);
}

const gv_function gv_syntax_functions[] = {
    {"gv_read_conllu", "path, options", 1, GV_UNTRUSTED, .rows = read_conllu,
     .columns = "sentence INTEGER, id, form TEXT, lemma TEXT, upos TEXT, xpos TEXT, "
                "feats TEXT, head INTEGER, deprel TEXT, deps TEXT, misc TEXT, sent_id TEXT, "
                "file TEXT, line INTEGER"},
    {0},
};
