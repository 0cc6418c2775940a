"""What gv_report shows, held to the database. test_report_formats.py has how it is written."""
import gzip
import math
import sqlite3
from xml.etree import ElementTree

import pytest

from report_data import FOLDER, REASON, SYSTEMS, TASKS, Page, Results, listed, report, rows
from support import ROOT, connect

SVG = "{http://www.w3.org/2000/svg}"
RELEASED_TABLES = """effect seeds table1 table2 table3 table4 table5 table6 table7 figure1 leaks
    models passives accuracy examples translation_run stored""".split()


@pytest.fixture
def results():
    return Results().gender("it").transfer().compare()


def numbers(cell):
    return [float(part.strip("[%] ")) / (100 if "%" in part else 1) for part in cell.split(",")
            if part]


def figure(db, table, name=None):
    return ElementTree.fromstring(report(db, "svg", table, name))


@pytest.mark.parametrize("table, source, columns", [
    ("effect", "gender_means", {
        "gap": "all_pairs_gap", "95% interval": "all_pairs_low, all_pairs_high", "probe": "probe",
        "probe 95% interval": "probe_low, probe_high", "reduction": "all_pairs_reduction",
        "reduction 95% interval": "all_pairs_reduction_low, all_pairs_reduction_high",
        "seeds": "seeds"}),
    ("table4", "gender_means WHERE scheme <> 'leace'", {
        "same": "same", "different": "different", "gap": "gap", "95% interval": "gap_low, gap_high",
        "paired drop": "paired_drop", "its 95% interval": "drop_low, drop_high",
        "reduction": "reduction", "reduction 95% interval": "reduction_low, reduction_high"}),
    ("table7", "gender_induction GROUP BY rtrim(model, '_2') ORDER BY min(rowid)", {
        "precision": "avg(precision)", "precision range": "min(precision), max(precision)",
        "seeds": "count(*)"}),
    ("accuracy", "transfer_accuracy", {
        "value": "value", "coverage": "coverage", "its value": "baseline",
        "second value": "second_baseline"}),
    ("recall", "transfer_recall", {"items": "items", "recall": "recall"}),
    ("compare", "compare_results", {
        "rho": "rho", "coverage": "coverage", "pair gap": "pair_gap", "noun gap": "noun_gap",
        "noun coverage": "noun_coverage", "95% interval": "low, high", "probe": "probe"}),
])
def test_tables_hold_the_stored_figures(results, table, source, columns):
    shown = rows(results.db, table)
    for heading, expressions in columns.items():
        stored = results.db.rows(f"SELECT {expressions} FROM {source}")
        assert len(shown) == len(stored) > 0
        for row, values in zip(shown, stored):
            coarse = "%" in row[heading] or "probe" in heading
            assert numbers(row[heading]) == pytest.approx(
                [] if None in values else list(values), abs=501e-5 if coarse else 501e-6), heading


def test_the_page_is_whole_and_stands_alone(results):
    results.db.model("mine")
    page = Page(report(results.db))
    assert page.texts("h2") == ["Grammatical gender in Italian", "English passives in Spanish",
                                "Models compared", "Other stored tables"]
    assert set(listed(results.db)) == {*RELEASED_TABLES, "recall", "compare"}
    assert page.texts("h3") == [line[17:] for line in report(results.db, "csv").splitlines()]
    assert len(page.all("svg")) == len(listed(results.db, "svg")) == 4
    links = {element.get("href", element.get("src")) for element in page.elements} - {None}
    assert links == {"#" + element["id"] for element in page.elements if "id" in element}
    assert len(page.all("ins")) == len(page.all("del")) == 1
    for words in ["means over 2 seeds", "(W−B)/(1−B)", "hash 0f0f", "871 of 999", "5 of 6",
                  "1234 of 2000", "75%", *SYSTEMS, *TASKS]:
        assert words in page.text
    gaps = dict(results.db.rows("SELECT scheme, all_pairs_gap FROM gender_means"))
    assert page.texts("b")[:3] == ["neutral", f"{gaps['original']:.3f}", f"{gaps['neutral']:.3f}"]


def test_a_missing_reduction_has_its_reason_as_a_footnote(results):
    page = Page(report(results.db, table="table3"))
    assert page.texts("h3") == ["Table 3. Projecting gender out of finished vectors"]
    assert page.texts("td").count("–a") == 1
    assert page.texts("p")[-1] == f"a No reduction is given: {REASON}"


