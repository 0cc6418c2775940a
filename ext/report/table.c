#include "report/table.h"

static void write_csv(gv_document *out, const gv_row_list *table) {
    for (size_t row = 0; row < table->count; row++)
        for (size_t i = 0; i < table->width; i++)
            gv_write(out, "%t%s", gv_row_list_row(table, row)[i].bytes,
                     i + 1 < table->width ? "," : "\n");
}

static void write_markdown(gv_document *out, const gv_row_list *table) {
    for (size_t row = 0; row < table->count; row++) {
        for (size_t i = 0; i < table->width; i++)
            gv_write(out, "| %t ", gv_row_list_row(table, row)[i].bytes);
        gv_write(out, "|\n");
        if (row > 0)
            continue;
        for (size_t i = 0; i < table->width; i++)
            gv_write(out, gv_column_holds_figures(table, i) ? "| ---: " : "| --- ");
        gv_write(out, "|\n");
    }
}

void gv_write_table(gv_document *out, const gv_row_list *table) {
    gv_table_layout layout = {0};
    if (out->format == GV_CSV)
        write_csv(out, table);
    else if (out->format == GV_MARKDOWN)
        write_markdown(out, table);
    else if (gv_table_layout_plan(&layout, table, out->error))
        (out->format == GV_LATEX   ? gv_write_latex_table
         : out->format == GV_PLAIN ? gv_write_text_table
                                   : gv_write_html_table)(out, &layout);
    gv_table_layout_free(&layout);
}
