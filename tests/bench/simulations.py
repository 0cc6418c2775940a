"""Simulated studies with a known truth, to see whether intervals cover it and p is uniform.

Each function runs one design `trials` times in an empty database with gramvec loaded.
"""
import dataclasses
import itertools
import json
import pathlib
import sqlite3
from typing import Any, Optional, Sequence

import numpy as np
import numpy.typing as npt
import scipy.stats

Array = npt.NDArray[Any]
POPULATION = 4000  # lemmas of each gender: enough that a sample takes a negligible share


@dataclasses.dataclass(frozen=True)
class Trials:
    coverage: Optional[float]  # None with no interval
    ps: Sequence[float]

    def rejected(self, level: float) -> float:
        return float(np.mean(np.array(self.ps) <= level))

    @property
    def distance_from_uniform(self) -> float:
        """Kolmogorov's: the most by which the share rejected differs from any level."""
        return float(scipy.stats.kstest(self.ps, "uniform").statistic)


def summarize(rows: Sequence[Sequence[Any]], truth: Optional[float] = None) -> Trials:
    """Rows of estimate, low, high and p. With no `truth`, it is the mean of the estimates."""
    estimates, lows, highs, ps = np.array(rows, dtype=float).T
    target = estimates.mean() if truth is None else truth
    return Trials(float(np.mean((lows <= target) & (target <= highs))), list(ps))


def options(trial: int) -> str:
    return json.dumps({"resamples": 399, "seed": trial})


def connect(library: pathlib.Path) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(library))
    return db


def store(db: sqlite3.Connection, name: str, vectors: Array) -> None:
    """The words are the numbers of the rows."""
    db.execute(f"CREATE VIRTUAL TABLE {name} USING gv_vectors")
    db.execute("SAVEPOINT bulk")
    db.executemany(f"INSERT INTO {name}(word, vector) VALUES (?, ?)", (
        (str(word), row.tobytes())
        for word, row in enumerate(vectors.reshape(-1, vectors.shape[-1]).astype("<f4"))))
    db.execute("RELEASE bulk")


def true_gap(vectors: Array) -> float:
    unit = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    centres = unit.reshape(len(unit), -1, unit.shape[-1]).mean(1)
    between = np.mean([a @ b for a, b in itertools.combinations(centres, 2)])
    return float((np.mean([a @ a for a in centres]) - between) / (1 - between))


