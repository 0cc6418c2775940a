#include "sqlite/plumbing/options.h"

#include <stdio.h>

#include "base/number.h"
#include "base/utf8.h"
#include "sqlite/plumbing/choices.h"
#include "sqlite/plumbing/coerce.h"

enum { MOST_OPTIONS = 64 };

/* A table of options with its groups spelt out, bound to one struct. */
typedef struct {
    const gv_option *options[MOST_OPTIONS];
    void *fields[MOST_OPTIONS];
    bool given[MOST_OPTIONS];
    size_t count;
    gv_arena *strings;
} option_set;

/* What the user wrote for one option. */
typedef struct {
    gv_str json_type; /* NULL in key=value arguments, where everything is text */
    gv_value value;
    gv_str spelling;
} given_value;

static void collect(option_set *set, const gv_option *options, char *settings) {
    for (const gv_option *option = options; option->name && set->count < MOST_OPTIONS; option++) {
        if (option->type == GV_OPTION_MEMBERS) {
            collect(set, option->group, settings + option->offset);
        } else {
            set->options[set->count] = option;
            set->fields[set->count++] = settings + option->offset;
        }
    }
}

void gv_option_reset(const gv_option *option, void *field) {
    if (option->type == GV_OPTION_INTEGER)
        *(int64_t *)field = (int64_t)option->initial;
    else if (option->type == GV_OPTION_REAL)
        *(double *)field = option->initial;
    else if (option->type == GV_OPTION_BOOLEAN)
        *(bool *)field = option->initial != 0;
    else if (option->type == GV_OPTION_CHOICE)
        *(int *)field = (int)option->initial;
    else
        *(const char **)field = option->text;
}

static void set_defaults(const option_set *set) {
    for (size_t i = 0; i < set->count; i++)
        gv_option_reset(set->options[i], set->fields[i]);
}

static bool is_json(const given_value *given, const char *type) {
    return gv_str_is(given->json_type, type);
}

static bool read_number(const gv_option *option, given_value given, void *field) {
    bool integer = option->type == GV_OPTION_INTEGER;
    if ((given.json_type.data && !is_json(&given, "integer") && !is_json(&given, "real")) ||
        !gv_coerce_number(&given.value, integer ? GV_INTEGER : GV_REAL))
        return false;
    if (integer)
        *(int64_t *)field = given.value.integer;
    else
        *(double *)field = given.value.real;
    return gv_option_in_range(option, integer ? (double)given.value.integer : given.value.real);
}

static bool read_boolean(const given_value *given, bool *field) {
    int choice = is_json(given, "text") ? -1 : gv_choice_find("false/0|true/1", given->spelling);
    *field = choice == 1;
    return choice >= 0 && !gv_str_starts(given->spelling, "-");
}

static bool read_text(const gv_option *option, const given_value *given, gv_arena *strings,
                      const char **field, gv_error *error) {
    *field = NULL;
    if (is_json(given, "null"))
        return true;
    if (given->json_type.data && !is_json(given, option->type == GV_OPTION_TEXT ? "text" : "array"))
        return false;
    gv_str text = given->value.bytes;
    return gv_utf8_valid(text) && !gv_str_contains(text, '\0') &&
           (*field = gv_arena_copy(strings, text, error)) != NULL;
}

static bool refuse_value(const gv_option *option, const given_value *given, gv_error *error) {
    char wanted[sizeof(gv_name_list) + 16];
    const char *number = option->type == GV_OPTION_INTEGER ? "an integer" : "a number";
    if (option->type == GV_OPTION_CHOICE)
        snprintf(wanted, sizeof wanted, "one of %s", gv_choice_list(option->text).text);
    else if (option->type != GV_OPTION_INTEGER && option->type != GV_OPTION_REAL)
        snprintf(wanted, sizeof wanted, "%s",
                 option->type == GV_OPTION_BOOLEAN ? "true or false"
                 : option->type == GV_OPTION_TEXT  ? "text"
                                                   : "a JSON array");
    else if (!gv_option_has_most(option))
        snprintf(wanted, sizeof wanted, "%s of at least %s", number,
                 gv_format_real(option->least).text);
    else
        snprintf(wanted, sizeof wanted, "%s from %s to %s", number,
                 gv_format_real(option->least).text, gv_format_real(option->most).text);
    const char *quote = is_json(given, "text") ? "\"" : "";
    return gv_fail(error, "option '%s' must be %s, not %s%.*s%s", option->name, wanted, quote,
                   GV_SHOW(given->spelling), quote);
}

