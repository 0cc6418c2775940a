"""No writer loses its work to a lock or a full disk, or does it twice."""
import json
import os
import re
import sqlite3
import subprocess
import sys

import numpy as np
import pytest

from support import ROOT, connect

WORDS = [f"w{i}" for i in range(200)]
OPTIONS = {"dim": 64, "negative": 1, "epochs": 1, "min_count": 1, "sample": 0, "threads": 1,
           "on_progress": "work"}
# Each calls work() once: gv_train after its epoch, and the others as they read a view.
WRITERS = {"gv_train": "gv_train({}, 'corpus', '{" + json.dumps(OPTIONS) + "}')",
           "gv_debias": "gv_debias({}, 'model', 'pairs', 'watched')",
           "gv_erase": "gv_erase({}, 'model', 'watched')",
           "gv_align": "gv_align({}, 'model', 'model', 'watched', '{{\"refinements\": 0}}')"}
every_writer = pytest.mark.parametrize("writer", WRITERS.values(), ids=WRITERS)


def prepare(db):
    db.table("corpus", "text", [(" ".join(WORDS),)])
    db.table("pairs", "word1, word2", [("w0", "w1"), ("w2", "w3")])
    db.table("nouns", "word, gender", [(word, ("Masc", "Fem")[i % 2])
                                       for i, word in enumerate(WORDS)])
    db.table("jobs", "name", [("out",), ("second",)])
    db.table("log", "entry", [])
    db.model("model", WORDS, np.random.default_rng(1).normal(size=(len(WORDS), 64)))
    db.model("out", ["old"], [[1, 2]])
    db.model("second")
    db.execute("CREATE TEMP VIEW watched AS SELECT *, word AS source, word AS target FROM nouns "
               "WHERE word != 'w0' OR work() IS NULL")
    db.runs = 0
    db.during_work = lambda: None

    def work(done=0, total=0, loss=None):
        if done == total:
            db.runs += 1
            db.during_work()

    db.create_function("work", -1, work)
    return db


@pytest.fixture
def db(tmp_path):
    connection = prepare(connect(tmp_path / "study.db", timeout=0))
    connection.execute("PRAGMA synchronous = OFF")
    yield connection
    connection.close()


@pytest.fixture
def other(db, tmp_path):
    """Another connection, which tries to commit while `db` works."""
    connection = connect(tmp_path / "study.db", timeout=0)

    def commit():
        try:
            connection.execute("INSERT INTO log VALUES (1)")
        except sqlite3.OperationalError as error:
            assert "locked" in str(error)

    db.during_work = commit
    yield connection
    connection.close()


def rows(db, model="out"):
    return db.value(f"SELECT count(*) FROM {model}")


def load_saved(message):
    """The words and vectors of each file that the error names, loaded as it says."""
    db = connect()
    for number, module in enumerate(re.findall(r"USING (gv_vectors\(.*?\))", message)):
        db.execute(f"CREATE VIRTUAL TABLE saved{number} USING {module}")
        yield db.rows(f"SELECT word, vector FROM saved{number}")


@every_writer
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_jobs_are_stored_though_another_connection_would_commit(db, other, writer, journal):
    db.execute(f"PRAGMA journal_mode = {journal}")
    stored = [rows(other, name) for name, _ in db.rows(
        f"SELECT name, {writer.format('name')} FROM jobs")]
    assert stored == [200, 200]
    other.execute("INSERT INTO log VALUES (2)")


@every_writer
def test_an_open_cursor_under_wal(db, other, writer):
    db.execute("PRAGMA journal_mode = WAL")
    cursor = db.execute("SELECT * FROM nouns")
    db.value(f"SELECT {writer.format('?')}", "out")
    assert rows(db) == rows(other) == 200
    other.execute("INSERT INTO log VALUES (2)")
    db.runs, db.during_work = 0, lambda: None
    assert "finish that query" in db.error(f"SELECT {writer.format('?')}", "second")
    assert db.runs == 0
    assert len(cursor.fetchall()) == 200


def test_a_failure_gives_back_the_lock(db, other):
    db.execute("PRAGMA journal_mode = WAL")
    cursor = db.execute("SELECT * FROM nouns")
    assert "nowhere" in db.error("SELECT gv_train('out', 'nowhere')")
    other.execute("INSERT INTO log VALUES (2)")
    assert not db.in_transaction and len(cursor.fetchall()) == 200


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("sql", ["SELECT {}", "SELECT nested()"])
def test_a_bare_select_holds_no_lock(db, other, journal, sql):
    db.execute(f"PRAGMA journal_mode = {journal}")
    train = WRITERS["gv_train"].format("'out'")
    db.create_function("nested", 0, lambda: db.value(f"SELECT {train}"))
    db.value(sql.format(train))
    assert rows(other) == 200 and rows(other, "log") == 1


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("table", ["main.reports", "temp.reports"])
def test_reports_can_be_kept(db, other, journal, table):
    db.execute(f"PRAGMA journal_mode = {journal}")
    db.execute(f"CREATE TABLE {table} AS SELECT {WRITERS['gv_train'].format('name')} FROM jobs")
    assert (rows(db, table), rows(other), rows(other, "second")) == (2, 200, 200)


