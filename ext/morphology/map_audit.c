#include "morphology/map_audit.h"

#include "base/row_list.h"
#include "base/sort.h"
#include "base/utf8.h"

enum { FORM, CONTEXT, PROBLEM, COUNT, OTHER, WIDTH };

/* Inflection changes one end of a word, so two forms keep the first letters or the last. */
enum { SHARED_FIRST_LETTERS = 2, SHARED_LAST_LETTERS = 3 };

/* A real slot holds a few dozen forms. The limit keeps a faulty lexicon's audit linear. */
enum { MOST_COMPARED = 256 };

typedef struct {
    const gv_readings *readings;
    gv_string_table groups; /* each is its contexts, joined by spaces */
    uint32_t *group_of;     /* by word */
    uint32_t *heads;        /* by group */
    gv_row_list *problems;
} audit;

static gv_str word_text(const audit *self, uint32_t word) {
    return self->readings->words.words.strings[word];
}

static gv_reading_range limited(gv_reading_range range) {
    range.end = range.begin + gv_min_size((size_t)(range.end - range.begin), MOST_COMPARED);
    return range;
}

static gv_reading_range readings_of(const audit *self, uint32_t word) {
    return limited(gv_readings_of_word(self->readings, word));
}

static bool is_known(const audit *self, uint32_t word) {
    gv_reading_range range = readings_of(self, word);
    return range.begin < range.end;
}

static bool is_commoner(const audit *self, uint32_t word, uint32_t than) {
    const int64_t *counts = self->readings->words.counts;
    return counts[word] != counts[than]
               ? counts[word] > counts[than]
               : gv_str_compare(word_text(self, word), word_text(self, than)) < 0;
}

static bool write_contexts(const gv_context_map *map, gv_str word, gv_buffer *text,
                           gv_error *error) {
    uint32_t form = gv_string_table_find(&map->forms, word);
    if (form == GV_NO_ID)
        return gv_buffer_set(text, word, error);
    const gv_alternative *likeliest = map->alternatives + map->starts[form];
    for (uint32_t i = map->starts[form]; i < map->starts[form + 1]; i++)
        likeliest =
            map->alternatives[i].share > likeliest->share ? map->alternatives + i : likeliest;
    text->size = 0;
    for (uint32_t i = 0; i < likeliest->count; i++)
        if (!gv_buffer_append(text, gv_str_of(i ? " " : ""), error) ||
            !gv_buffer_append(text, map->contexts.strings[map->context_ids[likeliest->first + i]],
                              error))
            return false;
    return true;
}

static int head_rank(const audit *self, uint32_t word) {
    return 2 * gv_str_equal(word_text(self, word), self->groups.strings[self->group_of[word]]) +
           is_known(self, word);
}

static bool find_groups(audit *self, const gv_context_map *map, gv_error *error) {
    gv_buffer contexts = {0};
    for (uint32_t word = 0; word < self->readings->attested; word++) {
        size_t before = self->groups.count;
        if (!gv_proceed_at(self->readings->cancel, word, error) ||
            !write_contexts(map, word_text(self, word), &contexts, error) ||
            !gv_string_table_add(&self->groups, gv_buffer_str(&contexts), &self->group_of[word],
                                 error))
            break;
        uint32_t *head = &self->heads[self->group_of[word]];
        int lead = self->groups.count > before ? 1 : head_rank(self, word) - head_rank(self, *head);
        if (lead > 0 || (lead == 0 && is_commoner(self, word, *head)))
            *head = word;
    }
    gv_buffer_free(&contexts);
    return !gv_failed(error);
}

/* A contraction's lemma lists its parts. */
static bool lemmas_meet(gv_str lemma, gv_str other) {
    for (gv_str part; gv_str_next(&lemma, ' ', &part);)
        for (gv_str rest = other, other_part; gv_str_next(&rest, ' ', &other_part);)
            if (gv_str_equal(part, other_part))
                return true;
    return false;
}

static bool belong_together(const audit *self, uint32_t word, uint32_t head) {
    const gv_readings *readings = self->readings;
    const gv_str *lemmas = readings->lemmas.strings;
    gv_reading_range own = readings_of(self, word), heads = readings_of(self, head);
    for (const gv_reading *a = own.begin; a < own.end; a++) {
        const gv_slot *slot = &readings->slots[a->slot];
        if (!a->stray && lemmas_meet(lemmas[slot->lemma], word_text(self, head)))
            return true;
        for (const gv_reading *b = heads.begin; !a->stray && b < heads.end; b++) {
            const gv_slot *other = &readings->slots[b->slot];
            if (lemmas_meet(lemmas[slot->lemma], lemmas[other->lemma]) ||
                (slot->word_class == GV_CLOSED_CLASS && slot->category == other->category &&
                 a->values != b->values))
                return true;
        }
    }
    return false;
}

