/*
 * A long sequence of 32-bit ids that is written once and then read anywhere, by any number of
 * threads. All but its last megabyte lies in a temporary file that has no name, and so is gone
 * however the process ends.
 */
#ifndef GV_CORPUS_ID_FILE_H
#define GV_CORPUS_ID_FILE_H

#include <stdint.h>

#include "base/memory.h"

typedef struct {
    const char *directory;
    bool opened;
    int descriptor;
    uint64_t written; /* ids in the file */
    uint32_t *tail;   /* the ids after those */
    size_t tail_count;
} gv_id_file;

/* The system's: $TMPDIR, else /tmp. */
const char *gv_temporary_directory(void);

/* `directory` is NULL for the system's, and must outlive the file. Free it even after a failure. */
bool gv_id_file_init(gv_id_file *file, const char *directory, gv_error *error);

bool gv_id_file_append(gv_id_file *file, const uint32_t *ids, size_t count, gv_error *error);

/* Fails if the disk has no room for `count` more ids. */
bool gv_id_file_check_room(gv_id_file *file, uint64_t count, gv_error *error);

static inline uint64_t gv_id_file_size(const gv_id_file *file) {
    return file->written + file->tail_count;
}

/* The range must lie within the sequence. */
bool gv_id_file_read(const gv_id_file *file, uint64_t first, size_t count, uint32_t *ids,
                     gv_error *error);

/* Takes a zeroed file too. */
void gv_id_file_free(gv_id_file *file);

#endif
