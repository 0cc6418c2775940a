"""Failed allocations, interrupts, a full disk, kill -9 and threads, on every function.

The checks are in faults/sweep.c and faults/threads.c. Each of gramvec's own allocations fails in
turn, up to GRAMVEC_ALLOCATION_POINTS of them, spread evenly; the other faults strike at
GRAMVEC_FAULT_POINTS places in each statement.
"""
import os
import re
import subprocess

import pytest

import scenarios
from support import BUILD, ROOT

POINTS = int(os.environ.get("GRAMVEC_FAULT_POINTS", 8))
ALLOCATION_POINTS = int(os.environ.get("GRAMVEC_ALLOCATION_POINTS", 60))
OWN_MEMORY = pytest.param("own-memory", marks=pytest.mark.host)
# These programs carry their own sanitizers, and unlike Python must leak nothing.
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name not in ("LD_PRELOAD", "ASAN_OPTIONS")}


def label(sql):
    return re.sub(r"\W+", "_", re.sub(r"^SELECT (\* FROM )?", "", sql))[:48]


def sweep(study, fault, sql, before="", state="SELECT 1", points=None):
    points = points or (ALLOCATION_POINTS if fault == "own-memory" else POINTS)
    result = subprocess.run(
        [BUILD / "faults/sweep", fault, str(points), study.name, before, sql, state],
        cwd=study.parent, env=ENVIRONMENT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return int(result.stdout)


@pytest.mark.parametrize("fault", [OWN_MEMORY, "sqlite-memory", "interrupt", "progress"])
@pytest.mark.parametrize("sql", scenarios.QUERIES, ids=label)
def test_queries(study, fault, sql):
    assert sweep(study, fault, sql) > 0


@pytest.mark.parametrize("fault", [OWN_MEMORY, "sqlite-memory", "interrupt", "progress"])
@pytest.mark.parametrize("before, sql", [
    ("", "SELECT count(t.token) FROM contexts c LEFT JOIN gv_tokenize((SELECT group_concat(text) "
         "FROM corpus)) t ON t.token = c.word COLLATE NOCASE"),
    ("BEGIN IMMEDIATE; SELECT gv_rewrite('il', 'map')", "SELECT gv_rewrite('il', 'map'); " * 2),
], ids=["indexed-join", "kept-map"])
def test_what_is_kept_for_reuse(study, fault, before, sql):
    assert sweep(study, fault, sql, before=before) > 0


@pytest.mark.parametrize("fault", [OWN_MEMORY, "sqlite-memory", "interrupt", "progress", "kill"])
@pytest.mark.parametrize("sql", scenarios.CHANGES, ids=label)
def test_changes(study, fault, sql):
    assert sweep(study, fault, sql, state=scenarios.STATE) > 0


@pytest.mark.parametrize("fault", [OWN_MEMORY, "interrupt", "progress", "full-disk"])
@pytest.mark.parametrize("sql", scenarios.CHANGES, ids=label)
def test_changes_in_a_transaction(study, fault, sql):
    assert sweep(study, fault, sql, before="BEGIN", state=scenarios.STATE) > 0


@pytest.mark.parametrize("sql", scenarios.CHANGES, ids=label)
def test_a_full_disk(study, sql):
    assert sweep(study, "full-disk", sql, state=scenarios.STATE) > 0


@pytest.mark.parametrize("fault", [OWN_MEMORY, "sqlite-memory", "interrupt", "progress", "kill"])
def test_a_study(study, fault):
    assert sweep(study, fault, scenarios.STUDY, "DROP TABLE compare_results", points=POINTS) > 0


@pytest.mark.once
@pytest.mark.host
def test_connections_on_several_threads(study):
    """Under ThreadSanitizer, which is told of one race: the trainer's Hogwild updates."""
    own_model = """CREATE VIRTUAL TABLE IF NOT EXISTS temp.mine USING gv_vectors;
        CREATE TEMP TABLE IF NOT EXISTS long AS SELECT c.text FROM corpus c, contexts;
        SELECT gv_train('mine', 'long', '{"dim": 8, "negative": 1, "epochs": 3, "sample": 0,
                                            "threads": 3}') IS NOT NULL;
        CREATE VIRTUAL TABLE IF NOT EXISTS temp.large USING gv_vectors(dim=4);
        INSERT OR IGNORE INTO large SELECT value, json_array(value % 7, value % 11, value % 13, 1),
            NULL FROM (SELECT c.rowid * 100 + v.rowid AS value FROM contexts c, vocab v);
        CREATE TEMP TABLE IF NOT EXISTS few AS SELECT word FROM large LIMIT 100;
        SELECT * FROM gv_nearest_all('large', 'few', 1, '{"threads": 3}')"""
    # The whole report also lists the table that the writers take turns to replace.
    queries = [sql.replace("gv_report()", """gv_report('{"table": "compare"}')""")
               for sql in scenarios.QUERIES]
    statements = queries + scenarios.WRITERS + [own_model]
    result = subprocess.run(
        [BUILD / "tsan/faults/threads", study.name, *statements], cwd=study.parent,
        env={**ENVIRONMENT, "TSAN_OPTIONS": f"suppressions={ROOT}/tests/faults/hogwild.supp"},
        capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
