#include "sqlite/plumbing/option_json.h"

#include <stdio.h>

#include "base/number.h"
#include "sqlite/plumbing/choices.h"

static void write_choice(const gv_option *option, int choice, const char *key, gv_json *json) {
    if (gv_str_starts(gv_str_of(option->text), "false/0|true/1") && choice <= 1)
        gv_json_boolean(json, key, choice);
    else
        gv_json_text(json, key, gv_choice_name(option->text, choice));
}

static void write_value(const gv_option *option, const void *field, const char *key,
                        gv_json *json) {
    if (option->type == GV_OPTION_INTEGER && gv_option_in_range(option, (double)*(int64_t *)field))
        gv_json_integer(json, key, *(int64_t *)field);
    else if (option->type == GV_OPTION_REAL && gv_option_in_range(option, *(double *)field))
        gv_json_real(json, key, *(double *)field);
    else if (option->type == GV_OPTION_BOOLEAN)
        gv_json_boolean(json, key, *(bool *)field);
    else if (option->type == GV_OPTION_CHOICE)
        write_choice(option, *(int *)field, key, json);
    else if (option->type == GV_OPTION_TEXT)
        gv_json_text(json, key, gv_str_of(*(const char **)field));
    else if (option->type == GV_OPTION_ARRAY)
        gv_json_raw(json, key, gv_str_of(*(const char **)field));
    else
        gv_json_raw(json, key, (gv_str){0});
}

void gv_options_to_json(const gv_option *options, const void *settings, gv_json *json) {
    for (const gv_option *option = options; option->name; option++) {
        const char *field = (const char *)settings + option->offset;
        if (option->type == GV_OPTION_MEMBERS)
            gv_options_to_json(option->group, field, json);
        else
            write_value(option, field, option->name, json);
    }
}

static void write_default(const gv_option *option, gv_json *json) {
    union {
        int64_t integer;
        double real;
        bool boolean;
        int choice;
        const char *text;
    } field = {0};
    gv_option_reset(option, &field);
    if (option->computed)
        gv_json_raw(json, "default", (gv_str){0});
    else
        write_value(option, &field, "default", json);
}

static void write_range(const gv_option *option, gv_json *json) {
    gv_name_list range = {""};
    bool number = option->type == GV_OPTION_INTEGER || option->type == GV_OPTION_REAL;
    if (option->type == GV_OPTION_CHOICE)
        range = gv_choice_list(option->text);
    else if (number && gv_option_has_most(option))
        snprintf(range.text, sizeof range.text, "%s to %s", gv_format_real(option->least).text,
                 gv_format_real(option->most).text);
    else if (number)
        snprintf(range.text, sizeof range.text, "at least %s", gv_format_real(option->least).text);
    gv_json_text(json, "range",
                 gv_str_of(range.text[0]      ? range.text
                           : option->required ? "required"
                                              : NULL));
}

static void write_meaning(const gv_option *option, gv_json *json) {
    char meaning[256]; /* a meaning is one short line */
    snprintf(meaning, sizeof meaning, "%s%s%s", option->meaning,
             option->computed ? "; by default, " : "", option->computed ? option->computed : "");
    gv_json_text(json, "meaning", gv_str_of(meaning));
}

void gv_options_describe(const gv_option *options, gv_json *json) {
    static const char *const TYPES[] = {
        [GV_OPTION_INTEGER] = "integer", [GV_OPTION_REAL] = "number",
        [GV_OPTION_BOOLEAN] = "boolean", [GV_OPTION_CHOICE] = "choice",
        [GV_OPTION_TEXT] = "text",       [GV_OPTION_ARRAY] = "array"};
    for (const gv_option *option = options; option && option->name; option++) {
        if (option->type == GV_OPTION_MEMBERS) {
            gv_options_describe(option->group, json);
            continue;
        }
        gv_json_open(json, NULL, '{');
        gv_json_text(json, "name", gv_str_of(option->name));
        gv_json_text(json, "type", gv_str_of(TYPES[option->type]));
        write_default(option, json);
        write_range(option, json);
        write_meaning(option, json);
        gv_json_close(json, '}');
    }
}
