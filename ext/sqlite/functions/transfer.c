/*
 *     SELECT * FROM gv_candidates('en_es', 'obj', 'catch', 'ball');
 *     SELECT * FROM gv_preferences('en_es', 'source', 'obj', 'catch', 'ball', 'head');
 *     SELECT * FROM gv_sense('en_es', 'source', 'obj', 'catch', 'ball', 'head');
 *     SELECT gv_ct_score('en_es', 'obj', 'catch', 'ball', 'obj', 'coger', 'pelota');
 *     SELECT * FROM gv_translate('en_es', 'nsubj_PP', 'sell', 'house');
 *     SELECT * FROM gv_translate_sentences('en_es', 'triples');
 */
#include "sqlite/plumbing/table_reader.h"
#include "sqlite/registry.h"
#include "sqlite/tables/space.h"
#include "transfer/senses.h"
#include "transfer/sentence_rows.h"
#include "transfer/translate.h"

/* Looks up the three arguments rel, head and dep, from `first` on. */
static bool arg_dependency(const gv_call *call, int first, const gv_space *space, gv_side side,
                           gv_dependency *dependency, gv_error *error) {
    gv_str relation = {0};
    gv_term terms[GV_ROLES] = {{.pos = GV_ANY_TAG}, {.pos = GV_ANY_TAG}};
    return gv_arg_text(call, first, &relation, error) &&
           gv_arg_text(call, first + 1, &terms[GV_ROLE_HEAD].lemma, error) &&
           gv_arg_text(call, first + 2, &terms[GV_ROLE_DEP].lemma, error) &&
           gv_space_find_dependency(space, side, relation, terms, dependency, error);
}

/* Reads the arguments space, rel, head and dep. */
static bool arg_source(const gv_call *call, gv_space *space, gv_dependency *source,
                       gv_error *error) {
    return gv_arg_space(call, 0, space, error) &&
           arg_dependency(call, 1, space, GV_SIDE_SOURCE, source, error);
}

static gv_rows *candidates(const gv_call *call, gv_error *error) {
    gv_space space;
    gv_dependency source;
    return arg_source(call, &space, &source, error) ? gv_candidate_rows(&space, &source, error)
                                                    : NULL;
}

typedef bool role_lister(const gv_space *space, const gv_dependency *dependency,
                         gv_triple_role role, gv_row_list *list, gv_error *error);

/* Serves a function of space, side, rel, head, dep and role. */
static gv_rows *role_rows(const gv_call *call, role_lister *fill, size_t width, gv_error *error) {
    gv_space space;
    gv_dependency dependency;
    int side = 0, role = 0;
    if (!gv_arg_space(call, 0, &space, error) ||
        !gv_arg_choice(call, 1, "source|target", &side, error) ||
        !gv_arg_choice(call, 5, "head|dep", &role, error) ||
        !arg_dependency(call, 2, &space, (gv_side)side, &dependency, error))
        return NULL;
    gv_row_list *list = gv_row_list_new(width, error);
    return gv_row_list_finish(
        list, list && (!gv_dependency_known(&dependency) ||
                       fill(&space, &dependency, (gv_triple_role)role, list, error)));
}

static bool list_preferences(const gv_space *space, const gv_dependency *dependency,
                             gv_triple_role role, gv_row_list *list, gv_error *error) {
    gv_weighted words[GV_PREFERENCE_WORDS];
    size_t count = gv_preference_words(dependency, role, words);
    for (size_t i = 0; i < count; i++) {
        const gv_space_word *word = gv_space_word_at(space, words[i].id, error);
        if (!word)
            return false;
        gv_value row[] = {gv_text(gv_buffer_str(&word->lemma)), gv_real(words[i].weight),
                          gv_text_of(gv_tag_name(word->pos))};
        if (!gv_row_list_add(list, row, error))
            return false;
    }
    return true;
}

static gv_rows *preferences(const gv_call *call, gv_error *error) {
    return role_rows(call, list_preferences, 3, error);
}

static bool list_sense(const gv_space *space, const gv_dependency *dependency, gv_triple_role role,
                       gv_row_list *list, gv_error *error) {
    gv_sense sense = {0};
    gv_buffer name = {0};
    bool ok = gv_sense_compute(space, dependency, role, &sense, error);
    for (size_t i = 0; ok && gv_sense_exists(&sense) && i < sense.vector->count; i++)
        ok = sense.weights[i] == 0 ||
             (gv_store_dimension(&space->store, sense.vector->items[i].id, &name, error) &&
              gv_row_list_add(
                  list, (gv_value[]){gv_text(gv_buffer_str(&name)), gv_real(sense.weights[i])},
                  error));
    gv_buffer_free(&name);
    gv_sense_free(&sense);
    return ok;
}

static gv_rows *sense(const gv_call *call, gv_error *error) {
    return role_rows(call, list_sense, 2, error);
}

