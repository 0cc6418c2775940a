/* Which column of a sheet holds what: told by the user, the header, or the first rows' cells. */
#ifndef GV_FORMATS_TABULAR_COLUMNS_H
#define GV_FORMATS_TABULAR_COLUMNS_H

#include "formats/tabular/sheet.h"

typedef enum {
    GV_OF_NOTHING = 1,
    GV_OF_NUMBERS = 2,
    GV_OF_GENDERS = 4,
    GV_OF_TAGS = 8,
    GV_OF_WORDS = 16,
} gv_content;

/* A column of the sample, leaving out missing values. */
typedef struct {
    gv_content content; /* what most cells hold */
    size_t present, genders, tags;
    size_t sentences; /* cells of three words or more */
    bool whole;       /* no number has a fraction */
    bool codes;       /* all are 0, 1 or 2 */
    bool ascending;   /* as the numbers of rows are */
} gv_profile;

/* Columns that have no role yet. */
typedef struct {
    size_t count;
    size_t at[8]; /* the first of them; no choice is made among more */
    size_t last;
} gv_matches;

/* Makes the sample from the record `start` on. */
void gv_take_sample(gv_sheet *sheet, size_t start);
gv_profile gv_profile_column(const gv_sheet *sheet, size_t column);

/* 1 where the first column has no heading, as R's write.table leaves its row names; else 0. */
size_t gv_header_shift(const gv_sheet *sheet, const gv_record *header);

bool gv_column_is_taken(const gv_sheet *sheet, size_t column);

/* Those whose heading has one of `meanings`, which are separated by spaces. */
gv_matches gv_columns_named(const gv_sheet *sheet, const char *meanings);

/* Those with one of the bits of `contents`, but for row numbers and columns named `other`. */
gv_matches gv_columns_of(const gv_sheet *sheet, unsigned contents);

/* The columns of words, without any after the first `wanted` that plainly hold remarks. */
gv_matches gv_word_columns(const gv_sheet *sheet, size_t wanted);

/* Gives the only match to `role`, unless it has a column. Several matches are an error. */
bool gv_take_only(gv_sheet *sheet, int role, gv_matches matches, gv_error *error);

/* Says that `what` is unclear, lists the columns, and asks for the option. Always false. */
bool gv_ask_for_columns(const gv_sheet *sheet, const char *what, gv_error *error);

/* Sets every role from a list such as "word1,word2,,score", from column `first`; NULL has none. */
bool gv_assign_columns(gv_sheet *sheet, const char *names, size_t first, gv_error *error);

/* The first column that is neither empty nor the rows' numbers. */
size_t gv_first_column(const gv_sheet *sheet);

#endif
