"""What the package's functions need to name and query tables."""
from __future__ import annotations

import json
import os
import sqlite3
from typing import Any


def query(connection: sqlite3.Connection, sql: str, *parameters: object) -> sqlite3.Cursor:
    """A cursor that gives tuples, whatever the connection's row_factory."""
    cursor = connection.cursor()
    cursor.row_factory = None
    return cursor.execute(sql, parameters)


def query_json(connection: sqlite3.Connection, sql: str, *parameters: object) -> dict[str, Any]:
    """The JSON object that is the query's one value."""
    return dict(json.loads(query(connection, sql, *parameters).fetchall()[0][0]))


def to_json(options: dict[str, Any]) -> str:
    """Options as JSON, numpy's numbers and paths among them."""
    return json.dumps(options, default=lambda value: (
        value.item() if hasattr(value, "item") else os.fspath(value)))


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _exists(connection: sqlite3.Connection, schema: str | None, name: str) -> bool:
    sql = "SELECT 1 FROM pragma_table_list(?1) WHERE ?2 IS NULL OR schema = ?2 COLLATE NOCASE"
    return bool(query(connection, sql, name, schema).fetchall())


def resolve(connection: sqlite3.Connection, name: str) -> tuple[str, bool]:
    """`name` or `schema.name`, as gramvec's functions take it: its SQL, and whether it exists."""
    schema, dot, table = name.partition(".")
    schemas = {row[1].lower() for row in query(connection, "PRAGMA database_list")} | {"temp"}
    if _exists(connection, None, name):
        return quote(name), True
    if dot and schema.lower() in schemas:
        return f"{quote(schema)}.{quote(table)}", _exists(connection, schema, table)
    return quote(name), False


def shadow_tables(connection: sqlite3.Connection, table: str | None = None) -> dict[str, str]:
    """The name and definition of each table that holds the rows of `table`, or of any of ours."""
    return dict(query(connection, """
        SELECT part.name, part.sql FROM main.sqlite_schema AS owner, main.sqlite_schema AS part
        WHERE owner.type = 'table' AND NOT owner.rootpage AND lower(owner.sql) GLOB '*using*gv_*'
          AND owner.name = coalesce(?, owner.name) COLLATE NOCASE AND part.type = 'table'
          AND rtrim(part.name, 'abcdefghijklmnopqrstuvwxyz') = owner.name || '_'
          AND part.rootpage AND substr(part.name, length(owner.name) + 2, 2) = 'gv'""", table))


def model_info(connection: sqlite3.Connection, model: str) -> dict[str, Any]:
    """gv_info's object, for a table that must be a gv_vectors one."""
    info = query_json(connection, "SELECT gv_info(?)", model)
    if info["kind"] != "gv_vectors":
        raise ValueError(f"'{model}' is a {info['kind']} table, not a gv_vectors one")
    return info
