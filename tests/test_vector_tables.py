"""Vector files as R, pandas, numpy, GloVe and gensim write and read them."""
import csv
import gzip
import io
import os
import tarfile

import numpy as np
import pandas as pd
import pytest
from gensim.models import KeyedVectors, Word2Vec

import gramvec
from support import blob

READ = "SELECT word, vector FROM gv_read_vectors(?, ?)"
WRITE = "SELECT gv_write_vectors('m', ?, ?)"
WORDS = ["città", "new york", "1848", 'say "ah"', "a,b", ";", "'-'", '"', "0.5", "a\\"]
ROWS = [("casa", blob([0.5, 1.25])), ("gato", blob([1e-4, 2]))]


def random_vectors(count, dim):
    return np.random.default_rng(dim).normal(size=(count, dim)).astype("f4")


@pytest.mark.parametrize("content", [
    '"","V1","V2"\n"casa",0.5,1.25\n"gato",1e-04,2\n',
    '"";"V1";"V2"\n"casa";0,5;1,25\n"gato";1e-04;2\n',
    '"","word","X1","X2"\n"1","casa",0.5,1.25\n"2","gato",1e-04,2\n',
    'V1  V2\ncasa  0.5  1.25\ngato  1e-04  2\n',
    '"V1" "V2"\n"casa" 0.5 1.25\n"gato" 1e-04 2\n',
    '"word" "V1" "V2"\n"1" "casa" 0.5 1.25\n"2" "gato" 1e-04 2\n',
    '"casa" 0.5 1.25\n"gato" 1e-04 2\n',
    '2 2\n"casa" 0.5 1.25\n"gato" 1e-04 2\n',
    'word 0 1\ncasa 0.5 1.25\ngato 1e-04 2\n',
    'casa, 0.5, 1.25\ngato, 1e-04, 2\n',
    ',,,\nToken,1,2,\ncasa,0.5,1.25,\n,,,\ngato,1e-04,2,\n',
    'casa 0,5 1,25\ngato 0,0001 2\n',
], ids=range(12))
def test_tables_give_their_words_and_numbers(db, write, content):
    assert db.rows(READ, write("v", content), {}) == ROWS


@pytest.mark.parametrize("separator", ",;\t ")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC, csv.QUOTE_ALL])
@pytest.mark.parametrize("dim", [2, 3, 40])
def test_what_pandas_writes(db, write, separator, quoting, dim):
    vectors = random_vectors(len(WORDS), dim)
    indexed = pd.DataFrame(vectors, WORDS)
    column = indexed.rename_axis("word").reset_index()
    for frame, index in (indexed, True), (column, False), (column, True):
        path = write("v", frame.to_csv(sep=separator, quoting=quoting, index=index))
        assert db.rows(READ, path, {}) == list(zip(WORDS, map(blob, vectors)))


def test_r_escapes_a_quote_with_a_backslash(db, write):
    assert db.rows(READ, write("v", '"a\\"b" 1\n"c" 2\n'), {})[0][0] == 'a"b'


@pytest.mark.parametrize("content, words", [
    ('"a" 1 2\nb 3 4\n', ['"a"', "b"]), ("a 0 1\nb 1 0\n", ["a", "b"]),
    ("7 0.5 1\n12 0.25 2\n", ["7", "12"]), ("2 1\n0.5 1\n1.5 2\n", ["0.5", "1.5"]),
    ("1,5 1 2\n, 3 4\n", ["1,5", ","]), ("id,x\n0,0.5\n1,2\n", ["0", "1"]),
    ("2 2\na 1.0 0.5\nb 0.1 0.2\n<unk> 0.55 0.35\n", ["a", "b", "<unk>"]),
], ids=range(7))
def test_rows_that_only_look_like_something_else(db, write, content, words):
    assert [word for word, _ in db.rows(READ, write("v", content), {})] == words


def tar_of(content):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as members:
        member = tarfile.TarInfo("model.vec")
        member.size = len(content)
        members.addfile(member, io.BytesIO(content))
    return archive.getvalue()


@pytest.mark.parametrize("content, cause", [
    ("0.5213\t1.25\t0.3\n0.1077\t0.2\t0.7\n-0.4391\t0.9\t0.6\n", "no words"),
    ("2 3\n0.5 1 2\n0.1 3 4\n", "no words"),
    ("0,1,2\n0.5,1,2\n0.1,3,4\n", "no words"),
    (",0,1\n0,0.5,1\n1,0.1,3\n", "no words"),
    ('"","V1"\n"1",0.5\n"2",0.1\n', "no words"),
    ("casa 3:0.5 17:1\ngato 4:2\n", "sparse"),
    ("2 300\ncasa 3:0.5 17:1\ngato 4:2\n", "sparse"),
    (random_vectors(3, 22).astype("f8").tobytes(), "GloVe's binary"),
    (random_vectors(3, 50).tobytes(), "float32 with no words"),
    (np.array([10, 5, 5, 5, 5, 1, 2, 2, 1000, 3, 6, 100], "<i4").tobytes(),
     "fastText model is too short"),
    ("version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", "LFS"),
    (tar_of(b"a 1 2\n"), "tar"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), ".xls"),
], ids=range(13))
def test_other_kinds_of_file_are_named(db, write, content, cause):
    path = write("v", content)
    for options in {}, {"on_error": "skip"}:
        assert cause in db.error(READ, path, options).replace(str(path), "")


def test_numbers_can_be_declared_words(db, write):
    assert db.rows(READ, write("v", "0.5,1\n"), {"format": "csv", "dim": 1}) == [("0.5", blob([1]))]


@pytest.mark.parametrize("row, cause", [
    ("b,1,2,3", "more than a word and 2 numbers"), (",1,2", "no word"), ("b,,2", "value 1 of 2"),
    ('"b","NOUN",1,2', "not one word"), ("b,NA,2", "'NA'"), ("Nouns", "a title")])
