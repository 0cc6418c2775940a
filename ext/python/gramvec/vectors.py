"""Vectors to and from numpy and gensim."""
from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Iterable, Sequence

from .tables import model_info, query, resolve
from .transactions import all_or_nothing

if TYPE_CHECKING:
    import numpy as np
    from gensim.models import KeyedVectors
    from numpy.typing import ArrayLike, NDArray

FLOAT32 = "<f4"


def to_blob(vector: ArrayLike) -> bytes:
    """One vector as a SQL parameter."""
    import numpy as np
    array = np.asarray(vector, dtype=FLOAT32)
    if array.ndim != 1:
        raise ValueError(f"a vector has one axis, but this array has the shape {array.shape}")
    return array.tobytes()


def from_blob(blob: bytes) -> NDArray[np.float32]:
    """One vector from a query's result."""
    import numpy as np
    return np.frombuffer(blob, dtype=FLOAT32).copy()


def _read_model(connection: sqlite3.Connection,
                model: str) -> tuple[list[str], NDArray[np.float32], list[int | None]]:
    import numpy as np
    dim = model_info(connection, model)["dim"] or 0
    table, _ = resolve(connection, model)
    words, values, counts = [], bytearray(), []
    for word, vector, count in query(connection, f"SELECT word, vector, count FROM {table}"):
        words.append(word)
        values += vector
        counts.append(count)
    return words, np.frombuffer(values, dtype=FLOAT32).reshape(len(words), dim), counts


def to_numpy(connection: sqlite3.Connection, model: str) -> tuple[list[str], NDArray[np.float32]]:
    """A model's words in the table's order, and a matrix with a row for each."""
    return _read_model(connection, model)[:2]


def from_numpy(connection: sqlite3.Connection, model: str, words: Sequence[str],
               vectors: ArrayLike, counts: Iterable[int] | None = None) -> None:
    """Replaces the rows of a model, all at once or not at all. It is created if need be."""
    import numpy as np
    matrix = np.asarray(vectors)
    totals: list[int | None] = [None] * len(words) if counts is None else list(map(int, counts))
    if matrix.ndim != 2 or not len(words) == len(matrix) == len(totals):
        raise ValueError(f"{len(words)} words need as many rows and counts, but the vectors have "
                         f"the shape {matrix.shape} and there are {len(totals)} counts")
    table, exists = resolve(connection, model)
    with all_or_nothing(connection):
        if exists:
            model_info(connection, model)
            connection.execute(f"DELETE FROM {table}")
        else:
            connection.execute(f"CREATE VIRTUAL TABLE {table} USING gv_vectors")
        connection.executemany(f"INSERT INTO {table}(word, vector, count) VALUES (?, ?, ?)",
                               zip(words, map(to_blob, matrix), totals))


def to_keyed_vectors(connection: sqlite3.Connection, model: str) -> KeyedVectors:
    """A model as gensim's KeyedVectors, with its counts if every word has one."""
    import numpy as np
    from gensim.models import KeyedVectors
    words, matrix, counts = _read_model(connection, model)
    keyed = KeyedVectors(matrix.shape[1])
    keyed.index_to_key = words
    keyed.key_to_index = {word: position for position, word in enumerate(words)}
    keyed.vectors = matrix
    if None not in counts:
        keyed.expandos["count"] = np.array(counts, dtype=np.int64)
    return keyed


def _true_counts(keyed: KeyedVectors) -> NDArray[np.int64] | None:
    """Loading a file with no vocabulary, gensim makes up counts that fall by one a word."""
    import numpy as np
    counts = keyed.expandos.get("count")
    loaded = any(event["event"] == "load_word2vec_format"
                 for event in getattr(keyed, "lifecycle_events", None) or [])
    if counts is None or (loaded and np.all(np.diff(counts[counts > 0]) == -1)):
        return None
    return np.asarray(counts)


def from_keyed_vectors(connection: sqlite3.Connection, model: str, keyed: KeyedVectors) -> None:
    """As from_numpy, from gensim's KeyedVectors. A repeated word keeps its first vector."""
    first_rows: dict[str, int] = {}
    for row, word in enumerate(keyed.index_to_key):
        if word is not None:  # what is left of a file's repeated word
            first_rows.setdefault(word, row)
    rows, counts = list(first_rows.values()), _true_counts(keyed)
    vectors = keyed.vectors if len(rows) == len(keyed.vectors) else keyed.vectors[rows]
    from_numpy(connection, model, list(first_rows), vectors,
               None if counts is None else counts[rows])
