/* The tables in sql/languages/, which the build compiles in. */
#ifndef GV_FORMATS_LANGUAGE_DATA_H
#define GV_FORMATS_LANGUAGE_DATA_H

#include "base/rows.h"

bool gv_language_data_exists(const char *language, const char *table);

/*
 * The rows of sql/languages/<language>/<table>.tsv, or none if there is no such file. Each has
 * `width` text values, NULL where a field is empty or absent. Lines that start with # are comments.
 */
gv_rows *gv_language_data(const char *language, const char *table, size_t width, gv_error *error);

/* In a table whose rows are a key and words separated by spaces, the key of `word`, which
 * may be that key itself. NULL if it is not listed. */
gv_str gv_language_data_key(const char *language, const char *table, gv_str word);

#endif
