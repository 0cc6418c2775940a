/*
 * The files of a glob as one row source. A format only parses rows: this opens each file, adds the
 * columns `file` and `line`, puts the place before each error, and skips bad rows when asked to.
 */
#ifndef GV_FORMATS_FILE_ROWS_H
#define GV_FORMATS_FILE_ROWS_H

#include "base/rows.h"
#include "formats/file_glob.h"
#include "formats/line_reader.h"

typedef enum { GV_ON_ERROR_FAIL, GV_ON_ERROR_SKIP } gv_on_error;
#define GV_ON_ERROR_NAMES "fail|skip"

typedef enum { GV_HEADER_AUTO, GV_HEADER_YES, GV_HEADER_NO } gv_header_setting;
#define GV_HEADER_NAMES "auto|true/yes/1|false/no/0"

/* Zeroed settings are the defaults. */
typedef struct {
    int format;           /* an index into the reader's own list of names, where 0 is "auto" */
    int on_error;         /* a gv_on_error */
    const char *encoding; /* a name that iconv knows */

    /* Each of these is an option of some readers only. */
    int header;          /* a gv_header_setting */
    const char *columns; /* what each column holds: "word1,word2,,score" */
    int64_t dim;         /* of the vectors; 0 if the file is to tell */
    const char *tensor;  /* the matrix to read, in a file of several */
    const char *words;   /* the file that has a matrix's words */
    void *companion;     /* what came from another file or table: a tag set */
} gv_read_settings;

/* What a format works with. */
typedef struct {
    gv_line_reader lines;
    gv_read_settings settings;
    const gv_cancel *cancel;
    gv_value *values; /* the row to fill */
    int64_t row_line; /* set it when the row, or its error, is not of the line last read */
    int64_t counter;  /* the format's own, kept from file to file: sentences, pairs */
    int64_t skipped;  /* faults that on_error passed over, in all the files */
    void *state;      /* the format's own, zeroed for each file */
} gv_file;

typedef struct {
    size_t width; /* columns, without `file` and `line` */
    size_t state_size;
    bool (*begin)(gv_file *file, gv_error *error); /* before a file's first row; may be NULL */
    bool (*next)(gv_file *file, gv_error *error);  /* as gv_rows_next; GV_BAD_ROW may be skipped */
    void (*end)(void *state);                      /* frees what the state holds; may be NULL */
} gv_format;

/* `pattern` is a path or a glob, whose matches are read in bytewise order. */
gv_rows *gv_file_rows_open(const gv_format *format, const char *pattern,
                           const gv_read_settings *settings, const gv_cancel *cancel,
                           gv_error *error);

/* The next line of the file that is not blank. */
bool gv_file_next_line(gv_file *file, gv_str *line, gv_error *error);

/* Whether `error` is about one row and the settings ask to go on. If so, it is cleared. */
bool gv_file_skips(gv_file *file, gv_error *error);

/* GV_BAD_ROW for a word over the limit. */
bool gv_check_word_size(gv_str word, gv_error *error);

#endif