static bool look_alike(gv_str a, gv_str b) {
    size_t first = 0, last = 0, size = gv_min_size(a.size, b.size);
    for (size_t at = 0, other = 0; at < size && gv_utf8_next(a, &at) == gv_utf8_next(b, &other);)
        first++;
    for (size_t i = 1; i <= size && a.data[a.size - i] == b.data[b.size - i]; i++)
        last += (a.data[a.size - i] & 0xC0) != 0x80;
    return first >= SHARED_FIRST_LETTERS || last >= SHARED_LAST_LETTERS;
}

/* The commonest form that differs from `word` in the feature, if its group has none of them. */
static uint32_t missed_counterpart(const audit *self, uint32_t word) {
    const gv_readings *readings = self->readings;
    gv_reading_range own = readings_of(self, word);
    uint32_t missed = GV_NO_ID;
    for (const gv_reading *a = own.begin; a < own.end; a++) {
        gv_value_set values = a->stray ? 0 : gv_reading_agreement(readings, a);
        gv_reading_range slot = limited(gv_readings_of_slot(readings, a->slot));
        for (const gv_reading *b = slot.begin; values && b < slot.end; b++)
            values |= b->word == word && !b->stray ? b->values : 0;
        for (const gv_reading *b = slot.begin; values && b < slot.end; b++) {
            if (b->stray || b->word >= readings->attested || !(b->values & ~values))
                continue;
            if (self->group_of[b->word] == self->group_of[word])
                return GV_NO_ID;
            if (missed == GV_NO_ID || is_commoner(self, b->word, missed))
                missed = b->word;
        }
    }
    return missed;
}

static bool add_problem(audit *self, uint32_t word, const char *problem, uint32_t other,
                        gv_error *error) {
    gv_str contexts = self->groups.strings[self->group_of[word]];
    gv_value row[WIDTH] = {gv_text(word_text(self, word)),
                           contexts.size ? gv_text(contexts) : gv_null(), gv_text_of(problem),
                           gv_integer(self->readings->words.counts[word]),
                           other == GV_NO_ID ? gv_null() : gv_text(word_text(self, other))};
    return gv_row_list_add(self->problems, row, error);
}

static bool judge(audit *self, uint32_t word, gv_error *error) {
    uint32_t group = self->group_of[word], head = self->heads[group];
    if (self->groups.strings[group].size == 0)
        return add_problem(self, word, "dropped", GV_NO_ID, error);
    bool known = is_known(self, word) && is_known(self, head);
    if (head != word && !belong_together(self, word, head) &&
        (known || !look_alike(word_text(self, word), word_text(self, head))) &&
        !add_problem(self, word, known ? "merged across lemmas" : "merged across stems", head,
                     error))
        return false;
    uint32_t missed = missed_counterpart(self, word);
    return missed == GV_NO_ID || add_problem(self, word, "paradigm left apart", missed, error);
}

static int compare_problems(const void *left, const void *right) {
    const gv_value *a = left, *b = right;
    int order = (a[COUNT].integer < b[COUNT].integer) - (a[COUNT].integer > b[COUNT].integer);
    order = order ? order : gv_str_compare(a[FORM].bytes, b[FORM].bytes);
    return order ? order : gv_str_compare(a[PROBLEM].bytes, b[PROBLEM].bytes);
}

gv_rows *gv_map_audit_rows(const gv_readings *readings, const gv_context_map *map,
                           gv_error *error) {
    audit self = {.readings = readings};
    bool ok = (self.group_of = gv_alloc(readings->attested, sizeof *self.group_of, error)) &&
              (self.heads = gv_alloc(readings->attested, sizeof *self.heads, error)) &&
              (self.problems = gv_row_list_new(WIDTH, error)) && find_groups(&self, map, error);
    for (uint32_t word = 0; ok && word < readings->attested; word++)
        ok = gv_proceed_at(readings->cancel, word, error) && judge(&self, word, error);
    ok = ok && gv_sort(self.problems->cells, self.problems->count, WIDTH * sizeof(gv_value),
                       compare_problems, readings->cancel, error);
    gv_string_table_free(&self.groups);
    free(self.group_of);
    free(self.heads);
    return gv_row_list_finish(self.problems, ok);
}
