"""Raw English to translated sentences: spaCy parses, and gv_generate does the rest."""
from __future__ import annotations

import json
import sqlite3
import uuid
import warnings
from typing import TYPE_CHECKING, Iterable, overload

from .parsing import DEFAULT_MODEL, parse
from .tables import query

if TYPE_CHECKING:
    from spacy.language import Language


class UntranslatedWarning(UserWarning):
    """Some words were in no dictionary, and stand in the translation as they were."""


def default_table(connection: sqlite3.Connection, module: str, argument: str) -> str:
    """A study also builds a space with the paper's preset, only to compare with."""
    found = query(connection, "SELECT name, gv_info(name) ->> '$.options.preset' FROM sqlite_schema"
                  " WHERE type = 'table' AND sql LIKE ? ORDER BY name",
                  f"CREATE VIRTUAL TABLE%USING%{module}%").fetchall()
    names = [name for name, preset in found if preset != "paper"] or [name for name, _ in found]
    if not names:
        raise ValueError(f"the database has no {module} table; the manual's page on sentences "
                         "shows how to make one")
    if len(names) > 1:
        raise ValueError(f"the database has several {module} tables ({', '.join(names)}); "
                         f"name one with {argument}")
    return str(names[0])


@overload
def translate(connection: sqlite3.Connection, text: str, *,  # type: ignore
              space: str | None = None, grammar: str | None = None,
              nlp: str | Language = DEFAULT_MODEL, **options: str) -> str: ...


@overload
def translate(connection: sqlite3.Connection, text: Iterable[str], *,
              space: str | None = None, grammar: str | None = None,
              nlp: str | Language = DEFAULT_MODEL, **options: str) -> list[str]: ...


def translate(connection: sqlite3.Connection, text: str | Iterable[str], *,
              space: str | None = None, grammar: str | None = None,
              nlp: str | Language = DEFAULT_MODEL, **options: str) -> str | list[str]:
    """Translates a text, keeping its line breaks, or each of several texts.

    `space` and `grammar` default to the database's only table of their kind, and `options` are
    those of gv_generate. Words that stay untranslated are named in an UntranslatedWarning.
    """
    space = space or default_table(connection, "gv_space", "space=")
    grammar = grammar or default_table(connection, "gv_grammar", "grammar=")
    texts = [each.split("\n") for each in ([text] if isinstance(text, str) else text)]
    lines = [line for each in texts for line in each]
    sentences: list[list[str]] = [[] for _ in lines]
    unknown: dict[str, None] = {}
    table = f"temp.gramvec_{uuid.uuid4().hex}"
    parse(connection, table, lines, nlp)
    try:
        for line, sentence, words in connection.execute(
                "SELECT sent_id, text, untranslated FROM gv_generate(?, ?, ?, ?)",
                (space, grammar, table, json.dumps(options))).fetchall():
            sentences[int(line) - 1].append(sentence)
            unknown.update(dict.fromkeys(json.loads(words)))
    finally:
        connection.execute(f"DROP TABLE IF EXISTS {table}")
    if unknown:
        warnings.warn(f"not translated: {', '.join(unknown)}", UntranslatedWarning, stacklevel=2)
    translated = (" ".join(line) for line in sentences)
    results = ["\n".join(next(translated) for _ in each) for each in texts]
    return results[0] if isinstance(text, str) else results
