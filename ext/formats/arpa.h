/*
 * A backoff language model in the ARPA format, as SRILM, KenLM and IRSTLM write it:
 *
 *     \data\              \1-grams:             \2-grams:          \end\
 *     ngram 1=2           -99   <s>  -0.3       -0.2  <s> the
 *     ngram 2=1           -0.5  the
 *
 * A row is an n-gram, with single spaces between its words. Shorter ones come first.
 */
#ifndef GV_FORMATS_ARPA_H
#define GV_FORMATS_ARPA_H

#include "formats/file_rows.h"

enum { GV_ARPA_NGRAM, GV_ARPA_LENGTH, GV_ARPA_LOGPROB, GV_ARPA_BACKOFF, GV_ARPA_WIDTH };
enum { GV_MAX_ORDER = 10 };

#define GV_LOG_OF_ZERO (-99.0) /* as the format writes it */

extern const gv_format gv_arpa_format;

#endif
