"""Keeps what the package's functions write, unless the user has a transaction of their own.

sqlite3 begins a transaction, unasked, before an INSERT, and drops it on close. A model that was
trained after the INSERT would go with it.
"""
from __future__ import annotations

import contextlib
import sqlite3
from typing import Iterator

from .connection import BEGINS_TRANSACTION, Connection
from .tables import query

SAVEPOINT = "SAVEPOINT gramvec"


def _begin_was_typed(connection: sqlite3.Connection) -> bool:
    """A plain connection keeps the statements that its user typed, but not sqlite3's own BEGIN."""
    try:
        kept = query(connection, "SELECT sql FROM sqlite_stmt").fetchall()
    except sqlite3.OperationalError as error:
        raise sqlite3.ProgrammingError("a transaction is open, and closing would lose this work "
                                       "with it; commit first, or use gramvec.connect") from error
    return any(sql and sql != SAVEPOINT and BEGINS_TRANSACTION.match(sql) for sql, in kept)


def _users_transaction(connection: sqlite3.Connection) -> bool:
    if not connection.in_transaction:
        return False
    # With either setting, a transaction is one that the user asked for.
    if connection.isolation_level is None or isinstance(getattr(connection, "autocommit", 0), bool):
        return True
    if isinstance(connection, Connection):
        return connection.user_began
    return _begin_was_typed(connection)


@contextlib.contextmanager
def committed(connection: sqlite3.Connection) -> Iterator[None]:
    """Commits before the work too, so that it holds no lock and its failure undoes nothing else."""
    if _users_transaction(connection):
        yield
        return
    if connection.in_transaction:
        connection.commit()
    yield
    if connection.in_transaction:  # a callback has written
        connection.commit()


@contextlib.contextmanager
def savepoint(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute(SAVEPOINT)
    try:
        yield
    except BaseException:
        if connection.in_transaction:  # an interrupt or a full disk ends it
            connection.execute("ROLLBACK TO gramvec")
        raise
    finally:
        if connection.in_transaction:
            connection.execute("RELEASE gramvec")


@contextlib.contextmanager
def all_or_nothing(connection: sqlite3.Connection) -> Iterator[None]:
    """As `committed`, for work of several statements."""
    with committed(connection), savepoint(connection):
        yield
