/*
 *     CREATE VIRTUAL TABLE spanish USING gv_ngrams(corpus='es.txt.zst', order=3);
 *
 * A read-only table of ngram, n, logprob and backoff, whose rowids are those of phrases/ngrams.h.
 *
 *     <name>_gvheader   one row: the order, the number of n-grams, and how a text is split
 *     <name>_gvwords    id, word
 *     <name>_gvblocks   id, first_key, ngrams: GV_BLOCK_NGRAMS gv_ngram structs, from rowid 1 on,
 *                       under the gv_ngram_key of the first
 */
#ifndef GV_SQLITE_TABLES_NGRAMS_H
#define GV_SQLITE_TABLES_NGRAMS_H

#include "phrases/kneser_ney.h"
#include "phrases/language_model.h"
#include "sqlite/plumbing/stored.h"

enum { GV_BLOCK_NGRAMS = 250 }; /* a block then fills a page */

extern const gv_stored_kind gv_ngrams_kind;

/* Zero it first, and free `pattern` even after a failure. */
typedef struct {
    int64_t order, count;
    gv_token_settings tokens;
    bool punctuation;
    gv_buffer pattern;
} gv_ngrams_header;

typedef struct {
    gv_ngrams_header header;
    gv_language_model model;
} gv_stored_ngrams;

/* The model that an argument names. It lasts for the call and the call's rows. */
const gv_stored_ngrams *gv_arg_ngrams(const gv_call *call, int index, gv_error *error);

/* What the files of this table share. */

typedef struct {
    const char *corpus, *file;
    gv_kneser_ney_settings counting;
    bool punctuation;
    gv_token_settings tokens;
    gv_read_settings files;
} gv_ngrams_settings;

typedef struct {
    size_t first, count; /* the rowid of the first, and how many there are */
    gv_ngram items[GV_BLOCK_NGRAMS];
} gv_ngram_block;

extern const gv_option gv_ngrams_options[];

bool gv_ngrams_create(gv_stored *table, const gv_call *call, const void *settings, gv_error *error);
bool gv_ngrams_read_header(gv_stored *table, gv_ngrams_header *header, gv_error *error);

/* `row` is id and ngrams. */
bool gv_ngrams_unpack(gv_stored *table, const gv_value *row, gv_ngram_block *block,
                      gv_error *error);

gv_rows *gv_ngrams_scan(gv_stored *table, int column, gv_value key, gv_error *error);

#endif
