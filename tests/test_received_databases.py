"""A received database cannot make gramvec read or write a file, wherever it hides a call."""
import contextlib
import sqlite3

import pytest

import scenarios
from support import LIBRARY, connect

WRITE = "gv_write_vectors('m', 'stolen.vec')"
PLAIN = "CREATE TABLE t(x, y)"
SCHEMAS = {
    "check": ["CREATE TABLE t(x CHECK ({call}), y)"],
    "table-check": ["CREATE TABLE t(x, y, CONSTRAINT c CHECK (x > 0 AND ({call})))"],
    "default": ["CREATE TABLE t(x, y DEFAULT ({call}))"],
    "virtual-column": ["CREATE TABLE t(x CHECK (x > 0), y AS ({call}))"],
    "stored-column": ["CREATE TABLE t(x, y AS ({call}) STORED)"],
    "index": [PLAIN, "CREATE INDEX i ON t(x + {call})"],
    "partial-index": [PLAIN, "CREATE INDEX i ON t(x) WHERE {call}"],
    "view": [PLAIN, "CREATE VIEW v AS SELECT {call} AS text"],
    "window": [PLAIN, "CREATE VIEW v AS WITH c AS (SELECT sum(x) OVER w AS text FROM t "
                      "WINDOW w AS (ORDER BY {call})) SELECT * FROM c"],
    "trigger": [PLAIN, "CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT {call}; END"],
    "trigger-when": [PLAIN, "CREATE TRIGGER g AFTER UPDATE ON t WHEN {call} BEGIN SELECT 1; END"],
    "upsert": [PLAIN, "CREATE TRIGGER g AFTER DELETE ON t BEGIN INSERT INTO t(rowid)"
                      " VALUES (1), (1) ON CONFLICT DO UPDATE SET x = {call}; END"],
    "search-of-a-view": [PLAIN, "CREATE VIEW w AS SELECT 1 AS rowid, {call} AS text",
                         "CREATE VIRTUAL TABLE v USING fts5(text, content=w)"],
}
USES = [
    "PRAGMA {db}.integrity_check", "PRAGMA quick_check", "SELECT * FROM pragma_integrity_check",
    "SELECT * FROM t", "SELECT * FROM v", "SELECT * FROM gv_vocab('v')",
    "SELECT * FROM gv_vocab('mine')", "INSERT INTO t(x) VALUES (2)",
    "WITH c AS (SELECT 3) INSERT INTO t(x) SELECT * FROM c", "UPDATE t SET x = 4", "REINDEX",
    "ANALYZE", "VACUUM {db}", "VACUUM {db} INTO 'copy.db'", "ALTER TABLE t ADD z CHECK (z IS NULL)",
    "ALTER TABLE t ADD w", "ALTER TABLE t DROP w", "ALTER TABLE t RENAME x TO renamed",
    "DELETE FROM t",
]


def send(folder, statements, call=WRITE):
    """Makes the database with a harmless stand-in, and then edits the call into its schema."""
    path = folder / "sent.db"
    db = connect(path, defensive=False)
    db.execute("PRAGMA synchronous = OFF")
    db.model("m", ["a"], [[1, 2]])
    for statement in statements:
        db.execute(statement.format(call="abs(12345)"))
    db.execute("INSERT INTO t(x) VALUES (1)")
    db.execute("PRAGMA writable_schema = ON")
    db.run("UPDATE sqlite_master SET sql = replace(sql, 'abs(12345)', ?)", call)
    db.close()
    return path


def receive(path, way):
    """SQLite checks less in a schema that it read before it knew the functions."""
    db = sqlite3.connect(":memory:" if way == "attached" else path, isolation_level=None)
    if way == "attached":
        db.execute("ATTACH ? AS sent", [str(path)])
    if way != "loaded-first":
        db.execute("SELECT * FROM sqlite_master").fetchall()
    db.enable_load_extension(True)
    db.load_extension(str(LIBRARY))
    return db


def errors_of(db, statements):
    errors = []
    for sql in statements:
        try:
            db.execute(sql).fetchall()
        except sqlite3.Error as error:
            errors.append(str(error))
    return " ".join(errors)


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("way", ["loaded-first", "read-first", "attached"])
@pytest.mark.parametrize("place", SCHEMAS)
def test_no_place_in_a_schema_can_write_a_file(tmp_path, place, way):
    db = receive(send(tmp_path, SCHEMAS[place]), way)
    name = "sent" if way == "attached" else "main"
    errors = errors_of(db, [f"PRAGMA {name}.synchronous = OFF",
                            "CREATE TEMP VIEW mine AS SELECT y AS text FROM t",
                            *(use.format(db=name) for use in USES)])
    assert "unsafe use" in errors or "non-deterministic functions prohibited" in errors
    assert not (tmp_path / "stolen.vec").exists()


