#include "formats/zip_file.h"

#include <minizip/unzip.h>

#include "base/str.h"

enum { NAME_BYTES = 256, ENCRYPTED_FLAG = 1 };

#define DAMAGED "damaged zip data, or a truncated archive; fetch or pack it again"

typedef struct {
    unz_file_info64 info;
    unz64_file_pos position;
    char name[NAME_BYTES + 1];
} entry;

static bool is_content(const entry *file) {
    gv_str name = gv_str_of(file->name);
    return !gv_str_ends(name, "/") && !gv_str_starts(name, "__MACOSX/") &&
           !gv_str_ends(name, ".DS_Store") && !gv_str_starts(name, "._") &&
           !strstr(file->name, "/._");
}

static bool find_only_file(unzFile zip, entry *only, const gv_cancel *cancel, gv_error *error) {
    entry other = {0};
    size_t count = 0;
    int result = unzGoToFirstFile(zip);
    for (; result == UNZ_OK && gv_proceed(cancel, error); result = unzGoToNextFile(zip)) {
        entry file = {0};
        if (unzGetCurrentFileInfo64(zip, &file.info, file.name, NAME_BYTES, NULL, 0, NULL, 0) ||
            unzGetFilePos64(zip, &file.position))
            break;
        if (!strcmp(file.name, "[Content_Types].xml") || !strcmp(file.name, "mimetype"))
            return gv_fail(error, "it is a spreadsheet or a document (.xlsx, .ods, .docx); save it "
                                  "as CSV or plain text");
        if (is_content(&file))
            *(count++ ? &other : only) = file;
    }
    if (result != UNZ_END_OF_LIST_OF_FILE)
        return !gv_failed(error) && gv_fail(error, DAMAGED);
    if (count == 0)
        return gv_fail(error, "it is a zip archive with no file in it");
    return count == 1 ||
           gv_fail(error, "it is a zip archive of %zu files, such as '%s' and '%s'; unpack it",
                   count, only->name, other.name);
}

static bool open_entry(unzFile zip, const entry *file, gv_error *error) {
    if (file->info.flag & ENCRYPTED_FLAG)
        return gv_fail(error, "it is a zip archive with a password; unpack it");
    if (file->info.compression_method != 0 && file->info.compression_method != Z_DEFLATED)
        return gv_fail(error, "it is a zip archive packed by method %lu, not by deflate; unpack it",
                       file->info.compression_method);
    return (unzGoToFilePos64(zip, &file->position) == UNZ_OK &&
            unzOpenCurrentFile(zip) == UNZ_OK) ||
           gv_fail(error, DAMAGED);
}

void *gv_zip_open(const char *path, const gv_cancel *cancel, gv_error *error) {
    entry file = {0};
    unzFile zip = unzOpen64(path);
    if ((zip || gv_fail(error, DAMAGED)) && find_only_file(zip, &file, cancel, error) &&
        open_entry(zip, &file, error))
        return zip;
    gv_zip_close(zip);
    return NULL;
}

bool gv_zip_read(void *zip, char *bytes, size_t room, size_t *size, gv_error *error) {
    int result = unzReadCurrentFile(zip, bytes, (unsigned)room);
    *size = result > 0 ? (size_t)result : 0;
    /* Closing checks the checksum, but only of a file that was read to its stated size. */
    return result > 0 || (result == 0 && unzeof(zip) == 1 && unzCloseCurrentFile(zip) == UNZ_OK) ||
           gv_fail(error, DAMAGED);
}

void gv_zip_close(void *zip) {
    if (zip)
        unzClose(zip);
}
