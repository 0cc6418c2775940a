#include "base/embedded.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/str.h"

enum { LONGEST_PATH = 128 };

const char *gv_embedded_text(const char *format, ...) {
    char path[LONGEST_PATH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++)
        if (gv_str_is_nocase(gv_str_of(path), file->path))
            return file->text;
    return NULL;
}
