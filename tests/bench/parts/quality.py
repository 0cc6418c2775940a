"""The vectors at the default `sample` against gensim's: at equal pairs, and time to equal quality.

gensim closes up a line around subsampled tokens, so its epoch has more pairs than gramvec's.
"""
import dataclasses
import functools
import statistics
from typing import Optional, Sequence

import trainers
from harness import Bench, has_module, print_table, quote
from texts import make_text
from trainers import JOB_HEADER, Job, median_job

TOKENS = 6_000_000
GENSIM_EPOCHS = 4  # whose pairs a whole number of gramvec's epochs matches closely
TEST_SETS = ["simlex-italian.txt", "wordsim353-italian.txt"]


@dataclasses.dataclass(frozen=True)
class Outcome:
    epochs: int
    job: Job
    rhos: list[list[float]]  # by test set, then seed

    @property
    def quality(self) -> float:
        return statistics.mean(rho for seeds in self.rhos for rho in seeds)

    def cells(self, peer: "Outcome") -> list[object]:
        return [self.epochs, *self.job.cells(),
                *(f"{statistics.mean(rhos):.3f} ({min(rhos):.3f} to {max(rhos):.3f})"
                  for rhos in self.rhos), f"{peer.job.seconds / self.job.seconds:.1f}"]


def correlations(bench: Bench, open_model: str) -> list[float]:
    return [float(rho) for rho in bench.sql(open_model, *(
        "SELECT ifnull(gv_spearman(gv_similarity('model', word1, word2), score), 'nan') "
        f"FROM gv_read_pairs({quote(bench.data / 'gender/similarity' / name)})"
        for name in TEST_SETS)).output.split()]


def outcome_of(epochs: int, runs: Sequence[tuple[Job, list[float]]]) -> Outcome:
    jobs, rhos = zip(*runs)
    return Outcome(epochs, median_job(jobs), [list(seeds) for seeds in zip(*rhos)])


def run(bench: Bench) -> None:
    text = make_text(bench, bench.scaled(TOKENS))
    if not text.real:
        print("\nskipped quality: it needs the Italian corpus and test sets in DATA")
    if not text.real or not has_module("gensim"):
        return
    seeds = range(1, bench.runs + 1)
    load = f"CREATE VIRTUAL TABLE model USING gv_vectors(file={quote(bench.work / 'gensim.bin')})"
    peer = outcome_of(GENSIM_EPOCHS, [
        (trainers.gensim(bench, text, {"epochs": GENSIM_EPOCHS, "seed": seed}),
         correlations(bench, load)) for seed in seeds])

    @functools.cache
    def ours(epochs: int) -> Outcome:
        return outcome_of(epochs, [
            (trainers.gramvec(bench, text, {"epochs": epochs, "seed": seed}),
             correlations(bench, f"ATTACH {quote(bench.work / 'model.db')} AS trained"))
            for seed in seeds])

    equal = ours(round(peer.job.pairs / ours(1).job.pairs))
    as_good: Optional[Outcome] = next(
        (ours(epochs) for epochs in range(max(1, equal.epochs - 1), equal.epochs + 3)
         if ours(epochs).quality >= peer.quality), None)
    rows = [["gensim", *peer.cells(peer)], ["gramvec, equal pairs", *equal.cells(peer)]]
    if as_good:
        rows.append(["gramvec, equal quality", *as_good.cells(peer)])
    print_table(f"Quality: {text}, dim 100, negative 5, sample 1e-4, 2 threads; "
                f"rho is the mean and range of {bench.runs} seeds",
                ["program", "epochs", *JOB_HEADER, "SimLex rho", "WordSim rho",
                 "gensim's time over it"], rows)
    print(f"\nEqual quality: the fewest epochs from {equal.epochs - 1} to {equal.epochs + 2} that "
          f"reach gensim's mean of both rhos.{'' if as_good else ' None did.'}")