def test_figure_1_has_log_axes_and_a_control(results):
    panels = figure(results.db, "figure1").findall(SVG + "g")
    assert len(panels) == 2
    for panel, left, after in zip(panels, (76, 482), ("debiased_rank", "control_rank")):
        points = [(float(point.get("cx")) - left, 341 - float(point.get("cy"))) for point in panel]
        ranks = results.db.rows(f"SELECT original_rank, {after} FROM gender_figure1")
        expected = [tuple(round(330 * math.log10(rank) / 5, 1) for rank in pair) for pair in ranks]
        assert sorted(points) == [pytest.approx(point) for point in sorted(expected)]
    results.db.execute("DELETE FROM gender_ranks WHERE model GLOB '*_2'")
    assert len(figure(results.db, "figure1").findall(SVG + "g")) == 1
    assert "no second seed as a control" in report(results.db)


def test_bars_are_to_scale(results):
    gaps = results.db.column("SELECT all_pairs_gap FROM gender_means")
    widths = [float(bar.get("width")) for bar in figure(results.db, "effect").iter(SVG + "rect")]
    unit = max(widths[:len(gaps)]) / max(gaps)
    assert unit > 100
    assert widths[:len(gaps)] == pytest.approx([abs(gap) * unit for gap in gaps], abs=0.15)


def test_runs_lie_side_by_side_under_one_sweep():
    db = Results().gender("small", dim=50).gender("large", dim=300).db
    page = Page(report(db))
    assert page.texts("h2") == ["Grammatical gender across the runs",
                                "Grammatical gender in Italian: small",
                                "Grammatical gender in Italian: large"]
    sweep = rows(db, "sweep")
    assert [row["differs in"] for row in sweep] == ["dim 50", "dim 300"]
    for column, scheme in ("gap before", "original"), ("gap after", "neutral"):
        assert [float(row[column]) for row in sweep] == pytest.approx(db.column(
            "SELECT all_pairs_gap FROM gender_means WHERE scheme = ? ORDER BY rowid", scheme),
            abs=5e-4)
    assert len(list(figure(db, "sweep").iter(SVG + "rect"))) == 8
    assert rows(db, "effect") == rows(db, "effect", "small") + rows(db, "effect", "large")
    assert Page(report(db, name="large")).texts("section") == page.texts("section")[2:]
    error = db.error("SELECT gv_report(?)", {"format": "svg", "table": "effect"})
    assert "one of small, large" in error
    assert report(db, "svg", "effect", "large") in report(db)


@pytest.mark.parametrize("other, differences", [
    ({"corpus": "novels.txt"}, ["corpus it-modern.txt.zst", "corpus novels.txt"]),
    ({"hash": "ab"}, [f"corpus it-modern.txt.zst, hash {hash}" for hash in ("0f" * 8, "ab")]),
    ({"language": "de"}, ["language it", "language de"]),
    ({}, ["", ""]),
])
def test_the_sweep_names_only_what_differs(other, differences):
    db = Results().gender("a").gender("b", **other).db
    assert [row["differs in"] for row in rows(db, "sweep")] == differences


def test_gaps_of_two_kinds_are_told_apart():
    db = Results().gender("old").gender("new").db
    db.execute("UPDATE gender_studies SET gap_is_ratio = 0 WHERE name = 'old'")
    assert ["difference of means" in row["gap note"] for row in rows(db, "sweep")] == [True, False]
    assert "difference of means" in report(db, name="old")
    assert "difference of means" not in report(db, name="new")


def test_another_system_joins_table_5(results):
    results.add("transfer_distribution", name="other", system="Helsinki-NLP/opus-mt", published=0)
    assert [row["system"] for row in rows(results.db, "passives", "transfer")] == [
        "DeepL", SYSTEMS[0], "Helsinki-NLP/opus-mt"]
    assert Page(report(results.db)).texts("h2").count("English passives in Spanish") == 1
    assert "opus-mt" in report(results.db, "text", name="other")


def test_format_1_is_shown_by_its_first_seed(results):
    gaps = results.db.column("SELECT gap FROM gender_effects WHERE model NOT GLOB '*_2'")
    db = results.as_format_1().db
    assert [float(row["gap"]) for row in rows(db, "effect", "it")] == pytest.approx(gaps, abs=5e-4)
    assert set(listed(db)) == set(RELEASED_TABLES) - {"stored"}
    text = Page(report(db)).text
    assert "difference of means" in text and "one seed" in text and "stored no interval" in text


