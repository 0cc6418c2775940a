"""What holds for every reader, whatever its format."""
import bz2
import collections
import gzip
import io
import lzma
import os
import subprocess
import threading
import unicodedata
import zipfile

import pytest

from support import LIBRARY, blob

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


def zipped(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr("inside.txt", content)
    return archive.getvalue()


def in_pieces(pack, text):
    return b"".join(pack(text.encode()[start:start + 25]) for start in range(0, 2 * len(text), 25))


SAVINGS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16le"),
    "utf-16be": lambda text: ("\ufeff" + text).encode("utf-16be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": lambda text: text.rstrip("\n"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "dos end mark": lambda text: text + "\x1a",
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzip members": lambda text: in_pieces(gzip.compress, text) + bytes(20),
    "gzip of utf-16": lambda text: gzip.compress(text.encode("utf-16")),
    "zstd frames": lambda text: b"P*M\x18\2\0\0\0ab" + zstd(text.encode()[:9]) + zstd(
        text.encode()[9:]),
    # A frame with a window of 2 GiB, and one block that is stored as it is.
    "zstd long window": lambda text: b"(\xb5/\xfd\0\xa8" + (
        len(text.encode()) << 3 | 1).to_bytes(3, "little") + text.encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_as_the_clean_file(db, write, reader, saving):
    assert db.rows(query(reader), write("f", SAVINGS[saving](text_of(reader))), {}) == reader.rows


@pytest.mark.parametrize("content", ["", "\ufeff", "\n\r\n", gzip.compress(b"")], ids=range(4))
def test_an_empty_file_has_no_rows(db, write, reader, content):
    assert db.rows(query(reader), write("f", content), {}) == []


def test_a_glob_gives_each_row_its_file_and_line(db, write, tmp_path, reader):
    paths = [write(name, f"\n{line}\n") for name, line in zip(["B", "a10", "a9"], reader.lines)]
    assert db.rows(query(reader), tmp_path / "*", {}) == reader.rows
    assert db.rows(f"SELECT file, line FROM gv_read_{reader.name}(?)", tmp_path / "*") == [
        (str(path), 2) for path in paths]
    assert db.rows(query(reader), write("it's [1]*", text_of(reader)), {}) == reader.rows


@pytest.mark.parametrize("saving", ["utf-16le", "gzip members"])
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


@pytest.mark.parametrize("pack", [gzip.compress, zstd])
def test_an_archive_cut_anywhere_is_an_error(db, write, reader, pack):
    packed = pack(text_of(reader).encode())
    for size in range(4, len(packed), 3):
        path = write("f", packed[:size])
        message = db.error(query(reader), path, {"on_error": "skip"})
        assert str(path) in message and "truncated" in message
    assert "data" in db.error(query(reader), write("f", packed[:-4] + b"oops"), {})


@pytest.mark.parametrize("pack, name", [
    (bz2.compress, "bzip2"), (lzma.compress, "xz"), (zipped, "zip")])
def test_other_archives_are_named(db, write, reader, pack, name):
    path = write("f", pack(text_of(reader).encode()))
    assert f"{path}: it is a {name}" in db.error(query(reader), path, {})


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


def test_windows_1252_and_broken_utf_16(db, write):
    sql = "SELECT text FROM gv_read_text(?, ?)"
    assert db.value(sql, write("f", "l’œ€".encode("cp1252")), {"encoding": "cp1252"}) == "l’œ€"
    assert db.value(sql, write("f", "😀".encode("utf-16")), {}) == "😀"
    assert "line 2: invalid UTF-16" in db.error(sql, write("f", b"\xff\xfea\0\n\0\0\xd8b\0"), {})
    assert "inside a UTF-16 character" in db.error(sql, write("f", b"\xff\xfea\0b"), {})
    assert "UTF-32" in db.error(sql, write("f", "a".encode("utf-32")), {"on_error": "skip"})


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
