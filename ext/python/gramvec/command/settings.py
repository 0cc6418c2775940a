"""A study's settings as flags. gv_help lists them, so a new study or setting needs no code here."""
from __future__ import annotations

import argparse
import json
import os
from pathlib import Path
from typing import Any

CALLBACKS = ("progress", "on_progress", "on_task")


def _json_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise argparse.ArgumentTypeError("""it takes a JSON object, such as '{"dim": 50}'""")
    return value


def add_flag(parser: argparse.ArgumentParser, setting: dict[str, Any]) -> None:
    kind, meaning = setting["type"], setting["meaning"]
    if setting["range"] == "required":
        meaning += " (required)"
    elif setting["default"] not in (None, False):
        meaning += f" (default: {json.dumps(setting['default'])})"
    several = {"nargs": "+", "action": "extend"}
    forms: dict[str, dict[str, Any]] = {
        "boolean": {"action": argparse.BooleanOptionalAction},
        "integer": {"type": int, "metavar": "N"},
        "object": {"type": _json_object, "metavar": "JSON"},
        "words": {**several, "metavar": "WORD"},
        "text": {"metavar": "TEXT"},
        "name": {"metavar": "NAME"}}
    form = forms.get(kind, {**several, "metavar": "[LABEL=]FILE"} if kind.endswith(" list") else
                     {"metavar": "FILE"})
    parser.add_argument("--" + setting["name"].replace("_", "-"), dest=setting["name"],
                        help=meaning.replace("%", "%%"), **form)


def _labelled(items: list[str]) -> list[str] | dict[str, str]:
    """`LABEL=FILE` labels a file, unless a file has that very name."""
    parts = [item.partition("=") if "=" in item and not os.path.exists(item) else (item, "", item)
             for item in items]
    if not any(equals for _, equals, _ in parts):
        return items
    labelled = {label if equals else os.path.basename(path): path for label, equals, path in parts}
    if len(labelled) < len(items):
        raise ValueError(f"two files have one label among {' '.join(items)}")
    return labelled


def from_flags(given: argparse.Namespace, declared: list[dict[str, Any]]) -> dict[str, Any]:
    settings = {}
    for setting in declared:
        value = getattr(given, setting["name"], None)
        if value and setting["type"] == "words":
            value = [word for words in value for word in words.split(",") if word]
        elif value and setting["type"].endswith(" list"):
            value = _labelled(value)
        if value is not None and value != []:
            settings[setting["name"]] = value
    return settings


def from_file(path: str | Path) -> dict[str, Any]:
    try:
        return _json_object(Path(path).read_text(encoding="utf-8-sig"))
    except (argparse.ArgumentTypeError, UnicodeError) as error:
        raise ValueError(f"{path} is not a JSON object of settings in UTF-8") from error
