"""Datasette finds this through the package's entry point. Its visitors write SQL, so they get the
query entry point, which reaches no file."""
from __future__ import annotations

import sqlite3
import weakref
from typing import Any

from datasette import hookimpl

from .loading import load
from .tables import shadow_tables

# For each Datasette, the shadow tables of each of its databases.
_hidden: weakref.WeakKeyDictionary[Any, dict[str, list[str]]] = weakref.WeakKeyDictionary()


def prepare_connection(conn: sqlite3.Connection, database: str, datasette: Any) -> None:
    load(conn, query_only=True)
    _hidden.setdefault(datasette, {})[database] = list(shadow_tables(conn))


def get_metadata(datasette: Any) -> dict[str, Any]:
    return {"databases": {database: {"tables": {table: {"hidden": True} for table in tables}}
                          for database, tables in list(_hidden.get(datasette, {}).items())}}


# The entry point that is loaded last holds, so this comes after any other plugin's.
hookimpl(trylast=True)(prepare_connection)
# Datasette 1 has no such hook, and hides shadow tables by itself.
hookimpl(optionalhook=True)(get_metadata)