static bool set_option(option_set *set, gv_str name, const given_value *given, gv_error *error) {
    gv_name_list known = {""};
    size_t at = 0;
    for (; at < set->count && !gv_str_is(name, set->options[at]->name); at++)
        gv_name_list_add(&known, gv_str_of(set->options[at]->name));
    if (at == set->count)
        return gv_fail(error, "unknown option '%.*s'; the options are: %s", GV_SHOW(name),
                       known.text);
    const gv_option *option = set->options[at];
    if (set->given[at])
        return gv_fail(error, "option '%s' is given twice", option->name);
    set->given[at] = true;
    void *field = set->fields[at];
    bool ok;
    if (option->type == GV_OPTION_INTEGER || option->type == GV_OPTION_REAL)
        ok = read_number(option, *given, field);
    else if (option->type == GV_OPTION_BOOLEAN)
        ok = read_boolean(given, field);
    else if (option->type == GV_OPTION_CHOICE)
        ok = (*(int *)field = gv_choice_find(option->text, given->spelling)) >= 0 &&
             !gv_str_starts(given->spelling, "-");
    else
        ok = read_text(option, given, set->strings, field, error);
    return ok || (!gv_failed(error) && refuse_value(option, given, error));
}

static bool parse_json(sqlite3 *db, gv_str json, option_set *set, gv_error *error) {
    static const char members[] =
        "SELECT key, type, value, iif(type IN ('true', 'false', 'null'), type, CAST(value AS TEXT))"
        " FROM json_each(iif(json_valid(?1), ?1, 'null'))";
    gv_value row[4], text = gv_text(json);
    bool object = gv_str_starts(gv_str_trim(json), "{") && !gv_str_contains(json, '\0');
    sqlite3_stmt *statement = gv_sql_prepare(db, error, members);
    bool ok = statement && gv_sql_bind(statement, &text, 1, error);
    while (ok && object && gv_sql_step(statement, error)) {
        ok = gv_sql_columns(statement, row, GV_COUNT(row), error);
        object = ok && row[0].type == GV_TEXT;
        if (object)
            ok = set_option(set, row[0].bytes, &(given_value){row[1].bytes, row[2], row[3].bytes},
                            error);
    }
    sqlite3_finalize(statement);
    if (!gv_failed(error) && !object)
        return gv_fail(error, "options must be a JSON object such as {\"key\": 1}, not '%.*s'",
                       GV_SHOW(json));
    return !gv_failed(error);
}

typedef struct {
    gv_arena strings;
    max_align_t settings[];
} parsed_options;

static void free_parsed(void *parsed) {
    gv_arena_free(&((parsed_options *)parsed)->strings);
    free(parsed);
}

static parsed_options *parse_options(sqlite3 *db, gv_str json, const gv_option *options,
                                     size_t size, gv_error *error) {
    parsed_options *parsed = gv_alloc(1, sizeof *parsed + size, error);
    if (!parsed)
        return NULL;
    option_set set = {.strings = &parsed->strings};
    collect(&set, options, (char *)parsed->settings);
    set_defaults(&set);
    if (gv_str_is(json, "{}") || parse_json(db, json, &set, error))
        return parsed;
    free_parsed(parsed);
    return NULL;
}

bool gv_arg_options(const gv_call *call, int index, void *settings, size_t size, gv_error *error) {
    const gv_option *options = call->options;
    gv_str json = gv_str_of("{}");
    if (!gv_arg_text(call, index, &json, error))
        return false;
    parsed_options *parsed = gv_scope_find(call->scope, options, json);
    if (!parsed)
        parsed =
            gv_scope_keep(call->scope, options, json,
                          parse_options(call->db, json, options, size, error), free_parsed, error);
    if (parsed)
        memcpy(settings, parsed->settings, size);
    return parsed != NULL;
}

/* Takes SQL's quotes off `*text`, which then points into `plain`. */
static bool unquote(gv_str *text, gv_buffer *plain, gv_error *error) {
    if (text->size < 2 || !strchr("'\"`[", text->data[0]))
        return true;
    char quote = (char)(text->data[0] == '[' ? ']' : text->data[0]);
    if (text->data[text->size - 1] != quote)
        return true;
    plain->size = 0;
    for (size_t at = 1; at + 1 < text->size; at++) {
        if (!gv_buffer_append(plain, (gv_str){text->data + at, 1}, error))
            return false;
        at += text->data[at] == quote && text->data[at + 1] == quote;
    }
    *text = gv_buffer_str(plain);
    return true;
}

bool gv_parse_create_arguments(const char *const *arguments, int count, const gv_option *options,
                               void *settings, gv_arena *strings, gv_error *error) {
    option_set set = {.strings = strings};
    collect(&set, options, settings);
    set_defaults(&set);
    gv_buffer plain = {0};
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        gv_str rest = gv_str_of(arguments[i]), name = {0};
        gv_str_next(&rest, '=', &name);
        gv_str text = gv_str_trim(rest);
        ok = (text.size > 0 || gv_fail(error, "write '%.80s' as key=value", arguments[i])) &&
             unquote(&text, &plain, error) &&
             set_option(&set, gv_str_trim(name),
                        &(given_value){.value = gv_text(text), .spelling = text}, error);
    }
    gv_buffer_free(&plain);
    return ok;
}
