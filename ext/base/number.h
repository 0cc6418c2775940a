/* Numbers to and from text, with a decimal point whatever the host's locale. */
#ifndef GV_BASE_NUMBER_H
#define GV_BASE_NUMBER_H

#include <stdint.h>

#include "base/str.h"

/* All of `text` must be the number: an optional sign, then digits. */
bool gv_parse_integer(gv_str text, int64_t *number);

/* Decimal or scientific notation, correctly rounded. False for NaN, infinity and overflow. */
bool gv_parse_real(gv_str text, double *number);

typedef struct {
    char text[40];
} gv_number_text;

/* Short text that reads back as the same value. Use it in messages too, in place of "%g". */
gv_number_text gv_format_real(double number);
gv_number_text gv_format_float(float number);

#endif
