/* A file of word pairs with whatever else its rows hold: what pair lists and dictionaries share. */
#ifndef GV_FORMATS_TABULAR_PAIR_TABLE_H
#define GV_FORMATS_TABULAR_PAIR_TABLE_H

#include "formats/tabular/delimited.h"
#include "formats/tabular/layout.h"

#define GV_TABLE_FORMAT_NAMES "auto|tsv/tab|csv/comma|semicolon|space|json"

/* A zeroed table is closed. */
typedef struct {
    gv_labels labels;
    char separator; /* 0 for JSON */
    gv_columns columns;
    size_t width;          /* the cells that a row should have */
    bool has_header;       /* which then gave the width */
    uint64_t header_hash;  /* finds the header again in files that were joined */
    gv_buffer text;        /* clean lines that were read ahead */
    gv_text_cursor cursor; /* the part of them that is not yet split */
    bool ended;            /* the file has nothing after `text` */
    gv_records records;    /* the current batch */
    size_t position;       /* the record that comes next */
    const gv_record *row;  /* the current one */
} gv_pair_table;

/* Reads the start of the file and settles its layout. It needs closing even after a failure. */
bool gv_pair_table_open(gv_pair_table *table, gv_file *file, gv_error *error);

/* Moves to the next row of data, as gv_rows_next. Earlier cells do not outlast the call. */
bool gv_pair_table_next(gv_pair_table *table, gv_file *file, gv_error *error);

/* Makes the current row the next one again. */
static inline void gv_pair_table_unread(gv_pair_table *table) {
    table->position--;
}

/* Empty where the file or the row has no such cell. */
static inline gv_str gv_pair_table_cell(const gv_pair_table *table, gv_role role) {
    return gv_cell(&table->records, table->row, table->columns.of[role]);
}

/* Copies GV_WORD1 or GV_WORD2, with one space for each run of spaces or of the byte `joiner`. */
bool gv_pair_table_word(const gv_pair_table *table, gv_role role, char joiner, gv_buffer *word,
                        gv_error *error);

/* The separator's name, for messages. */
const char *gv_pair_table_separator(const gv_pair_table *table);

void gv_pair_table_close(gv_pair_table *table);

#endif
