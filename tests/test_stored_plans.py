"""Pages, counts and joins read only the rows that they need."""
import numpy as np
import pytest

from support import connect

ROWS = 3000


@pytest.fixture(scope="module")
def large():
    db = connect()
    db.model("model", (f"w{n}" if n % 10 else str(n) for n in range(ROWS)), np.ones((ROWS, 2)))
    db.executescript("""CREATE VIRTUAL TABLE lexicon USING gv_lexicon;
        INSERT INTO lexicon(form, tag) SELECT word, value FROM model, json_each('[1, 2, 3]');
        CREATE TABLE numbers(n INTEGER);
        INSERT INTO numbers SELECT rowid * 10 FROM model LIMIT 100""")
    return db


@pytest.mark.parametrize("table", ["model", "lexicon"])
@pytest.mark.parametrize("clause, rowids", [
    ("ORDER BY rowid LIMIT 3", [1, 2, 3]),
    ("WHERE rowid > '2000' ORDER BY rowid LIMIT 3", [2001, 2002, 2003]),
    ("WHERE rowid BETWEEN 1001 AND 1002", [1001, 1002]),
])
def test_a_page(large, table, clause, rowids):
    sql = f"SELECT rowid, * FROM {table} {clause}"
    assert large.column(sql) == rowids
    assert large.steps(sql) < 1000


def test_the_pages_of_a_space(study):
    db = connect(study)
    rows = db.rows("SELECT rowid, * FROM space")
    assert rows == sorted(rows)
    for at, (rowid, *_) in enumerate(rows):
        assert db.rows("SELECT rowid, * FROM space WHERE rowid > ? ORDER BY rowid LIMIT 2",
                       rowid) == rows[at + 1:at + 3]


@pytest.mark.parametrize("table, rows", [("model", ROWS), ("lexicon", 3 * ROWS)])
def test_counting(large, table, rows):
    assert large.value(f"SELECT count(*) FROM {table}") == rows
    assert large.column(f"SELECT rowid FROM {table} LIMIT 2 OFFSET 999") == [1000, 1001]
    assert large.value(f"SELECT count(*) FROM {table} WHERE rowid % 2") == rows / 2


def test_a_loaded_lexicon_is_counted_without_reading_it(db, write):
    path = write("forms.tsv", "".join(f"w{n}\tw{n}\tN;{number}\n"
                                      for n in range(ROWS) for number in ("SG", "PL")))
    db.execute(f"CREATE VIRTUAL TABLE forms USING gv_lexicon(file='{path}')")
    assert db.value("SELECT count(*) FROM forms") == 2 * ROWS
    assert db.steps("SELECT count(*) FROM forms") < 3 * 2 * ROWS  # SQLite's own two for each row
    db.execute("DELETE FROM forms WHERE rowid = 7")
    assert db.value("SELECT count(*) FROM forms") == 2 * ROWS - 1


def test_counting_reads_no_vectors(large):
    assert (large.steps("SELECT count(*) FROM model")
            < large.steps("SELECT count(word) FROM model") / 2)


@pytest.mark.parametrize("table, column, rows", [("model", "word", 100), ("lexicon", "form", 300)])
def test_integer_keys_are_looked_up(large, table, column, rows):
    for sql in (f"SELECT count(*) FROM numbers CROSS JOIN {table} ON {column} = n",
                f"SELECT count(*) FROM {table} WHERE {column} IN (SELECT n FROM numbers)",
                f"SELECT sum((SELECT count(*) FROM {table} WHERE {column} = n)) FROM numbers"):
        assert large.value(sql) == rows
        assert large.steps(sql) < large.steps(f"SELECT * FROM {table}")
