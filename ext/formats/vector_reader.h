/* Vector files: word2vec's text and binary, fastText's .vec and GloVe's. Rows: word, vector. */
#ifndef GV_FORMATS_VECTOR_READER_H
#define GV_FORMATS_VECTOR_READER_H

#include "formats/vector_layout.h"

/* A row of a binary file counts as a line. */
extern const gv_format gv_vector_file_format;

#endif
