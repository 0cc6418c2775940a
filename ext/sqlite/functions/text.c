/*
 *     SELECT gv_fold('Dell’Acqua');
 *     SELECT position, token FROM gv_tokenize('Il viaggio è stato lungo');
 *     SELECT text FROM gv_read_text('it-*.txt.zst');
 *     SELECT word, count FROM gv_vocab('it-*.txt.zst');
 */
#include "base/row_list.h"
#include "formats/corpus_file.h"
#include "sqlite/plumbing/corpus.h"
#include "sqlite/registry.h"
#include "text/fold.h"
#include "text/vocabulary.h"

static bool fold(const gv_call *call, gv_error *error) {
    gv_str text = {0};
    gv_token_settings settings;
    if (!gv_arg_text(call, 0, &text, error) ||
        !gv_arg_options(call, 1, &settings, sizeof settings, error))
        return false;
    if (settings.fold == GV_FOLD_NONE)
        return gv_return(call, gv_text(text));
    gv_buffer folded = {0};
    bool ok = gv_fold_as(settings.fold, text, &folded, call->cancel, error) &&
              gv_return(call, gv_text(gv_buffer_str(&folded)));
    gv_buffer_free(&folded);
    return ok;
}

typedef struct {
    gv_rows rows;
    gv_tokenizer *tokenizer; /* of the cursor's own scope, so nothing else moves it */
    gv_value values[2];
} token_rows;

static bool next_token(gv_rows *rows, gv_error *error) {
    gv_str token;
    if (!gv_tokenizer_next(((token_rows *)rows)->tokenizer, &token, error))
        return false;
    rows->values[0] = gv_integer(rows->values[0].integer + 1);
    rows->values[1] = gv_text(token);
    return true;
}

static gv_rows *tokenize(const gv_call *call, gv_error *error) {
    gv_str text = {0};
    gv_token_settings settings;
    if (!gv_arg_text(call, 0, &text, error) ||
        !gv_arg_options(call, 1, &settings, sizeof settings, error))
        return NULL;
    gv_tokenizer *tokenizer = gv_call_tokenizer(call, &settings, error);
    if (!tokenizer || !gv_tokenizer_start(tokenizer, text, error))
        return NULL;
    token_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_token, .close = gv_rows_free, .values = self->values};
    self->tokenizer = tokenizer;
    return &self->rows;
}

static const gv_option TEXT_OPTIONS[] = GV_READER_OPTIONS(GV_CORPUS_FORMAT_NAMES);

static gv_rows *read_text(const gv_call *call, gv_error *error) {
    return gv_call_reader(call, &gv_corpus_format, error);
}

typedef struct {
    int64_t min_count;
    gv_token_settings tokens;
    gv_read_settings files;
} vocab_settings;

static const gv_option VOCAB_OPTIONS[] = {
    GV_INTEGER_OPTION(vocab_settings, min_count, 1, 0, GV_MAX_TOKENS, "leaves out rarer words"),
    GV_OPTION_GROUP(vocab_settings, tokens, gv_token_options),
    GV_OPTION_GROUP(vocab_settings, files, gv_file_options),
    {0},
};

static gv_rows *ranked_rows(const gv_vocabulary *vocabulary, int64_t min_count,
                            const gv_cancel *cancel, gv_error *error) {
    size_t count = 0;
    uint32_t *ids = gv_vocabulary_ranking(vocabulary, min_count, &count, cancel, error);
    gv_row_list *list = ids ? gv_row_list_new(2, error) : NULL;
    bool ok = list != NULL;
    for (size_t i = 0; ok && i < count; i++) {
        gv_value row[] = {gv_text(vocabulary->words.strings[ids[i]]),
                          gv_integer(vocabulary->counts[ids[i]])};
        ok = gv_row_list_add(list, row, error) && gv_proceed_at(cancel, i, error);
    }
    free(ids);
    return gv_row_list_finish(list, ok);
}

static gv_rows *vocab(const gv_call *call, gv_error *error) {
    const char *corpus = "";
    vocab_settings settings;
    if (!gv_arg_string(call, 0, &corpus, error) ||
        !gv_arg_options(call, 1, &settings, sizeof settings, error))
        return NULL;
    gv_tokenizer *tokenizer = NULL;
    gv_rows *texts =
        gv_read_corpus_tokens(call, corpus, settings.tokens, &settings.files, &tokenizer, error);
    gv_vocabulary vocabulary = {0};
    gv_rows *rows = NULL;
    if (gv_vocabulary_count(&vocabulary, texts, tokenizer, call->cancel, error))
        rows = ranked_rows(&vocabulary, settings.min_count, call->cancel, error);
    gv_vocabulary_free(&vocabulary);
    return rows;
}

const gv_function gv_text_functions[] = {
    {"gv_fold", "text, options", 1, GV_PURE, .scalar = fold, .options = gv_fold_options,
     .summary = "Text in the form in which gramvec compares words."},
    {"gv_tokenize", "text, options", 1, GV_PURE, .rows = tokenize,
     .columns = "position INTEGER, token TEXT", .options = gv_token_options,
     .summary = "The tokens of a text."},
    {"gv_read_text", "path, options", 1, GV_UNTRUSTED, .rows = read_text,
     .columns = "text TEXT, file TEXT, line INTEGER", .options = TEXT_OPTIONS,
     .summary = "The lines of a corpus file."},
    {"gv_vocab", "corpus, options", 1, GV_READS_TABLES, .rows = vocab,
     .columns = "word TEXT, count INTEGER", .options = VOCAB_OPTIONS,
     .summary = "The words of a corpus with their counts, commonest first."},
    {0},
};
