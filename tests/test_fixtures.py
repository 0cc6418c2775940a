"""Every released format opens whole.

fixtures/format-<n>.db was written once, from the model-written study of scenarios.py, and never
changes. The ordinary table `<name>_expected` beside each stored table holds the rows it gave then.
"""
import shutil

import pytest

from support import ROOT, connect

FIXTURES = sorted((ROOT / "tests/fixtures").glob("format-*.db"))
TABLES = {"model": "gv_vectors", "lexicon": "gv_lexicon", "space": "gv_space"}


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def old(request, tmp_path):
    return connect(shutil.copy(request.param, tmp_path))


def test_the_current_format_has_a_fixture(db):
    assert f"format-{db.json('SELECT gv_build()')['format_version']}.db" in [
        path.name for path in FIXTURES]


@pytest.mark.parametrize("name", TABLES)
def test_the_rows_are_all_there(old, name):
    columns = ", ".join(old.column(f"SELECT name FROM pragma_table_info('{name}_expected')"))
    rows = old.rows(f"SELECT {columns} FROM {name}")
    assert rows and rows == old.rows(f"SELECT * FROM {name}_expected")
    info = old.json("SELECT gv_info(?)", name)
    assert (info["kind"], info["rows"]) == (TABLES[name], len(rows)) and info["input_hash"]


def test_functions_work_on_them(old):
    assert old.rows("SELECT * FROM nearest") == [
        (word, pytest.approx(similarity))
        for word, similarity in old.rows("SELECT * FROM nearest_expected")]
    assert old.column("SELECT form FROM lexicon WHERE lemma = 'lungo' ORDER BY form") == [
        "lunga", "lungo"]
    assert old.rows("SELECT * FROM translation") == [
        (*candidate, pytest.approx(ct))
        for *candidate, ct in old.rows("SELECT * FROM translation_expected")]


def test_they_can_be_written(old):
    old.executescript("""
        UPDATE model SET word = 'x' WHERE word = 'gita';
        UPDATE lexicon SET form = 'x' WHERE form = 'gita';
        ALTER TABLE space RENAME TO renamed; DROP TABLE renamed""")
    assert old.rows("SELECT lemma FROM model JOIN lexicon ON form = word AND word = 'x'") == [
        ("gita",)]
    assert old.value("PRAGMA integrity_check") == "ok"
