"""A context map is kept from one statement to the next, and is never stale."""
import itertools
import random
import sqlite3

import pytest

from support import connect

ROWS = 3000


def rewrite(db, table="map"):
    return db.value("SELECT gv_rewrite('il', ?)", table)


def settled(db, table="map"):
    """The answer of a loop, whose later calls rely on what its first kept."""
    (answer,) = {rewrite(db, table) for _ in range(3)}
    return answer


def reads_the_map(db, table):
    hundreds = []
    db.set_progress_handler(lambda: hundreds.append(1), 100)
    assert rewrite(db, table) == "la"
    db.set_progress_handler(None, 0)
    return 100 * len(hundreds) > ROWS


@pytest.mark.parametrize("table, before, between", [
    ("map", "", ""),
    ("map", "BEGIN; UPDATE map SET context = context; SAVEPOINT s", "SELECT * FROM log"),
    ("map", "CREATE TEMP TABLE results(x)", "INSERT INTO results VALUES (1)"),
    ("mine", "CREATE TEMP TABLE mine AS SELECT * FROM map", "INSERT INTO log VALUES (1)"),
    ("other.theirs", "ATTACH '' AS other; CREATE TABLE other.theirs AS SELECT * FROM map", ""),
    ("part", "CREATE VIEW part AS SELECT lower(form) AS form, max(context) AS context FROM map "
             "GROUP BY 1", ""),
    ("part", "CREATE TEMP VIEW part AS SELECT * FROM map WHERE form LIKE '%'", ""),
])
def test_a_loop_does_not_read_the_map_again(tmp_path, table, before, between):
    db = connect(tmp_path / "maps.db")
    db.execute("PRAGMA synchronous = OFF")
    db.table("map", "form, context", [("il", "la"), *((f"w{n}", "x") for n in range(ROWS))])
    db.executescript(f"CREATE TABLE log(x); {before}")
    assert reads_the_map(db, table)
    rewrite(db, table)
    for _ in range(3):
        db.execute(between)
        assert not reads_the_map(db, table)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_any_history_gives_what_the_table_holds(tmp_path, journal):
    db, other = (connect(tmp_path / "maps.db", timeout=0) for _ in range(2))
    db.executescript(f"""PRAGMA synchronous = OFF; PRAGMA journal_mode = {journal};
        CREATE TABLE map AS SELECT 'il' AS form, 'la' AS context; CREATE TABLE log(x UNIQUE);
        CREATE TRIGGER logged AFTER INSERT ON log BEGIN UPDATE map SET context = new.x; END;
        CREATE VIEW stored AS SELECT * FROM map; CREATE TEMP VIEW mine AS SELECT * FROM map""")
    other.execute("PRAGMA synchronous = OFF")
    edit = "UPDATE map SET context = '{}'"
    made = "TABLE map AS SELECT 'il' AS form, '{}' AS context"
    steps = [(other, edit), (other, f"DROP TABLE map; CREATE {made}")] + [(db, sql) for sql in [
        edit, edit, edit, "BEGIN", "BEGIN IMMEDIATE", "COMMIT", "ROLLBACK", "SAVEPOINT a",
        "SAVEPOINT b", "ROLLBACK TO a", "ROLLBACK TO b", "RELEASE a", "RELEASE b",
        f"SAVEPOINT a; {edit}", f"SAVEPOINT b; {edit}", "ROLLBACK; BEGIN IMMEDIATE",
        "INSERT INTO log VALUES ('{}')", "INSERT OR FAIL INTO log VALUES ('{0}'), ('{0}')",
        "INSERT INTO log VALUES ('{0}'), ('{0}')",
        "INSERT OR ROLLBACK INTO log VALUES ('{0}'), ('{0}')", f"DROP TABLE map; CREATE {made}",
        f"CREATE TEMP {made}", "DROP TABLE temp.map", "DROP TABLE temp.map", "VACUUM"]]
    rng = random.Random(journal)
    for step in range(400):
        who, script = rng.choice(steps)
        try:
            for sql in script.format(f"w{step}").split(";"):
                who.execute(sql)
        except sqlite3.Error:  # a lock, a constraint, or no such savepoint
            pass
        if not db.rows("SELECT 1 FROM main.sqlite_master WHERE name = 'map'"):
            db.execute(f"CREATE {made}".format("again"))
        for table in rng.choices(["map", "main.map", "stored", "mine"], k=rng.randrange(8)):
            assert rewrite(db, table) == db.value(f"SELECT context FROM {table}"), (step, script)