@every_writer
def test_no_room_is_found_before_the_work(db, writer, tmp_path):
    db.execute("PRAGMA max_page_count = 1")  # that is, as many as it has
    message = db.error(f"SELECT {writer.format('?')}", "out")
    assert "no room for the 0.1 MB of vectors of table 'out'; raise PRAGMA max_page" in message
    assert rows(db) == 1 and db.runs == 0
    assert os.listdir(tmp_path) == ["study.db"]


def test_the_old_rows_count_as_room(db):
    train = f"SELECT {WRITERS['gv_train'].format('?')}"
    db.value(train, "out")
    db.execute("PRAGMA max_page_count = 1")
    assert db.json(train, "out")["words"] == 200


@pytest.mark.once
def test_a_limit_on_file_size_is_found_before_the_work(tmp_path):
    script = ("import resource, sys, support, test_writers as t\n"
              "db = t.prepare(support.connect(sys.argv[1]))\n"
              "resource.setrlimit(resource.RLIMIT_FSIZE, (t.os.path.getsize(sys.argv[1]),) * 2)\n"
              "print(db.error('SELECT ' + t.WRITERS['gv_train'].format('?'), 'out'), db.runs)")
    result = subprocess.run([sys.executable, "-B", "-c", script, tmp_path / "study.db"],
                            cwd=ROOT / "tests", capture_output=True, text=True)
    assert result.stdout.endswith("(ulimit -f) 0\n"), result.stderr


@every_writer
@pytest.mark.parametrize("source", ["", "FROM jobs LIMIT 1"])
def test_a_result_that_does_not_fit_is_saved(db, writer, source, tmp_path):
    """There is room for the floats, but not for the words and their index too."""
    sql = f"SELECT {writer.format('?')} {source}"
    db.value(sql, "second")
    db.execute(f"PRAGMA max_page_count = {db.value('PRAGMA page_count') + 13}")
    message = db.error(sql, "out")
    assert "disk is full" in message and f"file='{tmp_path}/study.db-unsaved-" in message
    assert list(load_saved(message)) == [db.rows("SELECT word, vector FROM second")]
    assert db.column("SELECT word FROM out") == ["old"]


def test_a_lock_that_can_never_come_is_not_waited_for(db, other):
    db.execute("PRAGMA journal_mode = WAL")
    train, cursors = f"SELECT {WRITERS['gv_train'].format('?')}", []
    db.value(train, "second")
    db.during_work = lambda: (cursors.append(db.execute("SELECT * FROM nouns")),
                              other.execute("INSERT INTO log VALUES (2)"))
    message = db.error(train, "out")
    assert "locked" in message
    assert list(load_saved(message)) == [db.rows("SELECT word, vector FROM second")]


def test_both_outputs_and_any_word_are_saved(tmp_path, monkeypatch):
    """A database in memory has no folder, so the files go to the temporary one."""
    (tmp_path / "it's").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "it's"))
    db = prepare(connect())
    words = ["a 0.5", "b  c", "d\ne", " f\t", "città"]
    db.table("listed", "word, context", [(word, word) for word in words + WORDS])
    db.during_work = lambda: db.execute("PRAGMA max_page_count = 1")
    options = OPTIONS | {"context_vectors": "second"}
    saved = list(load_saved(db.error("SELECT gv_train('out', 'listed', ?)", options)))
    assert [{word for word, _ in model} - set(WORDS) for model in saved] == 2 * [
        {"a 0.5", "b  c", "d␊e", "␠f␉", "città"}]
    assert [file.stat().st_mode & 0o777 for file in (tmp_path / "it's").iterdir()] == [0o600] * 2

    monkeypatch.setenv("TMPDIR", str(tmp_path / "missing"))
    db.execute("PRAGMA max_page_count = 100000")
    assert "the vectors for 'out' are lost too: cannot create" in db.error(
        "SELECT gv_train('out', 'listed', ?)", options)


@every_writer
@pytest.mark.parametrize("query", [
    "SELECT r ->> 'words', r ->> 'loss', r FROM ({})",
    "SELECT r FROM ({}) WHERE r IS NOT NULL ORDER BY length(r)",
    "SELECT DISTINCT name, r FROM ({}), json_each(r)"])
def test_a_report_that_is_used_twice_is_made_once(db, writer, query):
    db.execute("INSERT INTO jobs VALUES ('second')")
    found = db.rows(query.format(f"SELECT name, {writer.format('name')} AS r FROM jobs"))
    assert db.runs == 3
    assert db.json("SELECT gv_info('out')")["report"] in [json.loads(row[-1]) for row in found]


def test_two_writers_in_a_row_each_run_once(db):
    train, erase = WRITERS["gv_train"].format("name"), "gv_erase('model', name, 'watched')"
    db.rows(f"SELECT t, e, t, e FROM (SELECT {train} AS t, {erase} AS e FROM jobs)")
    assert db.runs == 4


def test_separate_work_is_not_taken_for_a_repeat(db):
    train = WRITERS["gv_train"].format("'out'")
    for _ in range(2):
        db.value(f"SELECT {train}")
    assert db.runs == 2
    db.rows(f"SELECT {train}, {train.replace('64', '32')}, {train}")
    assert db.runs == 5 and db.json("SELECT gv_info('out')")["dim"] == 64
