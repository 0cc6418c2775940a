#include "report/chart.h"

#include <math.h>

#include "base/utf8.h"

/* Lengths, in the units of a drawing that is as wide as the page's column. */
static const double WIDTH = 840;
static const double LETTER = 7.2; /* a generous mean width of a letter of the 13-unit font */
static const double LINE = 22;    /* from one bar, or line of a legend, to the next */
static const double BAR = 14;
static const double PLOT = 330;       /* the side of a scatter plot: two fit, with their axes */
static const double PLOT_MARGIN = 76; /* for "1,000,000" and the axis's name */
enum { LONGEST_LABEL = 44 };          /* letters: leaves two panels room for their bars */
enum { MOST_PANELS = 4, MOST_LEGENDS = 6 };

#define INK "#1f2429"
#define FAINT "#5d6770"

/* Orange and blue, which readers with any common colour blindness tell apart. */
static const char *colour_of(const gv_value *mark) {
    gv_str name = mark[GV_MARK_COLOUR].bytes;
    return gv_str_is(name, "before") ? "#c2571a" : gv_str_is(name, "after") ? "#1f6fae" : "#a3adb5";
}

typedef struct {
    gv_str name;
    const gv_value *legends[MOST_LEGENDS]; /* the first mark that has each */
    int legend_count;
    double least, most; /* of x */
    double text_width;  /* of the longest text beside a bar */
} panel;

typedef struct {
    panel panels[MOST_PANELS];
    int count;
    double most_y, label_width;
    int legend_lines;
} chart_extent;

/* As much of `text` as a label may show. */
static gv_str clip(gv_str text) {
    size_t end = 0;
    while (end < text.size && gv_text_width((gv_str){text.data, end}) < LONGEST_LABEL)
        gv_utf8_next(text, &end);
    return (gv_str){text.data, end};
}

static double width_of(gv_str text) {
    return LETTER * (double)gv_text_width(clip(text));
}

static double number(const gv_value *mark, int column, double otherwise) {
    return mark[column].type == GV_REAL ? mark[column].real : otherwise;
}

static double left_end(const gv_value *mark) {
    double x = mark[GV_MARK_X].real;
    return fmin(fmin(x, mark[GV_MARK_START].real), number(mark, GV_MARK_LOW, x));
}

static double right_end(const gv_value *mark) {
    double x = mark[GV_MARK_X].real;
    return fmax(fmax(x, mark[GV_MARK_START].real), number(mark, GV_MARK_HIGH, x));
}

static int panel_of(const chart_extent *extent, const gv_value *mark) {
    int at = 0;
    while (at < extent->count && !gv_str_equal(extent->panels[at].name, mark[GV_MARK_PANEL].bytes))
        at++;
    return at;
}

static void note_legend(panel *self, const gv_value *mark) {
    gv_str legend = mark[GV_MARK_LEGEND].bytes;
    for (int i = 0; i < self->legend_count; i++)
        if (gv_str_equal(self->legends[i][GV_MARK_LEGEND].bytes, legend))
            return;
    if (legend.data && self->legend_count < MOST_LEGENDS)
        self->legends[self->legend_count++] = mark;
}

static bool measure(const gv_row_list *marks, chart_extent *extent, gv_error *error) {
    for (size_t i = 0; i < marks->count; i++) {
        const gv_value *mark = gv_row_list_row(marks, i);
        int at = panel_of(extent, mark);
        if (at == MOST_PANELS)
            return gv_fail(error, "a chart has at most %d panels", MOST_PANELS);
        if (at == extent->count)
            extent->panels[extent->count++] =
                (panel){mark[GV_MARK_PANEL].bytes, .least = INFINITY, .most = -INFINITY};
        panel *self = &extent->panels[at];
        self->least = fmin(self->least, left_end(mark));
        self->most = fmax(self->most, right_end(mark));
        self->text_width = fmax(self->text_width, width_of(mark[GV_MARK_TEXT].bytes));
        note_legend(self, mark);
        if (self->legend_count > extent->legend_lines)
            extent->legend_lines = self->legend_count;
        extent->most_y = fmax(extent->most_y, mark[GV_MARK_Y].real);
        extent->label_width = fmax(extent->label_width, width_of(mark[GV_MARK_LABEL].bytes));
    }
    return true;
}

