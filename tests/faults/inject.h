/* Makes the n-th occurrence of one kind of event fail. */
#ifndef GV_TESTS_INJECT_H
#define GV_TESTS_INJECT_H

#include <sqlite3.h>
#include <stdbool.h>

typedef enum {
    OWN_MEMORY,    /* one of gramvec's allocations fails */
    SQLITE_MEMORY, /* one of SQLite's does */
    INTERRUPT,     /* sqlite3_interrupt is called */
    PROGRESS,      /* the progress handler asks to stop */
    FULL_DISK,     /* the disk fills up: from this write on, no file can grow */
    KILL,          /* the process is killed at a write */
    FAULT_COUNT,
} fault;

extern const char *const FAULT_NAMES[FAULT_COUNT];

/* Before any other use of SQLite. */
void inject_install(void);

/* Starts counting events, and fails the one numbered `at`, from 1; none if it is 0. */
void inject_arm(sqlite3 *db, fault kind, long at);

/* Returns how many events there were. */
long inject_disarm(sqlite3 *db);

#endif
