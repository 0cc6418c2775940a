"""How often each 95% interval covers a known truth, and how often each p rejects a true null."""
from typing import Any, Callable, NamedTuple

import numpy as np

import simulations
from harness import Bench, print_table
from simulations import Nouns, Trials

TRIALS = 1000


class Design(NamedTuple):
    function: str
    wording: str
    null: bool
    simulate: Callable[..., dict[str, Trials]]
    arguments: tuple[Any, ...]


def effect(wording: str, nouns: Nouns) -> Design:
    return Design("gv_gender_effect", wording, nouns.strengths[0] == 0,
                  simulations.gender_effect, (nouns,))


def difference(wording: str, nouns: Nouns) -> Design:
    return Design("gv_effect_difference", wording, nouns.strengths[0] == nouns.strengths[1],
                  simulations.effect_difference, (nouns,))


def spearman(pairs: int, first: float, second: float, alike: float) -> Design:
    return Design("gv_spearman_difference", f"{pairs} pairs, r {first} and {second}",
                  first == second, simulations.spearman_difference, (pairs, (first, second), alike))


DESIGNS = [
    effect("50 + 50 nouns, no gender", Nouns((50, 50), (0, 0))),
    effect("25 + 25 lemmas of 3 forms, no gender", Nouns((25, 25), (0, 0), forms=3)),
    effect("30 + 40 + 50 nouns", Nouns((30, 40, 50), (0.3, 0))),
    difference("50 + 50 nouns, no gender in either", Nouns((50, 50), (0, 0))),
    difference("40 + 80 nouns, equal gaps", Nouns((40, 80), (0.3, 0.3))),
    difference("25 + 25 lemmas of 3 forms, equal gaps", Nouns((25, 25), (0.3, 0.3), forms=3)),
    difference("50 + 50 nouns, unrelated models", Nouns((50, 50), (0.3, 0.3), alike=0)),
    difference("50 + 50 nouns, all gender removed", Nouns((50, 50), (0.5, 0), alike=0.95)),
    difference("20 + 20 + 20 nouns, 100 dimensions", Nouns((20, 20, 20), (0.3, 0.15), dim=100)),
    spearman(30, 0.5, 0.5, 0.5),
    spearman(200, 0.4, 0.4, 0.9),
    spearman(100, 0.7, 0.4, 0),
    Design("gv_gap_interval", "100 pairs, no gap", True, simulations.pair_gap, (100, 0)),
    Design("gv_share_interval", "30 clusters, share 0.3", False, simulations.share, (30, 0.3)),
    Design("gv_accuracy_difference", "30 pairs in 270 questions, equal", True,
           simulations.accuracy_difference, (10, 0)),
    Design("gv_accuracy_difference", "45 pairs in 630 questions, unequal", False,
           simulations.accuracy_difference, (15, 0.5)),
    Design("gv_weat", "8 + 8 targets, no bias", True, simulations.weat, (8, 0)),
    Design("gv_weat", "25 + 25 targets, no bias", True, simulations.weat, (25, 0)),
    Design("gv_weat", "12 + 12 targets, equal biases", True, simulations.weat, (12, 1.2)),
]


def cells(found: Trials, null: bool) -> list[str]:
    tested = null and not np.isnan(found.ps).all()
    return ["" if found.coverage is None else f"{found.coverage:.1%}",
            *(f"{found.rejected(level):.1%}" if tested else "" for level in (0.05, 0.25, 0.5)),
            f"{found.distance_from_uniform:.3f}" if tested else ""]


def run(bench: Bench) -> None:
    trials, rows = bench.scaled(TRIALS), []
    for design in DESIGNS:
        db = simulations.connect(bench.library)
        rows += [[design.function, design.wording, measure, *cells(found, design.null)]
                 for measure, found in design.simulate(db, trials, *design.arguments).items()]
        db.close()
    print_table(f"Calibration: {trials} trials of each design, with 399 resamples",
                ["function", "design", "measure", "covered", "p ≤ .05", "p ≤ .25", "p ≤ .5",
                 "distance"], rows)
