"""gv_read_vectors, gv_vectors(file=) and gv_write_vectors."""
import locale
import os
import resource
import shutil
import struct
import subprocess

import numpy as np
import pytest
from gensim.models import KeyedVectors

from support import array, blob, connect

READ = "SELECT word, vector FROM gv_read_vectors(?, ?)"
WRITE = "SELECT gv_write_vectors('m', ?, ?)"
WORDS = ["città", "Straße", "</s>", "1848", "3.5", "a\u00a0b", "中文", '"', "#", "nan"]
VECTORS = np.random.default_rng(1).normal(size=(len(WORDS), 7)).astype("f4")


def read(db, path, **options):
    return [(word, array(vector).tolist()) for word, vector in db.rows(READ, path, options)]


def binary(rows, end=b"\n", count=None):
    return b"%d %d\n" % (count or len(rows), len(rows[0][1])) + b"".join(
        word + b" " + blob(vector) + end for word, vector in rows)


def load(db, path, arguments=""):
    db.execute(f"CREATE VIRTUAL TABLE loaded USING gv_vectors(file='{path}'{arguments})")
    words, matrix = db.matrix("loaded")
    db.info = db.json("SELECT gv_info('loaded')")
    db.execute("DROP TABLE loaded")
    return words, matrix


@pytest.mark.parametrize("word", [
    "plain", "new york", "a\u00a0b", "\u00a0", "a\tb", ". . .", "1848", "-0.5", "route 66",
    "web 2.0", "nan", "\u0085"])
def test_the_last_fields_are_the_numbers(db, write, word):
    rows = [(word, [0.5, -1]), ("b", [1e-3, 2]), ("c", [0, 3.25]), ("d", [4, 5])]
    for header in "", "4 2\n", " 4\t2 \n\n":
        for separator, end in (" ", "\n"), (" ", " \n"), ("\t", "\t\n"), ("  ", "\n"):
            path = write("v", header + "".join(
                separator.join([name, *map(str, vector)]) + end for name, vector in rows))
            assert db.rows(READ, path, {}) == [(name, blob(vector)) for name, vector in rows]


def test_words_that_are_only_a_space_or_a_byte_order_mark(db, write):
    assert read(db, write("v", "2 1\n  1\n\ufeff 2\n")) == [(" ", [1]), ("\ufeff", [2])]


def test_options_settle_what_is_ambiguous(db, write):
    path = write("v", "3 1\n4 2\n")
    assert "header says 3 rows, but the file has 1" in db.error(READ, path, {})
    assert read(db, path, format="glove") == [("3", [1]), ("4", [2])]
    path = write("v", "item 1 5\nitem 0.25 6\n")
    assert "options format and dim" in db.error(READ, path, {"dim": 1})
    assert read(db, path, format="glove", dim=1) == [("item 1", [5]), ("item 0.25", [6])]


@pytest.mark.parametrize("content, line, cause", [
    ("3 2\na 1 2\nc 5 6\n", 3, "the header says 3 rows, but the file has 2"),
    ("1 2\na 1 2\nc 5 6\n", 3, "the header says 1 rows, but the file has 2"),
    ("3 2\na 1 2\nb 3\nc 5 6\n", 3, "has 1 numbers after its word, not 2"),
    ("b 3\na 1 2\nc 5 6\n", 1, "has 1 numbers after its word, not 2"),
    ("a 1 2\nb 0.125 3 4\nc 5 6\n", 2, "has 3 numbers after its word, not 2"),
    ("3 2\nb NaN 3\na 1 2\nc 5 6\n", 2, "value 1 of 2 is 'NaN'"),
    ("a 1 2\nb 3 -inf\nc 5 6\n", 2, "value 2 of 2 is '-inf'"),
    ("a 1 2\nb 3 1e39\nc 5 6\n", 2, "'1e39', not a finite float32"),
    ("a 1 2\nb 3 4x\nc 5 6\n", 2, "'4x'"),
    (b"a 1 2\ncitt\xc3 3 4\nc 5 6\n", 2, "invalid UTF-8 (0xC3 at byte 5)"),
    (binary([(b"a", [1, 2]), (b"citt\xc3", [3, 4]), (b"c", [5, 6])]), 3, "invalid UTF-8"),
    (binary([(b"a", [1, 2]), (b"b", [3, np.inf]), (b"c", [5, 6])]), 3, "value 2 of 2 of 'b'"),
    (binary([(b"a", [1, 2]), (b"c", [5, 6]), (b"d", [7, 8])])[:-3], 4, "inside row 3 of 3"),
    (binary([(b"a", [1, 2]), (b"c", [5, 6])], count=9), 3, "says 9 rows, but the file has 2"),
])
def test_bad_rows_are_located_and_can_be_skipped(db, write, content, line, cause):
    path = write("v", content)
    message = db.error(READ, path, {})
    assert f"{path}, line {line}: " in message and cause in message
    assert read(db, path, on_error="skip") == [("a", [1, 2]), ("c", [5, 6])]


