/*
 * Charts as SVG that stands alone. A chart is a list of marks, which fall into panels side by side,
 * each with its own legend. Two bars of one panel, the second with a whisker:
 *
 *     panel  colour  label     start  x     y  low   high  text
 *     gap    before  original  0      0.20  1              0.200
 *     gap    after   neutral   0      0.05  2  0.03  0.07  0.050
 */
#ifndef GV_REPORT_CHART_H
#define GV_REPORT_CHART_H

#include "base/row_list.h"
#include "report/document.h"

/* The columns of a list of marks; sql/report/schema.sql says what each means. */
#define GV_MARK_COLUMNS "panel, colour, legend, label, text, start, x, y, low, high"
enum {
    GV_MARK_PANEL,
    GV_MARK_COLOUR,
    GV_MARK_LEGEND,
    GV_MARK_LABEL,
    GV_MARK_TEXT,
    GV_MARK_START,
    GV_MARK_X,
    GV_MARK_Y,
    GV_MARK_LOW,
    GV_MARK_HIGH,
};

typedef enum {
    GV_BARS,
    GV_RANKS, /* points on logarithmic axes from 1, whose panels' names label the upright one */
    GV_MAP,   /* points about the origin, to one scale in every panel and both directions */
} gv_chart_kind;

typedef struct {
    gv_str title;
    gv_chart_kind kind;
    gv_str x_axis, y_axis;    /* of points; only a map has the second */
    const gv_row_list *marks; /* at least one */
} gv_chart;

void gv_write_chart(gv_document *out, const gv_chart *chart);

#endif
