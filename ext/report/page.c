#include "report/page.h"

#include "base/embedded.h"

enum { PARAGRAPH_WIDTH = 100 };

gv_report_page gv_report_page_start(const gv_document *out) {
    gv_document empty = {.format = out->format, .error = out->error};
    return (gv_report_page){.body = empty, .contents = empty};
}

/* Turns spaces after `start` into line breaks. */
static void wrap(gv_buffer *text, size_t start) {
    for (size_t at = start, space = start; at <= text->size; at++) {
        if (at < text->size && text->data[at] != ' ')
            continue;
        if (space > start &&
            gv_text_width((gv_str){text->data + start, at - start}) > PARAGRAPH_WIDTH) {
            text->data[space] = '\n';
            start = space + 1;
        }
        space = at;
    }
}

/* Writes `text` up to the end of its last *bold* or _italic_ span, and returns the rest. */
static gv_str write_spans(gv_document *out, gv_str text) {
    size_t written = 0;
    for (size_t at = 0; at < text.size; at++) {
        char mark = text.data[at];
        const char *start = text.data + at + 1;
        bool opens = (mark == '*' || mark == '_') && (at == 0 || strchr(" (", text.data[at - 1]));
        const char *end = opens ? memchr(start, mark, text.size - at - 1) : NULL;
        if (!end)
            continue;
        gv_write(out,
                 out->format == GV_PLAIN ? "%t%t"
                 : mark == '*'           ? "%t<b>%t</b>"
                                         : "%t<i>%t</i>",
                 (gv_str){text.data + written, at - written},
                 (gv_str){start, (size_t)(end - start)});
        at = (size_t)(end - text.data);
        written = at + 1;
    }
    return gv_str_from(text, written);
}

static void write_paragraph(gv_document *out, const char *kind, gv_str text, bool has_spans) {
    if (!text.data)
        return;
    size_t start = out->text.size;
    gv_write(out, out->format == GV_HTML ? "<p class=\"%s\">" : "", kind);
    gv_write(out, "%t", has_spans ? write_spans(out, text) : text);
    if (out->format == GV_PLAIN && !gv_failed(out->error))
        wrap(&out->text, start);
    gv_write(out, out->format == GV_HTML ? "</p>\n" : "\n");
}

static void write_heading(gv_report_page *page, int level, gv_str title) {
    gv_document *out = &page->body;
    page->headings++;
    if (out->format == GV_HTML) {
        gv_write(&page->contents, "<a class=\"level%d\" href=\"#h%d\">%t</a>\n", level,
                 page->headings, title);
        gv_write(out, "<h%d id=\"h%d\">%t</h%d>\n", level, page->headings, title, level);
        return;
    }
    gv_write(out, page->headings > 1 ? "\n%t\n" : "%t\n", title);
    for (size_t i = gv_text_width(title); i > 0; i--)
        gv_write(out, level == 2 ? "=" : "-");
    gv_write(out, "\n");
}

void gv_report_page_section(gv_report_page *page, const gv_report_section *section) {
    gv_document *out = &page->body;
    if (out->format == GV_HTML)
        gv_write(out, page->headings ? "</section>\n<section>" : "<section>");
    write_heading(page, 2, section->title);
    write_paragraph(out, "lead", section->lead, true);
    write_paragraph(out, "warning", section->warning, false);
    for (size_t i = 0; out->format == GV_HTML && i < section->facts->count; i++) {
        const gv_value *fact = gv_row_list_row(section->facts, i);
        gv_write(out, "%s<dt>%t</dt><dd>%t</dd>%s\n", i == 0 ? "<dl>" : "", fact[0].bytes,
                 fact[1].bytes, i + 1 == section->facts->count ? "</dl>" : "");
    }
    write_paragraph(out, "note", section->note, true);
}

void gv_report_page_block(gv_report_page *page, gv_str title, gv_str note) {
    write_heading(page, 3, title);
    write_paragraph(&page->body, "note", note, true);
}

void gv_report_page_finish(gv_report_page *page, gv_str title, gv_document *out) {
    if (!page->headings)
        write_paragraph(&page->body, "lead", gv_str_of("This database holds no study results."),
                        false);
    if (out->format == GV_PLAIN)
        gv_write(out, "%m", gv_buffer_str(&page->body.text));
    else /* report.sh knows a page that it may replace by its second line */
        gv_write(out,
                 "<!DOCTYPE html>\n"
                 "<html lang=\"en\"><head><meta charset=\"utf-8\">"
                 "<meta name=\"generator\" content=\"gramvec\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                 "<title>%t</title>\n<style>\n%s</style></head><body>\n"
                 "<header><h1>Study report</h1></header>\n<nav>\n%m</nav>\n"
                 "<main>\n%m%s\n</main></body></html>\n",
                 title, gv_embedded_text("report/style.css"), gv_buffer_str(&page->contents.text),
                 gv_buffer_str(&page->body.text), page->headings ? "</section>" : "");
    gv_buffer_free(&page->body.text);
    gv_buffer_free(&page->contents.text);
}
