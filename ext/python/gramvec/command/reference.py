"""gramvec help and gramvec shell."""
from __future__ import annotations

import argparse
import json
import os
import shutil
import textwrap

from ..loading import loadable_path
from .common import new_parser, rows

NO_SHELL = """\
there is no sqlite3 shell on the PATH. Install it with one of
  apt install sqlite3
  conda install -c conda-forge sqlite
  brew install sqlite"""


def _indented(text: str) -> str:
    return textwrap.fill(text, shutil.get_terminal_size().columns, initial_indent=" " * 6,
                         subsequent_indent=" " * 6)


def help_(arguments: list[str]) -> None:
    parser = new_parser("help", "Lists the SQL functions, tables and studies, or describes one.")
    parser.add_argument("name", nargs="?", help="such as gv_train or gender")
    name = parser.parse_args(arguments).name
    found = rows(f"SELECT signature, summary, options FROM gv_help({'?' if name else ''})",
                 *([name] if name else []))
    for signature, summary, options in found:
        print(signature, _indented(summary), sep="\n")
        for option in json.loads(options or "[]") if name else []:
            default = option["default"]
            facts = [option["type"], option["range"],
                     None if default is None else f"default {json.dumps(default)}"]
            print(f"\n  {option['name']} ({'; '.join(filter(None, facts))})")
            print(_indented(option["meaning"]))


def shell(arguments: list[str]) -> None:
    parser = new_parser("shell", "Opens the sqlite3 shell with gramvec loaded.")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="[DATABASE] [SQL ...]",
                        help="passed on to sqlite3, as its own options are")
    if arguments[:1] in (["-h"], ["--help"]):
        parser.parse_args(arguments)
    program = shutil.which("sqlite3")
    if not program:
        raise FileNotFoundError(NO_SHELL)
    escaped = loadable_path().replace("\\", "\\\\").replace('"', '\\"')
    os.execv(program, [program, "-cmd", f'.load "{escaped}"', *arguments])
