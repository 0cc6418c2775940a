"""What the tests share: where things are, and a connection with gramvec loaded."""
import contextlib
import json
import os
import pathlib
import re
import sqlite3
import subprocess

import numpy as np
import pytest

ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("GRAMVEC_BUILD", "build")
DATA = ROOT / os.environ.get("GRAMVEC_DATA", "../shared/data")
LIBRARY = BUILD / "gramvec.so"


def blob(values):
    return np.asarray(values, dtype="<f4").tobytes()


def array(vector):
    return np.frombuffer(vector, dtype="<f4")


def quoted(name):
    return '"' + name.replace('"', '""') + '"'


def anchor_of(heading):
    """What a link to a Markdown heading ends with."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def make(*arguments, check=True):
    """Runs make without building. Gives its output or, when it must fail, its errors."""
    result = subprocess.run(["make", "-s", "-o", "all", f"BUILD={BUILD}", *arguments],
                            cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode == 0) == check, result.stdout + result.stderr
    return result.stdout if check else result.stderr


class Database(sqlite3.Connection):
    """A dict or a list among the parameters is passed as JSON, and a path as text."""

    def run(self, sql, *parameters):
        return self.execute(sql, [
            json.dumps(value) if isinstance(value, (dict, list))
            else str(value) if isinstance(value, pathlib.Path) else value
            for value in parameters])

    def rows(self, sql, *parameters):
        return self.run(sql, *parameters).fetchall()

    def column(self, sql, *parameters):
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql, *parameters):
        (value,) = self.column(sql, *parameters)
        return value

    def json(self, sql, *parameters):
        return json.loads(self.value(sql, *parameters))

    def error(self, sql, *parameters):
        """The message with which the statement fails."""
        with pytest.raises(sqlite3.Error) as caught:
            self.rows(sql, *parameters)
        return str(caught.value)

    def steps(self, sql, *parameters):
        """How many instructions SQLite runs for the statement, and for those that it starts."""
        ticks = []
        self.set_progress_handler(lambda: ticks.append(None), 1)
        self.rows(sql, *parameters)
        self.set_progress_handler(None, 1)
        return len(ticks)

    def table(self, name, columns, rows):
        self.execute(f"CREATE TABLE {quoted(name)}({columns})")
        marks = ", ".join("?" * len(columns.split(",")))
        with self.transaction():
            self.executemany(f"INSERT INTO {quoted(name)} VALUES ({marks})", rows)

    def model(self, name, words=(), vectors=()):
        """Creates a gv_vectors table."""
        self.execute(f"CREATE VIRTUAL TABLE {quoted(name)} USING gv_vectors")
        with self.transaction():
            self.executemany(f"INSERT INTO {quoted(name)}(word, vector) VALUES (?, ?)",
                             zip(words, map(blob, vectors)))

    def matrix(self, name):
        """The words of a gv_vectors table, and their vectors as one array."""
        rows = self.rows(f"SELECT word, vector FROM {quoted(name)}")
        return [word for word, _ in rows], np.array([array(vector) for _, vector in rows])

    @contextlib.contextmanager
    def transaction(self):
        self.execute("SAVEPOINT bulk")
        yield
        self.execute("RELEASE bulk")


def connect(path=":memory:", query_only=False, defensive=True, **arguments):
    """In autocommit mode and as strict as a new shell. Only defensive=False may write shadows."""
    db = sqlite3.connect(path, factory=Database, isolation_level=None, **arguments)
    db.enable_load_extension(True)
    entry = "sqlite3_gramvec_query_init" if query_only else "sqlite3_gramvec_init"
    db.rows("SELECT load_extension(?, ?)", LIBRARY, entry)
    if defensive:
        db.load_extension(str(BUILD / "defensive.so"))
    db.enable_load_extension(False)
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def registered(db):
    """The names of gramvec's functions and modules."""
    return set(db.column("SELECT name FROM pragma_function_list WHERE name GLOB 'gv_*' UNION "
                         "SELECT name FROM pragma_module_list WHERE name GLOB 'gv_*'"))
