"""A study database of each format opens whole, and a new run on it loses nothing.

fixtures/study-format-<n>.db.gz holds studies of the model-written samples, as the release of that
format made them. It never changes.
"""
import gzip

import pytest

from studies import everything
from support import ROOT, connect, quoted

TRANSFER = {"data": str(ROOT / "samples/transfer"), "english": "en.conllu", "spanish": "es.conllu",
            "dictionaries": "dictionary.tsv", "lexicon": "lexicon.tsv"}
AUDIT = {"data": str(ROOT / "samples/audit"), "source": "en.conllu",
         "references": "es.human.conllu", "systems": "es.system.conllu"}


@pytest.fixture
def old(small, request):
    small.db.close()
    fixture = ROOT / f"tests/fixtures/study-format-{getattr(request, 'param', 1)}.db.gz"
    small.path.write_bytes(gzip.decompress(fixture.read_bytes()))
    small.db = connect(small.path)
    small.db.execute("PRAGMA synchronous = OFF")
    return small


def contents(db):
    """The columns and rows of each table of results and each view."""
    found = {}
    for name in db.column("SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND "
                          "name GLOB 'gender_*' AND name <> 'gender_steps'"):
        columns = db.column("SELECT name FROM pragma_table_info(?)", name)
        found[name] = columns, db.rows(f"SELECT * FROM {name}")
    return found


def test_the_views_give_the_same_rows_before_and_after_another_run(old):
    before = contents(old.db)
    assert len(before) > 20 and all(rows for _, rows in before.values())
    old(name="new")
    for name, (columns, rows) in before.items():
        now = old.db.column("SELECT name FROM pragma_table_info(?)", name)
        assert now[:len(columns)] == columns
        mine = "" if name == "gender_published" else "WHERE +name = 'it'"
        assert old.db.rows(f"SELECT {', '.join(columns)} FROM {name} {mine}") == rows, name


@pytest.mark.parametrize("old", [2], indirect=True)
def test_every_studys_results_outlast_another_run_of_it(old):
    results = old.db.column("""
        SELECT DISTINCT t.name FROM gv_studies, sqlite_schema AS t, pragma_table_info(t.name) AS c
        WHERE t.name GLOB study || '_*' AND c.name = 'name' AND t.name <> study || '_steps'""")
    before = {name: old.db.rows(f"SELECT * FROM {name}") for name in results}
    assert all(before[name] for name in ("gender_summary", "transfer_examples", "audit_summary"))
    old(name="new")
    old.db.rows("SELECT gv_study('transfer', ?)", TRANSFER | {"name": "again"})
    old.db.rows("SELECT gv_study('audit', ?)", AUDIT | {"name": "anew"})
    for name, rows in before.items():
        now = old.db.rows(f"SELECT * FROM {name}")
        assert not rows or set(rows) <= {row[:len(rows[0])] for row in now}, name


def test_a_rerun_moves_the_old_run_and_keeps_what_the_user_added(old):
    old.db.executescript("""
        UPDATE it_feminine_map SET context = 'mine' WHERE form = 'il';
        ALTER TABLE gender_leaks ADD COLUMN verdict TEXT;
        UPDATE gender_leaks SET verdict = 'an article' WHERE context = 'la';
        CREATE INDEX my_index ON gender_leaks (verdict);
        CREATE VIEW my_view AS SELECT scheme, probe FROM gender_summary WHERE language = 'it'""")
    tables = {name: old.db.rows(f"SELECT * FROM {quoted(name)}")
              for name in old.db.column("SELECT name FROM gender_steps")}
    probes, verdicts = (old.db.rows(sql) for sql in (
        "SELECT * FROM my_view", "SELECT context FROM gender_leaks WHERE verdict NOTNULL"))
    assert old()["moved_to"] == "it_2"
    for name, rows in tables.items():
        assert old.db.rows(f"SELECT * FROM {name.replace('it_', 'it_2_', 1)}") == rows, name
    assert set(probes) < set(old.db.rows("SELECT * FROM my_view"))
    assert verdicts == old.db.rows(
        "SELECT context FROM gender_leaks INDEXED BY my_index WHERE verdict NOTNULL") != []
    assert old.db.value("SELECT count(*) FROM gender_figure1 WHERE name = 'it_2'") > 100
    assert old.db.value("PRAGMA integrity_check") == "ok"


def test_replacing_the_old_run_keeps_what_may_have_been_edited(old):
    old.db.run("UPDATE it_feminine_map SET context = 'mine' WHERE form = 'il'")
    old(replace=True)
    assert old.db.value("SELECT context FROM it_feminine_map_edited WHERE form = 'il'") == "mine"


def test_the_transfer_study_is_moved_too(old):
    before = {name: old.db.rows(f"SELECT * FROM transfer_{name}")
              for name in ("examples", "en", "ppmi", "run")}
    assert old.db.json("SELECT gv_study('transfer', ?)", TRANSFER)["moved_to"] == "transfer_2"
    for name in "en", "ppmi":
        assert old.db.rows(f"SELECT * FROM transfer_2_{name}") == before[name]
    for name, column in ("examples", "name"), ("run", "run"):
        assert old.db.rows(f"SELECT * FROM transfer_{name} WHERE {column} = 'transfer_2' "
                           "ORDER BY rowid") == [(*row, "transfer_2") for row in before[name]]
    assert old.db.rows("SELECT name, count(*) FROM transfer_distribution GROUP BY 1") == [
        (None, 7), ("transfer", 3), ("transfer_2", 3)]


def test_the_report_shows_it_and_changes_nothing(old):
    before = everything(old.db)
    page = connect(f"file:{old.path}?mode=ro", uri=True).value("SELECT gv_report()")
    gap = old.db.value("SELECT all_pairs_gap FROM gender_table1 WHERE scheme = 'original'")
    assert f"{gap:.3f}" in page and "Se vendió la casa" in page
    assert everything(old.db) == before