def test_a_database_of_the_first_release(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures/study-format-1.db.gz").read_bytes()))
    db = connect(f"file:{path}?mode=ro", uri=True)
    assert [float(row["gap"]) for row in rows(db, "effect")] == pytest.approx(
        db.column("SELECT all_pairs_gap FROM gender_summary WHERE seed = 1"), abs=5.01e-4)
    assert db.value("SELECT corpus FROM gender_studies").rpartition("/")[0] not in report(db)


@pytest.mark.parametrize("format_1", [False, True])
def test_no_folder_is_shown(results, format_1, tmp_path):
    (tmp_path / "secret").mkdir()
    (tmp_path / "secret/mine.vec").write_text("1 2\na 1 0\n")
    results.add("transfer_distribution", name="other", system=f"{FOLDER}/parsed", published=0)
    db = (results.as_format_1() if format_1 else results).db
    db.execute(f"CREATE VIRTUAL TABLE mine USING gv_vectors(file='{tmp_path}/secret/mine.vec')")
    shown = report(db) + "".join(report(db, "csv", table) for table in listed(db))
    assert "secret" not in shown and "neil" not in shown
    for name in "it-modern.txt.zst", "it.tsv", "mine.vec", "en-es.tsv, 51 entries", "parsed":
        assert name in shown


def test_models_are_told_apart_without_their_folders():
    db = Results().compare("/a/v.bin", "b/v.bin", "w/ subwords").db
    assert [row["model"] for row in rows(db, "compare")][:3] == [
        "v.bin (1)", "v.bin (2)", "w/ subwords"]


def test_it_shows_the_parts_that_are_there(results, db):
    assert "no study results" in Page(report(db)).text and listed(db) == []
    db.execute("CREATE TABLE compare_results AS SELECT 'mine' AS model")
    assert "no study results" in report(db, "text")
    for table in "gender_means", "gender_ranks", "gender_pairs", "transfer_run", "compare_results":
        results.db.execute(f"DROP TABLE {table}")
    assert {"effect", "passives"} <= set(listed(results.db))
    assert not {"figure1", "translation_run", "compare"} & set(listed(results.db))


def test_it_only_reads_and_runs_no_view(tmp_path):
    writer = Results(tmp_path / "s.db").gender("it").db
    page = report(writer)
    writer.executescript("""DROP VIEW gender_schemes;
        CREATE VIEW gender_schemes AS SELECT json('[');
        DROP TABLE transfer_run;
        CREATE VIEW transfer_run AS SELECT json('[') AS name, '' AS value""")
    before = (tmp_path / "s.db").read_bytes()
    db = connect(f"file:{tmp_path}/s.db?mode=ro", uri=True, query_only=True)
    db.execute("BEGIN")
    assert db.column("SELECT gv_report() FROM gender_pairs LIMIT 2") == [page] * 2
    assert db.rows("SELECT * FROM sqlite_temp_master") == [] and db.in_transaction
    assert (tmp_path / "s.db").read_bytes() == before


def test_it_sees_the_open_transaction(results):
    results.db.executescript("BEGIN; UPDATE gender_studies SET note = 'Not yet committed'")
    assert "Not yet committed" in report(results.db) and results.db.in_transaction


def test_the_host_can_stop_it(results):
    calls = []
    results.db.set_progress_handler(lambda: calls.append(1), 1)
    report(results.db)
    late = len(calls) // 2
    results.db.set_progress_handler(lambda: calls.append(1) or len(calls) > late, 1)
    calls.clear()
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        results.db.rows("SELECT gv_report() FROM gender_pairs WHERE id NOTNULL")


@pytest.mark.parametrize("options, message", [
    ({"format": "csv", "table": "table9"},
     "no table 'table9' to report; choose from effect, "),
    ({"format": "svg", "table": "table4"},
     "no figure 'table4' to report; choose from effect, "),
    ({"table": "passives", "name": "it"}, "no table 'passives'"),
    ({"name": "fr"}, "no run 'fr' to report; choose from it, transfer, compare"),
    ({"format": "pdf"}, "html, csv, markdown, latex, svg, text"),
])
def test_mistakes_are_named(results, options, message):
    assert message in results.db.error("SELECT gv_report(?)", options)
