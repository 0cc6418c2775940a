#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAME_TRIES = 1000, NEW_FILE_MODE = 0666, PERMISSIONS = 0777 };

static bool fail_with_errno(const gv_output_file *file, gv_error *error) {
    return errno == ENOMEM
               ? gv_fail_memory(error)
               : gv_fail(error, "cannot write '%.400s': %s", file->path, strerror(errno));
}

/* In the target's directory, since a rename cannot cross file systems. */
static bool create_temporary(gv_output_file *file, gv_error *error) {
    const char *slash = strrchr(file->target.data, '/');
    gv_str directory = {file->target.data, slash ? (size_t)(slash + 1 - file->target.data) : 0};
    for (int try = 0; file->descriptor < 0; try++) {
        char name[64];
        snprintf(name, sizeof name, ".gramvec-%ld-%d.part", (long)getpid(), try);
        if (!gv_buffer_set(&file->temporary, directory, error) ||
            !gv_buffer_append(&file->temporary, gv_str_of(name), error))
            break;
        file->descriptor =
            open(file->temporary.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (file->descriptor < 0 && (errno != EEXIST || try == MOST_NAME_TRIES)) {
            fail_with_errno(file, error);
            break;
        }
    }
    if (file->descriptor < 0)
        file->temporary.size = 0;
    return file->descriptor >= 0;
}

bool gv_output_file_open(gv_output_file *file, const char *path, gv_error *error) {
    *file = (gv_output_file){.path = path, .descriptor = -1};
    struct stat old;
    char resolved[PATH_MAX];
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return gv_fail(error, "cannot write '%.400s': it is a %s; name an ordinary file", path,
                       S_ISDIR(old.st_mode) ? "directory" : "device or a pipe");
    if (exists ? access(path, W_OK) != 0 || !realpath(path, resolved) : errno != ENOENT || !*path)
        return fail_with_errno(file, error);
    if (!gv_buffer_set(&file->target, gv_str_of(exists ? resolved : path), error) ||
        !create_temporary(file, error))
        return false;
    if (exists)
        (void)fchmod(file->descriptor, old.st_mode & PERMISSIONS); /* some file systems have none */
    return true;
}

bool gv_output_file_write(gv_output_file *file, gv_str bytes, gv_error *error) {
    while (bytes.size > 0) {
        ssize_t size = write(file->descriptor, bytes.data, bytes.size);
        if (size < 0 && errno != EINTR)
            return fail_with_errno(file, error);
        bytes = gv_str_from(bytes, size < 0 ? 0 : (size_t)size);
    }
    return true;
}

bool gv_output_file_commit(gv_output_file *file, gv_error *error) {
    if (fsync(file->descriptor) != 0 || rename(file->temporary.data, file->target.data) != 0)
        return fail_with_errno(file, error);
    file->temporary.size = 0;
    return true;
}

void gv_output_file_close(gv_output_file *file) {
    if (file->descriptor >= 0)
        close(file->descriptor);
    if (file->temporary.size > 0)
        unlink(file->temporary.data);
    gv_buffer_free(&file->target);
    gv_buffer_free(&file->temporary);
}