@dataclasses.dataclass(frozen=True)
class Nouns:
    """Two models of one language, whose vectors have the correlation `alike`."""
    sizes: tuple[int, ...]  # the lemmas drawn of each gender
    strengths: tuple[float, float]  # of gender, in each model
    alike: float = 0.7
    dim: int = 20
    forms: int = 1  # of each lemma

    def models(self, rng: np.random.Generator) -> list[Array]:
        """By gender, lemma, form and dimension. Half of the lemmas mirror the others, with the
        models swapped, so that equal strengths give exactly equal gaps."""
        shape = (len(self.sizes), POPULATION // 2, self.forms, self.dim)
        shared, *own = (rng.normal(size=shape) * 0.5 + rng.normal(size=(*shape[:2], 1, self.dim))
                        for _ in range(3))
        halves = [np.sqrt(self.alike) * shared + np.sqrt(1 - self.alike) * one for one in own]
        centres = rng.normal(size=(len(self.sizes), 1, 1, self.dim))
        spreads = np.arange(1, self.dim + 1) ** -0.4
        return [(np.concatenate(halves[::order], 1) + strength * centres) * spreads + 0.3
                for order, strength in zip((1, -1), self.strengths)]

    def measure(self, db: sqlite3.Connection, trials: int,
                query: str) -> tuple[list[list[Any]], list[float]]:
        """The query's rows in each trial, and the two true gaps."""
        rng = np.random.default_rng(1)
        models = self.models(rng)
        for name, vectors in zip(("first", "second"), models):
            if f"'{name}'" in query:
                store(db, name, vectors)
        db.execute("CREATE TABLE nouns(word, gender, lemma)")
        results = []
        for trial in range(trials):
            lemmas = np.concatenate([gender * POPULATION + rng.choice(POPULATION, size, False)
                                     for gender, size in enumerate(self.sizes)])
            words = lemmas[:, None] * self.forms + np.arange(self.forms)
            db.execute("DELETE FROM nouns")
            db.execute("INSERT INTO nouns SELECT value, value / ?, value / ? FROM json_each(?)",
                       (self.forms * POPULATION, self.forms, json.dumps(words.ravel().tolist())))
            results.append(db.execute(query, [options(trial)]).fetchall())
        return results, [true_gap(vectors) for vectors in models]


def gender_effect(db: sqlite3.Connection, trials: int, nouns: Nouns) -> dict[str, Trials]:
    results, gaps = nouns.measure(db, trials, (
        "SELECT gap, gap_low, gap_high, p, probe, probe_low, probe_high, NULL "
        "FROM gv_gender_effect('first', 'nouns', ?)"))
    return {"gap": summarize([row[:4] for row, in results], gaps[0]),
            "probe": summarize([row[4:] for row, in results])}


def effect_difference(db: sqlite3.Connection, trials: int, nouns: Nouns) -> dict[str, Trials]:
    results, gaps = nouns.measure(db, trials, (
        "SELECT difference, low, high, p FROM gv_effect_difference('first', 'second', 'nouns', ?)"))
    return {"gap": summarize([gap for gap, _ in results], gaps[0] - gaps[1]),
            "probe": summarize([probe for _, probe in results])}


def aggregate(db: sqlite3.Connection, function: str, key: str, columns: Sequence[Array],
              *further: str) -> list[Optional[float]]:
    arguments = [f"value ->> {i}" for i in range(len(columns))] + ["?"] * len(further)
    (text,), = db.execute(f"SELECT {function}({', '.join(arguments)}) FROM json_each(?)",
                          (*further, json.dumps(np.column_stack(columns).round(5).tolist())))
    return [json.loads(text).get(name) for name in (key, "low", "high", "p")]


def spearman_difference(db: sqlite3.Connection, trials: int, pairs: int,
                        correlations: tuple[float, float], alike: float) -> dict[str, Trials]:
    """Normal scores, whose ρ is 6 / π × asin(r / 2). `alike` correlates the models' errors."""
    rng = np.random.default_rng(1)
    rows = []
    for trial in range(trials):
        gold, shared, *own = rng.normal(size=(4, pairs))
        scores = [r * gold + np.sqrt(1 - r * r) * (np.sqrt(alike) * shared + np.sqrt(1 - alike) * e)
                  for r, e in zip(correlations, own)]
        rows.append(aggregate(db, "gv_spearman_difference", "difference", [gold, *scores],
                              options(trial)))
    first, second = 6 / np.pi * np.arcsin(np.array(correlations) / 2)
    return {"rho": summarize(rows, first - second)}


def pair_gap(db: sqlite3.Connection, trials: int, pairs: int, gap: float) -> dict[str, Trials]:
    rng = np.random.default_rng(1)
    same = np.arange(pairs) % 5 < 2
    return {"gap": summarize([
        aggregate(db, "gv_gap_interval", "gap", [rng.beta(2, 4, pairs) + gap * same, same],
                  options(trial))
        for trial in range(trials)], gap)}


def share(db: sqlite3.Connection, trials: int, clusters: int, truth: float) -> dict[str, Trials]:
    """Clusters of 1 to 8 rows, each with a share of its own."""
    rng = np.random.default_rng(1)
    rows = []
    for trial in range(trials):
        cluster = np.repeat(np.arange(clusters), rng.integers(1, 9, clusters))
        flag = rng.random(len(cluster)) < rng.beta(2 * truth, 2 - 2 * truth, clusters)[cluster]
        rows.append(aggregate(db, "gv_share_interval", "share", [flag, cluster], options(trial)))
    return {"share": summarize(rows, truth)}


def accuracy_difference(db: sqlite3.Connection, trials: int, pairs: int,
                        lead: float) -> dict[str, Trials]:
    """Three sections, in which each two of `pairs` make a question. A pair is hard or easy."""
    rng = np.random.default_rng(1)
    first, second = np.array([(start + i, start + j) for start in range(0, 3 * pairs, pairs)
                              for i, j in itertools.permutations(range(pairs), 2)]).T
    rows = []
    for _ in range(trials):
        ease = (rng.normal(size=3 * pairs) + rng.normal(size=(2, 3 * pairs))) / 2
        scores = ease[:, first] + ease[:, second] + rng.normal(size=(2, len(first)))
        rows.append(aggregate(db, "gv_accuracy_difference", "difference",
                              [scores[0] + lead > 0, scores[1] > 0, first, second]))
    return {"accuracy": summarize(rows, scipy.stats.norm.cdf(lead / np.sqrt(2)) - 0.5)}


def weat(db: sqlite3.Connection, trials: int, size: int, lean: float) -> dict[str, Trials]:
    """Two models in which X and A lean one way, and Y and B the other, by the same amount."""
    rng = np.random.default_rng(1)
    shared, *own = rng.normal(size=(3, 2, POPULATION // 4, 20))
    leaning = lean * np.array([1, -1])[:, None, None] * (np.arange(20) == 0)
    for name, order in ("first", 1), ("second", -1):
        store(db, name, np.concatenate([shared + one for one in own][::order], 1) + leaning + 0.3)
    db.execute("CREATE TABLE sets(role, word)")
    roles = "X" * size + "A" * 8 + "Y" * size + "B" * 8
    ps = []
    for trial in range(trials):
        words = [side * POPULATION // 2 + int(word)
                 for side in (0, 1) for word in rng.choice(POPULATION // 2, size + 8, False)]
        db.execute("DELETE FROM sets")
        db.execute("INSERT INTO sets SELECT substr(?, key + 1, 1), value FROM json_each(?)",
                   (roles, json.dumps(words)))
        ps += db.execute("SELECT one.p, two.p FROM gv_weat('first', 'sets', ?1) AS one, "
                         "gv_weat_difference('first', 'second', 'sets', ?1) AS two",
                         [options(trial)]).fetchall()
    effects, differences = zip(*ps)
    return {**({} if lean else {"effect": Trials(None, effects)}),
            "difference": Trials(None, differences)}
