/* The charts of points. */
#include <math.h>

#include "report/drawing.h"

static const double PLOT = 330;       /* the side of a panel: two fit, with their axes */
static const double PLOT_MARGIN = 76; /* for "1,000,000" and the axis's name */
static const double MAP = 384;        /* a map's axes have no numbers, which leaves it more */
static const double MAP_MARGIN = 30;
static const double MAP_PADDING = 8; /* keeps the farthest point off the frame */

static void write_point(gv_document *out, const gv_value *mark, double x, double y) {
    gv_write(out, "<circle fill=\"%s\" cx=\"%f\" cy=\"%f\" r=\"2.4\"><title>%t</title></circle>\n",
             gv_colour_of(mark), x, y, mark[GV_MARK_TEXT].bytes);
}

static void write_log_axes(gv_document *out, int decades, double left, double bottom) {
    static const char *const LEADS[] = {"1", "10", "100"};
    for (int power = 0; power <= decades; power++) {
        double x = left + PLOT * power / decades, y = bottom - PLOT * power / decades;
        gv_write(out, "<path stroke=\"#d5d9dd\" d=\"M%f %fv-%fM%f %fh%f\"/>", x, bottom, PLOT, left,
                 y, PLOT);
        for (int axis = 0; axis < 2; axis++) {
            gv_write(out,
                     "<text x=\"%f\" y=\"%f\" text-anchor=\"%s\" font-size=\"11\" fill=\"" GV_FAINT
                     "\">%s",
                     axis ? left - 6 : x, axis ? y + 4 : bottom + 16, axis ? "end" : "middle",
                     LEADS[power % 3]);
            for (int thousands = 0; thousands < power / 3; thousands++)
                gv_write(out, ",000");
            gv_write(out, "</text>");
        }
    }
    gv_write(out, "<path stroke=\"" GV_FAINT "\" d=\"M%f %fl%f -%f\"/>\n", left, bottom, PLOT,
             PLOT);
}

/* All axes of all panels run from 1 to the same power of ten, so that they can be compared. */
void gv_write_ranks(gv_document *out, const gv_chart *chart, const gv_chart_extent *extent) {
    double most = extent->most_y, bottom = PLOT + GV_LINE / 2;
    for (int at = 0; at < extent->count; at++)
        most = fmax(most, extent->panels[at].most);
    int decades = (int)fmax(1, ceil(log10(most)));
    gv_open_svg(out, chart->title, extent->count * (PLOT_MARGIN + PLOT) + 4 * GV_LETTER,
                bottom + GV_LINE * (2.4 + extent->legend_lines));
    for (int at = 0; at < extent->count; at++) {
        double left = at * (PLOT_MARGIN + PLOT) + PLOT_MARGIN;
        write_log_axes(out, decades, left, bottom);
        gv_write(out,
                 "<text x=\"%f\" y=\"%f\" text-anchor=\"middle\">%t</text>"
                 "<text transform=\"translate(%f %f) rotate(-90)\" text-anchor=\"middle\" "
                 "font-weight=\"bold\">%t</text>\n<g fill-opacity=\"0.6\">\n",
                 left + PLOT / 2, bottom + 1.6 * GV_LINE, chart->x_axis,
                 left - PLOT_MARGIN + GV_LINE, bottom - PLOT / 2, extent->panels[at].name);
        for (size_t i = 0; i < chart->marks->count; i++) {
            const gv_value *mark = gv_row_list_row(chart->marks, i);
            if (gv_panel_of(extent, mark) == at)
                write_point(out, mark, left + PLOT * log10(mark[GV_MARK_X].real) / decades,
                            bottom - PLOT * log10(mark[GV_MARK_Y].real) / decades);
        }
        gv_write(out, "</g>\n");
        gv_write_legend(out, &extent->panels[at], left, bottom + 2.3 * GV_LINE);
    }
}

static void write_frame(gv_document *out, const gv_chart *chart, gv_str name, double left,
                        double top) {
    gv_write(out,
             "<text x=\"%f\" y=\"14\" font-weight=\"bold\">%t</text>"
             "<path fill=\"none\" stroke=\"#d5d9dd\" d=\"M%f %fh%fv%fh-%fzm%f 0v%fM%f %fh%f\"/>\n",
             left, name, left, top, MAP, MAP, MAP, MAP / 2, MAP, left, top + MAP / 2, MAP);
    gv_write(out,
             "<g text-anchor=\"middle\" font-size=\"12\" fill=\"" GV_FAINT
             "\"><text x=\"%f\" y=\"%f\">%t</text>"
             "<text transform=\"translate(%f %f) rotate(-90)\">%t</text></g>\n",
             left + MAP / 2, top + MAP + 16, chart->x_axis, left - 7, top + MAP / 2, chart->y_axis);
}

void gv_write_map(gv_document *out, const gv_chart *chart, const gv_chart_extent *extent) {
    double farthest = 0, top = GV_LINE;
    for (size_t i = 0; i < chart->marks->count; i++) {
        const gv_value *mark = gv_row_list_row(chart->marks, i);
        farthest = fmax(farthest, fmax(fabs(mark[GV_MARK_X].real), fabs(mark[GV_MARK_Y].real)));
    }
    double unit = isnormal(farthest) ? (MAP / 2 - MAP_PADDING) / farthest : 0;
    gv_open_svg(out, chart->title, extent->count * (MAP_MARGIN + MAP) + GV_LETTER,
                top + MAP + GV_LINE * (1.3 + extent->legend_lines));
    for (int at = 0; at < extent->count; at++) {
        double left = at * (MAP_MARGIN + MAP) + MAP_MARGIN;
        write_frame(out, chart, extent->panels[at].name, left, top);
        gv_write(out, "<g fill-opacity=\"0.7\">\n");
        for (size_t i = 0; i < chart->marks->count; i++) {
            const gv_value *mark = gv_row_list_row(chart->marks, i);
            if (gv_panel_of(extent, mark) == at)
                write_point(out, mark, left + MAP / 2 + unit * mark[GV_MARK_X].real,
                            top + MAP / 2 - unit * mark[GV_MARK_Y].real);
        }
        gv_write(out, "</g>\n");
        gv_write_legend(out, &extent->panels[at], left, top + MAP + 1.3 * GV_LINE);
    }
}
