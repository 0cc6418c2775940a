#include "formats/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/cancel.h"

enum { NEW_FILE_MODE = 0666, PERMISSIONS = 0777, BUFFER_BYTES = 1 << 18 };

static bool fail_with_errno(const gv_output_file *file, gv_error *error) {
    return errno == ENOMEM
               ? gv_fail_memory(error)
               : gv_fail(error, "cannot write '%.400s': %s", file->path, strerror(errno));
}

/* Beside the target, since a rename cannot cross file systems. mkstemp would ignore the umask. */
static bool create_temporary(gv_output_file *file) {
    static _Atomic unsigned count;
    const char *slash = strrchr(file->target, '/');
    snprintf(file->temporary, sizeof file->temporary, "%.*s.gramvec-%ld-%u-%.6f.part",
             slash ? (int)(slash + 1 - file->target) : 0, file->target, (long)getpid(), count++,
             gv_seconds());
    file->descriptor =
        open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (file->descriptor < 0)
        file->temporary[0] = '\0';
    return file->descriptor >= 0;
}

bool gv_output_file_open(gv_output_file *file, const char *path, bool gzip, gv_error *error) {
    struct stat old;
    file->path = path;
    snprintf(file->target, PATH_MAX, "%s", path); /* stat refuses a longer one */
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return gv_fail(error, "cannot write '%.400s': it is a %s; name an ordinary file", path,
                       S_ISDIR(old.st_mode) ? "directory" : "device or a pipe");
    bool writable =
        exists ? access(path, W_OK) == 0 && realpath(path, file->target) : errno == ENOENT && *path;
    if (!writable || !create_temporary(file))
        return fail_with_errno(file, error);
    if (exists)
        (void)fchmod(file->descriptor, old.st_mode & PERMISSIONS); /* some file systems have none */
    if ((file->stream = gzdopen(file->descriptor, gzip ? "w" : "wT"))) /* T is for plain bytes */
        return gzbuffer(file->stream, BUFFER_BYTES) == 0;
    close(file->descriptor);
    return gv_fail_memory(error);
}

bool gv_output_file_check(gv_output_file *file, bool last, gv_error *error) {
    int fault;
    if (last)
        gzflush(file->stream, Z_FINISH);
    gzerror(file->stream, &fault);
    return (!fault && (!last || fsync(file->descriptor) == 0)) || fail_with_errno(file, error);
}

bool gv_output_file_commit(gv_output_file *file, gv_error *error) {
    if (rename(file->temporary, file->target) != 0)
        return fail_with_errno(file, error);
    file->temporary[0] = '\0';
    return true;
}

void gv_output_file_close(gv_output_file *file) {
    gzclose(file->stream);
    if (file->temporary[0])
        unlink(file->temporary);
}
