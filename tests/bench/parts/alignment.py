"""Alignment with and without a dictionary, on English and Spanish and on a known rotation."""
import contextlib
import json
import pathlib
import sqlite3
import time
from typing import Any, Optional

import numpy as np
from numpy.typing import NDArray

from harness import Bench, print_table, quote

CORPORA = {"en": "gender/corpus/en-wikipedia.txt.zst", "es": "languages/es/corpus.txt.zst"}
DICTIONARY = "languages/es/muse.en-es.tsv"
TRAINING = '{"dim": 100, "negative": 5, "threads": 1}'
TRAINING_WORDS, TEST_WORDS = 5000, 1500  # MUSE's split, by frequency
ROTATED_WORDS, NOISES = 2000, [0.5, 1, 1.5, 3]
Vectors = NDArray[np.float64]


def connect(bench: Bench, models: pathlib.Path) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(bench.library))
    db.executescript(f"ATTACH {quote(models)} AS models; CREATE VIRTUAL TABLE out USING gv_vectors")
    return db


def align(db: sqlite3.Connection, source: str, target: str, dictionary: Optional[str] = None,
          **options: object) -> list[Any]:
    """Fills `out`, and gives the cells that describe the work."""
    start = time.process_time()
    report = json.loads(db.execute("SELECT gv_align('out', ?, ?, ?, ?)", (
        source, target, dictionary, json.dumps({"threads": 1, **options}))).fetchone()[0])
    return [report.get("converged", ""), f"{report['agreement']:.2f}" if not dictionary else "",
            report.get("runs", ""), f"{time.process_time() - start:.0f}"]


def precision(db: sqlite3.Connection, words: str) -> str:
    (share,), = db.execute("SELECT avg((source, target) IN (SELECT * FROM gold))"
                           " FROM gv_induce('out', 'es', ?, 1)", (words,))
    return f"{share:.1%}"


def print_languages(bench: Bench, db: sqlite3.Connection) -> None:
    db.executescript(f"""
        CREATE TABLE gold AS
        SELECT source, target FROM gv_read_dictionary({quote(bench.data / DICTIONARY)})
        WHERE source IN (SELECT word FROM en) AND target IN (SELECT word FROM es);
        CREATE TABLE ranked AS SELECT word, row_number() OVER (ORDER BY count DESC, word) AS rank
        FROM en WHERE word IN (SELECT source FROM gold);
        CREATE VIEW training AS
        SELECT source, target FROM gold JOIN ranked ON word = source WHERE rank <= {TRAINING_WORDS};
        CREATE VIEW common AS SELECT word FROM ranked WHERE rank <= {TEST_WORDS};
        CREATE VIEW test AS SELECT word FROM ranked
        WHERE rank - {TRAINING_WORDS} BETWEEN 1 AND {TEST_WORDS}""")
    ways = [("a dictionary", "training", True), ("spelling", None, True), ("geometry", None, False)]
    print_table("English to Spanish, precision at 1",
                ["first pairs", "converged", "agreement", "runs", "seconds", "test", "commonest"],
                [[label, *align(db, "en", "es", dictionary, spelling=spelling),
                  precision(db, "test"), precision(db, "common")]
                 for label, dictionary, spelling in ways])


def print_induction(db: sqlite3.Connection) -> None:
    seconds = []
    for rank in 100, 200:
        db.executescript("DROP TABLE IF EXISTS one;"
                         f"CREATE TABLE one AS SELECT word FROM ranked WHERE rank = {rank}")
        start = time.process_time()
        db.execute("SELECT * FROM gv_induce('en', 'es', 'one', 10, ?)",
                   ('{"threads": 1}',)).fetchall()
        seconds.append(time.process_time() - start)
    print(f"\ngv_induce: {seconds[0]:.2f} s for one word, then {seconds[1]:.2f} s for another.")


def unit_vectors(db: sqlite3.Connection, query: str) -> Vectors:
    vectors = np.array([np.frombuffer(vector, "<f4") for vector, in db.execute(query)], float)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def store(db: sqlite3.Connection, name: str, vectors: Vectors) -> None:
    db.executescript(f"DROP TABLE IF EXISTS {name}; CREATE VIRTUAL TABLE {name} USING gv_vectors")
    db.executemany(f"INSERT INTO {name}(word, vector) VALUES (?, ?)", (
        (f"{name}{row}", vector.tobytes()) for row, vector in enumerate(vectors.astype("<f4"))))


def print_rotations(db: sqlite3.Connection) -> None:
    rng, rows = np.random.default_rng(1), []
    source = unit_vectors(db, f"SELECT vector FROM en ORDER BY count DESC LIMIT {ROTATED_WORDS}")
    dim = source.shape[1]
    truth = source @ np.linalg.qr(rng.normal(size=(dim, dim)))[0]
    store(db, "plain", source)
    for noise in NOISES:
        noisy = truth + noise * rng.normal(size=truth.shape) / dim**0.5
        store(db, "turned", rng.permutation(noisy))
        cells = align(db, "plain", "turned")
        cosine = (unit_vectors(db, "SELECT vector FROM out") * truth).sum(axis=1).mean()
        rows.append([noise, *cells, f"{cosine:.3f}"])
    print_table(f"A known rotation of the {ROTATED_WORDS:,} commonest English words",
                ["noise", "converged", "agreement", "runs", "seconds", "true cosine"], rows)


def compare(bench: Bench, models: pathlib.Path) -> None:
    with contextlib.closing(connect(bench, models)) as db:
        print_languages(bench, db)
        print_induction(db)
        print_rotations(db)


def run(bench: Bench) -> None:
    if not (bench.data / DICTIONARY).exists():
        print("\nskipped alignment: it needs the English and Spanish corpora in DATA")
        return
    models = bench.work / "languages.db"
    for name, corpus in CORPORA.items():
        bench.sql(f"CREATE VIRTUAL TABLE {name} USING gv_vectors",
                  f"SELECT gv_train('{name}', {quote(bench.data / corpus)}, '{TRAINING}')",
                  database=models)
    compare(bench, models)