static bool ct_score(const gv_call *call, gv_error *error) {
    gv_space space;
    gv_dependency source, target;
    double score;
    return arg_source(call, &space, &source, error) &&
           arg_dependency(call, 4, &space, GV_SIDE_TARGET, &target, error) &&
           gv_ct_score(&space, &source, &target, &score, error) && gv_return(call, gv_real(score));
}

#define SCORING_OPTION                                                                             \
    GV_CHOICE_OPTION(gv_translate_settings, scoring, GV_SCORING_PRIOR, GV_SCORING_NAMES,           \
                     "whether the target corpus's prior joins the CT score")

static const gv_option TRANSLATE_OPTIONS[] = {
    SCORING_OPTION,
    GV_BOOLEAN_OPTION(gv_translate_settings, has_agent, false, "the passive names its agent"),
    GV_TEXT_OPTION(gv_translate_settings, target_head, NULL,
                   "a lemma to use in place of the head's translations"),
    GV_TEXT_OPTION(gv_translate_settings, target_dep, NULL,
                   "a lemma to use in place of the dependent's translations"),
    GV_BOOLEAN_OPTION(gv_translate_settings, all, false,
                      "also the candidates that the grammar rules out"),
    {0},
};

static gv_rows *translate(const gv_call *call, gv_error *error) {
    gv_space space;
    gv_dependency source;
    gv_translate_settings settings;
    return gv_arg_options(call, 4, &settings, sizeof settings, error) &&
                   arg_source(call, &space, &source, error)
               ? gv_translation_rows(&space, &source, &settings, error)
               : NULL;
}

static const gv_option SENTENCE_OPTIONS[] = {SCORING_OPTION, {0}};

static gv_rows *translate_sentences(const gv_call *call, gv_error *error) {
    static const gv_column COLUMNS[] = {
        {"sentence", GV_INTEGER, GV_NOT_NULL},  {"rel", GV_TEXT, GV_NOT_NULL},
        {"has_agent", GV_INTEGER, GV_OPTIONAL}, {"head_id", GV_INTEGER, GV_NOT_NULL},
        {"head", GV_TEXT, GV_NOT_NULL},         {"head_pos", GV_TEXT, GV_OPTIONAL},
        {"dep_id", GV_INTEGER, GV_NOT_NULL},    {"dep", GV_TEXT, GV_NOT_NULL},
        {"dep_pos", GV_TEXT, GV_OPTIONAL},      {0}};
    gv_space space;
    gv_translate_settings settings;
    return gv_arg_options(call, 2, &settings, sizeof settings, error) &&
                   gv_arg_space(call, 0, &space, error)
               ? gv_sentences_translate(&space, gv_arg_table(call, 1, COLUMNS, error),
                                        (gv_scoring)settings.scoring, error)
               : NULL;
}

const gv_function gv_transfer_functions[] = {
    {"gv_candidates", "space, rel, head, dep", 4, GV_READS_STORED, .rows = candidates,
     .columns = "target_rel TEXT, target_head TEXT, target_dep TEXT",
     .summary = "Every translation of a triple that the dictionary and the equivalents allow."},
    {"gv_preferences", "space, side, rel, head, dep, role", 6, GV_READS_STORED, .rows = preferences,
     .columns = "word TEXT, weight REAL, pos TEXT",
     .summary = "The words that make up the selectional preference for one role of a triple."},
    {"gv_sense", "space, side, rel, head, dep, role", 6, GV_READS_STORED, .rows = sense,
     .columns = "dimension TEXT, weight REAL",
     .summary = "The vector of a word in the context of its triple."},
    {"gv_ct_score", "space, rel, head, dep, target_rel, target_head, target_dep", 7,
     GV_READS_STORED, .scalar = ct_score,
     .summary = "How alike a triple and a translation of it are, by their words' senses."},
    {"gv_translate", "space, rel, head, dep, options", 4, GV_READS_STORED, .rows = translate,
     .columns = "rank INTEGER, target_rel TEXT, target_head TEXT, target_dep TEXT, ct REAL,"
                " prior REAL, score REAL, backoff TEXT, fit REAL, commonness REAL, dictionary REAL,"
                " construction REAL, head_count INTEGER, dep_count INTEGER, pair_count INTEGER,"
                " count INTEGER, excluded TEXT",
     .options = TRANSLATE_OPTIONS, .summary = "The translations of a triple, best first."},
    {"gv_translate_sentences", "space, triples, options", 2, GV_READS_TABLES,
     .rows = translate_sentences,
     .columns = "sentence INTEGER, id INTEGER, lemma TEXT, translation TEXT, target_rel TEXT,"
                " score REAL, backoff TEXT",
     .options = SENTENCE_OPTIONS,
     .summary = "One translation for each word of a sentence, chosen over all its triples."},
    {0},
};
