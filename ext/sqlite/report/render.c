#include "sqlite/report/render.h"

#include "report/chart.h"
#include "report/page.h"
#include "report/table.h"

/* In every query here, ?1 is the run and ?2 the table. NULL stands for all of them. */
#define OF_RUN "(run = ?1 OR (?1 ISNULL AND NOT on_request))"
#define OF_TABLE "(?2 ISNULL OR block = ?2)"

typedef struct {
    sqlite3 *db;
    gv_value run, table;
    gv_error *error;
} selection;

/* Takes over `sql`, which is from sqlite3_mprintf. */
static sqlite3_stmt *start(const selection *wanted, char *sql) {
    sqlite3_stmt *statement = NULL;
    if (!sql && !gv_failed(wanted->error))
        (void)gv_fail_memory(wanted->error);
    if (!gv_failed(wanted->error) &&
        (statement = gv_sql_prepare(wanted->db, wanted->error, "%s", sql)))
        gv_sql_bind(statement, (gv_value[]){wanted->run, wanted->table},
                    (size_t)sqlite3_bind_parameter_count(statement), wanted->error);
    sqlite3_free(sql);
    return statement;
}

/* All rows of a query, or NULL on failure, and after an earlier one. Close its `rows`. */
static gv_row_list *fetch(const selection *wanted, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *statement = start(wanted, sqlite3_vmprintf(format, arguments));
    va_end(arguments);
    gv_error *error = wanted->error;
    size_t width = (size_t)sqlite3_column_count(statement);
    gv_row_list *list = gv_failed(error) ? NULL : gv_row_list_new(width, error);
    gv_value *row = list ? gv_alloc(width, sizeof *row, error) : NULL;
    while (row && gv_sql_step(statement, error) && gv_sql_columns(statement, row, width, error) &&
           gv_row_list_add(list, row, error))
        continue;
    free(row);
    sqlite3_finalize(statement);
    return gv_row_list_finish(list, !gv_failed(error)) ? list : NULL;
}

static void release(gv_row_list *list) {
    gv_rows_close(list ? &list->rows : NULL);
}

static gv_str first_text(const gv_row_list *list) {
    return list && list->count > 0 ? list->cells[0].bytes : (gv_str){0};
}

/* The table <kind>_<table> as text, under its headings. */
static gv_row_list *fetch_table(const selection *wanted, const char *kind, bool name_runs) {
    const char *table = wanted->table.bytes.data;
    gv_row_list *columns = fetch(
        wanted,
        "SELECT group_concat(quote(name)), group_concat(format('CAST(\"%%w\" AS TEXT)', name)) "
        "FROM pragma_table_info('%s_%q') WHERE %d OR name NOT IN ('language', 'name')",
        kind, table, name_runs);
    gv_row_list *rows =
        columns ? fetch(wanted, "VALUES (%s) UNION ALL SELECT %s FROM \"%s_%w\" %s",
                        columns->cells[0].bytes.data, columns->cells[1].bytes.data, kind, table,
                        wanted->run.type == GV_NULL ? "" : "WHERE name ISNULL OR name = ?1")
                : NULL;
    release(columns);
    return rows;
}

static void write_chart(const selection *wanted, gv_document *out) {
    gv_row_list *about = fetch(
        wanted,
        "SELECT title, x_axis, y_axis FROM report_contents LEFT JOIN report_maps USING (block) "
        "WHERE run IS ?1 AND block = ?2");
    gv_row_list *marks = fetch(wanted, "SELECT " GV_MARK_COLUMNS " FROM report_drawn_marks "
                                       "WHERE run IS ?1 AND block = ?2 ORDER BY place");
    if (about && marks && about->count > 0 && marks->count > 0) {
        gv_str x_axis = about->cells[1].bytes, y_axis = about->cells[2].bytes;
        gv_chart_kind kind = y_axis.data ? GV_MAP : x_axis.data ? GV_RANKS : GV_BARS;
        gv_write_chart(out, &(gv_chart){about->cells[0].bytes, kind, x_axis, y_axis, marks});
    }
    release(marks);
    release(about);
}

/* The columns of the query in write_page. */
enum { SECTION, RUN, SECTION_TITLE, LEAD, WARNING, SECTION_NOTE, BLOCK, TITLE, NOTE, TABLE_KIND };

static void open_section(const selection *wanted, const gv_value *block, gv_report_page *page) {
    gv_row_list *facts =
        fetch(wanted,
              "SELECT label, value FROM report_facts WHERE section = %Q AND run IS ?1 AND "
              "value NOTNULL ORDER BY rowid",
              block[SECTION].bytes.data);
    if (facts)
        gv_report_page_section(page, &(gv_report_section){block[SECTION_TITLE].bytes,
                                                          block[LEAD].bytes, block[WARNING].bytes,
                                                          block[SECTION_NOTE].bytes, facts});
    release(facts);
}

