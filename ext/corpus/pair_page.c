#include "corpus/pair_page.h"

/* A page while it is visited. Indexes are into its ids. */
typedef struct {
    const gv_pair_page *page;
    gv_random *random;
    uint64_t origin; /* the position of the first id */
    uint32_t layer;  /* which of a token's several targets this visit takes; nearly always 0 */
    bool more;       /* some token has a further one */
} page_walk;

uint64_t gv_position_count(const gv_encoded_corpus *corpus) {
    return gv_id_file_size(&corpus->ids) / (corpus->of_pairs ? 2 : 1);
}

bool gv_pair_page_init(gv_pair_page *page, const gv_pairing *pairing, size_t size,
                       gv_pair_visitor *visit, void *state, gv_error *error) {
    size_t span = 2 * (size_t)pairing->settings.window + 1;
    size_t most = pairing->corpus->of_pairs ? 2 * size : size + span;
    *page = (gv_pair_page){.pairing = pairing, .size = size, .visit = visit, .state = state};
    page->ids = gv_alloc_aligned(3 * most + span, sizeof *page->ids, error);
    if (!page->ids)
        return false;
    page->targets = page->ids + most;
    page->partners = page->targets + most;
    page->contexts = pairing->corpus->tagged.count ? page->partners + span : page->ids;
    return true;
}

static inline uint32_t surviving(gv_sampled_row sampled, gv_random *random) {
    uint32_t dropped = random && (uint32_t)gv_random_next(random) > sampled.keep;
    return sampled.row | -dropped; /* GV_NO_ID, with no branch to mispredict */
}

/* The target of the word `id` at `at`, under a map that has choices or several words for some. */
static uint32_t drawn_target(page_walk *walk, uint32_t id, size_t at) {
    const gv_pairing *pairing = walk->page->pairing;
    if (pairing->target_forms[id] == GV_NO_ID)
        return walk->layer ? GV_NO_ID : surviving(pairing->target_roles[id], walk->random);
    gv_random draws = gv_pairing_random(pairing, GV_FOR_REWRITING, walk->origin + at);
    const gv_alternative *drawn =
        gv_context_map_draw(pairing->target_map, pairing->target_forms[id], &draws);
    if (walk->layer >= drawn->count)
        return GV_NO_ID;
    walk->more |= walk->layer + 1 < drawn->count;
    return surviving(
        pairing->mapped_targets[pairing->target_map->context_ids[drawn->first + walk->layer]],
        walk->random);
}

/* Visits each surviving context that the map draws for `form` at `position`. */
static bool visit_drawn(const page_walk *walk, uint32_t form, uint64_t position, size_t partners,
                        gv_error *error) {
    const gv_pair_page *page = walk->page;
    const gv_pairing *pairing = page->pairing;
    gv_random draws = gv_pairing_random(pairing, GV_FOR_REWRITING, position);
    const gv_alternative *drawn = gv_context_map_draw(pairing->map, form, &draws);
    const uint32_t *ids = pairing->map->context_ids;
    for (uint32_t i = 0; i < drawn->count; i++) {
        uint32_t row = surviving(pairing->mapped_contexts[ids[drawn->first + i]], walk->random);
        if (row != GV_NO_ID && !page->visit(page->state, row, page->partners, partners, error))
            return false;
    }
    return true;
}

static inline bool visit_context(const page_walk *walk, const gv_context_role *role, size_t at,
                                 size_t partners, gv_error *error) {
    const gv_pair_page *page = walk->page;
    if (partners == 0)
        return true;
    if (role->form != GV_NO_ID)
        return visit_drawn(walk, role->form, walk->origin + at, partners, error);
    uint32_t row = surviving(role->only, walk->random);
    return row == GV_NO_ID || page->visit(page->state, row, page->partners, partners, error);
}

static bool visit_listed_pairs(page_walk *walk, size_t count, gv_error *error) {
    const gv_pair_page *page = walk->page;
    const gv_pairing *pairing = page->pairing;
    if (!gv_id_file_read(&pairing->corpus->ids, 2 * walk->origin, 2 * count, page->ids, error))
        return false;
    for (size_t at = 0; at < count; at++) {
        uint32_t id = page->ids[2 * at];
        page->partners[0] = pairing->target_forms
                                ? drawn_target(walk, id, at)
                                : surviving(pairing->target_roles[id], walk->random);
        if (!visit_context(walk, &pairing->context_roles[page->ids[2 * at + 1]], at,
                           page->partners[0] != GV_NO_ID, error))
            return false;
    }
    return true;
}

/* Collects the targets of the context at `at`, on the line from `start` to before `end`. */
static inline size_t gather_partners(const gv_pair_page *page, size_t at, size_t start,
                                     size_t end) {
    size_t window = (size_t)page->pairing->settings.window, count = 0;
    const uint32_t *ids = page->ids, *targets = page->targets, own = ids[at];
    uint32_t *partners = page->partners;
    end = gv_min_size(end, at + window + 1);
    for (size_t other = at - gv_min_size(window, at - start); other < end; other++) {
        uint32_t target = targets[other];
        partners[count] = target;
        count += (target != GV_NO_ID) & (ids[other] != own);
    }
    return count;
}

/* Parts each tagged token into its word and its context. */
static void untag(const gv_pair_page *page, size_t loaded) {
    const gv_str *tagged = page->pairing->corpus->tagged.strings;
    for (size_t at = 0; at < loaded; at++) {
        gv_tagged_token token = {GV_END_OF_LINE, GV_END_OF_LINE};
        if (page->ids[at] != GV_END_OF_LINE)
            memcpy(&token, tagged[page->ids[at]].data, sizeof token);
        page->ids[at] = token.word;
        page->contexts[at] = token.context;
    }
}

