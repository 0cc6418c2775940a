#include "sqlite/functions/changed_copy.h"

#include "sqlite/plumbing/stored_replace.h"
#include "sqlite/tables/vectors_model.h"
#include "sqlite/tables/vectors_subwords.h"
#include "sqlite/tables/vectors_transform.h"

bool gv_write_changed_copy(const gv_call *call, gv_removal_method *change, const void *settings,
                           gv_error *error) {
    if (gv_job_is_repeat(call, error))
        return !gv_failed(error);
    gv_removal work = {.call = call};
    gv_output out = {gv_arg_stored(call, 0, &gv_vectors_kind, error), &work.model};
    gv_stored *table = out.table ? gv_arg_stored(call, 1, &gv_vectors_kind, error) : NULL;
    const gv_model *source = table ? gv_vectors_model(table, error) : NULL;
    if (!source)
        return false;
    if (source->vectors.rows == 0)
        return gv_fail(error, "the model is empty; train or load it first");
    work.input_hash = gv_model_hash(source, 0);
    gv_json_open(&work.report, NULL, '{');
    bool ok =
        gv_vectors_accepts_dim(out.table, source->vectors.dim, error) &&
        gv_model_copy(&work.model, source, call->cancel, error) &&
        gv_vectors_read_subwords(table, &work.subwords, error) &&
        gv_outputs_check(call, &out, 1,
                         (source->vectors.rows + work.subwords.vectors.rows) * source->vectors.dim,
                         error) &&
        change(&work, settings, error);
    gv_json_close(&work.report, '}');
    size_t values = work.model.vectors.rows * work.model.vectors.stride;
    if (ok && gv_finite_prefix(work.model.vectors.values, values) < values)
        ok = gv_fail(error, "a changed vector is too long for float32; normalize the model first");
    gv_provenance made = {call, call->options, settings, work.input_hash, &work.report};
    ok = ok && gv_vectors_replace_mapped(&out, &work.subwords, &work.map, &made, error) &&
         gv_return_json(call, &work.report, error);
    gv_model_free(&work.model);
    gv_json_free(&work.report);
    gv_subwords_free(&work.subwords);
    free(work.map.values);
    return ok;
}
