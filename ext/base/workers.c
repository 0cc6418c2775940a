#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/number.h"

typedef struct {
    gv_task *task;
    void *state;
    size_t count;
    atomic_size_t next; /* the first task that nobody has taken */
    atomic_bool failed;
    gv_error *error; /* written by the first worker to fail */
} task_queue;

typedef struct {
    task_queue *queue;
    size_t index;
    pthread_t thread;
} worker;

static void drain(task_queue *queue, size_t worker_index, const gv_cancel *cancel) {
    gv_error error;
    gv_error_clear(&error);
    while (!atomic_load(&queue->failed)) {
        size_t task = atomic_fetch_add(&queue->next, 1);
        if (task >= queue->count)
            return;
        if (gv_proceed(cancel, &error) && queue->task(queue->state, task, worker_index, &error))
            continue;
        if (!atomic_exchange(&queue->failed, true))
            *queue->error = error;
    }
}

static void *run_worker(void *argument) {
    worker *self = argument;
    drain(self->queue, self->index, NULL);
    return NULL;
}

/* Returns how many started. Fewer than wanted only makes the work slower. */
static size_t start_workers(task_queue *queue, worker *workers, size_t wanted) {
    /* The host's signal handlers must keep running on the host's own threads. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    size_t started = 0;
    for (; started < wanted; started++) {
        workers[started] = (worker){.queue = queue, .index = started + 1};
        if (pthread_create(&workers[started].thread, NULL, run_worker, &workers[started]) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

bool gv_run_tasks(gv_task *task, void *state, size_t count, size_t threads, const gv_cancel *cancel,
                  gv_error *error) {
    task_queue queue = {.task = task, .state = state, .count = count, .error = error};
    worker *workers = NULL;
    size_t started = 0;
    threads = gv_min_size(threads, count);
    if (threads > 1) {
        workers = gv_alloc(threads - 1, sizeof *workers, error);
        if (!workers)
            return false;
        started = start_workers(&queue, workers, threads - 1);
    }
    drain(&queue, 0, cancel);
    for (size_t i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    free(workers);
    return !atomic_load(&queue.failed);
}

/* The cgroup's CPU quota in cores, rounded up, or SIZE_MAX when it has none. */
static size_t quota_cores(void) {
    char line[64] = "";
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file)
        return SIZE_MAX;
    bool read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    gv_str fields[2];
    int64_t quota, period;
    if (!read || gv_str_split(gv_str_trim(gv_str_of(line)), ' ', fields, 2) != 2 ||
        !gv_parse_integer(fields[0], &quota) || !gv_parse_integer(fields[1], &period) ||
        quota <= 0 || period <= 0)
        return SIZE_MAX;
    return (size_t)((quota + period - 1) / period);
}

size_t gv_usable_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return gv_min_size(gv_min_size(cores > 0 ? (size_t)cores : 1, quota_cores()), GV_MAX_THREADS);
}
