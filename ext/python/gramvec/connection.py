"""A connection on which Ctrl-C stops any statement, as KeyboardInterrupt.

Python handles a signal only while it runs Python code, so a progress handler that does nothing
gives it the chance. sqlite3 swallows the exception and fails the statement as "interrupted", and
the cursor turns that back into a KeyboardInterrupt.

The connection also notes who began its transaction: the user, or sqlite3 before an INSERT.
"""
from __future__ import annotations

import functools
import itertools
import re
import sqlite3
from typing import Any, Callable

# gramvec's long calls take this many of SQLite's steps several times a second.
STEPS_BETWEEN_CHECKS = 20_000

BEGINS_TRANSACTION = re.compile(
    r"(?:[\s;]|--[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*(?:BEGIN|SAVEPOINT)\b", re.IGNORECASE)


def _interruptible(method: Callable[..., Any]) -> Any:
    @functools.wraps(method)
    def call(cursor: sqlite3.Cursor, *arguments: Any, **keywords: Any) -> Any:
        try:
            return method(cursor, *arguments, **keywords)
        except sqlite3.Error:
            swallowed = getattr(cursor.connection, "_swallowed", None)
            if not swallowed:
                raise
            swallowed.clear()
            raise KeyboardInterrupt from None
    return call


def _noting_begin(method: Callable[..., Any], script: bool = False) -> Any:
    @functools.wraps(method)
    def call(cursor: sqlite3.Cursor, sql: str, *arguments: Any) -> Any:
        connection = cursor.connection
        if isinstance(connection, Connection) and isinstance(sql, str):
            # sqlite3 commits before a script, and begins nothing inside one.
            connection.user_began = (script or bool(BEGINS_TRANSACTION.match(sql))
                                     or (connection.user_began and connection.in_transaction))
        return method(cursor, sql, *arguments)
    return call


def _on_new_cursor(name: str) -> Any:
    @functools.wraps(getattr(sqlite3.Connection, name))
    def call(connection: sqlite3.Connection, *arguments: Any) -> Any:
        return getattr(connection.cursor(), name)(*arguments)
    return call


class Cursor(sqlite3.Cursor):
    """The cursor of a gramvec.Connection."""

    execute = _interruptible(_noting_begin(sqlite3.Cursor.execute))
    executemany = _interruptible(_noting_begin(sqlite3.Cursor.executemany))
    executescript = _interruptible(_noting_begin(sqlite3.Cursor.executescript, script=True))
    fetchone = _interruptible(sqlite3.Cursor.fetchone)
    fetchmany = _interruptible(sqlite3.Cursor.fetchmany)
    fetchall = _interruptible(sqlite3.Cursor.fetchall)
    __next__ = _interruptible(sqlite3.Cursor.__next__)


class Connection(sqlite3.Connection):
    """What gramvec.connect returns."""

    execute = _on_new_cursor("execute")
    executemany = _on_new_cursor("executemany")
    executescript = _on_new_cursor("executescript")

    user_began = False  # whether BEGIN or SAVEPOINT was typed in the transaction that is open
    _swallowed: list[None]  # an item for each exception that the progress handler lost

    def cursor(self, factory: Any = Cursor) -> Any:
        return super().cursor(factory)


def let_signals_in(connection: sqlite3.Connection) -> None:
    """Sets the connection's progress handler."""
    marks: list[None] = []

    def unmark(_: None) -> int:
        del marks[-1]
        return 0

    # A signal's exception comes before the first line of `unmark`, where no `try` could catch it.
    # So each mark is made by built-ins alone, and one that is left over shows that it came.
    calls = map(unmark, map(marks.append, itertools.repeat(None)))
    connection.set_progress_handler(calls.__next__, STEPS_BETWEEN_CHECKS)
    if isinstance(connection, Connection):
        connection._swallowed = marks
