/* Finds the table or view that a user means by `name` or `schema.name`. */
#ifndef GV_SQLITE_TABLE_NAME_H
#define GV_SQLITE_TABLE_NAME_H

#include "sqlite/plumbing/sql.h"

typedef struct {
    char *schema;
    char *name; /* as the schema spells it; NULL if there is no such table */
    bool is_virtual, is_view;
} gv_table_name;

/* Searches as SQL does: temp, main, then attached databases. Finding nothing is no failure. */
bool gv_table_find(sqlite3 *db, const char *text, gv_table_name *found, gv_error *error);

/* The same, where finding nothing is an error. */
bool gv_table_require(sqlite3 *db, const char *text, gv_table_name *found, gv_error *error);

bool gv_table_name_set(gv_table_name *table, const char *schema, const char *name, gv_error *error);
bool gv_table_name_equal(const gv_table_name *a, const gv_table_name *b);
void gv_table_name_free(gv_table_name *table);

#endif
