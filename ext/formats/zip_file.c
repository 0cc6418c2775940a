#include "formats/zip_file.h"

#include "base/str.h"

enum { NAME_BYTES = 256, ENCRYPTED_FLAG = 1 };

typedef struct {
    unz_file_info64 info;
    ZPOS64_T offset;
    char name[NAME_BYTES + 1];
} entry;

static bool is_content(gv_str name) {
    return !gv_str_ends(name, "/") && !gv_str_starts(name, "__MACOSX/") &&
           !gv_str_ends(name, ".DS_Store") && !gv_str_starts(name, "._") &&
           !strstr(name.data, "/._");
}

bool gv_zip_open(unzFile *zip, const char *path, const gv_cancel *cancel, gv_error *error) {
    entry only = {0}, other = {0};
    size_t count = 0;
    int result = unzGoToFirstFile(*zip = unzOpen64(path)); /* which refuses NULL */
    for (; result == UNZ_OK; result = unzGoToNextFile(*zip)) {
        entry file = {.offset = unzGetOffset64(*zip)};
        if (!gv_proceed(cancel, error))
            return false;
        if (unzGetCurrentFileInfo64(*zip, &file.info, file.name, NAME_BYTES, NULL, 0, NULL, 0))
            break;
        if (!strcmp(file.name, "[Content_Types].xml") || !strcmp(file.name, "mimetype"))
            return gv_fail(error, "it is a spreadsheet or a document (.xlsx, .ods, .docx); save it "
                                  "as CSV or plain text");
        if (is_content(gv_str_of(file.name)))
            *(count++ ? &other : &only) = file;
    }
    if (result != UNZ_END_OF_LIST_OF_FILE)
        return gv_fail(error, GV_DAMAGED_ARCHIVE);
    if (count == 0)
        return gv_fail(error, "it is a zip archive with no file in it");
    if (count > 1)
        return gv_fail(error, "it is a zip archive of %zu files, such as '%s' and '%s'; unpack it",
                       count, only.name, other.name);
    if (only.info.flag & ENCRYPTED_FLAG)
        return gv_fail(error, "it is a zip archive with a password; unpack it");
    if (only.info.compression_method != 0 && only.info.compression_method != Z_DEFLATED)
        return gv_fail(error, "it is a zip archive packed by method %lu, not by deflate; unpack it",
                       only.info.compression_method);
    return (unzSetOffset64(*zip, only.offset) == UNZ_OK && unzOpenCurrentFile(*zip) == UNZ_OK) ||
           gv_fail(error, GV_DAMAGED_ARCHIVE);
}

bool gv_zip_read(unzFile zip, char *bytes, size_t room, size_t *size, gv_error *error) {
    int result = unzReadCurrentFile(zip, bytes, (unsigned)room);
    *size = result > 0 ? (size_t)result : 0;
    /* Closing checks the checksum, but only of a file that was read to its stated size. */
    return result > 0 || (result == 0 && unzeof(zip) == 1 && unzCloseCurrentFile(zip) == UNZ_OK) ||
           gv_fail(error, GV_DAMAGED_ARCHIVE);
}