@pytest.mark.parametrize("call", [
    WRITE.upper().replace("'M', 'STOLEN.VEC'", "'m', 'stolen.vec'"),
    *(WRITE.replace("gv_write_vectors", spelling) for spelling in [
        '"gv_write_vectors"', "[gv_write_vectors]", "`gv_write_vectors`", "\ufeffgv_write_vectors",
        "gv_write_vectors/* ' */ -- \"\n\t", "gv_write_vectors \ufeff", "'--' || gv_write_vectors",
        "'it''s /*' || gv_write_vectors"]),
    f"1) DEFAULT ($a(') ) CHECK ({WRITE}",
])
def test_no_spelling_hides_a_call(tmp_path, call):
    db = receive(send(tmp_path, SCHEMAS["check"], call), "read-first")
    assert "unsafe use" in errors_of(db, ["PRAGMA integrity_check"])
    assert not (tmp_path / "stolen.vec").exists()


def test_every_function_that_is_not_innocuous_is_guarded(db, tmp_path):
    direct_only = 0x80000
    functions = db.rows("SELECT name, min(narg) FROM pragma_function_list WHERE name GLOB 'gv_*' "
                        "AND type = 's' AND flags & ? GROUP BY name", direct_only)
    assert {"gv_train", "gv_rewrite", "gv_write_vectors"} <= dict(functions).keys()
    for name, count in functions:
        path = send(tmp_path, SCHEMAS["check"], f"{name}({', '.join('x' * count)})")
        with contextlib.closing(receive(path, "read-first")) as sent:
            assert errors_of(sent, ["INSERT INTO t(x) VALUES (2)"]).startswith(
                f"{name}: unsafe use in the definition of 't' in database 'main'")
        path.unlink()


def test_another_module_cannot_be_made_to_read_a_file(tmp_path, write):
    write("diary.txt", "secret")
    db = receive(send(tmp_path, [
        PLAIN,
        "CREATE VIRTUAL TABLE f USING fts5(text, content=gv_read_text, content_rowid=arg_path)",
        "CREATE VIEW v AS SELECT text FROM f WHERE rowid = 'diary.txt'"]), "loaded-first")
    assert "unsafe use" in errors_of(db, ["SELECT * FROM v"])


def test_another_module_cannot_be_made_to_call_a_function(tmp_path):
    """FTS4 calls its `uncompress` with one argument, so it is enough that it names the function."""
    db = receive(send(tmp_path, [
        PLAIN, "CREATE VIRTUAL TABLE f USING fts4(a, compress=hex, uncompress='GV_write_vectors')"
    ]), "loaded-first")
    assert "unsafe use" in errors_of(db, [f"SELECT {WRITE} FROM t"])


def test_the_user_still_can(tmp_path):
    db = receive(send(tmp_path, SCHEMAS["check"]), "read-first")
    db.execute("BEGIN")
    assert "unsafe use" in errors_of(db, ["INSERT INTO t(x) VALUES (2)"])
    db.execute("CREATE TEMP VIEW mine AS SELECT gv_write_vectors('m', 'mine.vec') FROM t")
    assert db.execute("SELECT * FROM mine").fetchall() == [(1,)]
    db.executescript(f"DROP TABLE t; CREATE TABLE kept AS SELECT {WRITE}")
    assert (tmp_path / "stolen.vec").read_text() == (tmp_path / "mine.vec").read_text()


def test_a_name_that_is_not_a_call_stops_nothing(study):
    db = connect(study)
    db.executescript("""
        CREATE TABLE gv_train(id PRIMARY KEY, gv_rewrite TEXT DEFAULT 'gv_train(a, b)');
        CREATE INDEX runs ON gv_train(gv_rewrite);
        CREATE TABLE notes(run REFERENCES gv_train(id), -- filled by gv_write_vectors(...)
                           "gv_erase(x)" CHECK (gv_fold(run) <> 'gv_debias(') /* gv_align( */);
        CREATE VIRTUAL TABLE search USING fts5(text, content=gv_train_notes);
        CREATE TEMP TABLE checked(text CHECK (gv_rewrite(text, 'map') = 'la'));
        BEGIN; INSERT INTO notes VALUES (1, 2); INSERT INTO checked VALUES ('il')""")
    for sql in scenarios.WRITERS + scenarios.FILE_QUERIES:
        db.execute(f"INSERT INTO notes(run) SELECT count(*) FROM ({sql})")
    assert db.value("SELECT min(run) FROM notes") == 1


def test_the_host_keeps_its_authorizer(study):
    db = connect(study)
    db.set_authorizer(lambda action, *names: sqlite3.SQLITE_DENY * (names[0] == "pairs"))
    assert db.value("SELECT gv_rewrite('il', 'map') FROM corpus LIMIT 1") == "la"
    assert "prohibited" in db.error("SELECT * FROM pairs")
