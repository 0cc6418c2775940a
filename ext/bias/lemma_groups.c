#include "bias/lemma_groups.h"

#include "base/buffer.h"
#include "formats/tabular/records.h"

static bool is_placeholder(gv_str lemma) {
    return gv_cell_is_missing(lemma) || gv_str_is(lemma, "_") || gv_str_is(lemma, "-") ||
           gv_str_is(lemma, "?") || (gv_str_starts(lemma, "<") && gv_str_ends(lemma, ">"));
}

static bool make_key(gv_buffer *key, const char *kind, gv_str text, gv_error *error) {
    return gv_buffer_set(key, gv_str_of(kind), error) && gv_buffer_append(key, text, error);
}

static uint32_t root_of(gv_lemma_groups *groups, uint32_t node) {
    while (groups->parents[node] != node)
        node = groups->parents[node] = groups->parents[groups->parents[node]];
    return node;
}

static bool add_node(gv_lemma_groups *groups, const char *kind, gv_str text, uint32_t *root,
                     gv_error *error) {
    gv_buffer key = {0};
    size_t before = groups->nodes.count;
    bool ok = GV_RESERVE(groups->parents, groups->capacity, before + 1, error) &&
              make_key(&key, kind, text, error) &&
              gv_string_table_add(&groups->nodes, gv_buffer_str(&key), root, error);
    gv_buffer_free(&key);
    if (!ok)
        return false;
    if (*root == before)
        groups->parents[before] = *root;
    *root = root_of(groups, *root);
    return true;
}

bool gv_lemma_groups_add(gv_lemma_groups *groups, gv_str word, gv_str lemma, gv_error *error) {
    if (!lemma.data || is_placeholder(gv_str_trim(lemma)))
        return true;
    uint32_t of_word, of_lemma;
    if (!add_node(groups, "w", word, &of_word, error) ||
        !add_node(groups, "l", gv_str_trim(lemma), &of_lemma, error))
        return false;
    groups->parents[of_word] = of_lemma;
    return true;
}

bool gv_lemma_groups_find(gv_lemma_groups *groups, gv_str word, uint32_t *group, gv_error *error) {
    gv_buffer key = {0};
    bool ok = groups->nodes.count == 0 || make_key(&key, "w", word, error);
    *group = ok ? gv_string_table_find(&groups->nodes, gv_buffer_str(&key)) : GV_NO_ID;
    if (*group != GV_NO_ID)
        *group = root_of(groups, *group);
    gv_buffer_free(&key);
    return ok;
}

void gv_lemma_groups_free(gv_lemma_groups *groups) {
    gv_string_table_free(&groups->nodes);
    free(groups->parents);
    *groups = (gv_lemma_groups){0};
}
