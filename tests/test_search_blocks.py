"""What search scans is stored beside a model's rows, and always answers as the rows would."""
import contextlib
import shutil
import sqlite3

import numpy as np
import pytest

from support import ROOT, blob, connect

DIM, TILE = 6, 256


def vectors(rows, seed=0):
    return np.random.default_rng(seed).normal(size=(rows, DIM))


def open_file(path, **arguments):
    db = connect(path, **arguments)
    db.execute("PRAGMA synchronous = OFF")
    return db


@pytest.fixture
def path(tmp_path):
    """Three blocks, and 32 loose rows."""
    with contextlib.closing(open_file(tmp_path / "db")) as db:
        db.model("m", map(str, range(800)), vectors(800))
    return tmp_path / "db"


def blocks(db, name="m"):
    return db.rows(f"SELECT first_id, last_id FROM {name}_gvblocks")


def check_exact(db, query, name="m"):
    assert db.rows("SELECT word, similarity FROM gv_nearest(?, ?, 4)", name, query) == db.rows(
        f"SELECT word, gv_cosine(?, vector) AS s FROM {name} WHERE s IS NOT NULL"
        " ORDER BY s DESC, word LIMIT 4", query)


def test_every_way_to_fill_a_table_makes_blocks(path, tmp_path):
    db = open_file(path)
    db.value("SELECT gv_write_vectors('m', ?)", tmp_path / "m.vec")
    db.executescript(f"""
        CREATE VIRTUAL TABLE loaded USING gv_vectors(file='{tmp_path}/m.vec');
        CREATE VIRTUAL TABLE copied USING gv_vectors; INSERT INTO copied SELECT * FROM m;
        CREATE VIRTUAL TABLE written USING gv_vectors; INSERT INTO written SELECT * FROM m;
        CREATE VIEW same AS SELECT word AS source, word AS target FROM m;
        SELECT gv_align('written', 'm', 'm', 'same', '{{"refinements": 0}}');
        BEGIN; CREATE VIRTUAL TABLE early USING gv_vectors; INSERT INTO early SELECT * FROM m;
        ALTER TABLE early RENAME TO renamed; COMMIT;
        CREATE VIRTUAL TABLE singly USING gv_vectors""")
    db.executemany("INSERT INTO singly VALUES (?, ?, ?)", db.rows("SELECT * FROM m LIMIT 300"))
    assert db.value("SELECT last_insert_rowid()") == 300
    assert blocks(db, "singly") == [(1, 256)]
    for name in "m", "loaded", "copied", "written", "renamed":
        assert blocks(db, name) == [(1, 256), (257, 512), (513, 768)]
        check_exact(connect(path), blob([1] * DIM), name)


def test_a_new_connection_reads_only_a_few_rows(path):
    """Reading a row takes SQLite at least five steps, and there are 800."""
    for sql in "SELECT * FROM gv_nearest('m', '7', 3)", "SELECT gv_rank('m', '7', '8')":
        assert connect(f"file:{path}?mode=ro", uri=True).steps(sql) < 2 * 800


def test_a_large_models_first_query_keeps_nothing(tmp_path):
    """Large is 8 MiB of blocks, which here are two, with loose rows before and after them."""
    db, narrow = open_file(tmp_path / "db"), np.float32(vectors(790)[:, :4])
    db.model("m", map(str, range(790)), np.tile(narrow, 4096))
    unit = narrow / np.linalg.norm(narrow, axis=1, keepdims=True)
    db.execute("BEGIN")
    for row in 3, 400, 789:
        db.execute("UPDATE m SET vector = gv_add(vector, vector) WHERE rowid = 1")
        nearest = np.argsort(-unit @ unit[row])[1:6]
        assert db.column("SELECT word FROM gv_nearest('m', ?, 5)", str(row)) == list(
            map(str, nearest))
        assert db.json("SELECT gv_cache()")["used_megabytes"] <= 1
    assert db.value("SELECT gv_rank('m', '789', ?)", str(nearest[4])) == 5
    assert db.json("SELECT gv_cache()")["used_megabytes"] > 8


def test_a_change_renews_only_its_own_block(path):
    db = open_file(path)
    before = db.rows("SELECT * FROM m_gvblocks")
    db.executescript("BEGIN; UPDATE m SET count = 1, word = 'w' || word")
    assert db.rows("SELECT * FROM m_gvblocks") == before
    db.run("UPDATE m SET vector = ? WHERE rowid = 300", blob([1] * DIM))
    assert db.rows("SELECT * FROM m_gvblocks") == before[::2]
    db.execute("COMMIT")
    after = db.rows("SELECT * FROM m_gvblocks")
    assert after[::2] == before[::2] and after[1][:2] == before[1][:2] and after[1] != before[1]


