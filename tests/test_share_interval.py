"""gv_share_interval, against known truths."""
import numpy as np
import pytest

SHARE = ("SELECT gv_share_interval(value ->> 0, value ->> 1, json_object('resamples', 200)) "
         "FROM json_each(?)")


@pytest.mark.host
@pytest.mark.once
@pytest.mark.parametrize("clusters, share, alike",
                         [(15, 0.35, 0.5), (80, 0.1, 0.3), (40, 0.5, 0.01)])
def test_the_interval_covers_the_truth(db, clusters, share, alike):
    rng, covered = np.random.default_rng(1), []
    for _ in range(400):
        rates = rng.beta(share * (1 / alike - 1), (1 - share) * (1 / alike - 1), clusters)
        cluster = np.repeat(np.arange(clusters), rng.geometric(0.4, clusters))
        flags = rng.random(len(cluster)) < rates[cluster]
        result = db.json(SHARE, np.c_[flags, cluster].tolist())
        assert (result["share"], result["n"]) == (pytest.approx(flags.mean()), len(flags))
        covered.append(result["low"] <= share <= result["high"])
    assert 0.92 <= np.mean(covered) <= 0.98


def test_rows_are_clustered_as_group_by_would(db):
    rows = [[1, 1], [0, 1.0], [1, "1"], [0, 1.5], [1, ""], [None, 7], [1, None]]
    result = db.json(SHARE, rows)
    assert (result["n"], result["clusters"]) == (5, 4)
    assert db.json(SHARE, rows[::-1]) == result


def test_the_ends(db):
    none = db.json(SHARE, [[0, i // 5] for i in range(100)])
    assert none["share"] == none["low"] == 0 and 0.1 < none["high"] < 0.2
    assert db.json(SHARE, [[0, "a"], [1, "a"]]) == {
        "share": 0.5, "low": None, "high": None, "n": 2, "clusters": 1}
    assert db.json(SHARE, [])["share"] is None
    assert "'flag'" in db.error(SHARE, [["yes", 1]])
