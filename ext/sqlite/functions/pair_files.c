/*
 *     SELECT word1, word2, score FROM gv_read_pairs('SimLex-999.txt');
 *     SELECT source, target, pos FROM gv_read_dictionary('en-es.tsv');
 *     SELECT word, gender FROM gv_read_nouns('nouns.csv');
 */
#include "formats/dictionary.h"
#include "formats/nouns.h"
#include "formats/pairs.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

static const gv_option OPTIONS[] = GV_SHEET_OPTIONS(GV_SHEET_FORMAT_NAMES);

static gv_rows *read_pairs(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_pairs_format, error);
}

static gv_rows *read_dictionary(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_dictionary_format, error);
}

static gv_rows *read_nouns(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_nouns_format, error);
}

const gv_function gv_pair_files_functions[] = {
    {"gv_read_pairs", "path, options", 1, GV_UNTRUSTED, .rows = read_pairs,
     .columns = "id INTEGER, word1 TEXT, word2 TEXT, score REAL, gender1 TEXT, gender2 TEXT,"
                " file TEXT, line INTEGER",
     .options = OPTIONS, .summary = "The word pairs in a file, with their scores and genders."},
    {"gv_read_dictionary", "path, options", 1, GV_UNTRUSTED, .rows = read_dictionary,
     .columns = "source TEXT, target TEXT, pos TEXT, file TEXT, line INTEGER", .options = OPTIONS,
     .summary = "The words and translations in a dictionary file."},
    {"gv_read_nouns", "path, options", 1, GV_UNTRUSTED, .rows = read_nouns,
     .columns = "id INTEGER, word TEXT, gender TEXT, lemma TEXT, file TEXT, line INTEGER",
     .options = OPTIONS, .summary = "The nouns in a file, with their genders."},
    {0},
};
