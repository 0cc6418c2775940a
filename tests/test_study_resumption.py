"""Stopped at any point, a study goes on from there and gives the same tables."""
import itertools
import os
import signal
import sqlite3

import pytest

from studies import results
from support import connect

POINTS = 12


def steps_of(small, **changes):
    """How often an unbroken run calls the progress handler."""
    calls = itertools.count()
    small.db.set_progress_handler(lambda: next(calls) and 0, 50)
    small(**changes)
    small.db.set_progress_handler(None, 0)
    return next(calls)


def stop_at(db, point, stop):
    calls = itertools.count()
    db.set_progress_handler(lambda: stop() if next(calls) >= point else 0, 50)


@pytest.mark.once
@pytest.mark.parametrize("how", ["interrupt", "handler"])
def test_an_interrupt_leaves_no_transaction_and_loses_no_step(small, how):
    total, interrupted, made = steps_of(small, name="whole"), 0, []
    small.db.create_function("tell", 3, lambda done, planned, table: made.append(table))
    for point in range(1, total // 2, total // 2 // (4 * POINTS)):
        stop_at(small.db, point, small.db.interrupt if how == "interrupt" else lambda: 1)
        try:
            small(on_progress="tell")
        except sqlite3.OperationalError as error:
            assert str(error) == "interrupted"
            interrupted += 1
        small.db.set_progress_handler(None, 0)
        assert not small.db.in_transaction
        assert small.db.value("PRAGMA legacy_alter_table") == 0
    small()
    assert interrupted >= POINTS and results(small.db, "it") == results(small.db, "whole")
    assert [table for table, _ in itertools.groupby(made)].count("it_lexicon") == 1


def test_an_interrupt_between_two_statements_of_a_step_rolls_it_back(small):
    stops = {"COMMIT", "SELECT iif(0, 'step/create-model'"}
    for stop in stops:
        small.db.set_trace_callback(lambda sql: stop in sql and small.db.interrupt())
        assert small.error() == "interrupted"
        small.db.set_trace_callback(None)
        assert not small.db.in_transaction
    assert "it_lexicon" in small.made()


@pytest.mark.once
def test_killed_at_any_point(small):
    total = steps_of(small)
    first = results(small.db, "it")
    small(name="whole", training={"dim": 6})
    killed = 0
    for point in range(1, total, total // (2 * POINTS)):
        if (child := os.fork()) == 0:
            try:
                db = connect(small.path)
                db.execute("PRAGMA synchronous = OFF")
                stop_at(db, point, lambda: os.kill(os.getpid(), signal.SIGKILL))
                db.rows("SELECT gv_study('gender', ?)", small.settings(training={"dim": 6}))
            finally:
                os._exit(0)
        killed += os.WIFSIGNALED(os.waitpid(child, 0)[1])
    assert killed >= 4 and not small(training={"dim": 6})["notes"]
    assert results(small.db, "it") == results(small.db, "whole")
    assert results(small.db, "it_2") == first
    assert small.db.value("PRAGMA integrity_check") == "ok"


def test_a_full_disk_is_an_error_that_a_later_call_recovers_from(small, monkeypatch):
    monkeypatch.chdir(small.folder)
    small(name="whole")
    pages = small.db.value("PRAGMA page_count")
    for room in 5, 20, 35:
        small.db.rows(f"PRAGMA max_page_count = {pages + room}")
        assert "full" in small.error(training={"temp_dir": "."}) and not small.db.in_transaction
    small.db.rows("PRAGMA max_page_count = 100000")
    small()
    assert results(small.db, "it") == results(small.db, "whole")
