/* Which column of a table of word pairs holds what: told by the cells, the header or the user. */
#ifndef GV_FORMATS_TABULAR_COLUMNS_H
#define GV_FORMATS_TABULAR_COLUMNS_H

#include "formats/tabular/labels.h"
#include "formats/tabular/records.h"

#define GV_NO_COLUMN SIZE_MAX

typedef enum {
    GV_WORD1,
    GV_WORD2,
    GV_SCORE,
    GV_GENDER1,
    GV_GENDER2,
    GV_POS,
    GV_ROLE_COUNT,
} gv_role;

typedef struct {
    size_t of[GV_ROLE_COUNT]; /* a column, or GV_NO_COLUMN */
    const char *doubt;        /* why a pair list cannot rely on this, or NULL */
} gv_columns;

enum { GV_SAMPLE_ROWS = 128 };

/* Rows from near the start of a file, most of them data. */
typedef struct {
    const gv_records *records;
    const gv_labels *labels;
    char separator; /* 0 for JSON */
    const gv_record *rows[GV_SAMPLE_ROWS];
    size_t count;
    size_t width; /* the commonest among the rows */
} gv_sample;

typedef enum { GV_OF_NOTHING, GV_OF_NUMBERS, GV_OF_GENDERS, GV_OF_TAGS, GV_OF_WORDS } gv_content;

/* What most cells of a column hold, leaving out missing values. */
gv_content gv_column_content(const gv_sample *sample, size_t column);

/* `header` may be NULL. Its first cell heads column `shift`. */
gv_columns gv_guess_columns(const gv_sample *sample, const gv_record *header, size_t shift);

/* From the option `columns`, such as "word1,word2,,score". */
bool gv_parse_columns(const char *names, gv_columns *columns, gv_error *error);

#endif
