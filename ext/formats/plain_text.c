#include "formats/plain_text.h"

static bool next_line(gv_file *file, gv_error *error) {
    gv_str line;
    if (!gv_file_next_line(file, &line, error))
        return false;
    file->values[0] = gv_text(line);
    return true;
}

const gv_format gv_text_format = {.width = 1, .next = next_line};
