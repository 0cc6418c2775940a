"""Every released format opens whole.

fixtures/format-<n>.db was written once, from the model-written study of scenarios.py, and never
changes. The ordinary table `<name>_expected` beside each stored table or view holds the rows that
it gave then.
"""
import shutil

import pytest

from support import ROOT, connect, quoted

FIXTURES = sorted((ROOT / "tests/fixtures").glob("format-*.db"))
INSERTED = {"blocked"}  # filled by INSERT, so it has no record of its inputs


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def old(request, tmp_path):
    return connect(shutil.copy(request.param, tmp_path))


def test_the_current_format_has_a_fixture(db):
    assert f"format-{db.json('SELECT gv_build()')['format_version']}.db" in [
        path.name for path in FIXTURES]


def names(db, condition):
    return db.column(f"SELECT name FROM sqlite_schema WHERE {condition}")


def test_the_rows_are_all_there(old):
    stored = names(old, "sql LIKE 'CREATE VIRTUAL%'")
    assert set(stored) >= {"model", "lexicon", "space"}
    for name in stored:
        columns = old.column(f"SELECT name FROM pragma_table_info('{name}_expected')")
        rows = old.rows(f"SELECT {', '.join(map(quoted, columns))} FROM {name}")
        assert rows and rows == old.rows(f"SELECT * FROM {name}_expected")
        info = old.json("SELECT gv_info(?)", name)
        assert name in names(old, f"sql LIKE '%USING {info['kind']}%'")
        assert info["rows"] == len(rows) and (name in INSERTED or info["input_hash"])


def test_functions_work_on_them(old):
    views = names(old, "type = 'view'")
    assert set(views) >= {"nearest", "translation"}
    for view in views:
        assert old.rows(f"SELECT * FROM {view}") == [
            (*labels, pytest.approx(number, rel=1e-6, abs=1e-6))
            for *labels, number in old.rows(f"SELECT * FROM {view}_expected")] != []
    assert old.column("SELECT form FROM lexicon WHERE lemma = 'lungo' ORDER BY form") == [
        "lunga", "lungo"]


def test_a_stored_grammar_generates(tmp_path):
    old = connect(shutil.copy(FIXTURES[1], tmp_path))
    assert "vend" in old.column("SELECT text FROM gv_generate('space', 'grammar', 'english')")[0]


def test_they_can_be_written(old):
    old.executescript("""
        UPDATE model SET word = 'x' WHERE word = 'gita';
        UPDATE lexicon SET form = 'x' WHERE form = 'gita';
        ALTER TABLE space RENAME TO renamed; DROP TABLE renamed""")
    assert old.rows("SELECT lemma FROM model JOIN lexicon ON form = word AND word = 'x'") == [
        ("gita",)]
    assert old.value("PRAGMA integrity_check") == "ok"
