"""Times one search engine on one thread: search_engines.py ENGINE TASKS DIRECTORY [EXTENSION].

The directory is what parts/search.py prepared. TASKS is `first`, for one query and nothing else,
or `warm`. This prints JSON: processor seconds by task, and `words`, the first query's neighbours,
by which the engines are checked against each other.
"""
import dataclasses
import functools
import importlib
import json
import os
import pathlib
import sqlite3
import statistics
import sys
import time
from typing import Any, Callable

# Before numpy loads: one thread, and OpenBLAS free to choose its best kernel, or held to gramvec's.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)
if os.environ.get("GRAMVEC_KERNEL") == "avx2":
    os.environ.update(OPENBLAS_CORETYPE="Haswell", FAISS_OPT_LEVEL="avx2")

import numpy as np  # noqa: E402
from numpy.typing import NDArray  # noqa: E402

K = 10
SINGLE_QUERIES = 15
NUMPY_BLOCK = 2048  # rows whose scores stay in the cache
ONE_THREAD = '{"threads": 1}'
Pairs = NDArray[np.int64]  # rows of the model, two by two


@dataclasses.dataclass
class Engine:
    search: Callable[[int], list[int]]  # a row's K nearest, or K + 1 with the row itself
    batches: dict[str, Callable[[], object]] = dataclasses.field(default_factory=dict)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def connect(path: pathlib.Path, extension: str) -> sqlite3.Connection:
    db = sqlite3.connect(path)
    db.enable_load_extension(True)
    db.load_extension(extension)
    return db


def open_gramvec(name: str, directory: pathlib.Path, pairs: Pairs, extension: str) -> Engine:
    db = connect(directory / f"{name}.db", extension)

    def rows(sql: str, *parameters: object) -> list[Any]:
        return db.execute(sql, (*parameters, ONE_THREAD)).fetchall()

    return Engine(
        lambda row: [int(word) for word, in
                     rows("SELECT word FROM gv_nearest('model', ?, ?, ?)", str(row), K)],
        {"load": lambda: rows("SELECT * FROM gv_nearest_all('model', 'words', 0, ?)"),
         "batch": lambda: rows("SELECT * FROM gv_nearest_all('model', 'words', ?, ?)", K),
         "ranks": lambda: rows("SELECT * FROM gv_rank_all('model', 'pairs', ?)")})


def open_mapped(path: pathlib.Path, extension: str, vectors: NDArray[np.float32],
                create: str) -> sqlite3.Connection:
    """A peer's database, read through a memory map. If new, it is filled and left to commit."""
    new = not path.exists()
    db = connect(path, extension)
    db.execute(f"PRAGMA mmap_size = {2 * vectors.nbytes}")
    if new:
        db.execute(create)
        db.executemany("INSERT INTO model(rowid, vector) VALUES (?, ?)",
                       enumerate(map(np.ndarray.tobytes, np.asarray(vectors))))
    return db


def open_sqlite_vec(directory: pathlib.Path, pairs: Pairs, extension: str) -> Engine:
    """Its Euclidean distance, which unlike its cosine uses SIMD, orders unit vectors alike."""
    vectors = np.load(directory / "unit.npy", mmap_mode="r")
    db = open_mapped(directory / "sqlite-vec.db", extension, vectors,
                     f"CREATE VIRTUAL TABLE model USING vec0(vector float[{vectors.shape[1]}])")
    db.commit()
    return Engine(lambda row: [found for found, in db.execute(
        "SELECT rowid FROM model WHERE vector MATCH ? AND k = ?", (vectors[row].tobytes(), K + 1))])


def open_sqlite_vector(scan: str, directory: pathlib.Path, pairs: Pairs, extension: str) -> Engine:
    vectors = np.load(directory / "unit.npy", mmap_mode="r")
    db = open_mapped(directory / "sqlite-vector.db", extension, vectors,
                     "CREATE TABLE model(id INTEGER PRIMARY KEY, vector BLOB)")
    new = db.in_transaction
    db.commit()
    db.execute("SELECT vector_init('model', 'vector', ?)",
               (f"type=FLOAT32,dimension={vectors.shape[1]},distance=L2",))
    if new:
        db.execute("SELECT vector_quantize('model', 'vector')").fetchall()
    return Engine(lambda row: [found for found, in db.execute(
        f"SELECT rowid FROM {scan}('model', 'vector', ?, ?)", (vectors[row].tobytes(), K + 1))])


def open_faiss(directory: pathlib.Path, pairs: Pairs) -> Engine:
    import faiss
    vectors = np.load(directory / "unit.npy", mmap_mode="r")
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    queries = vectors[pairs.ravel()]
    return Engine(lambda row: list(index.search(vectors[[row]], K + 1)[1][0]),
                  {"batch": lambda: index.search(queries, K + 1)})


def open_numpy(directory: pathlib.Path, pairs: Pairs) -> Engine:
    vectors = np.asarray(np.load(directory / "unit.npy", mmap_mode="r"))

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

    return Engine(search, {"ranks": ranks})


ENGINES: dict[str, Callable[..., Engine]] = {
    **{name: functools.partial(open_gramvec, name) for name in ("gramvec", "baseline")},
    "numpy": open_numpy, "FAISS": open_faiss, "sqlite-vec": open_sqlite_vec,
    "sqlite-vector": functools.partial(open_sqlite_vector, "vector_full_scan"),
    "sqlite-vector, approximate": functools.partial(open_sqlite_vector, "vector_quantize_scan")}


def main(name: str, tasks: str, where: str, *extension: str) -> None:
    directory = pathlib.Path(where)
    pairs = np.load(directory / "pairs.npy")
    queries = pairs[:SINGLE_QUERIES, 0].tolist()
    if name == "FAISS":
        importlib.import_module("faiss")  # as numpy is, before the clock starts
    start = time.process_time()
    engine = ENGINES[name](directory, pairs, *extension)
    words = [int(row) for row in engine.search(queries[0]) if row != queries[0]]
    figures = {"first": time.process_time() - start}
    if tasks == "warm":
        figures = {"single": statistics.median(seconds(lambda: engine.search(query))
                                               for query in queries),
                   **{task: seconds(work) for task, work in engine.batches.items()}}
    print(json.dumps({"words": words, **figures}))


if __name__ == "__main__":
    main(*sys.argv[1:])
