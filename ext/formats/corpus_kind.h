/* Tells a corpus file's format from its first lines. Prose that only quotes one stays text. */
#ifndef GV_FORMATS_CORPUS_KIND_H
#define GV_FORMATS_CORPUS_KIND_H

#include "formats/corpus_file.h"

/* `sample` is raw bytes; `cut` says that the file goes on after them. */
gv_corpus_kind gv_corpus_kind_of(gv_str sample, bool cut);

/* Whether a trimmed line is wikiextractor's <doc id=...>. */
static inline bool gv_opens_document(gv_str line) {
    return gv_str_starts(line, "<doc id=") && gv_str_ends(line, ">");
}

/* Whether a trimmed line is a comment or a Markdown fence, as people leave among records. */
static inline bool gv_is_remark(gv_str line) {
    return gv_str_starts(line, "#") || gv_str_starts(line, "//") || gv_str_starts(line, "```");
}

#endif
