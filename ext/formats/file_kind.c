#include "formats/file_kind.h"

#include "base/memory.h"

#define AT(offset, mark) offset, mark, sizeof(mark) - 1
#define TWICE "compressed twice; unpack it once"

static const struct {
    size_t offset;
    const char *mark;
    size_t size;
    gv_file_kind kind;
} KINDS[] = {
    {AT(0, "\x1F\x8B"), {GV_GZIP, .refusal = TWICE}},
    {AT(0, "\x28\xB5\x2F\xFD"), {GV_ZSTD, .refusal = TWICE}},
    {AT(1, "\x2A\x4D\x18"), {GV_ZSTD, .refusal = TWICE}}, /* a frame to skip, as pzstd writes */
    {AT(0, "\3757zXZ"), {GV_XZ, .refusal = TWICE}},
    {AT(4, "1AY&SY"), {GV_BZIP2, .refusal = TWICE}},   /* a block, since text may start with BZh */
    {AT(4, "\x17rE8P"), {GV_BZIP2, .refusal = TWICE}}, /* the end, with no block */
    {AT(0, "PK\3\4"),
     {GV_ZIP, .refusal = "a zip archive in a pipe or in another archive; unpack it"}},
    {AT(0, "\xFF\xFE\0\0"), {.encoding = "UTF-32LE"}},
    {AT(0, "\0\0\xFE\xFF"), {.encoding = "UTF-32BE"}},
    {AT(0, "\xFF\xFE"), {.encoding = "UTF-16LE"}},
    {AT(0, "\xFE\xFF"), {.encoding = "UTF-16BE"}},
    {AT(0, "\xEF\xBB\xBF"), {.encoding = "UTF-8"}},
    {AT(257, "ustar\0"), {.refusal = "a tar archive; unpack it"}},
    {AT(257, "ustar  \0"), {.refusal = "a tar archive; unpack it"}},
    {AT(0, "7z\xBC\xAF\x27\x1C"), {.refusal = "a 7z archive; unpack it"}},
    {AT(0, "Rar!\x1A\x07"), {.refusal = "a RAR archive; unpack it"}},
    {AT(0, "\x04\x22\x4D\x18"), {.refusal = "an lz4 archive; unpack it"}},
    {AT(0, "PK\5\6"), {.refusal = "a zip archive with no file in it"}},
    {AT(0, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"),
     {.refusal = "an Excel spreadsheet or a Word document (.xls, .doc); save it as CSV or text"}},
    {AT(0, "{\\rtf1"), {.refusal = "an RTF document; save it as plain text"}},
    {AT(0, "%PDF-"), {.refusal = "a PDF document; extract its text, as with pdftotext"}},
    {AT(0, "PAR1\x15"), {.refusal = "a Parquet file; export it as text or JSON lines"}},
    {AT(0, "SQLite format 3\0"), {.refusal = "a SQLite database; ATTACH it, and use its tables"}},
    {AT(0, "version https://git-lfs.github.com/spec/"),
     {.refusal = "a Git LFS pointer, not the file itself; fetch that with git lfs pull"}},
};

gv_file_kind gv_file_kind_of(gv_str head) {
    for (size_t i = 0; i < GV_COUNT(KINDS); i++)
        if (head.size >= KINDS[i].offset + KINDS[i].size &&
            memcmp(head.data + KINDS[i].offset, KINDS[i].mark, KINDS[i].size) == 0)
            return KINDS[i].kind;
    return (gv_file_kind){0};
}