@pytest.mark.parametrize("start, undo", [("BEGIN", "ROLLBACK; BEGIN IMMEDIATE"),
                                         ("BEGIN; SAVEPOINT s", "ROLLBACK TO s"),
                                         ("SAVEPOINT s", "ROLLBACK TO s")])
def test_a_rollback(db, start, undo):
    db.table("map", "form, context", [("il", "la")])
    for script, expected in (f"{start}; UPDATE map SET context = 'lo'", "lo"), (undo, "la"):
        for sql in script.split(";"):
            db.execute(sql)
        assert settled(db) == expected


def test_a_statement_sees_the_rows_that_it_wrote_first(db):
    db.table("map", "form, context", [("x", "y")])
    db.execute("BEGIN IMMEDIATE")
    assert settled(db) == "il"
    assert db.value("INSERT INTO map VALUES ('il', 'la') RETURNING gv_rewrite('il', 'map')") == "la"


@pytest.mark.parametrize("way", ["attach", "deserialize", "backup"])
def test_another_database_in_its_place(db, way):
    for context in "la", "lo", "le":
        made = f"map AS SELECT 'il' AS form, '{context}' AS context"
        source = sqlite3.connect(":memory:")
        source.execute(f"CREATE TABLE {made}")
        if way == "attach":
            db.executescript(f"ATTACH ':memory:' AS other; CREATE TABLE other.{made}")
        elif way == "backup":
            source.backup(db)
        else:
            db.deserialize(source.serialize())
        assert settled(db) == context
        if way == "attach":
            db.execute("DETACH other")


def test_a_view_that_changes_by_itself(db, write):
    counter = itertools.count()
    db.create_function("fresh", 0, lambda: f"w{next(counter)}")
    path = write("context.txt", "la")
    db.executescript(f"""CREATE TEMP VIEW counted AS SELECT 'il' AS form, fresh() AS context;
        CREATE TEMP VIEW filed AS SELECT 'il' AS form, text AS context FROM gv_read_text('{path}');
        CREATE VIEW timed AS SELECT 'il' AS form, strftime('%H%M%f') AS context""")
    assert [rewrite(db, "counted") for _ in range(3)] == ["w0", "w1", "w2"]
    assert settled(db, "filed") == "la"
    write("context.txt", "lo")
    assert rewrite(db, "filed") == "lo"
    first = rewrite(db, "timed")
    assert any(rewrite(db, "timed") != first for _ in range(1000))


def test_many_maps_in_one_statement(db):
    names = [f"map{n}" for n in range(20)]
    for name in names:
        db.table(name, "form, context", [("il", name)])
    for _ in range(2):
        assert db.column("SELECT gv_rewrite('il', value) FROM json_each(?)", names * 2) == names * 2


def test_nothing_stays_locked(tmp_path):
    db, other = (connect(tmp_path / "maps.db", timeout=0) for _ in range(2))
    db.executescript("""CREATE TABLE map AS SELECT 'il' AS form, 'la' AS context;
        BEGIN; CREATE TEMP TABLE mine AS SELECT * FROM map; COMMIT""")
    assert settled(db) == "la"
    other.execute("BEGIN IMMEDIATE")
    db.execute("BEGIN")
    db.execute("UPDATE mine SET context = 'lo'")
    assert settled(db, "mine") == "lo"
    db.execute("COMMIT")
    other.executescript("DROP TABLE map; VACUUM")
    assert "no such table" in db.error("SELECT gv_rewrite('il', 'map')")
