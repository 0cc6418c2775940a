"""Exact search on one thread, against FAISS flat, numpy and sqlite-vec, and its growth."""
import contextlib
import functools
import json
import pathlib
import shutil
import sqlite3
import statistics
import subprocess
import sys
from typing import Iterator, Optional

import numpy as np
from numpy.typing import NDArray

from harness import Bench, Measured, has_module, has_program, median, print_table
from parts.machine import peaks

ROWS, DIM, PAIRS = 160_000, 300, 529
LEAST_ROWS = 4 * PAIRS
BLOCK, CLUSTERS = 20_000, 2_000
SIMILARITY_CALLS = 1_000_000
SQLITE_VEC = "sqlite-vec@0.1.9"
ENGINES = pathlib.Path(__file__).resolve().parent.parent / "search_engines.py"
TASKS = {"single": "one query", "batch": f"{2 * PAIRS:,} queries", "ranks": f"{2 * PAIRS:,} ranks"}


def generate(shape: str, rows: int) -> Iterator[NDArray[np.float32]]:
    """`word-like` vectors have a common direction, a falling spectrum, clusters and any length."""
    rng = np.random.default_rng(1)
    spectrum = np.arange(1, DIM + 1) ** -0.5
    spectrum /= np.linalg.norm(spectrum)
    mixing = (spectrum[:, None] * np.linalg.qr(rng.normal(size=(DIM, DIM)))[0]).astype("f4")
    centres = (rng.normal(size=(CLUSTERS, DIM)) @ mixing + rng.normal(size=DIM) / DIM**0.5)
    for first in range(0, rows, BLOCK):
        block = rng.standard_normal((min(BLOCK, rows - first), DIM), dtype="f4")
        if shape == "word-like":
            block = block @ mixing + centres[rng.zipf(1.2, len(block)) % CLUSTERS].astype("f4")
            block *= rng.lognormal(0, 0.5, (len(block), 1)).astype("f4")
        yield block


@contextlib.contextmanager
def prepared(bench: Bench, shape: str, rows: int, for_peers: bool) -> Iterator[pathlib.Path]:
    """A directory with the model, and random pairs of its words, which are the hardest to rank."""
    directory = bench.work / "search"
    directory.mkdir()
    pairs = np.random.default_rng(2).choice(rows, (PAIRS, 2), replace=False)
    np.save(directory / "pairs.npy", pairs)
    if for_peers:
        vectors = np.concatenate(list(generate(shape, rows)))
        np.save(directory / "unit.npy", vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
    with contextlib.closing(sqlite3.connect(directory / "gramvec.db")) as db, db:
        db.enable_load_extension(True)
        db.load_extension(str(bench.library))
        db.executescript("""
            CREATE VIRTUAL TABLE model USING gv_vectors;
            CREATE TABLE pairs(word1 TEXT, word2 TEXT);
            CREATE VIEW words AS SELECT word1 AS word FROM pairs UNION ALL SELECT word2 FROM pairs;
        """)
        db.executemany("INSERT INTO pairs VALUES (?, ?)", pairs.tolist())
        db.executemany("INSERT INTO model(word, vector) VALUES (?, ?)", enumerate(
            vector.tobytes() for block in generate(shape, rows) for vector in block))
    yield directory
    shutil.rmtree(directory)


def install_sqlite_vec(bench: Bench) -> Optional[pathlib.Path]:
    prefix, pattern = bench.build / "peers", "node_modules/sqlite-vec-*/vec0.*"
    if not any(prefix.glob(pattern)) and has_program("npm"):
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", prefix,
                        SQLITE_VEC])
    return next(prefix.glob(pattern), None)


def find_engines(bench: Bench) -> dict[str, list[pathlib.Path]]:
    """The extension, if any, that each needs."""
    engines: dict[str, list[pathlib.Path]] = {"gramvec": [bench.library], "numpy": []}
    if has_module("faiss"):
        engines["FAISS"] = []
    if extension := install_sqlite_vec(bench):
        engines["sqlite-vec"] = [extension]
    else:
        print(f"skipped sqlite-vec: npm did not install {SQLITE_VEC}")
    return engines


