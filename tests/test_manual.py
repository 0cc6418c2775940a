"""Runs the manual's examples.

A page's ```sql blocks run in order in one database, in the sqlite3 shell, from a directory that
holds samples/, sql/ and build/. A ```text block right after one is its exact output, with headers.
A block that follows the line `<!-- not run -->` needs the reader's own files.
"""
import os
import re
import subprocess

import pytest

from support import BUILD, LIBRARY, ROOT, anchor_of, registered

PAGES = [ROOT / "README.md", *sorted((ROOT / "sql/manual").glob("*.md"))]
EXAMPLE = re.compile(r"(<!-- not run -->\n)?```sql\n(.*?)```\n(?:\s*```text\n(.*?)```)?", re.S)
END = "-- end of example --"


def examples(page):
    return [(sql, output) for skipped, sql, output in EXAMPLE.findall(page.read_text())
            if not skipped]


@pytest.mark.once
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.name)
def test_examples(page, tmp_path):
    for name, target in ("samples", ROOT / "samples"), ("sql", ROOT / "sql"), ("build", BUILD):
        (tmp_path / name).symlink_to(target)
    script = "".join(f"{sql}.print {END}\n" for sql, _ in examples(page))
    result = subprocess.run(
        [os.environ.get("SQLITE3", "sqlite3"), "-init", os.devnull, "-bail", "-header",
         "-cmd", f".load '{LIBRARY}'"], input=script, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    for (sql, expected), printed in zip(examples(page), result.stdout.split(END + "\n")):
        assert not expected or printed == expected, sql


def test_every_function_has_an_example(db):
    shown = " ".join(sql for page in PAGES for sql, _ in examples(page))
    assert registered(db) <= set(re.findall(r"gv_\w+", shown))


def anchors(page):
    return {anchor_of(heading) for heading in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


@pytest.mark.parametrize("page", [*PAGES, *ROOT.glob("[es]*/README.md")],
                         ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)
