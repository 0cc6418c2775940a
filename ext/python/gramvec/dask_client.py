"""Reaches a Dask scheduler, and waits for its results."""
from __future__ import annotations

import collections
import concurrent.futures
import contextlib
import importlib
import sqlite3
from typing import Any, Callable, Iterable, Iterator, TypeVar

from .tables import query

CONNECT_SECONDS = 5
SECONDS_BETWEEN_CHECKS = 0.2
TASKS_AHEAD = 256  # keeps that many workers busy, and bounds the results that wait

Result = TypeVar("Result")

NO_DASK = """\
a cluster needs Dask's `distributed`. Install it here and on the workers, with one of
  apt install python3-distributed
  conda install -c conda-forge distributed
  pip install distributed"""


def _dask() -> Any:
    try:
        return importlib.import_module("distributed")
    except ImportError as error:
        raise ImportError(NO_DASK) from error


@contextlib.contextmanager
def connected(client: Any) -> Iterator[Any]:
    """`client` is a distributed.Client, which stays open, or a scheduler's address."""
    if not isinstance(client, str):
        yield client
        return
    try:
        own = _dask().Client(client, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConnectionError(f"no Dask scheduler answers at {client} ({error}); start one with "
                              "`dask scheduler`, and give the address that it prints") from error
    with own:
        yield own


def result_of(future: Any, connection: sqlite3.Connection | None = None) -> Any:
    """Waits in short spells, so that an interrupt of the connection ends the wait."""
    while not future.done():
        with contextlib.suppress(_dask().TimeoutError, concurrent.futures.CancelledError):
            _dask().wait(future, timeout=SECONDS_BETWEEN_CHECKS)
        if connection:
            query(connection, "SELECT 1").fetchall()
    if future.cancelled():
        raise ConnectionError("the scheduler has gone, or has cancelled the task; the same call "
                              "goes on from the last finished step")
    return future.result()


def map_in_order(client: Any, function: Callable[..., Result], items: Iterable[Any],
                 *arguments: Any) -> Iterator[Result]:
    with connected(client) as dask:
        pending: collections.deque[Any] = collections.deque()
        for item in items:
            pending.append(dask.submit(function, item, *arguments, pure=False))
            if len(pending) >= TASKS_AHEAD:
                yield result_of(pending.popleft())
        while pending:
            yield result_of(pending.popleft())
