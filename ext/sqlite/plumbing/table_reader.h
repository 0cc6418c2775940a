/* Reads named columns of any table or view as a row source. */
#ifndef GV_SQLITE_TABLE_READER_H
#define GV_SQLITE_TABLE_READER_H

#include "sqlite/plumbing/call.h"

typedef enum {
    GV_NULLABLE, /* the column must exist */
    GV_NOT_NULL, /* and a NULL in it is an error */
    GV_OPTIONAL, /* a missing column reads as NULL */
} gv_presence;

/* A NULL name ends a list. */
typedef struct {
    const char *name;
    gv_type type; /* what gv_coerce makes of each value */
    gv_presence presence;
} gv_column;

/* Rows with one value for each of `columns`, which must outlive them. */
gv_rows *gv_read_table(const gv_call *call, const char *name, const gv_column *columns,
                       gv_error *error);

/* The same, sorted by `order`, which lists positions in `columns`, from 1: "3, 1". */
gv_rows *gv_read_sorted_table(const gv_call *call, const char *name, const gv_column *columns,
                              const char *order, gv_error *error);

/* The same, for the table that an argument names. */
gv_rows *gv_arg_table(const gv_call *call, int index, const gv_column *columns, gv_error *error);

/* `*has` is false too when there is no such table. */
bool gv_table_has_column(const gv_call *call, const char *name, const char *column, bool *has,
                         gv_error *error);

#endif
