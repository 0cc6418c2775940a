"""gv_project against numpy, and gv_transform against the models that it describes."""
import numpy as np
import pytest
import scipy.stats

from support import array, blob, connect

pytestmark = pytest.mark.host


@pytest.mark.parametrize("count, dim, normalize",
                         [(40, 6, False), (9, 50, True), (530, 520, False)])
def test_projection_agrees_with_numpy(db, count, dim, normalize):
    rng = np.random.default_rng(1)
    vectors = (rng.normal(1, 1, (count + 5, dim)) * np.arange(1, dim + 1) ** -0.5).astype("f4")
    db.model("model", map(str, range(count + 5)), vectors)
    db.table("words", "word", zip([*map(str, range(count)), "0", "absent", None]))
    points = vectors[:count].astype("f8")
    points /= np.linalg.norm(points, axis=1, keepdims=True) if normalize else 1
    points -= points.mean(0)
    scatter, axes = np.linalg.eigh(points.T @ points)
    scores = points @ axes[:, :-3:-1]
    scores *= np.sign(scores[abs(scores).argmax(0), [0, 1]])
    rows = db.rows("SELECT * FROM gv_project('model', 'words', ?)", {"normalize": normalize})
    assert [row[0] for row in rows] == list(map(str, range(count)))
    assert np.array([row[1:3] for row in rows]) == pytest.approx(scores, abs=1e-5)
    assert rows[0][3:] == pytest.approx(scatter[:-3:-1] / scatter.sum())


@pytest.mark.parametrize("words, rows", [
    ("", []), ("az", [("a", 0, 0)]), ("abc", [("a", -2, 0), ("b", -1, 0), ("c", 3, 0)])])
def test_projection_of_few_words(db, words, rows):
    db.model("model", "abcz", [[1, 1], [2, 1], [6, 1], [0, 0]])
    db.table("words", "word", zip(words))
    assert db.rows("SELECT word, x, y FROM gv_project('model', 'words')") == rows


def make_models(db, dim=8):
    rng = np.random.default_rng(1)
    vectors = rng.normal(1, 1, (60, dim)) + rng.normal(size=(3, dim))[np.arange(60) % 3]
    words = [f"w{i}" for i in range(60)]
    db.model("model", words, vectors)
    db.model("target", words, vectors @ scipy.stats.ortho_group.rvs(dim, random_state=1))
    db.table("nouns", "word, gender", [(words[i], i % 3) for i in range(30)])
    db.table("pairs", "word1, word2", zip(words[:4], words[4:8]))
    db.table("same", "source, target", zip(words, words))
    for name in "one", "two", "three":
        db.model(name)


def assert_made_by(db, expression, model):
    found = db.column(f"SELECT {expression} FROM model")
    assert np.array(list(map(array, found))) == pytest.approx(db.matrix(model)[1], abs=2e-5)


@pytest.mark.parametrize("dim", [8, 40])
@pytest.mark.parametrize("writer", [
    "gv_erase('one', 'model', 'nouns')",
    """gv_erase('one', 'model', 'nouns', '{"normalize": true, "shrinkage": 0}')""",
    "gv_debias('one', 'model', 'pairs', 'model')",
    "gv_align('one', 'model', 'target', 'same')"])
def test_transform_repeats_what_the_writer_did(db, writer, dim):
    make_models(db, dim)
    db.rows(f"SELECT {writer}")
    assert_made_by(db, "gv_transform('one', vector)", "one")
    assert db.value("SELECT gv_transform('one', ?)", [0] * dim) == blob([0] * dim)


def test_a_chain_nests_and_is_stored(tmp_path):
    db = connect(tmp_path / "chain.db")
    make_models(db)
    db.executescript("""SELECT gv_erase('one', 'model', 'nouns');
                        SELECT gv_debias('two', 'one', 'pairs', 'model');
                        SELECT gv_align('three', 'two', 'target', 'same');
                        ALTER TABLE three RENAME TO last""")
    db.close()
    assert_made_by(connect(f"file:{tmp_path}/chain.db?mode=ro", query_only=True, uri=True),
                   "gv_transform('last', gv_transform('two', gv_transform('one', vector)))", "last")


def test_the_map_follows_its_model(db):
    make_models(db)
    query = "SELECT gv_transform('one', ?)"
    assert "holds no transform" in db.error(query, [1] * 8)
    db.rows("SELECT gv_erase('one', 'model', 'nouns')")
    erased = db.value(query, [1] * 8)
    assert "8" in db.error(query, [1, 2]) and db.value(query, None) is None
    db.run("BEGIN")
    db.rows("SELECT gv_debias('one', 'model', 'pairs', 'model')")
    assert db.value(query, [1] * 8) != erased
    db.run("ROLLBACK")
    assert db.value(query, [1] * 8) == erased
    db.table("corpus", "text", [("a b c a b c",)])
    db.rows("SELECT gv_train('one', 'corpus', ?)", {"dim": 8, "min_count": 1, "epochs": 1})
    assert "holds no transform" in db.error(query, [1] * 8)
