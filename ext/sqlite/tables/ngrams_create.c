#include "sqlite/plumbing/corpus.h"
#include "sqlite/plumbing/stored_meta.h"
#include "sqlite/tables/ngrams.h"

enum { NOT_GIVEN = 0, DEFAULT_ORDER = 3 };

#define BETWEEN_SPACES "[^ \\t\\r\\n]+"

static const gv_option COUNTING_OPTIONS[] = {
    GV_INTEGER_OPTION(gv_kneser_ney_settings, order, NOT_GIVEN, 1, GV_MAX_ORDER,
                      "the words in the longest n-grams", .computed = "3"),
    GV_INTEGER_OPTION(gv_kneser_ney_settings, min_count, 1, 1, GV_MAX_TOKENS,
                      "leaves out rarer n-grams of three words or more"),
    {0},
};

const gv_option gv_ngrams_options[] = {
    GV_TEXT_OPTION(gv_ngrams_settings, corpus, NULL, "the text to count: a table, file or glob"),
    GV_TEXT_OPTION(gv_ngrams_settings, file, NULL, "an ARPA file to read instead"),
    GV_OPTION_GROUP(gv_ngrams_settings, counting, COUNTING_OPTIONS),
    GV_BOOLEAN_OPTION(gv_ngrams_settings, punctuation, false,
                      "each punctuation mark or symbol is a token too"),
    GV_OPTION_GROUP(gv_ngrams_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(gv_ngrams_settings, files, gv_file_options),
    {0},
};

static bool count_corpus(const gv_call *call, gv_ngrams_settings *settings, gv_ngrams *ngrams,
                         gv_json *json, gv_error *error) {
    gv_kneser_ney_report report;
    gv_marked_text reader = {0};
    if (settings->counting.order == NOT_GIVEN)
        settings->counting.order = DEFAULT_ORDER;
    gv_rows *corpus =
        gv_read_corpus(call, settings->corpus, &settings->tokens, &settings->files, error);
    bool ok = corpus && gv_marked_text_init(&reader, settings->tokens, settings->punctuation,
                                            call->cancel, error);
    if (!ok)
        gv_rows_close(corpus);
    ok = ok &&
         gv_kneser_ney(ngrams, corpus, &reader, &settings->counting, &report, call->cancel, error);
    gv_marked_text_free(&reader);
    if (!ok)
        return false;
    gv_json_integer(json, "tokens", report.tokens);
    gv_json_integer(json, "lines", report.lines);
    gv_json_integer(json, "skipped", report.skipped);
    gv_json_open(json, "discounts", '[');
    for (size_t n = 0; n < ngrams->order; n++) {
        gv_json_open(json, NULL, '[');
        for (size_t i = 0; i < GV_DISCOUNTS; i++)
            gv_json_real(json, NULL, report.discounts[n][i]);
        gv_json_close(json, ']');
    }
    gv_json_close(json, ']');
    return true;
}

/* Whether the built-in rules, which drop punctuation, could have given each of the words. */
static bool are_plain_words(const gv_call *call, const gv_string_table *words, bool *plain,
                            gv_error *error) {
    gv_tokenizer *tokenizer = gv_call_tokenizer(call, &(gv_token_settings){0}, error);
    *plain = tokenizer != NULL;
    for (size_t id = 0; *plain && id < words->count; id++) {
        gv_str word = words->strings[id], token;
        if (gv_str_starts(word, "<") && gv_str_ends(word, ">"))
            continue;
        *plain = gv_proceed_at(call->cancel, id, error) &&
                 gv_tokenizer_start(tokenizer, word, error) &&
                 gv_tokenizer_next(tokenizer, &token, error) &&
                 token.size + gv_str_ends(word, "'") >= word.size;
    }
    return !gv_failed(error);
}

/* Also settles how a text is split for this model. Its words may have capitals. */
static bool read_file(const gv_call *call, gv_ngrams_settings *settings, gv_ngrams *ngrams,
                      gv_error *error) {
    bool plain;
    if (settings->counting.order != NOT_GIVEN || settings->counting.min_count != 1)
        return gv_fail(error, "'order' and 'min_count' are for counting a corpus; an ARPA file is "
                              "read as it is");
    if (!gv_ngrams_read(
            ngrams, gv_read_files(call, &gv_arpa_format, settings->file, &settings->files, error),
            call->cancel, error) ||
        !are_plain_words(call, &ngrams->words, &plain, error))
        return false;
    settings->counting.order = (int64_t)ngrams->order;
    if (!plain && !settings->tokens.pattern && !settings->punctuation)
        settings->tokens.pattern = BETWEEN_SPACES;
    if (settings->tokens.fold == GV_FOLD_USUAL)
        settings->tokens.fold = GV_FOLD_NONE;
    return true;
}

/* OR FAIL spares each row a statement journal; a failed creation is undone as a whole. */
static bool store(gv_stored *table, const gv_ngrams *ngrams, const gv_ngrams_settings *settings,
                  const gv_cancel *cancel, gv_error *error) {
    gv_value header[] = {gv_integer((int64_t)ngrams->order), gv_integer((int64_t)ngrams->count - 1),
                         gv_integer(settings->tokens.fold), gv_integer(settings->punctuation),
                         gv_text_of(settings->tokens.pattern)};
    bool ok = gv_stored_run(table, "INSERT OR FAIL INTO @gvheader VALUES (?, ?, ?, ?, ?)", header,
                            GV_COUNT(header), error);
    for (size_t id = 0; ok && id < ngrams->words.count; id++)
        ok =
            gv_stored_run(table, "INSERT OR FAIL INTO @gvwords VALUES (?, ?)",
                          (gv_value[]){gv_integer((int64_t)id), gv_text(ngrams->words.strings[id])},
                          2, error) &&
            gv_proceed_at(cancel, id, error);
    for (size_t first = 1; ok && first < ngrams->count; first += GV_BLOCK_NGRAMS) {
        size_t count = gv_min_size(GV_BLOCK_NGRAMS, ngrams->count - first);
        gv_value row[] = {gv_integer((int64_t)((first - 1) / GV_BLOCK_NGRAMS)),
                          gv_integer((int64_t)gv_ngram_key(ngrams->items[first])),
                          gv_blob(ngrams->items + first, count * sizeof(gv_ngram))};
        ok = gv_stored_run(table, "INSERT OR FAIL INTO @gvblocks VALUES (?, ?, ?)", row,
                           GV_COUNT(row), error) &&
             gv_proceed(cancel, error);
    }
    return ok;
}

bool gv_ngrams_create(gv_stored *table, const gv_call *call, const void *settings,
                      gv_error *error) {
    gv_ngrams_settings used = *(const gv_ngrams_settings *)settings;
    if (!used.corpus == !used.file)
        return gv_fail(error, "give either corpus=, a text to count, or file=, an ARPA file");
    if (used.tokens.pattern && !gv_call_tokenizer(call, &used.tokens, error))
        return false;
    gv_ngrams ngrams = {0};
    gv_json report = {0};
    gv_json_open(&report, NULL, '{');
    bool ok = (used.corpus ? count_corpus(call, &used, &ngrams, &report, error)
                           : read_file(call, &used, &ngrams, error)) &&
              store(table, &ngrams, &used, call->cancel, error);
    gv_json_integer(&report, "words", (int64_t)ngrams.words.count);
    gv_json_close(&report, '}');
    ok = ok && gv_meta_record(table,
                              &(gv_provenance){call, gv_ngrams_options, &used,
                                               gv_ngrams_hash(&ngrams), &report},
                              error);
    gv_ngrams_free(&ngrams);
    gv_json_free(&report);
    return ok;
}