@pytest.mark.parametrize("content, cause", [
    ("2 2\na 1 2 3\nb 4 5 6\n", "end in 3 numbers, not 2"),
    ("just some\nwords\n", "holds no vectors"),
    ("1 16385\n", "limit of 16384"),
    ("a" + " 1" * 16385, "limit of 16384"),
    ("100000001 2\n", "limit of 10^8 words"),
    (binary([(b"a" * 70000, [1])]), "64 KiB"),
    (binary([(b"a", [1, 2]), (b"b", [3, 4, 5]), (b"c", [5, 6])]), "does not start where"),
    (struct.pack("<ii", 793712314, 12), "fastText model is too short"),
    (b"\x80\x04\x95", "pickle"),
], ids=range(9))
def test_files_that_are_refused(db, write, content, cause):
    assert cause in db.error(READ, write("v", content), {"on_error": "skip"})


@pytest.mark.parametrize("end", [b"", b"\n"])
@pytest.mark.parametrize("dim", [1, 2, 50, 16384])
def test_binary_rows_with_and_without_newlines(db, write, end, dim):
    rng = np.random.default_rng(dim)
    for count in 1, 2, 12:
        rows = [(b"w%d" % i, rng.normal(size=dim)) for i in range(count)]
        rows[-1][1][1:2] = array(b"\n \r\n")[0]
        assert db.rows(READ, write("v", binary(rows, end)), {}) == [
            (word.decode(), blob(vector)) for word, vector in rows]


def test_the_files_of_a_glob_share_one_dimension(db, write, tmp_path):
    write("1.vec", "a 1 2\n")
    write("2.vec", "b 1 2 3\n")
    assert "2.vec: it has 3 dimensions" in db.error(READ, tmp_path / "*.vec", {})


def test_loading_keeps_the_first_of_a_word_and_counts_the_rest(db, write):
    path = write("v", "a 1 2\nb 3 4\na 5 6\nbad 1\nè 7 8\ne\u0300 9 9\n")
    words, matrix = load(db, path, ", on_error=skip")
    assert words == ["a", "b", "è"] and matrix.tolist() == [[1, 2], [3, 4], [7, 8]]
    assert db.info["report"] == {"words": 3, "duplicates": 2, "skipped": 1}
    assert (db.info["rows"], db.info["dim"], db.info["options"]["file"]) == (3, 2, path.name)
    assert load(db, path, ", limit=2")[0] == ["a", "b"]


def test_the_input_hash_follows_the_content(db, write):
    hashes = []
    for content in "a 1 2\n", binary([(b"a", [1, 2])]), "a 1 3\n":
        load(db, write("v", content))
        hashes.append(db.info["input_hash"])
    assert hashes[0] == hashes[1] != hashes[2]


