#include "syntax/language_check.h"

#include <inttypes.h>

#include "base/row_list.h"
#include "formats/language_data.h"

enum {
    TIMES_MORE = 3,       /* another language must lead by so much, as texts quote each other */
    LEAST_LEAD = 3,       /* and by this many words, for a text of a sentence or two */
    LEAST_WORDS = 200,    /* to judge a text that is like no listed language */
    WORDS_PER_COMMON = 25 /* in running text one word in four is a listed one */
};

static bool lists(gv_str words, gv_str wanted) {
    for (gv_str word; gv_str_next(&words, ' ', &word);)
        if (gv_str_equal(word, wanted))
            return true;
    return false;
}

static int64_t tokens_of(gv_str words, gv_str except, const gv_string_table *forms,
                         const uint32_t *counts) {
    int64_t tokens = 0;
    for (gv_str word; gv_str_next(&words, ' ', &word);) {
        uint32_t id = gv_string_table_find(forms, word);
        tokens += id == GV_NO_ID || lists(except, word) ? 0 : counts[id];
    }
    return tokens;
}

static bool check_against(const gv_row_list *languages, const gv_value *given,
                          const gv_string_table *forms, const uint32_t *counts, gv_error *error) {
    const gv_value *best = NULL;
    int64_t most = 0, all = 0;
    for (size_t i = 0; i < languages->count; i++) {
        const gv_value *other = gv_row_list_row(languages, i);
        int64_t theirs = tokens_of(other[1].bytes, given[1].bytes, forms, counts);
        int64_t ours = tokens_of(given[1].bytes, other[1].bytes, forms, counts);
        if (theirs >= TIMES_MORE * ours + LEAST_LEAD && theirs > most) {
            most = theirs;
            best = other;
        }
    }
    for (size_t id = 0; id < forms->count; id++)
        all += counts[id];
    if (best && most * WORDS_PER_COMMON >= all)
        return gv_fail(error, "it is in the wrong language: it looks like '%.*s', not '%.*s'",
                       GV_SHOW(best[0].bytes), GV_SHOW(given[0].bytes));
    int64_t common = tokens_of(given[1].bytes, (gv_str){0}, forms, counts);
    return all < LEAST_WORDS || common * WORDS_PER_COMMON >= all ||
           gv_fail(error,
                   "it is in the wrong language: only %" PRId64 " of its %" PRId64
                   " words are among the commonest of '%.*s'",
                   common, all, GV_SHOW(given[0].bytes));
}

bool gv_check_language(const char *language, const gv_string_table *forms, const uint32_t *counts,
                       gv_error *error) {
    gv_rows *rows = gv_language_data("und", "common_words", 2, error);
    const gv_row_list *languages = rows ? gv_row_list_of(rows) : NULL;
    bool ok = languages != NULL;
    for (size_t i = 0; ok && i < languages->count; i++)
        if (gv_str_is(gv_row_list_row(languages, i)[0].bytes, language))
            ok = check_against(languages, gv_row_list_row(languages, i), forms, counts, error);
    gv_rows_close(rows);
    return ok;
}