def test_bad_rows_of_a_table(db, write, row, cause):
    path = write("v", f"word,x,y\ncasa,0.5,1.25\n{row}\ngato,1e-4,2\n")
    message = db.error(READ, path, {})
    assert "line 3" in message and cause in message
    assert db.rows(READ, path, {"on_error": "skip"}) == ROWS


@pytest.mark.parametrize("dim", [10, 300])
@pytest.mark.parametrize("end", [b"", b"\n"])
def test_binary_words_may_hold_spaces(db, write, dim, end):
    phrases = ["world war", "a b", "new york city", "città del capo", "x  y", "war and peace ii"]
    words = [f"{i}{phrases[i // 3 % 6]}" if i % 3 < 2 else f"w{i}" for i in range(2000)]
    rows = list(zip(words, map(blob, random_vectors(2000, dim))))
    path = write("v", b"2000 %d\n" % dim + b"".join(
        word.encode() + b" " + vector + end for word, vector in rows))
    assert db.rows(READ, path, {}) == rows


@pytest.mark.parametrize("second, cause", [
    ("1 2\nb 3 4\n", "header of its own"), ("b 3 4\na 5 6\n", "gives 'a' a second vector")])
def test_a_glob_of_several_models_is_not_merged(db, write, tmp_path, second, cause):
    write("g1.vec", "a 1 2\n")
    write("g2.vec", second)
    message = db.error(f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{tmp_path}/g?.vec', "
                       "on_error=skip)")
    assert "g2.vec" in message and cause in message and "another model" in message
    assert db.value("SELECT count(DISTINCT file) FROM gv_read_vectors(?)", tmp_path / "g?.vec") == 2


def test_a_glob_of_one_models_pieces_loads(db, write, tmp_path):
    write("g1.vec", "a 1 2\n")
    write("g2.vec", "a 1 2\nb 3 4\nb 5 6\n")
    db.run(f"CREATE VIRTUAL TABLE m USING gv_vectors(file='{tmp_path}/g?.vec')")
    assert db.matrix("m")[1].tolist() == [[1, 2], [3, 4]]


UNPACK = {"": bytes, ".gz": gzip.decompress}


@pytest.mark.parametrize("packing", UNPACK)
@pytest.mark.parametrize("extension, form", [
    (".bin", "binary"), (".CSV", "csv"), (".npy", "npy"), (".vec", "text")])
def test_the_format_follows_the_name(db, tmp_path, extension, form, packing):
    db.model("m", map(str, range(300)), random_vectors(300, 300))
    named = tmp_path / f"v{extension}{packing}"
    assert db.value(WRITE, named, {}) == db.value(WRITE, tmp_path / "v.bin.txt", {"format": form})
    assert UNPACK[packing](named.read_bytes()) == (tmp_path / "v.bin.txt").read_bytes()


def test_numpy_reads_the_matrix_and_the_words_lie_beside_it(db, tmp_path):
    vectors = random_vectors(len(WORDS), 7)
    db.model("m", WORDS, vectors)
    db.value(WRITE, tmp_path / "v.npy", {})
    loaded = np.load(tmp_path / "v.npy")
    assert loaded.dtype == "<f4" and np.array_equal(loaded, vectors)
    assert (tmp_path / "v.npy.words.txt").read_text() == "".join(word + "\n" for word in WORDS)
    db.run("INSERT INTO m(word, vector) SELECT 'a' || char(10), vector FROM m LIMIT 1")
    assert "cannot hold" in db.error(WRITE, tmp_path / "w.npy", {})
    assert sorted(os.listdir(tmp_path)) == ["v.npy", "v.npy.words.txt"]


@pytest.mark.parametrize("dim", [1, 7])
def test_csv_keeps_formulas_as_text_and_comes_back_whole(db, tmp_path, dim):
    plain = ["città", "new york", "1848", 'say "ah"', "a,1", " a\t", "-", "'tis", "null", "x 0.125"]
    formulas = ["=1+1", "+a", "-ing", "@sum(1)", " =1", "'=1", '=HYPERLINK("a","b")']
    vectors = random_vectors(len(plain + formulas), dim)
    db.model("m", plain + formulas, vectors)
    db.value(WRITE, tmp_path / "v.csv", {})
    frame = pd.read_csv(tmp_path / "v.csv", index_col="word", keep_default_na=False)
    assert list(frame.index) == plain + ["'" + word for word in formulas]
    assert np.array_equal(frame.to_numpy("f4"), vectors)
    assert db.rows(READ, tmp_path / "v.csv", {}) == db.rows("SELECT word, vector FROM m")


def counts_from(db, keyed):
    gramvec.from_keyed_vectors(db, "m", keyed)
    return db.execute("SELECT word, count FROM m").fetchall()


def test_gensims_invented_counts_and_repeated_words(package_db, write):
    path = write("v", "4 1\na 1\nb 2\na 3\nc 4\n")
    assert counts_from(package_db, KeyedVectors.load_word2vec_format(path)) == [
        ("a", None), ("b", None), ("c", None)]
    assert gramvec.to_numpy(package_db, "m")[1].tolist() == [[1], [2], [4]]


def test_gensims_true_counts_are_kept(package_db, write):
    loaded = KeyedVectors.load_word2vec_format(
        write("v", "2 1\na 1\nb 2\n"), fvocab=write("counts", "a 9\nb 4\n"))
    assert counts_from(package_db, loaded) == [("a", 9), ("b", 4)]
    trained = Word2Vec([list("aab")], vector_size=2, min_count=1, workers=1).wv
    assert counts_from(package_db, trained) == [("a", 2), ("b", 1)]
