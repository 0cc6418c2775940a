"""What runs on a cluster's workers. A task writes one small database to the shared storage."""
from __future__ import annotations

import contextlib
import os
import socket
import uuid
from pathlib import Path
from typing import NamedTuple

from .connection import STEPS_BETWEEN_CHECKS
from .loading import connect
from .tables import query, quote


class Task(NamedTuple):
    function: str  # gv_train or gv_triple_counts
    arguments: tuple[str, ...]
    inputs: tuple[Path, ...]  # databases with the tables that the arguments name
    result: Path
    version: str


def run(task: Task) -> Path:
    """Dask runs a task again if its worker dies, so the result appears whole or not at all."""
    folder = task.result.parent
    if not folder.is_dir():
        raise FileNotFoundError(f"the worker on {socket.gethostname()} cannot see {folder}; keep "
                                "the database and the inputs on storage that all workers share")
    if task.result.exists():
        return task.result
    draft = folder / f"draft-{uuid.uuid4().hex}.db"
    with contextlib.closing(connect(draft, isolation_level=None)) as db:
        (version,) = query(db, "SELECT gv_version()").fetchone()
        if version != task.version:
            raise RuntimeError(f"the worker on {socket.gethostname()} has gramvec {version}, but "
                               f"this is {task.version}; install the same on all")
        # The folder goes when its caller stops, and nothing else could stop a running task.
        db.set_progress_handler(lambda: not folder.is_dir(), STEPS_BETWEEN_CHECKS)
        for number, path in enumerate(task.inputs):
            query(db, f"ATTACH ? AS input{number}", str(path))
        if task.function == "gv_train":
            db.execute(f"CREATE VIRTUAL TABLE {quote(task.arguments[0])} USING gv_vectors")
            query(db, "SELECT gv_train(?, ?, ?)", *task.arguments).fetchall()
        else:
            query(db, "CREATE TABLE gramvec_counts AS SELECT * FROM gv_triple_counts(?, ?, ?)",
                  *task.arguments)
    os.replace(draft, task.result)
    return task.result
