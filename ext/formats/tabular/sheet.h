/*
 * The one reader of files of rows and columns: pairs, dictionaries, nouns, fixes and lexicons.
 *
 *     My ratings                   a title: left out               header.c
 *     ;word1;word2;Scores;SD       the header: two known names     header.c, labels.c
 *     0;sole;luna;3,5;2,1          cells, at the separator         delimited.c, json_records.c
 *     1;mare;lago;6;0,4            roles, by name or content       columns.c
 *
 * The first rows settle the layout, and the rest stream. A role gets a column that the header
 * names, or the only one that fits; otherwise the error lists the columns and asks for the option
 * `columns`. Under the start of the data, only comments, empty rows and repeats of the header are
 * left out: any other row is read or refused.
 */
#ifndef GV_FORMATS_TABULAR_SHEET_H
#define GV_FORMATS_TABULAR_SHEET_H

#include "base/string_table.h"
#include "formats/file_rows.h"
#include "formats/tabular/records.h"

#define GV_SHEET_FORMAT_NAMES "auto|tsv|csv|semicolon|space|json"
#define GV_NO_COLUMN SIZE_MAX

/* The meanings of the headings that stand over words. */
#define GV_WORD_HEADINGS "word1 word2 word form lemma translation language"

typedef enum { GV_LABEL_HEADING = 'h', GV_LABEL_GENDER = 'g', GV_LABEL_POS = 'p' } gv_label_kind;

enum { GV_MOST_ROLES = 7, GV_SAMPLE_ROWS = 128 };

typedef struct gv_sheet gv_sheet;

/* What one reader wants of a file. */
typedef struct {
    const char *roles;       /* their names in `columns`, in order: "word1/source word2/target" */
    size_t words;            /* the first roles, which every row has */
    const char *headings[2]; /* a row with a heading of each list of meanings is a header */
    const char *separators;  /* the likeliest first */
    const char *example;     /* of `columns`; NULL for a reader with no such option */
    bool literal; /* as lexicons are published: tabs have no quoting, and any word may come first */
    bool (*choose)(gv_sheet *sheet, gv_error *error); /* fills `columns` when the user does not */
} gv_sheet_kind;

/* A zeroed sheet is closed. */
struct gv_sheet {
    const gv_sheet_kind *kind;
    gv_string_table
        labels;            /* each is its kind's letter and a name; the meanings lie in its arena */
    const char **meanings; /* by the id of a label */
    size_t meaning_capacity;

    gv_buffer text;       /* clean lines that were read ahead */
    gv_splitter splitter; /* the part of them that is not yet split; no separator for JSON */
    bool ended;           /* the file has nothing after `text` */
    gv_records records;   /* the current batch */
    size_t position;      /* the record that comes next */
    const gv_record *row; /* the current one */

    size_t columns[GV_MOST_ROLES]; /* by role */
    bool given;                    /* by the user */
    size_t width;                  /* the cells that a row should have */
    int64_t header_end;            /* the line after the header, or 0 if there is none */
    uint64_t header_hash;          /* finds the header again in files that were joined */

    /* Valid until the first row is read. */
    const gv_record *header;
    const gv_record *sample[GV_SAMPLE_ROWS]; /* the first rows of data */
    size_t sample_count, sample_width;       /* the commonest among them */
};

/*
 * Reads the start of the file and settles its layout. `format` is among GV_SHEET_FORMAT_NAMES.
 * The sheet needs closing even after a failure.
 */
bool gv_sheet_open(gv_sheet *sheet, const gv_sheet_kind *kind, gv_file *file, int format,
                   gv_error *error);

/* Moves to the next row of data, as gv_rows_next. Earlier cells do not outlast the call. */
bool gv_sheet_next(gv_sheet *sheet, gv_file *file, gv_error *error);

/* Empty where the file or the current row has no such cell. */
static inline gv_str gv_sheet_cell(const gv_sheet *sheet, int role) {
    return gv_cell(&sheet->records, sheet->row, sheet->columns[role]);
}

/* Copies a word, with one space for each run of spaces or of the byte `joiner`. */
bool gv_sheet_word(const gv_sheet *sheet, int role, char joiner, gv_buffer *word, gv_error *error);

/* Refuses a row whose cells may have moved: one with too many, where that is not harmless. */
bool gv_sheet_check_width(const gv_sheet *sheet, gv_error *error);

/* GV_BAD_ROW for the current row: the cause, what the row may be, and what to do. Always false. */
bool gv_sheet_refuse(const gv_sheet *sheet, gv_error *error, const char *format, ...)
    GV_PRINTF(3, 4);

void gv_sheet_close(gv_sheet *sheet);

bool gv_labels_load(gv_sheet *sheet, gv_error *error);

/* What `cell` means, whatever its case, spaces and punctuation; NULL if it is no such label. */
const char *gv_label(const gv_sheet *sheet, gv_label_kind kind, gv_str cell);

/* Whether `cell` is a heading with one of `meanings`, which are separated by spaces. */
bool gv_heading_is(const gv_sheet *sheet, gv_str cell, const char *meanings);

/* Whether `cells` are the known names of this kind's columns. */
bool gv_sheet_names_columns(const gv_sheet *sheet, const gv_str *cells, size_t count);

/* Sets `header`, and `position` to the first row of data. */
bool gv_sheet_find_header(gv_sheet *sheet, gv_file *file, gv_error *error);

/* `text` ends in NUL. */
bool gv_looks_like_json(const char *text);

/* Makes records, and a header, of all the text. */
bool gv_sheet_read_json(gv_sheet *sheet, gv_file *file, gv_error *error);

#endif
