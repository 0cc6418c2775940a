#include "sqlite/study/catalog.h"

#define FOLDER "studies/"

gv_str gv_study_declared_by(const gv_embedded_file *file) {
    gv_str parts[3];
    bool is = gv_str_starts(gv_str_of(file->path), FOLDER) &&
              gv_str_split(gv_str_of(file->path), '/', parts, 3) == 3 &&
              gv_str_is(parts[2], "settings.sql") && !gv_str_is(parts[1], "common");
    return is ? parts[1] : (gv_str){0};
}

const char *gv_study_file_name(const gv_embedded_file *file, const char *kind) {
    if (!gv_str_starts(gv_str_of(file->path), FOLDER))
        return NULL;
    const char *rest = file->path + strlen(FOLDER);
    size_t size = strlen(kind);
    return strncmp(rest, kind, size) == 0 && rest[size] == '/' ? rest + size + 1 : NULL;
}

const char *gv_study_script_text(const char *kind, const char *script) {
    const char *own = gv_embedded_text(FOLDER "%s/%s.sql", kind, script);
    return own ? own : gv_embedded_text(FOLDER "common/%s.sql", script);
}
