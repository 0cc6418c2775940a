#include "report/chart.h"

#include <math.h>

#include "base/utf8.h"
#include "report/drawing.h"

static const double WIDTH = 840; /* the page's column */
static const double BAR = 14;
enum { LONGEST_LABEL = 44 }; /* letters: leaves two panels room for their bars */

/* After Okabe and Ito's, which readers with any common colour blindness tell apart. */
const char *gv_colour_of(const gv_value *mark) {
    static const char *const COLOURS[][2] = {{"before", "#c2571a"},
                                             {"after", "#1f6fae"},
                                             {"green", "#009e73"},
                                             {"pink", "#cc79a7"},
                                             {"yellow", "#e6b800"}};
    for (size_t i = 0; i < GV_COUNT(COLOURS); i++)
        if (gv_str_is(mark[GV_MARK_COLOUR].bytes, COLOURS[i][0]))
            return COLOURS[i][1];
    return "#a3adb5";
}

/* As much of `text` as a label may show. */
static gv_str clip(gv_str text) {
    size_t end = 0;
    while (end < text.size && gv_text_width((gv_str){text.data, end}) < LONGEST_LABEL)
        gv_utf8_next(text, &end);
    return (gv_str){text.data, end};
}

static double width_of(gv_str text) {
    return GV_LETTER * (double)gv_text_width(clip(text));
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

int gv_panel_of(const gv_chart_extent *extent, const gv_value *mark) {
    int at = 0;
    while (at < extent->count && !gv_str_equal(extent->panels[at].name, mark[GV_MARK_PANEL].bytes))
        at++;
    return at;
}

static void note_legend(gv_panel *self, const gv_value *mark) {
    gv_str legend = mark[GV_MARK_LEGEND].bytes;
    for (int i = 0; i < self->legend_count; i++)
        if (gv_str_equal(self->legends[i][GV_MARK_LEGEND].bytes, legend))
            return;
    if (legend.data && self->legend_count < GV_MOST_LEGENDS)
        self->legends[self->legend_count++] = mark;
}

static bool measure(const gv_row_list *marks, gv_chart_extent *extent, gv_error *error) {
    for (size_t i = 0; i < marks->count; i++) {
        const gv_value *mark = gv_row_list_row(marks, i);
        int at = gv_panel_of(extent, mark);
        if (at == GV_MOST_PANELS)
            return gv_fail(error, "a chart has at most %d panels", GV_MOST_PANELS);
        if (at == extent->count)
            extent->panels[extent->count++] =
                (gv_panel){mark[GV_MARK_PANEL].bytes, .least = INFINITY, .most = -INFINITY};
        gv_panel *self = &extent->panels[at];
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
void gv_open_svg(gv_document *out, gv_str title, double width, double height) {
    gv_write(out,
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%f\" height=\"%f\" "
             "viewBox=\"0 0 %f %f\" role=\"img\" aria-label=\"%t\" font-size=\"13\" "
             "font-family=\"Helvetica, Arial, sans-serif\" fill=\"" GV_INK "\">\n"
             "<path fill=\"#fff\" d=\"M0 0H%fV%fH0z\"/>\n",
             width, height, width, height, title, width, height);
}

void gv_write_legend(gv_document *out, const gv_panel *self, double left, double top) {
    for (int i = 0; i < self->legend_count; i++)
        gv_write(out,
                 "<path fill=\"%s\" d=\"M%f %fh11v11h-11z\"/><text x=\"%f\" y=\"%f\">%t</text>\n",
                 gv_colour_of(self->legends[i]), left, top + GV_LINE * i, left + 17,
                 top + GV_LINE * i + 10, self->legends[i][GV_MARK_LEGEND].bytes);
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
             gv_colour_of(mark), fmin(start, end), y - BAR / 2, fabs(end - start), BAR);
    if (mark[GV_MARK_LOW].type == GV_REAL && mark[GV_MARK_HIGH].type == GV_REAL)
        gv_write(out, "<path stroke=\"" GV_INK "\" stroke-width=\"1.4\" d=\"M%f %fH%f\"/>",
                 zero + unit * mark[GV_MARK_LOW].real, y, zero + unit * mark[GV_MARK_HIGH].real);
    if (mark[GV_MARK_TEXT].bytes.data) {
        gv_write(out,
                 "<path stroke=\"" GV_FAINT "\" d=\"M%f %fv%f\"/>"
                 "<text x=\"%f\" y=\"%f\" font-size=\"12\" fill=\"" GV_FAINT "\">",
                 start, y - GV_LINE / 2, GV_LINE, zero + unit * right_end(mark) + 6, y + 4);
        gv_write_figures(out, mark[GV_MARK_TEXT].bytes);
        gv_write(out, "</text>");
    }
    gv_write(out, "\n");
}

static void write_bars(gv_document *out, const gv_chart *chart, const gv_chart_extent *extent) {
    double margin = extent->label_width + 3 * GV_LETTER, width = (WIDTH - margin) / extent->count;
    double bottom = GV_LINE * (extent->most_y + 1.6);
    gv_open_svg(out, chart->title, WIDTH, bottom + GV_LINE * extent->legend_lines);
    for (int at = 0; at < extent->count; at++) {
        const gv_panel *self = &extent->panels[at];
        double left = margin + at * width, span = self->most - self->least;
        double unit = span > 0 ? (width - self->text_width - 4 * GV_LETTER) / span : 0;
        gv_write(out, "<text x=\"%f\" y=\"14\" font-weight=\"bold\">%t</text>\n", left, self->name);
        for (size_t i = 0; i < chart->marks->count; i++) {
            const gv_value *mark = gv_row_list_row(chart->marks, i);
            double y = GV_LINE * (mark[GV_MARK_Y].real + 0.7);
            if (gv_panel_of(extent, mark) != at)
                continue;
            if (mark[GV_MARK_LABEL].bytes.data && is_first_on_its_line(chart->marks, i))
                write_label(out, mark[GV_MARK_LABEL].bytes, margin - 10, y);
            write_bar(out, mark, left - unit * self->least, unit, y);
        }
        gv_write_legend(out, self, left, bottom);
    }
}

void gv_write_chart(gv_document *out, const gv_chart *chart) {
    gv_chart_extent extent = {0};
    if (!measure(chart->marks, &extent, out->error))
        return;
    (chart->kind == GV_MAP     ? gv_write_map
     : chart->kind == GV_RANKS ? gv_write_ranks
                               : write_bars)(out, chart, &extent);
    gv_write(out, "</svg>\n");
}
