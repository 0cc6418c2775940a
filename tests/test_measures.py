"""gv_gap and its kin, and gv_gender_effect, against numpy and scipy."""
import itertools

import numpy as np
import pytest
import scipy.stats

GENDERS = np.array(["Fem", "Masc", "Neut"])


@pytest.fixture
def pairs(db):
    rng = np.random.default_rng(1)
    same = rng.random(300) < 0.6
    values = rng.normal(0.4, 0.15, 300) + 0.03 * same
    db.table("pairs", "value, same",
             [*zip(values, same.tolist()), (None, 1), (0.5, None), (None, None)])
    return values[same], values[~same]


def test_gap_is_a_difference_of_means(db, pairs):
    same, different = pairs
    gap = db.value("SELECT gv_gap(value, same) FROM pairs")
    assert gap == pytest.approx(same.mean() - different.mean(), abs=1e-14)
    assert db.value("SELECT gv_gap(value, same) FROM (SELECT * FROM pairs ORDER BY value)") == gap


@pytest.mark.parametrize("condition", ["same", "NOT same", "0"])
def test_gap_needs_both_groups(db, pairs, condition):
    assert db.value(f"SELECT gv_gap(value, same) FROM pairs WHERE {condition}") is None
    result = db.json(f"SELECT gv_gap_interval(value, same) FROM pairs WHERE {condition}")
    assert [result[key] for key in ("gap", "low", "high", "p")] == [None] * 4


def test_interval_agrees_with_scipy(db, pairs):
    def gap(same, different, axis):
        return same.mean(axis) - different.mean(axis)

    result = db.json("SELECT gv_gap_interval(value, same, ?) FROM pairs", {"resamples": 20000})
    interval = scipy.stats.bootstrap(pairs, gap, method="percentile", random_state=1)
    test = scipy.stats.permutation_test(pairs, gap, vectorized=True, random_state=1)
    assert result["n"] == 300
    assert result["gap"] == pytest.approx(test.statistic)
    assert (result["low"], result["high"]) == pytest.approx(interval.confidence_interval, abs=2e-3)
    assert result["p"] == pytest.approx(test.pvalue, abs=0.02)


def test_permutation_test_counts_ties(db):
    db.table("pairs", "value, same", [(0.1, 0), (0.2, 0), (0.3, 0), (0.7, 1), (0.8, 1)])
    values = np.array([0.1, 0.2, 0.3, 0.7, 0.8])
    gaps = [abs(values[[*two]].mean() - np.delete(values, two).mean())
            for two in itertools.combinations(range(5), 2)]
    result = db.json("SELECT gv_gap_interval(value, same, ?) FROM pairs", {"resamples": 20000})
    assert result["p"] == pytest.approx(np.mean(np.array(gaps) >= gaps[-1]), abs=0.01)
    assert db.json("SELECT gv_gap_interval(0.1, same) FROM pairs")["p"] == 1


def test_interval_depends_on_the_seed_and_not_on_row_order(db, pairs):
    sql = "SELECT gv_gap_interval(value, same, ?) FROM (SELECT * FROM pairs ORDER BY {})"
    first = db.json(sql.format("value"), {})
    assert db.json(sql.format("value DESC"), {}) == first
    assert db.json(sql.format("value"), {"seed": 2})["low"] != first["low"]


def test_gap_reduction(db):
    assert db.value("SELECT gv_gap_reduction(0.057, 0.013, 0.009)") == pytest.approx(11 / 12)
    assert db.value("SELECT gv_gap_reduction(0.05, 0.01, 0.05)") is None
    assert db.value("SELECT gv_gap_reduction(0.05, NULL, 0)") is None


def test_spearman_averages_ties(db):
    rng = np.random.default_rng(2)
    x = rng.integers(0, 12, 200)
    y = np.round(x + rng.normal(0, 5, 200))
    db.table("points", "x, y", [*zip(x.tolist(), y), (None, 1), (1, None)])
    assert db.value("SELECT gv_spearman(x, y) FROM points") == pytest.approx(
        scipy.stats.spearmanr(x, y)[0], abs=1e-12)
    assert db.value("SELECT gv_spearman(x, -x) FROM points") == -1
    assert db.value("SELECT gv_spearman(x, 1) FROM points") is None
    assert db.value("SELECT gv_spearman(x, y) FROM points WHERE 0") is None


@pytest.mark.parametrize("call, message", [
    ("gv_gap('high', 1)", "gv_gap: argument 'value'"),
    ("gv_gap(1, 'Masc')", "gv_gap: argument 'same'"),
    ("gv_gap(9e999, 1)", "finite"),
    ("gv_spearman(1, x'00')", "gv_spearman: argument 'y'"),
    ("gv_gap_interval(1, 1, '{\"resamples\": -1}')", "resamples"),
    ("gv_gap_interval(1, 1, '{\"samples\": 5}')", "samples"),
])
def test_bad_arguments(db, call, message):
    assert message in db.error(f"SELECT {call}")


def test_aggregates_work_in_stored_views(db, pairs):
    db.run("CREATE VIEW result AS SELECT gv_gap(value, same), gv_spearman(value, same), "
           "gv_gap_interval(value, same) FROM pairs")
    assert None not in db.rows("SELECT * FROM result")[0]


