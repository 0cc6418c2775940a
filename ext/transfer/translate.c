#include "transfer/translate.h"

#include <math.h>

#include "base/row_list.h"

enum { CANDIDATE_WIDTH = 3, FIRST_FACTOR = 8, TRANSLATION_WIDTH = 17 };

static bool list_candidates(const gv_space *space, const gv_dependency *source,
                            const gv_translate_settings *settings, gv_candidates *set,
                            gv_error *error) {
    const char *fixed[GV_ROLES] = {settings->target_head, settings->target_dep};
    *set = (gv_candidates){.source = *source};
    for (gv_triple_role role = 0; role < GV_ROLES; role++)
        if (!gv_list_options(space, source->words[role], gv_str_of(fixed[role]), GV_ANY_TAG,
                             &set->options[role], error))
            return false;
    return true;
}

static void free_candidates(gv_candidates *set) {
    for (gv_triple_role role = 0; role < GV_ROLES; role++)
        free(set->options[role].items);
}

static void write_candidate(const gv_space *space, const gv_candidates *set, size_t number,
                            gv_value row[static CANDIDATE_WIDTH]) {
    gv_candidate candidate = gv_candidate_at(space, set, number);
    row[0] = gv_text(gv_buffer_str(&candidate.relation->name));
    for (gv_triple_role role = 0; role < GV_ROLES; role++)
        row[1 + role] = gv_text(set->options[role].items[candidate.options[role]].lemma);
}

gv_rows *gv_candidate_rows(const gv_space *space, const gv_dependency *source, gv_error *error) {
    gv_candidates set = {0};
    gv_row_list *list = gv_row_list_new(CANDIDATE_WIDTH, error);
    bool ok = list && list_candidates(space, source, &(gv_translate_settings){0}, &set, error);
    for (size_t number = 0; ok && number < gv_candidate_count(&set); number++) {
        gv_value row[CANDIDATE_WIDTH];
        write_candidate(space, &set, number, row);
        ok = gv_proceed_at(space->cancel, number, error) && gv_row_list_add(list, row, error);
    }
    free_candidates(&set);
    return gv_row_list_finish(list, ok);
}

static double sort_key(const gv_scored *scored) {
    return isnan(scored->score) ? -1 : scored->score;
}

/* Ties keep the candidates' order, which is bytewise. */
static int compare_scored(const void *left, const void *right) {
    const gv_scored *a = *(const gv_scored *const *)left, *b = *(const gv_scored *const *)right;
    return sort_key(a) != sort_key(b) ? GV_ORDER(sort_key(b), sort_key(a)) : GV_ORDER(a, b);
}

static void write_factors(const gv_scored *own, gv_value *row) {
    gv_value factors[TRANSLATION_WIDTH - FIRST_FACTOR] = {gv_real(own->fit),
                                                          gv_real(own->commonness),
                                                          gv_real(own->dictionary),
                                                          gv_real(own->construction),
                                                          gv_integer(own->counts.head),
                                                          gv_integer(own->counts.dep),
                                                          gv_integer(own->counts.pair),
                                                          gv_integer(own->count),
                                                          gv_text_of(own->excluded)};
    if (!isnan(own->prior))
        memcpy(row, factors, sizeof factors);
}

static bool add_ranking(const gv_space *space, const gv_candidates *set, const gv_scored *scored,
                        bool all, gv_row_list *list, gv_error *error) {
    size_t count = 0;
    const gv_scored **ranking = gv_alloc(gv_candidate_count(set), sizeof *ranking, error);
    if (!ranking)
        return false;
    for (size_t number = 0; number < gv_candidate_count(set); number++)
        if (all || scored[number].prior != 0)
            ranking[count++] = &scored[number];
    qsort(ranking, count, sizeof *ranking, compare_scored);
    bool ok = true;
    for (size_t at = 0; ok && at < count; at++) {
        const gv_scored *own = ranking[at];
        bool ranked = ranking[0]->score > 0 && !isnan(own->score);
        gv_value row[TRANSLATION_WIDTH] = {ranked ? gv_integer((int64_t)at + 1) : gv_null(),
                                           [1 + CANDIDATE_WIDTH] = gv_real(own->ct),
                                           gv_real(own->prior), gv_real(own->score),
                                           gv_text_of(gv_backoff_names(own->backoff))};
        write_candidate(space, set, (size_t)(own - scored), row + 1);
        write_factors(own, row + FIRST_FACTOR);
        ok = gv_proceed_at(space->cancel, at, error) && gv_row_list_add(list, row, error);
    }
    free(ranking);
    return ok;
}

gv_rows *gv_translation_rows(const gv_space *space, const gv_dependency *source,
                             const gv_translate_settings *settings, gv_error *error) {
    gv_candidates set = {0};
    gv_scored *scored = NULL;
    gv_row_list *list = gv_row_list_new(TRANSLATION_WIDTH, error);
    bool ok = list && list_candidates(space, source, settings, &set, error) &&
              (scored = gv_score_candidates(space, &set, (gv_scoring)settings->scoring,
                                            settings->has_agent, error)) &&
              add_ranking(space, &set, scored, settings->all, list, error);
    free(scored);
    free_candidates(&set);
    return gv_row_list_finish(list, ok);
}
