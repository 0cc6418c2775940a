#include "transfer/links/construction_links.h"

#include <inttypes.h>

enum { SENTENCE, ID, CONSTRUCTION, CONSTRUCTION_WIDTH };
enum { TARGET_SENTENCE = ID + 1, TARGET_ID, SEGMENT, PROBABILITY, LINK_WIDTH };
enum { RESULT_WIDTH = 8 };

/* A sentence's first link is kept under this id too, to give the segment of its unlinked words. */
#define ANY_WORD INT64_MIN

static gv_value *find_row(const gv_rows_by_word *words, int64_t sentence, int64_t id) {
    int64_t key[] = {sentence, id};
    uint32_t place = gv_string_table_find(&words->places, GV_KEY(key));
    return place == GV_NO_ID ? NULL : gv_row_list_row(words->rows, place);
}

static bool add_row(gv_rows_by_word *words, int64_t id, const gv_value *row, gv_error *error) {
    int64_t key[] = {row[SENTENCE].integer, id};
    uint32_t place = 0;
    return gv_row_list_add(words->rows, row, error) &&
           gv_string_table_add(&words->places, GV_KEY(key), &place, error);
}

static bool add_link(void *state, const gv_value *row, gv_error *error) {
    gv_rows_by_word *links = state;
    if (!find_row(links, row[SENTENCE].integer, ANY_WORD) && !add_row(links, ANY_WORD, row, error))
        return false;
    gv_value *known = find_row(links, row[SENTENCE].integer, row[ID].integer);
    if (!known)
        return add_row(links, row[ID].integer, row, error);
    if (row[PROBABILITY].real > known[PROBABILITY].real) {
        known[TARGET_SENTENCE] = row[TARGET_SENTENCE];
        known[TARGET_ID] = row[TARGET_ID];
        known[PROBABILITY] = row[PROBABILITY];
    }
    return true;
}

static bool add_target(void *state, const gv_value *row, gv_error *error) {
    const gv_value *known = find_row(state, row[SENTENCE].integer, row[ID].integer);
    if (!known)
        return add_row(state, row[ID].integer, row, error);
    return gv_str_equal(known[CONSTRUCTION].bytes, row[CONSTRUCTION].bytes) ||
           gv_fail(error,
                   "word %" PRId64 " of sentence %" PRId64 " is both '%.*s' and '%.*s'; give each "
                   "word of the target one construction",
                   row[ID].integer, row[SENTENCE].integer, GV_SHOW(known[CONSTRUCTION].bytes),
                   GV_SHOW(row[CONSTRUCTION].bytes));
}

/* Makes the list that `visit` will fill, and visits the rows. */
static bool fill(gv_row_list **list, size_t width, gv_rows *rows,
                 bool (*visit)(void *, const gv_value *, gv_error *), void *state,
                 gv_error *error) {
    *list = rows ? gv_row_list_new(width, error) : NULL;
    if (*list)
        return gv_rows_each(rows, visit, state, error);
    gv_rows_close(rows);
    return false;
}

bool gv_construction_linker_add_links(gv_construction_linker *linker, gv_rows *rows,
                                      gv_error *error) {
    return fill(&linker->links.rows, LINK_WIDTH, rows, add_link, &linker->links, error);
}

bool gv_construction_linker_add_targets(gv_construction_linker *linker, gv_rows *rows,
                                        gv_error *error) {
    return fill(&linker->targets.rows, CONSTRUCTION_WIDTH, rows, add_target, &linker->targets,
                error);
}

static bool add_source(void *state, const gv_value *row, gv_error *error) {
    static const gv_value NO_LINK[LINK_WIDTH];
    gv_construction_linker *self = state;
    const gv_value *any = find_row(&self->links, row[SENTENCE].integer, ANY_WORD);
    const gv_value *link = find_row(&self->links, row[SENTENCE].integer, row[ID].integer);
    const gv_value *target =
        link ? find_row(&self->targets, link[TARGET_SENTENCE].integer, link[TARGET_ID].integer)
             : NULL;
    gv_value outcome = target ? target[CONSTRUCTION] : gv_text_of(link ? "other" : NULL);
    link = link ? link : NO_LINK;
    gv_value result[RESULT_WIDTH] = {
        any ? any[SEGMENT] : gv_null(), row[SENTENCE],   row[ID], row[CONSTRUCTION],
        link[TARGET_SENTENCE],          link[TARGET_ID], outcome, link[PROBABILITY]};
    return gv_row_list_add(self->result, result, error);
}

gv_rows *gv_link_constructions(gv_construction_linker *linker, gv_rows *rows, gv_error *error) {
    bool ok = fill(&linker->result, RESULT_WIDTH, rows, add_source, linker, error);
    return gv_row_list_finish(linker->result, ok);
}

void gv_construction_linker_free(gv_construction_linker *linker) {
    gv_string_table_free(&linker->links.places);
    gv_string_table_free(&linker->targets.places);
    gv_row_list_finish(linker->links.rows, false);
    gv_row_list_finish(linker->targets.rows, false);
}