static void write_page(const selection *wanted, gv_document *out) {
    gv_report_page page = gv_report_page_start(out);
    gv_row_list *blocks =
        fetch(wanted,
              "SELECT section, run, section_title, lead, warning, section_note, block, title, "
              "note, table_kind FROM report_contents WHERE " OF_RUN " AND " OF_TABLE
              " AND (%d OR NOT html_only)",
              out->format == GV_HTML);
    const gv_value *before = NULL;
    for (size_t i = 0; blocks && i < blocks->count && !gv_failed(wanted->error); i++) {
        const gv_value *block = gv_row_list_row(blocks, i);
        selection own = {wanted->db, block[RUN], block[BLOCK], wanted->error};
        if (!before || !gv_str_equal(before[SECTION].bytes, block[SECTION].bytes) ||
            !gv_str_equal(before[RUN].bytes, block[RUN].bytes))
            open_section(&own, block, &page);
        before = block;
        gv_report_page_block(&page, block[TITLE].bytes, block[NOTE].bytes);
        if (out->format == GV_HTML)
            write_chart(&own, &page.body);
        gv_row_list *rows = block[TABLE_KIND].type == GV_NULL
                                ? NULL
                                : fetch_table(&own, block[TABLE_KIND].bytes.data, false);
        if (rows)
            gv_write_table(&page.body, rows);
        release(rows);
    }
    gv_row_list *title =
        fetch(wanted, "SELECT coalesce(min(section_title), 'Study report') FROM (SELECT "
                      "section_title FROM report_contents WHERE " OF_RUN " LIMIT 1)");
    gv_report_page_finish(&page, first_text(title), out);
    release(title);
    release(blocks);
}

/* Fails with the choices unless `column` of report_contents has `name` where `condition` holds. */
static bool check_name(const selection *wanted, const char *noun, gv_value name, const char *column,
                       const char *condition) {
    if (name.type == GV_NULL)
        return true;
    gv_row_list *names =
        fetch(wanted,
              "SELECT group_concat(name, ', '), max(name = %Q) FROM (SELECT DISTINCT "
              "%s AS name FROM report_contents WHERE %s)",
              name.bytes.data, column, condition);
    if (names && !names->cells[1].integer)
        gv_error_set(wanted->error, GV_INVALID, "there is no %s '%.*s' to report; %s%s", noun,
                     GV_SHOW(name.bytes),
                     first_text(names).data ? "choose from " : "this database has none",
                     first_text(names).data ? first_text(names).data : "");
    release(names);
    return !gv_failed(wanted->error);
}

static void write_list(const selection *wanted, const char *condition, gv_document *out) {
    gv_row_list *lines = fetch(
        wanted, "SELECT DISTINCT format('%%-16s %%s', block, title) FROM report_contents WHERE %s",
        condition);
    for (size_t i = 0; lines && i < lines->count; i++)
        gv_write(out, "%m\n", lines->cells[i].bytes);
    release(lines);
}

static void write_block(const selection *wanted, const char *condition, gv_document *out) {
    enum { FIRST_RUN, COUNT, ALL_RUNS, PAGE_KIND };
    gv_row_list *runs = fetch(wanted,
                              "SELECT min(run), count(*), group_concat(run, ', '), "
                              "coalesce(table_kind, 'report') "
                              "FROM report_contents WHERE block = ?2 AND %s",
                              condition);
    if (!runs)
        return;
    const gv_value *found = runs->cells;
    bool several = found[COUNT].integer > 1;
    if (out->format != GV_SVG) {
        /* A paper or a terminal has no room for columns that say the same on every line. Only the
         * latter can show the cards of a run's section. */
        bool narrow = !several && (out->format == GV_LATEX || out->format == GV_PLAIN);
        bool as_on_page = narrow && (out->format == GV_PLAIN || found[FIRST_RUN].type == GV_NULL);
        gv_row_list *rows =
            fetch_table(wanted, as_on_page ? found[PAGE_KIND].bytes.data : "report", !narrow);
        if (rows)
            gv_write_table(out, rows);
        release(rows);
    } else if (several) {
        gv_error_set(wanted->error, GV_INVALID,
                     "several runs have the figure '%s'; give the option 'name' one of %s",
                     wanted->table.bytes.data, found[ALL_RUNS].bytes.data);
    } else {
        write_chart(&(selection){wanted->db, found[FIRST_RUN], wanted->table, wanted->error}, out);
    }
    release(runs);
}

/* Drops the blocks in whose tables their run has no rows. */
static bool drop_empty_blocks(const selection *wanted) {
    gv_row_list *blocks = fetch(wanted, "SELECT block, count(run) FROM report_blocks GROUP BY 1");
    for (size_t i = 0; blocks && i < blocks->count && !gv_failed(wanted->error); i++) {
        const gv_value *block = gv_row_list_row(blocks, i);
        gv_sql_execute(wanted->db, wanted->error,
                       "DELETE FROM report_blocks WHERE block = %Q AND NOT EXISTS "
                       "(SELECT 1 FROM \"report_%w\" %s)",
                       block[0].bytes.data, block[0].bytes.data,
                       block[1].integer ? "WHERE name ISNULL OR name = report_blocks.run" : "");
    }
    release(blocks);
    return !gv_failed(wanted->error);
}

bool gv_render_report(sqlite3 *workspace, const char *table, const char *run, gv_document *out) {
    selection wanted = {workspace, gv_text_of(run), gv_text_of(table), out->error};
    bool figure = out->format == GV_SVG;
    const char *available = figure ? OF_RUN " AND has_chart" : OF_RUN;
    if (!drop_empty_blocks(&wanted) || !check_name(&wanted, "run", wanted.run, "run", "true") ||
        !check_name(&wanted, figure ? "figure" : "table", wanted.table, "block", available))
        return false;
    if (out->format == GV_HTML || (out->format == GV_PLAIN && !table))
        write_page(&wanted, out);
    else if (table)
        write_block(&wanted, available, out);
    else
        write_list(&wanted, available, out);
    return !gv_failed(out->error);
}
