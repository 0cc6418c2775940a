/*
 * Debian's archives of Jansson and bzip2 are compiled for programs, and expect the standard streams
 * to lie in the same file. The portable library is linked with --wrap, which sends them to these.
 */
#include <stdio.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's own names */
extern FILE *__real_stdin, *__real_stdout, *__real_stderr;
FILE *__wrap_stdin, *__wrap_stdout, *__wrap_stderr;
/* NOLINTEND(bugprone-reserved-identifier) */

__attribute__((constructor)) static void copy_streams(void) {
    __wrap_stdin = __real_stdin;
    __wrap_stdout = __real_stdout;
    __wrap_stderr = __real_stderr;
}
