#include "report/document.h"

#include <math.h>
#include <stdio.h>
#include <utf8proc.h>

#include "base/utf8.h"

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

static void append(gv_document *out, gv_str bytes) {
    if (!gv_failed(out->error) && bytes.size > 0)
        gv_buffer_append(&out->text, bytes, out->error);
}

/* Each escaper gives what stands for a byte, or NULL to keep it. `next` is the byte after it. */
typedef const char *escaper(char byte, char next);

static const char *escape_xml(char byte, char next) {
    (void)next;
    return byte == '&'   ? "&amp;"
           : byte == '<' ? "&lt;"
           : byte == '>' ? "&gt;"
           : byte == '"' ? "&quot;"
                         : NULL;
}

static const char *escape_csv(char byte, char next) {
    (void)next;
    return byte == '"' ? "\"\"" : NULL;
}

/* Brackets stay, so that intervals are legible: they make no link without a parenthesis. */
static const char *escape_markdown(char byte, char next) {
    static const char *const ESCAPES[128] = {
        ['\\'] = "\\\\", ['|'] = "\\|", ['<'] = "\\<", ['&'] = "\\&", ['*'] = "\\*",
        ['`'] = "\\`",   ['_'] = "\\_", ['('] = "\\(", ['~'] = "\\~", ['$'] = "\\$",
        ['^'] = "\\^",   ['\n'] = " ",  ['\r'] = " "};
    (void)next;
    return ESCAPES[(int)byte];
}

/* Needs no package. A row's \\ would take [ or * as its own, and babel makes " a command. */
static const char *escape_latex(char byte, char next) {
    /* clang-format off */
    static const char *const ESCAPES[128] = {
        ['#'] = "\\#", ['$'] = "\\$", ['%'] = "\\%", ['&'] = "\\&", ['_'] = "\\_", ['{'] = "\\{",
        ['}'] = "\\}", ['['] = "{[}", [']'] = "{]}", ['*'] = "{*}", ['\n'] = " ", ['\r'] = " ",
        ['\\'] = "\\textbackslash{}", ['~'] = "\\textasciitilde{}", ['^'] = "\\textasciicircum{}",
        ['<'] = "\\textless{}", ['>'] = "\\textgreater{}", ['|'] = "\\textbar{}",
        ['`'] = "\\textasciigrave{}", ['"'] = "\\texttt{\\char34}"};
    /* clang-format on */
    if (byte == next && (byte == '-' || byte == '\'' || byte == ',')) /* a ligature */
        return byte == '-' ? "-{}" : byte == ',' ? ",{}" : "'{}";
    return ESCAPES[(int)byte];
}

static const char *escape_plain(char byte, char next) {
    (void)next;
    return byte < ' ' ? " " : NULL;
}

/* XML allows none of the others, TeX stops at some, and a terminal obeys them. */
static bool is_printable(int32_t code) {
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0x7F) ||
           (code >= 0xA0 && code != 0xFFFE && code != 0xFFFF);
}

static void append_escaped(gv_document *out, gv_str text, escaper *escape) {
    size_t written = 0;
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        int32_t code = gv_utf8_next(text, &at);
        const char *instead = !is_printable(code) ? REPLACEMENT_CHARACTER
                              : code < 0x80
                                  ? escape((char)code, (char)(at < text.size ? text.data[at] : 0))
                                  : NULL;
        if (instead) {
            append(out, (gv_str){text.data + written, start - written});
            append(out, gv_str_of(instead));
            written = at;
        }
    }
    append(out, gv_str_from(text, written));
}

/* Whether a spreadsheet would compute the field. It only reads -0.25 and -49%. */
static bool is_formula(gv_str field) {
    gv_str text = gv_str_trim(field);
    double number;
    if (text.size == 0 || !gv_str_contains(gv_str_of("=+-@"), text.data[0]))
        return false;
    text.size -= gv_str_ends(text, "%");
    return text.data[0] != '-' || !gv_parse_real(text, &number);
}

static void append_field(gv_document *out, gv_str field) {
    bool quoted = false;
    /* Where the comma is the decimal mark, spreadsheets split at semicolons or tabs. */
    for (const char *mark = ",;\t\"\r\n"; *mark; mark++)
        quoted |= gv_str_contains(field, *mark);
    append(out, gv_str_of(quoted ? "\"" : ""));
    append(out, gv_str_of(is_formula(field) ? "'" : ""));
    append_escaped(out, field, escape_csv);
    append(out, gv_str_of(quoted ? "\"" : ""));
}

static void append_text(gv_document *out, gv_str text) {
    if (out->format == GV_CSV)
        append_field(out, text);
    else
        append_escaped(out, text,
                       out->format == GV_MARKDOWN ? escape_markdown
                       : out->format == GV_LATEX  ? escape_latex
                       : out->format == GV_PLAIN  ? escape_plain
                                                  : escape_xml);
}

void gv_write(gv_document *out, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *mark; (mark = strchr(pattern, '%')); pattern = mark + 2) {
        append(out, (gv_str){pattern, (size_t)(mark - pattern)});
        if (mark[1] == 't')
            append_text(out, va_arg(arguments, gv_str));
        else if (mark[1] == 'm')
            append(out, va_arg(arguments, gv_str));
        else if (mark[1] == 's')
            append(out, gv_str_of(va_arg(arguments, const char *)));
        else if (mark[1] == 'd')
            append(out, gv_str_of(gv_format_fixed(va_arg(arguments, int), 0).text));
        else
            append(out, gv_str_of(gv_format_fixed(va_arg(arguments, double), 1).text));
    }
    append(out, gv_str_of(pattern));
    va_end(arguments);
}

void gv_write_figures(gv_document *out, gv_str figures) {
    size_t written = 0;
    for (size_t at = 0; at < figures.size; at++) {
        bool starts = at == 0 || figures.data[at - 1] == '[' || figures.data[at - 1] == ' ';
        if (starts && figures.data[at] == '-') {
            gv_write(out, "%t%s", (gv_str){figures.data + written, at - written},
                     out->format == GV_LATEX ? "$-$" : "−");
            written = at + 1;
        }
    }
    gv_write(out, "%t", gv_str_from(figures, written));
}

size_t gv_text_width(gv_str text) {
    size_t letters = 0;
    for (size_t at = 0; at < text.size;)
        letters += (size_t)utf8proc_charwidth(gv_utf8_next(text, &at));
    return letters;
}

gv_number_text gv_format_fixed(double number, int decimals) {
    long long unit = llround(pow(10, decimals));
    double scaled = round(fabs(number) * (double)unit);
    if (!(scaled < 0x1p53)) /* beyond the whole numbers that a double holds */
        return gv_format_real(number);
    gv_number_text fixed;
    snprintf(fixed.text, sizeof fixed.text, "%s%lld%s%.*lld", number < 0 && scaled > 0 ? "-" : "",
             (long long)scaled / unit, decimals ? "." : "", decimals, (long long)scaled % unit);
    return fixed;
}
