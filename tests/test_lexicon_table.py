"""gv_lexicon: the stored table."""
import random
import sqlite3

import pytest

import support

COLUMNS = "form, lemma, pos, gender, number, feats, tag"
GERMAN = "".join(
    f"{form}\t{lemma}\tSUB:{case}:{rest}\n"
    for form, lemma, rest in [("Tür", "Tür", "SIN:FEM"), ("Türen", "Tür", "PLU:FEM"),
                              ("Wege", "Weg", "PLU:MAS")]
    for case in ("NOM", "GEN", "AKK"))


@pytest.fixture
def german(write):
    return write("morphy.txt", GERMAN)


def create(db, path, name="morph"):
    db.execute(f"CREATE VIRTUAL TABLE {name} USING gv_lexicon(file='{path}', language=de)")


def test_the_file_is_copied_once(german, tmp_path):
    db = support.connect(tmp_path / "study.db")
    expected = db.rows(f"SELECT line, {COLUMNS}, count FROM gv_read_lexicon(?)", german)
    create(db, german)
    german.unlink()
    db.execute("VACUUM")
    visitor = support.connect(tmp_path / "study.db", query_only=True)
    assert visitor.rows("SELECT rowid, * FROM morph") == expected
    assert "reaches no file" in visitor.error(
        "CREATE VIRTUAL TABLE t USING gv_lexicon(file='morphy.txt')")


def test_a_treebank_is_counted_across_its_files(db, write, tmp_path):
    tokens = [("les", "Plur")] * 3 + [("les", "Sing"), ("le", "Sing")]
    for name in "ab":
        write(f"{name}.conllu", "".join(f"1\t{form}\tle\tDET\t_\tNumber={number}\t0\troot\t_\t_\n\n"
                                        for form, number in tokens))
    expected = [("les", "Plur", 6), ("les", "Sing", 2), ("le", "Sing", 2)]
    create(db, tmp_path / "?.conllu")
    assert db.rows("SELECT form, number, count FROM morph") == expected
    assert db.rows("SELECT form, number, count, line FROM gv_read_lexicon(?)",
                   tmp_path / "?.conllu") == [(*row, at) for row, at in zip(expected, (1, 7, 9))]
    db.execute("UPDATE morph SET count = nullif(count - 2, 4) WHERE form = 'les'")
    assert db.column("SELECT count FROM morph") == [None, 0, 2]
    assert "negative" in db.error("UPDATE morph SET count = -1")


def test_look_ups_use_the_indexes(db, german):
    create(db, german)
    for condition, rowids in [("form = 'Türen'", [4, 5, 6]), ("lemma = 'Weg'", [7, 8, 9]),
                              ("rowid = 5", [5]), ("rowid = 10", []), ("form = 'tür'", [])]:
        sql = f"SELECT rowid FROM morph WHERE {condition}"
        assert db.column(sql) == rowids
        assert db.rows("EXPLAIN QUERY PLAN " + sql)[0][3] != db.rows(
            "EXPLAIN QUERY PLAN SELECT rowid FROM morph")[0][3]


def test_info(db, german, write):
    create(db, german)
    create(db, write("crlf.txt", GERMAN.replace("\n", "\r\n")), "same")
    create(db, write("other.txt", GERMAN.replace("Wege", "Wegs")), "other")
    db.execute("DELETE FROM morph WHERE rowid = 2")
    info, same, other = (db.json("SELECT gv_info(?)", name) for name in ("morph", "same", "other"))
    assert (info["rows"], info["language"], info["edited"]) == (8, "de", True)
    assert info["report"] == {"rows": 9, "analyses": 9}
    assert info["input_hash"] == same["input_hash"] != other["input_hash"]


def test_language(db):
    db.execute("CREATE VIRTUAL TABLE swiss USING gv_lexicon(language='DE-ch')")
    db.execute("CREATE VIRTUAL TABLE none USING gv_lexicon")
    assert [db.json("SELECT gv_info(?)", name)["language"] for name in ("swiss", "none")] == [
        "de", None]
    assert "ISO 639" in db.error("CREATE VIRTUAL TABLE t USING gv_lexicon(language=German)")


def test_a_bad_file_leaves_no_table(db, write):
    path = write("morphy.txt", GERMAN + "Ort\tOrt\n")
    assert "morphy.txt, line 10" in db.error(
        f"CREATE VIRTUAL TABLE t USING gv_lexicon(file='{path}')")
    assert db.rows("SELECT name FROM sqlite_schema") == []
    db.execute(f"CREATE VIRTUAL TABLE t USING gv_lexicon(file='{path}', on_error=skip)")
    assert db.value("SELECT count(*) FROM t") == 9


def test_an_interrupted_load_leaves_no_table(db, write):
    path = write("morphy.txt", GERMAN * 2000)
    db.set_progress_handler(lambda: True, 5000)
    assert "interrupted" in db.error(f"CREATE VIRTUAL TABLE t USING gv_lexicon(file='{path}')")
    db.set_progress_handler(None, 0)
    assert db.rows("SELECT name FROM sqlite_schema") == []


def test_a_name_can_be_used_again_after_a_rename(db, german):
    create(db, german)
    db.execute('ALTER TABLE morph RENAME TO "old ""one"""')
    create(db, german)
    assert db.value('SELECT count(*) FROM morph JOIN "old ""one""" USING (form)') == 27
    db.executescript('DROP TABLE morph; DROP TABLE "old ""one"""')
    assert db.rows("SELECT name FROM sqlite_schema") == []


