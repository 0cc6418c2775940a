"""What the commands share."""
from __future__ import annotations

import argparse
import contextlib
import sqlite3
from pathlib import Path
from typing import Any, Iterator

from ..loading import connect
from ..tables import query

LOCK_SECONDS = 60


def new_parser(command: str, description: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(prog=f"gramvec {command}", description=description,
                                   allow_abbrev=False)


def add_scheduler(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scheduler", metavar="ADDRESS",
                        help="run the heavy steps on this Dask cluster, such as tcp://host:8786")


def rows(sql: str, *parameters: object) -> list[tuple[Any, ...]]:
    """A query that needs no database."""
    with contextlib.closing(connect()) as db:
        return query(db, sql, *parameters).fetchall()


def scalar(sql: str, *parameters: object) -> Any:
    return rows(sql, *parameters)[0][0]


@contextlib.contextmanager
def database(name: str, *, must_exist: bool = False) -> Iterator[sqlite3.Connection]:
    """A new file is left behind only if something was written to it."""
    path = Path(name).expanduser().absolute()
    is_new = name != ":memory:" and not path.exists()
    if is_new and must_exist:
        raise FileNotFoundError(f"there is no database '{name}'; `gramvec study` makes one")
    if is_new:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with contextlib.ExitStack() as stack:
            try:
                db = connect(name if name == ":memory:" else path, timeout=LOCK_SECONDS)
                stack.callback(db.close)
                query(db, "PRAGMA schema_version")
            except sqlite3.NotSupportedError:
                raise
            except sqlite3.Error as error:
                raise type(error)(f"{name}: {error}") from error
            yield db
    finally:
        if is_new and path.exists() and path.stat().st_size == 0:
            path.unlink()
