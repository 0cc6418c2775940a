"""Stored tables behave as ordinary ones do."""
import random
import sqlite3

import pytest

from support import blob, connect

WORDS = ["a", "A", "b", "è", "1", "01", "it's", "<script>", ""]


class Vectors:
    module = "gv_vectors"
    ordinary = "word TEXT NOT NULL UNIQUE, vector BLOB, count INTEGER"
    columns = ["word", "vector", "count"]
    keys = ["word"]

    @staticmethod
    def row(rng):
        return [rng.choice(WORDS), blob([rng.randrange(1, 9), 1]), rng.choice([None, 0, 7])]


class Lexicon:
    module = "gv_lexicon"
    ordinary = "form TEXT, lemma TEXT, pos TEXT, gender TEXT, number TEXT, feats TEXT, tag TEXT"
    columns = ["form", "lemma", "pos", "gender", "number", "feats", "tag"]
    keys = ["form", "lemma"]

    @staticmethod
    def row(rng):
        return [rng.choice(WORDS[:-1]), rng.choice(WORDS[:-1]), rng.choice(["NOUN", "ADJ"]),
                rng.choice([None, "Fem"]), rng.choice([None, "Sing"]), None, rng.choice("xy")]


def random_write(rng, kind):
    """A statement with {} for the table, and its parameters."""
    row, at = kind.row(rng), rng.randrange(len(kind.columns))
    columns, marks = ", ".join(kind.columns), ", ".join("?" * len(row))
    conflict = rng.choice(["", "OR REPLACE", "OR IGNORE"])
    where, key = rng.choice([(f"{rng.choice(kind.keys)} = ?", rng.choice(WORDS)),
                             ("rowid = ?", rng.randrange(12))])
    return rng.choice([
        (f"INSERT {conflict} INTO {{}} VALUES ({marks})", row),
        (f"INSERT {conflict} INTO {{}} VALUES ({marks}), ({marks})", row + kind.row(rng)),
        (f"INSERT {conflict} INTO {{}}(rowid, {columns}) VALUES (?, {marks})",
         [rng.randrange(12)] + row),
        (f"UPDATE {conflict} {{}} SET {kind.columns[at]} = ? WHERE {where}", [row[at], key]),
        (f"UPDATE {conflict} {{}} SET rowid = ? WHERE rowid = ?", rng.sample(range(12), 2)),
        (f"DELETE FROM {{}} WHERE {where}", [key]),
    ])


def outcome(db, sql, parameters=()):
    try:
        return db.rows(sql, *parameters)
    except sqlite3.IntegrityError:
        return "conflict"


@pytest.mark.parametrize("kind", [Vectors, Lexicon])
@pytest.mark.parametrize("seed", range(6))
def test_random_writes_match_an_ordinary_table(db, kind, seed):
    rng = random.Random(seed)
    db.execute(f"CREATE VIRTUAL TABLE stored USING {kind.module}")
    db.execute(f"CREATE TABLE ordinary({kind.ordinary})")
    savepoints = 0
    for _ in range(250):
        if rng.random() < 0.2:
            verb = rng.choice(["SAVEPOINT", "ROLLBACK TO", "RELEASE"] if savepoints
                              else ["SAVEPOINT"])
            db.execute(f"{verb} point")
            savepoints += (verb == "SAVEPOINT") - (verb == "RELEASE")
        else:
            sql, parameters = random_write(rng, kind)
            assert (outcome(db, sql.format("stored"), parameters)
                    == outcome(db, sql.format("ordinary"), parameters)), sql
        key = rng.choice(kind.keys)
        where = rng.choice([f"{key} = ?", f"{key} = ? COLLATE NOCASE", f"{key} IN (?, 'b', 1)",
                            f"{key} = CAST(? AS INTEGER)", "rowid = ?", f"{key} = ? OR rowid = 2"])
        word = rng.choice(WORDS + [None])
        for query in "1 OR ?", where:
            sql = f"SELECT rowid, * FROM {{}} WHERE {query} ORDER BY rowid"
            assert db.rows(sql.format("stored"), word) == db.rows(sql.format("ordinary"), word)
        if kind is Vectors:  # through the cached matrix
            assert (sorted(db.column("SELECT word FROM gv_nearest('stored', ?, 99)", blob([1, 1])))
                    == sorted(db.column("SELECT word FROM ordinary")))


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


def test_a_statement_sees_its_own_writes(path):
    db = connect(path)
    db.table("names", "word, copy", [("a", "d"), ("d", "e")])
    db.execute("INSERT INTO m(word, vector) SELECT copy, gv_vector('m', word) FROM names")
    assert db.value("SELECT vector FROM m WHERE word = 'e'") == blob([1, 0])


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
    ("UPDATE m_gvmeta SET format = 2", "format version 2, newer than"),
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