WRITES = [
    "UPDATE m SET vector = :vector WHERE rowid = :id",
    "UPDATE OR REPLACE m SET word = :word, vector = :vector WHERE rowid = :id",
    "UPDATE OR IGNORE m SET rowid = :far, vector = :vector WHERE rowid = :id",
    "UPDATE OR REPLACE m SET rowid = :id + 300 WHERE rowid = :id",
    "UPDATE m SET vector = gv_sub(vector, vector) WHERE rowid = :id",
    "REPLACE INTO m(word, vector) VALUES (:word, :vector)",
    "REPLACE INTO m(rowid, word, vector) VALUES (:id, 'new' || :id, :vector)",
    "REPLACE INTO m(rowid, word, vector) VALUES (:far, 'far' || :far, :vector)",
    "REPLACE INTO m(word, vector) SELECT word || '+', gv_add(vector, :vector) FROM m LIMIT 200",
    "INSERT INTO m(word, vector) VALUES ('half' || :id, :vector), ('half' || :id, :vector)",
    "DELETE FROM m WHERE rowid BETWEEN :id AND :id + 150",
    "DELETE FROM m WHERE word = (SELECT word FROM gv_nearest('m', :vector, 1))",
    "BEGIN", "COMMIT", "ROLLBACK", "SAVEPOINT s", "ROLLBACK TO s", "RELEASE s", "VACUUM",
]


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_writes_leaves_every_connection_exact(path, seed):
    rng = np.random.default_rng(seed)
    writer, reader = open_file(path), open_file(path)
    for vector in map(blob, vectors(40, seed + 1)):
        values = {"vector": vector, "id": int(rng.integers(900)), "word": str(rng.integers(900)),
                  "far": int(rng.choice([-2**63, -5, 0, 2**40]))}
        try:
            writer.execute(rng.choice(WRITES), values)
        except sqlite3.Error as error:
            assert any(word in str(error) for word in ("UNIQUE", "transaction", "savepoint"))
        check_exact(writer, vector)
        check_exact(reader, vector)
        check_exact(reader, writer.value("SELECT vector FROM m WHERE rowid >= ? UNION ALL"
                                         " SELECT ? LIMIT 1", values["id"], vector))
    writer.commit()
    assert connect(path).value("PRAGMA integrity_check") == "ok"


def test_the_largest_rowid_may_end_a_block(path):
    db = open_file(path)
    db.execute("UPDATE m SET rowid = rowid + (9223372036854775807 - 768) WHERE rowid <= 768")
    db.execute("DELETE FROM m WHERE rowid < 9223372036854775807 - 256")
    check_exact(connect(path), blob([1] * DIM))


def test_an_insert_searches_the_table_as_it_was(path):
    db = open_file(path)
    select = ("SELECT word, gv_vector('m', (SELECT n.word FROM gv_nearest('m', t.word, 1) n))"
              " FROM t")
    db.table("t", "word", [(str(n),) for n in range(0, 800, 40)])
    expected = connect(path).rows(select)
    db.execute(f"REPLACE INTO m(word, vector) {select}")
    assert db.rows("SELECT word, vector FROM m WHERE rowid > 800") == expected


def test_format_1_is_searched_read_only_and_gains_blocks_when_written(tmp_path):
    path = shutil.copy(ROOT / "tests/fixtures/format-1.db", tmp_path)
    reader, writer = connect(f"file:{path}?mode=ro", uri=True), open_file(path)
    query = reader.value("SELECT vector FROM model LIMIT 1")
    check_exact(reader, query, "model")
    insert = ("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 300)"
              " INSERT INTO model(word, vector) SELECT i, ? FROM n")
    for end, tables in ("ROLLBACK", 0), ("COMMIT", 1):
        writer.execute("BEGIN")
        writer.run(insert, query)
        writer.execute(end)
        assert writer.value("SELECT count(*) FROM sqlite_schema WHERE name = 'model_gvblocks'") == (
            tables)
        check_exact(writer, query, "model")
        check_exact(reader, query, "model")
    assert blocks(reader, "model") == [(1, TILE)]


@pytest.mark.parametrize("damage", [
    "tile = zeroblob(length(tile))", "tile = substr(tile, 2)", "tile = 'text'", "checksum = 0",
    "first_id = 1", "first_id = 258", "first_id = 'x'", "last_id = 511",
    "(tile, checksum) = (SELECT tile, checksum FROM m_gvblocks WHERE last_id = 256)",
])
def test_a_damaged_block_is_named_and_the_rows_are_safe(path, damage):
    db = open_file(path, defensive=False)
    db.execute(f"UPDATE m_gvblocks SET {damage} WHERE last_id = 512")
    assert "table 'm' is damaged: its search block at row 51" in db.error(
        "SELECT * FROM gv_nearest('m', '7')")
    db.executescript("CREATE VIRTUAL TABLE n USING gv_vectors; INSERT INTO n SELECT * FROM m")
    assert np.allclose(db.matrix("n")[1], vectors(800))
    check_exact(db, blob([1] * DIM), "n")


def test_a_lost_block_costs_only_time(path):
    db = open_file(path, defensive=False)
    db.execute("DELETE FROM m_gvblocks WHERE last_id = 512")
    check_exact(db, blob(vectors(800)[300]))


@pytest.mark.skipif(sqlite3.sqlite_version_info < (3, 44), reason="it passes over virtual tables")
@pytest.mark.parametrize("damage", [
    "DELETE FROM m_gvrows WHERE id = 301",
    "UPDATE m_gvrows SET vector = (SELECT vector FROM m_gvrows WHERE id = 1) WHERE id = 301"])
def test_a_check_holds_the_blocks_to_the_rows(path, damage):
    db = open_file(path, defensive=False)
    db.execute(damage)
    assert "its search block at row 301 is wrong" in connect(path).value("PRAGMA integrity_check")
