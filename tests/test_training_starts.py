"""gv_train going on from a model or from a checkpoint."""
import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from support import ROOT, array, connect
from test_training import SMALL, corpus, pairs, refusal, topic_accuracy, topic_lines, train
from test_training_variants import CBOW, NGRAMS, PREDICTED

LINES = topic_lines(1000)


@pytest.mark.parametrize("variant", [{}, CBOW, PREDICTED, NGRAMS])
def test_new_words_join_an_old_space(db, variant):
    """The new text lacks two topics, and has a new word in each of the others."""
    corpus(db, LINES)
    corpus(db, [line.replace("w0", "new") for line in LINES[:600]], "later")
    first = train(db, model="old", dim=20, negative=5, epochs=10, **variant)
    report = train(db, "later", init="old", dim=20, negative=5, epochs=3, threads=2, **variant)
    old, new = db.rows("SELECT * FROM old"), db.rows("SELECT * FROM m")
    assert [row[0] for row in new[:100]] == [row[0] for row in old]
    assert sorted(row[0] for row in new[100:]) == ["t0new", "t1new", "t2new"]
    assert all((a == b) == (a[0] >= "t3" or a[0].endswith("w0")) for a, b in zip(old, new))
    assert sum(row[2] for row in new) == first["tokens"] + report["tokens"]
    assert report["new_words"] == 3 and topic_accuracy(db) > 0.99
    # Threads and a high rate each add to the first loss, whatever the start.
    alike = {"dim": 20, "negative": 5, "epochs": 3, "alpha": 0.025} | variant
    warm, fresh = train(db, "later", init="old", **alike), train(db, "later", "fresh", **alike)
    assert warm["loss"][0] < fresh["loss"][0]


@pytest.mark.parametrize("before, after", [({}, {}), (NGRAMS, {}), ({}, NGRAMS), (NGRAMS, CBOW)])
def test_with_no_rate_nothing_moves(db, before, after):
    corpus(db, LINES)
    corpus(db, LINES[:300], "later")
    train(db, **before)
    query = "SELECT gv_vector('m', 't4w77'), gv_vector('m', 't0w77')"
    (words, vectors), (unseen,) = db.matrix("m"), db.rows(query)
    db.json("SELECT gv_train('m', 'later', ?)", {"init": "m", "alpha": 1e-12, "epochs": 1} | after)
    assert db.matrix("m")[0] == words
    np.testing.assert_allclose(db.matrix("m")[1], vectors, atol=1e-5)
    if before:
        np.testing.assert_allclose(*(list(map(array, row)) for row in (unseen, *db.rows(query))))


def test_a_cased_model_with_no_counts(db):
    corpus(db, ["Roma e Milano"])
    db.model("old", ["Roma"], [range(8)])
    train(db, init="old", alpha=1e-12)
    assert db.rows("SELECT word, count FROM m") == [
        (word, None) for word in ("Roma", "e", "milano", "roma")]
    np.testing.assert_allclose(db.matrix("m")[1][-1], range(8), atol=1e-6)


@pytest.mark.parametrize("options, message", [
    ({"init": "nothing"}, "nothing"), ({"init": "corpus"}, "corpus"), ({"init": "empty"}, "empty"),
    ({"dim": 9}, "has dim 8"), ({"max_n": 6}, "has max_n 4"), ({"buckets": 7}, "has buckets")])
def test_a_model_that_does_not_fit(db, options, message):
    corpus(db, ["casa case"])
    train(db, **NGRAMS)
    db.model("empty")
    error = refusal(db, **{"init": "m"} | options)
    assert "option 'init'" in error and message in error


def stop_after(db, passes, **options):
    db.create_function("stop", 3, lambda done, *_: 1 / (done < passes * 10 * len(LINES)))
    assert "on_progress" in refusal(db, on_progress="stop", **options)


