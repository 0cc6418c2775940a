"""The commands that call gv_study."""
from __future__ import annotations

import argparse
import json
import sys
from typing import Any

from ..studies import run_study
from . import settings as flags
from .common import add_scheduler, database, new_parser, rows
from .reports import ENDINGS


def _parser(command: str, summary: str, default_db: str) -> argparse.ArgumentParser:
    parser = new_parser(command, summary)
    parser.add_argument("--db", default=default_db,
                        help=f"the database to fill, or to go on with (default: {default_db})")
    parser.add_argument("--settings", metavar="FILE", help="a JSON object of the settings below, "
                        "which the flags override")
    parser.add_argument("--format", choices=ENDINGS.values(), default="text",
                        help="of the findings")
    parser.add_argument("--table", help="print only this table or figure of the findings")
    parser.add_argument("--quiet", action="store_true", help="show no progress")
    add_scheduler(parser)
    return parser


def _settings(given: argparse.Namespace, declared: list[dict[str, Any]]) -> dict[str, Any]:
    settings = flags.from_file(given.settings) if given.settings else {}
    for name, value in flags.from_flags(given, declared).items():
        is_object = name in ("training", "reading") and isinstance(settings.get(name), dict)
        settings[name] = {**settings[name], **value} if is_object else value
    return settings


def _run(command: str, study: str, arguments: list[str], default_db: str = "study.db",
         positional: str | None = None) -> None:
    studies = {name: (summary, options) for name, summary, options in rows(
        "SELECT name, summary, options FROM gv_help() WHERE kind = 'study'")}
    summary, options = studies.get(study, ("", "[]"))
    parser = _parser(command, summary, default_db)
    if command.startswith("study"):
        parser.epilog = f"`gramvec study NAME` runs any of: {', '.join(studies)}."
    if study not in studies:
        parser.error(f"there is no study '{study}'; choose from {', '.join(studies)}")
    declared = [each for each in json.loads(options) if each["name"] not in flags.CALLBACKS]
    for setting in declared:
        if setting["name"] == positional:
            parser.add_argument(positional, nargs="*", metavar="[LABEL=]FILE",
                                help=setting["meaning"])
        else:
            flags.add_flag(parser, setting)
    given = parser.parse_intermixed_args(arguments)
    settings = _settings(given, declared)
    missing = [each["name"] if each["name"] == positional else "--" + each["name"].replace("_", "-")
               for each in declared if each["range"] == "required" and each["name"] not in settings]
    if missing:
        parser.error(f"the {study} study needs {', '.join(missing)}")
    with database(given.db) as db:
        result = run_study(db, study, {**settings, "progress": not given.quiet}, given.scheduler)
        if given.quiet:
            sys.stderr.writelines(f"{note}\n" for note in result["notes"])
        print(result.report(format=given.format, table=given.table).rstrip("\n"))


def study(arguments: list[str]) -> None:
    if arguments and not arguments[0].startswith("-"):
        _run(f"study {arguments[0]}", arguments[0], arguments[1:])
    else:
        _run("study", "gender", arguments)


def compare(arguments: list[str]) -> None:
    _run("compare", "compare", arguments, ":memory:", "vectors")


def audit(arguments: list[str]) -> None:
    _run("audit", "audit", arguments)
