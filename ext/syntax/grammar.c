#include "syntax/grammar.h"

#include <stdio.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "formats/language_code.h"
#include "formats/language_data.h"

#define FUNCTION_WORDS "function_words"

static const gv_class_name ROLE_NAMES[] = {
    {"passive_auxiliary", GV_ROLE_PASSIVE_AUXILIARY},
    {"perfect_auxiliary", GV_ROLE_PERFECT_AUXILIARY},
    {"future_auxiliary", GV_ROLE_FUTURE_AUXILIARY},
    {"agent_marker", GV_ROLE_AGENT_MARKER},
    {"object_marker", GV_ROLE_OBJECT_MARKER},
    {"relative", GV_ROLE_RELATIVE},
    {"se", GV_ROLE_SE},
    {"accusative_clitic", GV_ROLE_ACCUSATIVE_CLITIC},
    {"dative_clitic", GV_ROLE_DATIVE_CLITIC},
    {"person_pronoun", GV_ROLE_PERSON_PRONOUN},
    {"participle", GV_ROLE_PARTICIPLE},
    {"partitive", GV_ROLE_PARTITIVE},
    {"copula", GV_ROLE_COPULA},
    {"negation", GV_ROLE_NEGATION},
    {"focus", GV_ROLE_FOCUS},
    {"modal", GV_ROLE_MODAL},
    {"modal_verb", GV_ROLE_MODAL_VERB},
    {"progressive_auxiliary", GV_ROLE_PROGRESSIVE_AUXILIARY},
    {"gerund", GV_ROLE_GERUND},
    {"resultative_auxiliary", GV_ROLE_RESULTATIVE_AUXILIARY},
    {"recipient_auxiliary", GV_ROLE_RECIPIENT_AUXILIARY},
    {"cause_marker", GV_ROLE_CAUSE_MARKER},
    {"disjunction", GV_ROLE_DISJUNCTION},
    {"contrast", GV_ROLE_CONTRAST},
    {"first_person", GV_ROLE_FIRST_PERSON},
    {"second_person", GV_ROLE_SECOND_PERSON},
    {0},
};

static bool find_language(const char *given, gv_language *language, gv_error *error) {
    if (gv_language_resolve(gv_str_of(given), language, error) &&
        gv_language_data_exists(language->code, FUNCTION_WORDS))
        return true;
    char known[256] = "";
    for (const gv_embedded_file *file = gv_embedded_files; file->path; file++) {
        const char *code = strchr(file->path, '/') + 1;
        size_t used = strlen(known);
        if (gv_str_ends(gv_str_of(file->path), "/" FUNCTION_WORDS ".tsv"))
            snprintf(known + used, sizeof known - used, "%s%.*s", used ? ", " : "",
                     (int)strcspn(code, "/"), code);
    }
    return gv_fail(error,
                   "unknown language '%.40s'; the languages are %s, where und reads any other "
                   "language by its labels alone",
                   given, known);
}

static bool load_list(gv_row_list **list, const char *language, const char *table, size_t width,
                      gv_error *error) {
    gv_rows *rows = gv_language_data(language, table, width, error);
    *list = rows ? gv_row_list_of(rows) : NULL;
    return *list != NULL;
}

gv_grammar *gv_grammar_new(const char *code, gv_error *error) {
    gv_language resolved = {""};
    const char *language = resolved.code;
    gv_grammar *self =
        find_language(code, &resolved, error) ? gv_alloc(1, sizeof *self, error) : NULL;
    if (!self || !gv_classes_add_built_in(&self->classes, language, error) ||
        !gv_classes_add_table(&self->function_words, language, FUNCTION_WORDS, ROLE_NAMES, error) ||
        !load_list(&self->contractions, language, "contractions", 3, error) ||
        !load_list(&self->participles, language, "participles", 2, error) ||
        !load_list(&self->verb_endings, language, "verb_endings", 2, error) ||
        !load_list(&self->pronominal_endings, language, "pronominal_endings", 2, error) ||
        !load_list(&self->fixed_prepositions, language, "fixed_prepositions", 2, error)) {
        gv_grammar_free(self);
        return NULL;
    }
    for (size_t id = 0; id < self->function_words.lemmas.count; id++)
        if (self->function_words.bits[id] & GV_ROLE_SE)
            self->se = self->function_words.lemmas.strings[id];
    return self;
}

void gv_grammar_free(gv_grammar *grammar) {
    if (!grammar)
        return;
    gv_classes_free(&grammar->classes);
    gv_classes_free(&grammar->function_words);
    gv_row_list_finish(grammar->contractions, false);
    gv_row_list_finish(grammar->participles, false);
    gv_row_list_finish(grammar->verb_endings, false);
    gv_row_list_finish(grammar->pronominal_endings, false);
    gv_row_list_finish(grammar->fixed_prepositions, false);
    gv_string_table_free(&grammar->multiwords.prefixes);
    free(grammar->multiwords.lemmas);
    free(grammar);
}

gv_str gv_grammar_preposition(const gv_grammar *grammar, gv_str word) {
    for (size_t i = 0; i < grammar->contractions->count; i++) {
        const gv_value *row = gv_row_list_row(grammar->contractions, i);
        if (gv_str_equal(word, row[0].bytes))
            return row[1].bytes;
    }
    return word;
}
