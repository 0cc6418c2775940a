"""What holds for every reader, whatever its format."""
import bz2
import collections
import gzip
import io
import lzma
import os
import sqlite3
import subprocess
import tarfile
import threading
import unicodedata
import zipfile

import pytest

from support import LIBRARY, blob

pytestmark = pytest.mark.host

Reader = collections.namedtuple("Reader", "name columns lines rows")
READERS = [
    Reader("text", "text", ["una casa", "la città", "più sole"],
           [("una casa",), ("la città",), ("più sole",)]),
    Reader("pairs", "word1, word2, score", ["casa\tlago\t1", "città\tpaese\t7.5", "più\tmeno\t2"],
           [("casa", "lago", 1), ("città", "paese", 7.5), ("più", "meno", 2)]),
    Reader("dictionary", "source, target", ["house casa", "town città", "more più"],
           [("house", "casa"), ("town", "città"), ("more", "più")]),
    Reader("vectors", "word, vector", ["casa 1 2", "città 0.5 4", "più 5 6"],
           [("casa", blob([1, 2])), ("città", blob([0.5, 4])), ("più", blob([5, 6]))]),
    Reader("lexicon", "form, pos",
           [f"{form}\t{form}\tSUB:NOM:SIN:FEM" for form in ("Maus", "Böe", "Tür")],
           [("Maus", "NOUN"), ("Böe", "NOUN"), ("Tür", "NOUN")]),
    Reader("conllu", "sentence, form",
           [f"1\t{form}\t_\tNOUN\t_\t_\t0\troot\t_\t_\n" for form in ("casa", "città", "più")],
           [(1, "casa"), (2, "città"), (3, "più")]),
]


@pytest.fixture(params=READERS, ids=lambda reader: reader.name)
def reader(request):
    return request.param


def query(reader):
    return f"SELECT {reader.columns} FROM gv_read_{reader.name}(?, ?)"


def text_of(reader):
    return "".join(line + "\n" for line in reader.lines)


def zstd(content, *options):
    return subprocess.run(["zstd", *options], input=content, capture_output=True, check=True,
                          env={"PATH": os.environ["PATH"]}).stdout


class Unseekable(io.BytesIO):
    """Makes zipfile put each file's size after its data, as macOS does."""

    def seek(self, *arguments):
        raise OSError


def zipped(content, *others, method=zipfile.ZIP_DEFLATED, into=io.BytesIO, zip64=False):
    archive = into()
    with zipfile.ZipFile(archive, "w", method) as members:
        for name in others[:2]:
            members.writestr(name, "" if name.endswith("/") else "\0\5\26\7")
        with members.open("data/città.txt", "w", force_zip64=zip64) as member:
            member.write(content)
        for name in others[2:]:
            members.writestr(name, "\0\5\26\7")
    return archive.getvalue()


def tarred(content, form=tarfile.PAX_FORMAT):
    archive, member = io.BytesIO(), tarfile.TarInfo("inside.txt")
    member.size = len(content)
    with tarfile.open(fileobj=archive, mode="w", format=form) as members:
        members.addfile(member, io.BytesIO(content))
    return archive.getvalue()


def in_pieces(pack, text):
    return b"".join(pack(text.encode()[start:start + 25]) for start in range(0, 2 * len(text), 25))


SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16le"),
    "utf-16be": lambda text: ("\ufeff" + text).encode("utf-16be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32be": lambda text: ("\ufeff" + text).encode("utf-32be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.rstrip("\n"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "dos end mark": lambda text: text + "\x1a",
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip members": lambda text: in_pieces(gzip.compress, text) + bytes(20),
    "gzip of utf-16": lambda text: gzip.compress(text.encode("utf-16")),
    "xz streams": lambda text: in_pieces(lambda part: lzma.compress(part, preset=0) + bytes(4),
                                         text),
    "bzip2 streams": lambda text: in_pieces(bz2.compress, text),
    "zip": lambda text: zipped(text.encode()),
    "zip64, stored": lambda text: zipped(text.encode(), method=zipfile.ZIP_STORED, zip64=True),
    "zip of macOS": lambda text: zipped(text.encode(), "data/", "data/.DS_Store",
                                        "__MACOSX/data/._città.txt", into=Unseekable),
    "zstd frames": lambda text: b"P*M\x18\2\0\0\0ab" + zstd(text.encode()[:9]) + zstd(
        text.encode()[9:]),
    # A frame with a window of 2 GiB, and one block that is stored as it is.
    "zstd long window": lambda text: b"(\xb5/\xfd\0\xa8" + (
        len(text.encode()) << 3 | 1).to_bytes(3, "little") + text.encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_as_the_clean_file(db, write, reader, saving):
    assert db.rows(query(reader), write("f", SAVINGS[saving](text_of(reader))), {}) == reader.rows


@pytest.mark.parametrize("content", ["", "\ufeff", "\n\r\n", gzip.compress(b""), bz2.compress(b""),
                                     zipped(b"")], ids=range(6))
def test_an_empty_file_has_no_rows(db, write, reader, content):
    assert db.rows(query(reader), write("f", content), {}) == []


def test_a_glob_gives_each_row_its_file_and_line(db, write, tmp_path, reader):
    paths = [write(name, f"\n{line}\n") for name, line in zip(["B", "a10", "a9"], reader.lines)]
    assert db.rows(query(reader), tmp_path / "*", {}) == reader.rows
    assert db.rows(f"SELECT file, line FROM gv_read_{reader.name}(?)", tmp_path / "*") == [
        (str(path), 2) for path in paths]
    assert db.rows(query(reader), write("it's [1]*", text_of(reader)), {}) == reader.rows


@pytest.mark.parametrize("saving", ["utf-16le", "gzip members", "xz streams", "bzip2 streams"])
def test_a_pipe_that_trickles_is_read_once(db, tmp_path, reader, saving):
    def feed():
        with open(tmp_path / "pipe", "wb", buffering=0) as pipe:
            for byte in SAVINGS[saving](text_of(reader)):
                pipe.write(bytes([byte]))
    os.mkfifo(tmp_path / "pipe")
    feeder = threading.Thread(target=feed, daemon=True)
    feeder.start()
    assert db.rows(f"SELECT {reader.columns} FROM (VALUES (1), (2)) CROSS JOIN"
                   f" gv_read_{reader.name}(?)", tmp_path / "pipe") == reader.rows * 2


def test_a_silent_pipe_can_be_interrupted(db, tmp_path, reader):
    os.mkfifo(tmp_path / "pipe")
    db.set_progress_handler(lambda: True, 1000)
    assert "interrupted" in db.error(query(reader), tmp_path / "pipe", {})


@pytest.mark.once
def test_standard_input(reader):
    result = subprocess.run(
        [os.environ.get("SQLITE3", "sqlite3"), "-init", os.devnull, "-cmd", f".load '{LIBRARY}'",
         ":memory:", f"SELECT count(*) FROM gv_read_{reader.name}('/dev/stdin')"],
        input=gzip.compress(text_of(reader).encode()), capture_output=True)
    assert result.stdout == b"3\n", result.stderr


@pytest.mark.parametrize("pack", [gzip.compress, zstd, lzma.compress, bz2.compress, zipped])
def test_an_archive_cut_anywhere_is_an_error(db, write, reader, pack):
    packed = pack(text_of(reader).encode())
    spare = 6 if pack is zipped else 0  # a small zip ends in zeros, which minizip does without
    for size in range(10, len(packed) - spare, 3):
        path = write("f", packed[:size])
        message = db.error(query(reader), path, {"on_error": "skip"})
        assert str(path) in message and "truncated" in message


@pytest.mark.parametrize("pack, checksum", [
    (gzip.compress, -8), (zstd, -4), (lzma.compress, -25), (bz2.compress, 10),
    (lambda content: zipped(content, method=zipfile.ZIP_STORED), 47)])
def test_a_changed_byte_fails_the_checksum(db, write, pack, checksum):
    packed = bytearray(pack(b"una casa\n"))
    packed[checksum] ^= 1
    assert " data" in db.error(query(READERS[0]), write("f", bytes(packed)), {"on_error": "skip"})


@pytest.mark.parametrize("pack", [gzip.compress, zstd, bz2.compress, zipped,
                                  lambda content: lzma.compress(content, preset=0)])
def test_an_archive_longer_than_the_buffers(db, write, pack):
    lines = [f"{number * 2654435761 % 2**64:x}" for number in range(40000)]
    assert db.column(query(READERS[0]), write("f", pack("\n".join(lines).encode())), {}) == lines


@pytest.mark.parametrize("make, kind", [
    (lambda text: zipped(text, "README"), "zip archive of 2 files, such as 'README' and 'data/"),
    (lambda text: zipped(text, "[Content_Types].xml", "xl/workbook.xml"), ".xlsx"),
    (lambda text: zipped(text, method=zipfile.ZIP_LZMA), "method 14"),
    (lambda text: zipped(gzip.compress(text)), "compressed twice"),
    (lambda text: gzip.compress(zipped(text)), "zip archive in a pipe or in another archive"),
    (tarred, "tar archive"),
    (lambda text: gzip.compress(tarred(text, tarfile.GNU_FORMAT)), "tar archive"),
    (lambda text: bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500) + text, ".xls"),
    (lambda text: b"%PDF-1.7\n%\xe2\xe3\n" + text, "PDF"),
    (lambda text: b"version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n",
     "Git LFS pointer"),
])
def test_other_kinds_of_file_are_named(db, write, reader, make, kind):
    path = write("f", make(text_of(reader).encode()))
    message = db.error(query(reader), path, {"on_error": "skip"})
    assert f"{path}: it is " in message and kind in message and "option" not in message


def test_a_database_is_named(db, tmp_path, reader):
    sqlite3.connect(tmp_path / "f").execute("CREATE TABLE t(x)").connection.close()
    assert "it is a SQLite database" in db.error(query(reader), tmp_path / "f", {})


@pytest.mark.parametrize("line", ["BZh91 is a mark", "PK is a name", "x" * 256 + "mustard seeds",
                                  "SQLite format 3 is a format", "version 2", "%PDF is short"])
def test_text_that_resembles_another_kind_is_text(db, write, line):
    assert db.column(query(READERS[0]), write("f", line), {}) == [line]


@pytest.mark.parametrize("pattern", ["*/*.txt", "*/a.txt", "closed/*.txt", "closed/a.txt"])
def test_a_folder_that_cannot_be_read(db, tmp_path, monkeypatch, pattern):
    for folder in "closed", "open":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_text(folder)
    (tmp_path / "no folder").touch()
    monkeypatch.chdir(tmp_path)
    assert db.column(query(READERS[0]), pattern, {})[0] == "closed"
    tmp_path.chmod(0o755)
    (tmp_path / "closed").chmod(0)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root reads any folder
    try:
        for function in "gv_read_text", "gv_vocab":
            message = db.error(f"SELECT * FROM {function}(?)", pattern)
            assert "the folder 'closed/'" in message and "Permission denied" in message
    finally:
        os.seteuid(user)
        (tmp_path / "closed").chmod(0o700)


def test_two_stars_are_refused(db, write, tmp_path):
    write("a.txt", "casa")
    for function in "gv_read_text", "gv_vocab":
        for pattern in "**/*.txt", "**":
            assert "** does not" in db.error(f"SELECT * FROM {function}(?)", tmp_path / pattern)


def test_a_directory_and_no_match_are_named(db, tmp_path, reader):
    assert db.error(query(reader), tmp_path, {}).startswith(
        f"gv_read_{reader.name}: {tmp_path}: it is a directory")
    assert f"no file matches '{tmp_path}/*.x'" in db.error(query(reader), tmp_path / "*.x", {})


def test_other_encodings_need_the_option(db, write, reader):
    path = write("f", text_of(reader).encode("latin-1"))
    message = db.error(query(reader), path, {})
    assert f"{path}, line {reader.lines[0].count(chr(10)) + 2}: invalid UTF-8" in message
    assert "encoding to latin-1 or windows-1252" in message
    assert db.rows(query(reader), path, {"on_error": "skip"}) == reader.rows[:1]
    for encoding in "latin-1", "windows-1252", "utf-16le", "utf-16be":
        path = write("f", text_of(reader).encode(encoding))
        assert "option encoding" in db.error(query(reader), path, {})
        assert db.rows(query(reader), path, {"encoding": encoding}) == reader.rows


@pytest.mark.parametrize("encoding, line", [
    ("cp1252", "l’œ€"), ("Latin1", "più"), ("iso8859_2", "żółw"), ("KOI8-R", "ёж"),
    ("shift_jis", "表 示"), ("gb18030", "汉 😀"), ("iso-2022-jp", "日本"), ("cp037", "più"),
    ("utf_16_be", "a😀"), ("utf-32le", "😀"), ("utf-8-sig", "più"), ("cp1255", "שלום"),
])
def test_any_encoding_that_iconv_knows(db, write, encoding, line):
    path = write("f", (f"{line}\r\n" * 30000 + line).encode(encoding))
    assert db.rows("SELECT text, count(*), max(line) FROM gv_read_text(?, ?) GROUP BY text", path,
                   {"encoding": encoding}) == [(line, 30001, 30001)]


@pytest.mark.parametrize("encoding", ["klingon", "", "-", "latin1//IGNORE"])
def test_an_unknown_encoding(db, write, encoding):
    assert "option 'encoding' must be" in db.error(query(READERS[0]), write("f", "\ufeffa"),
                                                   {"encoding": encoding})


@pytest.mark.parametrize("encoding, content, name", [
    ("cp1252", b"a\n\x81\nb", "cp1252"), ("shift_jis", b"a\n\x95\nb", "shift_jis"),
    ("latin-1", b"\xff\xfea\0\n\0\0\xd8\n\0b\0", "UTF-16LE"),
    ("utf-16be", b"\0a\0\n\xdc\0\0\n\0b", "utf-16be"),
])
def test_a_bad_byte_in_any_encoding(db, write, encoding, content, name):
    sql, path = query(READERS[0]), write("f", content)
    message = db.error(sql, path, {"encoding": encoding})
    assert f"{path}, line 2: invalid {name}" in message and "option encoding" in message
    assert db.column(sql, path, {"encoding": encoding, "on_error": "skip"}) == ["a", "b"]


def test_a_file_that_ends_inside_a_character(db, write):
    assert "line 1: invalid UTF-16" in db.error(query(READERS[0]), write("f", b"\xff\xfea\0b"), {})


def test_line_ends_across_the_reads_of_a_long_file(db, write):
    for shift in range(3):
        path = write("f", "x" * shift + "a\r\n" * 50000)
        assert db.rows("SELECT count(*), max(line) FROM gv_read_text(?)", path) == [(50000, 50000)]


@pytest.mark.parametrize("reader", READERS[1:], ids=lambda reader: reader.name)
def test_a_word_over_the_limit(db, write, reader):
    text = text_of(reader).replace("più", "a" * 65537).replace("Tür", "a" * 65537)
    message = db.error(query(reader), write("f", text), {})
    assert "limit" in message and "65536" in message


@pytest.mark.once
def test_a_line_over_the_limit(db, write):
    path = write("f", zstd(b"a" * 10**7, "-1") * 101)
    assert "line 1: the line is longer than the limit of 1000000000 bytes" in db.error(
        "SELECT * FROM gv_read_text(?)", path)