@pytest.mark.parametrize("variant", [{}, CBOW | NGRAMS, {"init": "old", "sample": 0.01}])
def test_a_resumed_run_is_an_unbroken_one(db, tmp_path, variant):
    corpus(db, LINES)
    train(db, model="old")
    options = {"epochs": 4} | variant
    unbroken = train(db, model="unbroken", **options)
    options["checkpoint"] = str(tmp_path / "state")
    stop_after(db, 2 + ("init" in variant), **options)
    for done in 2, 4:
        report = train(db, **options)
        assert report["resumed"] == done
        assert (report["loss"], report["pairs"]) == (unbroken["loss"], unbroken["pairs"])
        for query in "SELECT * FROM {0}", "SELECT gv_vector('{0}', 't1w77')":
            assert db.rows(query.format("m")) == db.rows(query.format("unbroken"))
    assert os.listdir(tmp_path) == ["state"]


@pytest.mark.once
def test_a_killed_run_resumes_on_other_threads(db, write, tmp_path):
    options = SMALL | {"dim": 20, "negative": 5, "epochs": 6, "checkpoint": str(tmp_path / "state")}
    text = write("text", "\n".join(LINES))
    script = ("import os, support\n"
              "db = support.connect()\n"
              "db.model('m')\n"
              "db.create_function('die', 3, lambda done, total, _: "
              "3 * done >= total and os.kill(os.getpid(), 9))\n"
              f"db.value('SELECT gv_train(?, ?, ?)', 'm', '{text}', "
              f"{options | {'threads': 3, 'on_progress': 'die'}})")
    killed = subprocess.run([sys.executable, "-B", "-c", script], cwd=ROOT / "tests")
    assert killed.returncode == -signal.SIGKILL
    assert train(db, text, **options | {"threads": 2})["resumed"] == 2
    assert topic_accuracy(db) > 0.99


def test_a_damaged_checkpoint_is_left_alone(db, tmp_path):
    corpus(db, ["casa case"])
    path = tmp_path / "state"
    train(db, checkpoint=str(path), dim=2)
    whole, before = path.read_bytes(), db.rows("SELECT * FROM m")
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:] for at in range(len(whole))]
    for content in flipped + [whole[:size] for size in range(len(whole))] + [whole + b"\0"]:
        path.write_bytes(content)
        assert "is damaged" in refusal(db, checkpoint=str(path), dim=2)
        assert path.read_bytes() == content
    assert db.rows("SELECT * FROM m") == before


@pytest.mark.parametrize("change", [
    {"source": "reordered"}, {"seed": 2}, {"epochs": 2}, {"alpha": 0.01}, {"window": 2}, {"dim": 9},
    {"fold": False}, {"pattern": "c\\w+"}, {"context_map": "map"}, {"target_map": "map"},
    {"init": "m"}, {"negative": 3}, CBOW, NGRAMS], ids=str)
def test_a_checkpoint_from_other_inputs_is_left_alone(db, tmp_path, change):
    corpus(db, ["La casa e le case"])
    corpus(db, ["La case e le casa"], "reordered")
    db.table("map", "form, context", [("e", "ed")])
    path = tmp_path / "state"
    train(db, checkpoint=str(path))
    before = path.read_bytes()
    assert "other inputs" in refusal(db, checkpoint=str(path), **change)
    assert path.read_bytes() == before


def test_a_path_that_cannot_serve_fails_before_training(db, tmp_path):
    corpus(db, LINES)
    os.mkfifo(tmp_path / "pipe")
    calls = []
    db.create_function("note", 3, lambda *values: calls.append(values))
    for path in tmp_path, tmp_path / "pipe", tmp_path / "no" / "folder", "":
        assert "option 'checkpoint'" in refusal(db, checkpoint=str(path), on_progress="note")
    assert calls == []


def test_the_query_entry_point_writes_no_checkpoint(tmp_path):
    db = connect(query_only=True)
    corpus(db, ["a b"])
    assert len(pairs(db, checkpoint=str(tmp_path / "state"))) == 2
    assert "gv_train" in db.error("SELECT gv_train('m', 'corpus')")
    assert os.listdir(tmp_path) == []
    db.close()
