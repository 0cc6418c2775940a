/*
 * Runs a study's scripts. A query whose first column has one of these names is an order, which is
 * carried out for each row, with the row's columns as variables:
 *
 *     error                    stop with this message
 *     note                     tell the user this
 *     run                      run this script
 *     define                   run this definition, as sqlite_schema keeps it
 *     make_table, make_model   a step, by this script (step.h)
 */
#ifndef GV_SQLITE_STUDY_SCRIPT_H
#define GV_SQLITE_STUDY_SCRIPT_H

#include "base/row_list.h"
#include "sqlite/study/study.h"
#include "sqlite/study/variables.h"

/* `variables` may be NULL, here and below. */
bool gv_script_run(const gv_study *study, const char *script, const gv_variables *variables,
                   gv_error *error);

/* The same for SQL itself. */
bool gv_script_execute(const gv_study *study, const char *sql, const gv_variables *variables,
                       gv_error *error);

/* The result of one query, whole. Its row 0 holds the columns' names. Close it as a row source. */
gv_row_list *gv_script_query(const gv_study *study, const char *sql, const gv_variables *variables,
                             gv_error *error);

/* A row of such a result as variables. */
static inline gv_variables gv_row_variables(const gv_row_list *result, size_t row,
                                            const gv_variables *outer) {
    return (gv_variables){result->cells, gv_row_list_row(result, row), result->width, outer};
}

typedef bool gv_script_visitor(const gv_study *study, const gv_variables *row, void *state,
                               gv_error *error);

/* Visits each row of a query, once the query has ended. Texts end in NUL. */
bool gv_script_each(const gv_study *study, const char *sql, const gv_variables *variables,
                    gv_script_visitor *visit, void *state, gv_error *error);

#endif
