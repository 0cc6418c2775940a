/*
 * Text in one of the report's formats. Whatever came from data goes in through "%t", which is the
 * format's one escaper:
 *
 *     gv_document page = {.format = GV_HTML, .error = error};
 *     gv_write(&page, "<td>%t</td>", gv_str_of("a<b"));    <td>a&lt;b</td>
 *
 * Writing cannot fail: once memory has run out, `error` says so and later writes do nothing.
 */
#ifndef GV_REPORT_DOCUMENT_H
#define GV_REPORT_DOCUMENT_H

#include "base/buffer.h"
#include "base/number.h"

typedef enum { GV_HTML, GV_CSV, GV_MARKDOWN, GV_LATEX, GV_SVG, GV_PLAIN } gv_document_format;
#define GV_DOCUMENT_FORMATS "html|csv|markdown|latex|svg|text"

typedef struct {
    gv_document_format format;
    gv_buffer text;
    gv_error *error;
} gv_document;

/*
 * `pattern` is markup, with %t for a gv_str to escape (in CSV, a whole field), %m for a gv_str of
 * markup, %s for a C string of markup, %d for an int, and %f for a double, to a tenth.
 */
void gv_write(gv_document *out, const char *pattern, ...);

/* Writes figures such as "[-0.1, 0.2]", with the format's own minus sign. */
void gv_write_figures(gv_document *out, gv_str figures);

/* How many letters wide `text` is. A Chinese character counts twice, and an accent not at all. */
size_t gv_text_width(gv_str text);

/* `number` with up to nine `decimals`, whatever the host's locale, and never "-0.00". */
gv_number_text gv_format_fixed(double number, int decimals);

#endif
