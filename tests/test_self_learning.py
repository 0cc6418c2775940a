"""gv_align with no dictionary, on rotations that are known."""
import threading

import numpy as np
import pytest

from support import DATA

pytestmark = pytest.mark.host


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def meanings(rows=300, dim=20, seed=0):
    return 0.3 + np.random.default_rng(seed).normal(size=(rows, dim)) / np.arange(1, dim + 1) ** 0.3


def languages(db, source, noise=0.2, name=lambda row: f"t{row}"):
    """The target is the source with noise, rotated and shuffled. Gives the source, rotated."""
    rng = np.random.default_rng(1)
    rows, dim = source.shape
    turn = np.linalg.qr(rng.normal(size=(dim, dim)))[0]
    target = (unit(source) + noise * rng.normal(size=source.shape) / dim**0.5) @ turn
    order = rng.permutation(rows)
    db.model("source", map(str, range(rows)), source)
    db.model("target", map(name, order), target[order])
    db.model("out")
    return source @ turn


def align(db, **options):
    return db.json("SELECT gv_align('out', 'source', 'target', NULL, ?)", options)


def closeness(db, truth):
    return (unit(db.matrix("out")[1]) * unit(truth)).sum(axis=1).mean()


@pytest.mark.parametrize("name, options, start, runs", [
    (lambda row: f"t{row}", {}, "geometry", 2),
    (str, {}, "spelling", 2),
    (str, {"spelling": False}, "geometry", 2),
    (lambda row: str(row * 7 % 307 + 1), {}, "geometry", 4),
], ids=["no word alike", "words alike", "spelling off", "false friends"])
def test_a_rotation_is_recovered(db, name, options, start, runs):
    truth = languages(db, meanings(), name=name)
    report = align(db, **options)
    assert (report["converged"], report["start"], report["runs"]) == (True, start, runs)
    assert report["agreement"] > 0.95 and closeness(db, truth) > 0.998


@pytest.mark.data
def test_a_rotation_of_real_vectors_is_recovered(db):
    path = DATA / "eval/vectors/lee_fasttext.vec"
    db.execute(f"CREATE VIRTUAL TABLE lee USING gv_vectors(file='{path}')")
    truth = languages(db, db.matrix("lee")[1][:800].astype(float), noise=0.05)
    assert align(db)["converged"] and closeness(db, truth) > 0.999


@pytest.mark.parametrize("rows, dim", [(1, 1), (12, 4), (60, 100), (200, 20)])
def test_unrelated_models_do_not_converge(db, rows, dim):
    db.model("source", map(str, range(rows)), meanings(rows, dim, 1))
    db.model("target", map(str, range(rows + 9)), meanings(rows + 9, dim, 2))
    db.model("out")
    report = align(db)
    assert report["converged"] is False and report["agreement"] < 0.5
    assert db.json("SELECT gv_info('out')")["report"] == report


def test_the_seed_decides_and_the_threads_do_not(db):
    languages(db, meanings(120), noise=5)
    results = [(align(db, **options), db.rows("SELECT * FROM out"))
               for options in ({"threads": 1}, {"threads": 3}, {"seed": 2})]
    assert results[0] == results[1] != results[2]


def test_zero_vectors_are_passed_over(db):
    truth = languages(db, meanings())
    for table in "source", "target":
        db.run(f"INSERT INTO {table} SELECT 'z' || word, gv_sub(vector, vector), 9 FROM {table}")
    assert db.json("SELECT gv_align('out', 'source', 'target')")["converged"]
    db.execute("DELETE FROM out WHERE count = 9")
    assert closeness(db, truth) > 0.998
    for change in "DELETE FROM target WHERE count IS NULL", "DELETE FROM target":
        db.execute(change)
        assert "no word of 'source' can be paired with one of 'target'" in db.error(
            "SELECT gv_align('out', 'source', 'target')")


def test_an_interrupt_keeps_the_old_model(db):
    languages(db, meanings(2000), noise=5)
    db.execute("INSERT INTO out VALUES ('old', '[1, 2]', 3)")
    timer = threading.Timer(0.1, db.interrupt)
    timer.start()
    assert "interrupt" in db.error("SELECT gv_align('out', 'source', 'target')")
    timer.join()
    assert db.column("SELECT word FROM out") == ["old"]
