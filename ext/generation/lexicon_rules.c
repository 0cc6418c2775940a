#include "generation/lexicon_rules.h"

#include "base/row_list.h"
#include "formats/lexicon/row.h"
#include "generation/given_rules.h"
#include "generation/paradigms.h"

/* Triples are folded, so a word in lower case may be one of the lexicon's names. */
static bool read_word(gv_lexicon_rules *self, const char *kind, gv_str word, gv_tally *tally) {
    gv_error *error = tally->error;
    gv_buffer name = {0};
    bool by_form = !gv_same(kind, "form") && !gv_same(kind, "word");
    bool ok = self->find(self->lexicon, by_form ? GV_LEXICON_FORM : GV_LEXICON_LEMMA, word,
                         gv_tally_lexicon_row, tally, error) &&
              (!by_form || (gv_capitalize(word, &name, error) &&
                            self->find(self->lexicon, GV_LEXICON_FORM, gv_buffer_str(&name),
                                       gv_tally_lexicon_row, tally, error)));
    gv_buffer_free(&name);
    return ok;
}

static gv_rows *fetch(void *state, const char *kind, const char *word, gv_error *error) {
    gv_lexicon_rules *self = state;
    gv_tally own = {.error = error};
    gv_buffer lines = {0};
    self->given.error = error;
    bool ok = (!gv_is_listed("form word lemma gender name", gv_str_of(kind)) ||
               read_word(self, kind, gv_str_of(word), &own)) &&
              gv_tally_lines(&own, kind, word, &lines) &&
              gv_tally_lines(&self->given, kind, word, &lines);
    gv_row_list *list = ok ? gv_row_list_new(1, error) : NULL;
    ok = list && (lines.size == 0 ||
                  gv_row_list_add(list, (gv_value[]){gv_text(gv_buffer_str(&lines))}, error));
    gv_buffer_free(&lines);
    gv_tally_free(&own);
    return gv_row_list_finish(list, ok);
}

bool gv_lexicon_rules_open(gv_lexicon_rules *rules, const char *language, gv_rule_store *store,
                           gv_error *error) {
    *store = (gv_rule_store){"lexicon", rules, fetch};
    rules->given.error = error;
    return gv_tally_given_rules(&rules->given, NULL, language);
}

void gv_lexicon_rules_free(gv_lexicon_rules *rules) {
    gv_tally_free(&rules->given);
}
