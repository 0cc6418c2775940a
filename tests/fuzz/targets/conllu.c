/*
 * CoNLL-U, and the trees, passives and triples that are made of it. SQL would load a language's
 * tables for each statement, which costs more than the parsing, so this calls the C functions.
 */
#include "formats/conllu.h"
#include "../harness.h"
#include "syntax/triple_counts.h"
#include "syntax/triples.h"
#include "syntax/ud_rows.h"

static gv_treebank *open_treebank(const char *path, const gv_grammar *grammar, gv_error *error) {
    static const gv_read_settings settings = {.on_error = GV_ON_ERROR_SKIP};
    gv_error_clear(error);
    gv_rows *rows = gv_file_rows_open(&gv_conllu_format, path, &settings, NULL, error);
    return gv_treebank_open(rows, NULL, grammar, error);
}

static void drain(gv_rows *rows, gv_error *error) {
    while (rows && gv_rows_next(rows, error))
        continue;
    gv_rows_close(rows);
}

void fuzz_one(gv_str input) {
    static gv_grammar *english, *spanish;
    gv_error error = {0};
    if (!english) {
        english = gv_grammar_new("en", &error);
        spanish = gv_grammar_new("es", &error);
        fuzz_require(english && spanish, error.message);
    }
    const char *path = fuzz_path(input);
    drain(gv_extract_rows(open_treebank(path, spanish, &error), &gv_passive_extractor, GV_SE_AUTO,
                          &error),
          &error);
    drain(gv_extract_rows(open_treebank(path, english, &error), &gv_triple_extractor, GV_SE_AUTO,
                          &error),
          &error);
    drain(gv_ud_rows(open_treebank(path, english, &error), &error), &error);
    drain(gv_count_triples(open_treebank(path, spanish, &error), GV_SE_RULES, &error), &error);
}
