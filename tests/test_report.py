"""The HTML report and its tables, made from the demo's database."""
import csv
import html.parser
import io
import math
import shutil
import sqlite3
import subprocess

import pytest

from support import BUILD, ROOT, connect

pytestmark = pytest.mark.once
HOSTILE = '<script>alert("x")</script> & | *it\'s*, <b>'


class Page(html.parser.HTMLParser):
    VOID = {"meta"}

    def __init__(self, source):
        super().__init__()
        self.open, self.elements, self.text = [], [], ""
        self.feed(source)
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag not in self.VOID:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data + " "

    def all(self, tag):
        return [attributes for name, attributes in self.elements if name == tag]


def report(*arguments, check=True):
    result = subprocess.run(["sh", ROOT / "sql/report/report.sh", *arguments],
                            capture_output=True, text=True)
    assert (result.returncode == 0) == check, result.stderr
    return result.stdout if check else result.stderr


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "demo.db"
    subprocess.run(["make", "-s", "demo", f"BUILD={BUILD}", f"DEMO_DB={path}"], cwd=ROOT,
                   check=True, capture_output=True)
    return path


@pytest.fixture
def copy(demo, tmp_path):
    return shutil.copy(demo, tmp_path / "it's a study.db")


def test_the_demo_ends_with_a_self_contained_page(demo):
    page = Page(demo.with_suffix(".html").read_text())
    db = connect(demo)
    for title in ["Table 1.", "Table 2.", "Table 3.", "Table 4.", "Table 6.", "Table 7.",
                  "Figure 1.", "The worst leaks", "How each model was made", "periphrastic",
                  db.value("SELECT spanish FROM transfer_examples LIMIT 1")]:
        assert title in page.text
    gap = db.value("SELECT gap FROM gender_effects WHERE model = 'it_original'")
    assert f"{gap:.3f}" in page.text
    assert len(page.all("ins")) - 1 == db.value("SELECT sum(came) FROM gender_table5")
    links = [attributes.get("href", attributes.get("src")) for _, attributes in page.elements]
    ids = {"#" + attributes["id"] for _, attributes in page.elements if "id" in attributes}
    assert set(filter(None, links)) == ids


def test_figure_1_has_log_axes(demo):
    ranks = connect(demo).rows("SELECT original_rank, debiased_rank FROM gender_figure1")
    decades = math.ceil(math.log10(max(map(max, ranks))))
    points = [(float(point["cx"]) - 70, 410 - float(point["cy"]))
              for point in Page(report(demo)).all("circle") if point["r"] == "2.6"]
    for axis in 0, 1:
        assert sorted(point[axis] for point in points) == pytest.approx(
            sorted(400 * math.log10(rank[axis]) / decades for rank in ranks), abs=0.06)


def test_words_from_the_data_stay_text(copy, demo):
    db = connect(copy)
    for table, columns in {
        "gender_neighbours": "word query_word gender query_gender",
        "gender_pairs": "word1 word2", "gender_leaks": "context gender",
        "gender_studies": "note corpus lexicon training version finished",
        "gender_models": "description statement", "gender_correlations": "dataset",
        "transfer_distribution": "system", "transfer_examples": "english spanish",
        "transfer_run": "name value",
    }.items():
        for column in columns.split():
            db.run(f"UPDATE {table} SET {column} = ? || {column}", HOSTILE)
    db.run("UPDATE gender_models SET scheme = ? WHERE scheme = 'neutral'", HOSTILE)
    db.model(HOSTILE)
    page, clean = Page(report(copy)), Page(report(demo))
    assert HOSTILE in page.text and not page.all("script")
    assert len(page.all("b")) == len(clean.all("b"))
    assert {row["word"] for row in csv.DictReader(io.StringIO(report(copy, "csv", "table5")))} == {
        HOSTILE + word for word in connect(demo).column("SELECT query_word FROM gender_table5")}
    assert r"""\<script>alert\("x")\</script> \& \| \*it's\*""" in report(copy, "markdown", "leaks")


def test_it_shows_the_parts_that_are_there(copy, tmp_path):
    db = connect(copy)
    for kind, name in db.rows("SELECT type, name FROM sqlite_master WHERE name GLOB 'gender_*'"
                              " AND type IN ('table', 'view')"):
        db.execute(f"DROP {kind} {name}")
    text = Page(report(copy)).text
    assert "passives" in text and "it_original" in text and "Table 4" not in text
    sqlite3.connect(tmp_path / "other.db").execute("CREATE TABLE unrelated(x)")
    assert "no study results" in Page(report(tmp_path / "other.db")).text


def test_each_table_as_csv_and_markdown(demo):
    names = [line.split()[0] for line in report(demo, "csv").splitlines()]
    assert {"effect", "table4", "figure1", "passives"} <= set(names)
    rows = list(csv.DictReader(io.StringIO(report(demo, "csv", "effect"))))
    assert [float(row["probe"]) for row in rows] == pytest.approx(connect(demo).column(
        "SELECT probe FROM gender_summary WHERE seed = 1"), abs=0.0051)
    lines = report(demo, "markdown", "effect").splitlines()
    assert [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]] == [
        list(row.values()) for row in rows]


def test_mistakes_are_named(demo, tmp_path):
    assert "no database" in report(tmp_path / "absent.db", check=False)
    assert "no table 'table9'" in report(demo, "csv", "table9", check=False)
    assert "markdown or csv" in report(demo, "pdf", check=False)
    assert list(tmp_path.iterdir()) == []
