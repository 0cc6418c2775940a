"""Writes that read their own table, and writes that change nothing."""
import numpy as np
import pytest

from support import blob, connect


def test_a_replace_sees_the_rows_as_they_were(db):
    db.model("m", "abc", [[1, 2], [3, 5], [7, 11]])
    db.table("words", "word", "abc")
    db.execute("REPLACE INTO m(word, vector) "
               "SELECT word, gv_sub(gv_vector('m', word), gv_vector('m', 'a')) FROM words")
    assert db.matrix("m")[1].tolist() == [[0, 0], [2, 3], [6, 9]]


@pytest.mark.parametrize("sql", [
    "REPLACE INTO m(word, vector) SELECT word, {} FROM words AS old",
    "UPDATE m AS old SET vector = {}",
])
def test_a_write_that_searches_its_table_loads_it_once(db, sql):
    vectors = np.random.default_rng(1).normal(size=(200, 4))
    db.model("m", map(str, range(200)), vectors)
    db.execute("CREATE TABLE words AS SELECT word FROM m")
    db.execute(sql.format("(SELECT gv_vector('m', word) FROM gv_nearest('m', old.word, 1))"))
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    nearest = (unit @ unit.T - 2 * np.eye(200)).argmax(axis=1)
    assert np.array_equal(db.matrix("m")[1], vectors[nearest].astype("f4"))
    assert db.value("SELECT gv_cache() ->> 'loads'") == 2  # the matrix and its index


def test_an_open_query_sees_another_statements_insert(db):
    db.model("m", "a", [[1, 0]])
    db.table("words", "word", "zzz")
    query = db.execute("SELECT gv_vector('m', word) FROM words")
    db.execute("INSERT INTO m(word, vector) VALUES ('z', '[2, 3]')")
    assert query.fetchall()[-1] == (blob([2, 3]),)


@pytest.mark.parametrize("first_read, refused", [(1, False), (400, True)])
def test_a_large_replace_keeps_the_old_rows_only_for_a_reader(db, first_read, refused):
    db.model("m", map(str, range(400)), np.ones((400, 16384)))
    db.execute("CREATE TABLE words AS SELECT word FROM m")
    sql = ("REPLACE INTO m(word, vector) SELECT word, iif(rowid IN (?, 400), "
           "gv_add(gv_vector('m', '0'), gv_vector('m', '1')), zeroblob(65536)) FROM words")
    if refused:
        assert "in a temporary table first" in db.error(sql, first_read)
    else:
        db.run(sql, first_read)
    assert db.value("SELECT gv_vector('m', '399')") == blob([1 if refused else 2] * 16384)


def test_a_lexicon_refuses_to_be_read_by_its_own_insert(study):
    db = connect(study)
    assert "reads table 'spanish' while it inserts" in db.error(
        "INSERT INTO spanish(form) SELECT gv_realize('spanish', 'nsubj_RP', 'vender', word) "
        "FROM (SELECT 'casa' AS word UNION ALL SELECT 'coche')")


@pytest.mark.parametrize("table, sql", [
    ("out2", "INSERT OR IGNORE INTO out2(word, vector) VALUES (NULL, '[1, 2]'), ('z', NULL)"),
    ("out2", "INSERT OR IGNORE INTO out2 SELECT * FROM out2"),
    ("out2", "UPDATE out2 SET vector = gv_to_json(vector)"),
    ("out2", "UPDATE OR IGNORE out2 SET word = NULL"),
    ("out2", "REPLACE INTO out2(rowid, word, vector, count) SELECT rowid, * FROM out2"),
    ("out2", "DELETE FROM out2 WHERE word = 'absent'"),
    ("lexicon", "INSERT OR IGNORE INTO lexicon(form) VALUES (NULL)"),
    ("lexicon", "INSERT OR IGNORE INTO lexicon(rowid, form) VALUES (2, 'x')"),
    ("lexicon", "UPDATE lexicon SET lemma = lemma"),
])
def test_a_write_that_changes_nothing_is_no_edit(study, table, sql):
    db = connect(study)
    db.execute("SELECT gv_erase('out2', 'model', 'nouns')")
    sql = sql.replace("[1, 2]", "[1, 2, 3, 4]")
    before = study.read_bytes()
    db.execute(sql)
    assert db.json("SELECT gv_info(?)", table)["edited"] is False
    assert study.read_bytes() == before