/* Styles are attributes, which editors and converters of SVG keep where they would drop CSS. */
static void open_svg(gv_document *out, gv_str title, double width, double height) {
    gv_write(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%f\" height=\"%f\" "
             "viewBox=\"0 0 %f %f\" role=\"img\" aria-label=\"%t\" font-size=\"13\" "
             "font-family=\"Helvetica, Arial, sans-serif\" fill=\"" INK "\">\n"
             "<path fill=\"#fff\" d=\"M0 0H%fV%fH0z\"/>\n",
             width, height, width, height, title, width, height);
}

static void write_legend(gv_document *out, const panel *self, double left, double top) {
    for (int i = 0; i < self->legend_count; i++)
        gv_write(out,
                 "<path fill=\"%s\" d=\"M%f %fh11v11h-11z\"/><text x=\"%f\" y=\"%f\">%t</text>\n",
                 colour_of(self->legends[i]), left, top + LINE * i, left + 17, top + LINE * i + 10,
                 self->legends[i][GV_MARK_LEGEND].bytes);
}

static void write_label(gv_document *out, gv_str label, double right, double y) {
    gv_str shown = clip(label);
    gv_write(out, "<text x=\"%f\" y=\"%f\" text-anchor=\"end\">%t", right, y + 4, shown);
    gv_write(out, shown.size < label.size ? "…<title>%t</title></text>" : "</text>", label);
}

static bool is_first_on_its_line(const gv_row_list *marks, size_t at) {
    for (size_t i = 0; i < at; i++)
        if (gv_row_list_row(marks, i)[GV_MARK_Y].real == gv_row_list_row(marks, at)[GV_MARK_Y].real)
            return false;
    return true;
}

/* A value v lies at `zero` + v × `unit`. */
static void write_bar(gv_document *out, const gv_value *mark, double zero, double unit, double y) {
    double start = zero + unit * mark[GV_MARK_START].real, end = zero + unit * mark[GV_MARK_X].real;
    gv_write(out, "<rect fill=\"%s\" x=\"%f\" y=\"%f\" width=\"%f\" height=\"%f\"/>",
             colour_of(mark), fmin(start, end), y - BAR / 2, fabs(end - start), BAR);
    if (mark[GV_MARK_LOW].type == GV_REAL && mark[GV_MARK_HIGH].type == GV_REAL)
        gv_write(out, "<path stroke=\"" INK "\" stroke-width=\"1.4\" d=\"M%f %fH%f\"/>",
                 zero + unit * mark[GV_MARK_LOW].real, y, zero + unit * mark[GV_MARK_HIGH].real);
    if (mark[GV_MARK_TEXT].bytes.data) {
        gv_write(out,
                 "<path stroke=\"" FAINT "\" d=\"M%f %fv%f\"/>"
                 "<text x=\"%f\" y=\"%f\" font-size=\"12\" fill=\"" FAINT "\">",
                 start, y - LINE / 2, LINE, zero + unit * right_end(mark) + 6, y + 4);
        gv_write_figures(out, mark[GV_MARK_TEXT].bytes);
        gv_write(out, "</text>");
    }
    gv_write(out, "\n");
}

static void write_bars(gv_document *out, const gv_chart *chart, const chart_extent *extent) {
    double margin = extent->label_width + 3 * LETTER, width = (WIDTH - margin) / extent->count;
    double bottom = LINE * (extent->most_y + 1.6);
    open_svg(out, chart->title, WIDTH, bottom + LINE * extent->legend_lines);
    for (int at = 0; at < extent->count; at++) {
        const panel *self = &extent->panels[at];
        double left = margin + at * width, span = self->most - self->least;
        double unit = span > 0 ? (width - self->text_width - 4 * LETTER) / span : 0;
        gv_write(out, "<text x=\"%f\" y=\"14\" font-weight=\"bold\">%t</text>\n", left, self->name);
        for (size_t i = 0; i < chart->marks->count; i++) {
            const gv_value *mark = gv_row_list_row(chart->marks, i);
            double y = LINE * (mark[GV_MARK_Y].real + 0.7);
            if (panel_of(extent, mark) != at)
                continue;
            if (mark[GV_MARK_LABEL].bytes.data && is_first_on_its_line(chart->marks, i))
                write_label(out, mark[GV_MARK_LABEL].bytes, margin - 10, y);
            write_bar(out, mark, left - unit * self->least, unit, y);
        }
        write_legend(out, self, left, bottom);
    }
}

