"""Exact search on one thread, against FAISS flat, numpy, sqlite-vec and sqlite-vector.

BASELINE in the environment may name another build of gramvec.so, which then runs as a peer.
"""
import contextlib
import functools
import json
import pathlib
import shutil
import sqlite3
import statistics
from typing import Iterator

import numpy as np
from numpy.typing import NDArray

from harness import Bench, Measured, median, print_table
from parts.machine import peaks
from search_peers import Program, find_programs

ROWS, DIM, PAIRS = 500_000, 300, 529
LEAST_ROWS = 4 * PAIRS
BLOCK, CLUSTERS = 20_000, 2_000
SIMILARITY_CALLS = 1_000_000
TASKS = {"first": "first query", "single": "later query", "batch": f"{2 * PAIRS:,} queries",
         "ranks": f"{2 * PAIRS:,} ranks"}
Figures = dict[str, float]


def generate(rows: int) -> Iterator[NDArray[np.float32]]:
    """Like words' vectors, these have a common direction, a falling spectrum and clusters."""
    rng = np.random.default_rng(1)
    spectrum = np.arange(1, DIM + 1) ** -0.5
    spectrum /= np.linalg.norm(spectrum)
    mixing = (spectrum[:, None] * np.linalg.qr(rng.normal(size=(DIM, DIM)))[0]).astype("f4")
    centres = (rng.normal(size=(CLUSTERS, DIM)) @ mixing + rng.normal(size=DIM) / DIM**0.5)
    for first in range(0, rows, BLOCK):
        block = rng.standard_normal((min(BLOCK, rows - first), DIM), dtype="f4")
        block = block @ mixing + centres[rng.zipf(1.2, len(block)) % CLUSTERS].astype("f4")
        yield block / np.linalg.norm(block, axis=1, keepdims=True)


def store(directory: pathlib.Path, name: str, library: pathlib.Path) -> None:
    with contextlib.closing(sqlite3.connect(directory / f"{name}.db")) as db, db:
        db.enable_load_extension(True)
        db.load_extension(str(library))
        db.executescript("""
            CREATE VIRTUAL TABLE model USING gv_vectors;
            CREATE TABLE pairs(word1 TEXT, word2 TEXT);
            CREATE VIEW words AS SELECT word1 AS word FROM pairs UNION ALL SELECT word2 FROM pairs;
        """)
        db.executemany("INSERT INTO pairs VALUES (?, ?)", np.load(directory / "pairs.npy").tolist())
        vectors = np.asarray(np.load(directory / "unit.npy", mmap_mode="r"))
        db.executemany("INSERT INTO model(word, vector) VALUES (?, ?)",
                       enumerate(map(np.ndarray.tobytes, vectors)))


def prepare(bench: Bench, directory: pathlib.Path, rows: int, programs: list[Program]) -> None:
    """The pairs of words are random, which makes them the hardest to rank."""
    directory.mkdir()
    np.save(directory / "pairs.npy",
            np.random.default_rng(2).choice(rows, (PAIRS, 2), replace=False))
    np.save(directory / "unit.npy", np.concatenate(list(generate(rows))))
    for program in programs:
        if program.engine in ("gramvec", "baseline") and program.extension:
            store(directory, program.engine, program.extension)
        measure(bench, directory, program, "first")  # fills a peer's database, and the page cache


def measure(bench: Bench, directory: pathlib.Path, program: Program, tasks: str) -> Measured:
    return bench.measure(program.command(tasks, directory))


def figures_of(runs: list[Measured]) -> Figures:
    printed = [json.loads(run.output) for run in runs]
    return {task: statistics.median(figures[task] for figures in printed)
            for task in printed[0] if task != "words"}


def compare(bench: Bench, directory: pathlib.Path, programs: list[Program]) -> dict[str, Figures]:
    first, warm = (bench.side_by_side({
        program.label: functools.partial(measure, bench, directory, program, tasks)
        for program in programs}, repeats) for tasks, repeats in (("first", 3), ("warm", 1)))
    answers = {label: set(json.loads(runs[0].output)["words"])
               for label, runs in first.items() if "approximate" not in label}
    if any(words != answers["gramvec"] for words in answers.values()):
        raise SystemExit(f"the engines disagree: {answers}")
    return {label: {**figures_of(first[label]), **figures_of(warm[label]),
                    "first_mb": median(first[label]).peak_mb, "mb": median(warm[label]).peak_mb}
            for label in first}


def print_figures(rows: int, figures: dict[str, Figures]) -> None:
    def cell(label: str, task: str) -> str:
        if (seconds := figures[label].get(task)) is None:
            return ""
        ratio = f" ({seconds / figures['gramvec'][task]:.2f}x)" if label != "gramvec" else ""
        return f"{seconds * 1e3:,.1f} ms{ratio}"

    print_table(f"Search in {rows:,} x {DIM} vectors, which are {rows * DIM * 4 / 1e6:,.0f} MB",
                ["engine", *TASKS.values(), "MB for the first", "MB for all"],
                [(label, *(cell(label, task) for task in TASKS), f"{own['first_mb']:,.0f}",
                  f"{own['mb']:,.0f}") for label, own in figures.items()])


def print_shares(bench: Bench, rows: int, ours: Figures) -> None:
    best = peaks(bench)
    gigabytes = rows * DIM / ours["single"] / 1e9
    operations = 2 * rows * DIM * 2 * PAIRS / ours["batch"] / 1e9
    print(f"\nA later query reads the blocks at {gigabytes:.1f} GB/s,"
          f" {gigabytes / best.gigabytes:.0%} of the memory bandwidth. The batch does"
          f" {operations:.0f} G integer operations a second, {operations / best.gflops:.0%} of the"
          f" float32 FMA peak, once the vectors are loaded, which takes {ours['load']:.2f} s.")


def print_similarity(bench: Bench, directory: pathlib.Path, rows: int) -> None:
    calls = bench.scaled(SIMILARITY_CALLS)
    sql = (f"SELECT sum(gv_similarity('model', value * 7919 % {rows}, value * 104729 % {rows}))"
           f" FROM generate_series(1, {calls})")
    cost = median([bench.sql(sql, database=directory / "gramvec.db") for _ in range(bench.runs)])
    print(f"{calls:,} gv_similarity calls in a new shell take {cost.seconds:.2f} s.")


def run(bench: Bench) -> None:
    rows, programs = max(bench.scaled(ROWS), LEAST_ROWS), find_programs(bench)
    directory = bench.work / "search"
    prepare(bench, directory, rows, programs)
    figures = compare(bench, directory, programs)
    print_figures(rows, figures)
    print_shares(bench, rows, figures["gramvec"])
    print_similarity(bench, directory, rows)
    shutil.rmtree(directory)
