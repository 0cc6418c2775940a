"""Users' text stays text in each of gv_report's formats."""
import re
import unicodedata
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from report_data import Page, Results, listed, report, rows

pytestmark = pytest.mark.host

MARKED = """<script>alert("x")&amp; | *it's* _a_ `b` [c](d) ~~e~~ \\ {f} $g^2$ #5% -- <b>"""
WORD_COLUMNS = {
    "gender_neighbours": "word query_word gender query_gender", "gender_pairs": "word1 word2",
    "gender_leaks": "context gender", "gender_models": "description statement",
    "gender_studies": "note corpus lexicon training version finished",
    "gender_means": "reduction_reason", "gender_correlations": "dataset",
    "transfer_distribution": "system", "transfer_examples": "english spanish",
    "transfer_accuracy": "task system baseline_name", "transfer_recall": "task system",
    "transfer_run": "name value", "compare_results": "model subset",
    "gv_study_inputs": "source hash",
}


def everything():
    return Results().gender("it").gender("de", "de").transfer().compare("a", "b").db


@pytest.fixture(scope="module")
def marked():
    db = everything()
    for table, columns in WORD_COLUMNS.items():
        for column in columns.split():
            db.run(f"UPDATE {table} SET {column} = ? || {column}", MARKED)
    return db


def examples(*texts):
    """A database whose table `examples` has these in its first column, and -0.25 under CT."""
    results = Results()
    for id, text in enumerate(texts):
        results.add("transfer_examples", name="transfer", id=id, english=text,
                    ct=-0.25, prior=-1e-9)
    results.db.execute("UPDATE transfer_examples SET english = CAST(english AS TEXT)")
    return results.db


def test_html(marked):
    page, clean = Page(report(marked)), Page(report(everything()))
    assert {element["tag"] for element in page.elements} == {
        element["tag"] for element in clean.elements}
    assert page.texts("b") == clean.texts("b")
    assert MARKED + "Made-up figures." in page.texts("p")
    assert MARKED + "La iglesia fue fundada por los jesuitas" in page.texts("td")


def test_each_svg_stands_alone(marked):
    for name in listed(marked, "svg"):
        run = "it" if name in ("effect", "figure1") else None
        root = ElementTree.fromstring(report(marked, "svg", name, run))
        assert root.tag == "{http://www.w3.org/2000/svg}svg" and root.get("font-family")
        shapes = [shape for shape in root.iter() if shape.tag.endswith(("rect", "circle"))]
        assert shapes and all(shape.get("fill") for shape in shapes)
        assert name in ("effect", "sweep") or MARKED in "".join(root.itertext())


@pytest.mark.parametrize("table", ["table3", "table5", "accuracy"])
def test_markdown_has_the_cells_of_the_csv(marked, table):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = Page(f"<main>{parser.render(report(marked, 'markdown', table))}</main>")
    expected = rows(marked, table)
    assert page.texts("th") == list(expected[0])
    assert page.texts("td") == [cell for row in expected for cell in row.values()]
    assert any(MARKED in cell for cell in page.texts("td"))


def test_csv_holds_no_formula():
    formulas = ["=1+1", "@x", "+a", "-a", "+1", "-1+2", "-",
                " =1", "\t=1", "\r=1", '="a,b"', "-inf"]
    others = ["-1", "-0.5", "-49%", "a=1", "a;=1", 'say "x", y', "two\nlines", "città"]
    db = examples(*formulas, *others)
    shown = rows(db, "examples")
    assert [row["English"] for row in shown] == ["'" + text for text in formulas] + others
    assert {(row["CT"], row["prior"]) for row in shown} == {("-0.250", "0.000")}
    assert '"a;=1"' in report(db, "csv", "examples")


def test_latex():
    assert report(examples("[a] *5% & #_{$}", "\\~^<|>`\"--''\n\nb"), "latex", "examples") == r"""
\begin{tabular}{lrr}
\hline
English & CT & prior \\
\hline
{[}a{]} {*}5\% \& \#\_\{\$\} & $-$0.250 & 0.000 \\
\textbackslash{}\textasciitilde{}\textasciicircum{}\textless{}\textbar{}\textgreater{}"""[1:] + (
        r"""\textasciigrave{}\texttt{\char34}-{}-'{}'  b & $-$0.250 & 0.000 \\
\hline
\end{tabular}
""")


def test_latex_rows_fill_their_columns(marked):
    first, *lines = report(marked, "latex", "table3", "it").splitlines()
    columns = len(re.fullmatch(r"\\begin\{tabular\}\{([lr]+)\}", first)[1])
    assert {len(re.split(r"(?<!\\)&", line)) for line in lines if " & " in line} == {columns}
    assert lines[-2].startswith(rf"\multicolumn{{{columns}}}") and "No reduction" in lines[-2]


@pytest.mark.parametrize("format", ["html", "csv", "markdown", "latex", "text"])
def test_control_characters_and_bad_bytes_are_replaced(format):
    db = examples(b"a\x1b[2J\x00\xff\xc2\x9bb", "two\r\nlines")
    shown = report(db, format, "examples")
    assert "2J���b" in shown
    assert format in ("html", "csv") or "two  lines" in shown


def width(text):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


def test_text_is_padded_for_a_terminal():
    lines = report(examples("図書館", "città", "a"), "text", "examples").splitlines()
    assert lines[0].split() == ["English", "CT", "prior"] and len(lines) == 4
    assert len(set(map(width, lines))) == 1


@pytest.mark.parametrize("format", ["text", "latex"])
def test_a_lone_sweep_is_as_narrow_as_on_the_page(format):
    shown = report(everything(), format, "sweep")
    assert "language de" in shown and "2 seeds" in shown and "tokens" not in shown


def test_a_run_as_text():
    db = everything()
    text = report(db, "text", name="de")
    assert text.startswith("Grammatical gender in German\n====") and "Italian" not in text
    assert "Table 4." in text and "Figure 1." not in text and "gv_train" not in text
    assert all(width(line) <= 120 and line == line.rstrip() for line in text.splitlines())
    assert all(row[column] in text for row in rows(db, "table4", "de")
               for column in ("gap", "95% interval", "reduction"))
