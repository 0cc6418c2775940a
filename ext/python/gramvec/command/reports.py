"""gramvec report."""
from __future__ import annotations

import os
from pathlib import Path

from .. import studies
from .common import database, new_parser

ENDINGS = {".html": "html", ".csv": "csv", ".md": "markdown", ".tex": "latex", ".svg": "svg",
           ".txt": "text"}
SQLITE_MARK = b"SQLite format 3\0"


def save(text: str, path: Path) -> None:
    """A slip in the arguments must not overwrite a study."""
    if path.is_file():
        with path.open("rb") as old:
            if old.read(len(SQLITE_MARK)) == SQLITE_MARK:
                raise ValueError(f"{path} is a database; name another file for the report")
    path.write_text(text, encoding="utf-8")


def report(arguments: list[str]) -> None:
    parser = new_parser("report", "Writes a database's studies as a page, a table or a figure.")
    parser.add_argument("db", nargs="?", default="study.db", help="default: study.db")
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.add_argument("--format", choices=ENDINGS.values(),
                        help="default: by the output's ending, else html")
    parser.add_argument("--table", help="only this table or, with svg, this figure")
    parser.add_argument("--name", help="only this run")
    given = parser.parse_args(arguments)
    ending = os.path.splitext(given.output or "")[1].lower()
    with database(given.db, must_exist=True) as db:
        text = studies.report(db, format=given.format or ENDINGS.get(ending, "html"),
                              table=given.table, name=given.name).rstrip("\n")
    if given.output:
        save(text + "\n", Path(given.output))
    else:
        print(text)
