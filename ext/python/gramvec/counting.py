"""gv_triple_counts into a table, here or in shards on a cluster."""
from __future__ import annotations

import os
import sqlite3
from typing import Any

from .cluster import cluster
from .tables import query, resolve, to_json
from .transactions import committed


def count(connection: sqlite3.Connection, table: str, treebank: str | os.PathLike[str],
          language: str, *, client: Any = None, **options: Any) -> None:
    """Creates `table` with the rows of gv_triple_counts, whose options these are.

    With `client`, a Dask client or a scheduler's address, each file of the glob is a task.
    """
    name, exists = resolve(connection, table)
    if exists:
        raise sqlite3.OperationalError(f"table {name} already exists")
    arguments = os.fspath(treebank), language, to_json(options)
    with committed(connection):
        if client is None:
            query(connection, f"CREATE TABLE {name} AS SELECT * FROM gv_triple_counts(?, ?, ?)",
                  *arguments)
            return
        with cluster(connection, client) as tasks:
            tasks.finish("gv_triple_counts", table, *arguments)
