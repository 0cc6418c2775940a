#include "generation/draft.h"

#include <stdio.h>

#include "syntax/labels.h"

const char *gv_draft_keep(gv_draft *draft, gv_str text) {
    const char *kept = text.size && !gv_failed(draft->error)
                           ? gv_arena_copy(&draft->texts, text, draft->error)
                           : NULL;
    return kept ? kept : "";
}

const char *gv_draft_print(gv_draft *draft, const char *format, ...) {
    gv_buffer *text = &draft->scratch;
    size_t needed = 0;
    do {
        text->size = 0;
        if (gv_failed(draft->error) || !gv_buffer_reserve(text, needed, draft->error))
            return "";
        va_list arguments;
        va_start(arguments, format);
        needed = (size_t)vsnprintf(text->data, text->capacity, format, arguments);
        va_end(arguments);
    } while (needed >= text->capacity);
    return gv_draft_keep(draft, (gv_str){text->data, needed});
}

static gv_node *new_node(gv_draft *draft) {
    gv_node *node = NULL;
    if (!gv_failed(draft->error) &&
        GV_RESERVE(draft->nodes, draft->capacity, draft->count + 1, draft->error) &&
        (node = gv_alloc(1, sizeof *node, draft->error)))
        draft->nodes[draft->count++] = node;
    node = node ? node : &draft->spare;
    *node = (gv_node){.word = "",
                      .source_lemma = "",
                      .spelling = "",
                      .tail = "",
                      .preposition = "",
                      .reason = "",
                      .clause.tense = "Pres",
                      .person = 3};
    return node;
}

static gv_pos part_of(const gv_draft *draft, const gv_word *word) {
    bool verb = draft->analysis.findings[word->id].passive.voice != GV_ACTIVE ||
                (word->pos == GV_POS_AUX && word->dep != GV_DEP_AUX && word->dep != GV_DEP_COP);
    return verb ? GV_POS_VERB : word->pos;
}

void gv_draft_start(gv_draft *draft, const gv_tree *tree) {
    while (draft->count > 0)
        free(draft->nodes[--draft->count]);
    gv_arena_free(&draft->texts);
    draft->texts = (gv_arena){0};
    draft->said_count = 0;
    draft->tree = tree;
    draft->awaits_contrast = false;
    gv_node *top = new_node(draft); /* above the roots */
    gv_silence(top);
    top->part = GV_POS_OTHER;
    top->role = GV_DEP_OTHER;
    if (gv_failed(draft->error) || !gv_analyse(&draft->analysis, tree, true, draft->error))
        return;
    for (const gv_word *word = tree->words + 1; word <= tree->words + tree->count; word++) {
        gv_node *node = new_node(draft);
        node->source = word;
        node->place = (double)word->id;
        node->word = gv_draft_keep(draft, word->form);
        node->spelling = gv_draft_keep(draft, word->spelling);
        node->source_lemma = gv_draft_keep(draft, word->lemma);
        node->part = part_of(draft, word);
        node->role = word->head ? word->dep : GV_DEP_OTHER;
    }
    for (size_t id = 1; id <= tree->count && !gv_failed(draft->error); id++)
        draft->nodes[id]->head = draft->nodes[tree->words[id].head ? tree->words[id].head->id : 0];
}

void gv_draft_free(gv_draft *draft) {
    while (draft->count > 0)
        free(draft->nodes[--draft->count]);
    free(draft->nodes);
    free(draft->said);
    gv_arena_free(&draft->texts);
    gv_buffer_free(&draft->scratch);
    gv_tree_analysis_free(&draft->analysis);
}

const gv_word *gv_first_word(const gv_node *node) {
    const gv_word *first = node->source;
    while (first->first_child && first->first_child->id < first->id)
        first = first->first_child;
    return first;
}

gv_node *gv_dependent(const gv_draft *draft, const gv_node *node, gv_dep role) {
    if (node->source)
        GV_EACH_CHILD(child, draft, node) {
            if (child->role == role && !child->silent)
                return child;
        }
    return NULL;
}

gv_node *gv_draft_add(gv_draft *draft, gv_node *head, double place, gv_dep role, const char *form,
                      const char *reason) {
    gv_node *node = new_node(draft);
    node->head = head;
    node->place = place;
    node->role = role;
    node->part = role == GV_DEP_DET                           ? GV_POS_DET
                 : role == GV_DEP_CASE                        ? GV_POS_ADP
                 : role == GV_DEP_ADVMOD                      ? GV_POS_ADV
                 : role <= GV_DEP_IOBJ || role == GV_DEP_EXPL ? GV_POS_PRON
                                                              : GV_POS_OTHER;
    if (!gv_settle(node, form, reason))
        gv_silence(node);
    return node;
}

bool gv_settle(gv_node *node, const char *form, const char *reason) {
    if (!form[0])
        return false;
    node->silent = gv_same(form, "-");
    node->settled = true;
    node->kept = node->untranslated = false;
    node->paradigm = strchr(form, '/') ? form : NULL;
    node->lemma = form;
    node->form = node->paradigm ? NULL : form;
    node->reason = reason;
    return true;
}

const char *gv_function_word(gv_draft *draft, const char *function) {
    const char *word = gv_rule_best(draft->book, "function", "", function);
    return gv_same(word, "-") ? "" : word;
}

const char *gv_article(gv_draft *draft, const char *definite) {
    static const char *const SLOTS[] = {"Masc Sing", "Fem Sing", "Masc Plur", "Fem Plur"};
    const char *forms[GV_COUNT(SLOTS)];
    for (size_t i = 0; i < GV_COUNT(SLOTS); i++) {
        forms[i] = gv_rule_best(draft->book, "article", "",
                                gv_draft_print(draft, "%s %s", definite, SLOTS[i]));
        forms[i] = forms[i][0] ? forms[i] : forms[0];
    }
    return forms[0][0]
               ? gv_draft_print(draft, "%s/%s/%s/%s", forms[0], forms[1], forms[2], forms[3])
               : "";
}

const char *gv_given(gv_draft *draft, const gv_node *node, const char *context) {
    const char *given = gv_rule_best(draft->book, "translation", node->word, context);
    return given[0] ? given : gv_rule_best(draft->book, "translation", node->source_lemma, context);
}

bool gv_in_class(gv_draft *draft, const gv_node *node, const char *name) {
    return node && (gv_rule_count(draft->book, "class", node->word, NULL, name) > 0 ||
                    (node->source && gv_is_content(node->source) &&
                     gv_rule_count(draft->book, "class", node->source_lemma, NULL, name) > 0));
}
