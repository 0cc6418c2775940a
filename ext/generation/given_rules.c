#include "generation/given_rules.h"

#include <stdio.h>

enum { KIND, WORDS, CONTEXT, VALUE, IS_DEFAULT, RULE_WIDTH };

static const gv_str NONE = {"", 0};

static bool add_rule(void *tally, const gv_value *row, gv_error *error) {
    gv_str words = row[WORDS].bytes.data ? row[WORDS].bytes : NONE;
    for (gv_str word; gv_str_next(&words, ',', &word);)
        gv_tally_add(tally, row[KIND].bytes.data, word, row[CONTEXT].bytes, row[VALUE].bytes,
                     row[IS_DEFAULT].bytes.data ? GV_ORIGIN_DEFAULT : GV_ORIGIN_FIXED, 0);
    return !gv_failed(error);
}

static bool add_contraction(void *tally, const gv_value *row, gv_error *error) {
    gv_tally_add(tally, "contraction", row[1].bytes, row[2].bytes, row[0].bytes, GV_ORIGIN_FIXED,
                 0);
    return !gv_failed(error);
}

static bool add_class(void *tally, const gv_value *row, gv_error *error) {
    gv_str words = row[1].bytes;
    for (gv_str word; gv_str_next(&words, ',', &word);)
        gv_tally_add(tally, "class", gv_str_trim(word), NONE, row[0].bytes, GV_ORIGIN_FIXED, 0);
    return !gv_failed(error);
}

/* A context, and then entries such as "a, an = un/una/unos/unas", separated by semicolons. */
static bool add_translations(void *tally, const gv_value *row, gv_error *error) {
    gv_str entries = row[1].bytes, sides[2];
    for (gv_str entry; gv_str_next(&entries, ';', &entry);) {
        if (gv_str_split(entry, '=', sides, 2) != 2)
            return gv_fail(error, "the built-in entry '%.*s' needs one =", GV_SHOW(entry));
        for (gv_str word; gv_str_next(&sides[0], ',', &word);)
            gv_tally_add(tally, "translation", gv_str_trim(word), row[0].bytes,
                         gv_str_trim(sides[1]), GV_ORIGIN_FIXED, 0);
    }
    return !gv_failed(error);
}

bool gv_tally_given_rules(gv_tally *tally, const char *source, const char *target) {
    gv_error *error = tally->error;
    char pair[16];
    snprintf(pair, sizeof pair, "%s-%s", source ? source : "", target);
    return gv_rows_each(gv_language_data(target, "grammar", RULE_WIDTH, error), add_rule, tally,
                        error) &&
           gv_rows_each(gv_language_data(target, "contractions", 3, error), add_contraction, tally,
                        error) &&
           gv_rows_each(gv_language_data(source, "word_classes", 2, error), add_class, tally,
                        error) &&
           gv_rows_each(gv_language_data(pair, "words", 2, error), add_translations, tally, error);
}
