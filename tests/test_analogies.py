"""gv_analogies against numpy and gensim, and the files of questions."""
import numpy as np
import pytest

from support import DATA

pytestmark = pytest.mark.host


def make_questions(db, words, count):
    rng = np.random.default_rng(words)
    vectors = (rng.normal(size=(words, 9)) * rng.uniform(0.5, 3, (words, 1))).astype("f4")
    terms = rng.integers(words, size=(count, 4))
    db.model("model", map(str, range(words)), vectors)
    db.table("questions", "a, b, c, expected", terms.astype(str).tolist())
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), terms


def answers(db, **options):
    return db.rows("SELECT answer, correct FROM gv_analogies('model', 'questions', ?)", options)


@pytest.mark.parametrize("method", ["3cosadd", "3cosmul"])
@pytest.mark.parametrize("words, count", [(7, 50), (2100, 1200)])
def test_answers_agree_with_numpy(db, method, words, count):
    unit, terms = make_questions(db, words, count)
    a, b, c = ((unit[terms[:, i]] @ unit.T + 1) / 2 for i in range(3))
    scores = b + c - a if method == "3cosadd" else b * c / (a + 1e-6)
    np.put_along_axis(scores, terms[:, :3], -np.inf, 1)
    expected = [(str(best), best == right) for best, right in zip(scores.argmax(1), terms[:, 3])]
    for threads in 1, 3:
        assert answers(db, method=method, threads=threads) == expected


def test_limit_keeps_the_commonest_and_spellings_are_one_word(db):
    db.model("model")
    db.run("""INSERT INTO model VALUES ('rare', '[0, 1, 1]', 1), ('a', '[1, 0, 0]', 9),
              ('b', '[1, 1, 0]', 9), ('c', '[1, 0, 1]', 9), ('B', '[0, 1, 1]', 5),
              ('D', '[2, 1, 1]', 4), ('zero', '[0, 0, 0]', 9)""")
    db.table("questions", "a, b, c, expected", [
        ("A", "b", "c", "d"), ("a", "b", "c", "rare"), ("a", "b", "zero", "d"), (None,) * 4])
    unknown = [(None, None)] * 2
    assert answers(db) == [("rare", 0), ("rare", 1), *unknown]
    assert answers(db, limit=6) == [("D", 1), ("D", None), *unknown]
    assert answers(db, limit=6, fold=False)[1] == ("B", None)


@pytest.mark.parametrize("text", [
    ": family\nre regina uomo donna \n\n: other\na b c d\n",
    "\ufeff: family\r\nre\tregina\tuomo\tdonna\r\n:other\r\na\tb\tc\td",
    "Analogies\n\nsection,a,b,c,d\nfamily,re,regina,uomo,donna\nsection,a,b,c,d\nother,a,b,c,d\n",
    ",word1,word2,word3,target,category\n0,re,regina,uomo,donna,family\n1,a,b,c,d,other\n"])
def test_layouts_of_a_file(db, write, text):
    assert db.rows("SELECT id, section, a, b, c, expected FROM gv_read_analogies(?)",
                   write("questions", text)) == [
        (1, "family", "re", "regina", "uomo", "donna"), (2, "other", "a", "b", "c", "d")]


@pytest.mark.parametrize("bad", ["re regina uomo", "re regina uomo donna zio"])
def test_a_question_has_four_words(db, write, bad):
    path = write("questions", ": s\n" + "il la lo le\n" * 5 + bad + "\n")
    assert "line 7" in db.error("SELECT * FROM gv_read_analogies(?)", path)
    assert db.value("SELECT count(*) FROM gv_read_analogies(?, ?)", path, {"on_error": "skip"}) == 5


def test_a_header_that_lacks_a_word_is_no_question(db, write):
    assert "columns" in db.error("SELECT * FROM gv_read_analogies(?)",
                                 write("questions", "section,b,c,expected\nfamily,re,zio,zia\n"))


@pytest.mark.data
def test_published_questions_load_as_they_are(db):
    for path in (DATA / "eval/analogy").iterdir():
        assert db.column("SELECT format('%s %s %s %s', a, b, c, expected) "
                         "FROM gv_read_analogies(?)", path) == [
            " ".join(line.split()) for line in path.read_text("utf-8-sig").splitlines()
            if line.strip() and line[0] != ":"], path


@pytest.mark.once
def test_accuracy_equals_gensims(db, write):
    gensim = pytest.importorskip("gensim")
    rng = np.random.default_rng(1)
    stems, endings = rng.normal(size=(100, 1, 20)), rng.normal(size=(2, 20))
    vectors = (stems + endings + rng.normal(0, 0.7, (100, 2, 20))).reshape(200, 20)
    words = [f"w{stem}{ending}" for stem in range(100) for ending in "ao"]
    words[40:50] = [word.upper() for word in words[:10]]
    path = write("questions", ": all\n" + "".join(
        f"W{i}a w{i}o w{j}a w{j}o\n" for i, j in rng.integers(100, size=(300, 2)) if i != j))
    db.model("model", words, vectors)
    peer = gensim.models.KeyedVectors(20)
    peer.add_vectors(words, vectors)
    accuracy, sections = peer.evaluate_word_analogies(path, restrict_vocab=180)
    assert 0.2 < accuracy < 0.9
    assert db.rows("SELECT sum(correct), sum(NOT correct) FROM gv_analogies('model', ?, ?)",
                   path, {"limit": 180}) == [
        (len(sections[0]["correct"]), len(sections[0]["incorrect"]))]
