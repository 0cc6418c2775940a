/* What the kinds of chart share. */
#ifndef GV_REPORT_DRAWING_H
#define GV_REPORT_DRAWING_H

#include "report/chart.h"

/* Lengths, in the units of a drawing that is as wide as the page's column. */
#define GV_LETTER 7.2 /* a generous mean width of a letter of the 13-unit font */
#define GV_LINE 22.0  /* from one bar, or line of a legend, to the next */

#define GV_INK "#1f2429"
#define GV_FAINT "#5d6770"

enum { GV_MOST_PANELS = 4, GV_MOST_LEGENDS = 6 };

typedef struct {
    gv_str name;
    const gv_value *legends[GV_MOST_LEGENDS]; /* the first mark that has each */
    int legend_count;
    double least, most; /* of x */
    double text_width;  /* of the longest text beside a bar */
} gv_panel;

typedef struct {
    gv_panel panels[GV_MOST_PANELS];
    int count;
    double most_y, label_width;
    int legend_lines;
} gv_chart_extent;

const char *gv_colour_of(const gv_value *mark);

/* The place of the mark's panel; `count` if it is not there yet. */
int gv_panel_of(const gv_chart_extent *extent, const gv_value *mark);

void gv_open_svg(gv_document *out, gv_str title, double width, double height);
void gv_write_legend(gv_document *out, const gv_panel *self, double left, double top);

void gv_write_ranks(gv_document *out, const gv_chart *chart, const gv_chart_extent *extent);
void gv_write_map(gv_document *out, const gv_chart *chart, const gv_chart_extent *extent);

#endif
