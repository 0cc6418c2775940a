/*
 *     gite:gita<n><f><pl>
 *     della:>:di<pr>+il<det><def><f><sg>
 *
 * The output of Apertium's lt-expand, for any language. ":>:" and ":<:" mark entries that only
 * analyse or only generate, "+" joins the parts of a contraction, and "#" starts the fixed tail of
 * a multiword lemma.
 */
#include "formats/lexicon/dialect.h"

/* The position of the first unescaped `byte` from `at` on, or the size. */
static size_t find_mark(gv_str text, size_t at, char byte) {
    for (; at < text.size && text.data[at] != byte; at++)
        at += text.data[at] == '\\';
    return gv_min_size(at, text.size);
}

/* The same, where the first character is a word's own even if it is `byte`, as in ":::<sent>". */
static size_t find_after_word(gv_str text, char byte) {
    return find_mark(text, gv_str_starts(text, "\\") ? 2 : 1, byte);
}

/* Takes the run of <tags> that starts `rest`, and the text that follows it up to the next run. */
static bool take_tags(gv_str *rest, gv_str *tags, gv_str *text, gv_error *error) {
    size_t end = 0;
    for (; end < rest->size && rest->data[end] == '<'; end++)
        if ((end = find_mark(*rest, end, '>')) == rest->size)
            return gv_fail_as(error, GV_BAD_ROW, "a tag is opened with < and never closed");
    size_t next = find_mark(*rest, end, '<');
    *tags = (gv_str){rest->data, end};
    *text = (gv_str){rest->data + end, next - end};
    *rest = gv_str_from(*rest, next);
    return true;
}

/* Appends `text` without its escapes, or the "#" before a tail. */
static bool append_plain(gv_buffer *buffer, gv_str text, gv_error *error) {
    if (!gv_buffer_reserve(buffer, text.size, error))
        return false;
    for (size_t at = 0; at < text.size; at++) {
        if (at + 1 < text.size &&
            (text.data[at] == '\\' || (text.data[at] == '#' && text.data[at + 1] == ' ')))
            at++;
        buffer->data[buffer->size++] = text.data[at];
    }
    return true;
}

/* Adds the lemmas of the later parts, and any tail. */
static bool complete_lemma(gv_buffer *lemma, gv_str rest, gv_error *error) {
    for (gv_str tags, text; rest.size > 0;) {
        if (!take_tags(&rest, &tags, &text, error))
            return false;
        bool joined = gv_str_starts(text, "+");
        if ((joined && !gv_buffer_append(lemma, gv_str_of(" "), error)) ||
            !append_plain(lemma, gv_str_from(text, joined), error))
            return false;
    }
    return true;
}

bool gv_apertium_parse(gv_line_parser *parser, gv_str line, gv_str *entry, gv_error *error) {
    line = gv_str_trim(line);
    if (gv_str_starts(line, "__REGEXP__"))
        return false; /* a pattern, such as for numbers, and no word */
    size_t colon = find_after_word(line, ':');
    gv_str form = {line.data, colon};
    gv_str rest = gv_str_from(line, gv_min_size(colon + 1, line.size));
    if (gv_str_starts(rest, ">:") || gv_str_starts(rest, "<:"))
        rest = gv_str_from(rest, 2);
    if (rest.size == 0)
        return gv_fail_as(error, GV_BAD_ROW,
                          "expected form:lemma<tag>...; mend the line, or set the option on_error "
                          "to skip");
    if (form.size > 1 && form.data[0] == '~')
        form = gv_str_from(form, 1); /* the mark for the post-generator */
    size_t first_tag = find_after_word(rest, '<');
    gv_str tag = gv_str_from(rest, first_tag);
    parser->form.size = parser->lemma.size = 0;
    if (!append_plain(&parser->form, form, error) ||
        !append_plain(&parser->lemma, (gv_str){rest.data, first_tag}, error) ||
        !complete_lemma(&parser->lemma, tag, error))
        return false;
    entry[GV_LEXICON_FORM] = gv_buffer_str(&parser->form);
    entry[GV_LEXICON_LEMMA] = gv_str_trim(gv_buffer_str(&parser->lemma));
    entry[GV_LEXICON_TAG] = gv_unless_blank(tag);
    return true;
}
