#include "formats/file_glob.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int is_fault(const char *path, int code) {
    (void)path;
    return code != ENOENT && code != ENOTDIR;
}

/* `found` starts zeroed, and needs globfree. */
static bool match(const char *pattern, glob_t *found, gv_error *error) {
    int result = glob(pattern, GLOB_NOSORT | GLOB_TILDE, is_fault, found);
    if (result == GLOB_NOSPACE)
        return gv_fail_memory(error);
    return result != GLOB_ABORTED ||
           gv_fail(error, "cannot list a folder of '%s': %s", pattern, strerror(errno));
}

/*
 * glob(3) passes over a closed folder when a plain name follows it in the pattern, and never
 * says which folder failed. So each level of folders is matched and tried by itself.
 */
static bool check_folders(const char *pattern, gv_error *error) {
    gv_buffer level = {0};
    for (const char *slash = pattern; !gv_failed(error) && (slash = strchr(slash, '/'));) {
        slash++;
        int mode = strcspn(slash, "*?[") < strcspn(slash, "/") ? R_OK | X_OK : X_OK;
        glob_t found = {0};
        if (gv_buffer_set(&level, (gv_str){pattern, (size_t)(slash - pattern)}, error) &&
            match(level.data, &found, error))
            for (size_t i = 0; i < found.gl_pathc && !gv_failed(error); i++)
                if (gv_str_ends(gv_str_of(found.gl_pathv[i]), "/") &&
                    faccessat(AT_FDCWD, found.gl_pathv[i], mode, AT_EACCESS) != 0 &&
                    is_fault(NULL, errno))
                    gv_error_set(error, GV_INVALID, "cannot read the folder '%s' of '%s': %s",
                                 found.gl_pathv[i], pattern, strerror(errno));
        globfree(&found);
    }
    gv_buffer_free(&level);
    return !gv_failed(error);
}

bool gv_file_list_expand(gv_file_list *list, const char *pattern, gv_error *error) {
    if (faccessat(AT_FDCWD, pattern, F_OK, AT_EACCESS) == 0) { /* a real name may hold brackets */
        *list = (gv_file_list){&list->literal.data, .count = 1};
        return gv_buffer_set(&list->literal, gv_str_of(pattern), error);
    }
    if (strstr(pattern, "**"))
        return gv_fail(error, "'%s': ** does not search subfolders; write */ for each level",
                       pattern);
    if (!check_folders(pattern, error) || !match(pattern, &list->found, error))
        return false;
    list->paths = list->found.gl_pathv;
    if ((list->count = list->found.gl_pathc) > 0) /* glob(3) would sort in the locale's order */
        qsort(list->paths, list->count, sizeof *list->paths, compare_paths);
    return true;
}

void gv_file_list_free(gv_file_list *list) {
    globfree(&list->found);
    gv_buffer_free(&list->literal);
    *list = (gv_file_list){0};
}

bool gv_file_exists(const char *pattern) {
    gv_file_list list = {0};
    gv_error fault = {0};
    bool exists = !gv_file_list_expand(&list, pattern, &fault) || list.count > 0;
    gv_file_list_free(&list);
    return exists;
}
