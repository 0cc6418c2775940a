#include "sqlite/report/wording.h"

#include "formats/language_code.h"
#include "formats/language_data.h"
#include "report/document.h"
#include "sqlite/plumbing/public_name.h"
#include "sqlite/report/paths.h"

enum { USUAL_DECIMALS = 3, MOST_DECIMALS = 9 };

/* Writes the result to `out`. No argument is NULL. */
typedef void wording(gv_document *out, int count, sqlite3_value **arguments);

static gv_number_text rounded(sqlite3_value *number, int count, sqlite3_value **rest) {
    int decimals = count > 0 ? sqlite3_value_int(rest[0]) : USUAL_DECIMALS;
    return gv_format_fixed(sqlite3_value_double(number),
                           decimals < 0 || decimals > MOST_DECIMALS ? USUAL_DECIMALS : decimals);
}

static void fixed(gv_document *out, int count, sqlite3_value **arguments) {
    gv_write(out, "%s", rounded(arguments[0], count - 1, arguments + 1).text);
}

static void interval(gv_document *out, int count, sqlite3_value **arguments) {
    gv_write(out, "[%s, %s]", rounded(arguments[0], count - 2, arguments + 2).text,
             rounded(arguments[1], count - 2, arguments + 2).text);
}

static void percent(gv_document *out, int count, sqlite3_value **arguments) {
    for (int i = 0; i < count; i++)
        gv_write(out, "%s%s%s",
                 count == 1 ? ""
                 : i == 0   ? "["
                            : ", ",
                 gv_format_fixed(100 * sqlite3_value_double(arguments[i]), 0).text,
                 i == 1 ? "%]" : "%");
}

static gv_str text_of(gv_document *out, sqlite3_value *argument) {
    const char *text = (const char *)sqlite3_value_text(argument);
    if (!text)
        (void)gv_fail_memory(out->error);
    return gv_str_of(text ? text : "");
}

static void file_name(gv_document *out, int count, sqlite3_value **arguments) {
    (void)count;
    gv_write(out, "%m", gv_public_name(text_of(out, arguments[0])));
}

static void label(gv_document *out, int count, sqlite3_value **arguments) {
    (void)count;
    gv_str text = text_of(out, arguments[0]);
    gv_write(out, "%m", gv_looks_like_path(text) ? gv_public_name(text) : text);
}

static void public_json(gv_document *out, int count, sqlite3_value **arguments) {
    (void)count;
    gv_publish_json(text_of(out, arguments[0]), &out->text, out->error);
}

static void public_sql(gv_document *out, int count, sqlite3_value **arguments) {
    (void)count;
    gv_publish_sql(text_of(out, arguments[0]), &out->text, out->error);
}

static void language_name(gv_document *out, int count, sqlite3_value **arguments) {
    (void)count;
    gv_str name = text_of(out, arguments[0]);
    gv_language language;
    gv_error no_code = {0};
    gv_rows *names = gv_language_resolve(name, &language, &no_code)
                         ? gv_language_data("und", "names", 2, out->error)
                         : NULL;
    while (names && gv_rows_next(names, out->error))
        if (gv_str_is(names->values[0].bytes, language.code)) {
            name = names->values[1].bytes;
            break;
        }
    gv_write(out, "%m", name);
    gv_rows_close(names);
}

typedef struct {
    const char *name;
    int least, most; /* arguments */
    wording *write;
} wording_function;

static const wording_function FUNCTIONS[] = {
    {"fixed", 1, 2, fixed},           {"interval", 2, 3, interval},
    {"percent", 1, 2, percent},       {"file_name", 1, 1, file_name},
    {"label", 1, 1, label},           {"public_json", 1, 1, public_json},
    {"public_sql", 1, 1, public_sql}, {"language_name", 1, 1, language_name},
};

static void call_wording(sqlite3_context *context, int count, sqlite3_value **arguments) {
    for (int i = 0; i < count; i++)
        if (sqlite3_value_type(arguments[i]) == SQLITE_NULL)
            return;
    gv_error error;
    gv_error_clear(&error);
    gv_document out = {.error = &error};
    ((const wording_function *)sqlite3_user_data(context))->write(&out, count, arguments);
    if (gv_failed(&error))
        sqlite3_result_error_nomem(context);
    else
        gv_sql_result(context, gv_text(gv_buffer_str(&out.text)));
    gv_buffer_free(&out.text);
}

bool gv_register_wording(sqlite3 *db, gv_error *error) {
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, code = SQLITE_OK;
    for (size_t i = 0; i < GV_COUNT(FUNCTIONS); i++)
        for (int count = FUNCTIONS[i].least; code == SQLITE_OK && count <= FUNCTIONS[i].most;
             count++)
            code = sqlite3_create_function(db, FUNCTIONS[i].name, count, flags,
                                           (void *)&FUNCTIONS[i], call_wording, NULL, NULL);
    return gv_sql_check(db, code, error);
}
