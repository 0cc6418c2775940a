/*
 * Steps that can run on another machine: those whose script starts by training a model or counting
 * triples. With the setting on_task, that call goes to the host's SQL function, twice. So
 *
 *     SELECT gv_train(:table, :from_corpus, :options);
 *
 * becomes, first for each step of an order that is due, and then for each in its turn,
 *
 *     SELECT {on_task}('start', 'gv_train', :table, :table, :from_corpus, :options);
 *     SELECT {on_task}('finish', 'gv_train', :table, :table, :from_corpus, :options);
 *
 * 'finish' must leave the table as the call would have. The rest of the script runs here.
 */
#ifndef GV_SQLITE_STUDY_TASK_H
#define GV_SQLITE_STUDY_TASK_H

#include "sqlite/study/script.h"

/* Whether the step of this script goes to the host. */
bool gv_is_task(const gv_study *study, const char *script, bool *is_task, gv_error *error);

bool gv_task_start(const gv_study *study, const char *script, const gv_variables *row,
                   gv_error *error);

/* In place of gv_script_run. */
bool gv_task_finish(const gv_study *study, const char *script, const gv_variables *row,
                    gv_error *error);

#endif