@pytest.mark.parametrize("begin", [False, True])
@pytest.mark.parametrize("content, arguments, cause", [
    ("2 2\na 1 2\nb 3\n", "", "line 3"), ("1 2\na 1 2\n", ", dim=3", "2 dimensions, but dim is 3"),
    ("", "", "holds no vectors"),
])
def test_a_failed_load_leaves_nothing(db, write, begin, content, arguments, cause):
    if begin:
        db.execute("BEGIN")
    path = write("v", content)
    assert cause in db.error(f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{path}'{arguments})")
    assert db.rows("SELECT * FROM sqlite_schema") == []


def test_only_creation_reads_the_file(write, tmp_path):
    path = write("v", "a 1 2\n")
    create = f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{path}')"
    assert "reaches no file" in connect(query_only=True).error(create)
    assert "add file=" in connect().error("CREATE VIRTUAL TABLE m USING gv_vectors(limit=3)")
    connect(tmp_path / "db").execute(create)
    path.unlink()
    assert connect(tmp_path / "db").rows("SELECT * FROM m") == [("a", blob([1, 2]), None)]


@pytest.mark.parametrize("form", ["text", "binary"])
def test_round_trips_with_gensim(db, tmp_path, form):
    db.model("m", WORDS, VECTORS)
    assert db.value(WRITE, tmp_path / "ours", {"format": form}) == len(WORDS)
    theirs = KeyedVectors.load_word2vec_format(tmp_path / "ours", binary=form == "binary")
    assert theirs.index_to_key == WORDS and np.array_equal(theirs.vectors, VECTORS)
    for name, header in ("theirs", True), ("theirs.gz", True), ("bare", form == "binary"):
        theirs.save_word2vec_format(str(tmp_path / name), binary=form == "binary",
                                    write_header=header)
        words, matrix = load(db, tmp_path / name)
        assert words == WORDS and np.array_equal(matrix, VECTORS)


def test_text_gives_every_float_back(db, tmp_path):
    values = array(np.random.default_rng(2).bytes(4 * 40000))
    values = np.r_[array(blob([0, -0.0, 1e-45, 3.4028235e38, 1e-4, 1e6, 7.038531e-26])),
                   values[np.isfinite(values)]][:39000].reshape(-1, 300)
    db.model("m", map(str, range(len(values))), values)
    db.value(WRITE, tmp_path / "v", {})
    assert load(db, tmp_path / "v")[1].tobytes() == values.tobytes()
    assert np.loadtxt(tmp_path / "v", "f4", skiprows=1)[:, 1:].tobytes() == values.tobytes()


def test_an_empty_model_is_a_header(db, tmp_path):
    db.model("m")
    assert db.value(WRITE, tmp_path / "v", {}) == 0
    assert (tmp_path / "v").read_text() == "0 0\n" and read(db, tmp_path / "v") == []


def assert_untouched(path):
    assert path.read_text() == "old" and os.listdir(path.parent) == [path.name]


@pytest.mark.parametrize("form", ["text", "binary"])
@pytest.mark.parametrize("word", ["new york", "a\tb", "a\nb", "a\r", "", "a\0b"])
def test_a_word_that_the_format_cannot_hold_leaves_no_file(db, write, tmp_path, form, word):
    db.model("m", ["a", word], [[1], [2]])
    path = write("v", "old")
    for target in path, tmp_path / "new":
        assert "cannot hold" in db.error(WRITE, target, {"format": form})
    assert_untouched(path)


def test_a_full_disk_leaves_the_old_file(db, write):
    db.model("m", WORDS, VECTORS)
    path = write("v", "old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        message = db.error(WRITE, path, {})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert f"cannot write '{path}'" in message
    assert_untouched(path)


def test_an_interrupt_leaves_the_old_file(db, write):
    db.model("m", map(str, range(600)), np.full((600, 300), 0.125))
    path = write("v", "old")
    db.set_progress_handler(lambda: any(
        file.stat().st_size > 1000 for file in path.parent.iterdir()), 50)
    assert "interrupted" in db.error(WRITE, path, {})
    assert_untouched(path)


def test_writing_follows_links_and_keeps_permissions(db, write, tmp_path):
    db.model("m", ["a"], [[0.1, -2]])
    path = write("v", "old")
    path.chmod(0o600)
    (tmp_path / "link").symlink_to(path)
    db.value(WRITE, tmp_path / "link", {})
    assert path.read_text() == "1 2\na 0.1 -2\n" and path.stat().st_mode & 0o777 == 0o600


def test_places_that_cannot_be_written(tmp_path):
    db = connect(tmp_path / "db")
    db.model("m", ["a"], [[1]])
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("db", "the open database"), ("pipe", "a pipe"), (".", "a directory"),
                        ("absent/v", "cannot write"), ("v.xz", "not compressed"),
                        ("v.zst", "not compressed")]:
        assert cause in db.error(WRITE, tmp_path / name, {})
    assert sorted(os.listdir(tmp_path)) == ["db", "pipe"]


@pytest.mark.once
@pytest.mark.skipif(not shutil.which("localedef"), reason="there is no localedef")
def test_a_host_in_a_decimal_comma_locale(db, write, tmp_path, monkeypatch):
    source = write("comma", 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\n'
                            'END LC_NUMERIC\n')
    subprocess.run(["localedef", "-c", "-i", source, tmp_path / "xx_XX"], capture_output=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    path = write("v", "a 0.5 1.25e-30 0.12345678901234567890123\n")
    locale.setlocale(locale.LC_NUMERIC, "xx_XX")
    try:
        assert locale.localeconv()["decimal_point"] == ","
        db.execute(f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{path}')")
        db.value(WRITE, path, {})
        assert db.value("SELECT score FROM gv_read_pairs(?)", write("p", "a b 1.5e-30")) == 1.5e-30
    finally:
        locale.setlocale(locale.LC_NUMERIC, "C")
    assert path.read_text() == "1 3\na 0.5 1.25e-30 0.12345679\n"