def measure(bench: Bench, engine: str, *paths: pathlib.Path) -> Measured:
    return bench.measure([sys.executable, "-B", ENGINES, engine, *paths])


def figures_of(runs: list[Measured]) -> dict[str, float]:
    printed = [json.loads(run.output) for run in runs]
    return {"peak_mb": median(runs).peak_mb,
            **{task: statistics.median(figures[task] for figures in printed)
               for task in printed[0] if task != "words"}}


def compare(bench: Bench, directory: pathlib.Path, engines: dict[str, list[pathlib.Path]],
            title: str) -> dict[str, float]:
    """Prints every engine's figures, and gives gramvec's."""
    runs = bench.side_by_side({name: functools.partial(measure, bench, name, directory, *extension)
                               for name, extension in engines.items()})
    answers = {name: json.loads(measured[0].output)["words"] for name, measured in runs.items()}
    if any(set(words) != set(answers["gramvec"]) for words in answers.values()):
        raise SystemExit(f"the engines disagree: {answers}")
    figures = {name: figures_of(measured) for name, measured in runs.items()}
    ours = figures["gramvec"]

    def cell(name: str, task: str) -> str:
        if (seconds := figures[name].get(task)) is None:
            return ""
        ratio = f" ({seconds / ours[task]:.1f}x)" if name != "gramvec" else ""
        return f"{seconds * 1e3:,.1f} ms{ratio}"

    print_table(title, ["engine", *TASKS.values(), "peak memory"], [
        (name, *(cell(name, task) for task in TASKS), f"{figures[name]['peak_mb']:,.0f} MB")
        for name in engines])
    if "FAISS" in figures:
        print("\nFAISS cannot rank; its batch search takes "
              f"{figures['FAISS']['batch'] / ours['ranks']:.1f} times as long as gramvec's ranks.")
    return ours


def print_shares(bench: Bench, rows: int, ours: dict[str, float]) -> None:
    best = peaks(bench)
    gigabytes = rows * DIM / ours["single"] / 1e9
    operations = 2 * rows * DIM * 2 * PAIRS / ours["batch"] / 1e9
    print(f"One query reads its int8 copy at {gigabytes:.1f} GB/s, {gigabytes / best.gigabytes:.0%}"
          f" of the memory bandwidth. The batch does {operations:.0f} G int16 operations a second,"
          f" {operations / best.gflops:.0%} of the float32 FMA peak.")


def print_similarity(bench: Bench, directory: pathlib.Path, rows: int) -> None:
    calls = bench.scaled(SIMILARITY_CALLS)
    sql = (f"SELECT sum(gv_similarity('model', value * 7919 % {rows}, value * 104729 % {rows}))"
           f" FROM generate_series(1, {calls})")
    cost = median([bench.sql(sql, database=directory / "gramvec.db") for _ in range(bench.runs)])
    print(f"{calls:,} gv_similarity calls in a new shell take {cost.seconds:.2f} s.")


def print_growth(rows: int, small: dict[str, float], large: dict[str, float]) -> None:
    costs = [(label, task, 1e3, "ms") for task, label in {"cold": "cold query", **TASKS}.items()]
    print_table("gramvec's search at ten times the size (one run)",
                ["cost", f"{rows:,} words", f"{10 * rows:,} words", "growth"],
                [(label, *(f"{figures[key] * factor:,.1f} {unit}" for figures in (small, large)),
                  f"{large[key] / small[key]:.1f}x")
                 for label, key, factor, unit in [*costs, ("peak memory", "peak_mb", 1, "MB")]])


def run(bench: Bench) -> None:
    rows, engines = max(bench.scaled(ROWS), LEAST_ROWS), find_engines(bench)
    for shape in "random", "word-like":
        with prepared(bench, shape, rows, for_peers=True) as directory:
            ours = compare(bench, directory, engines,
                           f"Exact search in {rows:,} x {DIM} {shape} vectors, warm, one thread")
            print_shares(bench, rows, ours)
            print_similarity(bench, directory, rows)
    with prepared(bench, shape, 10 * rows, for_peers=False) as directory:
        print_growth(rows, ours, figures_of([measure(bench, "gramvec", directory, bench.library)]))
