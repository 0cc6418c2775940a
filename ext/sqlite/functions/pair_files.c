/*
 *     SELECT word1, word2, score FROM gv_read_pairs('SimLex-999.txt');
 *     SELECT source, target, pos FROM gv_read_dictionary('en-es.tsv');
 */
#include "formats/dictionary.h"
#include "formats/pairs.h"
#include "formats/tabular/pair_table.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"

static const gv_option OPTIONS[] = {
    GV_CHOICE_OPTION(gv_read_settings, format, 0, GV_TABLE_FORMAT_NAMES),
    GV_CHOICE_OPTION(gv_read_settings, header, GV_HEADER_AUTO, GV_HEADER_NAMES),
    GV_TEXT_OPTION(gv_read_settings, columns, NULL),
    {.name = "file", .type = GV_OPTION_MEMBERS, .group = gv_file_options},
    {0},
};

static gv_rows *read_pairs(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_pairs_format, OPTIONS, error);
}

static gv_rows *read_dictionary(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_dictionary_format, OPTIONS, error);
}

const gv_function gv_pair_files_functions[] = {
    {"gv_read_pairs", "path, options", 1, GV_UNTRUSTED, .rows = read_pairs,
     .columns = "id INTEGER, word1 TEXT, word2 TEXT, score REAL, gender1 TEXT, gender2 TEXT,"
                " file TEXT, line INTEGER"},
    {"gv_read_dictionary", "path, options", 1, GV_UNTRUSTED, .rows = read_dictionary,
     .columns = "source TEXT, target TEXT, pos TEXT, file TEXT, line INTEGER"},
    {0},
};
