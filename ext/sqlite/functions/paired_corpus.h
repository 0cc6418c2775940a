/* A corpus as gv_train and gv_context_pairs both see it: read, rewritten and ready to be paired. */
#ifndef GV_SQLITE_PAIRED_CORPUS_H
#define GV_SQLITE_PAIRED_CORPUS_H

#include "base/json.h"
#include "corpus/map_effect.h"
#include "corpus/pairing.h"
#include "sqlite/plumbing/corpus.h"

typedef struct {
    gv_pairing_settings pairing; /* `sample` is negative if it was not given */
    int contexts;
    const char *feature;
    const char *context_map, *target_map;
    const char *temp_dir;
    gv_token_settings tokens;
    gv_read_settings files;
} gv_paired_settings;

extern const gv_option gv_paired_options[];

/* Zero it first, and free it even after a failure. */
typedef struct {
    bool only_shown; /* set by who lists the pairs, for whom a map that does nothing is no error */
    bool as_given;   /* the words are a table of pairs', and so were not folded */
    gv_encoded_corpus corpus;
    const gv_context_map *map, *target_map;
    gv_map_effect effect; /* of `map` */
    gv_pairing pairing;
} gv_paired_corpus;

/* Reads the maps, and the corpus that the argument at `index` names. */
bool gv_paired_read(const gv_call *call, int index, gv_paired_settings *settings, size_t threads,
                    gv_paired_corpus *input, gv_error *error);

/* Fills `pairing`. It is a step of its own because `sample` follows the size of what was read. */
bool gv_paired_prepare(const gv_call *call, const gv_paired_settings *settings,
                       gv_paired_corpus *input, gv_error *error);

/* Adds what is known of the corpus to the open object of a training report. */
void gv_paired_report(const gv_paired_corpus *input, gv_json *report);

/* Of the corpus and its maps. */
uint64_t gv_paired_hash(const gv_paired_corpus *input);

void gv_paired_free(gv_paired_corpus *input);

#endif
