"""Times gramvec beside a peer in one process, and prints JSON: each job's CPU time and findings.

    evaluation_peers.py LIBRARY RUNS wide NOUNS DIM
    evaluation_peers.py LIBRARY RUNS analogies DATABASE QUESTIONS WORDS
"""
import json
import pathlib
import sqlite3
import statistics
import sys
import time
from typing import Callable, Sequence

import numpy as np

import simulations

Jobs = dict[str, Callable[[], Sequence[float]]]


def wide(db: sqlite3.Connection, nouns: str, dim: str) -> Jobs:
    rng = np.random.default_rng(1)
    vectors = rng.normal(size=(int(nouns), int(dim)))
    vectors[::2] += 0.05 * rng.normal(size=int(dim))
    gram = vectors @ vectors.T
    simulations.store(db, "model", vectors)
    db.execute("CREATE VIRTUAL TABLE erased USING gv_vectors")
    db.execute("CREATE TABLE nouns AS SELECT word, word % 2 AS gender FROM model")
    return {
        "numpy.linalg.eigh": lambda: list(np.linalg.eigh(gram)[0][:0]),
        "gv_gender_effect": lambda: db.execute(
            "SELECT * FROM gv_gender_effect('model', 'nouns')").fetchall()[:0],
        "gv_erase": lambda: db.execute(
            "SELECT gv_erase('erased', 'model', 'nouns')").fetchall()[:0]}


def analogies(db: sqlite3.Connection, database: str, questions: str, limit: str) -> Jobs:
    from gensim.models import KeyedVectors
    db.execute("ATTACH ? AS trained", [database])
    words, blobs = zip(*db.execute("SELECT word, vector FROM en"))
    vectors = np.array([np.frombuffer(blob, "<f4") for blob in blobs])
    peer = KeyedVectors(vectors.shape[1])
    peer.add_vectors(list(words), vectors)

    def gensim() -> Sequence[float]:
        accuracy, sections = peer.evaluate_word_analogies(questions, restrict_vocab=int(limit))
        return len(sections[-1]["correct"]) + len(sections[-1]["incorrect"]), accuracy

    return {"gensim": gensim, "gv_analogies": lambda: list(db.execute(
        "SELECT count(correct), avg(correct) FROM gv_analogies('en', ?, ?)",
        (questions, json.dumps({"limit": int(limit), "threads": 1}))).fetchone())}


def main() -> None:
    library, runs, kind, *arguments = sys.argv[1:]
    db = simulations.connect(pathlib.Path(library))
    jobs = wide(db, *arguments) if kind == "wide" else analogies(db, *arguments)
    times: dict[str, list[float]] = {name: [] for name in jobs}
    findings = {}
    for _ in range(int(runs)):
        for name, job in jobs.items():
            start = time.process_time()
            findings[name] = job()
            times[name].append(time.process_time() - start)
    print(json.dumps({name: [statistics.median(times[name]), *findings[name]] for name in jobs}))


if __name__ == "__main__":
    main()
