#include "generation/rules.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/utf8.h"

/* How many of a word's own tokens the rows of any word are worth. */
static const double GENERAL_PULL = 2;

enum { CONTEXT, VALUE, COUNT, ORIGIN, FIELDS };

const char *gv_origin_name(gv_rule_origin origin) {
    static const char *const NAMES[GV_ORIGINS] = {"treebank", "lexicon", "default", "fixed",
                                                  "user"};
    return NAMES[origin];
}

/* Ends the line's texts in place. */
static bool unpack_line(char *start, gv_str line, gv_rule *rule) {
    gv_str fields[FIELDS];
    int64_t origin = 0;
    if (gv_str_split(line, '\t', fields, FIELDS) != FIELDS ||
        !gv_parse_integer(fields[COUNT], &rule->count) || rule->count < 0 ||
        rule->count > GV_MAX_TOKENS || !gv_parse_integer(fields[ORIGIN], &origin) || origin < 0 ||
        origin >= GV_ORIGINS)
        return false;
    rule->origin = (gv_rule_origin)origin;
    rule->context = fields[CONTEXT].data;
    rule->value = fields[VALUE].data;
    start[rule->value - 1 - start] = start[fields[COUNT].data - 1 - start] = '\0';
    return true;
}

bool gv_rules_unpack(gv_value lines, gv_rule_list *list, gv_error *error) {
    *list = (gv_rule_list){0};
    if (lines.type != GV_TEXT || !gv_utf8_valid(lines.bytes))
        return gv_fail_as(error, GV_DAMAGED, "some rules are not text");
    size_t count = gv_str_split(lines.bytes, '\n', NULL, 0);
    if (!(list->items = gv_alloc(count * sizeof(gv_rule) + lines.bytes.size + 1, 1, error)))
        return false;
    char *text = memcpy(list->items + count, lines.bytes.data, lines.bytes.size);
    gv_str rest = {text, lines.bytes.size};
    for (gv_str line; list->count < count && gv_str_next(&rest, '\n', &line); list->count++)
        if (!unpack_line(text, line, &list->items[list->count]))
            return gv_fail_as(error, GV_DAMAGED, "the rule '%.*s' breaks the format",
                              GV_SHOW(line));
    return true;
}

static void fetch(gv_rulebook *book, const char *kind, const char *word, gv_rule_list *list) {
    gv_rows *rows = book->store.fetch(book->store.state, kind, word, book->error);
    if (rows && gv_rows_next(rows, book->error) &&
        !gv_rules_unpack(rows->values[0], list, book->error) && book->error->status == GV_DAMAGED)
        gv_error_prefix(book->error, "table '%s' is damaged", book->store.name);
    gv_rows_close(rows);
}

gv_rule_list gv_rules_of(gv_rulebook *book, const char *kind, const char *word) {
    gv_error *error = book->error;
    size_t known = book->keys.count;
    uint32_t id = 0;
    if (gv_failed(error) || !gv_buffer_set(&book->key, (gv_str){kind, strlen(kind) + 1}, error) ||
        !gv_buffer_append(&book->key, gv_str_of(word), error) ||
        !GV_RESERVE(book->lists, book->capacity, known + 1, error) ||
        !gv_string_table_add(&book->keys, gv_buffer_str(&book->key), &id, error))
        return (gv_rule_list){0};
    if (id == known) {
        book->lists[id] = (gv_rule_list){0};
        fetch(book, kind, word, &book->lists[id]);
    }
    return book->lists[id];
}

double gv_rule_weight(const gv_rule *rule) {
    static const double ALLOWANCES[GV_ORIGINS] = {0, 0.5, 5, 1e12, 1e14};
    return (double)rule->count + ALLOWANCES[rule->origin];
}

double gv_rule_count(gv_rulebook *book, const char *kind, const char *word, const char *context,
                     const char *value) {
    gv_rule_list rules = gv_rules_of(book, kind, word);
    double sum = 0;
    for (size_t i = 0; i < rules.count; i++)
        if ((!context || gv_same(rules.items[i].context, context)) &&
            (!value || gv_same(rules.items[i].value, value)))
            sum += gv_rule_weight(&rules.items[i]);
    return sum;
}

const char *gv_rule_best(gv_rulebook *book, const char *kind, const char *word,
                         const char *context) {
    gv_rule_list rules = gv_rules_of(book, kind, word);
    const gv_rule *best = NULL;
    for (size_t i = 0; i < rules.count; i++)
        if ((!context || gv_same(rules.items[i].context, context)) &&
            (!best || gv_rule_weight(&rules.items[i]) > gv_rule_weight(best)))
            best = &rules.items[i];
    return best ? best->value : "";
}

double gv_rule_share(gv_rulebook *book, const char *kind, const char *word, const char *context,
                     const char *value) {
    double all = gv_rule_count(book, kind, "", context, NULL);
    double general = all > 0 ? gv_rule_count(book, kind, "", context, value) / all : 0;
    return (gv_rule_count(book, kind, word, context, value) + GENERAL_PULL * general) /
           (gv_rule_count(book, kind, word, context, NULL) + GENERAL_PULL);
}

void gv_rulebook_free(gv_rulebook *book) {
    for (size_t id = 0; id < book->keys.count; id++)
        free(book->lists[id].items);
    free(book->lists);
    gv_string_table_free(&book->keys);
    gv_buffer_free(&book->key);
}
