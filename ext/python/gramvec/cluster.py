"""Runs gv_train and gv_triple_counts as Dask tasks, and brings their tables back.

The tables that a call names are copied to a scratch folder beside the database, and files are
given by their full paths. A model is one task, and a count has one for each file.
"""
from __future__ import annotations

import contextlib
import glob
import json
import os
import sqlite3
import tempfile
import uuid
from pathlib import Path
from typing import Any, Iterator

from . import worker
from .copying import copy_model, copy_rows, copy_table
from .dask_client import connected, result_of
from .loading import connect
from .tables import query, resolve
from .transactions import savepoint

SOURCE_OPTIONS = ("context_map", "target_map", "classes", "multiwords")
TRIPLE = "rel, head, head_pos, dep, dep_pos, has_agent"


def _full_pattern(path: str) -> str:
    if os.path.exists(path) or not glob.has_magic(path):
        return os.path.abspath(os.path.expanduser(path))
    return os.path.join(glob.escape(os.getcwd()), os.path.expanduser(path))


def _shards(pattern: str) -> list[str]:
    """In gramvec's own order. With no match, a worker gives gramvec's own error."""
    matches = [] if os.path.exists(pattern) or "**" in pattern else glob.glob(pattern)
    return sorted(matches, key=os.fsencode) or [pattern]


class Cluster:
    def __init__(self, connection: sqlite3.Connection, client: Any, folder: Path) -> None:
        self._connection, self._client, self._folder = connection, client, folder
        self._version = query(connection, "SELECT gv_version()").fetchone()[0]
        self._copies: dict[str, Path] = {}
        self._futures: dict[str, list[Any]] = {}

    def _new_path(self) -> Path:
        return self._folder / f"{uuid.uuid4().hex}.db"

    def _share(self, name: str, inputs: set[Path]) -> str:
        """What a worker calls the table or file."""
        if not resolve(self._connection, name)[1]:
            return _full_pattern(name)
        if name not in self._copies:
            self._copies[name] = self._new_path()
            with contextlib.closing(connect(self._copies[name])) as copy, copy:
                copy_table(self._connection, copy, name)
        inputs.add(self._copies[name])
        return name

    def start(self, function: str, table: str, *arguments: str) -> None:
        """`arguments` are the function's three."""
        inputs: set[Path] = set()
        options = json.loads(arguments[2])
        for key in SOURCE_OPTIONS:
            if options.get(key):
                options[key] = self._share(options[key], inputs)
        if function == "gv_train":
            options.update(progress=False, on_progress=None)
            calls = [(table, self._share(arguments[1], inputs), json.dumps(options))]
        else:
            treebank = self._share(arguments[0], inputs)
            calls = [(shard, arguments[1], json.dumps(options))
                     for shard in ([treebank] if treebank in self._copies else _shards(treebank))]
        tasks = [worker.Task(function, call, tuple(inputs), self._new_path(), self._version)
                 for call in calls]
        self._futures[table] = [
            self._client.submit(worker.run, task, key=f"{function}-{task.result.stem}")
            for task in tasks]

    def _results(self, table: str) -> Iterator[Path]:
        for future in self._futures[table]:
            path = result_of(future, self._connection)
            yield path
            future.release()  # or a worker's death would make it again
            path.unlink()
        del self._futures[table]

    def _store_model(self, table: str) -> None:
        for path in self._results(table):
            with contextlib.closing(connect(path)) as result, savepoint(self._connection):
                copy_model(result, self._connection, table)

    def _store_counts(self, table: str) -> None:
        name = resolve(self._connection, table)[0]
        with contextlib.closing(sqlite3.connect(self._new_path(), isolation_level=None)) as sums:
            sums.execute(f"CREATE TABLE sums({TRIPLE}, count, UNIQUE ({TRIPLE}))")
            for path in self._results(table):
                query(sums, "ATTACH ? AS shard", str(path))
                sums.executescript("""
                    INSERT INTO sums SELECT * FROM shard.gramvec_counts WHERE true
                    ON CONFLICT DO UPDATE SET count = count + excluded.count;
                    DETACH shard""")
            with savepoint(self._connection):
                self._connection.execute(
                    f"CREATE TABLE {name}(rel TEXT, head TEXT, head_pos TEXT, dep TEXT,"
                    " dep_pos TEXT, has_agent INT, count INT)")
                copy_rows(sums, "SELECT * FROM sums ORDER BY rowid", self._connection, name)

    def finish(self, function: str, table: str, *arguments: str) -> None:
        if table not in self._futures:
            self.start(function, table, *arguments)
        self._copies.clear()  # from here on, the tables may change
        (self._store_model if function == "gv_train" else self._store_counts)(table)

    def cancel(self) -> None:
        for futures in self._futures.values():
            for future in futures:
                future.release()


@contextlib.contextmanager
def cluster(connection: sqlite3.Connection, client: Any) -> Iterator[Cluster]:
    """The scratch folder is beside the database or, for one in memory, in the current folder."""
    file = query(connection, "PRAGMA database_list").fetchall()[0][2]
    with connected(client) as dask, tempfile.TemporaryDirectory(
            prefix="gramvec-tasks-", dir=os.path.dirname(file) or os.getcwd()) as folder:
        tasks = Cluster(connection, dask, Path(folder))
        try:
            yield tasks
        finally:
            tasks.cancel()
