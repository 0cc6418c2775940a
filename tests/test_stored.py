"""Stored tables in a database: other connections, renaming, bad rows and damage."""
import sqlite3

import pytest

from support import BUILD, LIBRARY, Database, connect


@pytest.fixture
def path(tmp_path):
    db = connect(tmp_path / "study.db")
    db.model("m", "abc", [[1, 0], [1, 1], [0, 1]])
    db.close()
    return tmp_path / "study.db"


def nearest(db, model="m"):
    return db.value("SELECT word FROM gv_nearest(?, 'a', 1)", model)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_connections_write_is_seen(path, journal):
    reader, writer = connect(path), connect(path)
    writer.execute(f"PRAGMA journal_mode = {journal}")
    assert nearest(reader) == "b"
    writer.execute("UPDATE m SET vector = '[2, 0]' WHERE word = 'c'")
    assert nearest(reader) == "c"


def test_rename_vacuum_attach_and_drop(path, db):
    own = connect(path)
    assert nearest(own) == "b"
    own.executescript('''BEGIN; ALTER TABLE m RENAME TO lost; ROLLBACK;
                         ALTER TABLE m RENAME TO "new ""name"; VACUUM''')
    own.model("m", "az", [[1, 0], [1, 2]])
    assert (nearest(own, 'new "name'), nearest(own)) == ("b", "z")
    db.run("ATTACH ? AS study", path)
    assert nearest(db, 'study.new "name') == "b"
    own.executescript('DROP TABLE m; DROP TABLE "new ""name"')
    assert own.rows("SELECT name FROM sqlite_master") == []


def test_a_read_only_database(path):
    db = connect(f"file:{path}?mode=ro", uri=True)
    assert nearest(db) == "b"
    assert "readonly" in db.error("DELETE FROM m")
    db.execute("CREATE TEMP TABLE corpus AS SELECT 'a b' AS text")
    assert "cannot write table 'm'" in db.error(
        "SELECT gv_train('m', 'corpus', ?)", {"min_count": 1})


def test_a_writer_refuses_while_the_table_is_read(path):
    db = connect(path)
    db.execute("CREATE TABLE corpus AS SELECT 'x y' AS text")
    train = """gv_train('m', 'corpus', '{"min_count": 1, "sample": 0}')"""
    assert "is being read" in db.error(f"SELECT {train} FROM m")
    unfinished = db.execute("SELECT * FROM gv_nearest('m', 'a')")
    assert "is being read" in db.error(f"SELECT {train}")
    unfinished.close()
    db.executescript(f"BEGIN; SELECT {train}; ROLLBACK")
    assert nearest(db) == "b"


@pytest.mark.parametrize("values, message", [
    ("'z', '[1, 2, 3]'", "the vector has 3 dimensions, but the table has 2"),
    ("'z', x'0000c07f0000803f'", "element 1 of the vector is NaN"),
    ("'z', '[1, 1e39]'", "element 2"), ("'z', x'000000'", "3 bytes"), ("'z', NULL", "not NULL"),
    ("NULL, '[1, 2]'", "'word' cannot be NULL"), ("'a', '[1, 2]'", "UNIQUE"),
    ("printf('%.70000c', 'x'), '[1, 2]'", "64 KiB"),
])
def test_a_bad_row_undoes_its_statement(path, values, message):
    db = connect(path)
    db.execute("BEGIN")
    assert message in db.error(f"INSERT INTO m(word, vector) VALUES ('y', '[1, 2]'), ({values})")
    assert db.column("SELECT word FROM m") == ["a", "b", "c"]


def test_the_command_column_is_not_for_users(path):
    assert "gramvec's own" in connect(path).error("INSERT INTO m(gv_vectors_command) VALUES (1)")


@pytest.mark.parametrize("damage, message", [
    ("UPDATE m_gvmeta SET format = 99", "format version 99, newer than"),
    ("UPDATE m_gvmeta SET kind = 'other'", "damaged"),
    ("DELETE FROM m_gvmeta", "damaged"),
    ("DROP TABLE m_gvmeta", "damaged"),
    ("DROP TABLE m_gvrows", "damaged"),
    ("UPDATE m_gvrows SET vector = x'00'", "damaged"),
    ("UPDATE m_gvrows SET vector = zeroblob(12) WHERE word = 'b'", "damaged"),
    ("UPDATE m_gvrows SET vector = x'0000c07f0000803f' WHERE word = 'b'", "damaged"),
    ("UPDATE m_gvrows SET count = 'many'", "damaged"),
])
def test_damage_is_an_error_and_the_table_can_be_dropped(path, damage, message):
    connect(path, defensive=False).execute(damage)
    db = connect(path)
    for sql in ("SELECT * FROM m", "SELECT gv_vector('m', 'b')",
                "SELECT * FROM gv_nearest('m', 'a')"):
        assert message in db.error(sql)
    db.execute("DROP TABLE m")
    assert db.rows("SELECT name FROM sqlite_master") == []


def test_a_shadow_table_that_reads_its_own_table(path):
    connect(path, defensive=False).executescript(
        "DROP TABLE m_gvrows; CREATE VIEW m_gvrows AS SELECT rowid AS id, * FROM m")
    assert "nested" in connect(path).error("SELECT * FROM m")


@pytest.mark.parametrize("name", ["m_gvocab", "m_gvwords", "m_gv"])
def test_a_table_named_like_a_shadow_is_the_users(path, name):
    connect(path).executescript(f"CREATE TABLE {name}(x); INSERT INTO {name} VALUES (1)")
    db = sqlite3.connect(path, factory=Database, isolation_level=None)
    db.enable_load_extension(True)
    for library in LIBRARY, BUILD / "defensive.so":  # as .load does, before the schema is read
        db.load_extension(str(library))
    db.executescript(f"UPDATE {name} SET x = 2")
    assert "may not be modified" in db.error("DELETE FROM m_gvrows")
    db.execute("DROP TABLE m")
    assert db.rows(f"SELECT x FROM {name}") == [(2,)]


@pytest.mark.skipif(sqlite3.sqlite_version_info < (3, 44), reason="it passes over virtual tables")
@pytest.mark.parametrize("damage", [
    "UPDATE model_gvrows SET vector = zeroblob(12) WHERE id = 5",
    "UPDATE model_gvmeta SET made = 'x'",
    """UPDATE model_gvmeta SET settings = '{"dim": 9}'""",
    "DELETE FROM lexicon_gvanalyses WHERE id = 2",
    "DROP TABLE lexicon_gvruns",
    "DELETE FROM lexicon_gvruns WHERE id = 1",
    "DELETE FROM space_gvvectors WHERE id = (SELECT max(id) FROM space_gvvectors)",
    "UPDATE space_gvwords SET facts = x'ff' WHERE id = 1",
    "UPDATE space_gvrelations SET facts = x'ff'",
])
def test_an_integrity_check_names_the_damaged_table(study, damage):
    assert connect(study).column("PRAGMA integrity_check") == ["ok"]
    connect(study, defensive=False).execute(damage)
    table = damage.split("_gv")[0].split()[-1]
    assert f"table '{table}' is damaged" in connect(study).value("PRAGMA integrity_check")
