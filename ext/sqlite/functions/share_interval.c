/*
 *     SELECT gv_share_interval(outcome = 'nsubj_PP', segment) FROM links;
 *     SELECT gv_share_difference(machine, human, segment) FROM pairs;
 */
#include "base/string_table.h"
#include "sqlite/functions/estimates.h"
#include "sqlite/registry.h"
#include "statistics/share.h"

typedef struct {
    gv_string_table names; /* each cluster's type and bytes */
    gv_cluster *clusters;
    size_t capacity;
    gv_buffer name;
    gv_resampling settings; /* those of the group's first row */
    int64_t cases;
} share_state;

/* Two values get one name when GROUP BY would join them: 1 and 1.0, but not '1'. */
static bool name_cluster(sqlite3_value *value, gv_buffer *name, gv_error *error) {
    char type = (char)sqlite3_value_type(value);
    if (type == SQLITE_TEXT || type == SQLITE_BLOB) {
        const char *data = sqlite3_value_blob(value);
        gv_str bytes = {data, (size_t)sqlite3_value_bytes(value)};
        return (data || bytes.size == 0 || gv_fail_memory(error)) &&
               gv_buffer_set(name, GV_KEY(type), error) && gv_buffer_append(name, bytes, error);
    }
    int64_t whole = sqlite3_value_int64(value);
    double real = sqlite3_value_double(value);
    type = (double)whole == real ? SQLITE_INTEGER : SQLITE_FLOAT;
    return gv_buffer_set(name, GV_KEY(type), error) &&
           gv_buffer_append(name, type == SQLITE_INTEGER ? GV_KEY(whole) : GV_KEY(real), error);
}

/* The cluster and the options follow one flag, or two. */
static bool step_flags(const gv_call *call, share_state *self, int count, gv_error *error) {
    size_t before = self->names.count;
    double flags[2] = {0};
    uint32_t id;
    if (!(before > 0 ||
          gv_arg_options(call, count + 1, &self->settings, sizeof self->settings, error)) ||
        !gv_finite_arguments(call, flags, count, error) ||
        !name_cluster(call->arguments[count], &self->name, error) ||
        !GV_RESERVE(self->clusters, self->capacity, before + 1, error) ||
        !gv_string_table_add(&self->names, gv_buffer_str(&self->name), &id, error)) {
        self->settings.resamples = 0; /* SQLite finishes the aggregate even after an error */
        return false;
    }
    if (id == before)
        self->clusters[id] = (gv_cluster){0};
    self->clusters[id].cases += (uint64_t)count;
    self->clusters[id].hits += (uint64_t)(flags[0] != 0) + (count == 2 && flags[1] == 0);
    self->cases++;
    return true;
}

static bool step_share(const gv_call *call, void *state, gv_error *error) {
    return step_flags(call, state, 1, error);
}

static bool step_difference(const gv_call *call, void *state, gv_error *error) {
    return step_flags(call, state, 2, error);
}

static bool finish_flags(const gv_call *call, share_state *self, bool paired, gv_error *error) {
    gv_estimate share;
    if (!(paired ? gv_share_difference : gv_share_interval)(
            self->clusters, self->names.count, &self->settings, &share, call->cancel, error))
        return false;
    gv_json json = {0};
    gv_open_estimate(&json, paired ? "difference" : "share", share);
    gv_json_integer(&json, "n", self->cases);
    gv_json_integer(&json, "clusters", (int64_t)self->names.count);
    return gv_return_object(call, &json, error);
}

static bool finish_share(const gv_call *call, void *state, gv_error *error) {
    return finish_flags(call, state, false, error);
}

static bool finish_difference(const gv_call *call, void *state, gv_error *error) {
    return finish_flags(call, state, true, error);
}

static void release_share(void *state) {
    share_state *self = state;
    gv_string_table_free(&self->names);
    gv_buffer_free(&self->name);
    free(self->clusters);
}

static const gv_option OPTIONS[] = {
    GV_INTEGER_OPTION(gv_resampling, resamples, 2000, 0, GV_MAX_RESAMPLES,
                      "for the interval; 0 leaves it null"),
    GV_SEED_OPTION(gv_resampling, "of the resampling"),
    {0},
};

static const gv_aggregate SHARE = {sizeof(share_state), step_share, finish_share, release_share};
static const gv_aggregate DIFFERENCE = {sizeof(share_state), step_difference, finish_difference,
                                        release_share};

const gv_function gv_share_interval_functions[] = {
    {"gv_share_interval", "flag, cluster, options", 2, GV_PURE, .aggregate = &SHARE,
     .options = OPTIONS,
     .summary = "JSON with the share of rows that are flagged, and a 95% interval by cluster."},
    {"gv_share_difference", "flag1, flag2, cluster, options", 3, GV_PURE, .aggregate = &DIFFERENCE,
     .options = OPTIONS,
     .summary = "JSON with how much more often one flag is set than another, and a 95% interval by "
                "cluster."},
    {0},
};
