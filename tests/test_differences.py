"""Permutation tests and paired differences. `make bench PARTS=calibration` simulates more."""
import itertools

import numpy as np
import pytest
import scipy.stats

from bench import simulations
from bench.simulations import Nouns
from test_gender_effect import all_pairs_gap, effect, make_nouns, ridge_accuracy

pytestmark = pytest.mark.host


def test_the_gaps_p_is_the_share_of_all_shuffles(db):
    unit, labels = make_nouns(db, 9, 20, 2, strength=0.2)
    gaps = [all_pairs_gap(unit, np.isin(range(9), chosen))
            for chosen in itertools.combinations(range(9), labels.sum())]
    exact = np.mean(np.array(gaps) >= all_pairs_gap(unit, labels) - 1e-9)
    assert 0.02 < exact < 0.9
    assert effect(db, resamples=20000)["p"] == pytest.approx(exact, abs=0.01)


def difference(db, first, second, **options):
    return db.rows("SELECT * FROM gv_effect_difference(?, ?, 'nouns', ?)", first, second, options)


def test_models_are_compared_on_the_nouns_that_both_have(db):
    unit, labels = make_nouns(db, 120, 10, 2, strength=1)
    other = np.random.default_rng(1).normal(size=(100, 7)).astype("f4").astype("f8")
    db.model("other", [f"W{i:05}" for i in range(19, 120)], [[0] * 7, *other])
    other /= np.linalg.norm(other, axis=1, keepdims=True)
    rows = difference(db, "model", "other")
    for row, name, measure in zip(rows, ("gap", "probe"), (all_pairs_gap, ridge_accuracy)):
        value = measure(unit[20:], labels[20:]) - measure(other, labels[20:])
        assert (row[0], row[1], row[5]) == (name, pytest.approx(value), 100)
        assert 0 < row[2] < value < row[3] and row[4] < 0.01
    for row, (name, value, low, high, p, nouns) in zip(difference(db, "other", "model"), rows):
        assert row == pytest.approx((name, -value, -high, -low, p, nouns))


def test_a_rotated_model_does_not_differ(db):
    unit, _ = make_nouns(db, 80, 10, 2)
    db.model("rotated", [f"w{i:05}" for i in range(80)],
             unit @ scipy.stats.ortho_group.rvs(10, random_state=1))
    for row in difference(db, "model", "rotated"):
        assert row[1:] == pytest.approx((0, 0, 0, 1, 80), abs=1e-7)


def test_no_shared_nouns_give_null(db):
    make_nouns(db, 20, 3, 2)
    db.model("other", ["x"], [[1]])
    assert difference(db, "model", "other") == [
        (measure, None, None, None, None, 0) for measure in ("gap", "probe")]


def spearman_difference(db, rows):
    return db.json("SELECT gv_spearman_difference(value ->> 0, value ->> 1, value ->> 2) "
                   "FROM json_each(?)", rows)


def test_spearman_difference_agrees_with_scipy(db):
    rng = np.random.default_rng(1)
    gold = rng.integers(8, size=150)
    scores = np.column_stack([gold, (gold + rng.normal(0, 2, 150)).round(), rng.normal(gold, 4)])
    rho = scipy.stats.spearmanr(scores)[0]
    ranks = scipy.stats.zscore(
        scipy.stats.rankdata(scores[rng.integers(150, size=(1000, 150))], axis=1), axis=1)
    replicas = (ranks[..., 0] * (ranks[..., 1] - ranks[..., 2])).mean(1)
    found = spearman_difference(db, scores.tolist())
    assert (found["difference"], found["n"]) == (pytest.approx(rho[0, 1] - rho[0, 2]), 150)
    assert [found["low"], found["high"]] == pytest.approx(
        np.quantile(replicas, [0.025, 0.975]), abs=0.015)
    assert spearman_difference(db, [[1, None, 2], *scores[::-1].tolist()]) == found


def test_spearman_difference_of_equal_or_constant_columns(db):
    assert spearman_difference(db, [[i, i * i % 7, i * i % 7] for i in range(9)]) == {
        "difference": 0, "low": 0, "high": 0, "p": 1, "n": 9}
    for rows in [], [[i, i, 1] for i in range(9)]:
        assert spearman_difference(db, rows) == {
            "difference": None, "low": None, "high": None, "p": None, "n": len(rows)}


def test_accuracy_difference_counts_questions_that_share_an_item_together(db):
    rng = np.random.default_rng(1)
    items = rng.integers(40, size=(300, 2))
    x, y = rng.random((2, 300)) < rng.random((2, 40))[:, items].prod(2)
    residuals = 1.0 * x - y - np.mean(1.0 * x - y)
    linked = (items[:, None, :, None] == items[None, :, None, :]).any((2, 3))
    uses = (items[:, :, None] == np.arange(40)).any(1).sum(0)
    student = scipy.stats.t(round(uses.sum() ** 2 / (uses @ uses)) - 1, x.mean() - y.mean(),
                            np.sqrt(residuals @ linked @ residuals / (1 - linked.mean())) / 300)
    db.table("answers", "x, y, one, two", np.column_stack([x, y, items]).tolist())
    found = db.json("SELECT gv_accuracy_difference(x, y, one, two) FROM answers")
    assert [found["low"], found["high"]] == pytest.approx(student.interval(0.95), abs=1e-5)
    for count in 12, 299:
        found = db.json("SELECT gv_accuracy_difference(x, y, rowid) FROM answers WHERE rowid <= ?",
                        count)
        assert found["p"] == pytest.approx(scipy.stats.ttest_rel(1.0 * x[:count], y[:count])[1])
    assert db.json("SELECT gv_accuracy_difference(x, x, one) FROM answers")["p"] == 1
    assert db.json("SELECT gv_accuracy_difference(x, y, 0, two) FROM answers")["p"] is None
    assert db.json("SELECT gv_accuracy_difference(x, NULL, one) FROM answers") == {
        "difference": None, "low": None, "high": None, "p": None, "n": 0}


@pytest.mark.once
@pytest.mark.parametrize("simulate, arguments", [
    (simulations.gender_effect, [Nouns((12, 12), (0, 0), dim=8, forms=2)]),
    (simulations.effect_difference, [Nouns((30, 30), (0.3, 0.3), dim=8)]),
    (simulations.spearman_difference, [40, (0.5, 0.5), 0.5]),
    (simulations.weat, [6, 0])])
def test_intervals_cover_the_truth_and_p_is_uniform(db, simulate, arguments):
    for measure, found in simulate(db, 300, *arguments).items():
        assert found.coverage is None or 0.92 <= found.coverage <= 0.98, measure
        for level in (0.05, 0.25, 0.5) if not np.isnan(found.ps).all() else ():
            assert abs(found.rejected(level) - level) < 3 * np.sqrt(level * (1 - level) / 300)
