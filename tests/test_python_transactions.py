"""What the package's functions write is there after close, unless the user typed BEGIN."""
import sqlite3

import pytest

import gramvec
import gramvec.parsing

TOKEN = gramvec.Token(*[1] * len(gramvec.Token._fields))
WRITERS = {
    "train": lambda db: gramvec.train(db, "made", "corpus", progress=False, dim=4, min_count=1),
    "from_numpy": lambda db: gramvec.from_numpy(db, "made", ["a"], [[1, 2]]),
    "parse": lambda db: gramvec.parse(db, "made", "a"),
}


def plain(path, **options):
    connection = sqlite3.connect(path, **options)
    gramvec.load(connection)
    return connection


@pytest.fixture(params=[gramvec.connect, plain])
def connect(request, package_library, monkeypatch, tmp_path):
    monkeypatch.setattr(gramvec.parsing, "conllu_rows", lambda *_, client: [TOKEN])
    return lambda **options: request.param(tmp_path / "study.db", **options)


def with_corpus(db, before=None, after=None):
    db.execute("PRAGMA synchronous = OFF")
    db.execute("CREATE TABLE corpus(text)")
    for sql in before, "INSERT INTO corpus VALUES ('a b c')", after:
        if sql:
            db.execute(sql)
    return db


def kept(db, connect):
    """Whether the corpus and the result are there once `db` is closed."""
    db.close()
    return connect().execute("SELECT (SELECT count(*) FROM corpus), count(*) "
                             "FROM sqlite_master WHERE name = 'made'").fetchone()


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@pytest.mark.parametrize("level", ["", "IMMEDIATE", None])
def test_work_outlives_the_connection(connect, write, level):
    db = with_corpus(connect(isolation_level=level))
    write(db)
    assert kept(db, connect) == (1, 1)


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@pytest.mark.parametrize("before, after, level", [
    ("BEGIN", None, ""), ("BEGIN", None, None), ("-- mine\n/* too */ begin immediate", None, ""),
    (None, "SAVEPOINT mine", "")])
def test_a_typed_transaction_stays_the_users(connect, write, before, after, level):
    db = with_corpus(connect(isolation_level=level), before, after)
    write(db)
    assert db.in_transaction and kept(db, connect) == (0, 0)


def test_only_the_open_transaction_counts(package_db):
    with_corpus(package_db, "BEGIN").commit()
    package_db.executemany("INSERT INTO corpus VALUES (?)", [("b c",)])
    WRITERS["train"](package_db)
    assert not package_db.in_transaction
    package_db.executescript("DELETE FROM corpus; BEGIN; INSERT INTO corpus VALUES ('c d')")
    WRITERS["train"](package_db)
    assert package_db.in_transaction


def test_training_holds_no_lock_and_outlives_a_callbacks_write(connect):
    db, other = with_corpus(connect()), connect(timeout=0)
    WRITERS["from_numpy"](db)
    db.execute("INSERT INTO corpus VALUES ('b c')")

    def log(*_):
        with other:
            other.execute("INSERT INTO corpus VALUES ('other')")
        db.execute("INSERT INTO corpus VALUES ('own')")

    db.create_function("log", 3, log)
    gramvec.train(db, "made", "corpus", dim=4, min_count=1, epochs=1, on_progress="log")
    assert kept(db, connect) == (4, 1) and gramvec.to_numpy(other, "made")[0] == ["b", "c", "a"]
