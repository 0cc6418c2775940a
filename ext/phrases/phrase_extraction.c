#include "phrases/phrase_extraction.h"

#include "base/memory.h"
#include "base/number.h"

typedef struct {
    size_t first, last;
} span;

static bool read_link(gv_linked_line *line, gv_str text, gv_error *error) {
    gv_str parts[GV_BOTH_SIDES];
    gv_token_link link;
    bool ok = gv_str_split(text, '-', parts, GV_BOTH_SIDES) == GV_BOTH_SIDES;
    for (int side = 0; ok && side < GV_BOTH_SIDES; side++) {
        int64_t token = 0;
        ok = gv_parse_integer(parts[side], &token) && (uint64_t)token < line->count[side];
        link.token[side] = (uint32_t)token;
    }
    if (!ok)
        return gv_fail(error,
                       "'%.*s' is no link between %zu source and %zu target tokens; write it as "
                       "0-2, counting from 0",
                       GV_SHOW(text), line->count[GV_SOURCE_SIDE], line->count[GV_TARGET_SIDE]);
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        gv_linked_token *token = &line->tokens[side][link.token[side]];
        token->low = (uint32_t)gv_min_size(token->low, link.token[!side]);
        token->high = (uint32_t)gv_max_size(token->high, link.token[!side]);
    }
    if (!GV_RESERVE(line->links, line->link_capacity, line->link_count + 1, error))
        return false;
    line->links[line->link_count++] = link;
    return true;
}

bool gv_linked_line_read(gv_linked_line *line, const gv_value *row, gv_error *error) {
    gv_str item;
    for (int side = 0; side < GV_BOTH_SIDES; side++) {
        line->count[side] = 0;
        for (gv_str rest = gv_str_trim(row[side].bytes);
             rest.size && gv_str_next(&rest, ' ', &item);) {
            if (item.size == 0)
                return gv_fail(error, "its tokens must have single spaces between them");
            if (!GV_RESERVE(line->tokens[side], line->capacity[side], line->count[side] + 1, error))
                return false;
            line->tokens[side][line->count[side]++] = (gv_linked_token){item, .low = UINT32_MAX};
        }
    }
    line->link_count = 0;
    for (gv_str rest = row[GV_BOTH_SIDES].bytes; rest.size && gv_str_next(&rest, ' ', &item);)
        if (item.size > 0 && !read_link(line, item, error))
            return false;
    return true;
}

static bool is_closed(const gv_linked_line *line, span source, span target) {
    for (size_t at = target.first; at <= target.last; at++) {
        const gv_linked_token *token = &line->tokens[GV_TARGET_SIDE][at];
        if (token->id == GV_NO_ID ||
            (gv_is_linked(token) && (token->low < source.first || token->high > source.last)))
            return false;
    }
    return true;
}

static bool is_loose(const gv_linked_line *line, int side, size_t at) {
    return at < line->count[side] && line->tokens[side][at].id != GV_NO_ID &&
           !gv_is_linked(&line->tokens[side][at]);
}

/* The texts of a span, with and without a loose word at each end. Gives their number. */
static size_t widen(const gv_linked_line *line, int side, span core, size_t longest,
                    gv_str *texts) {
    const gv_linked_token *tokens = line->tokens[side];
    size_t count = 0;
    for (size_t first = core.first - is_loose(line, side, core.first - 1); first <= core.first;
         first++)
        for (size_t last = core.last; last <= core.last + is_loose(line, side, core.last + 1);
             last++)
            if (last - first < longest)
                texts[count++] =
                    (gv_str){tokens[first].text.data,
                             (size_t)(tokens[last].text.data - tokens[first].text.data) +
                                 tokens[last].text.size};
    return count;
}

bool gv_extract_phrases(const gv_linked_line *line, size_t first, size_t longest,
                        gv_phrase_visitor *visit, void *state, gv_error *error) {
    const gv_linked_token *tokens = line->tokens[GV_SOURCE_SIDE];
    size_t end = gv_is_linked(&tokens[first])
                     ? gv_min_size(first + longest, line->count[GV_SOURCE_SIDE])
                     : 0;
    span target = {SIZE_MAX, 0};
    for (span source = {first, first}; source.last < end && tokens[source.last].id != GV_NO_ID;
         source.last++) {
        if (!gv_is_linked(&tokens[source.last]))
            continue;
        target.first = gv_min_size(target.first, tokens[source.last].low);
        target.last = gv_max_size(target.last, tokens[source.last].high);
        if (target.last - target.first >= longest || !is_closed(line, source, target))
            continue;
        gv_str sources[4], targets[4];
        size_t source_count = widen(line, GV_SOURCE_SIDE, source, longest, sources);
        size_t target_count = widen(line, GV_TARGET_SIDE, target, longest, targets);
        for (size_t s = 0; s < source_count; s++)
            for (size_t t = 0; t < target_count; t++)
                if (!visit(state, (gv_str[]){sources[s], targets[t]}, error))
                    return false;
    }
    return true;
}

void gv_linked_line_free(gv_linked_line *line) {
    for (int side = 0; side < GV_BOTH_SIDES; side++)
        free(line->tokens[side]);
    free(line->links);
    *line = (gv_linked_line){0};
}
