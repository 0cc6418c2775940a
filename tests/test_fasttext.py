"""fastText's .bin, read and written, and the vectors that its n-grams compose."""
import gzip
import shutil
import subprocess

import numpy as np
import pytest

from fasttext_files import Model
from support import DATA, array, connect
from test_training import corpus, train

UNSEEN = ["casetta", "Perché", "домик", "x", "two words", "😀"]
AS_FASTTEXT = {"format": "fasttext"}
needs_fasttext = pytest.mark.skipif(not shutil.which("fasttext"), reason="needs fasttext")


def load(db, path, name="m", arguments=""):
    db.execute(f"CREATE VIRTUAL TABLE {name} USING gv_vectors(file='{path}'{arguments})")


def vectors(db, words, model="m"):
    return np.array([array(db.value("SELECT gv_vector(?, ?)", model, word)) for word in words])


def changed(**attributes):
    model = Model()
    vars(model).update(attributes)
    return model.file()


@pytest.mark.parametrize("version, pack, min_n", [
    (12, bytes, 2), (11, gzip.compress, 1), (None, bytes, 3)])
def test_seen_and_unseen_words(db, write, version, pack, min_n):
    model = Model(min_n=min_n)
    model.version = version
    path = write("m.bin", pack(model.file()))
    load(db, path)
    assert db.rows("SELECT word, count FROM m") == list(zip(model.words, range(100, 0, -1)))
    assert db.rows("SELECT word, vector FROM gv_read_vectors(?)", path) == db.rows(
        "SELECT word, vector FROM m")
    words = model.words + UNSEEN
    np.testing.assert_allclose(vectors(db, words), list(map(model.vector, words)), atol=1e-6)
    assert db.json("SELECT gv_info('m')")["subwords"] == {
        "min_n": min_n, "max_n": 4, "buckets": 50, "rows": 50}
    assert db.value("SELECT gv_vector('m', '')") is None


def test_a_limit_keeps_the_ngrams(db, write):
    model = Model()
    load(db, write("m.bin", model.file()), arguments=", limit=2")
    assert db.column("SELECT word FROM m") == model.words[:2]
    np.testing.assert_allclose(vectors(db, ["casetta"]), [model.vector("casetta")], atol=1e-6)


def test_words_in_another_encoding(db, write):
    path = write("m.bin", Model(["casa", "citt\udce0"]).file())
    assert "line 2" in db.error("SELECT * FROM gv_read_vectors(?)", path)
    load(db, path, "skipped", ", on_error=skip")
    load(db, path, "decoded", ", encoding=latin1")
    assert db.column("SELECT word FROM skipped") == ["casa"]
    assert db.column("SELECT word FROM decoded") == ["casa", "città"]
    assert db.value("SELECT gv_vector('decoded', 'metà')") is None


@pytest.mark.parametrize("content, cause", [
    (changed(kind=3), "supervised"), (changed(kind=3, quantized=True), "quantized"),
    (changed(kind=3, pruned=7), "quantized"), (changed(version=13), "version 13"),
    (changed(dim=20000), "16384"), (changed(scheme=(3, 99, 50)), "limit of 32"),
    (changed(scheme=(3, 6, -1)), "negative"), (changed(sizes=(5, 4, 0)), "disagree"),
    (changed(sizes=(10**8, 10**8, 0)), "damaged"),
    (changed(shape=(2**40, 3)), "does not fit"),
    (changed(dim=16000, scheme=(3, 6, 10**8), shape=(10**8 + 5, 16000)), "too short for the vec"),
    (changed(input=np.full((55, 3), np.nan, "<f4")), "NaN")], ids=range(12))
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_files_that_are_refused(db, write, content, cause, pack):
    assert cause in db.error("SELECT * FROM gv_read_vectors(?, ?)", write("m", pack(content)),
                             {"on_error": "skip"})


def test_a_file_that_is_cut_anywhere_is_refused(db, write):
    whole = Model(["a", "b"], dim=1, buckets=2).file()
    for size in range(4, len(whole)):
        assert "truncated" in db.error("SELECT * FROM gv_read_vectors(?)", write("m", whole[:size]))
    assert "not a fastText" in db.error("SELECT * FROM gv_read_vectors(?, ?)",
                                        write("m.vec", "a 1 2\n"), AS_FASTTEXT)


@pytest.fixture
def gendered(db, write):
    """A model with n-grams, and nouns of which half are unseen."""
    nouns = [stem + ending for stem in "gatt lup cas libr mel vin".split() for ending in "oa"]
    model = Model(nouns[:6] + ["lui", "lei"], dim=4)
    load(db, write("m.bin", model.file()))
    db.table("nouns", "word, gender", [(noun, noun[-1]) for noun in nouns])
    db.table("pairs", "word1, word2, source, target", zip(*[model.words, model.words[::-1]] * 2))
    db.model("plain", nouns, map(model.vector, nouns))
    db.model("out")
    return nouns


