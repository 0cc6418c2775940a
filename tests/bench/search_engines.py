"""Times one search engine on one thread: search_engines.py ENGINE DIRECTORY [EXTENSION].

The directory is what parts/search.py prepared. This prints JSON: seconds by task, and `words`,
the first query's neighbours, by which the engines are checked against each other.
"""
import json
import os
import pathlib
import sqlite3
import statistics
import sys
import time
from typing import Any, Callable

# Before numpy loads: one thread, and OpenBLAS free to choose its best kernel.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import numpy as np  # noqa: E402
from numpy.typing import NDArray  # noqa: E402

K = 10
SINGLE_QUERIES = 25
NUMPY_BLOCK = 2048  # rows whose scores stay in the cache
ONE_THREAD = '{"threads": 1}'
Figures = dict[str, Any]
Pairs = NDArray[np.int64]  # rows of the model, two by two


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_single(search: Callable[[int], list[int]], pairs: Pairs) -> Figures:
    """`search` gives a row's K nearest, or K + 1 with the row itself."""
    queries = pairs[:SINGLE_QUERIES, 0].tolist()
    return {"words": [int(row) for row in search(queries[0]) if row != queries[0]],
            "single": statistics.median(seconds(lambda: search(query)) for query in queries)}


def connect(path: pathlib.Path, extension: str) -> sqlite3.Connection:
    db = sqlite3.connect(path)
    db.enable_load_extension(True)
    db.load_extension(extension)
    return db


def time_gramvec(directory: pathlib.Path, pairs: Pairs, extension: str) -> Figures:
    db = connect(directory / "gramvec.db", extension)

    def timed(sql: str, *parameters: object) -> float:
        return seconds(lambda: db.execute(sql, parameters).fetchall())

    def search(row: int) -> list[int]:
        return [int(word) for word, in db.execute("SELECT word FROM gv_nearest('model', ?, ?, ?)",
                                                  (str(row), K, ONE_THREAD))]

    return {
        "cold": seconds(lambda: search(0)),
        **time_single(search, pairs),
        "batch": timed("SELECT * FROM gv_nearest_all('model', 'words', ?, ?)", K, ONE_THREAD),
        "ranks": timed("SELECT * FROM gv_rank_all('model', 'pairs', ?)", ONE_THREAD),
    }


def time_sqlite_vec(directory: pathlib.Path, pairs: Pairs, extension: str) -> Figures:
    """Its Euclidean distance, which unlike its cosine uses SIMD, orders unit vectors alike."""
    vectors, path = np.load(directory / "unit.npy", mmap_mode="r"), directory / "sqlite-vec.db"
    new = not path.exists()
    db = connect(path, extension)
    db.execute(f"PRAGMA mmap_size = {2 * vectors.nbytes}")
    if new:
        with db:
            db.execute(f"CREATE VIRTUAL TABLE model USING vec0(vector float[{vectors.shape[1]}])")
            db.executemany("INSERT INTO model(rowid, vector) VALUES (?, ?)",
                           enumerate(map(np.ndarray.tobytes, np.asarray(vectors))))
    return time_single(lambda row: [found for found, in db.execute(
        "SELECT rowid FROM model WHERE vector MATCH ? AND k = ?", (vectors[row].tobytes(), K + 1))],
        pairs)


def time_faiss(directory: pathlib.Path, pairs: Pairs) -> Figures:
    import faiss
    vectors = np.load(directory / "unit.npy", mmap_mode="r")
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    queries = vectors[pairs.ravel()]
    return {**time_single(lambda row: list(index.search(vectors[[row]], K + 1)[1][0]), pairs),
            "batch": seconds(lambda: index.search(queries, K + 1))}


def time_numpy(directory: pathlib.Path, pairs: Pairs) -> Figures:
    vectors = np.load(directory / "unit.npy")

    def search(row: int) -> list[int]:
        scores = vectors @ vectors[row]
        bar = np.sort(scores[:NUMPY_BLOCK])[-K - 1]  # far cheaper than partitioning them all
        rows = np.flatnonzero(scores >= bar)
        return list(rows[np.argsort(-scores[rows])[:K + 1]])

    def ranks() -> object:
        queries = vectors[pairs.ravel()]
        bars = (queries * vectors[pairs[:, ::-1].ravel()]).sum(axis=1)
        return sum((vectors[first:first + NUMPY_BLOCK] @ queries.T > bars).sum(0, dtype=np.int16)
                   .astype(int) for first in range(0, len(vectors), NUMPY_BLOCK))

    return {**time_single(search, pairs), "ranks": seconds(ranks)}


ENGINES: dict[str, Callable[..., Figures]] = {
    "gramvec": time_gramvec, "FAISS": time_faiss, "numpy": time_numpy,
    "sqlite-vec": time_sqlite_vec}

if __name__ == "__main__":
    engine, where, *extension_path = sys.argv[1:]
    prepared = pathlib.Path(where)
    print(json.dumps(ENGINES[engine](prepared, np.load(prepared / "pairs.npy"), *extension_path)))
