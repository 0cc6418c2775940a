/* Hashes of contents. Names and dates play no part, so a renamed corpus is the same corpus. */
#ifndef GV_SQLITE_STUDY_FINGERPRINT_H
#define GV_SQLITE_STUDY_FINGERPRINT_H

#include "sqlite/plumbing/table_name.h"
#include "sqlite/study/script.h"

typedef struct {
    char text[17];
} gv_fingerprint;

gv_fingerprint gv_fingerprint_of(uint64_t hash);

/* Each of these goes on from `*hash`. */
void gv_hash_value(gv_value value, uint64_t *hash);
bool gv_hash_query(const gv_study *study, const char *sql, const gv_variables *variables,
                   uint64_t *hash, gv_error *error);

/* A stored gramvec table is not read: its generation changes with every write. */
bool gv_hash_table(const gv_study *study, const gv_table_name *table, uint64_t *hash,
                   gv_error *error);

/* The bytes of the files that `pattern` names. Anything but a regular file is refused. */
bool gv_hash_files(const gv_study *study, const char *pattern, uint64_t *hash, gv_error *error);

#endif