static void write_log_axes(gv_document *out, int decades, double left, double bottom) {
    static const char *const LEADS[] = {"1", "10", "100"};
    for (int power = 0; power <= decades; power++) {
        double x = left + PLOT * power / decades, y = bottom - PLOT * power / decades;
        gv_write(out, "<path stroke=\"#d5d9dd\" d=\"M%f %fv-%fM%f %fh%f\"/>", x, bottom, PLOT, left,
                 y, PLOT);
        for (int axis = 0; axis < 2; axis++) {
            gv_write(out,
                     "<text x=\"%f\" y=\"%f\" text-anchor=\"%s\" font-size=\"11\" fill=\"" FAINT
                     "\">%s",
                     axis ? left - 6 : x, axis ? y + 4 : bottom + 16, axis ? "end" : "middle",
                     LEADS[power % 3]);
            for (int thousands = 0; thousands < power / 3; thousands++)
                gv_write(out, ",000");
            gv_write(out, "</text>");
        }
    }
    gv_write(out, "<path stroke=\"" FAINT "\" d=\"M%f %fl%f -%f\"/>\n", left, bottom, PLOT, PLOT);
}

/* All axes of all panels run from 1 to the same power of ten, so that they can be compared. */
static void write_scatter(gv_document *out, const gv_chart *chart, const chart_extent *extent) {
    double most = extent->most_y, bottom = PLOT + LINE / 2;
    for (int at = 0; at < extent->count; at++)
        most = fmax(most, extent->panels[at].most);
    int decades = (int)fmax(1, ceil(log10(most)));
    open_svg(out, chart->title, extent->count * (PLOT_MARGIN + PLOT) + 4 * LETTER,
             bottom + LINE * (2.4 + extent->legend_lines));
    for (int at = 0; at < extent->count; at++) {
        double left = at * (PLOT_MARGIN + PLOT) + PLOT_MARGIN;
        write_log_axes(out, decades, left, bottom);
        gv_write(out,
                 "<text x=\"%f\" y=\"%f\" text-anchor=\"middle\">%t</text>"
                 "<text transform=\"translate(%f %f) rotate(-90)\" text-anchor=\"middle\" "
                 "font-weight=\"bold\">%t</text>\n<g fill-opacity=\"0.6\">\n",
                 left + PLOT / 2, bottom + 1.6 * LINE, chart->x_axis, left - PLOT_MARGIN + LINE,
                 bottom - PLOT / 2, extent->panels[at].name);
        for (size_t i = 0; i < chart->marks->count; i++) {
            const gv_value *mark = gv_row_list_row(chart->marks, i);
            if (panel_of(extent, mark) == at)
                gv_write(out,
                         "<circle fill=\"%s\" cx=\"%f\" cy=\"%f\" r=\"2.4\"><title>%t</title>"
                         "</circle>\n",
                         colour_of(mark), left + PLOT * log10(mark[GV_MARK_X].real) / decades,
                         bottom - PLOT * log10(mark[GV_MARK_Y].real) / decades,
                         mark[GV_MARK_TEXT].bytes);
        }
        gv_write(out, "</g>\n");
        write_legend(out, &extent->panels[at], left, bottom + 2.3 * LINE);
    }
}

void gv_write_chart(gv_document *out, const gv_chart *chart) {
    chart_extent extent = {0};
    if (!measure(chart->marks, &extent, out->error))
        return;
    (chart->scatter ? write_scatter : write_bars)(out, chart, &extent);
    gv_write(out, "</svg>\n");
}
