#include "inject.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const FAULT_NAMES[FAULT_COUNT] = {"own-memory", "sqlite-memory", "interrupt",
                                              "progress",   "full-disk",     "kill"};

static fault armed = FAULT_COUNT;
static long failing;
static atomic_long events;
static sqlite3_mem_methods sqlite_memory;

static bool strikes(fault kind) {
    return armed == kind && ++events == failing;
}

/* The linker's --wrap sends gramvec's allocations here, under these reserved names. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
int __real_posix_memalign(void **block, size_t alignment, size_t size);

void *__wrap_calloc(size_t count, size_t size) {
    return strikes(OWN_MEMORY) ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return strikes(OWN_MEMORY) ? NULL : __real_realloc(block, size);
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    return strikes(OWN_MEMORY) ? ENOMEM : __real_posix_memalign(block, alignment, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void *allocate(int size) {
    return strikes(SQLITE_MEMORY) ? NULL : sqlite_memory.xMalloc(size);
}

static void *reallocate(void *block, int size) {
    return strikes(SQLITE_MEMORY) ? NULL : sqlite_memory.xRealloc(block, size);
}

static ssize_t write_at(int descriptor, const void *bytes, size_t size, off_t offset) {
    struct stat status;
    if (strikes(KILL))
        raise(SIGKILL);
    if (armed == FULL_DISK && fstat(descriptor, &status) == 0 &&
        offset + (off_t)size > status.st_size && ++events >= failing && failing > 0) {
        errno = ENOSPC;
        return -1;
    }
    return pwrite(descriptor, bytes, size, offset);
}

static int on_progress(void *db) {
    if (strikes(INTERRUPT))
        sqlite3_interrupt(db);
    return strikes(PROGRESS);
}

void inject_install(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &sqlite_memory);
    sqlite3_mem_methods faulty = sqlite_memory;
    faulty.xMalloc = allocate;
    faulty.xRealloc = reallocate;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
    sqlite3_vfs *files = sqlite3_vfs_find(NULL);
    files->xSetSystemCall(files, "pwrite", (sqlite3_syscall_ptr)write_at);
    files->xSetSystemCall(files, "pwrite64", (sqlite3_syscall_ptr)write_at);
}

void inject_arm(sqlite3 *db, fault kind, long at) {
    if (kind == INTERRUPT || kind == PROGRESS)
        sqlite3_progress_handler(db, 1, on_progress, db);
    events = 0;
    failing = at;
    armed = kind;
}

long inject_disarm(sqlite3 *db) {
    armed = FAULT_COUNT;
    sqlite3_progress_handler(db, 0, NULL, NULL);
    return events;
}
