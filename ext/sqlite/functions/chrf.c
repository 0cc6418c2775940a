/* SELECT gv_chrf(translation.text, reference.text) FROM translation JOIN reference USING (line); */
#include "phrases/chrf.h"

#include "sqlite/registry.h"

static bool add_line(const gv_call *call, void *state, gv_error *error) {
    gv_str translation = {0}, reference = {0};
    return gv_arg_text(call, 0, &translation, error) && gv_arg_text(call, 1, &reference, error) &&
           gv_chrf_add(state, translation, reference, call->cancel, error);
}

static bool finish(const gv_call *call, void *state, gv_error *error) {
    (void)error;
    return gv_return(call, gv_real(gv_chrf_score(state)));
}

static const gv_aggregate CHRF = {
    .state_size = sizeof(gv_chrf), .step = add_line, .finish = finish};

const gv_function gv_chrf_functions[] = {
    {"gv_chrf", "translation, reference", 2, GV_PURE, .aggregate = &CHRF,
     .summary = "How near translations come to their references, by character n-grams."},
    {0},
};
