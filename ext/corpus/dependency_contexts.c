#include "corpus/parsed_sentences.h"
#include "corpus/treebank_contexts.h"

/* A word's arc to its head, once prepositions are collapsed. */
typedef struct {
    size_t head; /* GV_NO_HEAD if it has no arc */
    gv_str relation;
    gv_str preposition;            /* NULL if there is none */
    const gv_alternative *context; /* what the map drew for the word; NULL if it stays */
} arc;

typedef struct {
    gv_encoded_corpus *corpus;
    gv_arc_rewriting *rewriting;
    const gv_cancel *cancel;
    arc *arcs;
    size_t capacity;
    gv_buffer context;
    int64_t words, arcs_seen;
} arc_encoder;

static bool is_relation(gv_str relation, const char *name) {
    gv_str main_part = {0};
    return gv_str_next(&relation, ':', &main_part) && gv_str_is_nocase(main_part, name);
}

/* UD hangs a preposition from its noun. The paper's Stanford labels, and spaCy's, do the reverse.
 */
static void collapse_prepositions(const gv_parsed_word *words, size_t count, arc *arcs) {
    for (size_t i = 0; i < count; i++) {
        size_t head = words[i].head;
        if (arcs[i].head == GV_NO_HEAD || words[head].head == GV_NO_HEAD)
            continue;
        if (is_relation(words[i].relation, "case") && !arcs[head].preposition.data) {
            arcs[head].preposition = words[i].lemma;
            arcs[i].head = GV_NO_HEAD;
        } else if (is_relation(words[i].relation, "pobj") &&
                   is_relation(words[head].relation, "prep")) {
            arcs[i] =
                (arc){words[head].head, words[head].relation, words[head].lemma, arcs[i].context};
            arcs[head].head = GV_NO_HEAD;
        }
    }
}

static bool add_pair(arc_encoder *self, gv_str target, gv_str word, const arc *label, bool inverse,
                     gv_error *error) {
    const gv_str parts[] = {word,
                            gv_str_of("/"),
                            label->relation,
                            gv_str_of(label->preposition.data ? ":" : ""),
                            label->preposition,
                            gv_str_of(inverse ? "-1" : "")};
    self->context.size = 0;
    for (size_t i = 0; i < GV_COUNT(parts); i++)
        if (parts[i].size > 0 && !gv_buffer_append(&self->context, parts[i], error))
            return false;
    return gv_encode_pair(self->corpus, target, gv_buffer_str(&self->context), 1, self->cancel,
                          error);
}

/* The pairs of the word at `target` with the one at `other`, which is its dependent or its head. */
static bool add_pairs(arc_encoder *self, const gv_parsed_word *words, size_t target, size_t other,
                      bool inverse, gv_error *error) {
    const arc *label = &self->arcs[inverse ? target : other];
    const gv_alternative *drawn = self->arcs[other].context;
    const gv_context_map *map = self->rewriting->map;
    if (!drawn)
        return add_pair(self, words[target].word, words[other].word, label, inverse, error);
    for (uint32_t i = 0; i < drawn->count; i++)
        if (!add_pair(self, words[target].word,
                      map->contexts.strings[map->context_ids[drawn->first + i]], label, inverse,
                      error))
            return false;
    return true;
}

static const gv_alternative *draw_context(arc_encoder *self, gv_str word) {
    const gv_context_map *map = self->rewriting->map;
    uint32_t form = map ? gv_string_table_find(&map->forms, word) : GV_NO_ID;
    gv_random draws = gv_random_stream(self->rewriting->seed, (uint64_t)self->words++);
    gv_map_effect_add(&self->rewriting->effect, map, word, 1);
    return form == GV_NO_ID ? NULL : gv_context_map_draw(map, form, &draws);
}

static bool encode_sentence(void *state, const gv_parsed_word *words, size_t count,
                            gv_error *error) {
    arc_encoder *self = state;
    if (!GV_RESERVE(self->arcs, self->capacity, count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        bool is_word = words[i].word.size > 0,
             has_arc = words[i].head != GV_NO_HEAD && words[i].relation.size > 0;
        self->arcs[i] = (arc){.head = is_word && has_arc ? words[i].head : GV_NO_HEAD,
                              .relation = words[i].relation,
                              .context = is_word ? draw_context(self, words[i].word) : NULL};
        self->arcs_seen += has_arc;
    }
    collapse_prepositions(words, count, self->arcs);
    for (size_t i = 0; i < count; i++) {
        size_t head = self->arcs[i].head;
        if (head != GV_NO_HEAD && words[head].word.size > 0 &&
            (!add_pairs(self, words, head, i, false, error) ||
             !add_pairs(self, words, i, head, true, error)))
            return false;
    }
    return true;
}

bool gv_encode_dependencies(gv_encoded_corpus *corpus, gv_rows *rows,
                            const gv_token_settings *tokens, gv_arc_rewriting *rewriting,
                            const gv_cancel *cancel, gv_error *error) {
    arc_encoder self = {.corpus = corpus, .rewriting = rewriting, .cancel = cancel};
    corpus->of_pairs = true;
    bool ok = gv_parsed_sentences_each(rows, tokens, encode_sentence, &self, &corpus->skipped,
                                       cancel, error);
    free(self.arcs);
    gv_buffer_free(&self.context);
    return ok && (self.arcs_seen > 0 || self.words == 0 ||
                  gv_fail(error, "no word of the treebank has a head and a relation, which "
                                 "dependency contexts need; parse it first"));
}
