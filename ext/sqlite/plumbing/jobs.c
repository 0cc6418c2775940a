#include "sqlite/plumbing/jobs.h"

typedef struct job {
    struct job *next;
    const char *function;
    const sqlite3_context *caller; /* each call in a statement's program has its own */
    gv_buffer arguments;           /* each one's text and a NUL */
    gv_json report;
} job;

static const char JOB_LIST = 0; /* its address is the list's kind in the scope */

static void drop_job(job **link) {
    job *dropped = *link;
    *link = dropped->next;
    gv_buffer_free(&dropped->arguments);
    gv_json_free(&dropped->report);
    free(dropped);
}

static void free_jobs(void *list) {
    while (*(job **)list)
        drop_job(list);
    free(list);
}

static job **jobs_of(const gv_call *call, gv_error *error) {
    job **list = gv_scope_find(call->scope, &JOB_LIST, gv_str_of(""));
    return list ? list
                : gv_scope_keep(call->scope, &JOB_LIST, gv_str_of(""),
                                gv_alloc(1, sizeof(job *), error), free_jobs, error);
}

static bool list_arguments(const gv_call *call, gv_buffer *arguments, gv_error *error) {
    for (int i = 0; i < GV_MOST_ARGUMENTS; i++) {
        gv_str text = gv_str_of("");
        if (!gv_arg_text(call, i, &text, error) || !gv_buffer_append(arguments, text, error) ||
            !gv_buffer_append(arguments, (gv_str){"", 1}, error))
            return false;
    }
    return true;
}

static bool is_same_work(const job *done, const gv_call *call, gv_error *error) {
    gv_str rest = gv_buffer_str(&done->arguments), argument;
    for (int i = 0; i < GV_MOST_ARGUMENTS && gv_str_next(&rest, '\0', &argument); i++) {
        gv_str text = gv_str_of("");
        if (!gv_arg_text(call, i, &text, error) || !gv_str_equal(text, argument))
            return false;
    }
    return strcmp(done->function, call->name) == 0;
}

bool gv_job_is_repeat(const gv_call *call, gv_error *error) {
    job **list = jobs_of(call, error);
    const job *done = list ? *list : NULL;
    while (done && !is_same_work(done, call, error))
        done = done->next;
    if (gv_failed(error) || !done || done->caller == call->context)
        return gv_failed(error);
    gv_return_json(call, &done->report, error);
    return true;
}

static bool names(const job *done, const char *table) {
    gv_str rest = gv_buffer_str(&done->arguments), argument;
    while (gv_str_next(&rest, '\0', &argument))
        if (gv_str_is_nocase(argument, table))
            return true;
    return false;
}

bool gv_job_remember(const gv_call *call, const gv_json *report, gv_error *error) {
    job **list = jobs_of(call, error);
    job *latest = list ? gv_alloc(1, sizeof *latest, error) : NULL;
    if (!latest)
        return false;
    *latest = (job){.next = *list, .function = call->name, .caller = call->context};
    *list = latest;
    gv_json_raw(&latest->report, NULL, gv_buffer_str(&report->text));
    if (!gv_json_check(&latest->report, error) || !list_arguments(call, &latest->arguments, error))
        return false;
    for (job **link = &latest->next; *link;)
        if (names(*link, latest->arguments.data))
            drop_job(link);
        else
            link = &(*link)->next;
    return true;
}
