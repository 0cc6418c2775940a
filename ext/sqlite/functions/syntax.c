/*
 *     SELECT sentence, id, form, head, deprel FROM gv_read_conllu('es_*.conllu.zst');
 *     SELECT sentence, id, head, deprel FROM gv_to_ud('spacy.conllu');
 *     SELECT verb, rel, patient FROM gv_passives('es_*.conllu.zst', 'es', '{"se": "rules"}');
 *     SELECT sentence, rel, head, dep FROM gv_triples('treebank', 'en');
 *     SELECT rel, head, dep, count FROM gv_triple_counts('en_*.conllu.zst', 'en');
 */
#include "formats/conllu.h"
#include "sqlite/functions/treebank_argument.h"
#include "sqlite/registry.h"
#include "syntax/triple_counts.h"
#include "syntax/triples.h"
#include "syntax/ud_rows.h"

enum { TREEBANK_ARGUMENT, LANGUAGE_ARGUMENT, OPTIONS_ARGUMENT };

static const gv_option CONLLU_OPTIONS[] = GV_READER_OPTIONS(GV_CONLLU_FORMAT_NAMES);

static gv_rows *read_conllu(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_conllu_format, error);
}

static gv_treebank *open_treebank(const gv_call *call, const char *language,
                                  const gv_syntax_settings *settings, gv_error *error) {
    const char *name = "";
    return gv_arg_string(call, TREEBANK_ARGUMENT, &name, error)
               ? gv_open_treebank(call, name, language, settings, error)
               : NULL;
}

static gv_treebank *call_treebank(const gv_call *call, gv_se_mode *mode, gv_error *error) {
    const char *language = "";
    gv_syntax_settings settings;
    if (!gv_arg_string(call, LANGUAGE_ARGUMENT, &language, error) ||
        !gv_arg_options(call, OPTIONS_ARGUMENT, &settings, sizeof settings, error))
        return NULL;
    *mode = (gv_se_mode)settings.se;
    return open_treebank(call, language, &settings, error);
}

static const gv_option TO_UD_OPTIONS[] = {
    GV_OPTION_GROUP(gv_syntax_settings, files, gv_file_options), {0}};

/* spaCy's scheme is that of its English models. */
static gv_rows *to_ud(const gv_call *call, gv_error *error) {
    gv_syntax_settings settings = {0};
    if (!gv_arg_options(call, TREEBANK_ARGUMENT + 1, &settings, sizeof settings, error))
        return NULL;
    return gv_ud_rows(open_treebank(call, "en", &settings, error), error);
}

static gv_rows *extract(const gv_call *call, const gv_extractor *extractor, gv_error *error) {
    gv_se_mode mode = GV_SE_AUTO;
    gv_treebank *treebank = call_treebank(call, &mode, error);
    return gv_extract_rows(treebank, extractor, mode, error);
}

static gv_rows *passives(const gv_call *call, gv_error *error) {
    return extract(call, &gv_passive_extractor, error);
}

static gv_rows *triples(const gv_call *call, gv_error *error) {
    return extract(call, &gv_triple_extractor, error);
}

static gv_rows *triple_counts(const gv_call *call, gv_error *error) {
    gv_se_mode mode = GV_SE_AUTO;
    gv_treebank *treebank = call_treebank(call, &mode, error);
    return gv_count_triples(treebank, mode, error);
}

const gv_function gv_syntax_functions[] = {
    /* `id` has no type, as INTEGER would store the empty node 8.10 as the real 8.1. */
    {"gv_read_conllu", "path, options", 1, GV_UNTRUSTED, .rows = read_conllu,
     .columns = "sentence INTEGER, id, form TEXT, lemma TEXT, upos TEXT, xpos TEXT, "
                "feats TEXT, head INTEGER, deprel TEXT, deps TEXT, misc TEXT, sent_id TEXT, "
                "file TEXT, line INTEGER",
     .options = CONLLU_OPTIONS, .summary = "The words, ranges and empty nodes of a CoNLL-U file."},
    {"gv_to_ud", "treebank, options", 1, GV_READS_TABLES, .rows = to_ud,
     .columns = "sentence INTEGER, id INTEGER, head INTEGER, deprel TEXT", .options = TO_UD_OPTIONS,
     .summary = "A treebank's heads and relations in the terms of UD v2."},
    {"gv_passives", "treebank, language, options", 2, GV_READS_TABLES, .rows = passives,
     .columns = "sentence INTEGER, verb_id INTEGER, verb TEXT, rel TEXT, patient TEXT, "
                "patient_id INTEGER, agent TEXT, agent_id INTEGER, tense TEXT, number TEXT, "
                "sent_id TEXT, polarity TEXT, modal TEXT, aspect TEXT, patient_pos TEXT, person "
                "INTEGER, role TEXT, object TEXT, object_id INTEGER",
     .options = gv_syntax_options,
     .summary = "Every passive in a treebank, with its construction, patient and agent."},
    {"gv_triples", "treebank, language, options", 2, GV_READS_TABLES, .rows = triples,
     .columns = "sentence INTEGER, rel TEXT, head TEXT, head_pos TEXT, dep TEXT, dep_pos TEXT, "
                "head_id INTEGER, dep_id INTEGER, has_agent INTEGER, sent_id TEXT",
     .options = gv_syntax_options,
     .summary = "The dependencies between content words in a treebank."},
    {"gv_triple_counts", "treebank, language, options", 2, GV_READS_TABLES, .rows = triple_counts,
     .columns = "rel TEXT, head TEXT, head_pos TEXT, dep TEXT, dep_pos TEXT, has_agent INTEGER, "
                "count INTEGER",
     .options = gv_syntax_options,
     .summary = "How often each dependency triple occurs in a treebank."},
    {0},
};
