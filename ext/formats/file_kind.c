#include "formats/file_kind.h"

#include "base/memory.h"
#include "formats/compression.h"

#define MARK(bytes) bytes, sizeof(bytes) - 1

static const struct {
    size_t offset;
    const char *mark;
    size_t size;
    const char *kind;
} KINDS[] = {
    {257, MARK("ustar\0"), "a tar archive; unpack it"},
    {257, MARK("ustar  \0"), "a tar archive; unpack it"},
    {0, MARK("7z\xBC\xAF\x27\x1C"), "a 7z archive; unpack it"},
    {0, MARK("Rar!\x1A\x07"), "a RAR archive; unpack it"},
    {0, MARK("\x04\x22\x4D\x18"), "an lz4 archive; unpack it"},
    {0, MARK("PK\3\4"), "a zip archive in a pipe or in another archive; unpack it"},
    {0, MARK("PK\5\6"), "a zip archive with no file in it"},
    {0, MARK("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"),
     "an Excel spreadsheet or a Word document (.xls, .doc); save it as CSV or plain text"},
    {0, MARK("{\\rtf1"), "an RTF document; save it as plain text"},
    {0, MARK("%PDF-1."), "a PDF document; extract its text, as with pdftotext"},
    {0, MARK("%PDF-2."), "a PDF document; extract its text, as with pdftotext"},
    {0, MARK("PAR1\x15"), "a Parquet file; export it as text or JSON lines"},
    {0, MARK("SQLite format 3\0"), "a SQLite database; ATTACH it, and use its tables"},
    {0, MARK("version https://git-lfs.github.com/spec/"),
     "a Git LFS pointer, not the file itself; fetch that with git lfs pull"},
};

bool gv_check_file_kind(gv_str head, gv_error *error) {
    for (size_t i = 0; i < GV_COUNT(KINDS); i++)
        if (head.size >= KINDS[i].offset + KINDS[i].size &&
            memcmp(head.data + KINDS[i].offset, KINDS[i].mark, KINDS[i].size) == 0)
            return gv_fail(error, "it is %s", KINDS[i].kind);
    return !gv_compression_of(head) || gv_fail(error, "it is compressed twice; unpack it once");
}
