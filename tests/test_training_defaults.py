"""The options that gv_train chooses, and the quality of the models that they give."""
import numpy as np
import pytest

from support import DATA, ROOT

pytestmark = pytest.mark.host

SAMPLES = ROOT / "samples/gender"
CHOSEN = "epochs", "alpha", "sample"


def train(db, corpus, **options):
    db.execute("CREATE VIRTUAL TABLE IF NOT EXISTS m USING gv_vectors")
    return db.json("SELECT gv_train('m', ?, ?)", corpus, {"threads": 1} | options)


def correlation(db, path):
    return db.value("SELECT gv_spearman(score, gv_similarity('m', word1, word2)) "
                    "FROM gv_read_pairs(?)", path)


@pytest.mark.parametrize("tokens, given, used", [
    (10, {}, (50, 0.05, 1)),
    (50_000, {}, (50, 0.05, 0.00024)),
    (50_000, {"epochs": 3}, (3, 0.1, 0.004)),
    (50_000, {"epochs": 9, "sample": 0}, (9, 0.067, 0)),
    (50_000, {"alpha": 0.01}, (50, 0.01, 0.00024))])
def test_the_rule_fills_in_what_is_not_given(db, tokens, given, used):
    db.table("listed", "word, context, count", [("a", "b", tokens)])
    report = train(db, "listed", dim=1, negative=1, **given)
    options = db.json("SELECT gv_info('m')")["options"]
    assert tuple(map(report.get, CHOSEN)) == tuple(map(options.get, CHOSEN)) == used
    assert len(report["loss"]) == report["epochs"]


def test_the_reported_values_give_the_same_model(db):
    db.table("corpus", "text", [("a b c a d a b",)] * 100)
    report = train(db, "corpus", dim=4)
    model = db.rows("SELECT * FROM m")
    assert report["sample"] == 0.017
    train(db, "corpus", dim=4, **{name: report[name] for name in CHOSEN})
    assert db.rows("SELECT * FROM m") == model
    assert db.value("SELECT count(*) FROM gv_context_pairs('corpus')") == db.value(
        "SELECT count(*) FROM gv_context_pairs('corpus', ?)", {"sample": 0})


def test_mean_cosine_matches_numpy(db):
    report = train(db, SAMPLES / "corpus.txt.gz", dim=10, negative=2, epochs=2)
    vectors = db.matrix("m")[1].astype(float)
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = (unit @ unit.T)[~np.eye(len(unit), dtype=bool)]
    assert report["mean_cosine"] == pytest.approx(cosines.mean(), abs=1e-9)
    db.table("listed", "word, context, count", [("alone", "c", 10)])
    assert train(db, "listed")["mean_cosine"] is None


def test_mean_cosine_shows_a_collapse(db):
    report = train(db, SAMPLES / "corpus.txt.gz", dim=100, epochs=3, alpha=0.025, sample=1e-4)
    assert report["mean_cosine"] > 0.95


@pytest.mark.once
def test_the_sample_needs_no_options(db):
    db.model("m")
    assert db.json("SELECT gv_train('m', ?)", SAMPLES / "corpus.txt.gz")["mean_cosine"] < 0.35
    assert correlation(db, SAMPLES / "pairs.tsv") > 0.55
    same, different = db.column(
        "SELECT avg(gv_similarity('m', word1, word2)) FROM gv_read_pairs(?) "
        "GROUP BY gender1 != gender2 ORDER BY gender1 != gender2", SAMPLES / "pairs.tsv")
    assert same - different > 0.2
    journeys = {"vacanza", "escursione", "passeggiata", "partenza", "crociera", "sosta",
                "traversata"}
    assert set(db.column("SELECT word FROM gv_nearest('m', 'gita', 5)")) < journeys


@pytest.mark.data
@pytest.mark.once
def test_modern_italian_keeps_its_quality(db):
    """The floor is just under the lowest run in the manual, which is this seed's."""
    report = train(db, DATA / "gender/corpus/it-modern.txt.zst", dim=100)
    assert report["mean_cosine"] < 0.15
    assert np.mean([correlation(db, DATA / f"gender/similarity/{name}-italian.txt")
                    for name in ("simlex", "wordsim353")]) > 0.22
    for word, neighbour in ("gennaio", "febbraio"), ("tre", "quattro"), ("nord", "sud"):
        assert db.value("SELECT gv_rank('m', ?, ?)", word, neighbour) <= 15
