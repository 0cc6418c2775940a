"""make report, make table and report.sh."""
import os
import resource
import shutil
import signal
import sqlite3
import subprocess

import pytest

from report_data import Page, Results, report
from support import LIBRARY, ROOT, connect, make

pytestmark = [pytest.mark.once, pytest.mark.host]
AWKWARD = "it's a \"`touch x`\" $(shell touch x) $HOME \\n; 100%"
# How a page of 0.1.0 starts.
RELEASED_PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<style></style></head><body>
<header><h1>Study report</h1></header><nav>
"""


@pytest.fixture
def thesis(tmp_path):
    Results(tmp_path / "thesis.db").gender("it").db.close()
    return tmp_path / "thesis.db"


def script(*arguments, check=True, **options):
    result = subprocess.run(
        ["sh", ROOT / "sql/report/report.sh", *arguments], text=True, stderr=subprocess.PIPE,
        env={**os.environ, "GRAMVEC_LIBRARY": str(LIBRARY)},
        **{"stdout": subprocess.PIPE, **options})
    assert (result.returncode == 0) == check, result.stderr
    return result.stdout if check else result.stderr


def test_the_script_prints_what_gv_report_gives(thesis):
    before, db = thesis.read_bytes(), connect(thesis)
    assert script(thesis) == report(db)
    assert script(thesis, "csv") == report(db, "csv")
    assert script("-n", "it", thesis, "latex", "table4") == report(db, "latex", "table4")
    assert thesis.read_bytes() == before and list(thesis.parent.iterdir()) == [thesis]


def test_a_path_is_only_a_path(thesis, tmp_path):
    database = thesis.rename(tmp_path / f"{AWKWARD}.db")
    page, other = tmp_path / f"{AWKWARD}.html", tmp_path / f"{AWKWARD} 2"
    assert str(page) in make("report", f"DB={database}")
    make("report", f"DB={database}", f"REPORT={other}")
    assert page.read_text() == other.read_text() == report(connect(database))
    assert make("table", f"DB={database}", "TABLE=table4") == report(
        connect(database), "markdown", "table4")
    assert AWKWARD in make("table", f"DB={database}", f"TABLE={AWKWARD}", "NAME=it", check=False)
    for name in "-readonly", "file:x?mode=memory", ":memory:":
        shutil.copy(database, tmp_path / name)
        assert "Italian" in script("--", name, "text", cwd=tmp_path)
    assert not (ROOT / "x").exists() and not (tmp_path / "x").exists()


def test_only_gramvecs_own_page_is_replaced(thesis):
    page = thesis.with_suffix(".html")
    page.write_text("<!DOCTYPE html>\n<h1>Study report</h1> My thesis")
    error = make("report", f"DB={thesis}", check=False)
    assert f"'{page}' is not a page that gramvec wrote" in error
    assert page.read_text().endswith("My thesis")
    for other in thesis, thesis.parent:
        assert "not a page that gramvec wrote" in script("-o", other, thesis, check=False)
    page.write_text(RELEASED_PAGE)
    page.chmod(0o600)
    for _ in range(2):
        script("-o", "", thesis)
    assert "Italian" in Page(page.read_text()).text and page.stat().st_mode & 0o777 == 0o600


def test_a_full_disk_keeps_the_old_page(thesis):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    page = thesis.with_suffix(".html")
    page.write_text(RELEASED_PAGE)
    error = script("-o", page, thesis, check=False, preexec_fn=fill_the_disk)
    assert "could not be written" in error
    assert page.read_text() == RELEASED_PAGE and set(thesis.parent.iterdir()) == {thesis, page}
    with open(thesis.parent / "out", "w") as out:
        assert "disk full" in script(thesis, check=False, stdout=out, preexec_fn=fill_the_disk)


def test_a_killed_write_is_rolled_back(thesis, tmp_path):
    page, db = script(thesis), sqlite3.connect(thesis, isolation_level=None)
    db.executescript("""PRAGMA cache_size = 1; BEGIN; DELETE FROM gender_studies;
        CREATE TABLE filler AS SELECT zeroblob(500000)""")
    for ending in "", "-journal":
        shutil.copy(f"{thesis}{ending}", tmp_path / f"killed.db{ending}")
    reader = subprocess.run([os.environ.get("SQLITE3", "sqlite3"), "-readonly", "killed.db",
                             f".load '{LIBRARY}'", "SELECT gv_report('{}')"],
                            cwd=tmp_path, capture_output=True, text=True)
    # A newer SQLite meets the journal while it parses the statement, before gramvec is called.
    assert ("readonly database" if reader.stderr.startswith("Parse error")
            else "open it once with write access") in reader.stderr
    assert script(tmp_path / "killed.db") == page
    assert not (tmp_path / "killed.db-journal").exists()


def test_mistakes_are_named(thesis, tmp_path):
    assert "no database" in script(tmp_path / "absent.db", check=False)
    assert "no table 'table9'" in script(thesis, "csv", "table9", check=False)
    assert "not a database" in script("-o", tmp_path / "page.html", __file__, check=False)
    assert list(tmp_path.iterdir()) == [thesis]


def test_the_demo_ends_with_its_page(thesis):
    make("-o", "demo-gender", "-o", "demo-transfer", "demo", f"DEMO_DB={thesis}")
    assert thesis.with_suffix(".html").read_text() == report(connect(thesis))
