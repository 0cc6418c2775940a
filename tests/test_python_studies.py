"""gramvec.study and gramvec.report."""
import html
import json
import os
import signal

import pytest

import gramvec
from studies import results, sample_lines


@pytest.fixture
def connection(small, package_library):
    db = gramvec.connect(small.path)
    db.execute("PRAGMA synchronous = OFF")
    yield db
    db.close()


def test_a_study_of_a_corpus_that_was_just_inserted(small, connection, capsys):
    pytest.importorskip("tqdm")
    connection.execute("CREATE TABLE corpus (text)")
    connection.executemany("INSERT INTO corpus VALUES (?)", zip(sample_lines()))
    settings = json.loads(small.settings(corpus="corpus", name="mine", note="<b>mine</b>"))
    study = gramvec.study(connection, "gender", **settings)
    steps = len(study["made"]) + 1
    assert study["name"] == "mine" and f"{steps}/{steps}" in capsys.readouterr().err
    page = gramvec.report(connection)
    assert html.escape(study.report()) in study._repr_html_()
    assert html.escape(page) in page._repr_html_()
    assert "&lt;b&gt;mine" in page
    assert study.report(format="markdown", table="effect")._repr_markdown_()
    assert study.report(format="svg", table="effect")._repr_svg_()
    assert study.report(format="csv", table="effect")._repr_html_() is None
    connection.close()
    small()
    assert results(small.db, "mine") == results(small.db, "it")


def test_ctrl_c_stops_it_and_the_same_call_goes_on(small, connection):
    def press(done, planned, table):
        if table == "it_feminine":
            os.kill(os.getpid(), signal.SIGINT)

    connection.create_function("press", 3, press)
    settings = json.loads(small.settings())
    with pytest.raises(KeyboardInterrupt):
        gramvec.study(connection, "gender", on_progress="press", **settings)
    assert "gv" not in [row[1] for row in connection.execute("PRAGMA database_list")]
    study = gramvec.study(connection, "gender", progress=False, **settings)
    assert study["reused"][-1] == "it_original" and study["made"][0] == "it_feminine"