def make_nouns(db, count, dim, genders, strength=0.15):
    """Gives the unit vectors and the genders, in the order of the words."""
    rng = np.random.default_rng(count)
    labels = rng.choice(genders, count, p=np.arange(2, genders + 2) / sum(range(2, genders + 2)))
    vectors = rng.normal(0.2, 1, (count, dim)) + strength * rng.normal(size=(genders, dim))[labels]
    vectors = (vectors * rng.uniform(0.5, 3, (count, 1))).astype("f4").astype("f8")
    words = [f"w{i:05}" for i in range(count)]
    db.model("model", words[::-1], vectors[::-1])
    db.table("nouns", "word, gender", zip(words, GENDERS[labels]))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True), labels


def effect(db, nouns="nouns", **options):
    cursor = db.run("SELECT * FROM gv_gender_effect('model', ?, ?)", nouns, options)
    return dict(zip([column[0] for column in cursor.description], *cursor.fetchall()))


def all_pairs_gap(cosines, labels, drawn):
    cosines, same = cosines[np.ix_(drawn, drawn)], labels[drawn, None] == labels[drawn]
    return cosines[same & (drawn[:, None] != drawn)].mean() - cosines[~same].mean()


def ridge_accuracy(unit, labels):
    folds = np.array([np.sum(labels[:i] == label) % 10 for i, label in enumerate(labels)])
    targets = np.where(labels[:, None] == np.arange(labels.max() + 1), 1.0, -1.0)
    right = 0
    for fold in range(10):
        x, y = unit[folds != fold], targets[folds != fold]
        centred = x - x.mean(0)
        weights = centred.T @ np.linalg.solve(centred @ centred.T + np.eye(len(x)), y - y.mean(0))
        scores = (unit[folds == fold] - x.mean(0)) @ weights + y.mean(0)
        right += np.sum(scores.argmax(1) == labels[folds == fold])
    return right / len(labels)


@pytest.mark.parametrize("count, dim, genders, strength", [
    (200, 30, 2, 0.15), (251, 47, 3, 0.15), (60, 80, 2, 0.15), (45, 4000, 3, 0.08), (7, 1, 2, 1)])
def test_gender_effect_agrees_with_numpy(db, count, dim, genders, strength):
    unit, labels = make_nouns(db, count, dim, genders, strength)
    result = effect(db, resamples=0)
    assert result == pytest.approx({
        "nouns": count, "dropped": 0, "unknown": 0, "gap_low": None, "gap_high": None,
        "gap": all_pairs_gap(unit @ unit.T, labels, np.arange(count)),
        "probe": ridge_accuracy(unit, labels), "chance": np.bincount(labels).max() / count})


def test_gender_effect_resamples_nouns(db):
    unit, labels = make_nouns(db, 80, 20, 3, strength=0.5)
    rng, cosines = np.random.default_rng(3), unit @ unit.T
    gaps = [all_pairs_gap(cosines, labels, rng.integers(0, 80, 80)) for _ in range(2000)]
    result = effect(db, resamples=5001)
    assert [result["gap_low"], result["gap_high"]] == pytest.approx(
        np.percentile(gaps, [2.5, 97.5]), abs=0.25 * np.std(gaps))


def test_gender_effect_ignores_order_repeats_and_case(db):
    make_nouns(db, 100, 10, 2)
    db.run("CREATE VIEW messy AS SELECT upper(word) AS word, gender = 'Fem' AS gender FROM nouns "
           "UNION ALL SELECT word, gender = 'Fem' FROM nouns UNION ALL SELECT NULL, 1 "
           "UNION ALL SELECT 'w00001', NULL ORDER BY 1 DESC")
    assert effect(db, "messy") == effect(db)


def test_gender_effect_counts_what_it_leaves_out(db):
    make_nouns(db, 100, 3, 2)
    db.run("INSERT INTO model(word, vector) VALUES ('zero', '[0, 0, 0]')")
    db.run("INSERT INTO nouns VALUES ('W00003', 'Neut'), ('absent', 'Fem'), ('zero', 'Com')")
    result = effect(db)
    db.run("DELETE FROM nouns WHERE lower(word) IN ('w00003', 'absent', 'zero')")
    assert result == {**effect(db), "nouns": 99, "dropped": 1, "unknown": 2}


@pytest.mark.parametrize("condition", [
    "0", "gender = 'Fem'", "word IN (SELECT min(word) FROM nouns GROUP BY gender)"])
def test_gender_effect_of_too_few_nouns_is_null(db, condition):
    make_nouns(db, 20, 3, 2)
    db.run(f"CREATE VIEW few AS SELECT * FROM nouns WHERE {condition}")
    result = effect(db, "few")
    assert result["gap"] is result["gap_low"] is result["probe"] is None


def test_gender_effect_errors(db):
    make_nouns(db, 100, 3, 2)
    db.run("CREATE VIEW swapped AS SELECT gender AS word, word AS gender FROM nouns")
    assert "limit of 64 genders" in db.error("SELECT * FROM gv_gender_effect('model', 'swapped')")
    assert "gender" in db.error("SELECT * FROM gv_gender_effect('model', 'model')")
    assert "'nouns'" in db.error("SELECT * FROM gv_gender_effect('nouns', 'nouns')")


@pytest.mark.parametrize("sql", [
    "SELECT * FROM gv_gender_effect('model', 'nouns', ?)",
    "SELECT gv_gap_interval(rowid, gender = 'Fem', ?) FROM nouns"])
def test_resampling_can_be_interrupted(db, sql):
    make_nouns(db, 2000, 10, 2)
    calls = itertools.count()
    db.set_progress_handler(lambda: next(calls) > 30000, 1)
    assert "interrupt" in db.error(sql, {"resamples": 1000000})
