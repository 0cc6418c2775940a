#include "training/token_run.h"

static bool reserve(gv_token_list *list, size_t more, gv_error *error) {
    return GV_RESERVE(list->tokens, list->capacity, list->count + more, error);
}

static bool add_pair(void *state, uint32_t context, const uint32_t *targets, size_t count,
                     gv_error *error) {
    gv_token_run *run = state;
    if (!reserve(&run->targets, count, error) || !reserve(&run->contexts, count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        int32_t place = run->next_place++;
        run->targets.tokens[run->targets.count++] = (gv_placed_token){targets[i], 0, place};
        run->contexts.tokens[run->contexts.count++] = (gv_placed_token){context, 1, place};
    }
    return true;
}

bool gv_token_run_init(gv_token_run *run, const gv_pairing *pairing, size_t page_size,
                       gv_closing closing, gv_error *error) {
    *run =
        (gv_token_run){.closing = closing,
                       .window = pairing->corpus->of_pairs ? 0 : (int32_t)pairing->settings.window};
    return gv_pair_page_init(&run->page, pairing, page_size, add_pair, run, error);
}

void gv_token_run_clear(gv_token_run *run) {
    run->targets.count = run->contexts.count = 0;
    run->next_place = 0;
}

/* Writes the token in any case, and counts it if it survives: no branch to mispredict. */
static inline void offer(gv_token_list *list, gv_sampled_row sampled, uint32_t bits,
                         gv_placed_token token) {
    token.row = sampled.row;
    list->tokens[list->count] = token;
    list->count += (sampled.row != GV_NO_ID) & (bits <= sampled.keep);
}

/* A token whose rows are drawn from a map. */
typedef struct {
    const gv_context_map *map;
    const gv_sampled_row *rows; /* by the map's context id */
    uint32_t form;
    uint64_t position;
} drawn_token;

/* Leaves room for a page more. */
static bool offer_drawn(const gv_token_run *run, gv_token_list *list, drawn_token from,
                        gv_placed_token token, gv_random *random, gv_error *error) {
    gv_random draws = gv_pairing_random(run->page.pairing, GV_FOR_REWRITING, from.position);
    const gv_alternative *drawn = gv_context_map_draw(from.map, from.form, &draws);
    if (!reserve(list, drawn->count + run->page.size + 2 * (size_t)run->window, error))
        return false;
    for (uint32_t i = 0; i < drawn->count; i++)
        offer(list, from.rows[from.map->context_ids[drawn->first + i]],
              random ? (uint32_t)gv_random_next(random) : 0, token);
    return true;
}

static inline bool add_target(gv_token_run *run, gv_placed_token token, uint64_t position,
                              uint32_t bits, gv_random *random, gv_error *error) {
    const gv_pairing *pairing = run->page.pairing;
    uint32_t form = pairing->target_forms ? pairing->target_forms[token.word] : GV_NO_ID;
    if (form != GV_NO_ID)
        return offer_drawn(
            run, &run->targets,
            (drawn_token){pairing->target_map, pairing->mapped_targets, form, position}, token,
            random, error);
    offer(&run->targets, pairing->target_roles[token.word], bits, token);
    return true;
}

/* Whether subsampling has just taken the word's one row from the list that closes up. */
static bool closes_up(const gv_token_run *run, uint32_t word, const gv_context_role *role,
                      bool has_target, bool has_context) {
    return run->closing == GV_CLOSE_TARGETS
               ? !has_target & (run->page.pairing->target_roles[word].row != GV_NO_ID)
               : !has_context & (role->only.row != GV_NO_ID);
}

/* The page's own tokens are targets. Those of its margins are only contexts. */
static bool add_text(gv_token_run *run, uint64_t number, gv_random *random, gv_error *error) {
    const gv_pairing *pairing = run->page.pairing;
    const uint32_t *ids = run->page.ids;
    uint64_t positions = gv_position_count(pairing->corpus), first = number * run->page.size;
    size_t own = gv_min_size(run->page.size, positions - first);
    size_t before = gv_min_size((size_t)run->window, first);
    size_t loaded = before + own + gv_min_size((size_t)run->window, positions - first - own);
    if (!gv_pair_page_read(&run->page, first - before, loaded, error) ||
        !reserve(&run->targets, own, error) || !reserve(&run->contexts, loaded, error))
        return false;
    int32_t place = run->next_place, step = run->closing ? GV_CLOSED_STEP : 1;
    for (size_t at = 0; at < loaded; at++, place += step) {
        if (ids[at] == GV_END_OF_LINE) {
            place += run->window * step;
            continue;
        }
        gv_placed_token token = {.word = ids[at], .place = place};
        const gv_context_role *role = &pairing->context_roles[run->page.contexts[at]];
        uint64_t position = first - before + at, bits = random ? gv_random_next(random) : 0;
        size_t targets = run->targets.count, contexts = run->contexts.count;
        if (at - before < own && !add_target(run, token, position, (uint32_t)bits, random, error))
            return false;
        if (role->form == GV_NO_ID)
            offer(&run->contexts, role->only, (uint32_t)(bits >> 32), token);
        else if (!offer_drawn(
                     run, &run->contexts,
                     (drawn_token){pairing->map, pairing->mapped_contexts, role->form, position},
                     token, random, error))
            return false;
        if (!run->closing || at - before >= own)
            continue;
        bool closes = closes_up(run, token.word, role, run->targets.count > targets,
                                run->contexts.count > contexts);
        gv_token_list *other = run->closing == GV_CLOSE_TARGETS ? &run->contexts : &run->targets;
        size_t added = run->closing == GV_CLOSE_TARGETS ? contexts : targets;
        do /* the first is written even if it did not survive: no branch to mispredict */
            other->tokens[added].place = place - closes;
        while (++added < other->count);
        place -= closes * step;
    }
    run->next_place = place + run->window * step;
    return true;
}

bool gv_token_run_add(gv_token_run *run, uint64_t number, gv_random *random, gv_error *error) {
    return run->page.pairing->corpus->of_pairs
               ? gv_pair_page_visit(&run->page, number, random, error)
               : add_text(run, number, random, error);
}

static void swap_rows(gv_token_list *list, size_t a, size_t b) {
    uint32_t row = list->tokens[a].row;
    list->tokens[a].row = list->tokens[b].row;
    list->tokens[b].row = row;
}

void gv_token_run_shuffle(gv_token_run *run, gv_random *random) {
    for (size_t count = run->targets.count; count > 1; count--) {
        size_t picked = gv_random_below(random, count);
        swap_rows(&run->targets, picked, count - 1);
        swap_rows(&run->contexts, picked, count - 1);
    }
}

void gv_token_run_free(gv_token_run *run) {
    gv_pair_page_free(&run->page);
    free(run->targets.tokens);
    free(run->contexts.tokens);
    *run = (gv_token_run){0};
}
