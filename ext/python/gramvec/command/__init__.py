"""The `gramvec` command. Results go to standard output, and progress and errors to standard error.

It exits with 0, with 1 after an error, with 2 for a wrong command line, and with 130 after Ctrl-C.
"""
from __future__ import annotations

import argparse
import io
import os
import signal
import sqlite3
import sys
from typing import Callable, Sequence

from . import demo, reference, reports, shards, studies, translation
from .common import scalar

COMMANDS: dict[str, tuple[Callable[[list[str]], None], str]] = {
    "demo": (demo.demo, "run both papers' studies on the model-written samples"),
    "study": (studies.study, "run a study; by default, grammatical gender in your corpus"),
    "compare": (studies.compare, "score vector files side by side"),
    "translate": (translation.translate, "translate English sentences"),
    "audit": (studies.audit, "find what became of a text's passives in its translations"),
    "report": (reports.report, "write a database's studies as a page, a table or a figure"),
    "parse": (shards.parse, "parse text with spaCy, as CoNLL-U"),
    "count": (shards.count, "count the dependency triples of treebanks"),
    "shell": (reference.shell, "open the sqlite3 shell with gramvec loaded"),
    "help": (reference.help_, "list the SQL functions, tables and studies, or describe one"),
}


def _parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  {name:<11}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="gramvec", formatter_class=argparse.RawDescriptionHelpFormatter,
        usage="gramvec [--version] COMMAND ...",
        description=f"Grammar in word vectors and in translation, as SQL.\n\ncommands:\n{listed}",
        epilog="`gramvec COMMAND --help` describes each.")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("command", nargs="?", choices=COMMANDS, help=argparse.SUPPRESS)
    return parser


def _run(arguments: list[str]) -> None:
    parser = _parser()
    given = parser.parse_args(arguments[:1])
    if given.version:
        print("gramvec", scalar("SELECT gv_version()"))
    elif given.command:
        COMMANDS[given.command][0](arguments[1:])
    else:
        parser.print_help(sys.stderr)
        parser.exit(2)
    sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        print("gramvec: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:  # as under `head`; Python would fail again in flushing at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (sqlite3.Error, OSError, ImportError, ValueError, RuntimeError) as error:
        print(f"gramvec: {error}", file=sys.stderr)
        return 1
    return 0
