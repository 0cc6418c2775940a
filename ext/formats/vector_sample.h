/* The first lines of a vector file, and what they say of the rest. */
#ifndef GV_FORMATS_VECTOR_SAMPLE_H
#define GV_FORMATS_VECTOR_SAMPLE_H

#include "formats/line_reader.h"

/* Enough that a few odd rows are outvoted. */
enum { GV_SAMPLE_LINES = 32 };

/* Valid until the reader next reads. */
typedef struct {
    gv_str bytes;
    char separator; /* as in gv_vector_syntax: the one that gives the rows the most numbers */
    size_t dim;     /* how many numbers most rows end in */
    size_t count;   /* of the lines, none of them blank */
    struct {
        gv_str text;
        size_t numbers; /* that end it */
        gv_str word;    /* all before them */
    } lines[GV_SAMPLE_LINES];
    size_t fewest;     /* numbers that a line ends in */
    bool binary;       /* raw floats, if a header of counts came before */
    bool quoted;       /* every word is in quotes */
    bool wordless;     /* every word is a number, and not always a whole one, as an identifier is */
    bool counting;     /* the lines start with 0, 1, 2... or 1, 2, 3... */
    bool words_follow; /* most have a word after that number */
    bool sparse;       /* the first line ends in `index:value` */
} gv_vector_sample;

/* Peeks at the unread lines. Of `separators` that do equally well, the first is taken. */
bool gv_vector_sample_take(gv_vector_sample *sample, gv_line_reader *reader, const char *separators,
                           gv_error *error);

/* Whether the first line names `dim` columns, as R (`V1 V2`) and pandas (`word 0 1`) do. */
bool gv_vector_sample_has_names(const gv_vector_sample *sample, size_t dim);

/* Whether a header's first cell says that its column holds words. */
bool gv_names_words(gv_str cell);

#endif
