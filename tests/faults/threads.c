/*
 *     threads DATABASE STATEMENT...
 *
 * Several connections to one database run every statement at once, each on its own thread and from
 * its own starting point, and must all get the results that one connection gets alone.
 */
#include <pthread.h>

#include "host.h"

enum { CONNECTIONS = 3, MOST_STATEMENTS = 256 };

static const char *path;
static char **statements;
static int count;
static uint64_t expected[MOST_STATEMENTS];

static void *run_all(void *first) {
    sqlite3 *db = host_open(path);
    for (int step = 0; step < count; step++) {
        int at = (*(int *)first + step) % count;
        if (host_expect(db, statements[at]) != expected[at]) {
            fprintf(stderr, "another result for: %s\n", statements[at]);
            exit(EXIT_FAILURE);
        }
    }
    CHECK(sqlite3_close(db) == SQLITE_OK);
    return NULL;
}

int main(int argc, char **argv) {
    CHECK(argc > 2 && argc - 2 <= MOST_STATEMENTS);
    path = argv[1];
    statements = argv + 2;
    count = argc - 2;
    sqlite3 *db = host_open(path);
    host_expect(db, "PRAGMA journal_mode = WAL");
    for (int at = 0; at < count; at++)
        expected[at] = host_expect(db, statements[at]);
    pthread_t threads[CONNECTIONS];
    int firsts[CONNECTIONS];
    for (int i = 0; i < CONNECTIONS; i++) {
        firsts[i] = i * i * count / (CONNECTIONS * CONNECTIONS * 2);
        CHECK(pthread_create(&threads[i], NULL, run_all, &firsts[i]) == 0);
    }
    for (int i = 0; i < CONNECTIONS; i++)
        pthread_join(threads[i], NULL);
    CHECK(sqlite3_close(db) == SQLITE_OK);
    return 0;
}
