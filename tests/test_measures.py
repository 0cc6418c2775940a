"""gv_gap and its kin, against numpy and scipy."""
import itertools
import json

import numpy as np
import pytest
import scipy.stats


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


def test_resampling_can_be_interrupted(db, pairs):
    calls = itertools.count()
    db.set_progress_handler(lambda: next(calls) > 30000, 1)
    assert "interrupt" in db.error("SELECT gv_gap_interval(value, same, ?) FROM pairs",
                                   {"resamples": 1000000})


def reduction(db, rows):
    columns = ", ".join(f"value ->> {i}" for i in range(len(rows[0])))
    return db.json(f"SELECT gv_reduction_interval({columns}) FROM json_each(?)", rows)


def draw_units(rng, count):
    """Values whose gaps are 5, 2 and 1, so that the reduction is 3/4."""
    return rng.normal(0, 2, (count, 1)) + rng.normal([5, 2, 1], [1, 0.5, 1.5], (count, 3))


@pytest.mark.parametrize("count", [4, 6, 200])
def test_reduction_bounds_are_where_a_t_test_turns(db, count):
    units = draw_units(np.random.default_rng(1), count)
    before, after, reference = units.T
    result = reduction(db, [*units.tolist(), [1, None, 0]])
    assert (result["n"], result["reason"]) == (count, None)
    assert result["reduction"] == pytest.approx(
        (before - after).mean() / (before - reference).mean())
    assert result["low"] < result["reduction"] < result["high"]
    for bound in result["low"], result["high"]:
        test = scipy.stats.ttest_1samp(before - after - bound * (before - reference), 0)
        assert test.pvalue == pytest.approx(0.05, abs=1e-4)


@pytest.mark.once
@pytest.mark.host
@pytest.mark.parametrize("count", [12, 100])
@pytest.mark.parametrize("paired", [False, True])
def test_reduction_interval_covers_the_truth(db, count, paired):
    rng, covered = np.random.default_rng(4), []
    for _ in range(500):
        rows = draw_units(rng, count).tolist()
        if paired:
            others = draw_units(rng, 2 * count) - [5, 2, 1]
            rows = [[*row, 1] for row in rows] + [[*row, 0] for row in others.tolist()]
        result = reduction(db, rows)
        covered.append(result["low"] <= 0.75 <= result["high"])
    assert 0.92 <= np.mean(covered) <= 0.98


def test_reduction_of_pairs_is_that_of_their_gaps(db, pairs):
    result, expected = db.rows(
        "SELECT gv_reduction_interval(a, b, c, same), "
        "gv_gap_reduction(gv_gap(a, same), gv_gap(b, same), gv_gap(c, same)) FROM (SELECT "
        "value + ifnull(same, 0) AS a, value * value AS b, value / 2 AS c, same FROM pairs)")[0]
    assert json.loads(result)["reduction"] == pytest.approx(expected)
    assert json.loads(result)["n"] == 300


@pytest.mark.parametrize("rows, reason", [
    ([[3, 0, 0], [-1, 0, 0], [2, 0, 0]], "cannot be told from 0"),
    ([[1, 0, 1], [2, 0, 2]], "cannot be told from 0"),
    ([[1, 0, 5], [1, 0, 5.1], [1, 0, 4.9]], "no gap to reduce"),
    ([[1, 0, 0]], "too few"), ([[None, 0, 0]], "too few"),
    ([[1, 0, 0, 1], [1, 0, 0, 1], [0, 0, 0, 0]], "too few")])
def test_reduction_says_why_it_has_no_value(db, rows, reason):
    result = reduction(db, rows)
    assert result["reduction"] is result["low"] is result["high"] is None
    assert reason in result["reason"]
