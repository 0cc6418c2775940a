"""gv_train, with a progress bar."""
from __future__ import annotations

import contextlib
import json
import os
import signal
import sqlite3
import threading
import warnings
from types import FrameType
from typing import Any, Iterator

from .tables import query_json, resolve
from .transactions import committed

PROGRESS_FUNCTION = "gramvec_python_progress"


@contextlib.contextmanager
def _ctrl_c_interrupts(connection: sqlite3.Connection) -> Iterator[None]:
    """Raises what the SIGINT handler raised, which sqlite3 would swallow inside a callback."""
    handler: Any = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    raised: list[BaseException] = []

    def handle(number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as exception:
            raised.append(exception)
            connection.interrupt()

    signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if raised:
            raise raised[0] from None


@contextlib.contextmanager
def _progress_bar(connection: sqlite3.Connection, model: str) -> Iterator[dict[str, Any]]:
    """Gives the options that make gv_train drive the bar. Without tqdm, it draws its own."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a notebook with no widgets gets a bar of text
            from tqdm.auto import tqdm
    except ImportError:
        yield {}
        return
    with tqdm(desc=model, unit="token", unit_scale=True) as bar:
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


def _plain(value: Any) -> Any:
    """An option that json cannot write: a numpy number or a path."""
    return value.item() if hasattr(value, "item") else os.fspath(value)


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
        stack.enter_context(_ctrl_c_interrupts(connection))
        report = query_json(connection, "SELECT gv_train(?, ?, ?)", model, os.fspath(corpus),
                            json.dumps(options, default=_plain))
    return report