/* Fills in the targets of the line at `start`, and gives its end. */
static inline size_t find_targets(page_walk *walk, size_t start, size_t loaded) {
    const gv_pair_page *page = walk->page;
    const gv_pairing *pairing = page->pairing;
    const uint32_t *ids = page->ids;
    size_t end = start;
    if (pairing->target_forms)
        for (; end < loaded && ids[end] != GV_END_OF_LINE; end++)
            page->targets[end] = drawn_target(walk, ids[end], end);
    else
        for (; end < loaded && ids[end] != GV_END_OF_LINE; end++)
            page->targets[end] = surviving(pairing->target_roles[ids[end]], walk->random);
    return end;
}

bool gv_pair_page_read(const gv_pair_page *page, uint64_t origin, size_t loaded, gv_error *error) {
    const gv_pairing *pairing = page->pairing;
    const uint32_t *ids = page->ids, *contexts = page->contexts;
    if (!gv_id_file_read(&pairing->corpus->ids, origin, loaded, page->ids, error))
        return false;
    if (contexts != ids)
        untag(page, loaded);
    /* Training has pushed the roles out of the cache, and fetching them all at once is quicker. */
    for (size_t at = 0; at < loaded; at++) {
        bool is_end = ids[at] == GV_END_OF_LINE;
        __builtin_prefetch(&pairing->target_roles[is_end ? 0 : ids[at]]);
        __builtin_prefetch(&pairing->context_roles[is_end ? 0 : contexts[at]]);
    }
    return true;
}

/* Reads `loaded` ids, of which those from `first` to before `last` are the page's own. */
static bool visit_windows(page_walk *walk, size_t loaded, size_t first, size_t last,
                          gv_error *error) {
    const gv_pair_page *page = walk->page;
    const gv_pairing *pairing = page->pairing;
    const uint32_t *contexts = page->contexts;
    if (!gv_pair_page_read(page, walk->origin, loaded, error))
        return false;
    for (size_t start = 0, end; start < last; start = end + 1) {
        end = find_targets(walk, start, loaded);
        for (size_t at = gv_max_size(start, first); at < gv_min_size(end, last); at++)
            if (!visit_context(walk, &pairing->context_roles[contexts[at]], at,
                               gather_partners(page, at, start, end), error))
                return false;
    }
    return true;
}

bool gv_pair_page_visit(gv_pair_page *page, uint64_t number, gv_random *random, gv_error *error) {
    const gv_pairing *pairing = page->pairing;
    uint64_t positions = gv_position_count(pairing->corpus), first = number * page->size;
    size_t count = gv_min_size(page->size, positions - first);
    bool of_pairs = pairing->corpus->of_pairs;
    size_t window = of_pairs ? 0 : (size_t)pairing->settings.window;
    size_t before = gv_min_size(window, first);
    size_t after = gv_min_size(window, positions - first - count);
    for (page_walk walk = {page, random, first - before, 0, true}; walk.more; walk.layer++) {
        walk.more = false;
        if (!(of_pairs
                  ? visit_listed_pairs(&walk, count, error)
                  : visit_windows(&walk, before + count + after, before, before + count, error)))
            return false;
    }
    return true;
}

void gv_pair_page_free(gv_pair_page *page) {
    free(page->ids);
    *page = (gv_pair_page){0};
}

typedef struct {
    uint32_t target, context;
} listed_pair;

typedef struct {
    gv_rows rows;
    gv_pair_page page;
    const gv_cancel *cancel;
    uint64_t next_page;
    listed_pair *pairs; /* of the last page */
    size_t count, capacity, next;
    gv_value values[2];
} pair_rows;

static bool list_pairs(void *state, uint32_t context, const uint32_t *targets, size_t count,
                       gv_error *error) {
    pair_rows *self = state;
    if (!GV_RESERVE(self->pairs, self->capacity, self->count + count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        self->pairs[self->count++] = (listed_pair){targets[i], context};
    return true;
}

static bool next_pair(gv_rows *rows, gv_error *error) {
    pair_rows *self = (pair_rows *)rows;
    const gv_pairing *pairing = self->page.pairing;
    while (self->next == self->count) {
        self->next = self->count = 0;
        if (self->next_page * self->page.size >= gv_position_count(pairing->corpus) ||
            !gv_proceed(self->cancel, error) ||
            !gv_pair_page_visit(&self->page, self->next_page++, NULL, error))
            return false;
    }
    listed_pair pair = self->pairs[self->next++];
    self->values[0] = gv_text(gv_ranked_word(&pairing->targets, pair.target));
    self->values[1] = gv_text(gv_ranked_word(&pairing->contexts, pair.context));
    return true;
}

static void close_pairs(gv_rows *rows) {
    pair_rows *self = (pair_rows *)rows;
    gv_pair_page_free(&self->page);
    free(self->pairs);
    free(self);
}

gv_rows *gv_pair_rows(const gv_pairing *pairing, const gv_cancel *cancel, gv_error *error) {
    enum { LISTED_PAGE = 1024 };
    pair_rows *self = gv_alloc(1, sizeof *self, error);
    if (!self)
        return NULL;
    self->rows = (gv_rows){.next = next_pair, .close = close_pairs, .values = self->values};
    self->cancel = cancel;
    if (gv_pair_page_init(&self->page, pairing, LISTED_PAGE, list_pairs, self, error))
        return &self->rows;
    close_pairs(&self->rows);
    return NULL;
}
