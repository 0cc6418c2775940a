"""gv_train, with a progress bar."""
from __future__ import annotations

import contextlib
import os
import sqlite3
from typing import Any, Iterator

from .progress import ctrl_c_interrupts, progress_bar
from .tables import query_json, resolve, to_json
from .transactions import committed

PROGRESS_FUNCTION = "gramvec_python_progress"


@contextlib.contextmanager
def _progress_bar(connection: sqlite3.Connection, model: str) -> Iterator[dict[str, Any]]:
    """Gives the options that make gv_train drive the bar. Without tqdm, it draws its own."""
    with progress_bar(desc=model, unit="token", unit_scale=True) as bar:
        if bar is None:
            yield {}
            return

        def show(done: int, total: int, loss: float | None) -> None:
            bar.total = total
            if loss is not None:
                bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
            bar.update(done - bar.n)

        connection.create_function(PROGRESS_FUNCTION, 3, show)
        yield {"on_progress": PROGRESS_FUNCTION, "progress": False}


@contextlib.contextmanager
def _created(connection: sqlite3.Connection, model: str | None) -> Iterator[None]:
    """Creates the table if it is missing, and drops it again if training fails."""
    table, exists = resolve(connection, model) if model else ("", True)
    if not exists:
        connection.execute(f"CREATE VIRTUAL TABLE {table} USING gv_vectors")
    try:
        yield
    except BaseException:
        if not exists:
            with contextlib.suppress(sqlite3.Error):
                connection.execute(f"DROP TABLE IF EXISTS {table}")
        raise


def train(connection: sqlite3.Connection, model: str, corpus: str | os.PathLike[str], *,
          progress: bool = True, **options: Any) -> dict[str, Any]:
    """Trains `model`, creating the table if need be, and returns gv_train's report.

    `corpus` is a table, a file or a glob, and `options` are gv_train's. Ctrl-C raises
    KeyboardInterrupt and leaves the model as it was. The model is committed, unless the caller
    typed BEGIN.
    """
    with contextlib.ExitStack() as stack:
        stack.enter_context(committed(connection))
        stack.enter_context(_created(connection, model))
        stack.enter_context(_created(connection, options.get("context_vectors")))
        if not progress:
            options["progress"] = False
        elif "on_progress" not in options:
            options.update(stack.enter_context(_progress_bar(connection, model)))
        stack.enter_context(ctrl_c_interrupts(connection))
        report = query_json(connection, "SELECT gv_train(?, ?, ?)", model, os.fspath(corpus),
                            to_json(options))
    return report
