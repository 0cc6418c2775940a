#include "generation/word_tables.h"

gv_word_tables *gv_word_tables_new(const char *language, gv_error *error) {
    gv_word_tables *self = gv_alloc(1, sizeof *self, error);
    if (self && gv_ending_rules_load(&self->verbs, language, "verbs", GV_VERB_WIDTH, error) &&
        gv_ending_rules_load(&self->nouns, language, "nouns", GV_NOUN_WIDTH, error) &&
        gv_ending_rules_load(&self->pronouns, language, "pronouns", GV_PRONOUN_WIDTH, error))
        return self;
    gv_word_tables_free(self);
    return NULL;
}

void gv_word_tables_free(gv_word_tables *tables) {
    if (!tables)
        return;
    gv_ending_rules_free(&tables->verbs);
    gv_ending_rules_free(&tables->nouns);
    gv_ending_rules_free(&tables->pronouns);
    free(tables);
}
