#include "phrases/source_text.h"

#include "phrases/capitals.h"
#include "phrases/spelling.h"

static bool ends_sentence(gv_str mark) {
    static const char *const ENDS[] = {".", "?", "!", "…", "।", "؟", "。"};
    for (size_t i = 0; i < GV_COUNT(ENDS); i++)
        if (gv_str_is(mark, ENDS[i]))
            return true;
    return false;
}

bool gv_source_text_add(gv_source_text *text, gv_marked_text *reader, gv_str line,
                        gv_error *error) {
    gv_token next;
    bool opening = true;
    if (line.size == 0)
        return true;
    if (!(line.data = gv_arena_copy(&text->lines, line, error)) ||
        !gv_marked_text_start(reader, line, error))
        return false;
    while (gv_marked_text_next(reader, &next, error)) {
        gv_source_token token = {.written = next.written,
                                 .start = text->folded.size,
                                 .end = text->folded.size + next.folded.size,
                                 .is_mark = next.is_mark,
                                 .is_number = !next.is_mark && !gv_has_letters(next.written),
                                 .has_capital = gv_has_any_capital(next.written),
                                 .opens_sentence = opening && !next.is_mark};
        opening = next.is_mark && (opening || ends_sentence(next.written));
        if (!GV_RESERVE(text->tokens, text->capacity, text->count + 1, error) ||
            !gv_buffer_append(&text->folded, next.folded, error) ||
            !gv_buffer_append(&text->folded, gv_str_of(" "), error))
            return false;
        text->tokens[text->count++] = token;
    }
    return !gv_failed(error);
}

void gv_source_text_free(gv_source_text *text) {
    free(text->tokens);
    gv_buffer_free(&text->folded);
    gv_arena_free(&text->lines);
    *text = (gv_source_text){0};
}
