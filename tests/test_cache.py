"""What a connection keeps in memory."""
import numpy as np
import pytest

from support import connect

NAMES = [f"m{number}" for number in range(6)]


@pytest.fixture
def models(db):
    """Each takes a little over a megabyte when it is searched."""
    for name in NAMES:
        db.model(name, map(str, range(64)), np.random.default_rng(1).normal(size=(64, 4096)))
    db.table("names", "name", zip(NAMES))
    return db


def cache(db, **options):
    return db.json("SELECT gv_cache(?)", options)


def test_models_queried_in_turn_stay_within_the_size(models):
    for name in NAMES[:2] * 3:
        models.rows("SELECT * FROM gv_nearest(?, '1')", name)
    assert cache(models)["tables"] == ["m1", "m0"]
    assert cache(models)["loads"] == 4  # two matrices, and an index of each
    assert cache(models, megabytes=0)["tables"] == ["m1"]
    models.rows("SELECT * FROM gv_nearest('m2', '1')")
    assert (cache(models)["tables"], cache(models)["megabytes"]) == (["m2"], 0)


@pytest.mark.parametrize("sql", [
    "SELECT gv_rank(name, '1', '2'), gv_cache() -> 'tables' FROM names",
    "SELECT word, gv_cache() -> 'tables' FROM names, gv_nearest(name, '1', 1)",
    " UNION ALL ".join(f"SELECT max(word), gv_cache() -> 'tables' FROM gv_nearest('{name}', '1')"
                       for name in NAMES),
], ids=["scalar", "join", "union"])
def test_a_statement_lets_go_of_the_models_that_it_has_visited(models, sql):
    cache(models, megabytes=0)
    assert [held for _, held in models.rows(sql)] == [f'["{name}"]' for name in NAMES]


def test_a_statement_that_alternates_keeps_its_models(models):
    cache(models, megabytes=0)
    ranks = models.rows("SELECT gv_rank('m0', '1', word), gv_rank('m1', '1', word) FROM m2")
    assert all(first == second for first, second in ranks)
    assert cache(models)["loads"] == 10  # of each, three times its index and twice its matrix
    assert len(cache(models)["tables"]) == 1


def test_visitors_cannot_set_the_size():
    assert "no such function" in connect(query_only=True).error("SELECT gv_cache()")


def test_lists_that_vary_by_row_each_give_their_own_words(models):
    assert models.column("""
        SELECT n.word FROM names, m0 CROSS JOIN gv_nearest('m0', m0.vector, 1, json_object(
            'among', json_array(m0.word, 'unknown' || (names.rowid % 2)))) n
        ORDER BY names.rowid, m0.rowid""") == [str(number) for number in range(64)] * 6
