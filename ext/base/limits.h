/* The product's limits. Whatever refuses an input for passing one names it. */
#ifndef GV_BASE_LIMITS_H
#define GV_BASE_LIMITS_H

#define GV_MAX_TOKENS 1000000000000LL
#define GV_MAX_WORDS 100000000 /* also the rows of a lexicon */
#define GV_MAX_DIM 16384
#define GV_MAX_WORD_BYTES 65536
#define GV_MAX_SENTENCE_TOKENS 100000
#define GV_MAX_LINE_BYTES 1000000000
#define GV_MAX_THREADS 1024
#define GV_MAX_WINDOW 1000

#endif
