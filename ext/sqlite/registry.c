#include "sqlite/registry.h"

#include "sqlite/tables/lexicon.h"
#include "sqlite/tables/space.h"
#include "sqlite/tables/vectors.h"

/* clang-format off */
const gv_function *const gv_function_lists[] = {
    gv_about_functions,
    gv_alignment_functions,
    gv_arithmetic_functions,
    gv_cache_functions,
    gv_context_maps_functions,
    gv_help_functions,
    gv_language_functions,
    gv_leaks_functions,
    gv_lexicon_functions,
    gv_measures_functions,
    gv_gender_effect_functions,
    gv_pair_files_functions,
    gv_realize_functions,
    gv_removal_functions,
    gv_report_functions,
    gv_rewrite_functions,
    gv_search_functions,
    gv_study_functions,
    gv_syntax_functions,
    gv_text_functions,
    gv_transfer_functions,
    gv_training_functions,
    gv_vector_files_functions,
    NULL,
};
/* clang-format on */

const gv_stored_kind *const gv_stored_kinds[] = {
    &gv_lexicon_kind,
    &gv_space_kind,
    &gv_vectors_kind,
    NULL,
};
