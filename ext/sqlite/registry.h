/* Everything that the entry points register. */
#ifndef GV_SQLITE_REGISTRY_H
#define GV_SQLITE_REGISTRY_H

#include "sqlite/plumbing/function.h"
#include "sqlite/plumbing/stored.h"

/* Each list is defined in the file of its name in functions/. */
extern const gv_function gv_about_functions[];
extern const gv_function gv_alignment_functions[];
extern const gv_function gv_arithmetic_functions[];
extern const gv_function gv_cache_functions[];
extern const gv_function gv_context_maps_functions[];
extern const gv_function gv_help_functions[];
extern const gv_function gv_language_functions[];
extern const gv_function gv_leaks_functions[];
extern const gv_function gv_lexicon_functions[];
extern const gv_function gv_measures_functions[];
extern const gv_function gv_gender_effect_functions[];
extern const gv_function gv_pair_files_functions[];
extern const gv_function gv_realize_functions[];
extern const gv_function gv_removal_functions[];
extern const gv_function gv_report_functions[];
extern const gv_function gv_rewrite_functions[];
extern const gv_function gv_search_functions[];
extern const gv_function gv_study_functions[];
extern const gv_function gv_syntax_functions[];
extern const gv_function gv_text_functions[];
extern const gv_function gv_transfer_functions[];
extern const gv_function gv_training_functions[];
extern const gv_function gv_vector_files_functions[];

/* Both end in NULL. */
extern const gv_function *const gv_function_lists[];

#endif