def test_a_form_with_very_many_analyses(db, write):
    create(db, write("morphy.txt", "a\ta\tADV\n" * 300))
    db.execute("INSERT INTO morph SELECT * FROM morph")
    assert db.column("SELECT rowid FROM morph WHERE form = 'a'") == list(range(1, 601))


@pytest.mark.parametrize("columns, values, cause", [
    ("lemma", "'a'", "column 'form' cannot be NULL"),
    ("form, pos", "'a', 'N'", "the pos 'N' is none of"),
    ("form, gender", "'a', 'f'", "the gender 'f' is none of"),
    ("form", "printf('%.70000c', 'a')", "over the limit"),
    ("rowid, form", "5, 'a'", "rowid 5 is taken"),
])
def test_refused_rows(db, german, columns, values, cause):
    create(db, german)
    before = db.rows("SELECT rowid, * FROM morph")
    assert cause in db.error(f"INSERT INTO morph({columns}) VALUES ({values})")
    db.execute(f"INSERT OR IGNORE INTO morph({columns}) VALUES ({values})")
    assert db.rows("SELECT rowid, * FROM morph") == before


def test_the_ends_of_the_rowids(db):
    db.execute("CREATE VIRTUAL TABLE morph USING gv_lexicon")
    db.run("INSERT INTO morph(rowid, form) VALUES (?, 'a'), (?, 'z')", -2**63, 2**63 - 2)
    db.execute("INSERT INTO morph(form) VALUES ('z')")
    assert "the largest rowid" in db.error("INSERT INTO morph(form) VALUES ('z')")
    db.run("DELETE FROM morph WHERE rowid = ?", 2**63 - 2)
    assert db.column("SELECT rowid FROM morph") == [-2**63, 2**63 - 1]


def test_writing_while_reading_visits_each_row_once(db, german):
    create(db, german)
    seen = []
    for (rowid,) in db.execute("SELECT rowid FROM morph"):
        seen.append(rowid)
        db.run("UPDATE morph SET tag = 'seen' WHERE rowid = ?", rowid)
    assert seen == list(range(1, 10))


def random_statement(rng):
    form, lemma = rng.choice(["'Tür'", "'Wege'"]), rng.choice(["'Tür'", "'Weg'", "NULL", "''"])
    conflict, rowid = rng.choice(["", "OR REPLACE", "OR IGNORE"]), rng.randrange(-1, 30)
    row = f"{form}, {lemma}, {rng.choice(['NULL', '1', repr('')])}"
    return rng.choice([
        f"INSERT INTO {{}}(form, lemma, tag) VALUES ({row}), ({row}), ({row})",
        f"INSERT {conflict} INTO {{}}(rowid, form, lemma, tag)"
        f" VALUES (NULL, {row}), ({rowid}, {row})",
        f"UPDATE {conflict} {{}} SET rowid = {rng.randrange(30)} WHERE rowid = {rowid}",
        f"UPDATE {{}} SET (form, lemma, tag) = ({row}) WHERE rowid = {rowid}",
        f"UPDATE {{}} SET gender = 'Neut' WHERE lemma = {lemma}",
        f"DELETE FROM {{}} WHERE rowid = {rowid} OR rowid > 30",
    ])


def outcome(db, sql):
    try:
        cursor = db.execute(sql)
        return cursor.rowcount, "INSERT INTO" in sql and cursor.lastrowid
    except sqlite3.IntegrityError:
        return "refused"


@pytest.mark.parametrize("seed", range(4))
def test_random_writes_against_an_ordinary_table(db, german, seed):
    rng = random.Random(seed)
    create(db, german)
    db.execute("CREATE TABLE plain AS SELECT * FROM morph")
    db.execute("SAVEPOINT mark")
    for _ in range(150):
        if rng.random() < 0.1:
            db.execute(rng.choice(["SAVEPOINT mark", "ROLLBACK TO mark"]))
        sql = random_statement(rng)
        assert outcome(db, sql.format("morph")) == outcome(db, sql.format("plain")), sql
        for condition in "1", "form = 'Tür'", "lemma = 'Weg'", f"rowid = {rng.randrange(30)}":
            query = f"SELECT rowid, * FROM {{}} WHERE {condition}"
            assert db.rows(query.format("morph")) == db.rows(query.format("plain")), sql


@pytest.mark.parametrize("damage", [
    *(f"UPDATE morph_gvruns SET analyses = {value} WHERE id = 1" for value in [
        "''", "'['", "'[]'", "'[1,x]'", "7", "'[99]'", "'[1,2,3,4]'",
        """'["1"]'""", """'["1:-2"]'""", """'["1:2]'""",
        "'[' || replace(printf('%.500c', 'x'), 'x', '1,') || '1]'"]),
    "UPDATE morph_gvruns SET form = x'00'",
    "UPDATE morph_gvruns SET lemma = CAST(x'ff' AS TEXT)",
    "UPDATE morph_gvruns SET id = 9223372036854775807 WHERE id = 7",
    "UPDATE morph_gvanalyses SET gender = 'Female'",
    "UPDATE morph_gvanalyses SET feats = x'01'",
    "DROP TABLE morph_gvanalyses",
])
def test_damage_is_an_error(german, tmp_path, damage):
    db = support.connect(tmp_path / "study.db")
    create(db, german)
    sqlite3.connect(tmp_path / "study.db").executescript(damage).connection.close()
    assert "table 'morph' is damaged" in db.error("SELECT * FROM morph")
    db.execute("DROP TABLE morph")