def test_the_measures_compose(db, gendered):
    composed, plain = (db.value("SELECT gap FROM gv_gender_effect(?, 'nouns')", name)
                       for name in ("m", "plain"))
    assert composed == pytest.approx(plain, abs=1e-5)
    assert db.value("SELECT gv_similarity('m', 'vino', 'gatta')") == pytest.approx(
        db.value("SELECT gv_similarity('plain', 'vino', 'gatta')"), abs=1e-5)
    assert len(db.rows("SELECT * FROM gv_nearest('m', 'vino', 3)")) == 3


@pytest.mark.parametrize("call, can_be_written", [
    ("gv_erase('out', ?, 'nouns')", True), ("gv_align('out', ?, 'm', 'pairs')", True),
    ("""gv_erase('out', ?, 'nouns', '{"normalize": true}')""", False),
    ("gv_debias('out', ?, 'it', 'nouns')", False)])
def test_an_unseen_word_follows_each_change(db, gendered, tmp_path, call, can_be_written):
    for statement, source in (call, "m"), ("gv_align('out', ?, 'm', 'pairs')", "out"):
        before = db.value("SELECT gv_vector(?, 'melina')", source)
        db.value(f"SELECT {statement}", source)
        expected = array(db.value("SELECT gv_transform('out', ?)", before))
        np.testing.assert_allclose(vectors(db, ["melina"], "out"), [expected], atol=1e-5)
        assert source == "out" or not np.allclose(expected, array(before), atol=1e-3)
    export = "SELECT gv_write_vectors('out', ?, ?)", tmp_path / "out.bin", AS_FASTTEXT
    if can_be_written:
        db.value(*export)
        load(db, tmp_path / "out.bin", "back")
        np.testing.assert_allclose(vectors(db, gendered, "back"), vectors(db, gendered, "out"),
                                   atol=1e-5)
    else:
        assert "rescaled" in db.error(*export) and not (tmp_path / "out.bin").exists()


def test_a_model_with_no_ngrams_is_written_too(db, tmp_path):
    db.model("m", ["a", "b c"], [[1, 2], [3, 4]])
    assert db.value("SELECT gv_write_vectors('m', ?, ?)", tmp_path / "m.gz", AS_FASTTEXT) == 2
    load(db, tmp_path / "m.gz", "back")
    assert db.rows("SELECT word, vector FROM back") == db.rows("SELECT word, vector FROM m")
    assert db.value("SELECT gv_vector('back', 'abc')") is None
    db.run("UPDATE m SET word = ? WHERE word = 'a'", "a\0b")
    assert "NUL" in db.error("SELECT gv_write_vectors('m', ?, ?)", tmp_path / "x", AS_FASTTEXT)


@pytest.mark.parametrize("part, damage", [
    ("subwords", "data = zeroblob(16)"), ("subword_vectors", "data = substr(data, 2)"),
    ("subword_vectors", "block = 2000000"), ("subword_index", "data = zeroblob(length(data))"),
    ("subword_index", "name = 'subword_maps'"),
    ("subword_vectors", "data = CAST(printf('%.*c', length(data), char(127)) AS BLOB)"
                        " || x'ffffffff'")])
def test_damaged_ngrams_are_an_error(part, damage):
    db = connect(defensive=False)
    corpus(db, ["casa case"])
    train(db, max_n=3)
    db.run(f"UPDATE m_gvparts SET {damage} WHERE name = ?", part)
    assert "damaged" in db.error("SELECT gv_vector('m', 'caso')")
    db.close()


def printed_by_fasttext(path, words):
    lines = subprocess.run(["fasttext", "print-word-vectors", path], input="\n".join(words),
                           capture_output=True, text=True, check=True).stdout.splitlines()
    return np.array([line.split()[1:] for line in lines], dtype=float)


@needs_fasttext
@pytest.mark.once
def test_the_fasttext_command_agrees_both_ways(db, write, tmp_path):
    text = write("text", "la casa è in città\nle case sono nelle città\nдом и дома\n" * 50)
    words = ["casa", "città", "è", "дом", "casetta", "cittadina", "домик"]
    subprocess.run(["fasttext", "skipgram", "-input", text, "-output", tmp_path / "theirs",
                    *"-dim 8 -bucket 500 -minn 1 -t 1 -thread 1 -verbose 0".split()], check=True)
    load(db, tmp_path / "theirs.bin", "theirs")
    train(db, text, min_n=1, buckets=5000, epochs=5)
    db.value("SELECT gv_write_vectors('m', ?, ?)", tmp_path / "m.bin", AS_FASTTEXT)
    for name in "theirs", "m":
        np.testing.assert_allclose(vectors(db, words, name),
                                   printed_by_fasttext(tmp_path / f"{name}.bin", words), atol=2e-4)


@pytest.mark.data
@pytest.mark.parametrize("name", ["crime-and-punishment", "lee_fasttext"])
def test_real_models_match_their_vec_files(db, name):
    load(db, DATA / f"eval/vectors/{name}.bin")
    load(db, DATA / f"eval/vectors/{name}.vec", "printed")
    (words, ours), (printed_words, printed) = db.matrix("m"), db.matrix("printed")
    assert words == printed_words
    np.testing.assert_allclose(ours, printed, atol=2e-4)
