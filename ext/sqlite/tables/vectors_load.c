#include "sqlite/tables/vectors_load.h"

#include "base/hash.h"
#include "formats/fasttext_file.h"
#include "formats/vector_reader.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/tables/vectors_subwords.h"

const gv_option gv_vector_file_options[] = {
    GV_INTEGER_OPTION(gv_read_settings, dim, 0, 1, GV_MAX_DIM,
                      "the dimension that every vector must have", .computed = "that of the data"),
    GV_CHOICE_OPTION(gv_read_settings, format, GV_VECTORS_AUTO, GV_VECTORS_FORMAT_NAMES,
                     "how the file is written"),
    GV_TEXT_OPTION(gv_read_settings, words, NULL,
                   "for a matrix, the list of its rows' words or a tokenizer.json",
                   .computed = "the file beside it"),
    GV_TEXT_OPTION(gv_read_settings, tensor, NULL, "the matrix to read from a safetensors file",
                   .computed = "the one that fits the words"),
    {.name = "file", .type = GV_OPTION_MEMBERS, .group = gv_file_options},
    {0},
};

const gv_option gv_vectors_options[] = {
    GV_TEXT_OPTION(gv_vectors_settings, file, NULL, "a vector file or a glob to copy in, once"),
    GV_INTEGER_OPTION(gv_vectors_settings, limit, 0, 1, GV_MAX_WORDS,
                      "how many distinct words to take from the file", .computed = "all"),
    GV_OPTION_GROUP(gv_vectors_settings, reading, gv_vector_file_options),
    {0},
};

typedef struct {
    int64_t words, duplicates, skipped;
    uint64_t hash; /* of the rows that were kept, so every format of one model gives the same */
} tally;

/* Two models share words, and the pieces of one do not. `earlier` rows came from other files. */
static bool check_repeat(gv_stored *table, const gv_rows *rows, int64_t earlier, gv_error *error) {
    gv_value values[] = {rows->values[0], rows->values[1], gv_integer(earlier)}, clashes;
    return gv_stored_integer(
               table, "SELECT count(*) FROM @gvrows WHERE word = ?1 AND vector <> ?2 AND id <= ?3",
               values, GV_COUNT(values), &clashes, error) &&
           (clashes.integer == 0 ||
            gv_rows_fail(rows, error,
                         "the file gives '%.*s' a second vector, so it is " GV_ANOTHER_MODEL,
                         GV_SHOW(values[0].bytes)));
}

static bool copy_rows(gv_stored *table, gv_rows *rows, int64_t limit,
                      const gv_fasttext_file *fasttext, tally *copied, gv_error *error) {
    const char *path = NULL;
    int64_t earlier = 0;
    while ((limit == 0 || copied->words < limit) && gv_rows_next(rows, error)) {
        const gv_value *word = rows->values, *vector = word + 1, *file = word + 2;
        if (file->bytes.data != path)
            earlier = copied->words;
        path = file->bytes.data;
        gv_value row[] = {*word, *vector,
                          fasttext->is_open
                              ? gv_integer(fasttext->entries[fasttext->given - 1].count)
                              : gv_null()};
        if (!gv_stored_run(table, "INSERT OR IGNORE INTO @gvrows VALUES (NULL, ?1, ?2, ?3)", row,
                           GV_COUNT(row), error))
            return false;
        bool repeated = sqlite3_changes(table->connection->db) == 0;
        if (repeated && earlier > 0 && !check_repeat(table, rows, earlier, error))
            return false;
        if (repeated)
            copied->duplicates++;
        else if (++copied->words > GV_MAX_WORDS)
            return gv_rows_fail(rows, error, "the file has more than the limit of 10^8 words");
        else
            copied->hash = gv_hash(vector->bytes, gv_hash(word->bytes, copied->hash));
    }
    copied->skipped = rows->skipped;
    return !gv_failed(error);
}

/* Those of a file in another encoding were hashed in it, so they would not fit a word of ours. */
static bool keep_subwords(gv_stored *table, const gv_fasttext_file *fasttext, gv_error *error) {
    size_t dim = fasttext->dim;
    gv_model_parts parts;
    if (fasttext->scheme.max_n == 0 || fasttext->is_recoded)
        return true;
    gv_subwords subwords = {
        .scheme = fasttext->scheme,
        .vectors = {fasttext->input + fasttext->words * dim, fasttext->scheme.buckets, dim, dim}};
    return gv_parts_write(table, gv_list_parts(&parts, &subwords, NULL), error);
}

static bool record(gv_stored *table, const gv_call *call, const gv_vectors_settings *settings,
                   const tally *copied, gv_error *error) {
    gv_json report = {0};
    gv_json_open(&report, NULL, '{');
    gv_json_integer(&report, "words", copied->words);
    gv_json_integer(&report, "duplicates", copied->duplicates);
    gv_json_integer(&report, "skipped", copied->skipped);
    gv_json_close(&report, '}');
    gv_provenance made = {call, gv_vectors_options, settings, copied->hash, &report};
    bool ok = gv_meta_record(table, &made, error);
    gv_json_free(&report);
    return ok;
}

bool gv_vectors_load(gv_stored *table, const gv_call *call, const void *settings, gv_error *error) {
    const gv_vectors_settings *given = settings;
    const gv_read_settings *reading = &given->reading;
    if (!given->file)
        return !(given->limit || reading->format || reading->encoding != gv_utf8 ||
                 reading->on_error || reading->words || reading->tensor) ||
               gv_fail(error, "limit, format, words, tensor, encoding and on_error describe a "
                              "file; add file=");
    tally copied = {0};
    gv_fasttext_file fasttext = {0};
    gv_read_settings keeping = *reading;
    keeping.companion = &fasttext;
    gv_rows *rows = gv_read_files(call, &gv_one_model_format, given->file, &keeping, error);
    bool ok = rows && copy_rows(table, rows, given->limit, &fasttext, &copied, error);
    gv_rows_close(rows);
    ok = ok && keep_subwords(table, &fasttext, error);
    gv_fasttext_free(&fasttext);
    if (ok && copied.words == 0)
        return gv_fail(error, "'%.400s' holds no vectors; for an empty table, leave file= out",
                       given->file);
    return ok && record(table, call, given, &copied, error);
}
