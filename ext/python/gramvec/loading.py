"""Finds the library, and loads it."""
from __future__ import annotations

import os
import sqlite3
import sys
from pathlib import Path
from typing import Any

from .connection import Connection, let_signals_in

OTHER_PYTHONS = """\
Install gramvec into one of these Pythons:
  - Debian 12 or Ubuntu 24.04, or later: apt install python3-venv && /usr/bin/python3 -m venv ENV
  - on any system: conda create -n ENV -c conda-forge python pip
  - Homebrew: brew install python
  - pyenv: PYTHON_CONFIGURE_OPTS=--enable-loadable-sqlite-extensions pyenv install 3.12"""

OLDEST_SQLITE = (3, 40)

NO_LIBRARIES = """\
gramvec needs the shared libraries PCRE2, utf8proc, Jansson, zlib, zstd, xz, bzip2 and minizip:
  - Debian or Ubuntu: apt install libpcre2-8-0 libutf8proc-dev libjansson4 zlib1g libzstd1 \\
      liblzma5 libbz2-1.0 libminizip-dev
  - Homebrew: brew install pcre2 utf8proc jansson zstd xz minizip"""


def loadable_path() -> str:
    """The library's file, for the shell's .load or another program.

    It is $GRAMVEC_LIBRARY if that is set, else the package's own, else the checkout's build.
    """
    package = Path(__file__).resolve().parent
    chosen = os.environ.get("GRAMVEC_LIBRARY")
    places = [Path(chosen)] if chosen else [package / "gramvec.so",
                                            package / "../../../build/gramvec.so"]
    for place in places:
        if place.is_file():
            return str(place.resolve())
    raise FileNotFoundError(f"gramvec's library is not at {places[0]}; install the package with "
                            "pip, or run make in the checkout")


def load(connection: sqlite3.Connection, *, query_only: bool = False) -> None:
    """Adds gramvec to a connection, and sets its progress handler so that Ctrl-C gets through.

    With `query_only`, SQL can neither train nor reach a file. Extension loading is left off.
    """
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(f"{sys.executable} was built without SQLite extension "
                                        f"loading, so it cannot load gramvec. {OTHER_PYTHONS}")
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise sqlite3.NotSupportedError(f"{sys.executable} has SQLite {sqlite3.sqlite_version}, "
                                        f"and gramvec needs 3.40 or later. {OTHER_PYTHONS}")
    entry = "sqlite3_gramvec_query_init" if query_only else "sqlite3_gramvec_init"
    connection.enable_load_extension(True)
    try:
        connection.execute("SELECT load_extension(?, ?)", (loadable_path(), entry)).close()
    except sqlite3.OperationalError as error:
        _explain_failure(error)
        raise
    finally:
        connection.enable_load_extension(False)
    let_signals_in(connection)


def _explain_failure(error: sqlite3.OperationalError) -> None:
    """SQLite reports its second try, at gramvec.so.so, so the loader is asked for the cause."""
    import ctypes
    try:
        ctypes.CDLL(loadable_path())
    except OSError as cause:
        raise sqlite3.OperationalError(f"{cause}\n{NO_LIBRARIES}") from error


def connect(database: str | os.PathLike[str] = ":memory:", *, query_only: bool = False,
            **options: Any) -> sqlite3.Connection:
    """sqlite3.connect, with gramvec loaded. `options` are sqlite3.connect's."""
    options.setdefault("factory", Connection)
    connection = sqlite3.connect(database, **options)
    try:
        load(connection, query_only=query_only)
    except BaseException:
        connection.close()
        raise
    return connection
