#include "corpus/id_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum { TAIL_IDS = 1 << 18 };

static bool refuse(const gv_id_file *file, const char *action, int code, gv_error *error) {
    return gv_fail(error,
                   "cannot %s a temporary file in '%.400s': %s; set the option temp_dir to a "
                   "directory with room for 4 bytes a token",
                   action, file->directory, strerror(code));
}

static bool open_unnamed(gv_id_file *file, gv_error *error) {
    char path[PATH_MAX];
    if (file->opened)
        return true;
    if (snprintf(path, sizeof path, "%s/gramvec-XXXXXX", file->directory) >= (int)sizeof path)
        return refuse(file, "create", ENAMETOOLONG, error);
    file->descriptor = mkostemp(path, O_CLOEXEC);
    if (file->descriptor < 0)
        return refuse(file, "create", errno, error);
    file->opened = true;
    unlink(path);
    return true;
}

const char *gv_temporary_directory(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

bool gv_id_file_init(gv_id_file *file, const char *directory, gv_error *error) {
    *file = (gv_id_file){.directory = gv_temporary_directory(),
                         .tail = gv_alloc(TAIL_IDS, sizeof *file->tail, error)};
    if (!file->tail || !directory)
        return file->tail != NULL;
    /* A directory that the user named is tried at once, however small the corpus. */
    file->directory = directory;
    return *directory ? open_unnamed(file, error) : refuse(file, "create", ENOENT, error);
}

static bool write_tail(gv_id_file *file, gv_error *error) {
    if (!open_unnamed(file, error))
        return false;
    const char *bytes = (const char *)file->tail;
    for (size_t done = 0, size = file->tail_count * sizeof *file->tail; done < size;) {
        ssize_t wrote = write(file->descriptor, bytes + done, size - done);
        if (wrote < 0 && errno != EINTR)
            return refuse(file, "write", errno, error);
        done += wrote < 0 ? 0 : (size_t)wrote;
    }
    file->written += file->tail_count;
    file->tail_count = 0;
    return true;
}

bool gv_id_file_append(gv_id_file *file, const uint32_t *ids, size_t count, gv_error *error) {
    while (count > 0) {
        if (file->tail_count == TAIL_IDS && !write_tail(file, error))
            return false;
        size_t part = gv_min_size(count, TAIL_IDS - file->tail_count);
        memcpy(file->tail + file->tail_count, ids, part * sizeof *ids);
        file->tail_count += part;
        ids += part;
        count -= part;
    }
    return true;
}

bool gv_id_file_check_room(gv_id_file *file, uint64_t count, gv_error *error) {
    struct statvfs disk;
    if (count <= TAIL_IDS)
        return true;
    if (!open_unnamed(file, error))
        return false;
    bool known = fstatvfs(file->descriptor, &disk) == 0 && disk.f_blocks > 0;
    return !known || count <= (uint64_t)disk.f_bavail * disk.f_frsize / sizeof(uint32_t) ||
           refuse(file, "write", ENOSPC, error);
}

bool gv_id_file_read(const gv_id_file *file, uint64_t first, size_t count, uint32_t *ids,
                     gv_error *error) {
    size_t on_disk = first < file->written ? gv_min_size(count, file->written - first) : 0;
    for (size_t done = 0, size = on_disk * sizeof *ids; done < size;) {
        ssize_t got = pread(file->descriptor, (char *)ids + done, size - done,
                            (off_t)(first * sizeof *ids + done));
        if (got == 0 || (got < 0 && errno != EINTR))
            return refuse(file, "read", got == 0 ? EIO : errno, error);
        done += got < 0 ? 0 : (size_t)got;
    }
    if (count > on_disk)
        memcpy(ids + on_disk, file->tail + (first + on_disk - file->written),
               (count - on_disk) * sizeof *ids);
    return true;
}

void gv_id_file_free(gv_id_file *file) {
    if (file->opened)
        close(file->descriptor);
    free(file->tail);
    *file = (gv_id_file){0};
}
