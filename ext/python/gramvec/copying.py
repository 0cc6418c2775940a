"""Copies a table between connections. A model comes whole, with the record of its training."""
from __future__ import annotations

import sqlite3

from .tables import query, quote, resolve, shadow_tables


def copy_rows(source: sqlite3.Connection, sql: str, target: sqlite3.Connection, table: str) -> None:
    """Appends a query's rows to `table`, which is SQL."""
    rows = query(source, sql)
    places = ", ".join("?" * len(rows.description))
    target.executemany(f"INSERT INTO {table} VALUES ({places})", rows)


def copy_model(source: sqlite3.Connection, target: sqlite3.Connection, model: str) -> None:
    """Replaces the main database's model of that name. An INSERT would leave gv_info behind."""
    target.execute(f"CREATE VIRTUAL TABLE IF NOT EXISTS main.{quote(model)} USING gv_vectors")
    old = shadow_tables(target, model)
    for name in old:
        target.execute(f"DELETE FROM main.{quote(name)}")
    for name, definition in shadow_tables(source, model).items():
        if name not in old:
            target.execute(definition)
        copy_rows(source, f"SELECT * FROM main.{quote(name)}", target, f"main.{quote(name)}")


def copy_table(source: sqlite3.Connection, target: sqlite3.Connection, name: str) -> None:
    """The copy is called `name`, even where that is `schema.table`."""
    everything = f"SELECT * FROM {resolve(source, name)[0]}"
    columns = [quote(column[0]) for column in query(source, f"{everything} LIMIT 0").description]
    target.execute(f"CREATE TABLE main.{quote(name)}({', '.join(columns)})")
    copy_rows(source, everything, target, f"main.{quote(name)}")
