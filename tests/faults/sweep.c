/*
 *     sweep FAULT POINTS DATABASE BEFORE STATEMENT STATE
 *
 * Runs the SQL in BEFORE and then STATEMENT on fresh copies of DATABASE, with FAULT (inject.h)
 * striking the statement at each place in turn, or at POINTS places spread evenly. Each time, the
 * statement must give its usual result or an error; the query STATE must see all of its effect or
 * none; the connection must still work; and nothing may be left behind. Prints how many runs failed
 * with an error.
 */
#include <dirent.h>
#include <glob.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host.h"
#include "inject.h"

#define COPY "sweep.db"

typedef struct {
    fault kind;
    const char *before, *statement, *state;
    char *image; /* the database */
    size_t size;
    uint64_t result, old_state, new_state; /* hashes from a run with no fault */
} trial;

static long struck_at;

static void say_where(void) {
    if (struck_at > 0)
        fprintf(stderr, "with the fault at point %ld\n", struck_at);
}

static void read_image(trial *self, const char *path) {
    FILE *file = fopen(path, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0);
    self->size = (size_t)ftell(file);
    rewind(file);
    CHECK((self->image = malloc(self->size)) && fread(self->image, self->size, 1, file) == 1);
    fclose(file);
}

static sqlite3 *open_copy(const trial *self) {
    FILE *file = fopen(COPY, access(COPY, F_OK) == 0 ? "r+b" : "wb");
    CHECK(file && fwrite(self->image, self->size, 1, file) == 1 && fclose(file) == 0);
    CHECK(truncate(COPY, (off_t)self->size) == 0);
    sqlite3 *db = host_open(COPY);
    host_expect(db, self->before);
    return db;
}

static int count_entries(const char *path) {
    int count = 0;
    DIR *directory = opendir(path);
    CHECK(directory);
    while (readdir(directory))
        count++;
    closedir(directory);
    return count;
}

static void check_afterwards(const trial *self, sqlite3 *db, bool failed) {
    if (!sqlite3_get_autocommit(db))
        host_expect(db, "COMMIT");
    uint64_t state = host_expect(db, self->state);
    /* Only SQLite's own last steps, or a kill, can fail a statement whose write is complete. */
    bool may_be_done = !failed || self->kind != OWN_MEMORY;
    CHECK((failed && state == self->old_state) || (may_be_done && state == self->new_state));
    if (self->old_state != self->new_state)
        CHECK(host_expect(db, "PRAGMA integrity_check") == host_expect(db, "SELECT 'ok'"));
    if (failed && state == self->old_state) {
        CHECK(host_expect(db, self->statement) == self->result);
        CHECK(host_expect(db, self->state) == self->new_state);
    }
    CHECK(sqlite3_close(db) == SQLITE_OK);
}

/* A writer saves what it cannot store. */
static void remove_saved_vectors(void) {
    glob_t found = {0};
    glob(COPY "-unsaved-*", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        CHECK(unlink(found.gl_pathv[i]) == 0);
    globfree(&found);
}

static bool run_struck(const trial *self, long at) {
    sqlite3 *db = open_copy(self);
    uint64_t result;
    inject_arm(db, self->kind, at);
    int code = host_run(db, self->statement, &result);
    char message[64];
    snprintf(message, sizeof message, "%s", sqlite3_errmsg(db));
    inject_disarm(db);
    CHECK(code != SQLITE_OK || result == self->result);
    if (code != SQLITE_OK && self->kind == OWN_MEMORY)
        CHECK(code == SQLITE_NOMEM);
    if (code == SQLITE_INTERRUPT)
        CHECK(strcmp(message, "interrupted") == 0);
    if (code != SQLITE_OK && self->kind == FULL_DISK) {
        CHECK(code == SQLITE_FULL);
        remove_saved_vectors();
    }
    check_afterwards(self, db, code != SQLITE_OK);
    return code != SQLITE_OK;
}

static bool run_killed(const trial *self, long at) {
    int status;
    pid_t child = fork();
    if (child == 0) {
        run_struck(self, at);
        _exit(EXIT_SUCCESS);
    }
    CHECK(waitpid(child, &status, 0) == child && (WIFSIGNALED(status) || status == 0));
    check_afterwards(self, host_open(COPY), WIFSIGNALED(status));
    return WIFSIGNALED(status);
}

/* Returns how many places the fault has to strike. */
static long run_unharmed(trial *self) {
    sqlite3 *db = open_copy(self);
    self->old_state = host_expect(db, self->state);
    CHECK(sqlite3_close(db) == SQLITE_OK);
    db = open_copy(self);
    inject_arm(db, self->kind, 0);
    self->result = host_expect(db, self->statement);
    long places = inject_disarm(db);
    self->new_state = host_expect(db, self->state);
    CHECK(sqlite3_close(db) == SQLITE_OK);
    return places;
}

int main(int argc, char **argv) {
    CHECK(argc == 7);
    trial self = {.before = argv[4], .statement = argv[5], .state = argv[6]};
    while (strcmp(argv[1], FAULT_NAMES[self.kind]) != 0)
        CHECK(++self.kind < FAULT_COUNT);
    atexit(say_where);
    inject_install();
    read_image(&self, argv[3]);
    long places = run_unharmed(&self), points = strtol(argv[2], NULL, 10), errors = 0;
    int files = count_entries("."), descriptors = count_entries("/proc/self/fd");
    sqlite3_int64 memory = sqlite3_memory_used();
    if (points > places)
        points = places;
    for (long point = 0; point < points; point++) {
        struck_at = 1 + point * places / points;
        errors += (self.kind == KILL ? run_killed : run_struck)(&self, struck_at);
        CHECK(sqlite3_memory_used() == memory);
        CHECK(count_entries(".") == files && count_entries("/proc/self/fd") == descriptors);
    }
    struck_at = 0;
    free(self.image);
    printf("%ld\n", errors);
    return 0;
}
